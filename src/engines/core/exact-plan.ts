import type { Job } from './job.js';
import type { SizeEstimate } from './size-estimate.js';
import type { SuitMap } from './symmetry.js';

/** A player whose hands are in runs of the same ranks, and where each starts. The last number ends the last run. */
export interface Runs {
  readonly player: number;
  readonly starts: readonly number[];
}

/** One engine's way to enumerate a job. */
export interface ExactPlan {
  readonly engine: 'deal-walk' | 'board-walk' | 'omaha-walk' | 'preflop-table';
  readonly job: Job;
  readonly symmetries: readonly SuitMap[];
  /** The players, in the order in which they are dealt. */
  readonly order: readonly number[];
  /** The players that a deal walk deals after those, a run at a time. */
  readonly runs?: readonly Runs[];
  /** Of each axis of the space that the units divide. */
  readonly sizes: readonly number[];
  /** Counted work: steps times their typical cost on one core, in nanoseconds. It never reads a clock. */
  readonly cost: number;
  readonly usesPreflopTable?: boolean;
}

/** What the planner has worked out for every engine. */
export interface Survey {
  readonly job: Job;
  readonly symmetries: readonly SuitMap[];
  /** From the narrowest range to the widest. */
  readonly order: readonly number[];
  readonly estimate: SizeEstimate;
}
