import { availableParallelism } from 'node:os';
import { quote, RunoutError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { ourselves } from './contenders.js';
import { exactEntry, sampledEntry, trialsEntry } from './equity-entries.js';
import { handsEntry, type Ranking, startEntry, sweepEntry } from './hand-entries.js';
import type { Contender, Entry, Workload } from './rounds.js';
import { EVERY_FLOP_SPOT, EXACT_SPOTS, LONG_SPOT, SAMPLED_SPOTS, SMALL_SPOT, type Spot } from './spots.js';

const TIMED_HANDS = 1_000_000;
const ALL_HANDS = 133_784_560;
const LONG_JOB_TRIALS = 10e6;

function forEveryone(entry: (contender: Contender) => Entry): Workload['entries'] {
  return (contenders) => contenders.map(entry);
}

export function handWorkloads(hands: number): Workload[] {
  function timed(name: string, description: string, ranking: Ranking, order?: 'sequential'): Workload {
    const entries = forEveryone((contender) => handsEntry(contender, ranking, hands, order));
    return { name, group: 'hands', description, hands, entries };
  }
  return [
    timed('single', 'random hands, a call for each', 'single 7'),
    timed('sequential', 'hands in sequence, a call for each', 'single 7', 'sequential'),
    timed('batch', 'a million random hands at once', 'batch 7'),
    {
      name: 'sweep',
      group: 'hands',
      description: 'all 133,784,560 hands',
      hands: ALL_HANDS,
      entries: forEveryone(sweepEntry),
    },
    timed('five-card', 'a million five-card hands at once', 'batch 5'),
    timed('omaha-hands', 'a million Omaha hands at once', 'omaha'),
  ];
}

function spotWorkloads(
  group: string,
  spots: Record<string, Spot>,
  entry: (contender: Contender, spot: Spot) => Entry,
): Workload[] {
  return Object.entries(spots).map(([name, spot]) => ({
    name,
    group,
    description: spot.description,
    entries: forEveryone((contender) => entry(contender, spot)),
  }));
}

/** The workloads that are open to any contender. */
export const OPEN_WORKLOADS: readonly Workload[] = [
  ...handWorkloads(TIMED_HANDS),
  ...spotWorkloads('exact', EXACT_SPOTS, exactEntry),
  ...spotWorkloads('sampled', SAMPLED_SPOTS, sampledEntry),
  {
    name: 'equity-sync',
    group: 'calls',
    description: SMALL_SPOT.description,
    entries: (contenders) =>
      [ourselves('equitySync', {}, 'card-numbers'), ...contenders].map((each) => exactEntry(each, SMALL_SPOT)),
  },
  {
    name: 'every-flop',
    group: 'calls',
    description: EVERY_FLOP_SPOT.description,
    entries: () =>
      [ourselves('--by flop', { by: 'flop' }), ourselves('1,755 queries', {}, 'each-flop')].map((us) =>
        exactEntry(us, EVERY_FLOP_SPOT),
      ),
  },
  {
    name: 'start-up',
    group: 'process',
    description: 'from launch to the first hand',
    entries: forEveryone(startEntry),
  },
];

/** Runout against itself on more threads, on one exact job and one sampled job. */
export function threadWorkloads(counts: readonly number[], exact: Spot, trials: number): Workload[] {
  const sampled = SAMPLED_SPOTS['sampled-preflop-6'];
  const teams = (): Contender[] => counts.map((threads) => ourselves(counted(threads, 'thread'), { threads }));
  return [
    {
      name: 'threads-exact',
      group: 'threads',
      description: exact.description,
      entries: () => teams().map((team) => exactEntry(team, exact)),
    },
    {
      name: 'threads-sampled',
      group: 'threads',
      description: `${sampled.description}, ${trials / 1e6} million trials`,
      entries: () => teams().map((team) => trialsEntry(team, sampled, trials)),
    },
  ];
}

/** What `runout bench` runs. */
export function standardWorkloads(): Workload[] {
  const cores = availableParallelism();
  const counts = [...new Set([1, Math.min(2, cores), cores])];
  return [...OPEN_WORKLOADS, ...threadWorkloads(counts, LONG_SPOT, LONG_JOB_TRIALS)];
}

/** The workloads that `names` mean, each being a workload's or a group's; all if there are none. */
export function pickWorkloads(workloads: readonly Workload[], names: readonly string[]): Workload[] {
  const wanted = names.flatMap((list) => list.toLowerCase().split(','));
  const unknown = wanted.find((word) => !workloads.some(({ name, group }) => word === name || word === group));
  if (unknown !== undefined) {
    const groups = [...new Set(workloads.map(({ group }) => group))].join(', ');
    throw new RunoutError('BAD_OPTION', `there is no workload ${quote(unknown)}; use ${groups}, or a name from --list`);
  }
  return workloads.filter(({ name, group }) => wanted.length === 0 || wanted.includes(name) || wanted.includes(group));
}
