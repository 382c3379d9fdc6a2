// Lists of chips and of prizes, as they are typed or kept in a file.
import { quote, RunoutError } from '../../support/errors.js';
import type { OptionSpec } from '../../support/options.js';
import { grouped } from '../../support/text.js';

const LONGEST_FILE = 10_000_000;

async function textOf(word: string, encoding?: string): Promise<string> {
  if (!word.startsWith('@')) return word;
  const text = await (await import('../../files/text.js')).readText(word.slice(1), LONGEST_FILE, encoding);
  if (text.length <= LONGEST_FILE) return text;
  throw new RunoutError('TOO_LARGE', `${quote(word)} is too long: the limit is ${grouped(LONGEST_FILE)} characters`);
}

export async function readList(
  typed: string[],
  { read }: OptionSpec<readonly number[]>,
  encoding?: string,
): Promise<number[]> {
  const texts = await Promise.all(typed.map((word) => textOf(word, encoding)));
  return [...(read?.(texts.join(' ')) ?? [])];
}
