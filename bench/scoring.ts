// The workloads of `runout score`.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry, Workload } from '../src/bench/rounds.js';
import type { Session } from '../src/bench/session.js';
import { counted, grouped } from '../src/support/text.js';
import { builtPath, CLI, expectSame, programEntry, runNode } from './program-entry.js';

const HANDS = 200_000;
const SMALL_FILES = 2000;
/** A process for each, to deal sooner. */
const SEEDS = [1, 2];

function bigFile(session: Session): Promise<string> {
  return session.once('big file', async () => {
    const path = session.path('hands.txt');
    const deal = (seed: number) => runNode(session, [CLI, 'deal', `--hands=${HANDS / SEEDS.length}`, `--seed=${seed}`]);
    const parts = await Promise.all(SEEDS.map(deal));
    await writeFile(path, Buffer.concat(parts.flatMap(({ stdout }) => stdout)));
    return path;
  });
}

function smallFiles(session: Session): Promise<string> {
  return session.once('small files', async () => {
    const folder = session.path('hands');
    await mkdir(folder);
    const hands = (await readFile(await bigFile(session), 'utf8')).split(/^(?=PokerStars )/m);
    const each = HANDS / SMALL_FILES;
    for (let file = 0; file < SMALL_FILES; file++) {
      await writeFile(join(folder, `${file}.txt`), hands.slice(file * each, (file + 1) * each).join(''));
    }
    return folder;
  });
}

function storedLines(session: Session): Promise<string> {
  return session.once('stored lines', async () => {
    const path = session.path('hands.jsonl');
    await writeFile(path, (await runNode(session, [CLI, 'score', await bigFile(session), '--format=jsonl'])).stdout);
    return path;
  });
}

/** The flag of a cache that holds `input` already. */
function filledCache(session: Session, input: typeof bigFile): Promise<string> {
  return session.once(`cache of ${input.name}`, async () => {
    const flag = `--cache=${session.path(`cache of ${input.name}`)}`;
    await runNode(session, [CLI, 'score', await input(session), flag]);
    return flag;
  });
}

function scoreEntry(
  name: string,
  input: typeof bigFile,
  flags: (session: Session) => Promise<string[]> | string[],
): Entry {
  return programEntry(
    name,
    async (session) => [CLI, 'score', await input(session), '--format=json', ...(await flags(session))],
    (stdout) => expectSame('the hands scored', JSON.parse(stdout).hands.scored, HANDS),
  );
}

function withAndWithoutCache(input: typeof bigFile): Workload['entries'] {
  const question = ['--by=position,stack', '--stakes=cash'];
  return () => [
    scoreEntry('no cache, one thread', input, () => [...question, '--threads=1']),
    scoreEntry('no cache, every core', input, () => question),
    scoreEntry('from the cache', input, async (session) => [...question, await filledCache(session, input)]),
  ];
}

function onThreads(input: typeof bigFile): Workload['entries'] {
  return () => [1, 2].map((threads) => scoreEntry(counted(threads, 'thread'), input, () => [`--threads=${threads}`]));
}

export const SCORING_WORKLOADS: readonly Workload[] = [
  {
    name: 'threads-score',
    group: 'threads',
    description: `scoring ${grouped(HANDS)} hands in one file`,
    entries: onThreads(bigFile),
  },
  {
    name: 'threads-score-files',
    group: 'threads',
    description: `scoring ${grouped(HANDS)} hands in ${grouped(SMALL_FILES)} files`,
    entries: onThreads(smallFiles),
  },
  {
    name: 'score',
    group: 'bulk',
    description: `${grouped(HANDS)} PokerStars hands`,
    hands: HANDS,
    entries: () => [
      programEntry(
        'node:readline',
        async (session) => [builtPath('count-hands'), await bigFile(session)],
        (stdout) => expectSame('the hands counted', Number(stdout), HANDS),
      ),
      scoreEntry('runout score', bigFile, () => ['--threads=1']),
    ],
  },
  {
    name: 'score-jsonl',
    group: 'bulk',
    description: `${grouped(HANDS)} stored lines`,
    hands: HANDS,
    entries: () => [scoreEntry('runout score', storedLines, () => ['--threads=1'])],
  },
  {
    name: 'score-cache',
    group: 'threads',
    description: `a second question about ${grouped(HANDS)} hands in one file`,
    entries: withAndWithoutCache(bigFile),
  },
  {
    name: 'score-cache-files',
    group: 'threads',
    description: `the same in ${grouped(SMALL_FILES)} files`,
    entries: withAndWithoutCache(smallFiles),
  },
];
