// Ranks seven-card hands in bulk. Sixteen at a time, vectors sort their cards, number their ranks and pick out the special ones:
// the 3% with a flush, and any with a bad card. Every number is then looked up, and only the special hands are taken
// card by card.

import { cardNumbered, cardsOf, flushValue, plainValue7, rankKey, suitRanks, suitShift } from '../hand.kernel';
import { BATCH_SIZE, CARD_COUNT, HAND_BYTES, MOST_ROW_BYTES, RANK_COUNT, VECTOR_BYTES } from '../sizes.layout';
import { groupToColumns, highBytes, lowBytes } from '../transpose.kernel';

export const BATCH_CARDS = <u32>memory.data(BATCH_SIZE * MOST_ROW_BYTES + 16, 16);
export const BATCH_VALUES = <u32>memory.data(BATCH_SIZE * 2, 16);

/** Hands are taken this many at a time, so that their columns and numbers stay in the nearest cache. */
const SLICE: u32 = 256;
const COLUMNS = <u32>memory.data(SLICE * 7 + 16, 16);
const NUMBERS = <u32>memory.data(SLICE * 2, 16);
/** A bit for each hand of the slice. */
const SPECIAL = memory.data(SLICE / 8, 16);

// Hands of seven bytes, turned on their side: a vector then holds the same card of sixteen hands, one in each byte.

export const COLUMN_BYTES: u32 = 16;
/** Sixteen hands, as seven columns. */
const GROUP_BYTES: u32 = 7 * 16;

function toColumns(hands: u32, columns: u32, bytes: u32): void {
  for (let offset: u32 = 0; offset < bytes; offset += GROUP_BYTES) {
    inline.always(groupToColumns(hands + offset, HAND_BYTES, columns + offset));
  }
}

/** Puts each hand's cards in rising order, by a network of sixteen exchanges. A name is a column and its last round. */
function sortColumns(columns: u32, bytes: u32): void {
  for (let group = columns; group < columns + bytes; group += GROUP_BYTES) {
    const a0 = v128.load(group, 0 * COLUMN_BYTES);
    const b0 = v128.load(group, 1 * COLUMN_BYTES);
    const c0 = v128.load(group, 2 * COLUMN_BYTES);
    const d0 = v128.load(group, 3 * COLUMN_BYTES);
    const e0 = v128.load(group, 4 * COLUMN_BYTES);
    const f0 = v128.load(group, 5 * COLUMN_BYTES);
    const g0 = v128.load(group, 6 * COLUMN_BYTES);

    const a1 = i8x16.min_u(a0, g0);
    const g1 = i8x16.max_u(a0, g0);
    const c1 = i8x16.min_u(c0, d0);
    const d1 = i8x16.max_u(c0, d0);
    const e1 = i8x16.min_u(e0, f0);
    const f1 = i8x16.max_u(e0, f0);

    const a2 = i8x16.min_u(a1, c1);
    const c2 = i8x16.max_u(a1, c1);
    const b2 = i8x16.min_u(b0, e1);
    const e2 = i8x16.max_u(b0, e1);
    const d2 = i8x16.min_u(d1, g1);
    const g2 = i8x16.max_u(d1, g1);

    const a3 = i8x16.min_u(a2, b2);
    const b3 = i8x16.max_u(a2, b2);
    const c3 = i8x16.min_u(c2, f1);
    const f3 = i8x16.max_u(c2, f1);
    const d3 = i8x16.min_u(d2, e2);
    const e3 = i8x16.max_u(d2, e2);

    const b4 = i8x16.min_u(b3, c3);
    const c4 = i8x16.max_u(b3, c3);
    const e4 = i8x16.min_u(e3, g2);
    const g4 = i8x16.max_u(e3, g2);

    const c5 = i8x16.min_u(c4, d3);
    const d5 = i8x16.max_u(c4, d3);
    const e5 = i8x16.min_u(e4, f3);
    const f5 = i8x16.max_u(e4, f3);

    const b6 = i8x16.min_u(b4, c5);
    const c6 = i8x16.max_u(b4, c5);
    const d6 = i8x16.min_u(d5, e5);
    const e6 = i8x16.max_u(d5, e5);
    const f6 = i8x16.min_u(f5, g4);
    const g6 = i8x16.max_u(f5, g4);

    v128.store(group, a3, 0 * COLUMN_BYTES);
    v128.store(group, b6, 1 * COLUMN_BYTES);
    v128.store(group, c6, 2 * COLUMN_BYTES);
    v128.store(group, d6, 3 * COLUMN_BYTES);
    v128.store(group, e6, 4 * COLUMN_BYTES);
    v128.store(group, f6, 5 * COLUMN_BYTES);
    v128.store(group, g6, 6 * COLUMN_BYTES);
  }
}

