import { type Card, cardName } from '../../cards/card.js';
import { repeatedCard, tryCards } from '../../cards/parse.js';
import { checkInDeck, type Game } from '../../evaluator/games.js';
import { type ErrorCode, quote, RunoutError } from '../../support/errors.js';

/** A full export from a solver is about 30,000 characters; lists of Omaha hands are longer. */
export const MAX_RANGE_LENGTH = 1_000_000;
const MAX_WARNINGS = 8;

/** The text of a range, or of a file that it names. */
export interface Source {
  readonly text: string;
  readonly file?: string;
  /** Shared by a range and its files. */
  readonly warnings: Set<string>;
}

/** A piece of a range's text. */
export interface Excerpt {
  readonly source: Source;
  readonly text: string;
  readonly at: number;
}

export function sourceOf(text: string, warnings: Set<string>, file?: string): Source {
  if (text.length <= MAX_RANGE_LENGTH) return { text: withoutInnerSpaces(text), file, warnings };
  const cause = `has ${text.length} characters, and the limit is ${MAX_RANGE_LENGTH}`;
  throw new RunoutError('TOO_LARGE', `the range ${quote(text)} ${cause}; shorten it`);
}

/** An error that points at `excerpt`. */
export function fault(excerpt: Excerpt, cause: string, code: ErrorCode = 'BAD_RANGE'): RunoutError {
  const number = code === 'BAD_RANGE' ? decimalCommaAt(excerpt) : undefined;
  const hint = number ? `; if ${number} is one number, write a decimal point: ${number.replace(',', '.')}` : '';
  return new RunoutError(code, `cannot read ${quote(excerpt.text)}${positionOf(excerpt)}: ${cause}${hint}`);
}

export function warn({ source }: Excerpt, warning: string): void {
  source.warnings.add(warning);
}

export function firstWarnings(warnings: ReadonlySet<string>): string[] {
  const all = [...warnings];
  if (all.length <= MAX_WARNINGS) return all;
  return [...all.slice(0, MAX_WARNINGS - 1), `this range has ${all.length - MAX_WARNINGS + 1} more warnings`];
}

function positionOf({ source, text, at }: Excerpt): string {
  const whole = source.text.trim();
  if (source.file === undefined) {
    if (text === whole) return '';
    if (!/[\r\n]/.test(whole)) return ` at character ${at + 1} of ${quote(source.text.trimEnd())}`;
  }
  const lines = source.text.slice(0, at).split(/\r\n?|\n/);
  const name = source.file === undefined ? 'the range' : quote(source.file);
  return ` at line ${lines.length}, character ${lines[lines.length - 1].length + 1} of ${name}`;
}

const LONGEST_NUMBER = 20;
const DECIMAL_COMMA = /(?<![\w.])\d+,\d+(?![\w.+-])/g;

/** A number such as `0,5` that the comma has cut in two, with `excerpt` as one half. */
function decimalCommaAt({ source, text, at }: Excerpt): string | undefined {
  if (text.length > 2 * LONGEST_NUMBER) return undefined;
  const from = Math.max(0, at - LONGEST_NUMBER);
  const around = source.text.slice(from, at + text.length + LONGEST_NUMBER);
  return [...around.matchAll(DECIMAL_COMMA)].find(
    (match) => from + match.index < at + text.length && from + match.index + match[0].length > at,
  )?.[0];
}

/** A file's name in quotes, which stays as it is; the space in `10 %`; and `any two`. */
const INNER_SPACES =
  /(@"[^"]*")|(?<=\d)[^\S\r\n]+(?=%)|(?<=(?<![^\s,;&!([\]{:])any)[ -](?:two|2)(?: cards)?(?![^\s,;&!)[}:=@])/gi;

/** A space separates terms, except in the few that people write with one. */
export function withoutInnerSpaces(text: string): string {
  return /\s%|any[ -]/i.test(text) ? text.replace(INNER_SPACES, '$1') : text;
}

/** Steps through a text. Patterns must be sticky. */
export class Scanner {
  readonly source: Source;
  at = 0;

  constructor(source: Source) {
    this.source = source;
  }

  get isAtEnd(): boolean {
    return this.at === this.source.text.length;
  }

  /** What `pattern` matches here, without stepping over it. */
  peek(pattern: RegExp): string {
    return this.sees(pattern) ? this.source.text.slice(this.at, pattern.lastIndex) : '';
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source.text);
  }

  take(pattern: RegExp): string {
    const found = this.peek(pattern);
    this.at += found.length;
    return found;
  }

  skip(expected: string): boolean {
    const found = this.source.text.startsWith(expected, this.at);
    if (found) this.at += expected.length;
    return found;
  }

  since(start: number, end = this.at): Excerpt {
    return { source: this.source, at: start, text: this.source.text.slice(start, end) };
  }
}

/** The cards of a term that is one whole hand. A list in brackets, `Ah[Kh,Qd,Jd]`, is not. */
export function knownHand(game: Game, text: string): Card[] | undefined {
  const cards = text.includes('[') && text.includes(',') ? undefined : tryCards(text);
  return cards && game.holeCards.includes(cards.length) ? cards : undefined;
}

/** The hand that `text` is as a whole, with any separators between its cards. */
export function loneHand(game: Game, text: string): Card[] | undefined {
  const cards = tryCards(text);
  if (!cards || !game.holeCards.includes(cards.length) || listsPairsOfCards(cards, text)) return undefined;
  checkHand(game, cards, text);
  return cards;
}

/** `Ah ??` is one hand, as `Ah Kh` is. Returns its cards written together. */
export function partlyKnownHand(text: string): string | undefined {
  if (!text.includes('??')) return undefined;
  const words = text.match(/[^\s,[\]]+/g) ?? [];
  return words.every(isCardOrUnknown) ? words.join('') : undefined;
}

export function isCardOrUnknown(word: string): boolean {
  return word === '??' || tryCards(word)?.length === 1;
}

/** `AhKh,QsQd` is two terms, and must not pass for one Omaha hand. */
function listsPairsOfCards(cards: readonly Card[], text: string): boolean {
  return cards.length > 2 && text.includes(',') && text.split(',').some((part) => tryCards(part)?.length === 2);
}

export function checkHand(game: Game, cards: readonly Card[], text: string): void {
  const repeated = repeatedCard(cards);
  if (repeated !== undefined) {
    throw new RunoutError('DUPLICATE_CARD', `${cardName(repeated)} appears twice in ${quote(text)}; change one`);
  }
  checkInDeck(game, cards);
}

export function wrongSize(game: Game, size: number): string {
  const sizes = game.holeCards.join(', ').replace(/, (?=\d$)/, ' or ');
  return `a hand in ${game.label} has ${sizes} cards, not ${size}`;
}
