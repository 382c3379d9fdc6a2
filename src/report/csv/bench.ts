import type { BenchResult, Timed } from '../../bench/results.js';
import type { Workload } from '../../bench/rounds.js';
import { csvLine } from '../render/csv.js';

const CSV_FIGURES: Record<string, (timed: Timed) => number | null | undefined> = {
  milliseconds: (timed) => timed.milliseconds,
  handsPerSecond: (timed) => timed.handsPerSecond,
  rounds: (timed) => timed.rounds.length,
  ratio: (timed) => timed.ratio?.median,
  ratioLow: (timed) => timed.ratio?.low,
  ratioHigh: (timed) => timed.ratio?.high,
  memory: (timed) => timed.memory,
  uncertainty: (timed) => timed.sampling?.uncertainty,
  claimedOverMeasured: (timed) => timed.sampling?.claimedOverMeasured,
};

export function renderBenchCsv({ workloads }: BenchResult): string {
  const rows = workloads.flatMap(({ group, name, results }) =>
    results.map((outcome) => {
      const figures = Object.values(CSV_FIGURES).map((read) => (outcome.status === 'ok' ? read(outcome) : null));
      return [group, name, outcome.contender, outcome.status, ...figures, 'reason' in outcome ? outcome.reason : null];
    }),
  );
  const titles = ['group', 'workload', 'contender', 'status', ...Object.keys(CSV_FIGURES), 'reason'];
  return [titles, ...rows].map(csvLine).join('');
}

export function renderWorkloadsCsv(workloads: readonly Workload[]): string {
  const rows = workloads.map(({ name, group, description }) => [name, group, description]);
  return [['workload', 'group', 'description'], ...rows].map(csvLine).join('');
}
