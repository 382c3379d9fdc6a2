import type { Session } from './session.js';

/** A program that speaks the line protocol. Adapters, and runout itself, do so through host/main.ts. */
export interface Contender {
  readonly name: string;
  /** The program and its arguments. */
  readonly command: readonly string[];
}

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

/** One contender, set up for one workload. */
export interface Runner {
  /** Does the job `times` times. Nothing else is timed. */
  run(times: number): Promise<unknown>;
  /** Throws a Dropout unless the last run's answer was right. */
  verify(): Promise<void>;
  /** The whole workload over the job, where the job is only a part of it. */
  readonly scale?: number;
  readonly findings?: Findings;
}

export interface Entry {
  readonly name: string;
  open(session: Session): Promise<Runner>;
}

export interface Workload {
  readonly name: string;
  readonly group: string;
  readonly description: string;
  /** How many hands it takes, where its speed is best told in hands a second. */
  readonly hands?: number;
  /** The others are compared with the first. */
  entries(contenders: readonly Contender[]): Entry[];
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
