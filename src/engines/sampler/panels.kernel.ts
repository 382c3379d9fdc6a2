// From the flop on, a deal of Omaha hands meets 32 runouts at once.
//
// A hand is worth what its best pair of cards is, and a flop has only 1,176 runouts. So every pair is ranked on every
// runout once, beforehand. The runouts are cut into panels of 32 lanes, in which each pair has a row of values. A hand's
// values are the greatest of its pairs' rows. A lane is left out if the deal holds a card of its runout.
//
//   on Ks9h4h       2c7d       Th3s     Ac9d …
//   AhQh            ace high   flush    two pair
//   Ah9c            pair       pair     full house
//   …
//   AhQh9c5s        pair       flush    full house
//
//   a panel │ by card: the lanes that hold it │ the runouts │ rows: highs by ranks, lows by ranks, highs of suited pairs

import { suitRanks } from '../../evaluator/hand.kernel';
import { pairOffset } from '../../evaluator/omaha.kernel';
import { CARD_COUNT, MAX_PLAYERS, RANK_COUNT } from '../../evaluator/sizes.layout';
import { cardsToCome, claim, job, runoutCount, seatedCards } from '../core/job.kernel';
import { board, flushRanksOf, layBoard, pairFlushValue } from '../core/seats.kernel';
import { creditSubjects, recordWinners } from '../core/tally.kernel';
import { RANK_PAIRS } from '../core/tally.layout';
import { PANEL_LANES } from './sampler.layout';
import { sampler } from './state.kernel';

const ROW_BYTES: u32 = 2 * PANEL_LANES;
/** After the cards' lanes: those that have a runout. */
const USED_LANES: u32 = CARD_COUNT * 4;
const RUNOUTS: u32 = 256;
const HIGH_ROWS: u32 = RUNOUTS + 8 * PANEL_LANES;
const LOW_ROWS: u32 = HIGH_ROWS + RANK_PAIRS * ROW_BYTES;

/** By the bits of two cards, the higher first: where their row is in a panel. */
const HIGH_ROW_OF = <u32>memory.data(64 * 64 * 2, 64);
const LOW_ROW_OF = <u32>memory.data(64 * 64 * 2, 64);

function rowOf(table: u32, high: u32, low: u32): u32 {
  return load<u16>(table + (((high << 6) + low) << 1));
}

function rankRowOf(high: u32, low: u32): u32 {
  return pairOffset(high, low) * PANEL_LANES;
}

/** Pairs share the row of their ranks, unless their suit can still make a flush. Returns the size of a panel. */
function placeRows(toCome: u32): u32 {
  let end = LOW_ROWS + (job.splitsLow ? RANK_PAIRS * ROW_BYTES : 0);
  for (let high: u32 = 0; high < CARD_COUNT; high++) {
    const shift = high - (high % RANK_COUNT);
    const canFlush = popcnt(suitRanks(job.board, shift)) + toCome >= 3 && ((job.deck >> high) & 1) === 1;
    for (let low: u32 = 0; low < high; low++) {
      const hasOwnRow = canFlush && low >= shift && ((job.deck >> low) & 1) === 1;
      store<u16>(((high << 6) + low) << 1, hasOwnRow ? end : HIGH_ROWS + rankRowOf(high, low), HIGH_ROW_OF);
      store<u16>(((high << 6) + low) << 1, LOW_ROWS + rankRowOf(high, low), LOW_ROW_OF);
      if (hasOwnRow) end += ROW_BYTES;
    }
  }
  return end;
}

function fillSuitedRows(lane: u32, shift: u32): void {
  const flushRanks = shift === board.flushShift ? flushRanksOf(job.deck & ~board.runout) : 0;
  for (let high: u32 = 1; high < RANK_COUNT; high++) {
    for (let low: u32 = 0; low < high; low++) {
      const flush = (flushRanks >> high) & (flushRanks >> low) & 1 ? pairFlushValue(high, low) : 0;
      const value = max<u32>(flush, load<u16>(board.highRow + pairOffset(high, low)));
      store<u16>(lane + rowOf(HIGH_ROW_OF, shift + high, shift + low), value);
    }
  }
}

/** Runouts are dealt round the panels, so that each panel has some of every kind. */
function addRunout(number: u32, runout: u64): void {
  const panel = panelAt(number % sampler.panelCount);
  const lane = number / sampler.panelCount;
  layBoard(runout);
  store<u64>(panel + (lane << 3), runout, RUNOUTS);
  // The bit above the cards marks the lane as used.
  for (let rest = runout | ((<u64>1) << CARD_COUNT); rest; rest &= rest - 1) {
    const lanes = panel + ((<u32>ctz(rest)) << 2);
    store<u32>(lanes, load<u32>(lanes) | (1 << lane));
  }
  for (let pair: u32 = 0; pair < RANK_PAIRS; pair++) {
    const cell = panel + pair * ROW_BYTES + (lane << 1);
    store<u16>(cell, load<u16>(board.highRow + (pair << 1)), HIGH_ROWS);
    if (job.splitsLow) store<u16>(cell, load<u16>(board.lowRow + (pair << 1)), LOW_ROWS);
  }
  for (let shift: u32 = 0; shift < CARD_COUNT; shift += RANK_COUNT) {
    if (popcnt(suitRanks(job.board, shift)) + popcnt(runout) >= 3) fillSuitedRows(panel + (lane << 1), shift);
  }
}