// Seven ranks in rising order have a number of their own, below 50,388: the sum of choose(rank + i, i + 1) over their
// positions i. It fits 16 bits, so vectors can add it up, and one load then gives the value without a flush.

/** By position, then by rank: the two bytes of its term. */
export const LOW_TERMS = <u32>memory.data(HAND_BYTES * VECTOR_BYTES, 16);
const HIGH_TERMS = <u32>memory.data(HAND_BYTES * VECTOR_BYTES, 16);
/** By number. A byte that is no card can give any. */
const PLAIN_VALUES = memory.data(2 << 16, 16);

/** Copies from the perfect hash the values of all the ways to give the first `count` positions ranks up to `top`. */
function fill(count: u32, top: u32, key: u32, number: u32): void {
  const position = count - 1;
  for (let rank: u32 = 0, term: u32 = 0; rank <= top; rank++) {
    store<u8>(position * VECTOR_BYTES + rank, term, LOW_TERMS);
    store<u8>(position * VECTOR_BYTES + rank, term >> 8, HIGH_TERMS);
    if (position > 0) fill(position, rank, key + rankKey(rank), number + term);
    else store<u16>((number + term) << 1, plainValue7(key + rankKey(rank)), PLAIN_VALUES);
    term = rank === 0 ? 1 : (term * (rank + count)) / rank;
  }
}

/** The term of a three in the first position is 1, which shows that the tables are filled. */
export function prepareRankNumbers(): void {
  if (!load<u8>(1, LOW_TERMS)) fill(HAND_BYTES, RANK_COUNT - 1, 0, 0);
}

export function termBytes(terms: u32, position: u32, ranks: v128): v128 {
  return v128.swizzle(v128.load(terms + position * VECTOR_BYTES), ranks);
}

/** A position's terms for the first eight hands, or for the other eight. */
export function terms(position: u32, ranks: v128, second: bool): v128 {
  const low = termBytes(LOW_TERMS, position, ranks);
  const high = termBytes(HIGH_TERMS, position, ranks);
  return second ? highBytes(low, high) : lowBytes(low, high);
}

/** The numbers of eight of the sixteen hands whose ranks are in these columns. */
function rankNumbers(second: bool, a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128): v128 {
  // The first term is the rank itself, and with the second it still fits a byte.
  const small = i8x16.add(a, termBytes(LOW_TERMS, 1, b));
  const ab = second ? i16x8.extend_high_i8x16_u(small) : i16x8.extend_low_i8x16_u(small);
  const cd = i16x8.add(terms(2, c, second), terms(3, d, second));
  const efg = i16x8.add(i16x8.add(terms(4, e, second), terms(5, f, second)), terms(6, g, second));
  return i16x8.add(i16x8.add(ab, cd), efg);
}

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

/** Writes to `at`, which may be `from` itself, what `table` has for the four numbers at `from`. */
export function lookUpFour(from: u32, table: u32, at: u32): void {
  const a = load<u16>(((<u32>load<u16>(from)) << 1) + table);
  const b = load<u16>(((<u32>load<u16>(from, 2)) << 1) + table);
  const c = load<u16>(((<u32>load<u16>(from, 4)) << 1) + table);
  const d = load<u16>(((<u32>load<u16>(from, 6)) << 1) + table);
  store<u16>(at, a);
  store<u16>(at, b, 2);
  store<u16>(at, c, 4);
  store<u16>(at, d, 6);
}

function lookUpNumbers(values: u32, count: u32): void {
  for (let from: u32 = 0, at = values; from < count << 1; from += 8, at += 8) {
    lookUpFour(NUMBERS + from, <u32>PLAIN_VALUES, at);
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
