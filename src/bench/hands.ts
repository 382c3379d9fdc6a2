// The hands that contenders are checked and timed on, as a byte for each card, and the check of their values.
import { CARD_COUNT, type Card, cardOf, cardsText, RANK_COUNT, rankOf, SUIT_COUNT, suitOf } from '../cards/card.js';
import { choose } from '../cards/card-set.js';
import { evaluate, handValue } from '../evaluator/evaluate.js';
import type { GameName } from '../evaluator/games.js';
import { seededRandom } from '../support/random.js';
import { Dropout } from './session.js';

/** The cards in a hand. Omaha's are four hole cards, and then the board. */
export const FIVE = 5;
export const SEVEN = 7;
export const OMAHA = 9;
const OMAHA_HOLE_CARDS = 4;

const CHECK_SEED = 1;
const RANDOM_CHECKS = 20_000;
const DECK = [...Array(CARD_COUNT).keys()];
const RANKS = [...Array(RANK_COUNT).keys()];
const SUITS = [...Array(SUIT_COUNT).keys()];

function shuffleTop(cards: Card[], count: number, random: () => number): Card[] {
  for (let at = 0; at < count; at++) {
    const other = at + Math.floor(random() * (cards.length - at));
    const card = cards[other];
    cards[other] = cards[at];
    cards[at] = card;
  }
  return cards;
}

export function randomHands(count: number, seed: number, size = SEVEN): Uint8Array {
  const random = seededRandom(seed);
  const deck = [...DECK];
  const cards = new Uint8Array(count * size);
  for (let at = 0; at < cards.length; at += size) {
    shuffleTop(deck, size, random);
    for (let index = 0; index < size; index++) cards[at + index] = deck[index];
  }
  return cards;
}

/** The first hands that nested loops over a deck meet. The deck is shuffled, or most would hold four twos. */
export function sequentialHands(count: number, seed: number, size = SEVEN): Uint8Array {
  const deck = shuffleTop([...DECK], CARD_COUNT, seededRandom(seed));
  const indexes = [...Array(size).keys()];
  const cards = new Uint8Array(count * size);
  for (let at = 0; at < cards.length; at += size) {
    for (let loop = 0; loop < size; loop++) cards[at + loop] = deck[indexes[loop]];
    let loop = size - 1;
    while (indexes[loop] === CARD_COUNT - size + loop) loop--;
    for (let next = indexes[loop] + 1; loop < size; loop++) indexes[loop] = next++;
  }
  return cards;
}

/** A hand to check, and how many of the deck's hands it stands for in the sum of all their values. */
export interface Example {
  readonly cards: Card[];
  readonly count: number;
}

/** Every pattern of ranks, without a flush. `ways[n]` counts the choices of suits that give `cards` n clubs. */
function plainHands(size: number, cards: Card[] = [], lowestRank = 0, ways = [1]): Example[] {
  if (cards.length === size) {
    const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
    return [{ cards, count: total(ways) - SUIT_COUNT * total(ways.slice(FIVE)) }];
  }
  return RANKS.slice(lowestRank).flatMap((rank) =>
    SUITS.slice(0, size - cards.length).flatMap((extraCopies) => {
      // Suits that take turns never make a flush.
      const copies = SUITS.slice(0, extraCopies + 1).map((copy) => cardOf(rank, (cards.length + copy) % SUIT_COUNT));
      const [withClub, without] = [choose(SUIT_COUNT - 1, extraCopies), choose(SUIT_COUNT - 1, copies.length)];
      const moreWays = [...ways, 0].map((count, clubs) => count * without + (ways[clubs - 1] ?? 0) * withClub);
      return plainHands(size, [...cards, ...copies], rank + 1, moreWays);
    }),
  );
}

/** Every way to choose `count` ranks, with repeats. */
function rankChoices(count: number, lowestRank = 0): number[][] {
  if (count === 0) return [[]];
  return RANKS.slice(lowestRank).flatMap((rank) => rankChoices(count - 1, rank).map((rest) => [rank, ...rest]));
}

/**
 * Every flush, in every suit and beside every choice of other ranks. Those never change its value, but they tempt a
 * wrong evaluator: 5h6h7h8hKh with the 9c is no straight flush.
 */
