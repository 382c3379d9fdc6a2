// Cuts a sampled job into units, and merges them until the error, the trials or the time is reached.
import { SHARE, TIE, TOTAL, WIN } from '../../engines/core/counters.layout.js';
import { matrix } from '../../engines/matrix/matrix.js';
import { emptySample, evenBatches, mergeSamples, playerError, type Sample } from '../../engines/sampler/errors.js';
import { type SamplingUnit, sampler } from '../../engines/sampler/sampler.js';
import type { SampledPlan } from '../plan/plan.js';
import { UNIT_COST, type Work } from './work.js';

/** Equal ranges have equal equity from the start, so wins and ties get a target too: this many times the error. */
const OUTCOME_ERROR_SLACK = 2;
/** Fewer batches can agree by chance. */
const FEWEST_BATCHES_TO_STOP = 20;

/** The sizes depend on nothing but the plan, so that neither threads nor stopping can change a unit. */
function unitAfter(plan: SampledPlan, number: number, done: number): SamplingUnit {
  const { seed, limits, trialCost, firstTrials, growth, batchTrials } = plan;
  const wanted = Math.min(UNIT_COST / trialCost, Math.max(firstTrials, done * growth));
  return { seed, number, trials: Math.min(Math.ceil(wanted / batchTrials) * batchTrials, limits.trials - done) };
}

export function samplingWork(plan: SampledPlan): Work<SamplingUnit, Sample> {
  const { job, limits } = plan;
  const start = performance.now();
  const tally = emptySample(job, plan.boardsPerDeal);
  let merged = 0;
  let trials = 0;
  let fraction = 0;

  const largestError = (counter: number): number =>
    Math.max(...job.players.map((_, player) => playerError(tally, job, player, counter)));

  return {
    *units() {
      for (let number = 0, planned = 0; planned < limits.trials; number++) {
        const unit = unitAfter(plan, number, planned);
        planned += unit.trials;
        yield unit;
      }
    },
    play: (unit) => (plan.engine === 'matrix' ? matrix.play(plan, unit) : sampler.play(plan, unit)),
    merge(part) {
      mergeSamples(tally, part);
      trials += unitAfter(plan, merged++, trials).trials;
      const outcomeError = Math.max(largestError(WIN), largestError(TIE)) / OUTCOME_ERROR_SLACK;
      const precision = (limits.error / Math.max(largestError(SHARE), outcomeError)) ** 2;
      const certainty = Math.min(precision, evenBatches(tally, TOTAL) / FEWEST_BATCHES_TO_STOP);
      const seconds = (performance.now() - start) / 1000;
      fraction = Math.min(1, Math.max(certainty, trials / limits.trials, seconds / limits.seconds));
    },
    progress: () => ({ fraction, trials, stdError: largestError(SHARE) }),
    // The first unit shows how much is left.
    costLeft: () => (merged === 0 ? 0 : (trials * plan.trialCost * (1 - fraction)) / fraction),
    outcome: () => (merged === 0 ? undefined : { job, tally, trials, complete: fraction === 1 }),
  };
}
