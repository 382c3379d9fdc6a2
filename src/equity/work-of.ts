import type { Plan } from './plan/plan.js';
import { exactWork, knownWork } from './work/exact.js';
import { samplingWork } from './work/sampling.js';
import type { Work } from './work/work.js';

export function workOf(plan: Plan): Work {
  if (plan.engine === 'known') return knownWork(plan);
  return plan.engine === 'sampler' || plan.engine === 'matrix' ? samplingWork(plan) : exactWork(plan);
}