function flushes(size: number): Example[] {
  const otherRanks = [0, 1, 2].map((count) => rankChoices(count));
  return [...Array(1 << RANK_COUNT).keys()].flatMap((mask) => {
    const suited = RANKS.filter((rank) => mask & (1 << rank));
    if (suited.length < FIVE || suited.length > size) return [];
    const others = otherRanks[size - suited.length];
    const count = SUIT_COUNT * choose(CARD_COUNT - RANK_COUNT, size - suited.length);
    return Array.from({ length: Math.max(others.length, SUIT_COUNT) }, (_, index): Example => {
      const suit = (mask + index) % SUIT_COUNT;
      const offsuit = others[index % others.length].map((rank, at) => cardOf(rank, (suit + 1 + at) % SUIT_COUNT));
      return { cards: [...suited.map((rank) => cardOf(rank, suit)), ...offsuit], count: index === 0 ? count : 0 };
    });
  });
}

/**
 * Omaha has too many patterns to try. Each five-card hand is split over hole and board, and filled up from any cards,
 * from its own suit and from its own ranks: the last two tempt an evaluator to play one hole card, or three.
 */
function omahaHands(random: () => number): Card[][] {
  return [...plainHands(FIVE), ...flushes(FIVE)].flatMap(({ cards }) => {
    const rest = DECK.filter((card) => !cards.includes(card));
    const sameSuit = rest.filter((card) => suitOf(card) === suitOf(cards[0]));
    const sameRanks = rest.filter((card) => cards.some((held) => rankOf(held) === rankOf(card)));
    return [rest, sameSuit, sameRanks.length >= OMAHA - FIVE ? sameRanks : rest].map((fillers) => {
      const [a, b, c, d] = shuffleTop(fillers, OMAHA - FIVE, random);
      const five = shuffleTop([...cards], FIVE, random);
      const hole = shuffleTop([...five.slice(0, 2), a, b], OMAHA_HOLE_CARDS, random);
      return [...hole, ...shuffleTop([...five.slice(2), c, d], FIVE, random)];
    });
  });
}

/** What an evaluator is checked on. The cards of each hand are shuffled, as their order must not matter. */
export function examplesOf(size: number): Example[] {
  const random = seededRandom(CHECK_SEED);
  const dealt = Array.from({ length: RANDOM_CHECKS }, () => shuffleTop([...DECK], size, random).slice(0, size));
  const uncounted = (cards: Card[]): Example => ({ cards, count: 0 });
  if (size === OMAHA) return [...omahaHands(random), ...dealt].map(uncounted);
  const patterns = [...plainHands(size), ...flushes(size)];
  for (const { cards } of patterns) shuffleTop(cards, size, random);
  return [...patterns, ...dealt.map(uncounted)];
}

/** The arguments of `handValue` for one of the hands. */
function handAt(cards: Uint8Array, size: number, index: number): [hole: Card[], board: Card[], { game: GameName }] {
  const hole: Card[] = [];
  for (let at = index * size; hole.length < size; at++) hole.push(cards[at]);
  return size === OMAHA ? [hole, hole.splice(OMAHA_HOLE_CARDS), { game: 'omaha' }] : [hole, [], { game: 'holdem' }];
}

/** Every contender is checked twice on the same hands, and a million Omaha hands take seconds to rank one by one. */
const trueValues = new WeakMap<Uint8Array, Uint16Array>();

function trueValuesOf(cards: Uint8Array, size: number): Uint16Array {
  const values =
    trueValues.get(cards) ?? new Uint16Array(cards.length / size).map((_, at) => handValue(...handAt(cards, size, at)));
  trueValues.set(cards, values);
  return values;
}

/**
 * Throws a counter-example unless `values` order the first of the hands as we do. They may be on any scale, and may
 * fall as hands get stronger.
 */
export function checkOrder(cards: Uint8Array, size: number, values: readonly number[]): void {
  const shown = (index: number): string => {
    const [hole, board, options] = handAt(cards, size, index);
    const text = cardsText(hole, ' ') + (board.length > 0 ? ` on ${cardsText(board, ' ')}` : '');
    return `${values[index]} to ${text} (${evaluate(hole, { board, ...options }).description})`;
  };
  const refute = (one: number, other: number, truth: string): never => {
    throw new Dropout('wrong', `gives ${shown(one)} and ${shown(other)}, but ${truth}`);
  };

  const ours = trueValuesOf(cards, size);
  const firstByValue: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = ours[index];
    firstByValue[value] ??= index;
    if (values[index] !== values[firstByValue[value]]) refute(firstByValue[value], index, 'they tie');
  }
  const ascending = Object.values(firstByValue);
  const steps = ascending.slice(1).map((index, below) => Math.sign(values[index] - values[ascending[below]]));
  const direction = steps.reduce((sum, step) => sum + step, 0) < 0 ? -1 : 1;
  const fault = steps.findIndex((step) => step !== direction);
  const scale = `its values mostly ${direction > 0 ? 'rise' : 'fall'} with strength`;
  if (fault >= 0) refute(ascending[fault + 1], ascending[fault], `the first wins, and ${scale}`);
}
