import { SUIT_COUNT } from '../../cards/card.js';

export { RANK_BITS } from '../../ranges/omaha/packed-hands.js';
export const SUIT_BITS = Math.log2(SUIT_COUNT);

/** The runouts that a sampled deal meets at once, from the flop on. */
export const PANEL_LANES = 32;

/** A pool of drawn hands is a multiple of this. */
export const DRAWN_AT_ONCE = 32;
/** Dealing in turn, a pool serves this many attempts. */
export const DEALS_PER_POOL = 16;
