// The grammar of a range, which is the same in every game:
//
//   list    = chain*                          separated by commas, semicolons or white space
//   chain   = operand ("&"? operand)*         AA&K!KK; without "&", the operand starts with "!"
//   operand = "!"? hands suffix?
//   hands   = word | "[" cards "]" | "@" file
//           | (weight | street)? "(" list ")" 0.6(AA,AK)  40%(ATs+)  flop(draw)
//           | "[" n "]" list "[/" n "]"       [50]AKs,AQs[/50]
//           | "{" (n ":" | chain)* "}"        {100:QQ+,25:JJ,TT}
//   suffix  = (":" | "=" | "@") weight        AK:0.5  AK:50%  AK@50
//
// Among Omaha's patterns, a colon that no weight follows is "&" too.
import { tryCards } from '../../cards/parse.js';
import type { Game } from '../../evaluator/games.js';
import { quote } from '../../support/errors.js';
import { STREETS } from './board-words.js';
import { type Entry, intersectionOf, isTerm, type List, scaled, termOf } from './expression.js';
import {
  closingTest,
  isNoPattern,
  isNumber,
  readWeight,
  readWeightSuffix,
  TAG,
  UNCLOSED_TAG,
  VALUE,
  weightOfTag,
} from './numbers.js';
import { type Excerpt, fault, knownHand, Scanner, type Source, warn } from './source.js';

export const MAX_RANGE_NESTING = 16;

export interface Dialect {
  readonly game: Game;
  /** Words are Omaha's patterns. A list of known Omaha hands is read as Hold'em's lists are. */
  readonly isOmaha: boolean;
  /** The list in the file that `place` names. */
  readonly readFile: (place: Excerpt, path: string) => List;
}

const SEPARATORS = /[\s,;]*/y;
const SPACES = /[^\S\r\n]*/y;
const SPACES_BEFORE_BRACKET = /[^\S\r\n]+(?=\()/y;
const WORD = /[^\s,;&!()[\]{}:=@]*/y;
/** Most terms. Taking them at once spares a short run the compiling of every other pattern here. */
const LONE_WORD = /(?!top\d)[\w+%.-]+(?=[,)]|$)/iy;
const TOP = /top[^\S\r\n]*(?=[\d.]+%)/iy;
const AND = /\s*&\s*/y;
const BUT_NOT = /(?=!)|[^\S\r\n]+(?=!\s)/y;
const LABEL = /[([]\d+\.\d+%[)\]](?![^\s,;])/y;
const LIST_END = /$|[)}]|\[\//y;
const CHAIN_END = /$|[\s,;)}]|\[\//y;

/** `@open.txt`, `@C:\open.txt` or `@"my open.txt"`. */
export const FILE = /@(?:"[^"]+"|(?:[a-z]:[\\/])?[^\s,;&!()[\]{}:=@$"]+)/iy;

export function pathOf(reference: string): string {
  return reference.slice(1).replaceAll('"', '');
}

export function parseList(source: Source, dialect: Dialect): List {
  return new Parser(source, dialect).readAll();
}

class Parser {
  readonly #scanner: Scanner;
  readonly #dialect: Dialect;
  readonly #isClosed: (tag: string) => boolean;
  #depth = 0;

  constructor(source: Source, dialect: Dialect) {
    this.#scanner = new Scanner(source);
    this.#dialect = dialect;
    this.#isClosed = closingTest(source.text);
  }

  readAll(): List {
    const scanner = this.#scanner;
    const list = this.#list(false);
    if (scanner.isAtEnd) return list;
    const stray = scanner.since(scanner.at, scanner.at + (scanner.peek(TAG).length || 1));
    throw fault(stray, 'it closes nothing; remove it');
  }

