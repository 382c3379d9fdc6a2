// Ranks five-card hands in bulk, sixteen at a time, as many-hands.kernel.ts ranks seven. Here a flush is all the cards,
// so it only adds a bit to the number of the ranks, and no hand is taken card by card.
import { flushValue, plainValue5, rankKey } from '../hand.kernel';
import { BOARD_SIZE, CARD_COUNT, RANK_COUNT } from '../sizes.layout';
import { groupToColumns, highBytes, lowBytes } from '../transpose.kernel';
import {
  BATCH_CARDS,
  BATCH_VALUES,
  COLUMN_BYTES,
  LOW_TERMS,
  lookUpFour,
  prepareRankNumbers,
  termBytes,
  terms,
} from './many-hands.kernel';

/** Five rising ranks have a number below 6,188. */
const FLUSH: u32 = 1 << 13;
const VALUES = <u32>memory.data(2 * FLUSH * 2, 16);
/** The number of AAAAK. Every deck gives it a value, which shows that the table is filled. */
const ACES_AND_KING: u32 = 6186;
const COLUMNS = <u32>memory.data(8 * COLUMN_BYTES, 16);
const GROUP_SIZE: u32 = 16;

/** Fills VALUES for all the ways to give the first `count` positions ranks up to `top`. */
function fill(count: u32, top: u32, key: u32, ranks: u32, number: u32): void {
  for (let rank: u32 = 0, term: u32 = 0; rank <= top; rank++) {
    if (count > 1) fill(count - 1, rank, key + rankKey(rank), ranks | (1 << rank), number + term);
    else {
      store<u16>((number + term) << 1, plainValue5(key + rankKey(rank)), VALUES);
      store<u16>((number + term + FLUSH) << 1, flushValue(ranks | (1 << rank)), VALUES);
    }
    term = rank === 0 ? 1 : (term * (rank + count)) / rank;
  }
}

function ranksOf(cards: v128, rankMask: v128): v128 {
  return v128.and(i16x8.shr_u(cards, 2), rankMask);
}

/** Writes each hand's number to BATCH_VALUES. Returns the index of the first bad hand, or `count`. */
function numberHands(count: u32, lowest: v128, highest: v128, rankMask: v128, suitMask: v128, flushBit: v128): u32 {
  for (let first: u32 = 0; first < count; first += GROUP_SIZE) {
    inline.always(groupToColumns(BATCH_CARDS + first * BOARD_SIZE, BOARD_SIZE, COLUMNS));
    const a0 = v128.load(COLUMNS, 0 * COLUMN_BYTES);
    const b0 = v128.load(COLUMNS, 1 * COLUMN_BYTES);
    const c0 = v128.load(COLUMNS, 2 * COLUMN_BYTES);
    const d0 = v128.load(COLUMNS, 3 * COLUMN_BYTES);
    const e0 = v128.load(COLUMNS, 4 * COLUMN_BYTES);

    // A sorting network of nine exchanges. A name is a column and its last round.
    const a1 = i8x16.min_u(a0, d0);
    const d1 = i8x16.max_u(a0, d0);
    const b1 = i8x16.min_u(b0, e0);
    const e1 = i8x16.max_u(b0, e0);
    const a2 = i8x16.min_u(a1, c0);
    const c2 = i8x16.max_u(a1, c0);
    const b2 = i8x16.min_u(b1, d1);
    const d2 = i8x16.max_u(b1, d1);
    const a = i8x16.min_u(a2, b2);
    const b3 = i8x16.max_u(a2, b2);
    const c3 = i8x16.min_u(c2, e1);
    const e3 = i8x16.max_u(c2, e1);
    const b = i8x16.min_u(b3, c3);
    const c4 = i8x16.max_u(b3, c3);
    const d4 = i8x16.min_u(d2, e3);
    const e = i8x16.max_u(d2, e3);
    const c = i8x16.min_u(c4, d4);
    const d = i8x16.max_u(c4, d4);

    const repeats = v128.or(v128.or(i8x16.eq(a, b), i8x16.eq(b, c)), v128.or(i8x16.eq(c, d), i8x16.eq(d, e)));
    const bad = i8x16.bitmask(v128.or(repeats, v128.or(i8x16.lt_u(a, lowest), i8x16.gt_u(e, highest))));
    if (bad && first + ctz(bad) < count) return first + ctz(bad);

    const differences = v128.or(v128.or(v128.xor(a, b), v128.xor(b, c)), v128.or(v128.xor(c, d), v128.xor(d, e)));
    const flush = v128.and(i8x16.eq(v128.and(differences, suitMask), i8x16.splat(0)), flushBit);
    // The first two terms fit the low byte of a number, and the flush is in its high byte.
    const small = i8x16.add(ranksOf(a, rankMask), termBytes(LOW_TERMS, 1, ranksOf(b, rankMask)));
    storeNumbers(
      first,
      false,
      lowBytes(small, flush),
      ranksOf(c, rankMask),
      ranksOf(d, rankMask),
      ranksOf(e, rankMask),
    );
    storeNumbers(
      first + 8,
      true,
      highBytes(small, flush),
      ranksOf(c, rankMask),
      ranksOf(d, rankMask),
      ranksOf(e, rankMask),
    );
  }
  return count;
}

/** The numbers of the first eight hands of a group, or of the second eight. */
function storeNumbers(index: u32, second: bool, start: v128, c: v128, d: v128, e: v128): void {
  const rest = i16x8.add(i16x8.add(terms(2, c, second), terms(3, d, second)), terms(4, e, second));
  v128.store(index << 1, i16x8.add(start, rest), BATCH_VALUES);
}

function lookUpNumbers(count: u32): void {
  for (let at = BATCH_VALUES; at < BATCH_VALUES + (count << 1); at += 8) lookUpFour(at, VALUES, at);
}

/** For a deck that starts at the card `lowest`. Returns `count`, or with nothing ranked the index of a bad hand. */
export function evaluateFives(count: u32, lowest: u8): u32 {
  prepareRankNumbers();
  if (!load<u16>(ACES_AND_KING << 1, VALUES)) fill(BOARD_SIZE, RANK_COUNT - 1, 0, 0, 0);
  const sound = numberHands(
    count,
    i8x16.splat(lowest),
    i8x16.splat(<u8>(CARD_COUNT - 1)),
    i8x16.splat(15),
    i8x16.splat(3),
    i8x16.splat(<u8>(FLUSH >> 8)),
  );
  if (sound === count) lookUpNumbers(count);
  return sound;
}
