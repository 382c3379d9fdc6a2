import { RunoutError } from '../support/errors.js';
import { breathe, isOutOfBreath } from './pace.js';
import { shareUnits } from './share.js';
import { type Source, type Task, throwIfAborted, type Workers } from './task.js';

export const MAX_THREADS = 256;

/** One job at a time has workers, as they fill every core and each takes its own memory. The others go on inline. */
let workersAreTaken = false;

export interface PoolOptions {
  /** Defaults to one for each core. This thread is one of them. */
  threads?: number;
  signal?: AbortSignal;
  /** For work of unknown size: start workers only after this much of it was done inline. */
  inlineMs?: number;
  /** Asked before each unit that would run inline. By default, workers start after `inlineMs`. */
  wantsWorkers?: (spentMs: number) => boolean;
}

export function checkThreads(threads: number | undefined): void {
  if (threads === undefined || (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)) return;
  throw new RunoutError('BAD_OPTION', `threads must be a whole number from 1 to ${MAX_THREADS}, not ${threads}`);
}

/**
 * Runs `task` on each input and yields the outputs in input order. Inputs are read only a few ahead,
 * and the workers stop when the loop over the outputs ends, however it ends.
 */
export async function* mapUnits<Input, Output>(
  task: Task<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  { threads, signal, inlineMs = 0, wantsWorkers = (spentMs) => spentMs >= inlineMs }: PoolOptions = {},
): AsyncGenerator<Output, void> {
  checkThreads(threads);
  const source = Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]();
  try {
    const needsWorkers = (spentMs: number): boolean => threads !== 1 && !workersAreTaken && wantsWorkers(spentMs);
    // Another job may take the workers while this one's generator returns.
    do if (yield* mapInline(task, source, needsWorkers, signal)) return;
    while (workersAreTaken);
    yield* mapOnWorkers(task, source, threads, signal);
  } finally {
    // Not awaited: a source that is waiting for input would never answer.
    Promise.resolve(source.return?.()).catch(() => {});
  }
}

async function* mapOnWorkers<Input, Output>(
  task: Task<Input, Output>,
  source: Source<Input>,
  threads: number | undefined,
  signal: AbortSignal | undefined,
): AsyncGenerator<Output, void> {
  workersAreTaken = true;
  let workers: Workers | undefined;
  try {
    const { startWorkers, usableThreads } = await import('#threads');
    const count = Math.min(usableThreads(threads), MAX_THREADS);
    workers = count > 1 ? await startWorkers(task, count - 1) : undefined;
    yield* workers ? shareUnits(task, workers, source, signal) : mapInline(task, source, () => false, signal);
  } finally {
    await workers?.stop();
    workersAreTaken = false;
  }
}

/** Returns whether the inputs ran out before `ends` said so. */
async function* mapInline<Input, Output>(
  task: Task<Input, Output>,
  source: Source<Input>,
  ends: (spentMs: number) => boolean,
  signal: AbortSignal | undefined,
): AsyncGenerator<Output, boolean> {
  for (let spent = 0; !ends(spent); ) {
    const next = await source.next();
    if (next.done) return true;
    while (isOutOfBreath()) await breathe();
    throwIfAborted(signal);
    const start = Date.now();
    const output = await task.run(next.value);
    spent += Date.now() - start;
    yield output;
  }
  return false;
}
