// How a contender is checked and set up for the workloads that rank hands.

import { writeFile } from 'node:fs/promises';
import { HAND_BYTES } from '../evaluator/sizes.layout.js';
import { checkOrder, handsByValue, randomHands, sequentialHands, type TiedHands } from './hands.js';
import type { Findings } from './results.js';
import type { Contender, Entry } from './rounds.js';
import type { Connection, Session } from './session.js';
import { Dropout, unlessDeclined } from './session.js';

export const TIMED_HANDS = 1_000_000;
const CHECKED_HANDS = 20_000;
const CHECK_SEED = 1;
const TIMING_SEED = 2;
/** A contender that would take longer for all of the timed hands gets only the first of them. */
const LONGEST_PASS_MS = 300;
const SUM_TOLERANCE = 1e-13;

type Calls = 'single' | 'batch';
const DEALERS = { random: randomHands, sequential: sequentialHands };

interface Checked {
  readonly msPerHand: number;
  /** What the contender's values for all seven-card hands add up to. */
  readonly sumOfAllHands: number;
}

function classesOf(session: Session, size: number): Promise<TiedHands[]> {
  return session.once(`ties ${size}`, async () => handsByValue(size));
}

async function load(session: Session, to: Connection, calls: Calls, size: number, cards: Uint8Array): Promise<void> {
  // A contender has read the file by the time that it replies, so one file serves all.
  const file = session.path('hands.bin');
  await writeFile(file, cards);
  await to.ask(`${calls} ${size} ${file}`);
}

async function checkedValues(connection: Connection, size: number, cards: Uint8Array): Promise<number[]> {
  const values = await connection.askNumbers('result', cards.length / size);
  checkOrder(cards, size, values);
  return values;
}

/** In a process of its own, so that five-card hands cannot change how the timed code is compiled. */
function checkEvaluator(session: Session, { name, command }: Contender, calls: Calls): Promise<Checked> {
  return session.once(`check ${calls} ${name}`, async () => {
    const { connection } = await session.connect(command);
    const check = async (size: number, more: Iterable<number> = []) => {
      const ties = await classesOf(session, size);
      const cards = Uint8Array.from([...ties.flatMap(({ example }) => example), ...more]);
      await load(session, connection, calls, size, cards);
      const ms = await connection.timeOneRun();
      const values = await checkedValues(connection, size, cards);
      const sumOfAllHands = ties.reduce((sum, { count }, index) => sum + count * values[index], 0);
      return { msPerHand: ms / values.length, sumOfAllHands };
    };
    await unlessDeclined(check(5));
    const checked = await check(HAND_BYTES, randomHands(CHECKED_HANDS, CHECK_SEED));
    connection.close();
    return checked;
  });
}

export function handsEntry(contender: Contender, calls: Calls, order: keyof typeof DEALERS): Entry {
  return {
    name: contender.name,
    async open(session) {
      const { msPerHand } = await checkEvaluator(session, contender, calls);
      const all = await session.once(`hands ${order}`, async () => DEALERS[order](TIMED_HANDS, TIMING_SEED));
      const { connection } = await session.connect(contender.command);
      const loadAtPace = async (pace: number): Promise<number> => {
        const count = Math.min(TIMED_HANDS, Math.ceil(LONGEST_PASS_MS / pace));
        await load(session, connection, calls, HAND_BYTES, all.subarray(0, count * HAND_BYTES));
        return count;
      };
      let count = await loadAtPace(msPerHand);
      // The check was timed before any compiler had warmed up, so a second look may allow more hands.
      if (count < TIMED_HANDS) count = await loadAtPace((await connection.timeOneRun()) / count);
      return {
        scale: TIMED_HANDS / count,
        run: (times) => connection.ask(`run ${times}`),
        verify: async () => void (await checkedValues(connection, HAND_BYTES, all.subarray(0, count * HAND_BYTES))),
      };
    },
  };
}

export function sweepEntry(contender: Contender): Entry {
  return {
    name: contender.name,
    async open(session) {
      const { connection } = await session.connect(contender.command);
      await connection.ask('sweep');
      const { sumOfAllHands } =
        (await unlessDeclined(checkEvaluator(session, contender, 'batch'))) ??
        (await checkEvaluator(session, contender, 'single'));
      return {
        run: (times) => connection.ask(`run ${times}`),
        async verify() {
          const [sum] = await connection.askNumbers('result', 1);
          if (Math.abs(sum - sumOfAllHands) <= Math.abs(sumOfAllHands) * SUM_TOLERANCE) return;
          throw new Dropout('wrong', `sums all hands to ${sum}, but its own values add up to ${sumOfAllHands}`);
        },
      };
    },
  };
}

/** From launch to the first value, so that a table that is loaded late counts too. */
export function startEntry(contender: Contender): Entry {
  return {
    name: contender.name,
    async open(session) {
      const calls = (await unlessDeclined(checkEvaluator(session, contender, 'single'))) ? 'single' : 'batch';
      await checkEvaluator(session, contender, calls);
      const file = session.path('one-hand.bin');
      await writeFile(file, randomHands(1, TIMING_SEED));
      const launch = async (): Promise<Connection> => {
        const { connection } = await session.connect(contender.command);
        await connection.ask(`${calls} ${HAND_BYTES} ${file}`);
        await connection.ask('run 1');
        return connection;
      };
      const findings: Findings = {};
      return {
        findings,
        async run(times) {
          for (let time = 0; time < times; time++) (await launch()).close();
        },
        async verify() {
          const connection = await launch();
          await connection.askNumbers('result', 1);
          findings.memory = (await unlessDeclined(connection.askNumbers('memory', 1)))?.[0];
          connection.close();
        },
      };
    },
  };
}
