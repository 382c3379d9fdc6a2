// The weight of a set of hands: in all, for each card, and for each two cards. From the sums of two sets follows the
// weight of their pairs of hands that share no card, without going through those pairs:
//
//   all of one × all of the other − Σ by card (one × the other) + Σ by hand (one × the other)
//
// The last term is there because a hand that is in both sets shares two cards with itself, and is subtracted twice.
import { CARD_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { withoutRounding } from '../core/rank-sets.kernel';
import { Hand, rankOf } from './turns.kernel';

// The total, the span, a row by card, and then for each card a row by the other card of the hand. The span (u32) is the
// bytes at the end of a row, where the high cards are, that can hold any weight. All else is doubles.
const SPAN: u32 = 8;
const RANK_BYTES: u32 = SUIT_COUNT * 8;
const ROW_BYTES: u32 = CARD_COUNT * 8;
const BY_CARD: u32 = 16;
export const CARD_SUMS_BYTES: u32 = BY_CARD + ROW_BYTES;
export const HAND_SUMS_BYTES: u32 = CARD_SUMS_BYTES + CARD_COUNT * ROW_BYTES;

function byCard(sums: u32, card: u32): f64 {
  return load<f64>(sums + (card << 3), BY_CARD);
}

function rowOf(sums: u32, card: u32): u32 {
  return sums + CARD_SUMS_BYTES + card * ROW_BYTES;
}

export function weightIn(sums: u32, hand: Hand): f64 {
  return load<f64>(rowOf(sums, hand.low) + ((<u32>hand.high) << 3));
}

function setWeight(sums: u32, hand: Hand, weight: f64): void {
  store<f64>(rowOf(sums, hand.low) + ((<u32>hand.high) << 3), weight);
  store<f64>(rowOf(sums, hand.high) + ((<u32>hand.low) << 3), weight);
}

/** For sums that have no rows by hand. */
export function addToCards(sums: u32, hand: Hand, weight: f64): void {
  store<f64>(sums, load<f64>(sums) + weight);
  store<f64>(sums + ((<u32>hand.low) << 3), byCard(sums, hand.low) + weight, BY_CARD);
  store<f64>(sums + ((<u32>hand.high) << 3), byCard(sums, hand.high) + weight, BY_CARD);
}

export function addHand(sums: u32, hand: Hand): void {
  addToCards(sums, hand, hand.weight);
  setWeight(sums, hand, hand.weight);
  store<u32>(sums, max(load<u32>(sums, SPAN), ROW_BYTES - rankOf(hand.low) * RANK_BYTES), SPAN);
}

/** Sums are empty again once this is done for each of their hands. */
export function clearCards(sums: u32, hand: Hand): void {
  v128.store(sums, f64x2.splat(0));
  store<f64>(sums + ((<u32>hand.low) << 3), 0, BY_CARD);
  store<f64>(sums + ((<u32>hand.high) << 3), 0, BY_CARD);
}

export function clearHand(sums: u32, hand: Hand): void {
  clearCards(sums, hand);
  setWeight(sums, hand, 0);
}

/** Two cards' weights, less the hands that they make with the cards of two rows. */
function without(cards: v128, lowRow: v128, highRow: v128): v128 {
  return f64x2.sub(f64x2.sub(cards, lowRow), highRow);
}

function firstSuits(sums: u32, lowRow: u32, highRow: u32): v128 {
  return without(v128.load(sums, BY_CARD), v128.load(lowRow), v128.load(highRow));
}

function lastSuits(sums: u32, lowRow: u32, highRow: u32): v128 {
  return without(v128.load(sums, BY_CARD + 16), v128.load(lowRow, 16), v128.load(highRow, 16));
}

function sumByCard(one: u32, other: u32, hand: Hand): f64 {
  const low = rowOf(0, hand.low);
  const high = rowOf(0, hand.high);
  const end = one + ROW_BYTES;
  const span = min(load<u32>(one, SPAN), load<u32>(other, SPAN));
  let sum = f64x2.splat(0);
  for (let a = end - span, b = other + ROW_BYTES - span; a < end; a += RANK_BYTES, b += RANK_BYTES) {
    const first = f64x2.mul(firstSuits(a, a + low, a + high), firstSuits(b, b + low, b + high));
    const last = f64x2.mul(lastSuits(a, a + low, a + high), lastSuits(b, b + low, b + high));
    sum = f64x2.add(sum, f64x2.add(first, last));
  }
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

function totalWithout(sums: u32, hand: Hand, own: f64): f64 {
  return load<f64>(sums) - byCard(sums, hand.low) - byCard(sums, hand.high) + own;
}

/** The weight of the deals of `hand` with one hand of each set. `both` sums the products of the sets' weights. */
export function dealsWith(hand: Hand, one: u32, other: u32, both: u32): f64 {
  const everyPair = load<f64>(one) * load<f64>(other);
  if (everyPair === 0) return 0;
  const inOne = weightIn(one, hand);
  const inOther = weightIn(other, hand);
  // The sum by card takes in the hand's own two cards, whose hands are gone already.
  const ownCards =
    (byCard(one, hand.low) - inOne) * (byCard(other, hand.low) - inOther) +
    (byCard(one, hand.high) - inOne) * (byCard(other, hand.high) - inOther);
  const pairs =
    totalWithout(one, hand, inOne) * totalWithout(other, hand, inOther) -
    (sumByCard(one, other, hand) - ownCards) +
    totalWithout(both, hand, inOne * inOther);
  return withoutRounding(pairs, everyPair) * hand.weight;
}
