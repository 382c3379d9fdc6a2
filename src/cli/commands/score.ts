import { fstatSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { expandHome } from '../../files/paths.js';
import { ROW_OPTIONS, type RowOptions, TOTAL_OPTIONS, type TotalOptions } from '../../history/options.js';
import { readRowRequest, readTotalRequest } from '../../history/request.js';
import { Charts } from '../../history/totals/charts.js';
import { type ScoreRequest, Scoring, type Summary } from '../../history/totals/scoring.js';
import type { HistorySource } from '../../history/totals/sheets.js';
import { csvPrinter, jsonLinesPrinter, jsonPrinter, type ScorePrinter } from '../../report/score/data.js';
import { countsLine, locationOf } from '../../report/score/wording.js';
import { badOption } from '../../support/options.js';
import { grouped } from '../../support/text.js';
import { addFlags, addFormats, examples, type Format, HISTORY_PATHS } from '../shared/flags.js';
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

export function define(command: Command): void {
  addFormats(command, ['table', 'json', 'jsonl', 'csv'])
    .description(
      'Scores hand histories: what each player won and deserved to win, how they played, and whether each pot went to the right hand.',
    )
    .argument('<paths...>', HISTORY_PATHS)
    .option('--report <file>', 'also write the results as one HTML page')
    .option('--all', 'show every account, statistic, player and problem, not just one screen');
  addFlags(command, { ...TOTAL_OPTIONS, ...ROW_OPTIONS })
    .addHelpText(
      'after',
      examples(
        'runout score ~/hands',
        'runout score ~/hands --by position --from 2026-01-01',
        'runout score ~/hands --stakes tournament --by stack --cache ~/.runout',
        "runout score ~/hands --holding 'QQ+,AK' --list --sort net --top 20",
        'runout score ~/hands --report hands.html',
        'runout score ~/hands --rows players > players.csv',
        'runout score hands.txt --format jsonl > scored.jsonl',
      ),
    )
    .action(runScore);
}

interface ScoreFlags extends TotalOptions, RowOptions {
  format: Format;
  holding?: string;
  report?: string;
  all?: boolean;
}

async function runScore(paths: string[], flags: ScoreFlags): Promise<void> {
  const { format: _, report: reportPath, all = false, ...options } = flags;
  const format = formatOf(flags);
  const bar = progressBar();
  const holding =
    flags.holding === undefined
      ? undefined
      : await (await import('../shared/at-files.js')).readRangeArguments([flags.holding], flags.encoding);
  const readRequest = flags.rows || format === 'jsonl' ? readRowRequest : readTotalRequest;
  const onProgress = progressOn(bar, format);
  const request = await readRequest(paths, { ...options, holding: holding?.range, onProgress }, outputFileTest());
  const inputs = [...request.source.paths, ...(holding?.paths ?? [])];
  const report = reportPath === undefined ? undefined : await planReport(reportPath, inputs);
  const printer = await printerFor(format, request, all);
  exitOnInterrupt(bar, printer.cutShort);

  const scoring = new Scoring(request, report?.charts);
  try {
    for await (const part of scoring.read()) {
      const text = printer.part(part);
      if (text === '') continue;
      if (process.stdout.isTTY) bar.clear();
      await write(text);
    }
  } finally {
    bar.clear();
  }
  const summary = scoring.summary();
  if (summary.hands.rejected > 0) process.exitCode = EXIT.fault;
  const reportWarning = report?.write(summary, request);
  for (const text of printer.summary(summary)) await write(text);
  if (format !== 'table') tellWhatIsMissing(summary, format === 'csv' || flags.rows !== undefined, format);
  for (const warning of [...summary.warnings, reportWarning, request.source.cache?.fault]) if (warning) warn(warning);
}

/** Refuses what the format has no place for. */
function formatOf({ format, rows, by, list, sort, reverse, top }: ScoreFlags): Format {
  const ofTotals = Object.entries({ by, list, sort, reverse, top }).find(([, value]) => value !== undefined)?.[0];
  if (rows && (ofTotals || format === 'json')) {
    const other = ofTotals ? `\`${ofTotals}\`` : '--format json';
    throw badOption('rows', `\`rows\` is a flat table in CSV or jsonl, so it cannot go with ${other}`);
  }
  if (format === 'jsonl' && ofTotals) {
    throw badOption(ofTotals, `jsonl is a line for every hand; for \`${ofTotals}\`, use --format json or csv`);
  }
  if (format === 'csv' && by && list) {
    throw badOption('by', 'CSV holds one table; give `by` or `list`, or use --format json for both');
  }
  return rows && format === 'table' ? 'csv' : format;
}

async function printerFor(format: Format, request: ScoreRequest, all: boolean): Promise<ScorePrinter> {
  if (format === 'jsonl') return jsonLinesPrinter();
  if (format === 'json') return jsonPrinter(request.list !== undefined);
  if (format === 'csv') return csvPrinter(request);
  return (await import('../../report/score/terminal.js')).tablePrinter(request, screenFor(), all);
}

interface Report {
  charts: Charts;
  /** Returns a warning if it has kept the report that was there. */
  write(summary: Summary, request: ScoreRequest): string | undefined;
}

/** Checks that the report can go to `path`, before the work starts. */
async function planReport(path: string, inputs: readonly string[]): Promise<Report> {
  const { prepareReportFile } = await import('../../report/report-file.js');
  const { scorePage } = await import('../../report/score/page.js');
  const file = prepareReportFile(path, inputs);
  const charts = new Charts();
  outliveReader();
  return {
    charts,
    write(summary, { filter }) {
      if (summary.hands.scored === 0 && statSync(expandHome(path), { throwIfNoEntry: false })?.size) {
        return `no hand was scored, so the report "${path}" is left as it was`;
      }
      file.write(scorePage(summary, charts.busiest(), filter));
      return undefined;
    },
  };
}

function progressOn(bar: ProgressBar, format: Format): TotalOptions['onProgress'] {
  // A bar would flicker among the lines.
  if (!process.stderr.isTTY || (format === 'jsonl' && process.stdout.isTTY)) return undefined;
  return ({ fraction, hands }) => bar.update(fraction ?? undefined, `${grouped(hands)} hands`);
}

/**
 * What a table says in its last lines. A program's output is seldom read by its user, so they hear of it here. One that
 * `isFlat` has no place for a hand that is skipped.
 */
function tellWhatIsMissing(summary: Summary, isFlat: boolean, format: Format): void {
  const { hands, leftOut } = summary;
  const first = leftOut.find(({ status }) => status === 'rejected') ?? (isFlat ? leftOut[0] : undefined);
  if (first) warn(`${countsLine(summary)} For one, ${locationOf(first)} is ${first.status}: ${first.reason}`);
  else if (hands.filtered !== undefined && format !== 'json') note(countsLine(summary));
}

/** `runout score . > out.jsonl` must not read what it is writing. */
function outputFileTest(): HistorySource['ignore'] {
  const output = fstatSync(process.stdout.fd);
  return output.isFile() && output.ino !== 0 ? ({ dev, ino }) => dev === output.dev && ino === output.ino : undefined;
}
