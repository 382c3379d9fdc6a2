export const STREET_NAMES = ['preflop', 'flop', 'turn', 'river'] as const;
export type StreetName = (typeof STREET_NAMES)[number];

/** An index into `STREET_NAMES`. */
export type Street = number;

export const PREFLOP = 0;
export const FLOP = 1;
export const TURN = 2;
export const RIVER = 3;

/** How many cards the board has on each street. */
export const BOARD_SIZES: readonly number[] = [0, 3, 4, 5];
