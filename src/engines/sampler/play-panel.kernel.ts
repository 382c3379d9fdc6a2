// A deal meets a whole panel of runouts: a hand's values are the greatest of its pairs' rows, four vectors each.
import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { creditCards } from '../core/cells.kernel';
import { record } from '../core/counters.kernel';
import { job, seatedCards } from '../core/job.kernel';
import { HIGH_ROW_OF, LOW_ROW_OF, liveLanes, panelAt, ROW_BYTES, rowOf, runoutAt } from './panels.kernel';

// By lane.
const HIGHS = <u32>memory.data(MAX_PLAYERS * ROW_BYTES, 64);
const LOWS = <u32>memory.data(MAX_PLAYERS * ROW_BYTES, 64);
const HIGH_WINNERS = <u32>memory.data(ROW_BYTES, 64);
const LOW_WINNERS = <u32>memory.data(ROW_BYTES, 64);

function storeRow(row: u32, part0: v128, part1: v128, part2: v128, part3: v128): void {
  v128.store(row, part0);
  v128.store(row, part1, 16);
  v128.store(row, part2, 32);
  v128.store(row, part3, 48);
}

/** Shifts a bit into each lane's mask, set where the value is the best. */
function withWinner(mask: v128, value: v128, best: v128): v128 {
  return i16x8.sub(i16x8.add(mask, mask), i16x8.eq(value, best));
}

/** Writes each seated hand's values to its row of `values`, and the players with the best to `winners`. */
function findWinners(panel: u32, rowTable: u32, values: u32, winners: u32): void {
  const players = job.playerCount;
  // Starting from 1 leaves no winners where nobody has a low.
  let best0 = i16x8.splat(1);
  let best1 = best0;
  let best2 = best0;
  let best3 = best0;
  for (let player: u32 = 0, own = values; player < players; player++, own += ROW_BYTES) {
    const cards = seatedCards(player);
    let value0 = i16x8.splat(0);
    let value1 = value0;
    let value2 = value0;
    let value3 = value0;
    for (let highs = cards & (cards - 1); highs; highs &= highs - 1) {
      const high = <u32>ctz(highs);
      for (let lows = cards & ~highs; lows; lows &= lows - 1) {
        const row = panel + rowOf(rowTable, high, <u32>ctz(lows));
        value0 = i16x8.max_s(value0, v128.load(row));
        value1 = i16x8.max_s(value1, v128.load(row, 16));
        value2 = i16x8.max_s(value2, v128.load(row, 32));
        value3 = i16x8.max_s(value3, v128.load(row, 48));
      }
    }
    storeRow(own, value0, value1, value2, value3);
    best0 = i16x8.max_s(best0, value0);
    best1 = i16x8.max_s(best1, value1);
    best2 = i16x8.max_s(best2, value2);
    best3 = i16x8.max_s(best3, value3);
  }
  let mask0 = i16x8.splat(0);
  let mask1 = mask0;
  let mask2 = mask0;
  let mask3 = mask0;
  for (let own = values + players * ROW_BYTES; own > values; ) {
    own -= ROW_BYTES;
    mask0 = withWinner(mask0, v128.load(own), best0);
    mask1 = withWinner(mask1, v128.load(own, 16), best1);
    mask2 = withWinner(mask2, v128.load(own, 32), best2);
    mask3 = withWinner(mask3, v128.load(own, 48), best3);
  }
  storeRow(winners, mask0, mask1, mask2, mask3);
}

function sixteenLanesWith(lanes: u32, value: v128): u32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(v128.load(lanes), value), i16x8.eq(v128.load(lanes, 16), value)));
}

function lanesWith(row: u32, winners: u32): u32 {
  const value = i16x8.splat(<i16>winners);
  return sixteenLanesWith(row, value) | (sixteenLanesWith(row + 32, value) << 16);
}

/** Lanes with the same winners are recorded as one. */
function recordLanes(lanes: u32, weight: f64): void {
  for (let left = lanes; left; ) {
    const highWinners = load<u16>(ctz(left) << 1, HIGH_WINNERS);
    const lowWinners = job.splitsLow ? load<u16>(ctz(left) << 1, LOW_WINNERS) : 0;
    let same = left & lanesWith(HIGH_WINNERS, highWinners);
    if (job.splitsLow) same &= lanesWith(LOW_WINNERS, lowWinners);
    record(highWinners, lowWinners, 0, weight * <f64>popcnt<i32>(same));
    left ^= same;
  }
}

function recordEachLane(panel: u32, lanes: u32, creditsNext: bool, weight: f64): void {
  for (let left = lanes; left; left &= left - 1) {
    const at = ctz(left) << 1;
    const subjectValue = load<u16>(HIGHS + job.subject * ROW_BYTES + at);
    record(load<u16>(at, HIGH_WINNERS), job.splitsLow ? load<u16>(at, LOW_WINNERS) : 0, subjectValue, weight);
    if (creditsNext) creditCards(runoutAt(panel, ctz(left)));
  }
}

/** Plays the seated hands on the runouts of a panel that hold none of `dealt`. Returns how many those were. */
export function playPanel(number: u32, dealt: u64, creditsNext: bool, weight: f64): u32 {
  const panel = panelAt(number);
  const lanes = liveLanes(panel, dealt);
  findWinners(panel, HIGH_ROW_OF, HIGHS, HIGH_WINNERS);
  if (job.splitsLow) findWinners(panel, LOW_ROW_OF, LOWS, LOW_WINNERS);
  if (job.subject < 0) recordLanes(lanes, weight);
  else recordEachLane(panel, lanes, creditsNext, weight);
  return popcnt(lanes);
}
