// One player's range on one board, ordered by value. A rung holds the weight of the hands below it, in all and for
// each card, so the weight that is left after other players' cards takes a few subtractions, not a pass over the range.
// Weights are integers here, so that those subtractions are exact.
import { PLACES } from './hand';

/** The largest weight, 1, as an integer. All 1,326 hands together stay under 2^63. */
const FULL_WEIGHT: f64 = 4503599627370496;

// A live hand: one that the board leaves possible.
export const LIVE_BYTES: u32 = 32;
export const LIVE_CARDS: u32 = 0;
export const LIVE_WEIGHT: u32 = 8;
export const LIVE_VALUE: u32 = 16;
export const LIVE_ENTRY: u32 = 20;

/** One bit for each value that the range makes, and for each 64 of them, how many came before. */
const VALUE_WORDS: u32 = 118;
const VALUES_MADE = memory.data(VALUE_WORDS * 8, 16);
const RUNGS_BEFORE = memory.data(VALUE_WORDS * 4, 16);

/** A rung is 52 cards, the total and padding. A board allows 91 values without a flush, and fewer with one. */
const RUNG_BYTES: u32 = 54 * 8;
const RUNG_TOTAL: u32 = 52 * 8;
const MOST_RUNGS: u32 = 2 * 91 + 1;
const RUNGS = memory.data(MOST_RUNGS * RUNG_BYTES, 16);
let topRung: u32 = 0;

/** By two places, the higher first: the weight (i64) and value (u32) of that hand. The weight is 0 if it is not held. */
const HANDS = memory.data(PLACES * PLACES * 16, 16);

export function clearLadder(): void {
  memory.fill(HANDS, 0, PLACES * PLACES * 16);
}

/** The rung that holds the weight of the hands worth less than `value`. */
function rungBelow(value: u32): u32 {
  const word = value >> 6;
  const lower = load<u64>(word << 3, VALUES_MADE) & (((<u64>1) << value) - 1);
  return (load<u32>(word << 2, RUNGS_BEFORE) + <u32>popcnt(lower)) * RUNG_BYTES;
}

function addToRung(offset: u32, weight: i64): void {
  store<i64>(offset, load<i64>(offset, RUNGS) + weight, RUNGS);
}

function numberRungs(first: u32, end: u32): void {
  for (let at: u32 = 0; at < VALUE_WORDS * 8; at += 16) v128.store(at, i64x2.splat(0), VALUES_MADE);
  for (let live = first; live < end; live += LIVE_BYTES) {
    const value = load<u32>(live, LIVE_VALUE);
    const at = (value >> 6) << 3;
    store<u64>(at, load<u64>(at, VALUES_MADE) | ((<u64>1) << value), VALUES_MADE);
  }
  let rungs: u32 = 0;
  for (let word: u32 = 0; word < VALUE_WORDS; word++) {
    store<u32>(word << 2, rungs, RUNGS_BEFORE);
    rungs += <u32>popcnt(load<u64>(word << 3, VALUES_MADE));
  }
  topRung = rungs * RUNG_BYTES;
}

export function buildLadder(first: u32, end: u32): void {
  numberRungs(first, end);
  const top = topRung;
  memory.fill(RUNGS, 0, top + RUNG_BYTES);
  for (let live = first; live < end; live += LIVE_BYTES) {
    const cards = load<u64>(live, LIVE_CARDS);
    const value = load<u32>(live, LIVE_VALUE);
    const weight = <i64>ceil(load<f64>(live, LIVE_WEIGHT) * FULL_WEIGHT);
    const low = <u32>ctz(cards);
    const high = 63 - <u32>clz(cards);
    const rung = rungBelow(value) + RUNG_BYTES;
    addToRung(rung + (low << 3), weight);
    addToRung(rung + (high << 3), weight);
    addToRung(rung + RUNG_TOTAL, weight);
    store<i64>((high * PLACES + low) << 4, weight, HANDS);
    store<u32>((high * PLACES + low) << 4, value, HANDS + 8);
  }
  for (let at: u32 = 0; at < top; at += 16) {
    v128.store(at, i64x2.add(v128.load(at, RUNGS), v128.load(at, RUNGS + RUNG_BYTES)), RUNGS + RUNG_BYTES);
  }
}

/** After `weigh`: the weight of the hands that are worth less than the value, as much, and more (three doubles). */
export const WEIGHED = memory.data(24, 16);

/** Weighs the hands that hold none of `taken` against `value`. */
export function weigh(value: u32, taken: u64): void {
  const lessRung = rungBelow(value);
  const isMade = <u32>(load<u64>((value >> 6) << 3, VALUES_MADE) >> value) & 1;
  const notMoreRung = lessRung + isMade * RUNG_BYTES;
  const top = topRung;
  let less = load<i64>(lessRung, RUNGS + RUNG_TOTAL);
  let notMore = load<i64>(notMoreRung, RUNGS + RUNG_TOTAL);
  let all = load<i64>(top, RUNGS + RUNG_TOTAL);
  for (let lows = taken; lows; lows &= lows - 1) {
    const low = <u32>ctz(lows);
    less -= load<i64>(lessRung + (low << 3), RUNGS);
    notMore -= load<i64>(notMoreRung + (low << 3), RUNGS);
    all -= load<i64>(top + (low << 3), RUNGS);
    // A hand of two taken cards is subtracted twice, so it is added back once.
    for (let highs = lows & (lows - 1); highs; highs &= highs - 1) {
      const hand = (<u32>ctz(highs) * PLACES + low) << 4;
      const weight = load<i64>(hand, HANDS);
      const handValue = load<u32>(hand, HANDS + 8);
      less += weight & -i64(handValue < value);
      notMore += weight & -i64(handValue <= value);
      all += weight;
    }
  }
  store<f64>(WEIGHED, <f64>less);
  store<f64>(WEIGHED + 8, <f64>(notMore - less));
  store<f64>(WEIGHED + 16, <f64>(all - notMore));
}
