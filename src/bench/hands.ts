// The hands that contenders are checked and timed on, as bytes: one for each card.
import { CARD_COUNT, type Card, cardOf, cardsText, RANK_COUNT, SUIT_COUNT } from '../cards/card.js';
import { choose } from '../cards/card-set.js';
import { describeValue } from '../evaluator/describe.js';
import { gameOf } from '../evaluator/games.js';
import { HAND_BYTES } from '../evaluator/sizes.layout.js';
import { bestOfAny } from '../evaluator/value.js';
import { seededRandom } from '../support/random.js';
import { Dropout } from './session.js';

export const HOLDEM = gameOf({});

const FLUSH_LENGTH = 5;

function shuffleTop(deck: Card[], count: number, random: () => number): void {
  for (let at = 0; at < count; at++) {
    const other = at + Math.floor(random() * (CARD_COUNT - at));
    const card = deck[other];
    deck[other] = deck[at];
    deck[at] = card;
  }
}

export function randomHands(count: number, seed: number): Uint8Array {
  const random = seededRandom(seed);
  const deck = [...HOLDEM.deck];
  const cards = new Uint8Array(count * HAND_BYTES);
  for (let at = 0; at < cards.length; at += HAND_BYTES) {
    shuffleTop(deck, HAND_BYTES, random);
    for (let index = 0; index < HAND_BYTES; index++) cards[at + index] = deck[index];
  }
  return cards;
}

/** The first hands that nested loops over a deck meet. The deck is shuffled, or most would hold four twos. */
export function sequentialHands(count: number, seed: number): Uint8Array {
  const deck = [...HOLDEM.deck];
  shuffleTop(deck, CARD_COUNT, seededRandom(seed));
  const indexes = [...Array(HAND_BYTES).keys()];
  const cards = new Uint8Array(count * HAND_BYTES);
  for (let at = 0; at < cards.length; at += HAND_BYTES) {
    for (let loop = 0; loop < HAND_BYTES; loop++) cards[at + loop] = deck[indexes[loop]];
    let loop = HAND_BYTES - 1;
    while (indexes[loop] === CARD_COUNT - HAND_BYTES + loop) loop--;
    for (let next = indexes[loop] + 1; loop < HAND_BYTES; loop++) indexes[loop] = next++;
  }
  return cards;
}

/** The hands that tie with one another. */
export interface TiedHands {
  readonly example: readonly Card[];
  count: number;
}

type Visit = (example: Card[], count: number) => void;

/** `ways[n]` counts the choices of suits in which the cards so far hold n clubs. */
function visitPlainHands(size: number, visit: Visit, cards: Card[] = [], rank = 0, ways = [1]): void {
  if (cards.length === size) {
    const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
    visit(cards, total(ways) - SUIT_COUNT * total(ways.slice(FLUSH_LENGTH)));
    return;
  }
  for (let next = rank; next < RANK_COUNT; next++) {
    const more = [...cards];
    for (let copies = 1; copies <= SUIT_COUNT && more.length < size; copies++) {
      // Suits that take turns never make a flush.
      more.push(cardOf(next, more.length % SUIT_COUNT));
      const [withClub, without] = [choose(SUIT_COUNT - 1, copies - 1), choose(SUIT_COUNT - 1, copies)];
      const moreWays = [...ways, 0].map((count, clubs) => count * without + (ways[clubs - 1] ?? 0) * withClub);
      visitPlainHands(size, visit, [...more], next + 1, moreWays);
    }
  }
}

/** Beside a flush, seven cards have no room for a full house, so the cards of other suits do not matter. */
function visitFlushes(size: number, visit: Visit): void {
  const ranks = [...Array(RANK_COUNT).keys()];
  for (let mask = 0; mask < 1 << RANK_COUNT; mask++) {
    const suit = mask % SUIT_COUNT;
    const flush = ranks.filter((rank) => mask & (1 << rank)).map((rank) => cardOf(rank, suit));
    if (flush.length < FLUSH_LENGTH || flush.length > size) continue;
    const others = ranks.slice(0, size - flush.length).map((rank) => cardOf(rank, (suit + 1) % SUIT_COUNT));
    visit([...flush, ...others], SUIT_COUNT * choose(CARD_COUNT - RANK_COUNT, others.length));
  }
}

/** All 7,462 values of five cards, or the 4,824 that seven cards can make, counted without dealing them. */
export function handsByValue(size: number): TiedHands[] {
  const byValue = new Map<number, TiedHands>();
  const visit: Visit = (example, count) => {
    const value = bestOfAny(HOLDEM, example);
    const known = byValue.get(value);
    if (known) known.count += count;
    else byValue.set(value, { example, count });
  };
  visitPlainHands(size, visit);
  visitFlushes(size, visit);
  return [...byValue.values()];
}

/**
 * Throws a counter-example unless `values` order the hands as we do. They may be on any scale, and may fall as
 * hands get stronger.
 */
export function checkOrder(cards: Uint8Array, size: number, values: readonly number[]): void {
  const hand: Card[] = Array(size).fill(0);
  const ourValue = (index: number): number => {
    for (let place = 0; place < size; place++) hand[place] = cards[index * size + place];
    return bestOfAny(HOLDEM, hand);
  };
  const shown = (index: number): string => {
    const description = describeValue(HOLDEM, ourValue(index));
    return `${values[index]} to ${cardsText(hand, ' ')} (${description})`;
  };
  const refute = (one: number, other: number, truth: string): never => {
    throw new Dropout('wrong', `gives ${shown(one)} and ${shown(other)}, but ${truth}`);
  };

  const firstByValue: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = ourValue(index);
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
