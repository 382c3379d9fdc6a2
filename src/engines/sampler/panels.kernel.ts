// From the flop on, every pair of cards is ranked once on every runout. The runouts are cut into panels, a lane each:
//
//   a panel │ by card: the lanes that it blocks │ the runouts │ rows: highs by ranks, lows by ranks, suited highs

import { suitRanks } from '../../evaluator/hand.kernel';
import { pairOffset } from '../../evaluator/omaha.kernel';
import { CARD_COUNT, RANK_COUNT } from '../../evaluator/sizes.layout';
import { RANK_PAIRS } from '../core/counters.layout';
import { claim, job } from '../core/job.kernel';
import { board, flushRanksOf, layBoard, pairFlushValue } from '../core/showdown.kernel';
import { PANEL_LANES } from './omaha.layout';

export const ROW_BYTES: u32 = 2 * PANEL_LANES;
/** After the cards' lanes: those that have a runout. */
const USED_LANES: u32 = CARD_COUNT * 4;
const RUNOUTS: u32 = 256;
const HIGH_ROWS: u32 = RUNOUTS + 8 * PANEL_LANES;
const LOW_ROWS: u32 = HIGH_ROWS + RANK_PAIRS * ROW_BYTES;

/** By the bits of two cards, the higher first: where their row is in a panel. */
export const HIGH_ROW_OF = <u32>memory.data(64 * 64 * 2, 64);
export const LOW_ROW_OF = <u32>memory.data(64 * 64 * 2, 64);

let panels: u32 = 0;
let panelBytes: u32 = 0;
let panelCount: u32 = 0;

export function rowOf(table: u32, high: u32, low: u32): u32 {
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
  const panel = panelAt(number % panelCount);
  const lane = number / panelCount;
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

/** For the runouts of one or two of `cards`. Returns the number of panels. */
export function buildPanels(cards: u64, toCome: u32): u32 {
  const count = <u32>popcnt(cards);
  panelCount = ((toCome === 1 ? count : (count * (count - 1)) >> 1) + PANEL_LANES - 1) / PANEL_LANES;
  panelBytes = placeRows(toCome);
  panels = (claim(panelCount * panelBytes + 64) + 63) & ~63;
  memory.fill(panels, 0, panelCount * panelBytes);
  let number: u32 = 0;
  for (let firsts = cards; firsts; firsts &= firsts - 1) {
    const first = firsts & -firsts;
    if (toCome === 1) addRunout(number++, first);
    else for (let rest = firsts ^ first; rest; rest &= rest - 1) addRunout(number++, first | (rest & -rest));
  }
  return panelCount;
}

export function panelAt(number: u32): u32 {
  return panels + number * panelBytes;
}

export function runoutAt(panel: u32, lane: u32): u64 {
  return load<u64>(panel + (lane << 3), RUNOUTS);
}

/** A bit for each lane whose runout holds none of `dealt`. */
export function liveLanes(panel: u32, dealt: u64): u32 {
  let blocked: u32 = 0;
  for (let rest = dealt; rest; rest &= rest - 1) blocked |= load<u32>(panel + ((<u32>ctz(rest)) << 2));
  return load<u32>(panel, USED_LANES) & ~blocked;
}
