import { SUIT_COUNT } from '../../cards/card.js';

export { RANK_BITS } from '../../ranges/sets/packed-hands.js';
export const SUIT_BITS = Math.log2(SUIT_COUNT);

// The ways to deal the ranges: see dealer.kernel.ts.
export const FROM_RINGS = 0;
export const FROM_URNS = 1;
export const IN_TURN = 2;

export const MOST_BOARDS_PER_DEAL = 48;
/** The attempts at a deal that the rings make at once, and the showdowns that the rank matrix settles at once. */
export const LANES = 64;
/** The runouts that a deal of Omaha hands meets at once, from the flop on. */
export const PANEL_LANES = 32;

export const DRAWN_AT_ONCE = 32;
/** The size of a pool is a multiple of this: the bits of a cache line. */
export const SHELF_SLOTS = 512;
/** A pool serves one deal for so many of its slots. The deals share its luck, so it must not serve too many. */
export const SLOTS_PER_DEAL = 2;

// For the rank matrix, which deals from the rings too.
/** The boards that are turned on their side together, where the lanes are deals. */
export const STRIP = 16;
/** The pairs of batches in a unit. */
export const PAIRS = 32;
