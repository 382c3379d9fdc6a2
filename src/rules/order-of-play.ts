// The order of play, by name: the streets of a hand, and the positions at a table.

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

const LATE_POSITIONS = ['BTN', 'CO', 'HJ', 'LJ'];

/** Of a seat that posts no blind, by how many such seats act before it and after it. */
export function positionName(before: number, after: number): string {
  if (before === 0 && after > 1) return 'UTG';
  return after < LATE_POSITIONS.length ? LATE_POSITIONS[after] : `UTG+${before}`;
}

/** In order of play before the flop. Heads-up the button is `SB`. */
export function positionsAt(players: number): string[] {
  const open = Array.from({ length: players - 2 }, (_, at) => positionName(at, players - 3 - at));
  return [...open, 'SB', 'BB'];
}
