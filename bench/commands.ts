// Whole commands, from launch to exit: the smallest one, many-way Omaha, money, and push or fold.
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Workload } from '../src/bench/rounds.js';
import { Dropout } from '../src/bench/session.js';
import type { EquityResult, PushFoldResult } from '../src/index.js';
import { CLI, expectSame, programEntry } from './program-entry.js';

const SIX_RANGES = '10% 15% 20% 25% 30% 40% -g plo';
const SIX_CARD_RANGES = 'AA set+ wrap,flush-draw two-pair+ nut-flush-draw -g plo6 -b Th9h4c';
const REPORT = join(tmpdir(), `runout-bench-${process.pid}.html`);
const DEFAULT_ERROR = 0.00025;
const TOLERANCE = 5 * DEFAULT_ERROR;
const FIELD = Array.from({ length: 1000 }, (_, player) => 1000 + 37 * player);
const PRIZES = Array.from({ length: 150 }, (_, place) => Math.max(10, 150 - place));

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** `check` gets the command's JSON, and throws a Dropout if it is wrong. */
function command<Result>(
  name: string,
  description: string,
  words: string[],
  check: (result: Result) => void,
): Workload {
  const entry = programEntry(
    'runout',
    () => [CLI, ...words, '--json'],
    (stdout) => check(JSON.parse(stdout)),
  );
  return { name, group: 'process', description, entries: () => [entry] };
}

/** On one thread, at the default error. `wanted` is the first player's equity. */
function manyWay(name: string, description: string, line: string, wanted: number, ...more: string[]): Workload {
  return command(name, description, [...line.split(' '), ...more, '--threads', '1'], ({ players }: EquityResult) => {
    rmSync(REPORT, { force: true });
    const [{ equity, stdError }] = players;
    if (Math.abs(equity - wanted) <= TOLERANCE && stdError <= DEFAULT_ERROR) return;
    throw new Dropout('wrong', `gives ${equity} ± ${stdError} for the first equity, not ${wanted}`);
  });
}

/** At the default error. Each player's `figure` must add up to `total`. */
function money(name: string, description: string, line: string, figure: string, total: number): Workload {
  return command(name, description, line.split(' '), ({ players }: { players: Record<string, number>[] }) => {
    const found = sum(players.map((player) => player[figure]));
    expectSame(`the sum of each ${figure}`, found.toFixed(6), total.toFixed(6));
  });
}

/** On two threads. `target` is the exploitability to get below, in big blinds. */
function push(name: string, table: string, target: number): Workload {
  const words = ['push', ...table.split(' '), '--threads', '2'];
  return command(name, `runout push ${table}`, words, ({ exploitability, bigBlind }: PushFoldResult) =>
    expectSame(`an exploitability under ${target} big blinds`, exploitability / bigBlind <= target, true),
  );
}

const SMALLEST: Workload = {
  name: 'command',
  group: 'process',
  description: 'from launch to exit',
  entries: () => [
    programEntry(
      'node -e 0',
      () => ['-e', '0'],
      (stdout) => expectSame('its output', stdout, ''),
    ),
    programEntry(
      'runout AhKh QsQd',
      () => [CLI, 'AhKh', 'QsQd'],
      (stdout) => expectSame('the first equity', /[\d.]+%/.exec(stdout)?.[0], '46.21%'),
    ),
  ],
};

export const COMMAND_WORKLOADS: readonly Workload[] = [
  SMALLEST,
  manyWay('omaha-6-ranges', 'six Omaha ranges', SIX_RANGES, 0.1827),
  manyWay('omaha-9-ranges', 'nine Omaha ranges', '5% 10% 15% 20% 25% 30% 35% 40% 50% -g plo', 0.1275),
  manyWay('six-card-flop-5', 'five six-card ranges on a flop', SIX_CARD_RANGES, 0.0985),
  manyWay('omaha-6-report', 'a report on six Omaha ranges', SIX_RANGES, 0.1827, '--report', REPORT),
  money('side-pots', 'three ranges with stacks on a flop', '15% 30% 50% -b Ks9h4h --stacks 100,35,60', 'chips', 195),
  money('prizes', 'a hand and two ranges with payouts', 'AhJd 15% 30% --stacks 30,60,10 --payouts 65,35', 'prize', 100),
  money('two-boards', 'two Omaha flops with known hands', 'QsQdJhJc KsKdTh9h -b Qh9s5h -b Kc8d7d', 'equity', 1),
  money('icm', '1,000 players with 150 paid', `icm ${FIELD} --payouts ${PRIZES}`, 'prize', sum(PRIZES)),
  push('push-2', '10', 0.00001),
  push('push-3', '10 --players 3', 0.002),
  push('push-4', '3500,1000,6000,3000 --blinds 200/400 --payouts 50,30,20', 0.002),
  push('push-6', '12 --players 6 --ante 0.125', 0.002),
  push('push-9', '10 --players 9 --ante 0.125', 0.002),
];
