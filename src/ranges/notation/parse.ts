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
// In Omaha a colon that no weight follows is "&" too. Where people read a text otherwise than this grammar does, it is
// refused with the spelling for each meaning: those are the functions named `check…`.
import { tryCards } from '../../cards/parse.js';
import type { Game } from '../../evaluator/games.js';
import { quote } from '../../support/errors.js';
import { isBoardWord, STREETS } from './board-words.js';
import { type Entry, intersectionOf, isTerm, type List, onlyRemoves, scaled, termOf, termsIn } from './expression.js';
import {
  closingTest,
  isNoPattern,
  isNumber,
  readWeight,
  readWeightSuffix,
  TAG,
  UNCLOSED_TAG,
  unclearShare,
  VALUE,
  weightOfTag,
} from './numbers.js';
import { type Excerpt, fault, knownHand, type RangeText, Scanner, stretch } from './source.js';

export const MAX_RANGE_NESTING = 16;

/** Gives the list in the file that `reference` names. */
export type FileReader = (reference: Excerpt) => List;

const SEPARATORS = /[\s,;]*/y;
const SPACES = /[^\S\r\n]*/y;
const SPACES_BEFORE_BRACKET = /[^\S\r\n]+(?=\()/y;
const WORD = /[^\s,;&!()[\]{}:=@]*/y;
/** A term such as `QQ+` right before a comma. Most are, so a short command never compiles the other patterns here. */
const LONE_WORD = /(?!top\d)[\w+%.-]+(?=[,)]|$)/iy;
const TOP = /top[^\S\r\n]*(?=[\d.]+%)/iy;
const AND = /\s*&\s*/y;
const BUT_NOT = /(?=!)|[^\S\r\n]+(?=!\s)/y;
const LABEL = /[([]\d+(?:\.\d+)?%[)\]](?![^\s,;])/y;
const LIST_END = /$|[)}]|\[\//y;
const CHAIN_END = /$|[\s,;)}]|\[\//y;

/** `@open.txt`, `@C:\open.txt` or `@"my open.txt"`. */
export const FILE = /@(?:"[^"]+"|(?:[a-z]:[\\/])?[^\s,;&!()[\]{}:=@$"]+)/iy;

export function parseList(game: Game, source: RangeText, readFile: FileReader): List {
  return new Parser(game, source, readFile).readAll();
}

/** Hands within a chain, with the signs around them. */
interface Operand {
  readonly place: Excerpt;
  readonly list: List;
  /** Written after it. */
  readonly weight: number;
  /** It follows "!". */
  readonly removes: boolean;
  /** It follows "&", or what stands for "&" in Omaha. */
  readonly intersects: boolean;
}

/** What stands between two commas. A plain word has no operands. */
interface Chain {
  readonly place: Excerpt;
  readonly operands: readonly Operand[];
  readonly entries: List;
}

class Parser {
  readonly #scanner: Scanner;
  readonly #game: Game;
  readonly #isOmaha: boolean;
  readonly #readFile: FileReader;
  readonly #isClosed: (tag: string) => boolean;
  readonly #unclearRemovals = new Set<Entry>();
  #depth = 0;

  constructor(game: Game, source: RangeText, readFile: FileReader) {
    this.#scanner = new Scanner(source);
    this.#game = game;
    this.#isOmaha = game.playsExactlyTwo;
    this.#readFile = readFile;
    this.#isClosed = closingTest(source.text);
  }

  readAll(): List {
    const scanner = this.#scanner;
    const list = this.#list(false);
    if (scanner.isAtEnd) return list;
    const stray = scanner.since(scanner.at, scanner.at + (scanner.peek(TAG).length || 1));
    throw fault(stray, 'it closes nothing; remove it');
  }

