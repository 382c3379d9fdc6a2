// The workloads of `runout batch`.

import { writeFile } from 'node:fs/promises';
import { checkOrder, randomHands, SEVEN } from '../src/bench/hands.js';
import type { Workload } from '../src/bench/rounds.js';
import type { Session } from '../src/bench/session.js';
import { type Card, cardsText } from '../src/cards/card.js';
import { equitySync } from '../src/index.js';
import { grouped } from '../src/support/text.js';
import { builtPath, CLI, expectSame, programEntry } from './program-entry.js';

const QUERIES = 10_000;
const HANDS = 1_000_000;
const SEED = 3;
const EQUITY_DIGITS = 6;

function handsOf(count: number): Card[][] {
  const cards = randomHands(count, SEED);
  return Array.from({ length: count }, (_, hand) => [...cards.subarray(hand * SEVEN, (hand + 1) * SEVEN)]);
}

/** Seven cards make two hands and a flop. */
function flopQueries(count: number): Card[][][] {
  return handsOf(count).map((cards) => [cards.slice(0, 2), cards.slice(2, 4), cards.slice(4)]);
}

function fileOf(session: Session, name: string, lines: () => string[]): Promise<string> {
  return session.once(name, async () => {
    await writeFile(session.path(name), `${lines().join('\n')}\n`);
    return session.path(name);
  });
}

function queryFile(session: Session): Promise<string> {
  const row = (query: Card[][]): string => query.map((cards) => cardsText(cards)).join();
  return fileOf(session, 'flops.csv', () => ['player1,player2,board', ...flopQueries(QUERIES).map(row)]);
}

function handFile(session: Session): Promise<string> {
  return fileOf(session, 'seven-cards.txt', () => handsOf(HANDS).map((cards) => cardsText(cards, ' ')));
}

function handCsvFile(session: Session): Promise<string> {
  return fileOf(session, 'seven-cards.csv', () => [
    'id,cards',
    ...handsOf(HANDS).map((cards, id) => `${id},${cardsText(cards, ' ')}`),
  ]);
}

/** No cell before the column may hold a comma. */
function numbersUnder(title: string, csv: string): number[] {
  const [header, ...rows] = csv.trimEnd().split('\n');
  const column = header.split(',').indexOf(title);
  return rows.map((row) => Number(row.split(',', column + 1)[column]));
}

function checkEquities(equities: readonly number[], count: number): void {
  expectSame('the number of answers', equities.length, count);
  for (const [row, [first, second, board]] of flopQueries(count).entries()) {
    const [{ equity }] = equitySync({ players: [first, second], board }).players;
    expectSame(`query ${row + 1}`, equities[row].toFixed(EQUITY_DIGITS), equity.toFixed(EQUITY_DIGITS));
  }
}

function checkValues(csv: string): void {
  const values = numbersUnder('value', csv);
  expectSame('the number of values', values.length, HANDS);
  checkOrder(randomHands(HANDS, SEED), SEVEN, values);
}

function oneQuery(): string[] {
  const [first, second, board] = flopQueries(1)[0].map((cards) => cardsText(cards));
  return [CLI, first, second, '--board', board, '--format=csv', '--threads=1'];
}

function batchOf(input: typeof handFile): (session: Session) => Promise<string[]> {
  return async (session) => [CLI, 'batch', await input(session), '--format=csv', '--threads=1'];
}

export const BATCH_WORKLOADS: readonly Workload[] = [
  {
    name: 'batch-flops',
    group: 'bulk',
    description: 'two known hands on a flop',
    entries: () => [
      programEntry('one query', oneQuery, (csv) => checkEquities(numbersUnder('equity', csv).slice(0, 1), 1)),
      programEntry(`${grouped(QUERIES)} in a batch`, batchOf(queryFile), (csv) =>
        checkEquities(numbersUnder('equity1', csv), QUERIES),
      ),
    ],
  },
  {
    name: 'batch-text',
    group: 'bulk',
    description: 'a million hands, from text to CSV',
    hands: HANDS,
    entries: () => [
      programEntry('runout batch', batchOf(handFile), checkValues),
      programEntry('phe script', async (session) => [builtPath('rank-with-phe'), await handFile(session)], checkValues),
    ],
  },
  {
    name: 'batch-csv',
    group: 'bulk',
    description: 'a million hands, bare or in the columns id and cards',
    hands: HANDS,
    entries: () => [
      programEntry('bare hands', batchOf(handFile), checkValues),
      programEntry('id,cards', batchOf(handCsvFile), checkValues),
    ],
  },
];
