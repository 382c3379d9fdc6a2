import { fstatSync } from 'node:fs';
import type { ScoreProgress, TotalOptions } from '../../history/model/options.js';
import { readTotalRequest } from '../../history/request/request.js';
import { type ScoreRequest, Scoring, type Summary } from '../../history/totals/scoring.js';
import type { ScorePrinter } from '../../report/shared/score/printer.js';
import { countsLine, locationOf } from '../../report/shared/score/wording.js';
import { RunoutError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import type { Format } from '../arguments/flags.js';
import { readRangeArguments } from '../arguments/range-argument.js';
import { exitOnInterrupt } from '../terminal/interrupt.js';
import { EXIT, note, outliveReader, warn, write } from '../terminal/output.js';
import { type ProgressBar, progressBar } from '../terminal/progress.js';
import { screenFor } from '../terminal/screen.js';

/** About 25,000 hands. The workers have started by then, which a changed flag of V8 would slow. */
const PARTS_OF_A_LONG_RUN = 100;

export interface ScoreFlags extends TotalOptions {
  format: Format;
  holding?: string;
  report?: string;
  all?: boolean;
}

export async function runScore(paths: string[], flags: ScoreFlags): Promise<void> {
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
