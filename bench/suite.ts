// The project's own suite: all of `runout bench` with more peers and longer jobs, then runout's commands.
import { adapterCommand, ourselves } from '../src/bench/contenders.js';
import { exactEntry } from '../src/bench/equity-entries.js';
import type { Workload } from '../src/bench/rounds.js';
import { EXACT_SPOTS, LONGER_SPOT } from '../src/bench/spots.js';
import { OPEN_WORKLOADS, threadWorkloads } from '../src/bench/workloads.js';
import { BATCH_WORKLOADS } from './batches.js';
import { CALL_WORKLOADS } from './calls.js';
import { COMMAND_WORKLOADS } from './commands.js';
import { builtPath, type ProgramEntry } from './program-entry.js';
import { SCORING_WORKLOADS } from './scoring.js';

const LONG_JOB_TRIALS = 50e6;

/** By workload: the file in adapters/ that takes part in it. */
const GUESTS: Record<string, string> = { single: 'branching', sequential: 'branching', 'omaha-2': 'poker-odds-calc' };

function withGuest(workload: Workload): Workload {
  const name = GUESTS[workload.name];
  if (!name) return workload;
  const entries: Workload['entries'] = (contenders) =>
    workload.entries(contenders.toSpliced(1, 0, { name, command: adapterCommand(builtPath(name)) }));
  return { ...workload, entries };
}

/** Adds the build in the folder that BASELINE names, as a contender and to each whole command. */
function withBaseline(workload: Workload): Workload {
  const folder = process.env.BASELINE;
  if (!folder) return workload;
  const baseline = { name: 'baseline', command: adapterCommand(builtPath('baseline')) };
  const entries: Workload['entries'] = (contenders) =>
    workload
      .entries([...contenders, baseline])
      .flatMap((entry) => ('onBuild' in entry ? [entry, (entry as ProgramEntry).onBuild(folder)] : entry));
  return { ...workload, entries };
}

const COSTS: Workload[] = [
  {
    name: 'omaha-cost',
    group: 'costs',
    description: "Omaha against Hold'em, two known hands preflop",
    entries: () => (['known-2', 'omaha-2'] as const).map((name) => exactEntry(ourselves(name), EXACT_SPOTS[name])),
  },
  {
    name: 'by-hand-cost',
    group: 'costs',
    description: 'a breakdown against the plain query',
    entries: () =>
      [ourselves('flop-2'), ourselves('--by hand', { by: 'hand' })].map((us) => exactEntry(us, EXACT_SPOTS['flop-2'])),
  },
];

export const SUITE: readonly Workload[] = [
  ...OPEN_WORKLOADS.map(withGuest),
  ...CALL_WORKLOADS,
  ...COMMAND_WORKLOADS,
  ...COSTS,
  ...threadWorkloads([1, 2], LONGER_SPOT, LONG_JOB_TRIALS),
  ...SCORING_WORKLOADS,
  ...BATCH_WORKLOADS,
].map(withBaseline);
