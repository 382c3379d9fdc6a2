// Many-way Omaha, as whole commands on one thread at the default error.
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Workload } from '../src/bench/rounds.js';
import { Dropout } from '../src/bench/session.js';
import { CLI, programEntry } from './program-entry.js';

const SIX_RANGES = '10% 15% 20% 25% 30% 40% -g plo';
const REPORT = join(tmpdir(), `runout-bench-${process.pid}.html`);
const DEFAULT_ERROR = 0.00025;
const TOLERANCE = 5 * DEFAULT_ERROR;

/** Each with the first player's equity. */
const COMMANDS: Record<string, [description: string, args: string, equity: number, more?: string[]]> = {
  'omaha-6-ranges': ['six Omaha ranges', SIX_RANGES, 0.1827],
  'omaha-9-ranges': ['nine Omaha ranges', '5% 10% 15% 20% 25% 30% 35% 40% 50% -g plo', 0.1275],
  'six-card-flop-5': [
    'five six-card ranges on a flop',
    'AA set+ wrap,flush-draw two-pair+ nut-flush-draw -g plo6 -b Th9h4c',
    0.0985,
  ],
  'omaha-6-report': ['a report on six Omaha ranges', SIX_RANGES, 0.1827, ['--report', REPORT]],
};

export const MANY_WAY_WORKLOADS: Workload[] = Object.entries(COMMANDS).map(
  ([name, [description, args, wanted, more = []]]) => {
    const check = (stdout: string): void => {
      rmSync(REPORT, { force: true });
      const { equity, stdError } = JSON.parse(stdout).players[0];
      if (Math.abs(equity - wanted) <= TOLERANCE && stdError <= DEFAULT_ERROR) return;
      throw new Dropout('wrong', `gives ${equity} ± ${stdError} for the first equity, not ${wanted}`);
    };
    const words = [CLI, ...args.split(' '), ...more, '--threads', '1', '--json'];
    return { name, group: 'process', description, entries: () => [programEntry('runout', () => words, check)] };
  },
);
