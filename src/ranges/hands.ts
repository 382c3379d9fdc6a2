// The hands of a range as the engines take them: plain data, with no object for each hand.

import { COMBO_COUNT, cardOf, comboIndex } from '../cards/card.js';
import { type CardSet, cardsIn, overlaps, setOfOne } from '../cards/card-set.js';
import { RunoutError } from '../support/errors.js';
import { grouped } from '../support/text.js';
import type { HandSet } from './sets/hand-set.js';
import {
  forEachPacked,
  type PackedHands,
  packedWeight,
  packedWeightsIn,
  packedWithout,
  rankAtPosition,
  suitAtPosition,
} from './sets/packed-hands.js';

/** Enough for every four-card hand. A wider range stays packed. */
export const MOST_LISTED_HANDS = 300_000;

export interface ListedHands {
  /** Distinct CardSets. */
  readonly hands: Float64Array;
  /** One for each hand, above 0 and at most 1. */
  readonly weights: Float64Array;
}

export type Hands = ListedHands | PackedHands;

export function tooManyToList(count: number): RunoutError {
  const cause = `the range has ${grouped(count)} combos, and the limit for a list is ${grouped(MOST_LISTED_HANDS)}`;
  return new RunoutError('TOO_LARGE', `${cause}; narrow it`);
}

export function isPacked(hands: Hands): hands is PackedHands {
  return 'ranks' in hands;
}

export function countOf(hands: Hands): number {
  return isPacked(hands) ? hands.counts.reduce((sum, count) => sum + count, 0) : hands.hands.length;
}

export function weightOf(hands: Hands): number {
  if (isPacked(hands)) return packedWeight(hands);
  let total = 0;
  for (let index = 0; index < hands.weights.length; index++) total += hands.weights[index];
  return total;
}

export function forEachHand(hands: Hands, visit: (hand: CardSet, weight: number) => void): void {
  if (isPacked(hands)) forEachPacked(hands, visit);
  else for (let index = 0; index < hands.hands.length; index++) visit(hands.hands[index], hands.weights[index]);
}

/** The hands that hold none of `cards`, listed if they are few enough. A list that loses nothing is returned itself. */
export function withoutCards(hands: Hands, cards: CardSet): Hands {
  return listedIfFew(liveHands(hands, cards));
}

/** The hands that hold none of `cards`, in the form that they came in. */
export function liveHands(hands: Hands, cards: CardSet): Hands {
  if (isPacked(hands)) return packedWithout(hands, cards);
  const all = hands.hands;
  let count = 0;
  for (let index = 0; index < all.length; index++) if (!overlaps(all[index], cards)) count++;
  if (count === all.length) return hands;
  const live = emptyList(count);
  for (let index = 0, kept = 0; kept < count; index++) {
    if (overlaps(all[index], cards)) continue;
    live.hands[kept] = all[index];
    live.weights[kept++] = hands.weights[index];
  }
  return live;
}

export function listedIfFew(hands: Hands): Hands {
  const count = countOf(hands);
  if (!isPacked(hands) || count > MOST_LISTED_HANDS) return hands;
  const listed = emptyList(count);
  let index = 0;
  forEachPacked(hands, (hand, weight) => {
    listed.hands[index] = hand;
    listed.weights[index++] = weight;
  });
  return listed;
}

/** The two-card hands that have a weight above 0, of a weight for each `comboIndex`. */
export function listedWeights(weights: Float64Array): ListedHands {
  let count = 0;
  for (let combo = 0; combo < COMBO_COUNT; combo++) if (weights[combo] > 0) count++;
  const listed = emptyList(count);
  for (let high = 1, combo = 0, index = 0; index < count; high++) {
    for (let low = 0; low < high; low++, combo++) {
      if (!(weights[combo] > 0)) continue;
      listed.hands[index] = setOfOne(high) + setOfOne(low);
      listed.weights[index++] = weights[combo];
    }
  }
  return listed;
}

/** The reverse of `listedWeights`. */
export function weightsByCombo(hands: Hands): Float64Array {
  const weights = new Float64Array(COMBO_COUNT);
  forEachHand(hands, (hand, weight) => {
    const [high, low] = cardsIn(hand);
    weights[comboIndex(high, low)] = weight;
  });
  return weights;
}

/** A set of two-card hands, in the order of `comboIndex`. */
export function listedCombos(hands: HandSet): ListedHands {
  const weights = new Float64Array(COMBO_COUNT);
  hands.forEach((layers, ranks) => {
    const [low, high] = [rankAtPosition(ranks, 0), rankAtPosition(ranks, 1)];
    for (const { suits, weight } of layers) {
      for (let choice = 0, held = Number(suits); held >> choice !== 0; choice++) {
        const combo = comboIndex(cardOf(high, suitAtPosition(choice, 1)), cardOf(low, suitAtPosition(choice, 0)));
        if ((held >> choice) & 1) weights[combo] = weight;
      }
    }
  });
  return listedWeights(weights);
}

function emptyList(count: number): ListedHands {
  return { hands: new Float64Array(count), weights: new Float64Array(count) };
}

/** Looks a hand up: its weight among these, or 0. */
export function weightsIn(hands: Hands): (hand: CardSet) => number {
  if (isPacked(hands)) return packedWeightsIn(hands);
  const weights = new Map<CardSet, number>();
  forEachHand(hands, (hand, weight) => weights.set(hand, weight));
  return (hand) => weights.get(hand) ?? 0;
}

/** Says whether a hand is among these. */
export function membershipOf(hands: Hands): (hand: CardSet) => boolean {
  const weightOfHand = weightsIn(hands);
  return (hand) => weightOfHand(hand) > 0;
}
