// Deals ranges of two-card hands by rejection, 64 attempts at a time.
//
// Each range is shuffled into a ring of slots. Turn every ring to a random start, and the next 64 slots of all rings
// line up as 64 fair attempts. Vectors compare their cards, and leave a bit for each attempt without a clash:
//
//   ring of QQ+,AK   … │ AhKd  QsQc  AsAc  KhKc …
//   ring of AQ+      … │ AhQs  AdKs  AdQh  AcKh …
//   a deal?              no    yes   yes   no

import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import {
  claim,
  ENTRY_BYTES,
  ENTRY_CHANCE,
  ENTRY_WEIGHT,
  endOfEntries,
  entryCount,
  firstEntry,
  seat,
  setHandNumber,
} from '../core/job.kernel';
import { GOLDEN_STEP, randomBelow, randomWords } from '../core/random.kernel';
import { LANES } from './sampler.layout';
import { sampler } from './state.kernel';

const FEWEST_SLOTS: u32 = 256;
/** A hand whose weight is worth 2.5 slots gets 3, and an attempt with it is kept 5 times in 6. More slots waste less. */
const SLOTS_PER_WEIGHTED_HAND: u32 = 4;
const WORD_RANGE: f32 = 2147483648;
/** Sampling gives up after the rings have been turned this often in a row without a deal. */
const MOST_EMPTY_TURNS: u32 = 200000;

/** A range, and four lists by slot. Each list goes on past the last slot with a copy of its start. */
@unmanaged
export class Ring {
  weight: f64;
  player: u32;
  size: u32;
  /** A byte each: the bits of a hand's highest and lowest cards. */
  highs: u32;
  lows: u32;
  /** Four bytes each. */
  entries: u32;
  chances: u32;
  slots: u32;
  /** The length of each list: the slots and the copy, rounded up to whole vectors. */
  length: u32;
  /** The slot of the first of the latest attempts. */
  start: u32;
  isWeighted: u32;

  entryAt(slot: u32): u32 {
    return load<u32>(this.entries + (slot << 2));
  }
}

const RINGS = memory.data(MAX_PLAYERS * offsetof<Ring>(), 16);

export function ringAt(index: u32): Ring {
  return changetype<Ring>(RINGS + index * offsetof<Ring>());
}

/** Add known hands first, and then the ranges from the narrowest. */
export function addRing(player: u32): void {
  const ring = ringAt(sampler.rangeCount++);
  ring.player = player;
  ring.size = entryCount(player);
  ring.weight = 0;
  for (let entry = firstEntry(player); entry < endOfEntries(player); entry += ENTRY_BYTES) {
    ring.weight += load<f64>(entry, ENTRY_WEIGHT);
  }
  ring.isWeighted = u32(ring.weight !== <f64>ring.size);
  sampler.hasWeightedRings |= ring.isWeighted;
  if (ring.size === 1) sampler.firstOpenRing = sampler.rangeCount;
}

/** Gives each entry its slots in random order, by shuffling while they are added. */
function shuffleEntries(ring: Ring, slotsPerWeight: f64): void {
  ring.slots = 0;
  for (let entry = firstEntry(ring.player); entry < endOfEntries(ring.player); entry += ENTRY_BYTES) {
    const share = load<f64>(entry, ENTRY_WEIGHT) * slotsPerWeight;
    store<f32>(entry, <f32>(share / ceil(share)), ENTRY_CHANCE);
    for (let copies = <u32>ceil(share); copies > 0; copies--, ring.slots++) {
      const slot = randomBelow(randomWords(1), ring.slots + 1);
      store<u32>(ring.entries + (ring.slots << 2), ring.entryAt(slot));
      store<u32>(ring.entries + (slot << 2), entry);
    }
  }
}

