/// <reference lib="es2024.string" />
import { RunoutError } from '../support/errors.js';
import { MAX_ROW_LENGTH } from './types.js';

/** A longer row fails alone, but a line that runs on past this may never end. */
const LONGEST_LINE = 10 * MAX_ROW_LENGTH;

/**
 * Regroups text into blocks of whole lines, each ended by a line feed, as soon as they have arrived.
 * Of a line that is too long it keeps just enough to show that.
 */
export async function* lineBlocks(
  text: AsyncIterable<string> | Iterable<string>,
  { returnEndsLine }: { returnEndsLine: boolean },
): AsyncGenerator<string, void> {
  let started = '';
  let startedLength = 0;
  let afterReturn = false;
  for await (const raw of text) {
    if (raw === '') continue;
    let chunk: string = afterReturn && raw[0] === '\n' ? raw.slice(1) : raw;
    afterReturn = returnEndsLine && raw.endsWith('\r');
    if (returnEndsLine && chunk.includes('\r')) chunk = chunk.replace(/\r\n?/g, '\n');
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      // Damaged UTF-16 can hold half a character, which must read the same whether or not its line becomes bytes again.
      yield (started + chunk.slice(0, end)).toWellFormed();
      started = '';
    }
    startedLength = (end > 0 ? 0 : startedLength) + chunk.length - end;
    if (startedLength > LONGEST_LINE) {
      const cause = `the input has no line end in ${LONGEST_LINE} characters, and a row may have ${MAX_ROW_LENGTH}`;
      throw new RunoutError('TOO_LARGE', `${cause}; give text with a row on each line`);
    }
    if (started.length <= MAX_ROW_LENGTH) started += chunk.slice(end);
  }
  if (started !== '') yield `${started}\n`.toWellFormed();
}

export function linesOf(block: string): string[] {
  return block.split('\n').slice(0, -1);
}

/** Spreadsheets write an empty row as its delimiters. */
export function isBlank(line: string): boolean {
  return line.length <= MAX_ROW_LENGTH && !/[^\s,;|"]/.test(line);
}
