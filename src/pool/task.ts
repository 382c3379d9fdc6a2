// What a job for the pool is, how a worker serves its units, and how jobs wait for their turn.
import { type ErrorCode, messageOf, RunoutError } from '../support/errors.js';

export interface WorkerKind {
  /** The module `<worker>.worker.ts` exports `serve(run)` by default. */
  readonly worker: string;
  /** What all units share. Each worker is sent it once, and finds it in `workerData` of node:worker_threads. */
  readonly workerData?: unknown;
  /** For work that makes much garbage: V8 collects a small heap sooner. */
  readonly heapLimits?: { maxYoungGenerationSizeMb: number; maxOldGenerationSizeMb: number };
}

export interface Task<Input, Output> extends WorkerKind {
  /** On more than one thread, it may run again before its last output was used. */
  run(input: Input): Output | Promise<Output>;
}

/** A running set of worker threads, all serving one worker module. */
export interface Workers {
  readonly count: number;
  run(input: unknown): Promise<unknown>;
  stop(): Promise<void>;
}

export const MAX_THREADS = 256;

/** The units that a worker holds at once, so that it has the next one while this thread is busy. */
export const UNITS_PER_WORKER = 3;

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new RunoutError('ABORTED', 'interrupted', { cause: signal.reason });
}

/** Failures travel as data, because a thrown error loses its class and code between threads. */
export type Reply<Output> = { output: Output } | { code: ErrorCode; message: string };

/** Wraps a task's `run` as the default export of its worker module. Units run one at a time, in the order sent. */
export function serve<Input, Output>(
  run: (input: Input) => Output | Promise<Output>,
): (input: Input | undefined) => Promise<Reply<Output>> | undefined {
  let last: Promise<unknown> = Promise.resolve();
  const answer = async (input: Input): Promise<Reply<Output>> => {
    try {
      return { output: await run(input) };
    } catch (error) {
      if (error instanceof RunoutError) return { code: error.code, message: error.message };
      return { code: 'WORKER_FAILED', message: `a worker thread failed: ${messageOf(error)}` };
    }
  };
  return (input) => {
    if (input === undefined) return undefined;
    const reply = last.then(() => answer(input));
    last = reply;
    return reply;
  };
}

interface Waiter {
  readonly signal: AbortSignal | undefined;
  readonly resume: (admitted: boolean) => void;
}

/** Lets a few jobs run at once. The others wait, in the order in which they came. */
export class JobQueue {
  #free: number;
  readonly #waiting = new Set<Waiter>();

  /** One function for all waiters, which a signal that they share therefore takes only once. */
  readonly #dismissAborted = (): void => {
    for (const waiter of this.#waiting) if (waiter.signal?.aborted) this.#release(waiter, false);
  };

  constructor(jobsAtOnce: number) {
    this.#free = jobsAtOnce;
  }

  /** Call `leave` when the job has ended, unless this throws. */
  async enter(signal: AbortSignal | undefined): Promise<void> {
    throwIfAborted(signal);
    if (this.#free > 0) {
      this.#free--;
      return;
    }
    signal?.addEventListener('abort', this.#dismissAborted);
    const admitted = await new Promise<boolean>((resume) => this.#waiting.add({ signal, resume }));
    if (!admitted) throwIfAborted(signal);
  }

  leave(): void {
    const [next] = this.#waiting;
    if (next) this.#release(next, true);
    else this.#free++;
  }

  #release(waiter: Waiter, admitted: boolean): void {
    this.#waiting.delete(waiter);
    waiter.resume(admitted);
  }
}
