// Deals by rejection sampling. Drawing one player again after a clash would favour some deals, so the whole deal must
// go, and most do. To make an attempt cheap, each range is shuffled into a ring of slots. From a random start in each
// ring, the next 64 slots of all rings are 64 fair attempts, whose cards are compared sixteen at a time.
// It is for hands of two cards.

import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { claim, ENTRY_BYTES, ENTRY_CHANCE, ENTRY_WEIGHT } from '../core/job.kernel';
import { randomBelow, randomWords } from '../core/random.kernel';
import { deal, MOST_EMPTY_DRAWS, Range, rangeAt, ranges } from './deals.kernel';
import { lanesOf } from './lanes.kernel';
import { LANES } from './sample.layout';

const FEWEST_SLOTS: u32 = 256;
/** A hand gets whole slots, and is then kept only by the chance that evens out the rounding. More slots waste less. */
const SLOTS_PER_WEIGHTED_HAND: u32 = 4;
/** Steps of this size spread evenly over all 32-bit words. */
const GOLDEN_STEP: i32 = 0x1e3779b9 | (1 << 31);
const WORD_RANGE: f32 = 2147483648;

/** Four lists by slot. Each goes on past the last slot with a copy of its start. */
@unmanaged
export class Ring {
  /** A byte each: the bits of a hand's highest and lowest cards. */
  highs: u32;
  lows: u32;
  /** Four bytes each. */
  entries: u32;
  chances: u32;
  slots: u32;
  /** With the copy, rounded up to whole vectors. */
  length: u32;
  /** The slot of the first of the latest attempts. */
  start: u32;
  isWeighted: u32;

  entryAt(slot: u32): u32 {
    return load<u32>(this.entries + (slot << 2));
  }
}

const RINGS = memory.data(MAX_PLAYERS * offsetof<Ring>(), 16);

/** The known hands come first. No range holds their cards, so they are never compared. */
let firstOpen: u32 = 0;
let isWeighted: bool = false;
/** Those of the latest attempts that are deals, and have not been handed out. */
let waiting: u64 = 0;

export function ringAt(index: u32): Ring {
  return changetype<Ring>(RINGS + index * offsetof<Ring>());
}

/** Gives each entry its slots in random order, by shuffling while they are added. */
function shuffleEntries(ring: Ring, range: Range, slotsPerWeight: f64): void {
  ring.slots = 0;
  for (let entry = range.first; entry < range.end; entry += ENTRY_BYTES) {
    const share = load<f64>(entry, ENTRY_WEIGHT) * slotsPerWeight;
    store<f32>(entry, <f32>(share / ceil(share)), ENTRY_CHANCE);
    for (let copies = <u32>ceil(share); copies > 0; copies--, ring.slots++) {
      const slot = randomBelow(randomWords(1), ring.slots + 1);
      store<u32>(ring.entries + (ring.slots << 2), ring.entryAt(slot));
      store<u32>(ring.entries + (slot << 2), entry);
    }
  }
}

function layRing(ring: Ring, range: Range): void {
  ring.isWeighted = u32(range.weight !== <f64>range.size);
  const wanted = max(FEWEST_SLOTS, ring.isWeighted * range.size * SLOTS_PER_WEIGHTED_HAND);
  const slotsPerWeight = ceil(<f64>wanted / range.weight);
  ring.entries = claim(((<u32>(slotsPerWeight * range.weight) + range.size + 2 * LANES) & ~15) << 2);
  shuffleEntries(ring, range, slotsPerWeight);
  ring.length = (ring.slots + LANES + 15) & ~15;
  memory.copy(ring.entries + (ring.slots << 2), ring.entries, (ring.length - ring.slots) << 2);
  ring.highs = claim(ring.length);
  ring.lows = claim(ring.length);
  ring.chances = claim(ring.length << 2);
  for (let slot: u32 = 0; slot < ring.length; slot++) {
    const entry = ring.entryAt(slot);
    store<u8>(ring.highs + slot, 63 - clz(load<u64>(entry)));
    store<u8>(ring.lows + slot, ctz(load<u64>(entry)));
    store<f32>(ring.chances + (slot << 2), load<f32>(entry, ENTRY_CHANCE));
  }
}

export function shuffleRanges(): void {
  waiting = 0;
  firstOpen = 0;
  isWeighted = false;
  for (let index: u32 = 0; index < ranges.count; index++) {
    layRing(ringAt(index), rangeAt(index));
    if (rangeAt(index).size === 1) firstOpen = index + 1;
    if (ringAt(index).isWeighted) isWeighted = true;
  }
}

