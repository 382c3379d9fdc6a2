// Seven ranks in rising order have a number of their own, below 50,388: the sum of choose(rank + i, i + 1) over their
// positions i. It fits 16 bits, so vectors can add it up, and one load then gives the value without a flush.

import { plainValue7, rankKey } from '../hand.kernel';
import { highBytes, lowBytes } from '../interleave.kernel';
import { HAND_BYTES, RANK_COUNT, VECTOR_BYTES } from '../sizes.layout';

/** By position, then by rank: the two bytes of its term. */
const LOW_TERMS = <u32>memory.data(HAND_BYTES * VECTOR_BYTES, 16);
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

export function prepareRankNumbers(): void {
  if (!load<u8>(1, LOW_TERMS)) fill(HAND_BYTES, RANK_COUNT - 1, 0, 0);
}

function termBytes(terms: u32, position: u32, ranks: v128): v128 {
  return v128.swizzle(v128.load(terms + position * VECTOR_BYTES), ranks);
}

/** A position's terms for the first eight hands, or for the other eight. */
function terms(position: u32, ranks: v128, second: bool): v128 {
  const low = termBytes(LOW_TERMS, position, ranks);
  const high = termBytes(HIGH_TERMS, position, ranks);
  return second ? highBytes(low, high) : lowBytes(low, high);
}

/** The numbers of eight of the sixteen hands whose ranks are in these columns. */
export function rankNumbers(second: bool, a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128): v128 {
  // The first term is the rank itself, and with the second it still fits a byte.
  const small = i8x16.add(a, termBytes(LOW_TERMS, 1, b));
  const ab = second ? i16x8.extend_high_i8x16_u(small) : i16x8.extend_low_i8x16_u(small);
  const cd = i16x8.add(terms(2, c, second), terms(3, d, second));
  const efg = i16x8.add(i16x8.add(terms(4, e, second), terms(5, f, second)), terms(6, g, second));
  return i16x8.add(i16x8.add(ab, cd), efg);
}

export function plainValueNumbered(number: u32): u32 {
  return load<u16>(number << 1, PLAIN_VALUES);
}
