import { equity } from '../../equity/equity.js';
import type { EquityOptions } from '../../equity/query/options.js';
import type { EquityResult } from '../../equity/results/types.js';
import { renderEquityTable } from '../../report/terminal/equity.js';
import { quote, RunoutError } from '../../support/errors.js';
import { grouped, jsonText, percent } from '../../support/text.js';
import type { Format } from '../arguments/flags.js';
import { readTypedQuery } from '../arguments/query.js';
import { interruptSignal, styleFor, warn, write } from '../terminal/output.js';
import { progressBar } from '../terminal/progress.js';

export interface EquityFlags extends Omit<EquityOptions, 'players' | 'board'> {
  board?: string;
  encoding?: string;
  format: Format;
  report?: string;
}

/** `commands` are the names that the first argument may be a slip for, as this is the default command. */
export async function runEquity(args: string[], flags: EquityFlags, commands: readonly string[]): Promise<void> {
  const { format, report, encoding, ...options } = flags;
  if (encoding !== undefined) (await import('../../files/text.js')).checkEncoding(encoding);
  const { files, warnings, ...query } = await readTypedQuery(args, flags, process.argv.slice(2));
  // First, as they may explain a refusal.
  for (const warning of warnings) warn(warning);
  const result = await answer({ ...options, ...query }, report, files).catch(async (error: unknown) => {
    throw (await slipOf(args[0], commands, error)) ?? error;
  });
  for (const warning of result.warnings) warn(warning);
  await write(await render({ ...result, warnings: [...warnings, ...result.warnings] }, format));
}

async function answer(query: EquityOptions, report: string | undefined, files: string[]): Promise<EquityResult> {
  const bar = progressBar();
  const options: EquityOptions = {
    ...query,
    signal: interruptSignal(),
    onProgress: ({ fraction, trials, stdError }) =>
      bar.update(fraction, trials === null ? 'exact' : `${grouped(trials)} trials, ±${percent(stdError ?? 0, 3)}`),
  };
  try {
    if (report === undefined) return await equity(options);
    return await (await import('../../report/equity-report.js')).writeEquityReport(report, options, files);
  } finally {
    bar.clear();
  }
}

async function slipOf(word: string, commands: readonly string[], error: unknown): Promise<RunoutError | undefined> {
  if (!(error instanceof RunoutError && error.code === 'BAD_RANGE' && error.message.includes(quote(word)))) return;
  const meant = (await import('../arguments/suggest.js')).nearestCommand(word, commands);
  if (!meant) return;
  return new RunoutError('BAD_OPTION', `${quote(word)} is neither a command nor a range; did you mean ${meant}?`);
}

async function render(result: EquityResult, format: Format): Promise<string> {
  if (format === 'json') return jsonText(result);
  if (format === 'csv') {
    if (result.breakdown) return (await import('../../report/csv/breakdown.js')).renderBreakdownCsv(result);
    return (await import('../../report/csv/equity.js')).renderEquityCsv(result);
  }
  const style = styleFor();
  const hasWideNames = result.players.some(({ name = '' }) => /[^ -~]/.test(name));
  const table = renderEquityTable(result, style, hasWideNames ? (await import('string-width')).default : undefined);
  if (!result.breakdown) return table;
  return `${table}\n${(await import('../../report/terminal/breakdown.js')).renderBreakdownTable(result, style)}`;
}