  /** Stops at the end of the text or of a group. */
  #list(weightsLead: boolean): List {
    const scanner = this.#scanner;
    const list: List = [];
    let carried = 1;
    for (scanner.take(SEPARATORS); !scanner.sees(LIST_END); scanner.take(SEPARATORS)) {
      if (weightsLead) carried = this.#leadingWeight(list.length === 0) ?? carried;
      for (const entry of scaled(this.#chain(list.length > 0), carried)) list.push(entry);
    }
    return list;
  }

  #leadingWeight(isFirst: boolean): number | undefined {
    const scanner = this.#scanner;
    const start = scanner.at;
    const number = scanner.take(WORD);
    scanner.take(SPACES);
    if (!isNumber(number) || !scanner.skip(':')) {
      scanner.at = start;
      if (!isFirst || !this.#dialect.isOmaha) return undefined;
      throw fault(scanner.since(start - 1), 'braces take a weight first, as in {50:AA}; for no pair, write $np');
    }
    const place = scanner.since(start);
    scanner.take(SEPARATORS);
    if (scanner.sees(LIST_END)) throw fault(place, 'no hands follow this weight');
    return readWeight(place, number, 'percent');
  }

  #chain(followsOthers: boolean): List {
    const scanner = this.#scanner;
    const { isOmaha } = this.#dialect;
    const start = scanner.at;
    if (scanner.take(LONE_WORD)) return [termOf(scanner.since(start))];
    const operands = [this.#operand(false)];
    for (;;) {
      const { isKnownHand } = operands[operands.length - 1];
      const intersects = scanner.take(AND) !== '' || (isOmaha && takeOmahaAnd(scanner, isKnownHand));
      if (!intersects && !scanner.sees(BUT_NOT)) break;
      scanner.take(SPACES);
      operands.push(this.#operand(intersects));
    }
    if (isOmaha && !scanner.sees(CHAIN_END) && !scanner.sees(LABEL)) {
      throw fault(scanner.since(start, scanner.at + 1), 'a comma or an operator is missing, as in AA,KK or AA:xxyy');
    }
    if (operands.length === 1 && !operands[0].removes) return scaled(operands[0].list, operands[0].weight);
    if (followsOthers) warnOfAddedHands(scanner.since(start), operands);
    return entriesOf(scanner.since(start), operands, isOmaha);
  }

  #operand(intersects: boolean): Operand {
    const scanner = this.#scanner;
    const { game, isOmaha } = this.#dialect;
    const start = scanner.at;
    const removes = scanner.skip('!');
    if (removes) scanner.take(SPACES);
    const list = this.#hands(start);
    const isKnown = isOmaha && list.length === 1 && isTerm(list[0]) && knownHand(game, list[0].text) !== undefined;
    const weight = isOmaha && seesColonAsAnd(scanner, isKnown) ? 1 : readWeightSuffix(scanner, start, isOmaha);
    return { place: scanner.since(start), list, weight, removes, intersects, isKnownHand: isKnown };
  }

  #hands(operandStart: number): List {
    const scanner = this.#scanner;
    const { isOmaha } = this.#dialect;
    scanner.take(TOP);
    const start = scanner.at;
    const tag = scanner.peek(TAG);
    if (tag && this.#isClosed(tag)) return this.#tagged();
    if (scanner.take(LABEL)) return [termOf(scanner.since(start + 1, scanner.at - 1))];
    if (tag && (!isOmaha || isNoPattern(tag))) return this.#tagged();
    const word = isOmaha ? takeOmahaWord(scanner) : scanner.take(WORD);
    const isStreet = STREETS.has(word.toLowerCase());
    if (isStreet) scanner.take(SPACES_BEFORE_BRACKET);
    const endsAtLabel = scanner.sees(LABEL) && !isNumber(word) && !isStreet;
    if (!endsAtLabel && scanner.skip('(')) return this.#bracketed(scanner.since(start), word);
    if (scanner.take(UNCLOSED_TAG)) throw fault(scanner.since(scanner.at - 1), 'it is never closed; add "]"');
    if (word) return [termOf(scanner.since(start))];
    if (scanner.skip('{')) return this.#group(scanner.since(start), '}');
    if (scanner.take(FILE)) {
      const place = scanner.since(start);
      return [intersectionOf(place, [this.#dialect.readFile(place, pathOf(place.text))])];
    }
    const from = scanner.isAtEnd && operandStart === start ? start - 1 : operandStart;
    throw fault(scanner.since(from, start + 1), 'a hand is missing here; write terms such as AK:0.5 or TT+!QQ');
  }

  #bracketed(opening: Excerpt, word: string): List {
    const boardSize = STREETS.get(word.toLowerCase());
    if (boardSize) return [intersectionOf(opening, [this.#group(opening, ')')], boardSize)];
    if (/^[a-z]{4,}$/i.test(word)) throw fault(opening, 'only flop, turn, river or a weight can stand before "("');
    const weight = word ? readWeight(opening, word, 'fraction') : 1;
    return scaled(this.#group(opening, ')'), weight);
  }

  /** `[50]…[/50]`, or one hand as hand histories write it. */
  #tagged(): List {
    const scanner = this.#scanner;
    const start = scanner.at;
    const inside = scanner.take(TAG).slice(1, -1).trim();
    const opening = scanner.since(start);
    if (tryCards(inside)?.length) return [termOf({ ...opening, text: inside, at: start + 1 })];
    const weight = readWeight(opening, inside.replace(',', '.'), 'percent');
    return scaled(this.#group(opening, `[/${inside}]`), weight);
  }

  #group(opening: Excerpt, closing: string): List {
    if (++this.#depth > MAX_RANGE_NESTING) {
      throw fault(opening, `groups nest at most ${MAX_RANGE_NESTING} deep; take some brackets out`, 'TOO_LARGE');
    }
    const list = this.#list(closing === '}');
    if (!this.#scanner.skip(closing) && weightOfTag(this.#scanner.take(TAG)) !== weightOfTag(closing)) {
      throw fault(opening, `it is never closed; end the group with ${quote(closing)}`);
    }
    this.#depth--;
    return list;
  }
}

// Says how far each "!" reaches among hands that are written with no comma between them, as in `AA&K!KK`.

export interface Operand {
  readonly place: Excerpt;
  readonly list: List;
  /** Written after it. */
  readonly weight: number;
  /** It follows "!". */
  readonly removes: boolean;
  /** It follows "&", or what stands for "&" in Omaha. */
  readonly intersects: boolean;
  readonly isKnownHand: boolean;
}

/** The entries that a chain adds to its list. */
export function entriesOf(place: Excerpt, operands: readonly Operand[], isOmaha: boolean): List {
  const lastSide = operands.findLastIndex(({ intersects }) => intersects);
  const reachesWholeList = ({ removes, isKnownHand }: Operand, index: number): boolean => {
    if (!removes || index <= lastSide) return false;
    return lastSide < 0 ? !isOmaha || isKnownHand || operands[0].removes : isOmaha && isKnownHand;
  };
  const removals = operands.filter(reachesWholeList).flatMap(removalsOf);
  const sides = operands.filter((operand, index) => !reachesWholeList(operand, index));
  if (sides.length < 2) return sides.flatMap(({ list, weight }) => scaled(list, weight)).concat(removals);
  const weight = sides.reduce((product, side) => product * side.weight, 1);
  return [{ ...intersectionOf(place, sides.map(sideOf)), weight }, ...removals];
}

/** `AA,!AK&draw` looks like a removal, but its "!" belongs to one side. */
export function warnOfAddedHands(place: Excerpt, operands: readonly Operand[]): void {
  if (!operands[0].removes || !operands.some(({ intersects }) => intersects)) return;
  const removal = `!(${place.text.slice(1).trim()})`;
  warn(place, `${quote(place.text)} adds hands, as its "!" reaches only one side; to remove, write ${quote(removal)}`);
}

function sideOf(operand: Operand): List {
  if (!operand.removes) return operand.list;
  checkUnweighted(operand.place, operand.list);
  return [{ ...intersectionOf(operand.place, [operand.list]), removes: true }];
}

function removalsOf({ place, list, weight }: Operand): List {
  if (list.some(({ removes }) => removes)) throw fault(place, 'a removal cannot hold another; use one "!"');
  checkUnweighted(place, scaled(list, weight));
  for (const entry of list) entry.removes = true;
  return list;
}

function checkUnweighted(place: Excerpt, list: List): void {
  if (list.some(hasWeight)) throw fault(place, 'a removal takes no weight; drop the "!" or the weight');
}

function hasWeight(entry: Entry): boolean {
  if (entry.removes) return false;
  return entry.weight !== 1 || (!isTerm(entry) && entry.sides.some((side) => side.some(hasWeight)));
}

/** The text for what is in both ranges. Needless brackets are left out, as `(AKQJ)` is all of one suit. */
export function textOfBoth(a: string, b: string): string {
  return [a.trim(), b.trim()].map((side) => (/[\s,;]/.test(side) ? `(${side})` : side)).join(' & ');
}

// Where Omaha's words end. They can hold brackets, which elsewhere are the list's own.

const SUFFIXES = '(?:ds|ss|np|op|tp|nt|rb)';
/** It narrows the hands before it, as "&" would. */
const SUFFIX_MACRO = new RegExp(String.raw`\$${SUFFIXES}`, 'iy');

/** `(AK)(QJ)`, `A(KQ)J` or `(AKQJ)`. */
const MONKER_CLASS = /(?:[2-9TJQKA]{0,6}\([2-9TJQKA]+\))+[2-9TJQKA]*/iy;
/** One pair of brackets around what cannot be a whole hand of one suit: `(AK)` or `(AAKK)`. */
const PLAIN_GROUP = /^\((?:\w{1,3}|\w{0,4}(\w)\w{0,4}\1\w{0,4})\)$/i;
const PATTERN = new RegExp(String.raw`(?:[^\s,;&!()[\]{}:=@$]|\[(?!/)[^[\]]*\]|\$(?!${SUFFIXES}))*`, 'iy');
const COLON = /[^\S\r\n]*:[^\S\r\n]*/y;
const COLON_AND_VALUE = new RegExp(COLON.source + VALUE.source, 'y');

export function takeOmahaWord(scanner: Scanner): string {
  const monker = scanner.peek(MONKER_CLASS);
  if (monker && !PLAIN_GROUP.test(monker)) return scanner.take(MONKER_CLASS);
  return scanner.take(SUFFIX_MACRO) || scanner.take(PATTERN);
}

/** Whether a colon follows that means "&", not a weight. */
export function seesColonAsAnd(scanner: Scanner, afterKnownHand: boolean): boolean {
  const found = scanner.peek(COLON_AND_VALUE);
  const value = found.slice(found.indexOf(':') + 1).trim();
  return found !== '' && (!isNumber(value) || /^[2-9]+$/.test(value) || (value.endsWith('%') && !afterKnownHand));
}

/** Steps over what Omaha has for "&". A suffix macro needs no sign, and is left to be read as a word. */
export function takeOmahaAnd(scanner: Scanner, afterKnownHand: boolean): boolean {
  if (!seesColonAsAnd(scanner, afterKnownHand)) return scanner.sees(SUFFIX_MACRO);
  scanner.take(COLON);
  const value = scanner.peek(VALUE);
  if (/^[2-46-9]5$/.test(value)) {
    const cause = `keeps the hands that hold a ${value[0]} and a 5`;
    warn(scanner.since(scanner.at), `${quote(`:${value}`)} ${cause}; for a weight, write @${value}`);
  }
  return true;
}
