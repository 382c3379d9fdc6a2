// Reading a hand's text in place: line by line, then word by word, without cutting any string out of it.
//
//   Ann: raises $2 to $3⏎
//   ^          ^
//   start      at: how far the line has been read
//
// Every loop stops at the line feed by itself, so a line's end is not looked for until the line is left.
import { quote } from '../../../support/errors.js';
import {
  type Amount,
  HUNDREDTHS,
  MAX_AMOUNT,
  MAX_HAND_LENGTH,
  MAX_LINE_LENGTH,
  type Notation,
} from '../../model/record.js';
import { reject } from '../../model/refusal.js';

/** Ends every line, the last one too. */
export const LINE_FEED = 0x0a;
/** The place of what is not found. */
export const NOWHERE = -1;
const TAB = 0x09;
const CARRIAGE_RETURN = 0x0d;
export const SPACE = 0x20;
export const COLON = 0x3a;
const DOLLAR = 0x24;
const APOSTROPHE = 0x27;
export const CLOSING_BRACKET = 0x29;
export const COMMA = 0x2c;
const MINUS = 0x2d;
export const POINT = 0x2e;
export const ZERO = 0x30;
export const LETTER_A = 0x61;
const LETTER_COUNT = 26;
const CURLY_APOSTROPHE = 0x2019;
/** The bit that turns an ASCII capital into a small letter. */
const SMALL = 0x20;
const ASCII = 128;

