import type { ExactPlan } from '../../engines/core/exact.js';
import { jobOf } from '../../engines/core/job.js';
import { RunoutError } from '../../support/errors.js';
import { withSubject } from '../breakdowns/subject.js';
import type { Request } from '../query/request.js';
import type { Limits } from '../query/settings.js';
import { planExact, surveyOf } from './exact.js';
import { type KnownPlan, planKnown } from './known.js';
import { planSampling, type SamplingPlan } from './sampling.js';

const SECOND = 1e9;
const HOUR = 3600 * SECOND;
const AUTO_EXACT_COST = 2 * SECOND;
/** Omaha is sampled to the default error in a few tenths of a second. Only a breakdown is worth a longer wait. */
const AUTO_OMAHA_COST = 0.4 * SECOND;

/** Plain data, which each worker thread is sent once. */
export type Plan = KnownPlan | ExactPlan | (SamplingPlan & { readonly limits: Limits });

function durationText(cost: number): string {
  const hours = cost / HOUR;
  const years = hours / 24 / 365;
  if (years > 1) return `${years < 1000 ? Math.ceil(years) : years.toExponential(0)} years`;
  return hours > 48 ? `${Math.round(hours / 24)} days` : `${hours.toFixed(1)} hours`;
}

function tooLarge({ job, cost }: ExactPlan): RunoutError {
  const deals = surveyOf(job).estimate.deals[job.players.length - 1].toExponential(1);
  const size = `an exact answer means about ${deals} deals and ${durationText(cost)} on one thread, and the limit is an hour`;
  return new RunoutError('TOO_LARGE', `${size}; use --method monte-carlo, or --force to run it anyway`);
}

/** Picks the engine from counted work, so that the same query gets the same method on any machine. */
export function planOf({ query, settings }: Request): Plan {
  const { method, force, seed, limits, by } = settings;
  const job = by.length > 0 ? withSubject(jobOf(query), query, settings) : jobOf(query);
  if (method !== 'monte-carlo') {
    const known = planKnown(job);
    if (known) return known;
    const plan = planExact(job);
    const autoCost = job.game.playsExactlyTwo && !job.subject ? AUTO_OMAHA_COST : AUTO_EXACT_COST;
    if (plan.cost <= (method === 'auto' ? autoCost : force ? Infinity : HOUR)) return plan;
    if (method === 'exact') throw tooLarge(plan);
  }
  return { ...planSampling(job, seed, limits.trials), limits };
}
