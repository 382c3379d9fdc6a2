// Walks the deals, and plays each on all boards at once: see assembly/exact/deal-walk.ts.
import type { Kernel } from '../../evaluator/kernel.js';
import { kernelWith, kernelWithoutHands } from '../core/engine.js';
import type { ExactPlan, Runs } from '../core/exact.js';
import { type Axis, type Box, choiceAxis, forEachDeal } from '../core/exact.js';
import { indexed, isRandom } from '../core/holding.js';
import { freeCards, type Job } from '../core/job.js';
import { takeCounters } from '../core/tally.js';
import { nextCardCount } from './plan.js';

/** The players, then the next cards if they are asked about. */
function axesOf(job: Job, order: readonly number[]): Axis[] {
  const axes = order.map((player) => {
    const holding = job.players[player];
    return isRandom(holding) ? choiceAxis(freeCards(job), job.holeCards) : indexed(holding);
  });
  return job.subject?.creditsNext ? [...axes, choiceAxis(freeCards(job), nextCardCount(job))] : axes;
}

/** Sets each choice of one run for every player in the kernel, and calls `play`. */
function forEachRun(kernel: Kernel, runs: readonly Runs[], box: Box, play: () => void, place = 0): void {
  const { player, starts } = runs[place];
  for (let run = box[place][0]; run < box[place][1]; run++) {
    kernel.setRun(place, player, starts[run], starts[run + 1]);
    if (place + 1 < runs.length) forEachRun(kernel, runs, box, play, place + 1);
    else play();
  }
}

export function walkDeals(plan: ExactPlan, box: Box): Float64Array {
  const { job, symmetries, order, runs } = plan;
  const kernel = runs ? kernelWith(plan) : kernelWithoutHands(plan);
  const subjectTurn =
    job.subject && !isRandom(job.players[job.subject.player]) ? order.indexOf(job.subject.player) : -1;
  forEachDeal(axesOf(job, order), box, symmetries, ({ cards, indexes }, weight) => {
    for (let turn = 0; turn < order.length; turn++) kernel.seatCards(order[turn], cards[turn]);
    const subjectHand = subjectTurn < 0 ? 0 : indexes[subjectTurn];
    if (runs) forEachRun(kernel, runs, box.slice(order.length), () => kernel.playAlikeDeals(subjectHand, weight));
    else kernel.playEveryBoard(cards.length > order.length ? cards[order.length] : 0, subjectHand, weight);
  });
  return takeCounters(kernel, job);
}
