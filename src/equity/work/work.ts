import type { Job } from '../../engines/core/job.js';
import type { Tally } from '../../engines/core/tally.js';
import type { EquityProgress } from '../query/options.js';

/** Counted work in a unit, in nanoseconds: short enough for a page to stay alive, long enough to be worth sending. */
export const UNIT_COST = 10e6;

export interface Outcome {
  readonly job: Job;
  readonly tally: Tally;
  /** Null if exact. */
  readonly trials: number | null;
  readonly complete: boolean;
}

/** A plan under way. Its parts are merged in the order of their units, so threads cannot change a bit. */
export interface Work<Unit = unknown, Part = unknown> {
  /** As plain data. They are asked for once, and may be read ahead of the merging. */
  units(): Iterable<Unit>;
  /** On any thread. It depends on nothing but the plan and the unit. */
  play(unit: Unit): Part;
  merge(part: Part): void;
  /** The work is done when the fraction is 1. */
  progress(): EquityProgress;
  /** Counted nanoseconds, as far as they are known. */
  costLeft(): number;
  /** Undefined while there is no answer, which in an exact job is until it is done. */
  outcome(): Outcome | undefined;
}