/** What may stand before an amount's digits, such as `[ $` or `of RSD`. */
const LONGEST_SIGN = 12;
const GROUP_SIZE = 3;
const LOCAL_MARKS = Array.from(".,'’ \u00a0\u202f", (mark) => mark.charCodeAt(0));
/** What makes the digits read so far only a part of the number: more of them, as in `1,23,4`, or `3.37k`. */
const SEQUEL = /[.,'’]\d|[kKM]\b|[eE][+-]?\d/y;
/** Digits that spell a currency sign, as in `\x80`, `\u20ac`, `&#8364;` or a mail's `=E2=82=AC`. */
const ESCAPED_SIGN = /(?<=\\(?:x|u\{?)?[a-f]{0,3}|&#x?[a-f]?|[=%][A-F])\d|(?<=[=%])[89][\dA-F]/iy;

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

function isLetter(code: number): boolean {
  return ((code | SMALL) - LETTER_A) >>> 0 < LETTER_COUNT;
}

/** The room that each of the three cursors has for its text and a last line feed. */
const ROOM = MAX_HAND_LENGTH + 1;
/** The texts again, as numbers. One array of a fixed size is read four times as fast as a string's characters. */
export const codes = new Uint16Array(3 * ROOM);
const bytes = Buffer.from(codes.buffer);

/** Other control characters are not: a name may begin with one. */
function isBlank(code: number): boolean {
  return code <= SPACE && (code === SPACE || (code >= TAB && code <= CARRIAGE_RETURN));
}

export function pastSpaces(at: number): number {
  while (codes[at] === SPACE) at++;
  return at;
}

function rejectLongLine(): never {
  return reject(`a line is over ${MAX_LINE_LENGTH} characters long`);
}

/** Its places are those of `codes`, in which its text begins at `base`. */
export class Cursor {
  text = '';
  start = 0;
  at = 0;
  private readonly base: number;
  private limit = 0;
  /** The line's end is here or further on. Before `nextLine` has come to a line, it is `NOWHERE`. */
  private end = NOWHERE;

  constructor(room: number) {
    this.base = room * ROOM;
  }

  /** A text of one line can be read at once. In any other, `nextLine` comes to the first. */
  load(text: string): this {
    if (text.length >= ROOM) reject(`the hand is over ${MAX_HAND_LENGTH} characters long`);
    bytes.write(text, 2 * this.base, 'utf16le');
    this.limit = this.base + text.length;
    codes[this.limit] = LINE_FEED;
    this.text = text;
    this.goOnFrom(this.base);
    return this;
  }

  /** Makes `nextLine`, which must be the next call, look for a line from `start` on. */
  goOnFrom(start: number): void {
    this.start = this.at = start;
    this.end = NOWHERE;
  }

  /** Moves to the next line that is not blank, and returns whether there is one. */
  nextLine(): boolean {
    const { limit } = this;
    let start = this.end === NOWHERE ? this.start : this.endOfLine();
    while (start < limit && isBlank(codes[start])) start++;
    this.start = this.at = this.end = start;
    return start < limit;
  }

  private endOfLine(): number {
    let end = Math.max(this.at, this.end);
    while (codes[end] !== LINE_FEED) end++;
    if (end - this.start > MAX_LINE_LENGTH) rejectLongLine();
    this.end = end;
    return end;
  }

  /** Moves on a line and gives it as text: empty if there is none. */
  takeLine(): string {
    this.nextLine();
    return this.toString();
  }

  /** All the lines that are still to come. */
  takeLines(): string[] {
    const lines: string[] = [];
    while (this.nextLine()) lines.push(this.toString());
    return lines;
  }

  toString(): string {
    return this.rest(this.start);
  }

  /** What is left of the line, without the blanks at its end. */
  rest(from = this.at): string {
    let end = this.endOfLine();
    while (end > from && isBlank(codes[end - 1])) end--;
    return this.slice(from, end);
  }

  slice(from: number, to: number): string {
    return this.text.slice(from - this.base, to - this.base);
  }

  /** Whether exactly `name` stands at `at`. */
  holds(name: string, at: number): boolean {
    for (let index = 0; index < name.length; index++) if (codes[at + index] !== name.charCodeAt(index)) return false;
    return true;
  }

  /** Where the character `code` next stands in the line, or `NOWHERE`. */
  find(code: number, from = this.at): number {
    let at = from;
    while (codes[at] !== code && codes[at] !== LINE_FEED) at++;
    if (codes[at] === code) return at;
    this.end = at;
    return NOWHERE;
  }

  /** Passes the character `code` and any spaces around it, and returns whether it was there. */
  skip(code: number): boolean {
    const at = pastSpaces(this.at);
    const isThere = codes[at] === code;
    this.at = isThere ? pastSpaces(at + 1) : at;
    return isThere;
  }

  /** Passes the longest of `phrases` that stands here and that no letter follows, and gives its meaning. */
  take<Meaning>({ root, meanings }: Phrases<Meaning>): Meaning | undefined {
    let longest = 0;
    let node = root;
    for (let { at } = this; node !== 0; at++) {
      let code = codes[at];
      if (!isLetter(code)) {
        const phrase = tree[node + PHRASE];
        if (phrase !== 0) {
          longest = phrase;
          this.at = at;
        }
        if (code === CURLY_APOSTROPHE) code = APOSTROPHE;
        if (code < SPACE || code >= ASCII) break;
      }
      node = tree[node + code] * ASCII;
    }
    return meanings[longest];
  }

  /** The same for the first of `phrases` that starts a word in the rest of the line. Without one, nothing is passed. */
  seek<Meaning>(phrases: Phrases<Meaning>): Meaning | undefined {
    const from = this.at;
    for (let at = from; codes[at] !== LINE_FEED; at++) {
      if (!isLetter(codes[at]) || (at > from && isLetter(codes[at - 1]))) continue;
      this.at = at;
      const meaning = this.take(phrases);
      if (meaning !== undefined) return meaning;
    }
    this.at = from;
    return undefined;
  }

  /** Passes digits, and gives their value: 0 if there are none. */
  digits(): number {
    let value = 0;
    let { at } = this;
    for (let code = codes[at]; isDigit(code); code = codes[++at]) value = value * 10 + (code - ZERO);
    this.at = at;
    return value;
  }

  /**
   * Passes the next amount, and gives it in hundredths: `$1,234.5`, `1.234,50 €`, `1 234kr`. The sites print two
   * decimals at most, so in local notation any mark before three digits is one of thousands.
   */
  amount(notation: Notation): Amount {
    this.skipSign();
    const start = this.at;
    const whole = this.digits();
    const next = codes[this.at];
    const isWhole = next < SPACE || next === CLOSING_BRACKET || (next === SPACE && notation === 'english');
    const amount = isWhole ? whole * HUNDREDTHS : this.withMarks(notation, whole, this.at - start);
    return amount <= MAX_AMOUNT ? amount : reject(`an amount is over ten trillion in ${quote(this.toString())}`);
  }

  private skipSign(): void {
    const from = this.at;
    let at = from;
    for (let code = codes[at]; !isDigit(code) && !(code === POINT && this.startsFraction(at)); ) {
      if (at === from + LONGEST_SIGN || code === LINE_FEED || code === MINUS) this.rejectAmount();
      code = codes[++at];
    }
    this.at = at;
    const before = at > from ? codes[at - 1] : SPACE;
    if (before === SPACE || before === DOLLAR) return;
    ESCAPED_SIGN.lastIndex = at - this.base;
    if (ESCAPED_SIGN.test(this.text)) this.rejectAmount();
  }

  /** The point of `$.50` does, and that of `Rs.50` does not. */
  private startsFraction(point: number): boolean {
    return isDigit(codes[point + 1]) && !/\p{L}/u.test(this.text[point - 1 - this.base] ?? '');
  }

  /** Reads any thousands and decimals that follow a `first` group of so many digits. */
  private withMarks(notation: Notation, first: number, digitCount: number): Amount {
    const from = this.at;
    let whole = first;
    let mark = codes[from];
    const mayGroup = mark === COMMA || (notation === 'local' && LOCAL_MARKS.includes(mark));
    const thousandsMark = mayGroup && digitCount <= GROUP_SIZE && first > 0 ? mark : undefined;
    for (; mark === thousandsMark && this.digitsAfterMark() === GROUP_SIZE; mark = codes[this.at]) {
      this.at++;
      whole = whole * 1000 + this.digits();
    }
    let amount = whole * HUNDREDTHS;
    const isDecimalMark = (mark === POINT || mark === COMMA) && (this.at === from || mark !== thousandsMark);
    if (isDecimalMark && isDigit(codes[this.at + 1])) amount += this.hundredths();
    const next = codes[this.at];
    if (next <= SPACE || next === CLOSING_BRACKET) return amount;
    SEQUEL.lastIndex = this.at - this.base;
    return SEQUEL.test(this.text) ? this.rejectAmount() : amount;
  }

  private digitsAfterMark(): number {
    let count = 0;
    while (isDigit(codes[this.at + 1 + count])) count++;
    return count;
  }

  /** Passes a decimal mark and its digits. */
  private hundredths(): Amount {
    const tenths = codes[this.at + 1] - ZERO;
    this.at += 2;
    const hundredths = isDigit(codes[this.at]) ? codes[this.at++] - ZERO : 0;
    if (this.digits() > 0) reject(`an amount has more than two decimals in ${quote(this.toString())}`);
    return tenths * 10 + hundredths;
  }

  rejectAmount(): never {
    return reject(`cannot read the amount in ${quote(this.toString())}`);
  }
}

/**
 * All phrases, as trees of their letters. A node is a row of `ASCII` numbers: for each character, the number of the row
 * that it leads to, or 0. No phrase has a control character, so the cell `PHRASE` holds the phrase that ends there.
 */
const tree = new Uint16Array(ASCII << 16);
const PHRASE = 0;
let rows = 1;

/** Phrases for `Cursor.take`. They are in ASCII, and letter case is ignored. */
export class Phrases<Meaning> {
  readonly root = rows++ * ASCII;
  readonly meanings: (Meaning | undefined)[] = [undefined];

  /** A key may hold several phrases, as in `calls|call`. Later phrases replace earlier ones. */
  constructor(table: Record<string, Meaning>) {
    for (const [key, meaning] of Object.entries(table)) {
      for (const words of key.split('|')) {
        let node = this.root;
        for (const letter of words) {
          const [small, capital] = [letter.toLowerCase().charCodeAt(0), letter.toUpperCase().charCodeAt(0)];
          tree[node + capital] = tree[node + small] ||= rows++;
          node = tree[node + small] * ASCII;
        }
        tree[node + PHRASE] = this.meanings.length;
      }
      this.meanings.push(meaning);
    }
  }
}

/** Phrases that mean nothing but that they are there. */
export function words(phrases: string): Phrases<true> {
  return new Phrases({ [phrases]: true as const });
}

/** For the hand that is being read. Its places are also those of its text. */
export const handCursor = new Cursor(0);
const spareLine = new Cursor(1);
const sparePiece = new Cursor(2);

/** A cursor on a line that a reader has cut out or rewritten. It holds until the next call. */
export function cursorOn(line: string): Cursor {
  return spareLine.load(line);
}

/** The lines of a text, trimmed, without the blank ones. */
export function linesOf(text: string): string[] {
  return sparePiece.load(text).takeLines();
}

/** The first amount in a piece of text. */
export function readAmount(text: string, notation: Notation = 'local'): Amount {
  return sparePiece.load(text).amount(notation);
}

/** The amount that follows the first `label`. */
export function amountAfter(text: string, label: RegExp, notation: Notation = 'local'): Amount {
  const match = label.exec(text) ?? sparePiece.load(text).rejectAmount();
  return readAmount(text.slice(match.index + match[0].length), notation);
}
