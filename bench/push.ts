// The workloads of `runout push`: whole processes on two threads.
import type { Workload } from '../src/bench/rounds.js';
import type { PushFoldResult } from '../src/index.js';
import { CLI, expectSame, programEntry } from './program-entry.js';

/** By workload: the table, and the exploitability to get below, in big blinds. */
const TABLES: Record<string, [table: string, target: number]> = {
  'push-2': ['10', 0.00001],
  'push-3': ['10 --players 3', 0.002],
  'push-4': ['3500,1000,6000,3000 --blinds 200/400 --payouts 50,30,20', 0.002],
  'push-6': ['12 --players 6 --ante 0.125', 0.002],
  'push-9': ['10 --players 9 --ante 0.125', 0.002],
};

function checkTarget(json: string, target: number): void {
  const { exploitability, bigBlind }: PushFoldResult = JSON.parse(json);
  expectSame(`an exploitability under ${target} big blinds`, exploitability / bigBlind <= target, true);
}

export const PUSH_WORKLOADS: readonly Workload[] = Object.entries(TABLES).map(([name, [table, target]]) => ({
  name,
  group: 'process',
  description: `runout push ${table}`,
  entries: () => [
    programEntry(
      'runout',
      () => [CLI, 'push', ...table.split(' '), '--threads', '2', '--json'],
      (stdout) => checkTarget(stdout, target),
    ),
  ],
}));
