// Every deal of the last three ranges on one board, called A, B and C. The levels are walked upwards, keeping each
// range's hands below the level and on it. A deal is counted at its best hand, by the first range that holds one: a
// hand of A on this level wins alone with every pair of a B and a C below it that share no card with it or each other.
//
// Those pairs are never listed. Each set of hands keeps its weight in all, for each card, and for each two cards. The
// pairs from two sets that share no card then weigh
//
//   all of one × all of the other − Σ by card (one × the other) + Σ by hand (one × the other)
//
// For {AhKh, QsQd} and {AhKh, AhQs} that is 2 × 2 − (Ah 2 + Kh 1 + Qs 1) + 1 = 1, which is QsQd with AhKh. The last
// term is there because a hand that is in both sets shares two cards with itself, and is subtracted twice.
//
// The hands of C, as a rule the widest range, are not played at all: it wins alone the deals that A and B leave over.
import { CARD_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { job } from '../core/job.kernel';
import { withoutRounding } from '../core/rank-sets.kernel';
import { recordHigh, subjectShare } from '../core/tally.kernel';
import {
  addLevels,
  clearLevels,
  creditHand,
  Hand,
  LIVE_BYTES,
  levelsUpTo,
  liveAt,
  MOST_LEVELS,
  numberLevels,
  Range,
  rangeAt,
  rankOf,
  walk,
} from './ranges.kernel';

// A set's sums are its total, its span, a row by card, and then for each card a row by the other card of the hand.
// Ranges favour high cards, which end a row, and the span (u32) is how many bytes of that end hold any weight.
// All else is doubles.
const SPAN: u32 = 8;
const RANK_BYTES: u32 = SUIT_COUNT * 8;
const ROW_BYTES: u32 = CARD_COUNT * 8;
const BY_CARD: u32 = 16;
const CARD_SUMS_BYTES: u32 = BY_CARD + ROW_BYTES;
const HAND_SUMS_BYTES: u32 = CARD_SUMS_BYTES + CARD_COUNT * ROW_BYTES;

function byCard(sums: u32, card: u32): f64 {
  return load<f64>(sums + (card << 3), BY_CARD);
}

function rowOf(sums: u32, card: u32): u32 {
  return sums + CARD_SUMS_BYTES + card * ROW_BYTES;
}

function weightIn(sums: u32, hand: Hand): f64 {
  return load<f64>(rowOf(sums, hand.low) + ((<u32>hand.high) << 3));
}

function setWeight(sums: u32, hand: Hand, weight: f64): void {
  store<f64>(rowOf(sums, hand.low) + ((<u32>hand.high) << 3), weight);
  store<f64>(rowOf(sums, hand.high) + ((<u32>hand.low) << 3), weight);
}

/** Adds to the total and the row by card, which is all that the sums of shared hands have. */
function addToCards(sums: u32, hand: Hand, weight: f64): void {
  store<f64>(sums, load<f64>(sums) + weight);
  store<f64>(sums + ((<u32>hand.low) << 3), byCard(sums, hand.low) + weight, BY_CARD);
  store<f64>(sums + ((<u32>hand.high) << 3), byCard(sums, hand.high) + weight, BY_CARD);
}

function addHand(sums: u32, hand: Hand): void {
  addToCards(sums, hand, hand.weight);
  setWeight(sums, hand, hand.weight);
  store<u32>(sums, max(load<u32>(sums, SPAN), ROW_BYTES - rankOf(hand.low) * RANK_BYTES), SPAN);
}

/** Adds a hand to the `shared` sums if the `other` set holds it too. */
function addShared(shared: u32, other: u32, hand: Hand): void {
  if (weightIn(other, hand) > 0) addToCards(shared, hand, hand.weight * weightIn(other, hand));
}

/** Clearing only the places that its hands filled empties a set far sooner than clearing all of it. */
function clearCards(sums: u32, hand: Hand): void {
  v128.store(sums, f64x2.splat(0));
  store<f64>(sums + ((<u32>hand.low) << 3), 0, BY_CARD);
  store<f64>(sums + ((<u32>hand.high) << 3), 0, BY_CARD);
}

function clearHand(sums: u32, hand: Hand): void {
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
function dealsWith(hand: Hand, one: u32, other: u32, both: u32): f64 {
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

const A_BELOW = <u32>memory.data(HAND_SUMS_BYTES, 16);
const B_BELOW = <u32>memory.data(HAND_SUMS_BYTES, 16);
const C_BELOW = <u32>memory.data(HAND_SUMS_BYTES, 16);
const B_LEVEL = <u32>memory.data(HAND_SUMS_BYTES, 16);
const C_LEVEL = <u32>memory.data(HAND_SUMS_BYTES, 16);
// The hands that two of those sets share. One on the level and one below it share none.
const AC_BELOW = <u32>memory.data(CARD_SUMS_BYTES, 16);
const BC_BELOW = <u32>memory.data(CARD_SUMS_BYTES, 16);
const BC_LEVEL = <u32>memory.data(CARD_SUMS_BYTES, 16);
const NONE = <u32>memory.data(CARD_SUMS_BYTES, 16);

/** One value, and the address of each range's first live hand with it, or 0. */
@unmanaged
class Level {
  a: u32;
  b: u32;
  c: u32;
  value: u32;
}

const LEVEL_BYTES = <u32>offsetof<Level>();
const LEVELS = <u32>memory.data(MOST_LEVELS * LEVEL_BYTES, 16);

/** 0 for A, 1 for B and 2 for C. */
function rangeOfThree(place: u32): Range {
  return rangeAt(job.playerCount - 3 + place);
}

function linkToLevels(range: Range, field: u32): void {
  for (let live = range.liveStart, end = range.liveEnd; live < end; live += LIVE_BYTES) {
    const level = LEVELS + (levelsUpTo(liveAt(live).value) - 1) * LEVEL_BYTES;
    changetype<Level>(level).value = liveAt(live).value;
    liveAt(live).next = load<u32>(level + field);
    store<u32>(level + field, live);
  }
}

/** Call once for a board. */
export function sortThreeRanges(): void {
  clearLevels();
  for (let place: u32 = 0; place < 3; place++) addLevels(rangeOfThree(place));
  walk.levelsEnd = LEVELS + numberLevels() * LEVEL_BYTES;
  memory.fill(LEVELS, 0, walk.levelsEnd - LEVELS);
  for (let place: u32 = 0; place < 3; place++) linkToLevels(rangeOfThree(place), place << 2);
}

function fillLevel(level: Level, taken: u64): void {
  for (let live = level.b; live; live = liveAt(live).next) {
    if (!(liveAt(live).hand.cards & taken)) addHand(B_LEVEL, liveAt(live).hand);
  }
  for (let live = level.c; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    addHand(C_LEVEL, hand);
    addShared(BC_LEVEL, B_LEVEL, hand);
  }
}

function clearLevel(level: Level): void {
  for (let live = level.b; live; live = liveAt(live).next) clearHand(B_LEVEL, liveAt(live).hand);
  for (let live = level.c; live; live = liveAt(live).next) {
    clearHand(C_LEVEL, liveAt(live).hand);
    clearCards(BC_LEVEL, liveAt(live).hand);
  }
}

/** Adds the level's hands to those below the next. A shared hand is counted when its second range adds it. */
function leaveLevel(level: Level, taken: u64): void {
  for (let live = level.a; live; live = liveAt(live).next) {
    if (!(liveAt(live).hand.cards & taken)) addHand(A_BELOW, liveAt(live).hand);
  }
  for (let live = level.b; live; live = liveAt(live).next) {
    if (!(liveAt(live).hand.cards & taken)) addHand(B_BELOW, liveAt(live).hand);
  }
  for (let live = level.c; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    addHand(C_BELOW, hand);
    addShared(AC_BELOW, A_BELOW, hand);
    addShared(BC_BELOW, B_BELOW, hand);
  }
}

/** Returns the subject's share. */
function recordDeals(winners: u32, weight: f64): f64 {
  recordHigh(winners, weight);
  walk.playedWeight += weight;
  if (job.subject < 0) return 0;
  const share = weight * subjectShare(winners);
  walk.playedShare += share;
  return share;
}

/** `a`, `b` and `c` are the masks of who wins when that range holds a hand of the level. */
function playLevel(level: Level, taken: u64, a: u32, b: u32, c: u32, weight: f64): void {
  for (let live = level.a; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    const share =
      recordDeals(a, weight * dealsWith(hand, B_BELOW, C_BELOW, BC_BELOW)) +
      recordDeals(a | b, weight * dealsWith(hand, B_LEVEL, C_BELOW, NONE)) +
      recordDeals(a | c, weight * dealsWith(hand, B_BELOW, C_LEVEL, NONE)) +
      recordDeals(a | b | c, weight * dealsWith(hand, B_LEVEL, C_LEVEL, BC_LEVEL));
    if (rangeOfThree(0).player === <u32>job.subject) creditHand(rangeOfThree(0), liveAt(live), 0, share);
  }
  for (let live = level.b; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    recordDeals(b, weight * dealsWith(hand, A_BELOW, C_BELOW, AC_BELOW));
    recordDeals(b | c, weight * dealsWith(hand, A_BELOW, C_LEVEL, NONE));
  }
}

/** A sum of thousands of deals may be this much further off than one product. */
const SUM_SLACK: f64 = 256;

/**
 * Gives `winners` the deals of hands up to `value` that are not yet recorded. Those hands must all be below.
 * If `isLast`, a subject's hands get the weight of all their deals.
 */
function recordRest(winners: u32, value: u32, taken: u64, weight: f64, isLast: bool): void {
  const range = rangeOfThree(0);
  const isCredited = isLast && range.player === <u32>job.subject;
  let all: f64 = 0;
  for (let live = range.liveStart; live < range.liveEnd; live += LIVE_BYTES) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken || liveAt(live).value > value) continue;
    const deals = weight * dealsWith(hand, B_BELOW, C_BELOW, BC_BELOW);
    if (isCredited) creditHand(range, liveAt(live), deals, 0);
    all += deals;
  }
  const everyTriple = weight * load<f64>(A_BELOW) * load<f64>(B_BELOW) * load<f64>(C_BELOW);
  recordDeals(winners, withoutRounding(all - walk.playedWeight, everyTriple * SUM_SLACK));
}

function clearBelow(range: Range, sums: u32): void {
  for (let live = range.liveStart, end = range.liveEnd; live < end; live += LIVE_BYTES) {
    clearHand(sums, liveAt(live).hand);
  }
}

/** Who wins when the range at `place` holds the best of the three hands, and it is worth `value`. */
function winnersWith(place: u32, value: u32, best: u32, winners: u32): u32 {
  return select<u32>(winners, 0, value <= best) | (u32(value >= best) << rangeOfThree(place).player);
}

/** The earlier ranges hold `taken`, and their `winners` the value `best`. A subject has one of them, or is A. */
export function playThreeRanges(taken: u64, best: u32, winners: u32, weight: f64): void {
  walk.playedWeight = 0;
  walk.playedShare = 0;
  for (let at = LEVELS; at < walk.levelsEnd; at += LEVEL_BYTES) {
    const level = changetype<Level>(at);
    const a = winnersWith(0, level.value, best, winners);
    const b = winnersWith(1, level.value, best, winners);
    const c = winnersWith(2, level.value, best, winners);
    // Below `best` it does not matter which of the three is highest.
    if (level.value >= best && level.a | level.b) {
      fillLevel(level, taken);
      playLevel(level, taken, a, b, c, weight);
      clearLevel(level);
    }
    leaveLevel(level, taken);
    const isLast = at + LEVEL_BYTES === walk.levelsEnd;
    if (isLast || winnersWith(2, changetype<Level>(at + LEVEL_BYTES).value, best, winners) !== c) {
      recordRest(c, level.value, taken, weight, isLast);
    }
  }
  clearBelow(rangeOfThree(0), A_BELOW);
  clearBelow(rangeOfThree(1), B_BELOW);
  clearBelow(rangeOfThree(2), C_BELOW);
  memory.fill(AC_BELOW, 0, CARD_SUMS_BYTES);
  memory.fill(BC_BELOW, 0, CARD_SUMS_BYTES);
}
