// Showdowns are added up by who won them, a mask of players. Shares are worked out only when the counters are read.

import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { creditSubject, dropUncredited, potShareOf } from './cells.kernel';
import { COUNTERS_PER_PLAYER, FIRST_PLAYER, SHARE, TIE, TOTAL, WIN } from './counters.layout';
import { job } from './job.kernel';

/** The weight of the showdowns in which exactly these players took some of the pot. */
const PAID = memory.data((1 << MAX_PLAYERS) * 8, 16);
/** Hi-lo only: the weight of the half pots that these players shared. */
const HALVES = memory.data((1 << MAX_PLAYERS) * 8, 16);

/** After `readCounters`: the total weight, then for each player the weight of their share, their wins and their ties. */
export const TOTALS = memory.data((FIRST_PLAYER + COUNTERS_PER_PLAYER * MAX_PLAYERS) * 8, 16);

export function addWeight(address: usize, weight: f64): void {
  store<f64>(address, load<f64>(address) + weight);
}

/** Records a showdown in a game without a low, leaving the subject's cells to the caller. */
export function recordHigh(winners: u32, weight: f64): void {
  store<f64>(winners << 3, load<f64>(winners << 3, PAID) + weight, PAID);
}

/** Records any showdown, leaving the cells to the caller. `lowWinners` is 0 where nobody has a low. */
export function recordWinners(winners: u32, lowWinners: u32, weight: f64): void {
  recordHigh(winners | lowWinners, weight);
  if (!job.splitsLow) return;
  addWeight(HALVES + (winners << 3), weight / 2);
  addWeight(HALVES + (select<u32>(lowWinners, winners, lowWinners) << 3), weight / 2);
}

/** Records a showdown of a walk, and credits it to the subject. */
export function record(winners: u32, lowWinners: u32, subjectValue: u32, weight: f64): void {
  recordWinners(winners, lowWinners, weight);
  if (job.subject >= 0) creditSubject(subjectValue, weight, weight * potShareOf(job.subject, winners, lowWinners));
}

/** Moves what was recorded into TOTALS. */
export function readCounters(): void {
  dropUncredited();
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
