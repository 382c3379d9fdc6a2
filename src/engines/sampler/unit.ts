import { RunoutError } from '../../support/errors.js';

export interface SamplingUnit {
  /** With the job's seed, this picks the unit's random stream. */
  readonly number: number;
  readonly trials: number;
}

/** A sampler gives up when it has gone too long without a deal. */
export function checkFinished(finished: boolean): void {
  if (finished) return;
  throw new RunoutError('TOO_LARGE', 'these ranges fit together too rarely to be sampled; widen one, or use exact');
}
