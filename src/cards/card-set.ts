import { CARD_COUNT, type Card, cardOf, RANK_COUNT, rankOf, SUIT_COUNT, SUITS, suitOf } from './card.js';

/**
 * Up to 52 cards as the bits of one number, which a double holds exactly. A card's bit is 13 * suit + rank.
 * Sets without a card in common are joined by adding them.
 */
export type CardSet = number;

const WORD = 2 ** 32;
/** A set of ranks has a bit for each, as one suit of a CardSet has. */
export const ALL_RANKS = (1 << RANK_COUNT) - 1;
const DOWN_TWO_SUITS = 2 ** (-2 * RANK_COUNT);
const SUIT_UNITS = Float64Array.from({ length: SUIT_COUNT }, (_, suit) => 2 ** (RANK_COUNT * suit));
const SINGLE_CARDS = Float64Array.from({ length: CARD_COUNT }, (_, card) => 2 ** bitOf(card));

export function bitOf(card: Card): number {
  return RANK_COUNT * suitOf(card) + rankOf(card);
}

export function setOf(cards: readonly Card[]): CardSet {
  let set = 0;
  for (let index = 0; index < cards.length; index++) set += SINGLE_CARDS[cards[index]];
  return set;
}

export function setOfOne(card: Card): CardSet {
  return SINGLE_CARDS[card];
}

export function overlaps(a: CardSet, b: CardSet): boolean {
  return ((a & b) | ((a / WORD) & (b / WORD))) !== 0;
}

/** The ranks that `cards` holds in one suit, a bit for each. */
export function ranksInSuit(cards: CardSet, suit: number): number {
  return ((suit < 2 ? cards : cards * DOWN_TWO_SUITS) >> (RANK_COUNT * (suit & 1))) & ALL_RANKS;
}

/** The ranks that `cards` holds in any suit. */
export function ranksIn(cards: CardSet): number {
  const halves = cards | (cards * DOWN_TWO_SUITS);
  return (halves | (halves >> RANK_COUNT)) & ALL_RANKS;
}

/** From the highest card down. */
export function cardsIn(set: CardSet): Card[] {
  const cards: Card[] = [];
  for (let ranks = ranksIn(set); ranks !== 0; ) {
    const rank = highestRank(ranks);
    ranks ^= 1 << rank;
    for (let suit = SUIT_COUNT - 1; suit >= 0; suit--) {
      if (ranksInSuit(set, suit) & (1 << rank)) cards.push(cardOf(rank, suit));
    }
  }
  return cards;
}

/** An exchange of suits: what each becomes. `[1, 0, 2, 3]` swaps clubs and diamonds. */
export type SuitMap = readonly number[];

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

let suitMaps: readonly SuitMap[] | undefined;

/** All 24, starting with the one that changes nothing. */
export function everySuitMap(): readonly SuitMap[] {
  suitMaps ??= permutations(SUITS);
  return suitMaps;
}

export function withSuits(set: CardSet, suits: SuitMap): CardSet {
  let changed = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) changed += ranksInSuit(set, suit) * SUIT_UNITS[suits[suit]];
  return changed;
}

/** The number of ways to choose `count` out of `total`. */
export function choose(total: number, count: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < count; chosen++) ways = (ways * Math.max(0, total - chosen)) / (chosen + 1);
  return ways;
}

/** Every choice of `count` of the `cards`: first those that hold the first card, and so on. */
export function choicesOf(cards: readonly CardSet[], count: number): CardSet[] {
  const choices: CardSet[] = [];
  const extend = (chosen: CardSet, from: number, left: number): void => {
    if (left === 0) choices.push(chosen);
    else for (let at = from; at < cards.length; at++) extend(chosen + cards[at], at + 1, left - 1);
  };
  extend(0, 0, count);
  return choices;
}

export function highestRank(ranks: number): number {
  return 31 - Math.clz32(ranks);
}

export function countRanks(ranks: number): number {
  let count = 0;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) count++;
  return count;
}
