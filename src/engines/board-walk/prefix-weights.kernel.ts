// The last range on one board, ordered by value, as board-walk.ts draws it. Row n holds the weight of the hands on the
// n lowest levels, in all and for each card. The weight that other players' cards leave then takes a few subtractions,
// and no pass over the range. Weights are whole grains here, so that those subtractions are exact.
import { CARD_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { grainWeightOf } from '../core/rank-sets.kernel';
import {
  addLevels,
  clearLevels,
  HAND_BYTES,
  Hand,
  handAt,
  LIVE_BYTES,
  levelsAt,
  levelsUpTo,
  liveAt,
  MOST_LEVELS,
  numberLevels,
  Range,
  rangeAt,
  walk,
} from './ranges.kernel';

/** A row is 52 cards, the total and padding. */
export const ROW_BYTES: u32 = 54 * 8;
const TOTAL: u32 = CARD_COUNT * 8;
const ROWS = memory.data((MOST_LEVELS + 1) * ROW_BYTES, 16);

/** What the last player makes of two cards. The weight is 0 if they are not in the range. */
@unmanaged
class LastHand {
  weight: f64;
  value: u32;
}

const LAST_HANDS = <u32>memory.data(CARD_COUNT * CARD_COUNT * 16, 16);

function lastHand(high: u32, low: u32): LastHand {
  return changetype<LastHand>(LAST_HANDS + ((high * CARD_COUNT + low) << 4));
}

/** Call when the ranges are set, with the place of the last. */
export function preparePrefixWeights(last: u32): void {
  let total: f64 = 0;
  for (let at = rangeAt(last).start; at < rangeAt(last).end; at += HAND_BYTES) total += handAt(at).weight;
  const grainWeight = grainWeightOf(total);
  memory.fill(LAST_HANDS, 0, CARD_COUNT * CARD_COUNT * 16);
  for (let place = <i32>last; place >= 0; place--) {
    for (let at = rangeAt(place).start; at < rangeAt(place).end; at += HAND_BYTES) {
      const hand = handAt(at);
      if (place === <i32>last) lastHand(hand.high, hand.low).weight = nearest(hand.weight / grainWeight);
      hand.lastWeight = lastHand(hand.high, hand.low).weight;
    }
  }
}

export function totalOf(row: u32): f64 {
  return load<f64>(row, ROWS + TOTAL);
}

function weightWith(row: u32, card: u32): f64 {
  return load<f64>(row + (card << 3), ROWS);
}

/** The weights with the first two cards of a rank, or with its last two. */
export function weightsWith(row: u32, rank: u32, half: u32): v128 {
  const at = row + ((rank * SUIT_COUNT) << 3);
  return half ? v128.load(at, ROWS + 16) : v128.load(at, ROWS);
}

function addUpRows(top: u32): void {
  for (let at: u32 = 0; at < top; at += 48) {
    v128.store(at, f64x2.add(v128.load(at, ROWS), v128.load(at, ROWS + ROW_BYTES)), ROWS + ROW_BYTES);
    v128.store(at, f64x2.add(v128.load(at, ROWS + 16), v128.load(at, ROWS + ROW_BYTES + 16)), ROWS + ROW_BYTES + 16);
    v128.store(at, f64x2.add(v128.load(at, ROWS + 32), v128.load(at, ROWS + ROW_BYTES + 32)), ROWS + ROW_BYTES + 32);
  }
}

export function buildPrefixWeights(range: Range): void {
  clearLevels();
  addLevels(range);
  walk.topRow = numberLevels() * ROW_BYTES;
  memory.fill(ROWS, 0, walk.topRow + ROW_BYTES);
  for (let live = range.liveStart, end = range.liveEnd; live < end; live += LIVE_BYTES) {
    const hand = liveAt(live).hand;
    const weight = hand.lastWeight;
    const low: u32 = hand.low;
    const high: u32 = hand.high;
    const row = levelsUpTo(liveAt(live).value) * ROW_BYTES;
    store<f64>(row + (low << 3), weightWith(row, low) + weight, ROWS);
    store<f64>(row + (high << 3), weightWith(row, high) + weight, ROWS);
    store<f64>(row, totalOf(row) + weight, ROWS + TOTAL);
  }
  addUpRows(walk.topRow);
}

/** `weigh` adds back the hands that it subtracts twice, and has to know what each is worth. */
export function noteLastValues(range: Range): void {
  for (let live = range.liveStart, end = range.liveEnd; live < end; live += LIVE_BYTES) {
    const hand = liveAt(live).hand;
    lastHand(hand.high, hand.low).value = liveAt(live).value;
  }
}

/** The weight or 0. It masks the bits, as a choice between two doubles would be compiled to a branch. */
function weightIf(weight: f64, condition: bool): f64 {
  return reinterpret<f64>(reinterpret<i64>(weight) & -i64(condition));
}

function storeWeighed(less: f64, notMore: f64, all: f64): void {
  walk.less = less;
  walk.equal = notMore - less;
  walk.more = all - notMore;
}

/** Weighs the hands that hold none of `taken`, which is `byNumber`, against `value`. */
export function weigh(value: u32, taken: u64): void {
  const notMoreRow = levelsUpTo(value) * ROW_BYTES;
  const lessRow = notMoreRow - levelsAt(value) * ROW_BYTES;
  const top = walk.topRow;
  let less = totalOf(lessRow);
  let notMore = totalOf(notMoreRow);
  let all = totalOf(top);
  for (let lows = taken; lows; lows &= lows - 1) {
    const low = <u32>ctz(lows);
    less -= weightWith(lessRow, low);
    notMore -= weightWith(notMoreRow, low);
    all -= weightWith(top, low);
    // A hand of two taken cards is subtracted twice, so it is added back once.
    for (let highs = lows & (lows - 1); highs; highs &= highs - 1) {
      const hand = lastHand(<u32>ctz(highs), low);
      less += weightIf(hand.weight, hand.value < value);
      notMore += weightIf(hand.weight, hand.value <= value);
      all += hand.weight;
    }
  }
  storeWeighed(less, notMore, all);
}

function weightWithout(row: u32, low: u32, high: u32): f64 {
  return totalOf(row) - weightWith(row, low) - weightWith(row, high);
}

/** `weigh` without its loops, where only `hand` is taken. It is worth `own`, which is at most `value`. */
export function weighAgainstOneHand(value: u32, hand: Hand, own: u32): void {
  const notMoreRow = levelsUpTo(value) * ROW_BYTES;
  const lessRow = notMoreRow - levelsAt(value) * ROW_BYTES;
  const low: u32 = hand.low;
  const high: u32 = hand.high;
  const same = hand.lastWeight;
  storeWeighed(
    weightWithout(lessRow, low, high) + weightIf(same, own < value),
    weightWithout(notMoreRow, low, high) + same,
    weightWithout(walk.topRow, low, high) + same,
  );
}

/** Weighs every hand of a range, each by its own weight. */
export function weighAgainstRange(range: Range): void {
  const top = walk.topRow;
  const all = totalOf(top);
  let lessSum: f64 = 0;
  let equalSum: f64 = 0;
  let moreSum: f64 = 0;
  for (let live = range.liveStart, end = range.liveEnd; live < end; live += LIVE_BYTES) {
    const hand = liveAt(live).hand;
    const value = liveAt(live).value;
    const low: u32 = hand.low;
    const high: u32 = hand.high;
    const notMoreRow = levelsUpTo(value) * ROW_BYTES;
    const less = weightWithout(notMoreRow - levelsAt(value) * ROW_BYTES, low, high);
    const notMore = weightWithout(notMoreRow, low, high);
    lessSum += hand.weight * less;
    equalSum += hand.weight * (notMore + hand.lastWeight - less);
    moreSum += hand.weight * (all - weightWith(top, low) - weightWith(top, high) - notMore);
  }
  walk.less = lessSum;
  walk.equal = equalSum;
  walk.more = moreSum;
}
