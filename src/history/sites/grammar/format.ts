// What a format has to provide, and the small searches in text that all of them use.
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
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
  /**
   * For a format in which one hand is read in the light of others. `first` gives the first preamble, from the `head` of
   * the text, which has its first hand at `start`. `next` gives the one that holds after a hand.
   */
  readonly preamble?: { first(head: string, start: number): string; next(hand: string, preamble: string): string };
}

/** A site's text, in which each hand stands alone and begins with a header. */
export interface HistoryFormat extends Format {
  /**
   * Matches at the first character of each hand, and nowhere else in it after the end of that match. It is joined to
   * the other formats' patterns and run with the flags `m` and `i`, so it may have no flags or back references.
   */
  readonly start: RegExp;
  /**
   * The first line of every hand holds one of these, and `start` is tried only on such lines. Each new cue costs a pass
   * over every file, which is quickest if its first character is rare.
   */
  readonly cues: readonly string[];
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
  /** `text` with what it quotes blanked out, where a quotation can span lines. */
  withoutQuotations?(text: string): string;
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

/** A rule, maybe around the number that an export gives a hand, as in `*** № 1 ***`, or around the export's title. */
export const RULE = String.raw`[-=*_]{3,}(?:(?: ?(?:#|№|n\.? ?[º°]?)? ?\d+| HAND HISTOR(?:Y|IES)) ?[-=*_]{3,})?`;
/** What clients write before a header. */
const LEAD_IN = String.raw`#Game No ?: ?\w+|Game #\w+ starts\.|Everleaf Gaming Game #\d+`;
const NOISE = new RegExp(String.raw`^[\s\0\ufeff]*(?:${RULE}|${LEAD_IN})?[\s\0]*$`, 'i');

/** Whether a line that stands between a site's hands is known to say nothing of any. */
export function isNoise(line: string): boolean {
  return NOISE.test(line);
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
