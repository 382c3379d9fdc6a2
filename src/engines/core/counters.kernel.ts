// Showdowns are added up by who won them, a mask of players. Shares are worked out only when the counters are read.

import { MAX_PLAYERS, VALUE_COUNT } from '../../evaluator/sizes.layout';
import { addCell, cellOfHand, cells, creditFlopped, creditFlops } from './cells.kernel';
import { COUNTERS_PER_PLAYER, FIRST_PLAYER, SHARE, TIE, TOTAL, WIN } from './counters.layout';
import { job, seatedCards } from './job.kernel';

/** The weight of the showdowns in which exactly these players took some of the pot. */
const PAID = memory.data((1 << MAX_PLAYERS) * 8, 16);
/** Hi-lo only: the weight of the half pots that these players shared. */
const HALVES = memory.data((1 << MAX_PLAYERS) * 8, 16);

/** After `readCounters`: the total weight, then for each player the weight of their share, their wins and their ties. */
export const TOTALS = memory.data((FIRST_PLAYER + COUNTERS_PER_PLAYER * MAX_PLAYERS) * 8, 16);

/** By value; the loader fills it. */
export const CATEGORIES = memory.data(VALUE_COUNT, 16);
/** The cell that `creditCards` will pass on. */
const UNCREDITED = memory.data(16, 16);
/** By the number of winners. */
const SHARES = memory.data<f64>([
  0,
  1,
  1.0 / 2,
  1.0 / 3,
  1.0 / 4,
  1.0 / 5,
  1.0 / 6,
  1.0 / 7,
  1.0 / 8,
  1.0 / 9,
  1.0 / 10,
]);

let heldCell: u32 = 0;

export function addWeight(address: usize, weight: f64): void {
  store<f64>(address, load<f64>(address) + weight);
}

/** Records a showdown in a game without a low, leaving the focus player's cells to the caller. */
export function recordHigh(winners: u32, weight: f64): void {
  store<f64>(winners << 3, load<f64>(winners << 3, PAID) + weight, PAID);
}

export function focusShare(winners: u32): f64 {
  return load<f64>((popcnt(winners) * ((winners >> job.focus) & 1)) << 3, SHARES);
}

/** Which hand of their range the focus player holds now. */
export function setFocusHand(index: u32): void {
  heldCell = cellOfHand(index);
}

/** Adds to the cells of the focus player's hand and final category, and to what `creditCards` will pass on. */
export function creditFocus(value: u32, weight: f64, share: f64): void {
  const cell = f64x2(weight, share);
  addCell(heldCell, cell);
  addCell(cells.categories + ((<u32>load<u8>(value, CATEGORIES)) << 4), cell);
  addCell(UNCREDITED, cell);
}

/**
 * Credits the showdowns since the last call evenly to what could have come next of these cards: each one, or before
 * the flop each three.
 */
export function creditNextCards(cards: u64): void {
  const cell = v128.load(UNCREDITED);
  v128.store(UNCREDITED, f64x2.splat(0));
  if (job.board) {
    const part = f64x2.div(cell, f64x2.splat(<f64>popcnt(cards)));
    for (let rest = cards; rest; rest &= rest - 1) addCell(cells.next + ((<u32>ctz(rest)) << 4), part);
  } else creditFlops(cards, cell);
}

/** `creditNextCards` for showdowns of the seated hands, with what the focus player flopped. */
export function creditCards(cards: u64): void {
  const cell = v128.load(UNCREDITED);
  creditNextCards(cards);
  if (cells.countsFlopped) creditFlopped(seatedCards(job.focus), cell);
}

/** Records any showdown. `lowWinners` is 0 where nobody has a low. */
export function record(winners: u32, lowWinners: u32, focusValue: u32, weight: f64): void {
  const otherHalf = select<u32>(lowWinners, winners, lowWinners);
  recordHigh(winners | lowWinners, weight);
  if (job.splitsLow) {
    addWeight(HALVES + (winners << 3), weight / 2);
    addWeight(HALVES + (otherHalf << 3), weight / 2);
  }
  if (job.focus >= 0) creditFocus(focusValue, weight, (weight * (focusShare(winners) + focusShare(otherHalf))) / 2);
}

/** Moves what was recorded into TOTALS. */
export function readCounters(): void {
  v128.store(UNCREDITED, f64x2.splat(0));
  for (let at: u32 = 0; at < FIRST_PLAYER + COUNTERS_PER_PLAYER * job.playerCount; at++) store<f64>(at << 3, 0, TOTALS);
  for (let winners: u32 = 1; winners < (<u32>1) << job.playerCount; winners++) {
    const paid = load<f64>(winners << 3, PAID);
    const shared = job.splitsLow ? load<f64>(winners << 3, HALVES) : paid;
    if (paid === 0 && shared === 0) continue;
    store<f64>(winners << 3, 0, PAID);
    store<f64>(winners << 3, 0, HALVES);
    addWeight(TOTALS + (TOTAL << 3), paid);
    for (let rest = winners; rest; rest &= rest - 1) {
      const totals = TOTALS + ((FIRST_PLAYER + ctz(rest) * COUNTERS_PER_PLAYER) << 3);
      addWeight(totals + (SHARE << 3), shared / <f64>popcnt(winners));
      addWeight(totals + ((popcnt(winners) === 1 ? WIN : TIE) << 3), paid);
    }
  }
}
