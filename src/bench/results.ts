/** What a runner learned beside the time. */
export interface Findings {
  /** Peak resident memory, in bytes. */
  memory?: number;
  sampling?: Sampling;
}

export interface Sampling {
  /** How many independent runs the error was measured on. */
  runs: number;
  /** The trials that bring the measured standard error down to the target. */
  trials: number;
  /** The contender's own standard error over the measured one, if it reports one: 1 is honest. */
  claimedOverMeasured: number | null;
  /** The relative standard error of the measured variance, and so of the time. */
  uncertainty: number;
}

export interface Timed extends Findings {
  contender: string;
  status: 'ok';
  /** The median of `rounds`. */
  milliseconds: number;
  handsPerSecond?: number;
  /** Each round's time for the whole workload, in milliseconds. */
  rounds: number[];
  /** This time over the first contender's, round by round: above 1 is slower. */
  ratio?: { median: number; low: number; high: number; rounds: number };
}

export interface Untimed {
  contender: string;
  status: 'declined' | 'wrong' | 'failed' | 'too-slow';
  reason: string;
}

export type Outcome = Timed | Untimed;

export interface WorkloadResult {
  name: string;
  group: string;
  description: string;
  results: Outcome[];
}

export interface BenchResult {
  machine: { cpu: string; cores: number; system: string; node: string };
  rounds: number;
  workloads: WorkloadResult[];
  warnings: string[];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Of the population that `values` are a sample of. */
export function variance(values: readonly number[]): number {
  const centre = mean(values);
  return values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
