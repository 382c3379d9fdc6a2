// The planner: it asks the engines what a job would cost them, and takes the cheapest.

import { boardWalk } from '../engines/board-walk/board-walk.js';
import { estimateSize } from '../engines/core/estimates.js';
import { type ExactPlan, surveyOf } from '../engines/core/exact.js';
import { type Job, jobOf, narrowestFirst } from '../engines/core/job.js';
import { dealWalk } from '../engines/deal-walk/deal-walk.js';
import { known } from '../engines/known/known.js';
import { type MatrixPlan, matrix } from '../engines/matrix/matrix.js';
import { omahaWalk } from '../engines/omaha-walk/omaha-walk.js';
import type { Stakes } from '../engines/outcomes/ledger.js';
import { preflop } from '../engines/preflop/preflop.js';
import { type SamplerPlan, sampler } from '../engines/sampler/sampler.js';
import { RunoutError } from '../support/errors.js';
import { jobWithBreakdowns } from './breakdowns/breakdowns.js';
import type { Limits, Request, Settings } from './query/request.js';

export const EXACT_ENGINES = {
  known,
  preflop,
  'deal-walk': dealWalk,
  'board-walk': boardWalk,
  'omaha-walk': omahaWalk,
};

/** The exact plan with the least counted work. There always is one, as the deal walk answers every job. */
export function planExact(job: Job): ExactPlan {
  const [lookUp] = preflop.plan(job);
  if (lookUp) return lookUp;
  const survey = surveyOf(job);
  const plans = [dealWalk, boardWalk, omahaWalk].flatMap((engine) => engine.plan(job, survey));
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));
}

export type SampledPlan = (SamplerPlan | MatrixPlan) & { readonly seed: number; readonly limits: Limits };

/** The plan that should reach an error soonest. There always is one, as the sampler answers every job. */
export function planSampling(job: Job, seed: number, limits: Limits): SampledPlan {
  const survey = { estimate: estimateSize(job, narrowestFirst(job)), trialLimit: limits.trials };
  const plans = [...sampler.plan(job, survey), ...matrix.plan(job, survey)];
  return { ...plans.reduce((best, plan) => (plan.effort < best.effort ? plan : best)), seed, limits };
}

const SECOND = 1e9;
const HOUR = 3600 * SECOND;
const AUTO_EXACT_COST = 2 * SECOND;
/** Omaha is sampled to the default error in a few tenths of a second. Only a breakdown is worth a longer wait. */
const AUTO_OMAHA_COST = 0.4 * SECOND;

/** Plain data, which each worker thread is sent once. */
export type Plan = (ExactPlan | SampledPlan) & {
  /** The outcomes engine plays a plan that has these, over the deals that the named engine would take. */
  readonly stakes?: Stakes;
};

function durationText(cost: number): string {
  const hours = cost / HOUR;
  const years = hours / 24 / 365;
  if (years > 1) return `${years < 1000 ? Math.ceil(years) : years.toExponential(0)} years`;
  return hours > 48 ? `${Math.round(hours / 24)} days` : `${hours.toFixed(1)} hours`;
}

function tooLarge({ job, cost }: ExactPlan): RunoutError {
  const deals = surveyOf(job).estimate.deals[job.players.length - 1].toExponential(1);
  const size = `an exact answer means about ${deals} deals and ${durationText(cost)} on one thread, and the limit is an hour`;
  return new RunoutError('TOO_LARGE', `${size}; use \`method\` monte-carlo, or \`force\` to run it anyway`);
}

/** Whether to carry the exact plan out rather than sample. A job that must be exact and is too large is refused. */
export function isWorthExact(plan: ExactPlan, { method, force }: Settings): boolean {
  const autoCost = plan.job.holeCards > 2 && !plan.job.subject ? AUTO_OMAHA_COST : AUTO_EXACT_COST;
  if (plan.cost <= (method === 'auto' ? autoCost : force ? Infinity : HOUR)) return true;
  if (method === 'exact') throw tooLarge(plan);
  return false;
}

/** Picks the engine from counted work, so that the same query gets the same method on any machine. */
export function planOf({ query, settings }: Request): Plan {
  const { method, seed, limits, by, player } = settings;
  const job = by.length > 0 ? jobWithBreakdowns(query, [{ player, by }]) : jobOf(query);
  if (method !== 'monte-carlo') {
    const [oneDeal] = known.plan(job);
    if (oneDeal) return oneDeal;
    const plan = planExact(job);
    if (isWorthExact(plan, settings)) return plan;
  }
  return planSampling(job, seed, limits);
}