function layRing(ring: Ring): void {
  const wanted = max(FEWEST_SLOTS, ring.isWeighted * ring.size * SLOTS_PER_WEIGHTED_HAND);
  const slotsPerWeight = ceil(<f64>wanted / ring.weight);
  ring.entries = claim(((<u32>(slotsPerWeight * ring.weight) + ring.size + 2 * LANES) & ~15) << 2);
  shuffleEntries(ring, slotsPerWeight);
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

export function shuffleRings(): void {
  sampler.waitingDeals = 0;
  for (let index: u32 = 0; index < sampler.rangeCount; index++) layRing(ringAt(index));
}

/** A bit for each byte of the four vectors that is all ones. */
export function lanesOf(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  const high = <u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
  return <u64>low | ((<u64>high) << 32);
}

/** Adds to `clashes` those of sixteen attempts, from `lane` on, in which two hands have a card in common. */
function withClashes(clashes: v128, lane: u32, highs: u32, lows: u32, otherHighs: u32, otherLows: u32): v128 {
  const high = v128.load(highs + lane);
  const low = v128.load(lows + lane);
  const otherHigh = v128.load(otherHighs + lane);
  const otherLow = v128.load(otherLows + lane);
  const withHigh = v128.or(i8x16.eq(high, otherHigh), i8x16.eq(low, otherHigh));
  return v128.or(v128.or(clashes, withHigh), v128.or(i8x16.eq(high, otherLow), i8x16.eq(low, otherLow)));
}

function clashingAttempts(): u64 {
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let index = sampler.firstOpenRing + 1; index < sampler.rangeCount; index++) {
    const highs = ringAt(index).highs + ringAt(index).start;
    const lows = ringAt(index).lows + ringAt(index).start;
    for (let other = ringAt(sampler.firstOpenRing); other !== ringAt(index); other = nextRing(other)) {
      const otherHighs = other.highs + other.start;
      const otherLows = other.lows + other.start;
      a = withClashes(a, 0, highs, lows, otherHighs, otherLows);
      b = withClashes(b, 16, highs, lows, otherHighs, otherLows);
      c = withClashes(c, 32, highs, lows, otherHighs, otherLows);
      d = withClashes(d, 48, highs, lows, otherHighs, otherLows);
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

/**
 * A bit for each attempt that is kept. Its chance is the product of its hands', which makes up for their slots being
 * rounded up. One random word serves all 64.
 */
function keptAttempts(word: i32): u64 {
  let words = i32x4(word, word + GOLDEN_STEP, word + 2 * GOLDEN_STEP, word + 3 * GOLDEN_STEP);
  let kept: u64 = 0;
  for (let attempt: u32 = 0; attempt < LANES; attempt += 8) {
    let a = f32x4.splat(WORD_RANGE);
    let b = a;
    for (let index = sampler.firstOpenRing; index < sampler.rangeCount; index++) {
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

/** Turns every ring to a new start. Returns a bit for each attempt that is a deal. */
function attemptDeals(): u64 {
  const words = randomWords(sampler.rangeCount + 1);
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    ringAt(index).start = randomBelow(words + 4 + (index << 2), ringAt(index).slots);
  }
  const clean = ~clashingAttempts();
  return sampler.hasWeightedRings && clean ? clean & keptAttempts(load<i32>(words)) : clean;
}

/** Up to `most` deals, as bits that count from the rings' starts. None if it gave up. */
export function nextDeals(most: u32): u64 {
  let all = sampler.waitingDeals;
  for (let turns: u32 = 0; most && !all && turns < MOST_EMPTY_TURNS; turns++) all = attemptDeals();
  let later = all;
  if (<u32>popcnt(all) <= most) later = 0;
  else for (let taken: u32 = 0; taken < most; taken++) later &= later - 1;
  sampler.waitingDeals = later;
  return all ^ later;
}

/** Seats one deal. Returns false if it gave up. */
export function dealFromRings(): bool {
  const attempt = nextDeals(1);
  if (!attempt) return false;
  let cards: u64 = 0;
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    const ring = ringAt(index);
    const entry = ring.entryAt(ring.start + <u32>ctz(attempt));
    cards |= load<u64>(entry);
    seat(ring.player, v128.load(entry));
    setHandNumber(ring.player, (entry - firstEntry(ring.player)) / ENTRY_BYTES);
  }
  sampler.dealtCards = cards;
  return true;
}
