import { type Card, RANK_COUNT, RANK_LETTERS, rankOf, suitOf } from './card.js';

/** Two-card hands, numbered from 0 by `comboIndex`. */
export const COMBO_COUNT = 1326;

/** The cells of the 13×13 grid, row by row from AA: suited above the diagonal, offsuit below. */
export const CLASS_COUNT = 169;

export function comboIndex(a: Card, b: Card): number {
  return a > b ? (a * (a - 1)) / 2 + b : (b * (b - 1)) / 2 + a;
}

/** The higher card comes first. */
export function comboCards(combo: number): [Card, Card] {
  const high = Math.floor((1 + Math.sqrt(1 + 8 * combo)) / 2);
  return [high, combo - (high * (high - 1)) / 2];
}

export function classIndex(a: Card, b: Card): number {
  const high = RANK_COUNT - 1 - rankOf(Math.max(a, b));
  const low = RANK_COUNT - 1 - rankOf(Math.min(a, b));
  return suitOf(a) === suitOf(b) ? high * RANK_COUNT + low : low * RANK_COUNT + high;
}

/** `AA`, `AKs` or `AKo`. */
export function className(index: number): string {
  const row = RANK_COUNT - 1 - Math.floor(index / RANK_COUNT);
  const column = RANK_COUNT - 1 - (index % RANK_COUNT);
  const ranks = RANK_LETTERS[Math.max(row, column)] + RANK_LETTERS[Math.min(row, column)];
  return row === column ? ranks : ranks + (row > column ? 's' : 'o');
}