  /** Stops at the end of the text or of a group. In braces `weightsLead`: `{25:JJ,TT}` gives both hands 25%. */
  #list(weightsLead: boolean): List {
    const scanner = this.#scanner;
    const chains: Chain[] = [];
    let carried = 1;
    for (scanner.take(SEPARATORS); !scanner.sees(LIST_END); scanner.take(SEPARATORS)) {
      if (weightsLead) carried = this.#leadingWeight(chains.length === 0) ?? carried;
      const chain = this.#chain();
      scaled(chain.entries, carried);
      chains.push(chain);
    }
    if (chains.length === 1) return chains[0].entries;
    const adding = chains.filter(({ entries }) => !onlyRemoves(entries));
    for (const chain of chains) if (chain.operands.length > 1) checkReach(chain, adding);
    if (adding.length > 1) markShares(adding);
    const list: List = [];
    for (const { entries } of chains) for (const entry of entries) list.push(entry);
    const unclear = adding.length > 1 && list.find((entry) => this.#unclearRemovals.has(entry));
    if (!unclear) return list;
    throw fault(
      unclear,
      'its "!" could reach this term or the whole range; write "&!" for the one, and ",!" for the other',
    );
  }

  #leadingWeight(isFirst: boolean): number | undefined {
    const scanner = this.#scanner;
    const start = scanner.at;
    const number = scanner.take(WORD);
    scanner.take(SPACES);
    if (!isNumber(number) || !scanner.skip(':')) {
      scanner.at = start;
      if (!isFirst || !this.#isOmaha) return undefined;
      throw fault(scanner.since(start - 1), 'braces take a weight first, as in {50:AA}; for no pair, write $np');
    }
    const place = scanner.since(start);
    scanner.take(SEPARATORS);
    if (scanner.sees(LIST_END)) throw fault(place, 'no hands follow this weight');
    return readWeight(place, number, 'percent');
  }

