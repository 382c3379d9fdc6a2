// The views of `runout bench`: its results and its list of workloads.
import stringWidth from 'string-width';
import type { BenchResult, Outcome, Timed, WorkloadResult } from '../bench/results.js';
import type { Workload } from '../bench/rounds.js';
import { counted, grouped, percent, printable } from '../support/text.js';
import { toCsv } from './render/csv.js';
import { bar, drawBlock, type Style } from './render/terminal.js';
import { type Fields, type Text, tableOf, toned } from './render/view.js';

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

/** Three significant digits, and never an exponent. */
function figure(value: number): string {
  return grouped(value, Math.max(0, 2 - Math.floor(Math.log10(Number(value.toPrecision(3))))));
}

function speedText({ milliseconds, handsPerSecond: rate }: Timed): string {
  if (rate) return rate >= 1e6 ? `${figure(rate / 1e6)} M hands/s` : `${figure(rate / 1e3)} k hands/s`;
  if (milliseconds < 0.1) return `${figure(milliseconds * 1000)} µs`;
  return milliseconds >= 999.5 ? `${figure(milliseconds / 1000)} s ` : `${figure(milliseconds)} ms`;
}

function ratioText({ median, low, high, rounds }: NonNullable<Timed['ratio']>): Text {
  const [times, least, most] = median >= 1 ? [median, low, high] : [1 / median, 1 / high, 1 / low];
  const spread = rounds === 1 ? 'one round' : `${figure(least)}–${figure(most)}`;
  return [`${figure(times)}× ${median >= 1 ? 'slower' : 'faster'} `, toned('muted', `(${spread})`)];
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

interface Row {
  readonly label: string;
  readonly outcome: Outcome;
  /** The speed that gets a whole bar, if there is any other to compare. */
  readonly fastest?: number;
  readonly description?: string;
}

function fastestOf(outcomes: readonly Outcome[]): number | undefined {
  return outcomes.length > 1 ? Math.max(...outcomes.map(speedOf)) : undefined;
}

function barOf({ outcome, fastest }: Row): Text {
  const speed = speedOf(outcome);
  return fastest && speed ? toned(speed === fastest && 'good', bar(speed / fastest, BAR_WIDTH)) : '';
}

function remarksOf(timed: Timed): Text {
  return [timed.ratio && [ratioText(timed.ratio), '  '], findingsText(timed)];
}

function drawRows(rows: readonly Row[], style: Style): string[] {
  const table = tableOf(rows, [
    { cell: ({ label }) => `  ${label}` },
    {
      align: 'right',
      cell: ({ outcome }) =>
        outcome.status === 'ok' ? speedText(outcome) : toned('bad', outcome.status.replace('-', ' ')),
    },
    rows.some(barOf) && { cell: barOf },
    rows.some(({ description }) => description) && { cell: ({ description }) => toned('muted', description) },
    { cell: ({ outcome }) => outcome.status === 'ok' && remarksOf(outcome) },
  ]);
  return drawBlock(table, { style, width: Infinity, measure: stringWidth }).split('\n').slice(0, -1);
}

/** With nobody to compare, a line for each workload. Only hands a second can share a scale. */
function soloLines(workloads: readonly WorkloadResult[], style: Style): string[] {
  const outcomes = workloads.flatMap(shown);
  const areRates = outcomes.every((outcome) => outcome.status === 'ok' && outcome.handsPerSecond);
  const fastest = areRates ? fastestOf(outcomes) : undefined;
  const rows = workloads.map(({ name, description }, at) => ({
    label: name,
    outcome: outcomes[at],
    fastest,
    description,
  }));
  return drawRows(rows, style);
}

/** One table, so that the columns line up, with the name of each workload above its rows. */
function contestLines(workloads: readonly WorkloadResult[], style: Style): string[] {
  const rowsOf = (outcomes: Outcome[]): Row[] =>
    outcomes.map((outcome) => ({ label: `  ${outcome.contender}`, outcome, fastest: fastestOf(outcomes) }));
  const lines = drawRows(workloads.map(shown).flatMap(rowsOf), style);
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
  const lines = [
    style.dim(`${cpu}, ${counted(cores, 'core')}, ${system}, Node ${node}, ${counted(result.rounds, 'round')}`),
  ];
  for (const group of new Set(result.workloads.map((workload) => workload.group))) {
    const workloads = result.workloads.filter((workload) => workload.group === group);
    const isSolo = workloads.every((workload) => shown(workload).length === 1);
    lines.push('', style.bold(HEADINGS[group] ?? group), ...(isSolo ? soloLines : contestLines)(workloads, style));
  }
  return `${[...lines, ...faultLines(result, style)].join('\n')}\n`;
}

type CsvRow = Partial<Omit<Timed, 'status'> & Record<'group' | 'workload' | 'status' | 'reason', string>>;

export function renderBenchCsv({ workloads }: BenchResult): string {
  const rows = workloads.flatMap(({ group, name, results }) =>
    results.map((outcome): CsvRow => ({ group, workload: name, ...outcome })),
  );
  return toCsv(rows, [
    ...(['group', 'workload', 'contender', 'status', 'milliseconds', 'handsPerSecond'] as const),
    { key: 'rounds', value: ({ rounds }) => rounds?.length },
    { key: 'ratio', value: ({ ratio }) => ratio?.median },
    { key: 'ratioLow', value: ({ ratio }) => ratio?.low },
    { key: 'ratioHigh', value: ({ ratio }) => ratio?.high },
    'memory',
    { key: 'uncertainty', value: ({ sampling }) => sampling?.uncertainty },
    { key: 'claimedOverMeasured', value: ({ sampling }) => sampling?.claimedOverMeasured },
    'reason',
  ]);
}

export const WORKLOAD_FIELDS: Fields<Workload> = [
  { key: 'workload', value: ({ name }) => name, title: 'Workload', cell: ({ name }) => name },
  { key: 'group', title: 'Group', cell: ({ group }) => group },
  { key: 'description', title: 'Description', cell: ({ description }) => description },
];
