// What a player may hold, and its hands by their number, whether they are listed or packed.
import type { CardSet } from '../../cards/card-set.js';
import { countOf, type Hands, isPacked } from '../../ranges/hands.js';
import { handOf, type PackedHands } from '../../ranges/sets/packed-hands.js';

/** The hands that a player may hold: listed, or packed if there are too many. With neither, any cards will do. */
export interface Holding {
  /** Each a CardSet. */
  readonly hands: Float64Array;
  /** Scaled so that the largest is 1, as the packed ones are. */
  readonly weights: Float64Array;
  readonly packed?: PackedHands;
}

const NONE = new Float64Array(0);

export const ANY_HAND: Holding = { hands: NONE, weights: NONE, packed: undefined };

export function isKnown({ hands }: Holding): boolean {
  return hands.length === 1;
}

export function isRandom({ hands, packed }: Holding): boolean {
  return hands.length === 0 && !packed;
}

/** Players who are given the same range mostly share its arrays, so work on one of them serves the others. */
export function sharesArrays(a: Holding, b: Holding): boolean {
  return a.hands === b.hands && a.weights === b.weights && a.packed === b.packed;
}

function scaled(weights: Float64Array): Float64Array {
  let largest = 0;
  for (let index = 0; index < weights.length && largest < 1; index++) largest = Math.max(largest, weights[index]);
  return largest === 1 ? weights : weights.map((weight) => weight / largest);
}

export function holdingOf(range: Hands): Holding {
  const weights = scaled(range.weights);
  if (!isPacked(range)) return { hands: range.hands, weights, packed: undefined };
  return { hands: NONE, weights: NONE, packed: weights === range.weights ? range : { ...range, weights } };
}

/** Hands, or other sets of cards, that are numbered from 0. */
export interface IndexedHands {
  readonly size: number;
  cardsAt(index: number): CardSet;
  weightAt(index: number): number;
}

/** 0 for a random hand. */
export function sizeOf({ hands, packed }: Holding): number {
  return packed ? countOf(packed) : hands.length;
}

/** Packed hands are numbered block by block. */
function indexedPacked({ holeCards, ranks, weights, starts, counts, suits }: PackedHands): IndexedHands {
  const firsts = new Uint32Array(counts.length + 1);
  for (let block = 0; block < counts.length; block++) firsts[block + 1] = firsts[block] + counts[block];
  let block = 0;
  const findBlock = (index: number): void => {
    if (index >= firsts[block] && index < firsts[block + 1]) return;
    block = 0;
    for (let after = counts.length; after - block > 1; ) {
      const middle = (block + after) >> 1;
      if (firsts[middle] <= index) block = middle;
      else after = middle;
    }
  };
  return {
    size: firsts[counts.length],
    cardsAt(index) {
      findBlock(index);
      return handOf(holeCards, ranks[block], suits[starts[block] + index - firsts[block]]);
    },
    weightAt(index) {
      findBlock(index);
      return weights[block];
    },
  };
}

export function indexed({ hands, weights, packed }: Holding): IndexedHands {
  if (packed) return indexedPacked(packed);
  return { size: hands.length, cardsAt: (index) => hands[index], weightAt: (index) => weights[index] };
}
