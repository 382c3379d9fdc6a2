import { quote } from '../../../support/errors.js';
import { MAX_LINE_LENGTH } from '../../model/limits.js';
import { reject, skip } from '../../model/refusal.js';

/** The lines of a text, trimmed, without the blank ones. */
export function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    let end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    if (end - start > MAX_LINE_LENGTH) reject(`a line is over ${MAX_LINE_LENGTH} characters long`);
    const line = text.slice(start, end).trim();
    if (line.length > 0) lines.push(line);
    start = end + 1;
  }
  return lines;
}

export function skipIfCancelled(line: string): void {
  if (/^[*\s]*(?:The )?(?:Hand|Game) (?:was |has been |is )?cancell?ed/i.test(line)) skip('the hand was cancelled');
}

export function rejectLine(line: string): never {
  return reject(`cannot read the line ${quote(line)}`);
}

export function rejectStranger(line: string): never {
  return reject(`nobody is seated for the line ${quote(line)}`);
}
