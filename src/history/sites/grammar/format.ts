import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import { MAX_LINE_LENGTH } from '../../model/limits.js';
import { reject, skip } from '../../model/refusal.js';

/**
 * Fills in `hand` from the text of one hand, or calls `skip` or `reject`. The text runs up to the start of the next
 * hand, so `hand.overrun` must say where the hand ends if that is earlier. `preamble` is what holds for many hands.
 */
export type HandParser = (text: string, hand: HandBuilder, preamble: string) => void;

export interface Format {
  /** Also the site, unless the parser sets another. */
  readonly name: string;
  load(): Promise<HandParser>;
}

/** A site's text, in which each hand stands alone and begins with a header. */
export interface HistoryFormat extends Format {
  /**
   * Matches at the first character of each hand, and nowhere else in it after the end of that match. It is joined to
   * the other formats' patterns and run with the flags `m` and `i`, so it may have no flags or back references.
   */
  readonly start: RegExp;
  /**
   * Text that the first line of every hand holds. `start` is tried only on such lines, one at a time. Each new cue costs
   * a pass over every file, which is quickest if its first character is rare.
   */
  readonly cue: string;
}

/** How one kind of text is found in a file and divided. Files get joined, so it can begin anywhere. */
export interface Layout {
  readonly name: string;
  /** It is a table, and people put titles above those. */
  readonly mayHaveTitle?: boolean;
  /** Where such text first begins, or -1. Every file is searched, so this must fail quickly. */
  opening(text: string): number;
  /** Where each hand starts, in text that begins at an opening or at a hand. */
  starts(text: string): number[];
  /** The last preamble in `text`, which holds for the hands after it. */
  nextPreamble?(text: string): string | undefined;
  /** `text` with what it quotes blanked out, where a quotation can span lines. */
  withoutQuotations?(text: string): string;
}

/** The code of what follows the last character. */
export const END = -1;

/** One `charCodeAt` beyond the end would make V8 compile its caller again, and less well. */
export function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : END;
}

/** `a === b`, which leaves compiled code if either was cut from a longer text. */
export function isSameText(a: string, b: string): boolean {
  return a.length === b.length && a.includes(b);
}

/** Where each match of a pattern with the flag `g` begins. */
export function matchStarts(pattern: RegExp, text: string): number[] {
  const starts: number[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) starts.push(match.index);
  return starts;
}

/** Where the line that holds the character `at` begins. */
export function lineStart(text: string, at: number): number {
  return at <= 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

/** Where the next line begins, or the text ends. */
export function lineEnd(text: string, at: number): number {
  return text.indexOf('\n', at) + 1 || text.length;
}

/** The start of the line at `at`, or of the first of the lines just above it that all pass `test`. */
export function firstOfLines(text: string, at: number, test: (line: string) => boolean): number {
  let first = lineStart(text, at);
  while (first > 0 && test(text.slice(lineStart(text, first - 1), first))) first = lineStart(text, first - 1);
  return first;
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Rules, the numbers that exports put between hands, and what clients write before a header. */
const NOISE = /^[\s\0\ufeff]*(?:[-=*_]{3,}(?: ?#? ?\d+ ?[-=*_]{3,})?|#Game No ?: ?\w+|Game #\w+ starts\.)?[\s\0]*$/i;

/** Whether a line that stands between a site's hands is known to say nothing of any. */
export function isNoise(line: string): boolean {
  return NOISE.test(line);
}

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
