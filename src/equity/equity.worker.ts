import { workerData } from 'node:worker_threads';
import { loadPreflopTable } from '../engines/preflop/preflop.js';
import { serve } from '../pool/task.js';
import type { Plan } from './plan.js';
import { workOf } from './work.js';

const plan: Plan = workerData;
if (plan.usesPreflopTable) await loadPreflopTable();

export default serve(workOf(plan).play);
