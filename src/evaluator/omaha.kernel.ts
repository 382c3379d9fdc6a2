// An Omaha hand is worth what its best two cards are. Flushes apart, that depends only on their ranks and the board's,
// so each set of board ranks has a row: the values of the 91 pairs of ranks. A row is filled when it is first needed.

import { flushValue, offset5, plainValue5, rankKey, ranksHeld } from './hand.kernel';
import { ACE, CARD_COUNT, LOW_BASE, RANK_COUNT, SLOTS_5, VECTOR_BYTES } from './sizes.layout';

/** Two bytes a pair, rounded up to whole vectors. A row starts with the pair of twos. */
const ROW_BYTES: u32 = 192;
const FILLED: u32 = ROW_BYTES - 2;
const FIVE_IN_A_ROW: u32 = 0b11111;
const WHEEL: u32 = (1 << ACE) | 0b1111;

/** By the slot of the board's five ranks in the hash. */
const HIGH_ROWS = <u32>memory.data(SLOTS_5 * ROW_BYTES, 64);
/** By three ranks of a board, as digits. */
const TRIPLE_ROWS = <u32>memory.data(0x1000 * ROW_BYTES, 64);
/** By the board's `lowRanks`. */
const LOW_ROWS = <u32>memory.data(LOW_BASE * ROW_BYTES, 64);
/** By the bits of two cards. */
const PAIR_OFFSETS = memory.data(64 * 64, 64);
const FETCHED = memory.data(4, 4);

/** Where two ranks stand in a row. */
export function rankPairOffset(a: u32, b: u32): u32 {
  return max(a, b) * (max(a, b) + 1) + 2 * min(a, b);
}

/** Where two cards, given by their bits, stand in a row. */
export function pairOffset(a: u32, b: u32): u32 {
  return load<u8>((a << 6) + b, PAIR_OFFSETS);
}

export function preparePairs(): void {
  if (pairOffset(1, 1)) return;
  for (let a: u32 = 0; a < CARD_COUNT; a++) {
    for (let b: u32 = 0; b < CARD_COUNT; b++) {
      store<u8>((a << 6) + b, rankPairOffset(a % RANK_COUNT, b % RANK_COUNT), PAIR_OFFSETS);
    }
  }
}

/** The ranks of some cards, four bits each. */
export function rankDigits(cards: u64): u32 {
  let digits: u32 = 0;
  for (let rest = cards; rest; rest &= rest - 1) digits = (digits << 4) | (<u32>ctz(rest) % RANK_COUNT);
  return digits;
}

function digitAt(digits: u32, position: u32): u32 {
  return (digits >> (position << 2)) & 15;
}

/** A pair that would make five of a rank gets a meaningless value, but no hand that can be dealt holds it. */
function tripleRow(a: u32, b: u32, c: u32): u32 {
  const row = TRIPLE_ROWS + ((a << 8) | (b << 4) | c) * ROW_BYTES;
  if (load<u16>(row, FILLED)) return row;
  const key = rankKey(a) + rankKey(b) + rankKey(c);
  for (let high: u32 = 0; high < RANK_COUNT; high++) {
    for (let low: u32 = 0; low <= high; low++) {
      store<u16>(row + rankPairOffset(high, low), plainValue5(key + rankKey(high) + rankKey(low)));
    }
  }
  store<u16>(row, 1, FILLED);
  return row;
}

/** The mark that a row is filled comes along from its triples. */
function fillHighRow(row: u32, digits: u32): void {
  for (let a: u32 = 2; a < 5; a++) {
    for (let b: u32 = 1; b < a; b++) {
      for (let c: u32 = 0; c < b; c++) {
        const triple = tripleRow(digitAt(digits, a), digitAt(digits, b), digitAt(digits, c));
        for (let at: u32 = 0; at < ROW_BYTES; at += VECTOR_BYTES) {
          v128.store(row + at, i16x8.max_u(v128.load(row + at), v128.load(triple + at)));
        }
      }
    }
  }
}

function rowOfKey(key: u32): u32 {
  return HIGH_ROWS + offset5(key) * (ROW_BYTES / 2);
}

/** Reads from each cache line of a board's row. Doing so for several boards first lets their waits overlap. */
export function fetchHighRow(key: u32): void {
  const row = rowOfKey(key);
  store<u32>(FETCHED, load<u32>(row) | load<u32>(row, 64) | load<u32>(row, 128));
}

/** For a board with this key and these `rankDigits`. */
export function highRowOfRanks(key: u32, digits: u32): u32 {
  const row = rowOfKey(key);
  if (!load<u16>(row, FILLED)) fillHighRow(row, digits);
  return row;
}

export function highRowOfCards(key: u32, cards: u64): u32 {
  const row = rowOfKey(key);
  if (!load<u16>(row, FILLED)) fillHighRow(row, rankDigits(cards));
  return row;
}

/** Of a set of ranks, those that count for a low: bit 0 for an ace, bit 7 for an eight. */
export function lowRanks(ranks: u32): u32 {
  return ((ranks << 1) | (ranks >> ACE)) & (LOW_BASE - 1);
}

export function lowRanksOfCards(cards: u64): u32 {
  return lowRanks(ranksHeld(cards));
}

function withoutLowest(bits: u32): u32 {
  return bits & (bits - 1);
}

function fillLowRow(row: u32, boardLows: u32): void {
  for (let high: u32 = 0; high < RANK_COUNT; high++) {
    for (let low: u32 = 0; low < high; low++) {
      const pair = lowRanks((1 << high) | (1 << low));
      const usable = boardLows & ~pair;
      const five = pair | (usable ^ withoutLowest(withoutLowest(withoutLowest(usable))));
      if (popcnt(five) === 5) store<u16>(row + rankPairOffset(high, low), LOW_BASE - five);
    }
  }
  store<u16>(row, 1, FILLED);
}

/** The values are 0 for no low. */
export function lowRowOf(boardLows: u32): u32 {
  const row = LOW_ROWS + boardLows * ROW_BYTES;
  if (!load<u16>(row, FILLED)) fillLowRow(row, boardLows);
  return row;
}

function highestOf(ranks: u32, count: u32): u32 {
  let highest = ranks;
  while (popcnt(highest) > count) highest = withoutLowest(highest);
  return highest;
}

/** The highest cards play, unless others make a straight. */
function bestFlush(holeRanks: u32, boardRanks: u32): u32 {
  const all = holeRanks | boardRanks;
  const withLowAce = (all << 1) | (all >> ACE);
  const threes = withLowAce & (withLowAce >> 1) & (withLowAce >> 2);
  let best = flushValue(highestOf(holeRanks, 2) | highestOf(boardRanks, 3));
  for (let starts = threes & (threes >> 2); starts; starts = withoutLowest(starts)) {
    const straight = starts & 1 ? WHEEL : FIVE_IN_A_ROW << (ctz(starts) - 1);
    if (popcnt(straight & holeRanks) === 2) best = max(best, flushValue(straight));
  }
  return best;
}

/** The best flush from the ranks that a hand and the board have in one suit, or 0. The board has none, or three or more. */
export function omahaFlushValue(holeRanks: u32, boardRanks: u32): u32 {
  const ranks = select<u32>(holeRanks | boardRanks, 0, popcnt(holeRanks) >= 2);
  return popcnt(ranks) > 5 ? bestFlush(holeRanks, boardRanks) : flushValue(ranks);
}
