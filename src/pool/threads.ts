// What `#threads` means in Node.

import nodeModule from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { warnOnce } from '../support/errors.js';
import { MAX_THREADS, UNITS_PER_WORKER, type WorkerKind, type Workers } from './task.js';

const BUNDLED =
  'runout cannot find its worker files, as happens inside a bundle, so it works on one thread; to get threads back, ' +
  'keep it out of the bundle (esbuild: --external:runout; webpack: externals)';

/** Bundlers leave `createRequire` alone, so inside a bundle neither the worker's file nor piscina is found. */
function findWorker(name: string): { filename: string; piscina: typeof import('piscina') } | undefined {
  try {
    const load = nodeModule.createRequire(import.meta.url);
    return { filename: pathToFileURL(load.resolve(`#workers/${name}`)).href, piscina: load('piscina') };
  } catch {
    warnOnce(BUNDLED);
    return undefined;
  }
}

/** Starts all of `threads` but this one. None, if that leaves none or the task's worker file cannot be found. */
export async function startWorkers(
  { worker, workerData, heapLimits }: WorkerKind,
  threads = availableParallelism(),
): Promise<Workers | undefined> {
  const count = Math.min(threads, MAX_THREADS) - 1;
  const found = count > 0 && findWorker(worker);
  if (!found) return undefined;
  // The host's flags, such as --input-type or a test runner's loader, are not for our workers.
  const pool = new found.piscina.Piscina({
    filename: found.filename,
    workerData,
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: UNITS_PER_WORKER,
    execArgv: [],
    resourceLimits: heapLimits,
    recordTiming: false,
  });
  // A worker that dies between units fails no unit, so it has to fail the next one.
  let failure: Error | undefined;
  pool.on('error', (error: Error) => {
    failure ??= error;
  });
  return {
    count,
    run: (input) => (failure ? Promise.reject(failure) : pool.run(input)),
    stop: () => pool.destroy(),
  };
}
