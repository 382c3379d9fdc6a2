import type { Plan } from './plan/plan.js';
import { exactWork } from './work/exact.js';
import { knownWork } from './work/known.js';
import { samplingWork } from './work/sampling.js';
import type { Work } from './work/work.js';

export function workOf(plan: Plan): Work {
  if (plan.engine === 'known') return knownWork(plan);
  return plan.engine === 'monte-carlo' ? samplingWork(plan, plan.limits) : exactWork(plan);
}
