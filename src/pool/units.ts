// Runs the units of a task, and gives their outputs in order. A job starts on this thread, and gets workers once it
// shows that it will repay them.
import { messageOf, RunoutError } from '../support/errors.js';
import { badOption } from '../support/options.js';
import { MAX_THREADS, type Reply, type Task, throwIfAborted, UNITS_PER_WORKER, type Workers } from './task.js';

/** One job at a time has workers, as they fill every core and each takes its own memory. The others go on inline. */
let workersAreTaken = false;

type Inputs<Input> = Iterator<Input> | AsyncIterator<Input>;

export interface PoolOptions {
  /** Defaults to one for each core. This thread is one of them. */
  threads?: number;
  signal?: AbortSignal;
  /** For work of unknown size: start workers only after this much of it was done inline. */
  inlineMs?: number;
  /** Asked before each unit that would run inline. By default, workers start after `inlineMs`. */
  wantsWorkers?: (spentMs: number) => boolean;
}

function checkThreads(threads: number | undefined): void {
  if (threads === undefined || (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)) return;
  throw badOption('threads', `\`threads\` must be a whole number from 1 to ${MAX_THREADS}, not ${threads}`);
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
  const unread = Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]();
  try {
    const needsWorkers = (spentMs: number): boolean => threads !== 1 && !workersAreTaken && wantsWorkers(spentMs);
    // Another job may take the workers while this one's generator returns.
    do if (yield* mapInline(task, unread, needsWorkers, signal)) return;
    while (workersAreTaken);
    yield* mapOnWorkers(task, unread, threads, signal);
  } finally {
    // Not awaited: an iterator that is waiting for input would never answer.
    Promise.resolve(unread.return?.()).catch(() => {});
  }
}

async function* mapOnWorkers<Input, Output>(
  task: Task<Input, Output>,
  unread: Inputs<Input>,
  threads: number | undefined,
  signal: AbortSignal | undefined,
): AsyncGenerator<Output, void> {
  workersAreTaken = true;
  let workers: Workers | undefined;
  try {
    const { startWorkers } = await import('#threads');
    workers = await startWorkers(task, threads);
    yield* workers ? shareUnits(task, workers, unread, signal) : mapInline(task, unread, () => false, signal);
  } finally {
    await workers?.stop();
    workersAreTaken = false;
  }
}

/** Returns whether the inputs ran out before `ends` said so. */
async function* mapInline<Input, Output>(
  task: Task<Input, Output>,
  unread: Inputs<Input>,
  ends: (spentMs: number) => boolean,
  signal: AbortSignal | undefined,
): AsyncGenerator<Output, boolean> {
  for (let spent = 0; !ends(spent); ) {
    const next = await unread.next();
    if (next.done) return true;
    while (isLoopOverdue()) await turnEventLoop();
    throwIfAborted(signal);
    const start = Date.now();
    const output = await task.run(next.value);
    spent += Date.now() - start;
    yield output;
  }
  return false;
}

/** Outputs that may wait for an earlier one, per thread: enough that no thread idles, few enough to bound memory. */
const WINDOW_PER_THREAD = 8;

function workerDeath(error: unknown): Reply<never> {
  return { code: 'WORKER_FAILED', message: `a worker thread died (${messageOf(error)}); try again with \`threads\` 1` };
}

/**
 * Shares units between the workers and this thread, which takes one whenever they have enough, and so also works
 * while they start. Inputs are read in the background, so that a slow input never holds back a finished output.
 */
export async function* shareUnits<Input, Output>(
  task: Task<Input, Output>,
  workers: Workers,
  unread: Inputs<Input>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Output, void> {
  const window = (workers.count + 1) * WINDOW_PER_THREAD;
  const queue: { reply?: Reply<Output> }[] = [];
  let upcoming: IteratorResult<Input> | undefined;
  let readFailure: { error: unknown } | undefined;
  let room = 0;
  let wake = (): void => {};
  const onAbort = (): void => wake();

  async function read(): Promise<void> {
    upcoming = undefined;
    try {
      upcoming = await unread.next();
    } catch (error) {
      readFailure = { error };
      upcoming = { done: true, value: undefined };
    }
    wake();
  }

  /** A worker takes units only once it has started, which it shows by answering a call without one. */
  async function greet(): Promise<void> {
    await workers.run(undefined).then(
      () => {
        room += UNITS_PER_WORKER;
      },
      (error) => queue.push({ reply: workerDeath(error) }),
    );
    wake();
  }

  async function send(input: Input, slot: (typeof queue)[number]): Promise<void> {
    room--;
    slot.reply = (await workers.run(input).catch(workerDeath)) as Reply<Output>;
    room++;
    wake();
  }

  signal?.addEventListener('abort', onAbort);
  try {
    for (let worker = 0; worker < workers.count; worker++) void greet();
    void read();
    while (!upcoming?.done || queue.length > 0) {
      throwIfAborted(signal);
      const reply = queue[0]?.reply;
      if (reply) {
        if ('code' in reply) throw new RunoutError(reply.code, reply.message);
        queue.shift();
        yield reply.output;
      } else if (upcoming && !upcoming.done && queue.length < window) {
        const input = upcoming.value;
        const slot: (typeof queue)[number] = {};
        queue.push(slot);
        void read();
        if (room > 0) void send(input, slot);
        else {
          slot.reply = { output: await task.run(input) };
          await turnEventLoop();
        }
      } else {
        await new Promise<void>((resume) => {
          wake = resume;
        });
      }
    }
    if (readFailure) throw readFailure.error;
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}

// All inline work on this thread shares one clock, so that timers, signals and a page's input get their turn however
// many jobs run at once. It is read right before each unit.

const LONGEST_HOLD_MS = 5;

// Not `performance`, which takes Node longer to load than a small job takes to run. This clock can be set back.
let lastTurn = Date.now();

function isLoopOverdue(): boolean {
  return Math.abs(Date.now() - lastTurn) >= LONGEST_HOLD_MS;
}

/** A browser has no `setImmediate`, and holds a repeated timeout back by 4 ms. */
function afterNextTask(resume: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    resume();
  };
  port2.postMessage(null);
}

let nextTurn: Promise<void> | undefined;

/** Lets the event loop turn once. */
function turnEventLoop(): Promise<void> {
  nextTurn ??= new Promise((resume) =>
    (globalThis.setImmediate ?? afterNextTask)(() => {
      nextTurn = undefined;
      lastTurn = Date.now();
      resume();
    }),
  );
  return nextTurn;
}
