import { type Hands, isPacked } from '../../ranges/hands.js';
import type { PackedHands } from '../../ranges/omaha/packed-hands.js';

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

/** As the holdings of players who are given the same range mostly do. */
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
