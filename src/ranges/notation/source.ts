// The text of a range: stepping through it, pointing at a fault in it, and telling whether it is one known hand.
import { type Card, cardName } from '../../cards/card.js';
import { describeCharacter, repeatedCard, tryCards } from '../../cards/parse.js';
import { checkInDeck, type Game } from '../../evaluator/games.js';
import { type ErrorCode, type ErrorPlace, placed, quote, RunoutError } from '../../support/errors.js';

/** A full export from a solver is about 30,000 characters; lists of Omaha hands are longer. */
export const MAX_RANGE_LENGTH = 1_000_000;

/** The text of a range, or of a file that it names. */
export interface RangeText {
  readonly typed: string;
  /** What is read: `typed` without its inner spaces. */
  readonly text: string;
  /** The option that it was given as, such as `keep`. */
  readonly option?: string;
  /** For a file: its path, and where the range names it. */
  readonly file?: { readonly path: string; readonly reference: Excerpt };
}

/** A piece of a source's `text`. */
export interface Excerpt {
  readonly source: RangeText;
  readonly text: string;
  readonly at: number;
}

/** A file's name in quotes, which stays as it is; the space in `10 %`; and the rest of `any two`. */
const INNER_SPACES =
  /(@"[^"]*")|(?<=\d)[^\S\r\n]+(?=%)|(?<=(?<![^\s,;&!([\]{:])any)[ -](?:two|2)(?: cards)?(?![^\s,;&!)[}:=@])/gi;

/** A space separates terms, except in the few that people write with one. */
function withoutInnerSpaces(text: string): string {
  return /\s%|any[ -]/i.test(text) ? text.replace(INNER_SPACES, '$1') : text;
}

export function sourceOf(typed: string, origin: Pick<RangeText, 'option' | 'file'> = {}): RangeText {
  if (typed.length <= MAX_RANGE_LENGTH) return { typed, text: withoutInnerSpaces(typed), ...origin };
  const cause = `has ${typed.length} characters, and the limit is ${MAX_RANGE_LENGTH}`;
  throw new RunoutError('TOO_LARGE', `the range ${quote(typed)} ${cause}; shorten it`);
}

export function wholeOf(source: RangeText): Excerpt {
  return { source, text: source.text.trim(), at: source.text.length - source.text.trimStart().length };
}

/** From the start of one excerpt to the end of another. */
export function stretch({ source, at }: Excerpt, last: Excerpt): Excerpt {
  return { source, at, text: source.text.slice(at, last.at + last.text.length) };
}

/** Steps through a text. Patterns must be sticky. */
export class Scanner {
  readonly source: RangeText;
  at: number;

  constructor(source: RangeText, at = 0) {
    this.source = source;
    this.at = at;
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

/** Cyrillic and Greek have letters that look just like A, K, T, c and x. */
const FOREIGN_LETTER = /[\u0370-\u052f]/;

/** An error that points at `excerpt`. */
export function fault(excerpt: Excerpt, cause: string, code: ErrorCode = 'BAD_RANGE'): RunoutError {
  const { text } = excerpt;
  const foreign = text.includes('@') ? -1 : text.search(FOREIGN_LETTER);
  const reason = foreign < 0 ? cause : `${describeCharacter(text, foreign)} is not a Latin letter; type it again`;
  const number = code === 'BAD_RANGE' ? decimalCommaAt(excerpt) : undefined;
  const hint = number ? `; if ${number} is one number, write a decimal point: ${number.replace(',', '.')}` : '';
  return new RunoutError(code, `cannot read ${quote(text)}${positionOf(excerpt)}: ${reason}${hint}`, placeOf(excerpt));
}

/** Where `excerpt` lies in the range as it was typed. What is in a file lies where the file is named. */
function placeOf({ source, text, at }: Excerpt): ErrorPlace {
  if (source.file) return placeOf(source.file.reference);
  const offsets = { start: typedOffset(source, at), end: typedOffset(source, at + text.length) };
  return source.option ? { option: source.option, ...offsets } : offsets;
}

function typedOffset({ typed }: RangeText, at: number): number {
  let offset = at;
  for (const { 0: spaces, 1: fileName, index } of typed.matchAll(INNER_SPACES)) {
    if (!fileName && index <= offset) offset += spaces.length;
  }
  return Math.min(offset, typed.length);
}

function positionOf({ source, text, at }: Excerpt): string {
  const { typed, file } = source;
  const offset = typedOffset(source, at);
  if (!file && text === source.text.trim()) return '';
  if (!file && !/[\r\n]/.test(typed.trim())) return ` at character ${offset + 1} of ${quote(typed.trimEnd())}`;
  const lines = typed.slice(0, offset).split(/\r\n?|\n/);
  const name = file ? quote(file.path) : 'the range';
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

const RANKS_THEN_SUITS = /^((?:[2-9TJQKA]|10){2,6})([cdhs♣♦♥♠]{2,6})$/i;
/** Players mean double-suited and single-suited by these, not two cards. */
const OMAHA_PAIR = /^(.|10)\1[ds]s$/i;

/** `AKhh` is `AhKh`, and `AKQJhhsc` is `AhKhQsJc`. Any other text stays as it is. */
export function withSuitsInPlace(text: string): string {
  const [, written = '', suits] = RANKS_THEN_SUITS.exec(text) ?? [];
  const ranks = [...written.replaceAll('10', 'T')];
  if (ranks.length !== suits?.length || OMAHA_PAIR.test(text)) return text;
  return ranks.map((rank, at) => rank + suits[at]).join('');
}

/** The cards of a word that is one whole hand. An Omaha list in brackets, `Ah[Kh,Qd,Jd]`, is not. */
export function knownHand(game: Game, text: string): Card[] | undefined {
  return text.includes('[') && text.includes(',') ? undefined : cardsOfHand(game, text);
}

function cardsOfHand(game: Game, text: string): Card[] | undefined {
  const cards = tryCards(text) ?? tryCards(withSuitsInPlace(text));
  return cards && game.holeCards.includes(cards.length) ? cards : undefined;
}

/** The hand that a whole range is, with any separators between its cards. It has yet to pass `checkHand`. */
export function loneHand(game: Game, text: string): Card[] | undefined {
  const cards = cardsOfHand(game, text);
  // `AhKh,QsQd` is two terms, and must not pass for one Omaha hand.
  const listsPairs = cards && cards.length > 2 && text.split(',').some((part) => tryCards(part)?.length === 2);
  return listsPairs ? undefined : cards;
}

export function isCardOrUnknown(word: string): boolean {
  return word === '??' || tryCards(word)?.length === 1;
}

export function checkHand(game: Game, cards: readonly Card[], place: Excerpt): void {
  const repeated = repeatedCard(cards);
  if (repeated !== undefined) throw fault(place, `${cardName(repeated)} appears twice; change one`, 'DUPLICATE_CARD');
  try {
    checkInDeck(game, cards);
  } catch (error) {
    throw placed(error, placeOf(place));
  }
}

export function wrongSize(game: Game, size: number): string {
  const sizes = game.holeCards.join(', ').replace(/, (?=\d$)/, ' or ');
  return `a hand in ${game.label} has ${sizes} cards, not ${size}`;
}
