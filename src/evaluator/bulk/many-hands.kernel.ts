// Ranks hands in bulk. Sixteen at a time, vectors sort their cards, number their ranks and pick out the special ones:
// the 3% with a flush, and any with a bad card. Every number is then looked up, and only the special hands are taken
// card by card.

import { cardNumbered, cardsOf, flushValue, suitRanks, suitShift } from '../hand.kernel';
import { BATCH_SIZE, CARD_COUNT, HAND_BYTES } from '../sizes.layout';
import { COLUMN_BYTES, GROUP_BYTES, toColumns } from './columns.kernel';
import { plainValueNumbered, prepareRankNumbers, rankNumbers } from './rank-numbers.kernel';
import { sortColumns } from './sort-columns.kernel';

export const BATCH_CARDS = <u32>memory.data(BATCH_SIZE * HAND_BYTES + 16, 16);
export const BATCH_VALUES = <u32>memory.data(BATCH_SIZE * 2, 16);

/** Hands are taken this many at a time, so that their columns and numbers stay in the nearest cache. */
const SLICE: u32 = 256;
const COLUMNS = <u32>memory.data(SLICE * 7 + 16, 16);
const NUMBERS = <u32>memory.data(SLICE * 2, 16);
/** A bit for each hand of the slice. */
const SPECIAL = memory.data(SLICE / 8, 16);

function sumOfSeven(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128): v128 {
  return i8x16.add(i8x16.add(i8x16.add(a, b), i8x16.add(c, d)), i8x16.add(i8x16.add(e, f), g));
}

function numberRanks(bytes: u32, rankMask: v128): void {
  for (let group: u32 = 0, at: u32 = 0; group < bytes; group += GROUP_BYTES, at += 32) {
    const a = v128.and(i16x8.shr_u(v128.load(group, COLUMNS + 0 * COLUMN_BYTES), 2), rankMask);
    const b = v128.and(i16x8.shr_u(v128.load(group, COLUMNS + 1 * COLUMN_BYTES), 2), rankMask);
    const c = v128.and(i16x8.shr_u(v128.load(group, COLUMNS + 2 * COLUMN_BYTES), 2), rankMask);
    const d = v128.and(i16x8.shr_u(v128.load(group, COLUMNS + 3 * COLUMN_BYTES), 2), rankMask);
    const e = v128.and(i16x8.shr_u(v128.load(group, COLUMNS + 4 * COLUMN_BYTES), 2), rankMask);
    const f = v128.and(i16x8.shr_u(v128.load(group, COLUMNS + 5 * COLUMN_BYTES), 2), rankMask);
    const g = v128.and(i16x8.shr_u(v128.load(group, COLUMNS + 6 * COLUMN_BYTES), 2), rankMask);
    const first = rankNumbers(false, a, b, c, d, e, f, g);
    const second = rankNumbers(true, a, b, c, d, e, f, g);
    v128.store(at, first, NUMBERS);
    v128.store(at, second, NUMBERS + 16);
  }
}

/** In sorted columns, a repeated card is next to itself. */
function repeats(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128): v128 {
  const firstFour = v128.or(v128.or(i8x16.eq(a, b), i8x16.eq(b, c)), i8x16.eq(c, d));
  return v128.or(firstFour, v128.or(v128.or(i8x16.eq(d, e), i8x16.eq(e, f)), i8x16.eq(f, g)));
}

function middleOfThree(a: v128, b: v128, c: v128): v128 {
  return i8x16.max_u(i8x16.min_u(a, b), i8x16.min_u(i8x16.max_u(a, b), c));
}

/** Minus the count of the only suit that can be a flush. With five of seven, it has three of any five, and is their median. */
function flushCount(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128): v128 {
  const suit = middleOfThree(
    e,
    i8x16.max_u(i8x16.min_u(a, b), i8x16.min_u(c, d)),
    i8x16.min_u(i8x16.max_u(a, b), i8x16.max_u(c, d)),
  );
  return sumOfSeven(
    i8x16.eq(a, suit),
    i8x16.eq(b, suit),
    i8x16.eq(c, suit),
    i8x16.eq(d, suit),
    i8x16.eq(e, suit),
    i8x16.eq(f, suit),
    i8x16.eq(g, suit),
  );
}

