// Lists of the ways to draw cards, suits apart. Two cards out of Ac Ad Kh Ks make three sets: AA and KK are drawn in
// one way each, and AK in four. The walks play a set once, and weigh it by its draws.
import { cardsOfRank, rankKey } from '../../evaluator/hand.kernel';
import { RANK_COUNT } from '../../evaluator/sizes.layout';

/** Some ranks, with repeats. It is one vector, so that a list grows by a multiplication and an addition for each set. */
@unmanaged
export class RankSet {
  key: u32;
  /** The ranks at four bits each. */
  digits: u32;
  /** The ways to draw it. */
  draws: u32;
  /** The ranks at one bit each. */
  ranks: u32;
}

export const SET_BYTES: u32 = 16;

/** A shelf holds the lists of each size from 0 to 5. It starts with where each list ends. */
export const SHELF_BYTES: u32 = 32 + (1 + 13 + 91 + 455 + 1820 + 6188) * SET_BYTES;
const LIST_STARTS = memory.data<u32>([0, 1, 14, 105, 560, 2380]);

export function setAt(address: u32): RankSet {
  return changetype<RankSet>(address);
}

export function listStart(shelf: u32, size: u32): u32 {
  return shelf + 32 + load<u32>(size << 2, LIST_STARTS) * SET_BYTES;
}

export function listEnd(shelf: u32, size: u32): u32 {
  return load<u32>(shelf + (size << 2));
}

/** Fills a shelf with the draws of up to `most` of `cards`, each added to the set `base`. */
export function listRankSets(shelf: u32, cards: u64, most: u32, base: v128): void {
  for (let size: u32 = 0; size <= most; size++) store<u32>(shelf + (size << 2), listStart(shelf, size));
  v128.store(listStart(shelf, 0), base);
  store<u32>(shelf, listStart(shelf, 0) + SET_BYTES);

  for (let rank: u32 = 0; rank < RANK_COUNT; rank++) {
    const available = <u32>popcnt(cards & cardsOfRank(rank));
    // From the largest size down, so that each list grows only from sets without this rank.
    for (let size = most; size > 0; size--) {
      let end = listEnd(shelf, size);
      let draws: u32 = 1;
      let digits: u32 = 0;
      for (let copies: u32 = 1; copies <= min(size, available); copies++) {
        draws = (draws * (available - copies + 1)) / copies;
        digits = (digits << 4) | rank;
        const factor = i32x4(1, 1 << (4 * copies), draws, 1);
        const term = i32x4(copies * rankKey(rank), digits, 0, 1 << rank);
        const sourceEnd = listEnd(shelf, size - copies);
        for (let source = listStart(shelf, size - copies); source < sourceEnd; source += SET_BYTES, end += SET_BYTES) {
          v128.store(end, i32x4.add(i32x4.mul(v128.load(source), factor), term));
        }
      }
      store<u32>(shelf + (size << 2), end);
    }
  }
}

// The walks count some deals by subtraction: all of them, less those that clash. In doubles, 0.1 + 0.2 - 0.2 - 0.1 is
// not 0, and a hand that is drawing dead would get some equity. So weights are first rounded to whole grains.

/** A double holds whole numbers up to 2^53, and an i64 has room for this many times the 1,024 boards of five ranks. */
const GRAINS_EXPONENT: u64 = 51;

/** The weight of a grain: the power of two that makes `total` from 2^51 to 2^52 of them. */
export function grainWeightOf(total: f64): f64 {
  const exponent = reinterpret<u64>(total) >> 52;
  return reinterpret<f64>((max(exponent, GRAINS_EXPONENT + 1) - GRAINS_EXPONENT) << 52);
}

/** 2^-48. */
const ROUNDING: f64 = 3.552713678800501e-15;

/** What is left of a subtraction, or 0 if that is no more than the rounding of its terms. */
export function withoutRounding(left: f64, terms: f64): f64 {
  return left > terms * ROUNDING ? left : 0;
}
