// Weighs the hands of a range that stay below a limit, 64 hands to a step. A set of them has a bit for each hand.
// The hands that reach a value are those that hold a pair which reaches it, so no hand is ever ranked by itself:
// on each board the pairs are sorted, and the sets of their holders are joined from the best pair down.

import { rankPairOffset } from '../../evaluator/omaha.kernel';
import { CARD_COUNT, RANK_COUNT, VECTOR_BYTES } from '../../evaluator/sizes.layout';
import { claim, job } from '../core/job.kernel';
import { board, flushRanksOf, pairFlushValue } from '../core/seats.kernel';
import { RANK_PAIRS } from '../core/tally.layout';

// The sets, by number. The first are the holders of each card, by its bit.
const HOLDS_RANK = CARD_COUNT;
const HOLDS_RANK_TWICE = HOLDS_RANK + RANK_COUNT;
const EVERY_HAND = HOLDS_RANK_TWICE + RANK_COUNT;
const FREE_HANDS = EVERY_HAND + 1;
/** Ten cards of the board's long suit can be left, and they make 45 pairs. */
const MOST_PAIRS: u32 = RANK_PAIRS + 45;
const HIGH_STEPS = FREE_HANDS + 1;
const LOW_STEPS = HIGH_STEPS + MOST_PAIRS + 1;
const SET_COUNT = LOW_STEPS + RANK_PAIRS + 1;

/** The pairs of a board, the best first. Set `firstSet + n` has the holders of the first n. */
@unmanaged
class Steps {
  firstSet: u32;
  count: u32;
  /** A list with four bytes for each pair: its value (two), and the two sets whose common hands hold it. */
  pairs: u32;
}

/** Hands of one weight, which start at a new word. */
@unmanaged
class Band {
  weight: f64;
  endByte: u32;
}

const BAND_BYTES: u32 = 16;
const high = changetype<Steps>(memory.data(offsetof<Steps>(), 16));
const low = changetype<Steps>(memory.data(offsetof<Steps>(), 16));

/** Where the range's sets and bands lie in the job's memory. */
@unmanaged
class HandSets {
  sets: u32;
  setBytes: u32;
  bands: u32;
  bandsEnd: u32;
  handCount: u32;
}

const range = changetype<HandSets>(memory.data(offsetof<HandSets>(), 16));

function setAt(number: u32): u32 {
  return range.sets + number * range.setBytes;
}

/** Makes room for `words` words of hands in `bandCount` bands. */
export function startHandSets(words: u32, bandCount: u32): void {
  range.setBytes = ((words + 1) >> 1) * VECTOR_BYTES;
  range.sets = claim(SET_COUNT * range.setBytes);
  memory.fill(range.sets, 0, SET_COUNT * range.setBytes);
  range.bands = range.bandsEnd = claim(bandCount * BAND_BYTES);
  range.handCount = 0;
  high.firstSet = HIGH_STEPS;
  high.pairs = claim(MOST_PAIRS * 4);
  low.firstSet = LOW_STEPS;
  low.pairs = claim(MOST_PAIRS * 4);
}

/** Puts the hand that is being added into a set. Returns whether it was there already. */
function include(set: u32): bool {
  const byte = setAt(set) + (range.handCount >> 3);
  const before = <u32>load<u8>(byte);
  store<u8>(byte, before | (1 << (range.handCount & 7)));
  return <bool>((before >> (range.handCount & 7)) & 1);
}

export function addToHandSets(cards: f64): void {
  for (let rest = <u64>(<i64>cards); rest; rest &= rest - 1) {
    const bit = <u32>ctz(rest);
    include(bit);
    if (include(HOLDS_RANK + (bit % RANK_COUNT))) include(HOLDS_RANK_TWICE + (bit % RANK_COUNT));
  }
  include(EVERY_HAND);
  range.handCount++;
}

/** Gives a weight to the hands that were added since the last call. */
export function endBand(weight: f64): void {
  const band = changetype<Band>(range.bandsEnd);
  range.handCount = (range.handCount + 63) & ~63;
  band.weight = weight;
  band.endByte = range.handCount >> 3;
  range.bandsEnd += BAND_BYTES;
}

