import type { Command } from 'commander';
import { PAYOUTS, STACKS } from '../../money/amounts.js';
import { icm } from '../../money/icm.js';
import { icmFields } from '../../report/icm.js';
import { toCsv } from '../../report/render/csv.js';
import { toTerminal } from '../../report/render/terminal.js';
import { tableOf } from '../../report/render/view.js';
import { messageOf, quote, RunoutError } from '../../support/errors.js';
import type { OptionSpec } from '../../support/options.js';
import { grouped, jsonText } from '../../support/text.js';
import { addFormats, encodingFlag, examples, type Format } from '../shared/flags.js';
import { screenFor, write } from '../shared/terminal.js';

const LONGEST_FILE = 10_000_000;
/** Among other words, `12,500` may be one amount or two. */
const MAYBE_THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?,?$/;

export function define(command: Command): void {
  addFormats(command)
    .description("Each stack's expected prize, by the Independent Chip Model.")
    .argument('<stacks...>', "the chips of everybody who is left, or '@FILE' for a list in a file")
    .option('--payouts <prizes>', `${PAYOUTS.help}, or '@FILE'`)
    .addOption(encodingFlag())
    .addHelpText(
      'after',
      examples('runout icm 5000,3000,2000 --payouts 50,30,20', "runout icm '@stacks.txt' --payouts '@prizes.txt'"),
    )
    .action(run);
}

async function textOf(word: string, encoding?: string): Promise<string> {
  if (!word.startsWith('@')) return word;
  const text = await (await import('../../files/text.js')).readText(word.slice(1), LONGEST_FILE, encoding);
  if (text.length <= LONGEST_FILE) return text;
  throw new RunoutError('TOO_LARGE', `${quote(word)} is too long: the limit is ${grouped(LONGEST_FILE)} characters`);
}

/** Amounts are set apart by commas, semicolons, spaces or lines. */
async function readList(
  typed: string[],
  { read }: OptionSpec<readonly number[]>,
  encoding?: string,
): Promise<number[]> {
  const texts = await Promise.all(typed.map((word) => textOf(word, encoding)));
  const words = texts.flatMap((text) => text.split(/[\s;]+/)).filter((word) => /[^,]/.test(word));
  return words.flatMap((word) => {
    try {
      if (words.length === 1 || !MAYBE_THOUSANDS.test(word)) return read?.(word.replace(/^,+|,+$/g, '')) ?? [];
    } catch (error) {
      throw new RunoutError('BAD_OPTION', `${quote(word)} is not an amount: ${messageOf(error)}`);
    }
    const remedy = `write ${word.replaceAll(',', '')}, or ${word.replace(/,(?=.)/g, ' ')}`;
    throw new RunoutError('BAD_OPTION', `${quote(word)} may be one amount or several; ${remedy}`);
  });
}

async function run(words: string[], flags: { payouts?: string; encoding?: string; format: Format }): Promise<void> {
  const { format, encoding } = flags;
  if (flags.payouts === undefined) throw new RunoutError('BAD_OPTION', 'give the prizes, as in `payouts` 50,30,20');
  const stacks = await readList(words, STACKS, encoding);
  const result = icm({ stacks, payouts: await readList([flags.payouts], PAYOUTS, encoding) });
  if (format === 'json') return write(jsonText(result));
  const fields = icmFields(result);
  if (format === 'csv') return write(toCsv(result.players, fields));
  return write(toTerminal([{ blocks: [tableOf(result.players, fields)] }], screenFor()));
}
