import type { Command } from 'commander';
import { checkAllWereTimed, runBenchmark } from '../../bench/harness.js';
import type { BenchResult } from '../../bench/results.js';
import type { Workload } from '../../bench/rounds.js';
import { pickWorkloads, standardWorkloads } from '../../bench/workloads.js';
import { renderBenchCsv, renderBenchTable, WORKLOAD_FIELDS } from '../../report/bench.js';
import { toCsv } from '../../report/render/csv.js';
import { drawBlock } from '../../report/render/terminal.js';
import { tableOf } from '../../report/render/view.js';
import { RunoutError } from '../../support/errors.js';
import { jsonText, printable } from '../../support/text.js';
import { addFormats, decimalNumber, examples, type Format, repeated, wholeNumber } from '../shared/flags.js';
import { interruptSignal, progressBar, screenFor, styleFor, warn, write } from '../shared/terminal.js';

const ROUNDS = 3;
const ROUND_SECONDS = 0.3;

/** Shared with the project's own suite, `npm run bench`. */
export function withBenchOptions(command: Command, rounds: number, roundTime: number): Command {
  return addFormats(command)
    .argument('[workloads...]', 'workloads or groups to run (default: all)')
    .option('--evaluator <file>', 'add an evaluator through an adapter module (repeatable)', repeated(String))
    .option('--peer <command>', 'add a program that speaks the line protocol (repeatable)', repeated(String))
    .option('-r, --rounds <n>', 'times that the contenders take turns', wholeNumber, rounds)
    .option('--round-time <seconds>', 'a contender slower than this runs fewer rounds', decimalNumber, roundTime)
    .option('--timeout <seconds>', "longest wait for a contender's reply", decimalNumber, 120)
    .option('--list', 'list the workloads and their groups');
}

const ADAPTERS = `
phe, poker-evaluator and pokersolver take part if they are installed in this folder.
An adapter for any other evaluator is a module such as:
  import { rank } from 'my-evaluator';
  export default { name: 'mine', evaluate: (cards) => rank(cards) };  // ['Ah', 'Tc', ...]
A peer answers each line on its standard input with "ok", or "skip" to decline:
  hello             ok NAME
  single SIZE FILE  take up a job: FILE has SIZE bytes a hand, each 4*rank+suit
  run N             do the job N times
  result            ok, and the value of each hand`;

export function define(command: Command): void {
  withBenchOptions(command, ROUNDS, ROUND_SECONDS)
    .description('Checks hand evaluators and equity calculators, then times them side by side on this machine.')
    .addHelpText('after', ADAPTERS)
    .addHelpText(
      'after',
      examples(
        'runout bench',
        'runout bench hands --evaluator ./adapter.mjs',
        "runout bench batch flop-2 --peer 'python3 peer.py' --rounds 9",
      ),
    )
    .action((names, flags) => runBench(names, flags));
}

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
  if (format === 'table') return drawBlock(tableOf(workloads, WORKLOAD_FIELDS), screenFor());
  if (format === 'csv') return toCsv(workloads, WORKLOAD_FIELDS);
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
