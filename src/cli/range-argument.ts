import { quote, RunoutError } from '../errors.js';
import { MAX_RANGE_LENGTH } from '../ranges/source.js';

/** The file that an argument such as `@button.txt` names. */
export function rangeFileOf(argument: string): string | undefined {
  return argument.startsWith('@') ? argument.slice(1) : undefined;
}

/** The argument itself, or for `@FILE` the text of that file. */
export async function readRangeArgument(argument: string): Promise<string> {
  const path = rangeFileOf(argument);
  if (path === undefined) return argument;
  if (path === '') throw new RunoutError('BAD_PATH', 'a file name must follow "@", as in @button.txt');
  const { readFile } = await import('node:fs/promises');
  const text = await readFile(path, 'utf8').catch((error: Error) => {
    throw new RunoutError('BAD_PATH', `cannot read the range file ${quote(path)}: ${error.message}`);
  });
  if (text.length > MAX_RANGE_LENGTH) throw new RunoutError('TOO_LARGE', `${quote(path)} is too long for a range`);
  return text.trimEnd();
}
