// How a contender is checked and set up for the workloads that rank hands.
import { writeFile } from 'node:fs/promises';
import { checkOrder, examplesOf, FIVE, OMAHA, randomHands, SEVEN, sequentialHands } from './hands.js';
import type { Findings } from './results.js';
import type { Contender, Entry } from './rounds.js';
import { connectedEntry } from './rounds.js';
import { type Connection, Dropout, type Session, unlessDeclined } from './session.js';

/** Few enough for the slowest evaluator to answer in time. */
const HANDS_IN_A_CHECK = 20_000;
const TIMING_SEED = 2;
/** A contender that would take longer for all of the timed hands gets only the first of them. */
const LONGEST_PASS_MS = 300;
const SUM_TOLERANCE = 1e-13;

/** The protocol's requests that rank hands, with the cards in a hand of each. */
const RANKINGS = { 'single 5': FIVE, 'batch 5': FIVE, 'single 7': SEVEN, 'batch 7': SEVEN, omaha: OMAHA };
export type Ranking = keyof typeof RANKINGS;

const DEALERS = { random: randomHands, sequential: sequentialHands };

interface Checked {
  readonly msPerHand: number;
  /** What the contender's values for all the deck's hands of this size add up to. */
  readonly sumOfAllHands: number;
}

async function load(session: Session, to: Connection, ranking: Ranking, cards: Uint8Array): Promise<void> {
  // A contender has read the file by the time that it replies, so one file serves all.
  const file = session.path('hands.bin');
  await writeFile(file, cards);
  await to.ask(`${ranking} ${file}`);
}

async function checkValues(session: Session, connection: Connection, ranking: Ranking): Promise<Checked> {
  const size = RANKINGS[ranking];
  // One hand shows whether it declines, before the examples are made.
  await load(session, connection, ranking, randomHands(1, TIMING_SEED, size));
  const { cards, counts } = await session.once(`examples ${size}`, async () => {
    const examples = examplesOf(size);
    const bytes = new Uint8Array(examples.length * size);
    for (const [at, example] of examples.entries()) bytes.set(example.cards, at * size);
    return { cards: bytes, counts: examples.map(({ count }) => count) };
  });
  let values: number[] = [];
  let ms = 0;
  for (let start = 0; start < cards.length; start += HANDS_IN_A_CHECK * size) {
    const part = cards.subarray(start, start + HANDS_IN_A_CHECK * size);
    await load(session, connection, ranking, part);
    ms += await connection.timeOneRun();
    values = values.concat(await connection.askNumbers('result', part.length / size));
  }
  checkOrder(cards, size, values);
  const sumOfAllHands = counts.reduce((sum, count, index) => sum + count * values[index], 0);
  return { msPerHand: ms / values.length, sumOfAllHands };
}

/** In a process that is not timed, so that the checks cannot change how the timed code is compiled. */
function checkRanking(session: Session, { name, command }: Contender, ranking: Ranking): Promise<Checked> {
  return session.once(`check ${ranking} ${name}`, async () => {
    const { connection } = await session.connect(command);
    return checkValues(session, connection, ranking).finally(() => connection.close());
  });
}

/** The counter-example, if any of the ways in which a contender ranks hands is wrong. */
export async function findWrongRanking(session: Session, contender: Contender): Promise<Dropout | undefined> {
  for (const ranking of Object.keys(RANKINGS) as Ranking[]) {
    try {
      await checkRanking(session, contender, ranking);
    } catch (error) {
      // Any other kind of dropout shows in the workloads that need this ranking.
      if (!(error instanceof Dropout)) throw error;
      if (error.status === 'wrong') return error;
    }
  }
  return undefined;
}

export function handsEntry(
  contender: Contender,
  ranking: Ranking,
  hands: number,
  order: keyof typeof DEALERS = 'random',
): Entry {
  const size = RANKINGS[ranking];
  return {
    name: contender.name,
    async open(session) {
      const { msPerHand } = await checkRanking(session, contender, ranking);
      const all = await session.once(`${order} ${size}`, async () => DEALERS[order](hands, TIMING_SEED, size));
      const { connection } = await session.connect(contender.command);
      const loadAtPace = async (pace: number): Promise<number> => {
        const count = Math.min(hands, Math.ceil(LONGEST_PASS_MS / pace));
        await load(session, connection, ranking, all.subarray(0, count * size));
        return count;
      };
      let count = await loadAtPace(msPerHand);
      // The check was timed before any compiler had warmed up, so a second look may allow more hands.
      if (count < hands) count = await loadAtPace((await connection.timeOneRun()) / count);
      return {
        scale: hands / count,
        run: connection.run,
        verify: async () => checkOrder(all, size, await connection.askNumbers('result', count)),
      };
    },
  };
}

export function sweepEntry(contender: Contender): Entry {
  return connectedEntry(contender, async (connection, session) => {
    await connection.ask('sweep');
    const { sumOfAllHands } =
      (await unlessDeclined(checkRanking(session, contender, 'batch 7'))) ??
      (await checkRanking(session, contender, 'single 7'));
    return {
      run: connection.run,
      async verify() {
        const [sum] = await connection.askNumbers('result', 1);
        if (Math.abs(sum - sumOfAllHands) <= Math.abs(sumOfAllHands) * SUM_TOLERANCE) return;
        throw new Dropout('wrong', `sums all hands to ${sum}, but its own values add up to ${sumOfAllHands}`);
      },
    };
  });
}

/** From launch to the first value, so that a table that is loaded late counts too. */
export function startEntry(contender: Contender): Entry {
  return {
    name: contender.name,
    async open(session) {
      const ranking = (await unlessDeclined(checkRanking(session, contender, 'single 7'))) ? 'single 7' : 'batch 7';
      await checkRanking(session, contender, ranking);
      const file = session.path('one-hand.bin');
      await writeFile(file, randomHands(1, TIMING_SEED));
      const launch = async (): Promise<Connection> => {
        const { connection } = await session.connect(contender.command);
        await connection.ask(`${ranking} ${file}`);
        await connection.run(1);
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
