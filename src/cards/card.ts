// Cards and two-card combos as numbers, and their names.

/** 4 * rank + suit: ranks run from 0 (a two) to 12 (an ace), suits c, d, h, s. */
export type Card = number;

export const RANK_LETTERS = '23456789TJQKA';
export const SUIT_LETTERS = 'cdhs';
export const RANK_COUNT = 13;
export const SUIT_COUNT = 4;
export const SUITS: readonly number[] = [0, 1, 2, 3];
export const CARD_COUNT = 52;
export const BOARD_SIZE = 5;
export const ACE = 12;
export const MAX_PLAYERS = 10;

export function cardOf(rank: number, suit: number): Card {
  return rank * SUIT_COUNT + suit;
}

export function rankOf(card: Card): number {
  return card >> 2;
}

export function suitOf(card: Card): number {
  return card & 3;
}

const CARD_NAMES: readonly string[] = Array.from(
  { length: CARD_COUNT },
  (_, card) => RANK_LETTERS[rankOf(card)] + SUIT_LETTERS[suitOf(card)],
);

export function cardName(card: Card): string {
  return CARD_NAMES[card];
}

export function cardsText(cards: readonly Card[], separator = ''): string {
  let text = cards.length > 0 ? cardName(cards[0]) : '';
  for (let index = 1; index < cards.length; index++) text += separator + cardName(cards[index]);
  return text;
}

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
