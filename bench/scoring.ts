// The workloads of `runout score`.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry, Workload } from '../src/bench/rounds.js';
import type { Session } from '../src/bench/session.js';
import { threadsLabel } from '../src/bench/workloads.js';
import { grouped } from '../src/support/text.js';
import { builtPath, CLI } from './folders.js';
import { expectSame, programEntry, runNode } from './program-entry.js';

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

function scoreEntry(name: string, input: typeof bigFile, threads: number): Entry {
  return programEntry(
    name,
    async (session) => [CLI, 'score', await input(session), '--format=json', `--threads=${threads}`],
    (stdout) => expectSame('the hands scored', JSON.parse(stdout).hands.scored, HANDS),
  );
}

function onThreads(input: typeof bigFile): Workload['entries'] {
  return () => [1, 2].map((threads) => scoreEntry(threadsLabel(threads), input, threads));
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
      scoreEntry('runout score', bigFile, 1),
    ],
  },
];
