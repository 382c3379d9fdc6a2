// One workload: every entry is checked, then all take turns on one clock, then every entry is checked again.

import type { Findings } from './results.js';
import { type Connection, Dropout, type Session } from './session.js';

/** A job is repeated until a request takes this long, which hides the tenth of a millisecond that the pipes take. */
const REQUEST_MS = 20;
/** A turn in a round is as many requests as fill this time, and counts as their median. */
const TURN_MS = 50;
const WARM_UP_MS = 100;
/** A first run this long has warmed itself up, and counts as the first round. */
const SELF_WARMING_MS = 800;

/** A program that speaks the line protocol. Adapters, and runout itself, do so through host/main.ts. */
export interface Contender {
  readonly name: string;
  /** The program and its arguments. */
  readonly command: readonly string[];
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

/** An entry that sets its job up in a fresh process of its contender. */
export function connectedEntry(
  { name, command }: Contender,
  setUp: (connection: Connection, session: Session) => Promise<Runner>,
): Entry {
  return { name, open: async (session) => setUp((await session.connect(command)).connection, session) };
}

/** An entry's progress through a workload. */
export interface Lane extends Entry {
  runner?: Runner;
  dropout?: Dropout;
  repeats: number;
  spentMs: number;
  /** The time of one job in each round. */
  readonly times: number[];
}

export function laneOf(entry: Entry, dropout?: Dropout): Lane {
  return { ...entry, dropout, repeats: 1, spentMs: 0, times: [] };
}

/** The median time of one job, over at least one request and `forMs`. */
async function timeJob(runner: Runner, repeats: number, forMs: number): Promise<number> {
  // An ES module, which the command's CommonJS cannot require in early versions of Node 20.
  const { Bench } = await import('tinybench');
  const bench = new Bench({ time: forMs, iterations: 1, warmup: false, throws: true });
  const [{ result }] = await bench.add('job', () => runner.run(repeats), { async: true }).run();
  if (result.state !== 'completed') throw new Error(`a timing ended as ${result.state}`);
  return result.latency.p50 / repeats;
}

async function warmUp(lane: Lane, runner: Runner): Promise<void> {
  let ms = await timeJob(runner, 1, 0);
  await runner.verify();
  if (ms > SELF_WARMING_MS) {
    lane.times.push(ms);
    lane.spentMs = ms;
    return;
  }
  if (ms > 2 * WARM_UP_MS) return;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) {
    ms = await timeJob(runner, lane.repeats, 0);
    lane.repeats = Math.ceil(REQUEST_MS / ms);
  }
}

async function takeTurn(lane: Lane, runner: Runner): Promise<void> {
  const start = performance.now();
  lane.times.push(await timeJob(runner, lane.repeats, TURN_MS));
  lane.spentMs += performance.now() - start;
}

export async function runRounds(
  session: Session,
  lanes: readonly Lane[],
  onProgress: (fraction: number, name: string) => void,
): Promise<void> {
  const { rounds, signal } = session.settings;
  let steps = 0;

  async function step(lane: Lane, action: () => Promise<void> | undefined): Promise<void> {
    onProgress(steps++ / (lanes.length * (rounds + 2)), lane.name);
    try {
      if (!lane.dropout) await action();
    } catch (error) {
      if (!(error instanceof Dropout)) throw error;
      lane.dropout = error;
    }
    signal?.throwIfAborted();
  }

  for (const lane of lanes) {
    await step(lane, async () => {
      lane.runner = await lane.open(session);
      await warmUp(lane, lane.runner);
    });
  }
  for (let round = 0; round < rounds; round++) {
    // The order alternates, so that a machine that is speeding up or slowing down favours nobody.
    for (const lane of round % 2 === 0 ? lanes.toReversed() : lanes) {
      const isDue = lane.times.length === round && (round === 0 || lane.spentMs < session.budgetMs);
      await step(lane, () => (isDue && lane.runner ? takeTurn(lane, lane.runner) : undefined));
    }
  }
  for (const lane of lanes) await step(lane, () => lane.runner?.verify());
}