/** Adds to `clashes` the lanes in which a card of the other hand is `high` or `low`. */
function withClashes(clashes: v128, high: v128, low: v128, otherHigh: v128, otherLow: v128): v128 {
  const withHigh = v128.or(i8x16.eq(high, otherHigh), i8x16.eq(low, otherHigh));
  return v128.or(v128.or(clashes, withHigh), v128.or(i8x16.eq(high, otherLow), i8x16.eq(low, otherLow)));
}

function clashingAttempts(): u64 {
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let index = firstOpen + 1; index < ranges.count; index++) {
    const highs = ringAt(index).highs + ringAt(index).start;
    const lows = ringAt(index).lows + ringAt(index).start;
    for (let other = ringAt(firstOpen); other !== ringAt(index); other = nextRing(other)) {
      const otherHighs = other.highs + other.start;
      const otherLows = other.lows + other.start;
      a = withClashes(a, v128.load(highs), v128.load(lows), v128.load(otherHighs), v128.load(otherLows));
      b = withClashes(
        b,
        v128.load(highs, 16),
        v128.load(lows, 16),
        v128.load(otherHighs, 16),
        v128.load(otherLows, 16),
      );
      c = withClashes(
        c,
        v128.load(highs, 32),
        v128.load(lows, 32),
        v128.load(otherHighs, 32),
        v128.load(otherLows, 32),
      );
      d = withClashes(
        d,
        v128.load(highs, 48),
        v128.load(lows, 48),
        v128.load(otherHighs, 48),
        v128.load(otherLows, 48),
      );
    }
  }
  return lanesOf(a, b, c, d);
}

function nextRing(ring: Ring): Ring {
  return changetype<Ring>(changetype<u32>(ring) + offsetof<Ring>());
}

/** The lanes in which a random word, as a fraction, is below the chance. */
function passing(words: v128, chances: v128): v128 {
  return f32x4.lt(f32x4.convert_i32x4_s(i32x4.shr_u(words, 1)), chances);
}

/** The attempts that pass the chance which makes up for their slots being rounded up. One word serves them all. */
function keptAttempts(word: i32): u64 {
  let words = i32x4(word, word + GOLDEN_STEP, word + 2 * GOLDEN_STEP, word + 3 * GOLDEN_STEP);
  let kept: u64 = 0;
  for (let attempt: u32 = 0; attempt < LANES; attempt += 8) {
    let a = f32x4.splat(WORD_RANGE);
    let b = a;
    for (let index = firstOpen; index < ranges.count; index++) {
      const chances = ringAt(index).chances + ((ringAt(index).start + attempt) << 2);
      a = f32x4.mul(a, v128.load(chances));
      b = f32x4.mul(b, v128.load(chances, 16));
    }
    const nextWords = i32x4.add(words, i32x4.splat(4 * GOLDEN_STEP));
    kept |= (<u64>i16x8.bitmask(i16x8.narrow_i32x4_s(passing(words, a), passing(nextWords, b)))) << attempt;
    words = i32x4.add(words, i32x4.splat(8 * GOLDEN_STEP));
  }
  return kept;
}

/** Moves every ring to a new start. Returns a bit for each attempt that is a deal. */
function attemptDeals(): u64 {
  const words = randomWords(ranges.count + 1);
  for (let index: u32 = 0; index < ranges.count; index++) {
    ringAt(index).start = randomBelow(words + 4 + (index << 2), ringAt(index).slots);
  }
  const clean = ~clashingAttempts();
  return isWeighted && clean ? clean & keptAttempts(load<i32>(words)) : clean;
}

/** Up to `most` deals, as bits that count from the rings' starts. None if there seem to be no deals. */
export function nextDeals(most: u32): u64 {
  for (let draws: u32 = 0; most && !waiting && draws < MOST_EMPTY_DRAWS; draws++) waiting = attemptDeals();
  const all = waiting;
  if (<u32>popcnt(all) <= most) waiting = 0;
  else for (let taken: u32 = 0; taken < most; taken++) waiting &= waiting - 1;
  return all ^ waiting;
}

/** Returns false if there seem to be no deals. */
export function drawByRejection(): bool {
  const attempt = nextDeals(1);
  if (!attempt) return false;
  let cards: u64 = 0;
  for (let index: u32 = 0; index < ranges.count; index++) {
    const entry = ringAt(index).entryAt(ringAt(index).start + <u32>ctz(attempt));
    cards |= load<u64>(entry);
    deal.setEntry(index, entry);
  }
  deal.cards = cards;
  deal.weight = 1;
  return true;
}
