// Walks the boards, and on each the deals of all players but the last, whose hands are counted whole:
// see assembly/omaha/walk.ts.
import type { Kernel } from '../../evaluator/kernel.js';
import { kernelWithoutHands } from '../core/engine.js';
import type { ExactPlan } from '../core/exact.js';
import { type Box, choiceAxis, forEachDeal } from '../core/exact.js';
import { type Holding, indexed, isRandom } from '../core/holding.js';
import { freeCards } from '../core/job.js';
import { takeCounters } from '../core/tally.js';
import { runsOf, wordsOf } from './plan.js';

function loadHandSets(kernel: Kernel, holding: Holding): void {
  const runs = runsOf(holding);
  kernel.startHandSets(wordsOf(runs), runs.size);
  for (const [weight, run] of runs) {
    for (const index of run) kernel.addToHandSets(holding.hands[index]);
    kernel.endRun(weight);
  }
}

export function walkOmaha(plan: ExactPlan, box: Box): Float64Array {
  const { job, symmetries, order } = plan;
  const { players, subject } = job;
  const walked = order.slice(0, -1);
  const last = order[walked.length];
  const kernel = kernelWithoutHands(plan, (loaded) => {
    if (!isRandom(players[last])) loadHandSets(loaded, players[last]);
    loaded.startOmahaWalk(last, !isRandom(players[last]));
  });
  const free = freeCards(job);
  const hands = walked.map((player) =>
    isRandom(players[player]) ? choiceAxis(free, job.holeCards) : indexed(players[player]),
  );
  const subjectAxis = subject && !isRandom(players[subject.player]) ? 1 + walked.indexOf(subject.player) : -1;
  const creditsNext = subject?.creditsNext ?? false;
  let runout = -1;
  forEachDeal([choiceAxis(free, job.toCome), ...hands], box, symmetries, ({ cards, indexes }, weight) => {
    if (cards[0] !== runout) kernel.startOmahaBoard(cards[0]);
    runout = cards[0];
    for (let turn = 0; turn < walked.length; turn++) kernel.seatCards(walked[turn], cards[turn + 1]);
    kernel.meetLastPlayer(subjectAxis < 0 ? 0 : indexes[subjectAxis], creditsNext, weight);
  });
  return takeCounters(kernel, job);
}
