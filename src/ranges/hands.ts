// The hands of a range as the engines take them: plain data, with no object for each hand.
import { type CardSet, overlaps } from '../cards/card-set.js';
import { RunoutError } from '../support/errors.js';
import { grouped } from '../support/text.js';
import type { ListedHands } from './holdem/sets.js';
import { forEachPacked, type PackedHands, packedWeight, packedWeightsIn, packedWithout } from './sets/packed-hands.js';

/** Enough for every four-card hand. A wider range stays packed. */
export const MOST_LISTED_HANDS = 300_000;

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
  return hands.weights.reduce((sum, weight) => sum + weight, 0);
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
