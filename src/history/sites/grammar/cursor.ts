// A tree of phrases by their letters. To walk it is quicker than to match a pattern and then look up its words.

import { quote } from '../../../support/errors.js';
import { MAX_AMOUNT } from '../../model/limits.js';
import { type Amount, HUNDREDTHS, type Notation } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { codeAt, END } from './format.js';

const APOSTROPHE = 0x27;
const CURLY_APOSTROPHE = 0x2019;
const LOWER_CASE = 0x20;
const LETTER_A = 0x61;
const LETTER_Z = 0x7a;
const ASCII = 128;
const ROOT = 0;

export interface Phrase<Meaning> {
  /** In ASCII. Letter case is ignored. */
  words: string;
  meaning: Meaning;
}

export class Phrases<Meaning> {
  /** For each node, the node that each character leads to. `ROOT` is none. */
  private readonly branches: Uint16Array;
  /** For each node, the phrase that ends there. */
  private readonly ends: (Phrase<Meaning> | undefined)[] = [undefined];

  /** Later phrases replace earlier ones. */
  constructor(phrases: readonly Phrase<Meaning>[]) {
    this.branches = new Uint16Array(ASCII * phrases.reduce((nodes, { words }) => nodes + words.length, 1));
    for (const phrase of phrases) {
      let node = ROOT;
      for (const letter of phrase.words)
        node = this.branches[node * ASCII + letter.charCodeAt(0)] || this.grow(node, letter);
      this.ends[node] = phrase;
    }
  }

  /** The longest phrase that stands at `from`, and that no letter follows. */
  longestAt(text: string, from: number): Phrase<Meaning> | undefined {
    const { branches, ends } = this;
    let longest: Phrase<Meaning> | undefined;
    let node = ROOT;
    let at = from;
    do {
      let code = codeAt(text, at++);
      if (!isLetter(code)) {
        longest = ends[node] ?? longest;
        if (code === CURLY_APOSTROPHE) code = APOSTROPHE;
        if (code < 0 || code >= ASCII) break;
      }
      node = branches[node * ASCII + code];
    } while (node !== ROOT);
    return longest;
  }

  private grow(node: number, letter: string): number {
    const next = this.ends.push(undefined) - 1;
    for (const form of [letter.toLowerCase(), letter.toUpperCase()])
      this.branches[node * ASCII + form.charCodeAt(0)] = next;
    return next;
  }
}

function isLetter(code: number): boolean {
  return (code | LOWER_CASE) >= LETTER_A && (code | LOWER_CASE) <= LETTER_Z;
}

const SPACE = 0x20;
const ZERO = 0x30;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
/** What may stand before the digits, such as `[ $` or `of RSD`. */
const LONGEST_SIGN = 12;
const GROUP_SIZE = 3;
const LOCAL_MARKS = Array.from(".,'’ \u00a0\u202f", (mark) => mark.charCodeAt(0));
/** What makes the digits read so far only a part of the number: more of them, as in `1,23,4`, or `3.37k`. */
const SEQUEL = /[.,'’]\d|[kKM]\b|[eE][+-]?\d/y;

/**
 * Reads the first amount at or after `from`, in hundredths: `$1,234.5`, `1.234,50 €`, `1 234kr`. The sites print two
 * decimals at most, so in local notation any mark before three digits is one of thousands.
 */
export function readAmount(text: string, notation: Notation = 'local', from = 0): Amount {
  let start = from;
  let code = codeAt(text, start);
  for (; !isDigit(code) && !(code === POINT && startsFraction(text, start)); code = codeAt(text, ++start)) {
    if (start === from + LONGEST_SIGN || code === END || code === MINUS) unreadable(text);
  }
  let end = start;
  let whole = 0;
  for (; isDigit(code); code = codeAt(text, ++end)) whole = whole * 10 + (code - ZERO);
  // Most amounts end here.
  const isWhole = code === END || (code === SPACE && notation === 'english');
  const amount = isWhole ? whole * HUNDREDTHS : readMarks(text, notation, whole, end - start, end);
  return amount <= MAX_AMOUNT ? amount : reject(`an amount is over ten trillion in ${quote(text)}`);
}

/** Reads any thousands and decimals at `from`, after a `first` group of so many `digits`. */
function readMarks(text: string, notation: Notation, first: number, digits: number, from: number): Amount {
  let whole = first;
  let end = from;
  let mark = codeAt(text, end);
  const mayGroup = mark === COMMA || (notation === 'local' && LOCAL_MARKS.includes(mark));
  const thousandsMark = mayGroup && digits <= GROUP_SIZE && first > 0 ? mark : undefined;
  for (; mark === thousandsMark && digitsEnd(text, end + 1) === end + 1 + GROUP_SIZE; mark = codeAt(text, end)) {
    whole = whole * 1000 + numberAt(text, end + 1, end + 1 + GROUP_SIZE);
    end += 1 + GROUP_SIZE;
  }
  let amount = whole * HUNDREDTHS;
  const isDecimalMark = (mark === POINT || mark === COMMA) && (end === from || mark !== thousandsMark);
  if (isDecimalMark && isDigit(codeAt(text, end + 1))) {
    const decimals = end + 1;
    end = digitsEnd(text, decimals);
    amount += hundredthsOf(text, decimals, end);
  }
  SEQUEL.lastIndex = end;
  return codeAt(text, end) > SPACE && SEQUEL.test(text) ? unreadable(text) : amount;
}

/** The amount that follows the first `label`. */
export function amountAfter(text: string, label: RegExp, notation: Notation = 'local'): Amount {
  const match = label.exec(text) ?? unreadable(text);
  return readAmount(text, notation, match.index + match[0].length);
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** The point of `$.50` does, and that of `Rs.50` does not. */
function startsFraction(text: string, point: number): boolean {
  return isDigit(codeAt(text, point + 1)) && !/\p{L}/u.test(text[point - 1] ?? '');
}

function digitsEnd(text: string, from: number): number {
  let end = from;
  while (isDigit(codeAt(text, end))) end++;
  return end;
}

function numberAt(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + (text.charCodeAt(at) - ZERO);
  return value;
}

function hundredthsOf(text: string, start: number, end: number): Amount {
  if (end - start === 1) return numberAt(text, start, end) * 10;
  if (numberAt(text, start + 2, end) > 0) reject(`an amount has more than two decimals in ${quote(text)}`);
  return numberAt(text, start, start + 2);
}

function unreadable(text: string): never {
  return reject(`cannot read the amount in ${quote(text)}`);
}