/** For a flop or a turn. */
export function buildPanels(): void {
  const cards = sampler.freeCards;
  const toCome = cardsToCome(job.board);
  sampler.panelCount = (runoutCount(<u32>popcnt(cards)) + PANEL_LANES - 1) / PANEL_LANES;
  sampler.panelBytes = placeRows(toCome);
  sampler.panels = (claim(sampler.panelCount * sampler.panelBytes + 64) + 63) & ~63;
  memory.fill(sampler.panels, 0, sampler.panelCount * sampler.panelBytes);
  let number: u32 = 0;
  for (let firsts = cards; firsts; firsts &= firsts - 1) {
    const first = firsts & -firsts;
    if (toCome === 1) addRunout(number++, first);
    else for (let rest = firsts ^ first; rest; rest &= rest - 1) addRunout(number++, first | (rest & -rest));
  }
}

function panelAt(number: u32): u32 {
  return sampler.panels + number * sampler.panelBytes;
}

function runoutAt(panel: u32, lane: u32): u64 {
  return load<u64>(panel + (lane << 3), RUNOUTS);
}

/** A bit for each lane whose runout holds none of `dealt`. */
function liveLanes(panel: u32, dealt: u64): u32 {
  let blocked: u32 = 0;
  for (let rest = dealt; rest; rest &= rest - 1) blocked |= load<u32>(panel + ((<u32>ctz(rest)) << 2));
  return load<u32>(panel, USED_LANES) & ~blocked;
}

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

function greatestOfThree(a: u32, b: u32, c: u32, offset: u32): v128 {
  return i16x8.max_s(v128.load(a + offset), i16x8.max_s(v128.load(b + offset), v128.load(c + offset)));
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
    // Every hand has four cards, and their six pairs are quicker without a loop.
    const fromSecond = cards & (cards - 1);
    const fromThird = fromSecond & (fromSecond - 1);
    const fromFourth = fromThird & (fromThird - 1);
    const a = panel + rowOf(rowTable, <u32>ctz(fromSecond), <u32>ctz(cards));
    const b = panel + rowOf(rowTable, <u32>ctz(fromThird), <u32>ctz(cards));
    const c = panel + rowOf(rowTable, <u32>ctz(fromThird), <u32>ctz(fromSecond));
    const d = panel + rowOf(rowTable, <u32>ctz(fromFourth), <u32>ctz(cards));
    const e = panel + rowOf(rowTable, <u32>ctz(fromFourth), <u32>ctz(fromSecond));
    const f = panel + rowOf(rowTable, <u32>ctz(fromFourth), <u32>ctz(fromThird));
    let value0 = i16x8.max_s(greatestOfThree(a, b, c, 0), greatestOfThree(d, e, f, 0));
    let value1 = i16x8.max_s(greatestOfThree(a, b, c, 16), greatestOfThree(d, e, f, 16));
    let value2 = i16x8.max_s(greatestOfThree(a, b, c, 32), greatestOfThree(d, e, f, 32));
    let value3 = i16x8.max_s(greatestOfThree(a, b, c, 48), greatestOfThree(d, e, f, 48));
    for (let highs = fromFourth & (fromFourth - 1); highs; highs &= highs - 1) {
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
function recordLanes(lanes: u32): void {
  for (let left = lanes; left; ) {
    const highWinners = load<u16>(ctz(left) << 1, HIGH_WINNERS);
    const lowWinners = job.splitsLow ? load<u16>(ctz(left) << 1, LOW_WINNERS) : 0;
    let same = left & lanesWith(HIGH_WINNERS, highWinners);
    if (job.splitsLow) same &= lanesWith(LOW_WINNERS, lowWinners);
    recordWinners(highWinners, lowWinners, sampler.weight * <f64>popcnt<i32>(same));
    left ^= same;
  }
}

function creditLanes(panel: u32, lanes: u32): void {
  for (let left = lanes; left; left &= left - 1) {
    const at = ctz(left) << 1;
    const lowWinners = job.splitsLow ? load<u16>(at, LOW_WINNERS) : 0;
    creditSubjects(
      load<u16>(at, HIGH_WINNERS),
      lowWinners,
      sampler.weight,
      runoutAt(panel, ctz(left)),
      HIGHS + at,
      ROW_BYTES,
    );
  }
}

/** Plays the seated deal on those runouts of a panel that it leaves free. Returns how many they were. */
export function playPanel(number: u32): u32 {
  const panel = panelAt(number);
  const lanes = liveLanes(panel, sampler.dealtCards);
  findWinners(panel, HIGH_ROW_OF, HIGHS, HIGH_WINNERS);
  if (job.splitsLow) findWinners(panel, LOW_ROW_OF, LOWS, LOW_WINNERS);
  recordLanes(lanes);
  if (job.subject >= 0) creditLanes(panel, lanes);
  return popcnt(lanes);
}
