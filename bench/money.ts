// Chips, prizes and two boards, as whole commands at the default error.
import type { Workload } from '../src/bench/rounds.js';
import { CLI, expectSame, programEntry } from './program-entry.js';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const FIELD = Array.from({ length: 1000 }, (_, player) => 1000 + 37 * player);
const PRIZES = Array.from({ length: 150 }, (_, place) => Math.max(10, 150 - place));

/** Each with the figure of its players that must add up, and to what. */
const COMMANDS: Record<string, [description: string, args: string, figure: string, total: number]> = {
  'side-pots': ['three ranges with stacks on a flop', '15% 30% 50% -b Ks9h4h --stacks 100,35,60', 'chips', 195],
  prizes: ['a hand and two ranges with payouts', 'AhJd 15% 30% --stacks 30,60,10 --payouts 65,35', 'prize', 100],
  'two-boards': ['two Omaha flops with known hands', 'QsQdJhJc KsKdTh9h -b Qh9s5h -b Kc8d7d', 'equity', 1],
  icm: ['1,000 players with 150 paid', `icm ${FIELD} --payouts ${PRIZES}`, 'prize', sum(PRIZES)],
};

export const MONEY_WORKLOADS: Workload[] = Object.entries(COMMANDS).map(
  ([name, [description, args, figure, total]]) => {
    const check = (stdout: string): void => {
      const players: Record<string, number>[] = JSON.parse(stdout).players;
      expectSame(
        `the sum of each ${figure}`,
        sum(players.map((player) => player[figure])).toFixed(6),
        total.toFixed(6),
      );
    };
    const entries = () => [programEntry('runout', () => [CLI, ...args.split(' '), '--json'], check)];
    return { name, group: 'process', description, entries };
  },
);
