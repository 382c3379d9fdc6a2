// The names of the seats.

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
