// Arguments that can name a file, as `@button.txt` does: ranges, and lists of chips and of prizes.
import { existsSync } from 'node:fs';
import { expandHome, expandPaths } from '../../files/paths.js';
import { MAX_RANGE_LENGTH } from '../../ranges/notation/source.js';
import { filesNamedIn, isSolverTable } from '../../ranges/notation/text.js';
import type { RangeInput } from '../../ranges/types.js';
import { quote, RunoutError } from '../../support/errors.js';
import type { OptionSpec } from '../../support/options.js';
import { grouped } from '../../support/text.js';

export interface RangeArgument {
  readonly range: RangeInput;
  /** With the text of its files. */
  readonly fullText: string;
  /** The files that were read for it. */
  readonly paths: readonly string[];
}

/**
 * One range from one argument or several, with the files that they name. An argument that is wholly `@FILE` stands for
 * the file's text. Within an argument, or beside an "&", a file is a range of its own.
 */
export async function readRangeArguments(args: readonly string[], encoding?: string): Promise<RangeArgument> {
  const wholeFiles = args.map(rangeFileOf);
  const names = args.flatMap((argument, at) => wholeFiles[at] ?? filesNamedIn(argument));
  const files = new Map<string, string>();
  const paths: string[] = [];
  for (const name of new Set(names)) {
    if (name === '') throw new RunoutError('BAD_PATH', 'a file name must follow "@", as in @button.txt');
    const path = await onePath(name);
    paths.push(path);
    files.set(name, await readRangeFile(path, encoding));
  }
  const intersects = args.some((argument, at) => wholeFiles[at] === undefined && argument.includes('&'));
  const parts = args.map((argument, at) => {
    const content = wholeFiles[at] && files.get(wholeFiles[at]);
    if (content && !intersects && !isSolverTable(content)) return { text: content, namesFiles: false };
    const needsQuotes = content && filesNamedIn(argument)[0] !== wholeFiles[at];
    return { text: needsQuotes ? `@"${wholeFiles[at]}"` : argument, namesFiles: true };
  });
  const text = parts.map((part) => part.text).join(' ');
  const range = files.size > 0 && parts.some(({ namesFiles }) => namesFiles) ? { text, files } : text;
  return { range, fullText: typeof range === 'string' ? text : [text, ...files.values()].join(' '), paths };
}

function exists(path: string): boolean {
  return existsSync(expandHome(path));
}

/** Where one file is wanted: `path` with the `~` and the wildcards that a shell has left in it expanded. */
export async function onePath(path: string): Promise<string> {
  const [first, second] = await expandPaths([path]);
  if (second === undefined) return first;
  throw new RunoutError(
    'BAD_PATH',
    `the pattern "${path}" matches several files, such as "${first}" and "${second}"; name one`,
  );
}

export function namesFile(word: string): boolean {
  return word.startsWith('@') && exists(word.slice(1));
}

/** The file that a whole argument such as `@button.txt` names. Its name may hold any character. */
function rangeFileOf(argument: string): string | undefined {
  if (!argument.startsWith('@')) return undefined;
  const path = argument.slice(1);
  const [first = path] = filesNamedIn(argument);
  return argument === `@${first}` || exists(path) || !(exists(first) || /[&,!:"]/.test(path)) ? path : undefined;
}

async function readRangeFile(path: string, encoding?: string): Promise<string> {
  const text = await (await import('../../files/text.js')).readText(path, MAX_RANGE_LENGTH, encoding);
  if (text.length > MAX_RANGE_LENGTH) {
    throw new RunoutError(
      'TOO_LARGE',
      `"${path}" is too long for a range: the limit is ${MAX_RANGE_LENGTH} characters`,
    );
  }
  if (text.trim() === '') throw new RunoutError('EMPTY_RANGE', `"${path}" is empty; put a range such as QQ+ in it`);
  return text.trimEnd();
}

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