  #chain(): Chain {
    const scanner = this.#scanner;
    const start = scanner.at;
    if (scanner.take(LONE_WORD)) {
      const term = termOf(scanner.since(start));
      return { place: term, operands: [], entries: [term] };
    }
    const operands = [this.#operand(false)];
    for (;;) {
      const intersects = scanner.take(AND) !== '' || (this.#isOmaha && takeOmahaAnd(scanner));
      if (!intersects && !scanner.sees(BUT_NOT)) break;
      scanner.take(SPACES);
      operands.push(this.#operand(intersects));
    }
    if (this.#isOmaha && !scanner.sees(CHAIN_END) && !scanner.sees(LABEL)) {
      throw fault(scanner.since(start, scanner.at + 1), 'a comma or an operator is missing, as in AA,KK or AA:xxyy');
    }
    const place = scanner.since(start);
    const entries = entriesOf(place, operands, this.#isOmaha);
    if (this.#isOmaha && !entries[0]?.removes && removesKnownHands(this.#game, operands))
      this.#unclearRemovals.add(entries[0]);
    return { place, operands, entries };
  }

  #operand(intersects: boolean): Operand {
    const scanner = this.#scanner;
    const start = scanner.at;
    const removes = scanner.skip('!');
    if (removes) scanner.take(SPACES);
    const list = this.#hands(start);
    const nextSide = this.#isOmaha ? sideAfterColon(scanner) : undefined;
    if (nextSide?.endsWith('%') && areKnownHands(this.#game, list.flatMap(firstSide))) {
      const remedy = `write @${nextSide.slice(0, -1)} for a weight, or &${nextSide} for those among the top hands`;
      throw fault(
        scanner.since(start, scanner.at + scanner.peek(COLON_AND_VALUE).length),
        `in Omaha ":" is "and"; ${remedy}`,
      );
    }
    const weight = nextSide === undefined ? readWeightSuffix(scanner, start, this.#isOmaha) : 1;
    return { place: scanner.since(start), list, weight, removes, intersects };
  }

  #hands(operandStart: number): List {
    const scanner = this.#scanner;
    const isOmaha = this.#isOmaha;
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
      return [intersectionOf(place, [this.#readFile(place)])];
    }
    const from = scanner.isAtEnd && operandStart === start ? start - 1 : operandStart;
    throw fault(scanner.since(from, start + 1), 'a hand is missing here; write terms such as AK:0.5 or TT+!QQ');
  }

  #bracketed(opening: Excerpt, word: string): List {
    const boardSize = STREETS.get(word.toLowerCase());
    if (boardSize) {
      const list = this.#group(opening, ')');
      checkNoShare(list, `inside ${word}( ), write words such as top-pair+`);
      return [intersectionOf(opening, [list], boardSize)];
    }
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
    if (tryCards(inside)?.length) return [termOf(scanner.since(start + 1, scanner.at - 1))];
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

export function areKnownHands(game: Game, list: List): boolean {
  return termsIn(list).every(({ text }) => knownHand(game, text));
}

/**
 * The entries that a chain adds to its list. In Hold'em a "!" reaches the whole list, unless the chain has an "&". In
 * Omaha, as in ProPokerTools, it reaches only its own chain, unless it starts that.
 */
function entriesOf(place: Excerpt, operands: readonly Operand[], isOmaha: boolean): List {
  const ownEntries = (operand: Operand): List =>
    operand.removes ? removalsOf(operand) : scaled(operand.list, operand.weight);
  if (operands.length === 1) return ownEntries(operands[0]);
  const hasAnd = operands.some(({ intersects }) => intersects);
  if (!hasAnd && (!isOmaha || operands[0].removes)) return operands.flatMap(ownEntries);
  const weight = operands.reduce((product, side) => product * side.weight, 1);
  return [{ ...intersectionOf(place, operands.map(sideOf)), weight }];
}

/** What an entry starts from, before any "&" or "!". */
function firstSide(entry: Entry): List {
  return isTerm(entry) ? [entry] : entry.sides[0].flatMap(firstSide);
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

/** Refuses a chain whose "&" or "!" may have been meant for the other chains too. `adding` are those that add hands. */
function checkReach(chain: Chain, adding: readonly Chain[]): void {
  const { place, operands, entries } = chain;
  if (adding.length < 2 || entries.length === 0 || isTerm(entries[0]) || entries[0].at !== place.at) return;
  const signed = operands.filter(({ place: { text } }, at) => at > 0 && !text.startsWith('$'));
  if (signed.length > 0 && termsIn(entries).some(({ text }) => isBoardWord(text))) {
    const list = stretch(adding[0].place, adding[adding.length - 1].place);
    throw fault(
      place,
      `brackets must say what it filters; write ${bracketings(list, chain, signed[signed.length - 1])}`,
    );
  }
  if (operands[0].removes && chain !== adding[0]) {
    const remedy = `to remove hands, write !(${place.text.slice(1).trim()}), and to add them, (${place.text})`;
    throw fault(place, `its "!" reaches only one side; ${remedy}`);
  }
}

/** In `AA,KK!AhAsKhKs`, the "!" reaches only KK. But whoever names a whole hand may want it out of the whole range. */
function removesKnownHands(game: Game, [first, ...rest]: readonly Operand[]): boolean {
  const isKnown = ({ list }: Operand): boolean => areKnownHands(game, list);
  return rest.some((operand) => operand.removes && !operand.intersects && (isKnown(operand) || isKnown(first)));
}

/** The two ways to read a list with a filter in it: `(22+,AJs+) & set` or `22+,(AJs+ & set)`. */
function bracketings(list: Excerpt, { place, operands: [first] }: Chain, last: Operand): string {
  const between = (start: number, end: number): string =>
    list.source.text.slice(start, end).replace(/^(.{12}).{8,}(.{12})$/s, '$1…$2');
  const [listEnd, chainEnd, leftEnd] = [list, place, first.place].map(({ at, text }) => at + text.length);
  const rightStart = last.place.at + (last.intersects ? 0 : 1);
  const [left, right] = [between(list.at, leftEnd), between(rightStart, listEnd)];
  const whole = [
    list.at < place.at ? `(${left})` : left,
    between(leftEnd, rightStart),
    chainEnd < listEnd ? `(${right})` : right,
  ];
  return `${whole.join('')} or ${between(list.at, place.at)}(${between(place.at, chainEnd)})${between(chainEnd, listEnd)}`;
}

/** As a filter on a board, `30%` reads as the best 30% now, which a top share is not. */
export function checkNoShare(list: List, remedy: string): void {
  const share = termsIn(list).find(({ text }) => text.endsWith('%'));
  if (!share) return;
  throw fault(share, `it is the top hands before the flop; ${remedy}, or add & ${share.text} to the range itself`);
}

/** `15%`, `(15%)` or `(top 15%)`; or `(75)`, which would pass for a seven and a five. */
const LONE_SHARE = /^[([{]?\s*(?:top\s*)?[\d.]+%\s*[)\]}]?$|^\(\d\d\)$/i;

/** Marks a percentage that may be a label or a weight, for `isLabelOf` to judge once the rest of the range is known. */
function markShares(chains: readonly Chain[]): void {
  let earlier: Entry | undefined;
  chains.forEach(({ place, entries: [share] }, at) => {
    if (!LONE_SHARE.test(place.text)) return;
    const isSpaced = (index: number): boolean => {
      const [left, right] = [chains[index]?.place, chains[index + 1]?.place];
      return left && right && /^[^\S\r\n]*$/.test(place.source.text.slice(left.at + left.text.length, right.at));
    };
    if (!share.text.endsWith('%')) {
      if (isSpaced(at - 1)) throw fault(place, `write a weight as AA@${share.text}, and put a comma before a hand`);
      return;
    }
    if (earlier) throw unclearShare(earlier, `${share.text} follows it`, share.text);
    earlier = share;
    share.standsApart = /^[([{]/.test(place.text) || isSpaced(at - 1) || isSpaced(at);
  });
}

/** The text for what is in both ranges. Needless brackets are left out, as `(AKQJ)` is all of one suit. */
export function textOfBoth(a: string, b: string): string {
  return [a.trim(), b.trim()].map((side) => (/[\s,;]/.test(side) ? `(${side})` : side)).join(' & ');
}

// Omaha's words can hold brackets, which elsewhere are the list's own, so they end in other places.

const SUFFIXES = '(?:ds|ss|np|op|tp|nt|rb)';
/** `AA$ds` is `AA&$ds`. */
const SUFFIX_MACRO = new RegExp(String.raw`\$${SUFFIXES}`, 'iy');

/** `(AK)(QJ)`, `A(KQ)J` or `(AKQJ)`. */
const MONKER_CLASS = /(?:[2-9TJQKA]{0,6}\([2-9TJQKA]+\))+[2-9TJQKA]*/iy;
/** One pair of brackets around what cannot be a whole hand of one suit: `(AK)` or `(AAKK)`. */
const PLAIN_GROUP = /^\((?:\w{1,3}|\w{0,4}(\w)\w{0,4}\1\w{0,4})\)$/i;
const PATTERN = new RegExp(String.raw`(?:[^\s,;&!()[\]{}:=@$]|\[(?!/)[^[\]]*\]|\$(?!${SUFFIXES}))*`, 'iy');
const COLON = /[^\S\r\n]*:[^\S\r\n]*/y;
const COLON_AND_VALUE = new RegExp(COLON.source + VALUE.source, 'y');

function takeOmahaWord(scanner: Scanner): string {
  const monker = scanner.peek(MONKER_CLASS);
  if (monker && !PLAIN_GROUP.test(monker)) return scanner.take(MONKER_CLASS);
  return scanner.take(SUFFIX_MACRO) || scanner.take(PATTERN);
}

/** What follows a colon that means "&": a pattern or a top share. Two digits are left to be refused as a weight. */
function sideAfterColon(scanner: Scanner): string | undefined {
  const found = scanner.peek(COLON_AND_VALUE);
  const value = found.slice(found.indexOf(':') + 1).trim();
  return found && (!isNumber(value) || /^(?!..$)[2-9]+$|%$/.test(value)) ? value : undefined;
}

/** Steps over what Omaha has for "&". A suffix macro needs no sign, and is left to be read as a word. */
function takeOmahaAnd(scanner: Scanner): boolean {
  return sideAfterColon(scanner) === undefined ? scanner.sees(SUFFIX_MACRO) : scanner.take(COLON) !== '';
}
