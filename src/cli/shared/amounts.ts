// Lists of chips and of prizes, as they are typed or kept in a file.
import { messageOf, quote, RunoutError } from '../../support/errors.js';
import type { OptionSpec } from '../../support/options.js';
import { grouped } from '../../support/text.js';

const LONGEST_FILE = 10_000_000;
/** Among other words, `12,500` may be one amount or two. */
const MAYBE_THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?,?$/;

async function textOf(word: string, encoding?: string): Promise<string> {
  if (!word.startsWith('@')) return word;
  const text = await (await import('../../files/text.js')).readText(word.slice(1), LONGEST_FILE, encoding);
  if (text.length <= LONGEST_FILE) return text;
  throw new RunoutError('TOO_LARGE', `${quote(word)} is too long: the limit is ${grouped(LONGEST_FILE)} characters`);
}

/** Amounts are set apart by commas, semicolons, spaces or lines. */
export async function readList(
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
