import { messageOf, RunoutError } from '../errors.js';
import type { Reply } from './serve.js';
import type { Workers } from './workers.js';

export const MAX_THREADS = 256;
/** Units in flight per thread: enough that no worker waits, few enough to bound memory. */
const WINDOW_PER_THREAD = 3;
/** Inline work lets timers and signals run at least this often. */
const BREATH_MS = 25;

export interface Task<Input, Output> {
  /** The module `<worker>.worker.ts` exports `serve(run)` by default. */
  readonly worker: string;
  run(input: Input): Output | Promise<Output>;
}

export interface PoolOptions {
  /** Defaults to one for each core. With 1, no worker is started. */
  threads?: number;
  signal?: AbortSignal;
  /** For work of unknown size: start workers only after this much of it was done inline. */
  inlineMs?: number;
}

type Source<Input> = Iterator<Input> | AsyncIterator<Input>;

export function checkThreads(threads: number | undefined): void {
  if (threads === undefined || (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)) return;
  throw new RunoutError('BAD_OPTION', `threads must be a whole number from 1 to ${MAX_THREADS}, not ${threads}`);
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new RunoutError('ABORTED', 'interrupted', { cause: signal.reason });
}

/**
 * Runs `task` on each input and yields the outputs in input order. Inputs are read only a few ahead,
 * and the workers stop when the loop over the outputs ends, however it ends.
 */
export async function* mapUnits<Input, Output>(
  task: Task<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  { threads, signal, inlineMs = 0 }: PoolOptions = {},
): AsyncGenerator<Output, void> {
  checkThreads(threads);
  const source = Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]();
  try {
    if (yield* mapInline(task, source, threads === 1 ? Infinity : inlineMs, signal)) return;
    const { startWorkers, usableThreads } = await import('#threads');
    const count = Math.min(usableThreads(threads), MAX_THREADS);
    if (count === 1) {
      yield* mapInline(task, source, Infinity, signal);
      return;
    }
    const workers = await startWorkers(task.worker, count);
    try {
      yield* mapOnWorkers<Input, Output>(workers, source, count * WINDOW_PER_THREAD, signal);
    } finally {
      await workers.stop();
    }
  } finally {
    // Not awaited: a source that is waiting for input would never answer.
    Promise.resolve(source.return?.()).catch(ignore);
  }
}

/** Returns whether the inputs ran out within the budget. */
async function* mapInline<Input, Output>(
  task: Task<Input, Output>,
  source: Source<Input>,
  budgetMs: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<Output, boolean> {
  let nextBreath = BREATH_MS;
  for (let spent = 0; spent < budgetMs; ) {
    const next = await source.next();
    if (next.done) return true;
    if (spent >= nextBreath) {
      await new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));
      nextBreath = spent + BREATH_MS;
    }
    throwIfAborted(signal);
    const start = performance.now();
    const output = await task.run(next.value);
    spent += performance.now() - start;
    yield output;
  }
  return false;
}

/** Feeds the workers in the background, so that a slow source never holds back a finished output. */
async function* mapOnWorkers<Input, Output>(
  workers: Workers,
  source: Source<Input>,
  window: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<Output, void> {
  const queue: { reply?: Reply<Output> }[] = [];
  let feeding = false;
  let exhausted = false;
  let closed = false;
  let sourceFailure: { error: unknown } | undefined;
  let wake = ignore;
  const onAbort = (): void => wake();

  async function submit(input: Input): Promise<void> {
    const slot: (typeof queue)[number] = {};
    queue.push(slot);
    slot.reply = (await workers.run(input).catch(workerDeath)) as Reply<Output>;
    wake();
  }

  async function feed(): Promise<void> {
    feeding = true;
    try {
      while (!exhausted && !closed && queue.length < window) {
        const next = await source.next();
        if (next.done) exhausted = true;
        else if (!closed) void submit(next.value);
      }
    } catch (error) {
      sourceFailure = { error };
      exhausted = true;
    }
    feeding = false;
    if (exhausted) wake();
  }

  signal?.addEventListener('abort', onAbort);
  try {
    while (!exhausted || queue.length > 0) {
      throwIfAborted(signal);
      const woken = new Promise<void>((resume) => {
        wake = resume;
      });
      if (!feeding && !exhausted) void feed();
      const reply = queue[0]?.reply;
      if (!reply) await woken;
      else if ('code' in reply) throw new RunoutError(reply.code, reply.message);
      else {
        queue.shift();
        yield reply.output;
      }
    }
    if (sourceFailure) throw sourceFailure.error;
  } finally {
    closed = true;
    signal?.removeEventListener('abort', onAbort);
  }
}

function workerDeath(error: unknown): Reply<never> {
  return { code: 'WORKER_FAILED', message: `a worker thread died (${messageOf(error)}); try again with --threads 1` };
}

function ignore(): void {}
