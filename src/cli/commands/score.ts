import { fstatSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { GROUPINGS, type ScoreProgress, SORT_KEYS, type TotalOptions } from '../../history/model/options.js';
import { readTotalRequest } from '../../history/request/request.js';
import { type ScoreRequest, Scoring, type Summary } from '../../history/totals/scoring.js';
import type { ScorePrinter } from '../../report/shared/score/printer.js';
import { countsLine, locationOf } from '../../report/shared/score/wording.js';
import { messageOf, RunoutError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import {
  addFormats,
  amountOfMoney,
  encodingFlag,
  examples,
  type Format,
  HISTORY_PATHS,
  heroFlag,
  repeated,
  sharedFlag,
  wholeNumber,
} from '../shared/flags.js';
import { readRangeArguments } from '../shared/range-files.js';
import {
  EXIT,
  exitOnInterrupt,
  note,
  outliveReader,
  type ProgressBar,
  progressBar,
  screenFor,
  warn,
  write,
} from '../shared/terminal.js';

const THREADS = 'most threads to use (default: 2, to save memory)';

function bigBlind(text: string): number {
  try {
    return amountOfMoney(text);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error)} It is one big blind alone; repeat the flag for several.`);
  }
}

export function define(command: Command): void {
  addFormats(command, ['table', 'json', 'jsonl', 'csv'])
    .description(
      'Scores hand histories: what each player won and deserved to win, how they played, and whether each pot went to the right hand.',
    )
    .argument('<paths...>', HISTORY_PATHS)
    .addOption(heroFlag())
    .option('--report <file>', 'also write the results as one HTML page')
    .option('--all', 'show every account, player and problem, not just one screen')
    .addOption(encodingFlag())
    .addOption(sharedFlag('threads', THREADS))
    .optionsGroup("The hero's hands:")
    .option('--by <keys>', `totals by one or more of ${GROUPINGS.join(', ')}`, repeated(String))
    .option('--list', 'a row for each hand')
    .addOption(new Option('--sort <key>', 'sort the list, or else the groups, rising').choices(SORT_KEYS))
    .option('--reverse', 'sort falling')
    .option('--top <n>', 'keep only the first rows', wholeNumber)
    .optionsGroup('Filters:')
    .option('--from <date>', 'the first day, such as 2026-01-31, or month')
    .option('--to <date>', 'the last day or month')
    .option('-g, --game <games>', 'such as holdem or omaha', repeated(String))
    .option('--big-blind <amount>', 'such as 0.25; can be repeated', repeated(bigBlind))
    .option('--position <positions>', "the hero's, such as BTN,CO", repeated(String))
    .option('--holding <range>', "the hero's cards, such as QQ+,AK; for Omaha, add --game")
    .addHelpText(
      'after',
      examples(
        'runout score ~/hands',
        'runout score ~/hands --by position --from 2026-01-01',
        "runout score ~/hands --holding 'QQ+,AK' --list --sort net --top 20",
        'runout score ~/hands --report hands.html',
        'runout score hands.txt --format jsonl > scored.jsonl',
      ),
    )
    .action(runScore);
}

/** About 25,000 hands. The workers have started by then, which a changed flag of V8 would slow. */
const PARTS_OF_A_LONG_RUN = 100;

interface ScoreFlags extends TotalOptions {
  format: Format;
  holding?: string;
  report?: string;
  all?: boolean;
}

async function runScore(paths: string[], flags: ScoreFlags): Promise<void> {
  const { format, report: reportPath, all = false, ...options } = flags;
  if (format === 'jsonl' && (options.by || options.list)) {
    throw new RunoutError('BAD_OPTION', 'jsonl is a line for every hand; for --by or --list, use --format json or csv');
  }
  const bar = progressBar();
  const holding = flags.holding === undefined ? undefined : await readRangeArguments([flags.holding], flags.encoding);
  const request = await readTotalRequest(paths, {
    ...options,
    holding: holding?.range,
    onProgress: progressOn(bar, flags),
  });
  request.source.ignore = outputFileTest();
  const inputs = [...paths, ...(holding?.paths ?? [])];
  const report =
    reportPath === undefined
      ? undefined
      : (await import('../../report/score-report.js')).planReport(reportPath, inputs);
  if (report) outliveReader();
  const printer = await printerFor(format, request, all);
  process.once('SIGINT', () => process.stdout.write(printer?.cutShort?.() ?? ''));
  exitOnInterrupt(bar);

  const scoring = new Scoring(request, { lines: !printer, totals: Boolean(printer), charts: report?.charts });
  const mayHaveManyGroups = (request.groups?.by.length ?? 0) > 1;
  let parts = 0;
  try {
    for await (const { lines, listed } of scoring.read()) {
      if (mayHaveManyGroups && ++parts === PARTS_OF_A_LONG_RUN) await keepHeapSmall();
      const text = printer ? printer.listed(listed) : lines.map((line) => `${line}\n`).join('');
      if (text === '') continue;
      if (process.stdout.isTTY) bar.clear();
      await write(text);
    }
  } finally {
    bar.clear();
  }
  const summary = scoring.summary();
  if (summary.hands.rejected > 0) process.exitCode = EXIT.fault;
  const reportWarning = report?.write(summary, request.filter);
  for (const text of printer?.summary(summary) ?? []) await write(text);
  tellWhatIsMissing(summary, flags);
  for (const warning of [...summary.warnings, reportWarning]) if (warning) warn(warning);
}

/** V8 lets garbage fill the heap to four times what is alive. Collecting sooner costs an eighth more time. */
async function keepHeapSmall(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
}

/** There is none for jsonl, whose lines come ready. */
async function printerFor(format: Format, request: ScoreRequest, all: boolean): Promise<ScorePrinter | undefined> {
  if (format === 'jsonl') return undefined;
  if (format === 'json') return (await import('../../report/score-json.js')).jsonPrinter(request.list !== undefined);
  if (format === 'csv') return (await import('../../report/csv/score.js')).csvPrinter(request);
  return (await import('../../report/terminal/score/summary.js')).tablePrinter(request, screenFor(all));
}

function progressOn(bar: ProgressBar, { format }: ScoreFlags): TotalOptions['onProgress'] {
  // A bar would flicker among the lines.
  if (!process.stderr.isTTY || (format === 'jsonl' && process.stdout.isTTY)) return undefined;
  return ({ fraction, hands }: ScoreProgress) => bar.update(fraction ?? undefined, `${grouped(hands)} hands`);
}

/** What a table says in its last lines. A program's output is seldom read by its user, so they hear of it here. */
function tellWhatIsMissing(summary: Summary, { format, by, list }: ScoreFlags): void {
  const { hands, leftOut } = summary;
  if (format === 'table') return;
  if (format === 'csv' && by && list) warn('CSV holds the list alone; for the groups, leave out --list');
  const first = leftOut.find(({ status }) => status === 'rejected') ?? (format === 'csv' ? leftOut[0] : undefined);
  if (first) warn(`${countsLine(summary)} For one, ${locationOf(first)} is ${first.status}: ${first.reason}`);
  else if (hands.filtered !== undefined && format !== 'json') note(countsLine(summary));
}

/** `runout score . > out.jsonl` must not read what it is writing. */
function outputFileTest(): ScoreRequest['source']['ignore'] {
  const output = fstatSync(process.stdout.fd);
  return output.isFile() && output.ino !== 0 ? ({ dev, ino }) => dev === output.dev && ino === output.ino : undefined;
}
