// The sampler is plain Monte Carlo, for any game and any breakdown: deal the hands, finish the board, tally who won.
//
//   the dealer seats AhKd, QsQc and 7c6c, with a weight of 1          dealer.kernel.ts
//   the stub gives Ks9h4h2c2d, 8d5s4c3hJc and three more boards       stub.kernel.ts, or panels.kernel.ts
//   each showdown adds the weight to its winners and to their cells   core/seats.kernel.ts, core/tally.kernel.ts
//
// A deal costs more than a board, so it meets several. Those showdowns are not independent, which errors.ts allows for.

import { cardsOf, handOf } from '../../evaluator/hand.kernel';
import { lowRanksOfCards } from '../../evaluator/omaha.kernel';
import { cardsToCome, job, release } from '../core/job.kernel';
import { randomBelow, randomWords, seedRandom } from '../core/random.kernel';
import { lowWinners, prepareShowdowns, rankSeats, VALUES } from '../core/seats.kernel';
import { creditSubjects, recordWinners } from '../core/tally.kernel';
import { nextDeal } from './dealer.kernel';
import { buildPanels, playPanel } from './panels.kernel';
import { emptyPools } from './pools.kernel';
import { shuffleRings } from './rings.kernel';
import { FROM_RINGS, PANEL_LANES } from './sampler.layout';
import { sampler } from './state.kernel';
import { DRAWN, drawBoards } from './stub.kernel';

/** The job's board, as a hand. */
const SHOWN = memory.data(16, 16);

/** Call once the dealer is ready. With `panels`, a deal meets so many of them, and `boards` is what they hold for it. */
export function prepareSampler(boards: u32, panels: u32): void {
  sampler.boardsPerDeal = boards;
  if (panels) buildPanels();
  sampler.panelsPerDeal = min(panels, sampler.panelCount);
  v128.store(SHOWN, handOf(job.board));
  sampler.unitHeap = job.heapEnd;
}

/** What follows depends on nothing but the job, the seed and the stream. */
export function startUnit(seed: f64, stream: u32): void {
  seedRandom(seed, stream);
  release(sampler.unitHeap);
  if (sampler.dealing === FROM_RINGS) shuffleRings();
}

function playBoard(board: v128): void {
  const winners = rankSeats(board);
  const lows = job.splitsLow ? lowWinners(lowRanksOfCards(cardsOf(board))) : 0;
  recordWinners(winners, lows, sampler.weight);
  if (job.subject >= 0) creditSubjects(winners, lows, sampler.weight, cardsOf(board) ^ job.board, VALUES, 2);
}

function playBoards(count: u32): u32 {
  const end = DRAWN + (count << 4);
  drawBoards(count, cardsToCome(job.board), v128.load(SHOWN));
  inline.always(prepareShowdowns(DRAWN, end));
  for (let at = DRAWN; at < end; at += 16) inline.always(playBoard(v128.load(at)));
  return count;
}

/** Returns the number of showdowns. */
function playPanels(): u32 {
  let played: u32 = 0;
  let panel = randomBelow(randomWords(1), sampler.panelCount);
  for (let left = sampler.panelsPerDeal; left > 0; left--) {
    played += inline.always(playPanel(panel));
    panel = select<u32>(0, panel + 1, panel + 1 === sampler.panelCount);
  }
  return played;
}

/**
 * Plays `trials` showdowns, independent of all before. Returns the sum over the deals of the square of the weight that
 * each added to the tally, or 0 if it gave up for want of deals.
 */
export function sampleBatch(trials: u32): f64 {
  if (sampler.dealing !== FROM_RINGS) emptyPools();
  const mostLanes = sampler.panelsPerDeal * PANEL_LANES;
  let squares: f64 = 0;
  for (let left = trials; left > 0; ) {
    const onPanels = mostLanes > 0 && left >= mostLanes;
    if (!inline.always(nextDeal(squares === 0, !onPanels))) return 0;
    let played = min(left, sampler.boardsPerDeal);
    if (sampler.weight > 0) played = onPanels ? playPanels() : playBoards(played);
    squares += sampler.weight * played * (sampler.weight * played);
    left -= played;
  }
  return squares;
}
