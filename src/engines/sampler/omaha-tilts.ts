// Players who are dealt in turn should leave alone the cards that later ones need. A tilt is a factor for each card, by
// its bit, and a hand is drawn in proportion to the product of its cards' factors. The factors come from belief
// propagation: each player tells each card their odds of wanting it, and hears how likely it is to be free.
// Deals are weighted to undo the tilt, so a poor one costs time, but no bias.
import { CARD_COUNT } from '../../cards/card.js';
import { bitOf, type CardSet, cardsIn } from '../../cards/card-set.js';
import { handOf } from '../../ranges/omaha/packed-hands.js';
import { seededRandom } from '../../support/random.js';
import { type HandDemand, handDemandOf } from '../core/demand.js';
import type { Holding } from '../core/holding.js';

const SKETCH_SEED = 1;
const RUNS = 256;
/** Where ranges need more cards than there are, the odds at least double in a round, until a way out gets its share. */
const ROUNDS = 24;
/** Keeps a product of six factors far from underflow. */
const MOST_ODDS = 1e12;

export interface Tilts {
  /** Away from the cards that the later players need. */
  readonly forLater: Float64Array;
  /** Away from those that any other needs: about how often each hand is held in the end. */
  readonly forAll: Float64Array;
}

/** A few hands, which stand for a range. */
type Sketch = { readonly bits: readonly number[]; readonly weight: number }[];

interface Items {
  readonly count: number;
  cardsAt(item: number): CardSet;
  weightAt(item: number): number;
}

/** A block of packed hands is one item, and any of them stands for it. */
function itemsOf({ hands, weights, packed }: Holding, random: () => number): Items {
  if (!packed) return { count: hands.length, cardsAt: (item) => hands[item], weightAt: (item) => weights[item] };
  const { holeCards, ranks, starts, counts, suits } = packed;
  return {
    count: ranks.length,
    cardsAt: (item) => handOf(holeCards, ranks[item], suits[starts[item] + Math.floor(random() * counts[item])]),
    weightAt: (item) => packed.weights[item] * counts[item],
  };
}

/** From each run of items, one at random, and the one least in demand: a rare hand may be the only way to a deal. */
function sketchOf({ count, cardsAt, weightAt }: Items, demandFor: HandDemand, random: () => number): Sketch {
  const sketch: Sketch = [];
  const add = (item: number, times: number): void => {
    sketch.push({ bits: cardsIn(cardsAt(item)).map(bitOf), weight: weightAt(item) * times });
  };
  const runLength = Math.ceil(count / RUNS);
  for (let first = 0; first < count; first += runLength) {
    const length = Math.min(runLength, count - first);
    let quietest = first;
    for (let item = first, least = Infinity; item < first + length; item++) {
      const wanted = demandFor(cardsAt(item));
      if (wanted >= least) continue;
      least = wanted;
      quietest = item;
    }
    add(quietest, 1);
    const other = first + Math.floor(random() * (length - 1));
    if (length > 1) add(other < quietest ? other : other + 1, length - 1);
  }
  return sketch;
}

/** By card: the chance that players with these odds leave it free. */
function freeChances(odds: readonly Float64Array[]): Float64Array {
  const totals = new Float64Array(CARD_COUNT);
  for (const own of odds) for (let bit = 0; bit < CARD_COUNT; bit++) totals[bit] += own[bit];
  return totals.map((total) => 1 / (1 + total));
}

/** By card: the odds that the player holds it, were it sure to be free. */
function oddsOf(sketch: Sketch, free: Float64Array): Float64Array {
  const held = new Float64Array(CARD_COUNT);
  let total = 0;
  for (const { bits, weight } of sketch) {
    let chance = weight;
    for (let at = 0; at < bits.length; at++) chance *= free[bits[at]];
    for (let at = 0; at < bits.length; at++) held[bits[at]] += chance;
    total += chance;
  }
  return held.map((own, bit) => own && Math.min(MOST_ODDS, own / free[bit] / (total - own)));
}

/** For ranges in the order in which they are dealt. */
export function tiltsOf(ranges: readonly Holding[]): Tilts[] {
  const random = seededRandom(SKETCH_SEED);
  const demandFor = handDemandOf(ranges);
  const sketches = ranges.map((range) => sketchOf(itemsOf(range, random), demandFor, random));
  const odds: Float64Array[] = ranges.map(() => new Float64Array(CARD_COUNT));
  const freeOfOthers = (turn: number): Float64Array => freeChances(odds.toSpliced(turn, 1));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [turn, sketch] of sketches.entries()) odds[turn] = oddsOf(sketch, freeOfOthers(turn));
  }
  return ranges.map((_, turn) => ({ forLater: freeChances(odds.slice(turn + 1)), forAll: freeOfOthers(turn) }));
}
