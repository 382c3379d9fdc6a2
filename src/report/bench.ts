// The views of `runout bench`: its results and its list of workloads.
import stringWidth from 'string-width';
import type { BenchResult, Outcome, Timed, WorkloadResult } from '../bench/results.js';
import type { Workload } from '../bench/rounds.js';
import { grouped, percent, printable } from '../support/text.js';
import { csvLine } from './render/csv.js';
import { bar, renderTable, type Style } from './render/terminal.js';
import type { Column } from './render/view.js';

const BAR_WIDTH = 16;
const HEADINGS: Record<string, string> = {
  hands: 'Ranking hands',
  exact: 'Exact equity, on one thread',
  sampled: 'Sampled equity, on one thread: the time to a measured standard error of 0.01%',
  calls: 'Ways to ask the same question, on one thread',
  process: 'Whole processes',
  threads: 'More threads',
  costs: 'One query against another',
  bulk: 'Files, on one thread',
};
const FAULTS = { wrong: 'wrong', failed: 'failed', 'too-slow': 'too slow' };

/** Three significant digits, and never an exponent. */
function figure(value: number): string {
  return grouped(value, Math.max(0, 2 - Math.floor(Math.log10(Number(value.toPrecision(3))))));
}

function speedText({ milliseconds, handsPerSecond: rate }: Timed): string {
  if (rate) return rate >= 1e6 ? `${figure(rate / 1e6)} M hands/s` : `${figure(rate / 1e3)} k hands/s`;
  if (milliseconds < 0.1) return `${figure(milliseconds * 1000)} µs`;
  return milliseconds >= 999.5 ? `${figure(milliseconds / 1000)} s ` : `${figure(milliseconds)} ms`;
}

function ratioText({ ratio }: Timed, style: Style): string {
  if (!ratio) return '';
  const { median, low, high, rounds } = ratio;
  const [times, least, most] = median >= 1 ? [median, low, high] : [1 / median, 1 / high, 1 / low];
  const spread = rounds === 1 ? 'one round' : `${figure(least)}–${figure(most)}`;
  return `${figure(times)}× ${median >= 1 ? 'slower' : 'faster'} ${style.dim(`(${spread})`)}`;
}

function findingsText({ memory, sampling }: Timed): string {
  if (memory) return `${figure(memory / 1e6)} MB`;
  if (!sampling) return '';
  const { claimedOverMeasured: claim, uncertainty } = sampling;
  return `±${percent(uncertainty, 0)}${claim === null ? '' : `, claims ${claim.toFixed(2)} of its error`}`;
}

function shown({ results }: WorkloadResult): Outcome[] {
  return results.filter(({ status }) => status !== 'declined');
}

function speedOf(outcome: Outcome): number {
  return outcome.status === 'ok' ? (outcome.handsPerSecond ?? 1 / outcome.milliseconds) : 0;
}

/** The speed, its bar if `fastest` is given, and remarks. */
function cellsOf(outcome: Outcome, fastest: number | undefined, style: Style): string[] {
  if (outcome.status !== 'ok') return [outcome.status === 'declined' ? '' : style.red(FAULTS[outcome.status])];
  const speed = speedOf(outcome);
  const drawn = fastest ? (speed === fastest ? style.green : String)(bar(speed / fastest, BAR_WIDTH)) : '';
  const remarks = [ratioText(outcome, style), findingsText(outcome)].filter(Boolean).join('  ');
  return [speedText(outcome), drawn, remarks];
}

/** Indented lines with no titles, and no room for a column that is empty. The speed is in column `speedAt`. */
function aligned(rows: readonly string[][], speedAt: number, style: Style): string[] {
  const used = [...Array(Math.max(...rows.map((row) => row.length))).keys()].filter((at) =>
    rows.some((row) => row[at]),
  );
  const columns = used.map((at): Column => ({ title: '', align: at === speedAt ? 'right' : 'left' }));
  const cells = rows.map((row) => used.map((at) => row[at] ?? ''));
  const lines = renderTable(columns, cells, style, stringWidth).split('\n').slice(1, -1);
  return lines.map((line) => `  ${line}`);
}

/** With nobody to compare, a line for each workload. Only hands a second can share a scale. */
function soloLines(workloads: readonly WorkloadResult[], style: Style): string[] {
  const outcomes = workloads.map((workload) => shown(workload)[0]);
  const areRates = outcomes.every((outcome) => outcome.status === 'ok' && outcome.handsPerSecond);
  const fastest = areRates && outcomes.length > 1 ? Math.max(...outcomes.map(speedOf)) : undefined;
  const rows = workloads.map(({ name, description }, index) => {
    const [speed, drawn = '', remarks = ''] = cellsOf(outcomes[index], fastest, style);
    return [name, speed, drawn, style.dim(description), remarks];
  });
  return aligned(rows, 1, style);
}

function contestLines(workloads: readonly WorkloadResult[], style: Style): string[] {
  const rows = workloads.flatMap((workload) => {
    const outcomes = shown(workload);
    const fastest = outcomes.length > 1 ? Math.max(...outcomes.map(speedOf)) : undefined;
    return outcomes.map((outcome) => [`  ${printable(outcome.contender)}`, ...cellsOf(outcome, fastest, style)]);
  });
  const lines = aligned(rows, 1, style);
  return workloads.flatMap((workload) => [
    `  ${workload.name}  ${style.dim(workload.description)}`,
    ...lines.splice(0, shown(workload).length),
  ]);
}

function faultLines({ workloads }: BenchResult, style: Style): string[] {
  const faults = workloads
    .flatMap(shown)
    .flatMap((outcome) => (outcome.status === 'ok' ? [] : `  ${printable(`${outcome.contender} ${outcome.reason}`)}`));
  return faults.length > 0 ? ['', style.bold('Not timed'), ...new Set(faults)] : [];
}

export function renderBenchTable(result: BenchResult, style: Style): string {
  const { cpu, cores, system, node } = result.machine;
  const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
  const lines = [
    style.dim(`${cpu}, ${count(cores, 'core')}, ${system}, Node ${node}, ${count(result.rounds, 'round')}`),
  ];
  for (const group of new Set(result.workloads.map((workload) => workload.group))) {
    const workloads = result.workloads.filter((workload) => workload.group === group);
    const isSolo = workloads.every((workload) => shown(workload).length === 1);
    lines.push('', style.bold(HEADINGS[group] ?? group), ...(isSolo ? soloLines : contestLines)(workloads, style));
  }
  return `${[...lines, ...faultLines(result, style)].join('\n')}\n`;
}

export function renderWorkloadsTable(workloads: readonly Workload[], style: Style): string {
  const rows = workloads.map(({ name, group, description }) => [name, group, description]);
  return renderTable([{ title: 'Workload' }, { title: 'Group' }, { title: 'Description' }], rows, style);
}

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
