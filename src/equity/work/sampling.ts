import { SHARE, TIE, WIN } from '../../engines/core/counters.layout.js';
import {
  countersOf,
  emptySampledTally,
  layoutOf,
  mergeSampled,
  type SampledTally,
  standardError,
} from '../../engines/core/tally.js';
import { playMatrix } from '../../engines/matrix/play.js';
import { batchesIn, playBatches } from '../../engines/sampler/play.js';
import type { SamplingUnit } from '../../engines/sampler/unit.js';
import type { SamplingPlan } from '../plan/sampling.js';
import type { Limits } from '../query/request.js';
import { UNIT_COST, type Work } from './work.js';

const FIRST_TRIALS = 32_768;
/** Each unit adds this part of the trials so far, which bounds how far a job runs past its target. */
const GROWTH = 1 / 16;
/** A unit of the matrix is one stratified sample, so a larger one is worth more for its cost. */
const FIRST_MATRIX_COST = 3e6;
const MATRIX_GROWTH = 1 / 2;
/** Equal ranges have equal equity from the start, so wins and ties get a target too: this many times the error. */
const OUTCOME_ERROR_SLACK = 2;
/** Fewer batches can agree by chance. */
const FEWEST_BATCHES_TO_STOP = 30;

function wantedTrials(plan: SamplingPlan, number: number, done: number): number {
  const most = UNIT_COST / plan.trialCost;
  if (plan.drawing === 'matrix') {
    return Math.ceil(Math.min(most, Math.max(FIRST_MATRIX_COST / plan.trialCost, done * MATRIX_GROWTH)));
  }
  const wholeDeals = batchesIn(plan, number) * plan.boardsPerDeal;
  return Math.ceil(Math.min(most, Math.max(FIRST_TRIALS, done * GROWTH)) / wholeDeals) * wholeDeals;
}

/** The sizes depend on nothing but the plan, so that neither threads nor stopping can change a unit. */
function unitAfter(plan: SamplingPlan, number: number, done: number, limit: number): SamplingUnit {
  return { number, trials: Math.min(wantedTrials(plan, number, done), limit - done) };
}

/** Samples until the error, the trials or the time is reached. */
export function samplingWork(plan: SamplingPlan, limits: Limits): Work<SamplingUnit, SampledTally> {
  const start = performance.now();
  const tally = emptySampledTally(layoutOf(plan.job));
  let merged = 0;
  let trials = 0;
  let fraction = 0;

  const largestError = (counter: number): number =>
    Math.max(...plan.job.players.map((_, player) => standardError(tally, countersOf(player) + counter)));

  return {
    *units() {
      for (let number = 0, planned = 0; planned < limits.trials; number++) {
        const unit = unitAfter(plan, number, planned, limits.trials);
        planned += unit.trials;
        yield unit;
      }
    },
    play: (unit) => (plan.drawing === 'matrix' ? playMatrix(plan, unit) : playBatches(plan, unit)),
    merge(part) {
      mergeSampled(tally, part);
      trials += unitAfter(plan, merged++, trials, limits.trials).trials;
      const outcomeError = Math.max(largestError(WIN), largestError(TIE)) / OUTCOME_ERROR_SLACK;
      const precision = (limits.error / Math.max(largestError(SHARE), outcomeError)) ** 2;
      const certainty = Math.min(precision, tally.spread.batches / FEWEST_BATCHES_TO_STOP);
      const seconds = (performance.now() - start) / 1000;
      fraction = Math.min(1, Math.max(certainty, trials / limits.trials, seconds / limits.seconds));
    },
    progress: () => ({ fraction, trials, stdError: largestError(SHARE) }),
    // The first unit shows how much is left.
    costLeft: () => (merged === 0 ? 0 : (trials * plan.trialCost * (1 - fraction)) / fraction),
    outcome: () => (merged === 0 ? undefined : { job: plan.job, tally, trials, complete: fraction === 1 }),
  };
}