function insertPair(steps: Steps, value: u32, oneSet: u32, otherSet: u32): void {
  if (value === 0) return;
  const pair = (value << 16) | (oneSet << 8) | otherSet;
  let at = steps.pairs + (steps.count++ << 2);
  for (const first = steps.pairs; at > first && load<u32>(at - 4) < pair; at -= 4) store<u32>(at, load<u32>(at - 4));
  store<u32>(at, pair);
}

/** From the highest ranks down, which leaves the sorting least to do. */
function insertRankPairs(steps: Steps, row: u32): void {
  for (let a = <i32>RANK_COUNT - 1; a >= 0; a--) {
    insertPair(steps, load<u16>(row + rankPairOffset(a, a)), HOLDS_RANK_TWICE + a, EVERY_HAND);
    for (let b = a - 1; b >= 0; b--) {
      insertPair(steps, load<u16>(row + rankPairOffset(a, b)), HOLDS_RANK + a, HOLDS_RANK + b);
    }
  }
}

function insertFlushes(): void {
  const shift = board.flushShift;
  for (let firsts = flushRanksOf(job.deck & ~board.runout); firsts; firsts &= firsts - 1) {
    for (let seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1) {
      insertPair(high, pairFlushValue(ctz(firsts), ctz(seconds)), shift + ctz(firsts), shift + ctz(seconds));
    }
  }
}

function joinHolders(steps: Steps): void {
  const bytes = range.setBytes;
  for (let step: u32 = 0; step < steps.count; step++) {
    const one = setAt(load<u8>(steps.pairs + (step << 2), 1));
    const other = setAt(load<u8>(steps.pairs + (step << 2)));
    const before = setAt(steps.firstSet + step);
    const after = before + bytes;
    for (let at: u32 = 0; at < bytes; at += VECTOR_BYTES) {
      v128.store(after + at, v128.or(v128.load(before + at), v128.and(v128.load(one + at), v128.load(other + at))));
    }
  }
}

/** Call when the board has changed. */
export function sortPairs(): void {
  high.count = low.count = 0;
  insertFlushes();
  insertRankPairs(high, board.highRow);
  joinHolders(high);
  if (!board.hasLow) return;
  insertRankPairs(low, board.lowRow);
  joinHolders(low);
}

/** Leaves the hands that hold one of `cards` out of the weighing, until the next call. */
export function blockCards(cards: u64): void {
  const free = setAt(FREE_HANDS);
  const bytes = range.setBytes;
  let before = setAt(EVERY_HAND);
  for (let rest = cards; rest; rest &= rest - 1, before = free) {
    const holders = setAt(<u32>ctz(rest));
    for (let at: u32 = 0; at < bytes; at += VECTOR_BYTES) {
      v128.store(free + at, v128.andnot(v128.load(before + at), v128.load(holders + at)));
    }
  }
  if (!cards) memory.copy(free, before, bytes);
}

/** The set of the hands that reach a limit above 0. */
function reaching(steps: Steps, limit: u32): u32 {
  let count: u32 = 0;
  for (let stride: u32 = 128; stride; stride >>= 1) {
    const next = min(count + stride, steps.count);
    count = select<u32>(next, count, <u32>load<u16>(steps.pairs + (next << 2) - 2) >= limit);
  }
  return setAt(steps.firstSet + count);
}

/** The weight of the free hands whose high and low are both below the limits. */
export function weighListedBelow(highLimit: u32, lowLimit: u32): f64 {
  const free = setAt(FREE_HANDS);
  const highs = reaching(high, highLimit);
  const lows = reaching(low, lowLimit);
  let weight: f64 = 0;
  for (let band = range.bands, at: u32 = 0; band < range.bandsEnd; band += BAND_BYTES) {
    let count: u64 = 0;
    for (const end = changetype<Band>(band).endByte; at < end; at += 8) {
      count += popcnt(load<u64>(free + at) & ~(load<u64>(highs + at) | load<u64>(lows + at)));
    }
    weight += changetype<Band>(band).weight * <f64>(<u32>count);
  }
  return weight;
}
