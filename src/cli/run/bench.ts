import { checkAllWereTimed, runBenchmark } from '../../bench/harness.js';
import type { BenchResult } from '../../bench/results.js';
import type { Workload } from '../../bench/rounds.js';
import { pickWorkloads, standardWorkloads } from '../../bench/workloads.js';
import { renderBenchCsv, renderWorkloadsCsv } from '../../report/csv/bench.js';
import { renderBenchTable, renderWorkloadsTable } from '../../report/terminal/bench.js';
import { RunoutError } from '../../support/errors.js';
import { jsonText, printable } from '../../support/text.js';
import type { Format } from '../arguments/flags.js';
import { interruptSignal, styleFor, warn, write } from '../terminal/output.js';
import { progressBar } from '../terminal/progress.js';

const MOST_ROUNDS = 1000;
const MOST_SECONDS = 86_400;

export interface BenchFlags {
  evaluator?: string[];
  peer?: string[];
  rounds: number;
  roundTime: number;
  timeout: number;
  list?: boolean;
  format: Format;
}

export interface Suite {
  readonly workloads: readonly Workload[];
  /** Where to look for the npm packages that have an adapter built in. */
  readonly folder: string;
}

function checkFlags({ rounds, roundTime, timeout }: BenchFlags): void {
  if (rounds < 1 || rounds > MOST_ROUNDS) {
    throw new RunoutError('BAD_OPTION', `--rounds must be from 1 to ${MOST_ROUNDS}, not ${rounds}`);
  }
  for (const [flag, seconds] of Object.entries({ '--round-time': roundTime, '--timeout': timeout })) {
    if (seconds > 0 && seconds <= MOST_SECONDS) continue;
    throw new RunoutError('BAD_OPTION', `${flag} must be above 0 and at most ${MOST_SECONDS} seconds, not ${seconds}`);
  }
}

function render(result: BenchResult, format: Format): string {
  if (format === 'json') return jsonText(result);
  return format === 'csv' ? renderBenchCsv(result) : renderBenchTable(result, styleFor());
}

function renderList(workloads: readonly Workload[], format: Format): string {
  if (format === 'table') return renderWorkloadsTable(workloads, styleFor());
  if (format === 'csv') return renderWorkloadsCsv(workloads);
  return jsonText({ workloads: workloads.map(({ name, group, description }) => ({ name, group, description })) });
}

export async function runBench(
  names: readonly string[],
  flags: BenchFlags,
  { workloads, folder }: Suite = { workloads: standardWorkloads(), folder: process.cwd() },
): Promise<void> {
  checkFlags(flags);
  const picked = pickWorkloads(workloads, names);
  if (flags.list) return write(renderList(picked, flags.format));
  const bar = progressBar();
  const result = await runBenchmark(
    picked,
    { folder, evaluators: flags.evaluator ?? [], peers: flags.peer ?? [] },
    { rounds: flags.rounds, roundSeconds: flags.roundTime, timeoutSeconds: flags.timeout, signal: interruptSignal() },
    (fraction, detail) => bar.update(fraction, printable(detail)),
  ).finally(bar.clear);
  await write(render(result, flags.format));
  for (const warning of result.warnings) warn(warning);
  checkAllWereTimed(result);
}