function markSpecial(bytes: u32, suitMask: v128, strayBias: v128, four: v128): void {
  for (let group: u32 = 0, marks: u32 = 0; group < bytes; group += GROUP_BYTES, marks += 2) {
    const a = v128.load(group, COLUMNS + 0 * COLUMN_BYTES);
    const b = v128.load(group, COLUMNS + 1 * COLUMN_BYTES);
    const c = v128.load(group, COLUMNS + 2 * COLUMN_BYTES);
    const d = v128.load(group, COLUMNS + 3 * COLUMN_BYTES);
    const e = v128.load(group, COLUMNS + 4 * COLUMN_BYTES);
    const f = v128.load(group, COLUMNS + 5 * COLUMN_BYTES);
    const g = v128.load(group, COLUMNS + 6 * COLUMN_BYTES);
    // Each test sets the top bit of a byte.
    const bad = v128.or(repeats(a, b, c, d, e, f, g), i8x16.add_sat_u(g, strayBias));
    const count = flushCount(
      v128.and(a, suitMask),
      v128.and(b, suitMask),
      v128.and(c, suitMask),
      v128.and(d, suitMask),
      v128.and(e, suitMask),
      v128.and(f, suitMask),
      v128.and(g, suitMask),
    );
    store<u16>(marks, i8x16.bitmask(v128.or(bad, i8x16.add(count, four))), SPECIAL);
  }
}

function lookUpNumbers(values: u32, count: u32): void {
  for (let from: u32 = 0, at = values; from < count << 1; from += 8, at += 8) {
    const a = plainValueNumbered(load<u16>(from, NUMBERS));
    const b = plainValueNumbered(load<u16>(from, NUMBERS + 2));
    const c = plainValueNumbered(load<u16>(from, NUMBERS + 4));
    const d = plainValueNumbered(load<u16>(from, NUMBERS + 6));
    store<u16>(at, a);
    store<u16>(at, b, 2);
    store<u16>(at, c, 4);
    store<u16>(at, d, 6);
  }
}

function twoCards(at: u32): v128 {
  return i32x4.add(cardNumbered(load<u8>(at)), cardNumbered(load<u8>(at, 1)));
}

/** Gives the special hands from `first` their flush values. Returns the index of the first bad hand, or `end`. */
function rankSpecial(first: u32, end: u32): u32 {
  for (let start = first; start < end; start += 64) {
    for (let marks = load<u64>((start - first) >> 3, SPECIAL); marks; marks &= marks - 1) {
      const index = start + <u32>ctz(marks);
      const at = BATCH_CARDS + index * 7;
      const hand = i32x4.add(
        i32x4.add(twoCards(at), twoCards(at + 2)),
        i32x4.add(twoCards(at + 4), cardNumbered(load<u8>(at, 6))),
      );
      // A repeated card carries, and a byte that is no card adds nothing: either leaves fewer than seven bits.
      if (index >= end || popcnt(cardsOf(hand)) !== 7) return min(index, end);
      store<u16>(index << 1, flushValue(suitRanks(cardsOf(hand), suitShift(hand, 5))), BATCH_VALUES);
    }
  }
  return end;
}

/** Ranks hands from BATCH_CARDS into BATCH_VALUES. Returns how many it ranked: fewer if it met a bad hand. */
export function evaluateBatch(count: u32): u32 {
  prepareRankNumbers();
  for (let first: u32 = 0; first < count; first += SLICE) {
    const size = min(SLICE, count - first);
    toColumns(BATCH_CARDS + first * 7, COLUMNS, size * 7);
    sortColumns(COLUMNS, size * 7);
    // Constants are passed in, as V8 would build them again on every pass of the loop.
    numberRanks(size * 7, i8x16.splat(15));
    markSpecial(size * 7, i8x16.splat(3), i8x16.splat(<i8>(128 - CARD_COUNT)), i8x16.splat(4));
    lookUpNumbers(BATCH_VALUES + (first << 1), size);
    const ranked = rankSpecial(first, first + size);
    if (ranked < first + size) return ranked;
  }
  return count;
}
