// On one board, hands need only be compared with each other, so a byte will do for a value. That byte is a code:
//
//   0–90 no flush   100–113 a flush, by its best hole card   128–218 above a flush   245–254 straight flush   255 void
//
// Without a flush, a hand's code is how many of the 91 pairs of ranks it beats, which depends only on the board's ranks.
// On K9742 the nuts, KK, beats the 90 others, and has the code 90.

import { flushValue, offset5, plainValue7, rankKey } from '../../evaluator/hand.kernel';
import { ACE, RANK_COUNT, SLOTS_5 } from '../../evaluator/sizes.layout';
import { RANK_PAIRS } from '../core/tally.layout';

/** The code of a hand that has a card of the board. */
export const VOID: u32 = 255;
/** The codes of the 91 pairs of ranks, in whole vectors. */
export const CODE_BYTES: u32 = 96;

const FLUSH: u32 = 100;
const ABOVE_FLUSH: u32 = 128;
const ROYAL_FLUSH: u32 = 254;
const ROYAL_RANKS: u32 = 0b11111 << (ACE - 4);
const BEST_FLUSH_RANKS: u32 = 0b111101 << (ACE - 5);

/** By the slot of five ranks, filled when first needed. The last byte of a row says so. */
const PLAIN_CODES = <u32>memory.data(SLOTS_5 * CODE_BYTES, 16);
const VALUES = memory.data(CODE_BYTES * 2, 16);

function fillValues(boardKey: u32): void {
  for (let high: u32 = 0, at: u32 = 0; high < RANK_COUNT; high++) {
    const key = boardKey + rankKey(high);
    for (let low: u32 = 0; low <= high; low++, at += 2) store<u16>(at, plainValue7(key + rankKey(low)), VALUES);
  }
}

function fillCodes(codes: u32): void {
  const bestFlush = i16x8.splat(<i16>flushValue(BEST_FLUSH_RANKS));
  for (let pair: u32 = 0; pair < CODE_BYTES; pair += 16) {
    const a = v128.load(pair << 1, VALUES);
    const b = v128.load(pair << 1, VALUES + 16);
    let codesA = v128.and(i16x8.gt_s(a, bestFlush), i16x8.splat(<i16>ABOVE_FLUSH));
    let codesB = v128.and(i16x8.gt_s(b, bestFlush), i16x8.splat(<i16>ABOVE_FLUSH));
    for (let at: u32 = 0; at < RANK_PAIRS << 1; at += 2) {
      const other = v128.load16_splat(at, VALUES);
      codesA = i16x8.sub(codesA, i16x8.gt_s(a, other));
      codesB = i16x8.sub(codesB, i16x8.gt_s(b, other));
    }
    v128.store(codes + pair, i8x16.narrow_i16x8_u(codesA, codesB));
  }
  store<u8>(codes + CODE_BYTES - 1, 1);
}

/** The address of the codes of all pairs of ranks on a board. */
export function plainCodes(boardKey: u32): u32 {
  const codes = PLAIN_CODES + (offset5(boardKey) >> 1) * CODE_BYTES;
  if (!load<u8>(codes + CODE_BYTES - 1)) {
    fillValues(boardKey);
    fillCodes(codes);
  }
  return codes;
}

/** The code of a flush that is not straight, with this as its best hole card. */
export function flushCodeWith(rank: u32): u32 {
  return FLUSH + 1 + rank;
}

/** The code of five or more cards of a suit. `board` and `hole` are masks of ranks. */
export function flushCode(board: u32, hole: u32): u32 {
  const value = flushValue(board | hole);
  if (value > flushValue(BEST_FLUSH_RANKS)) return ROYAL_FLUSH - (flushValue(ROYAL_RANKS) - value);
  return value === flushValue(board) ? FLUSH : flushCodeWith(31 - clz(hole));
}
