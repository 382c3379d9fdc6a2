// Finds one deal that gives every range a hand. Without one there is no equity, and sampling would never end.
//
// The players take a free hand one by one. A player who finds none takes the hand whose held cards are cheapest, and
// their holders must choose again. A card costs more each time it is fought over. With `AA`, `AA` and `AA,KhKsQhQs` the
// aces change hands until they are so dear that the third player settles for the kings. With `JJ`, `JJ` and `JJ` the
// fight never ends, and the search gives up.
import { CARD_COUNT } from '../../cards/card.js';
import { bitOf, type CardSet, cardsIn, overlaps } from '../../cards/card-set.js';
import { type Holding, type IndexedHands, indexed, isKnown, isRandom } from '../../engines/core/job.js';
import { quote, RunoutError } from '../../support/errors.js';
import { seededRandom } from '../../support/random.js';

const SEARCH_SEED = 1;
const WORD_BITS = 32;
const WORD = 2 ** WORD_BITS;
/** The search gives up after looking at this many hands, which takes about a second, or after this many choices. */
const MOST_LOOKS = 25_000_000;
const MOST_CHOICES = 1000;
/** A player who had to make more than this part of all choices was in the fight. */
const FIGHTING_PART = 1 / 50;

/** The sum of the prices of the cards that are in both sets. */
function priceOf(hand: CardSet, held: CardSet, prices: Float64Array): number {
  let price = 0;
  for (let low = hand & held; low; low &= low - 1) price += prices[31 - Math.clz32(low & -low)];
  for (let high = (hand / WORD) & (held / WORD); high; high &= high - 1) {
    price += prices[WORD_BITS + 31 - Math.clz32(high & -high)];
  }
  return price;
}

/** From `start` on: the first hand that is free, or else the cheapest. */
function cheapestHand(
  { size, cardsAt }: IndexedHands,
  start: number,
  held: CardSet,
  prices: Float64Array,
): { hand: CardSet; looks: number } {
  let hand = 0;
  let looks = 0;
  for (let least = Infinity, index = start; looks < size && least > 0; looks++) {
    const candidate = cardsAt(index);
    const price = priceOf(candidate, held, prices);
    if (price < least) {
      least = price;
      hand = candidate;
    }
    index = index + 1 < size ? index + 1 : 0;
  }
  return { hand, looks };
}

/** The places of the ranges that were still fighting when the search gave up. None if it found a deal. */
function clashingRanges(ranges: readonly Holding[]): number[] {
  const lists = ranges.map(indexed);
  const random = seededRandom(SEARCH_SEED);
  const prices = new Float64Array(CARD_COUNT).fill(1);
  const hands: CardSet[] = ranges.map(() => 0);
  const choices = ranges.map(() => 0);
  const waiting = [...ranges.keys()];
  let made = 0;
  for (let looked = 0; looked < MOST_LOOKS && made < MOST_CHOICES; made++) {
    const player = waiting.shift();
    if (player === undefined) break;
    const held = hands.reduce((all, hand) => all + hand);
    const { hand, looks } = cheapestHand(lists[player], Math.floor(random() * lists[player].size), held, prices);
    for (const [other, otherHand] of hands.entries()) {
      if (!overlaps(hand, otherHand)) continue;
      for (const card of cardsIn(hand)) if (overlaps(2 ** bitOf(card), otherHand)) prices[bitOf(card)]++;
      hands[other] = 0;
      waiting.push(other);
    }
    hands[player] = hand;
    choices[player]++;
    looked += looks;
  }
  if (waiting.length === 0) return [];
  return [...ranges.keys()].filter((at) => waiting.includes(at) || choices[at] > Math.max(1, FIGHTING_PART * made));
}

export function checkFeasible(everyone: readonly (Holding & { readonly input: string })[]): void {
  // No range holds a card of a known hand, so it takes two ranges to clash.
  const players = everyone.filter((player) => !isKnown(player) && !isRandom(player));
  const clashing = players.length < 2 ? [] : clashingRanges(players);
  if (clashing.length === 0) return;
  const ranges = clashing.map((at) => quote(players[at].input)).join(', ');
  const message = `the ranges ${ranges} cannot be dealt together in any way that a search found: they need the same cards; widen one`;
  throw new RunoutError('IMPOSSIBLE_DEAL', message, { option: 'players' });
}
