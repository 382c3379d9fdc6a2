// Chooses the sampler that should reach an error soonest.

import { estimateSize } from '../../engines/core/estimates.js';
import { type Job, narrowestFirst } from '../../engines/core/job.js';
import { type MatrixPlan, matrixPlans } from '../../engines/matrix/plan.js';
import { type OmahaSamplingPlan, planOmahaSampling } from '../../engines/sampler/omaha-plan.js';
import { planStub, type StubPlan } from '../../engines/sampler/plan.js';

export type SamplingPlan = StubPlan | MatrixPlan | OmahaSamplingPlan;

/** Fewer trials do not repay the rank matrix. */
const FEWEST_MATRIX_TRIALS = 20_000;

export function planSampling(job: Job, seed: number, trialLimit: number): SamplingPlan {
  const omaha = job.game.playsExactlyTwo && planOmahaSampling(job, seed, trialLimit);
  if (omaha) return omaha;
  const estimate = estimateSize(job, narrowestFirst(job));
  const plans = [
    planStub(job, seed, estimate),
    ...(trialLimit < FEWEST_MATRIX_TRIALS ? [] : matrixPlans(job, seed, estimate)),
  ];
  return plans.reduce((best, plan) => (plan.effort < best.effort ? plan : best));
}
