import packedPreflopTable from '../../tables/preflop.js';
import { usePreflopTable } from '../engines/preflop/preflop.js';
import { throwIfAborted } from '../pool/task.js';
import { plainHandsResult } from './plain-hands.js';
import { planOf } from './plan.js';
import { checkEquityOptions, type EquityOptions } from './query/options.js';
import { readRequest } from './query/request.js';
import { resultOf } from './result.js';
import type { EquityResult } from './result-types.js';
import type { Outcome } from './work.js';
import { workOf } from './work.js';

/** What `equity` gives, worked out on this thread before it returns. */
export function equitySync(options: EquityOptions): EquityResult {
  const plain = plainHandsResult(options);
  if (plain) return plain;
  checkEquityOptions(options);
  const request = readRequest(options);
  const { signal, onProgress } = options;
  throwIfAborted(signal);
  const plan = planOf(request);
  if (plan.usesPreflopTable) usePreflopTable(packedPreflopTable);
  const work = workOf(plan);
  for (const unit of work.units()) {
    work.merge(work.play(unit));
    const progress = work.progress();
    onProgress?.(progress);
    if (progress.fraction === 1 || signal?.aborted) break;
  }
  const outcome = work.outcome();
  if (!outcome) throwIfAborted(signal);
  return resultOf(request, outcome as Outcome);
}
