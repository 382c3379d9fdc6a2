// Reading a hand's text in place: line by line, then word by word, without cutting any string out of it.
//
//   Ann: raises $2 to $3          start … end   the line, trimmed
//   ^          ^        ^         at            what has been read so far
//   start      at       end
import { quote } from '../../../support/errors.js';
import { MAX_AMOUNT, MAX_LINE_LENGTH } from '../../model/limits.js';
import { type Amount, HUNDREDTHS, type Notation } from '../../model/record.js';
import { reject } from '../../model/refusal.js';

/** The code of what follows the end of a line. */
export const END = -1;
export const SPACE = 0x20;
export const COLON = 0x3a;
const LINE_FEED = 0x0a;
const DOLLAR = 0x24;
const APOSTROPHE = 0x27;
export const CLOSING_BRACKET = 0x29;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const CAPITAL_A = 0x41;
const CAPITAL_Z = 0x5a;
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
  return (code & ~SMALL) >= CAPITAL_A && (code & ~SMALL) <= CAPITAL_Z;
}

export class Cursor {
  text = '';
  start = 0;
  at = 0;
  end = 0;
  /** The text again, as numbers, which are several times as quick to read as a string's characters. */
  codes = new Uint16Array(1 << 12);
  private bytes = Buffer.from(this.codes.buffer);
  /** Where the next line is looked for. */
  private next = 0;

  /** Until `nextLine` is called, all of `text` counts as the line. */
  load(text: string): this {
    if (text.length >= this.codes.length) {
      this.codes = new Uint16Array(2 * text.length);
      this.bytes = Buffer.from(this.codes.buffer);
    }
    this.bytes.write(text, 'utf16le');
    this.codes[text.length] = LINE_FEED;
    this.text = text;
    this.start = this.at = this.next = 0;
    this.end = text.length;
    return this;
  }

  /** Moves to the next line that is not blank, and returns whether there is one. */
  nextLine(): boolean {
    const { codes } = this;
    const { length } = this.text;
    let start = this.next;
    while (start < length && codes[start] <= SPACE) start++;
    let end = start;
    while (codes[end] !== LINE_FEED) end++;
    if (end - start > MAX_LINE_LENGTH) reject(`a line is over ${MAX_LINE_LENGTH} characters long`);
    this.next = end;
    while (end > start && codes[end - 1] <= SPACE) end--;
    this.start = this.at = start;
    this.end = end;
    return start < length;
  }

  /** Makes `nextLine` look from `at`. */
  goOnFrom(at: number): void {
    this.next = at;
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
    return this.text.slice(this.start, this.end);
  }

  /** What is left of the line. */
  rest(): string {
    return this.text.slice(this.at, this.end);
  }

  codeAt(at: number): number {
    return at < this.end ? this.codes[at] : END;
  }

  /** Whether exactly `name` stands at `at`. */
  holds(name: string, at: number): boolean {
    if (at + name.length > this.end) return false;
    const { codes } = this;
    for (let index = 0; index < name.length; index++) if (codes[at + index] !== name.charCodeAt(index)) return false;
    return true;
  }

  /** Where the character `code` next stands in the line, or `END`. */
  find(code: number, from = this.at): number {
    const { codes, end } = this;
    for (let at = from; at < end; at++) if (codes[at] === code) return at;
    return END;
  }

  /** Passes any run of the character `code`. */
  skipAll(code: number): void {
    while (this.codeAt(this.at) === code) this.at++;
  }

  /** Passes the longest of `phrases` that stands here and that no letter follows, and gives its meaning. */
  take<Meaning>({ branches, meanings }: Phrases<Meaning>): Meaning | undefined {
    let longest = ROOT;
    let node = ROOT;
    let at = this.at;
    do {
      let code = this.codeAt(at);
      if (!isLetter(code)) {
        if (meanings[node] !== undefined) {
          longest = node;
          this.at = at;
        }
        if (code === CURLY_APOSTROPHE) code = APOSTROPHE;
        if (code === END || code >= ASCII) break;
      }
      node = branches[node * ASCII + code];
      at++;
    } while (node !== ROOT);
    return meanings[longest];
  }

  /** The same for the first of `phrases` that starts a word in the rest of the line. Without one, nothing is passed. */
  seek<Meaning>(phrases: Phrases<Meaning>): Meaning | undefined {
    const { codes, at: from, end } = this;
    for (let at = from; at < end; at++) {
      if (codes[at] >= ASCII || phrases.branches[codes[at]] === ROOT || (at > from && isLetter(codes[at - 1])))
        continue;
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
    for (let code = this.codeAt(at); isDigit(code); code = this.codeAt(++at)) value = value * 10 + (code - ZERO);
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
    const next = this.codeAt(this.at);
    const isWhole = next === END || next === CLOSING_BRACKET || (next === SPACE && notation === 'english');
    const amount = isWhole ? whole * HUNDREDTHS : this.withMarks(notation, whole, this.at - start);
    return amount <= MAX_AMOUNT ? amount : reject(`an amount is over ten trillion in ${quote(this.toString())}`);
  }

  private skipSign(): void {
    const from = this.at;
    let at = from;
    for (let code = this.codeAt(at); !isDigit(code) && !(code === POINT && this.startsFraction(at)); ) {
      if (at === from + LONGEST_SIGN || code === END || code === MINUS) this.rejectAmount();
      code = this.codeAt(++at);
    }
    this.at = at;
    const before = at > from ? this.codes[at - 1] : SPACE;
    if (before === SPACE || before === DOLLAR) return;
    ESCAPED_SIGN.lastIndex = at;
    if (ESCAPED_SIGN.test(this.text)) this.rejectAmount();
  }

  /** The point of `$.50` does, and that of `Rs.50` does not. */
  private startsFraction(point: number): boolean {
    return isDigit(this.codeAt(point + 1)) && !/\p{L}/u.test(this.text[point - 1] ?? '');
  }

  /** Reads any thousands and decimals that follow a `first` group of so many digits. */
  private withMarks(notation: Notation, first: number, digitCount: number): Amount {
    const from = this.at;
    let whole = first;
    let mark = this.codeAt(from);
    const mayGroup = mark === COMMA || (notation === 'local' && LOCAL_MARKS.includes(mark));
    const thousandsMark = mayGroup && digitCount <= GROUP_SIZE && first > 0 ? mark : undefined;
    for (; mark === thousandsMark && this.digitsAfterMark() === GROUP_SIZE; mark = this.codeAt(this.at)) {
      this.at++;
      whole = whole * 1000 + this.digits();
    }
    let amount = whole * HUNDREDTHS;
    const isDecimalMark = (mark === POINT || mark === COMMA) && (this.at === from || mark !== thousandsMark);
    if (isDecimalMark && isDigit(this.codeAt(this.at + 1))) amount += this.hundredths();
    const next = this.codeAt(this.at);
    if (next <= SPACE || next === CLOSING_BRACKET) return amount;
    SEQUEL.lastIndex = this.at;
    return SEQUEL.test(this.text) ? this.rejectAmount() : amount;
  }

  private digitsAfterMark(): number {
    let count = 0;
    while (isDigit(this.codeAt(this.at + 1 + count))) count++;
    return count;
  }

  /** Passes a decimal mark and its digits. */
  private hundredths(): Amount {
    const tenths = this.codes[this.at + 1] - ZERO;
    this.at += 2;
    const hundredths = isDigit(this.codeAt(this.at)) ? this.codes[this.at++] - ZERO : 0;
    if (this.digits() > 0) reject(`an amount has more than two decimals in ${quote(this.toString())}`);
    return tenths * 10 + hundredths;
  }

  rejectAmount(): never {
    return reject(`cannot read the amount in ${quote(this.toString())}`);
  }
}

const ROOT = 0;

/** A tree of phrases by their letters, for `Cursor.take`. They are in ASCII, and letter case is ignored. */
export class Phrases<Meaning> {
  /** For each node, the node that each character leads to. `ROOT` is none. */
  readonly branches: Uint16Array;
  /** For each node, the meaning of the phrase that ends there. */
  readonly meanings: (Meaning | undefined)[] = [undefined];

  /** A key may hold several phrases, as in `calls|call`. Later phrases replace earlier ones. */
  constructor(table: Record<string, Meaning>) {
    this.branches = new Uint16Array(ASCII * (Object.keys(table).join('').length + 1));
    for (const [key, meaning] of Object.entries(table)) {
      for (const words of key.split('|')) {
        let node = ROOT;
        for (const letter of words)
          node = this.branches[node * ASCII + letter.charCodeAt(0)] || this.grow(node, letter);
        this.meanings[node] = meaning;
      }
    }
  }

  private grow(node: number, letter: string): number {
    const next = this.meanings.push(undefined) - 1;
    for (const form of [letter.toLowerCase(), letter.toUpperCase()]) {
      this.branches[node * ASCII + form.charCodeAt(0)] = next;
    }
    return next;
  }
}

/** Phrases that mean nothing but that they are there. */
export function words(phrases: string): Phrases<true> {
  return new Phrases({ [phrases]: true as const });
}

const spareLine = new Cursor();
const sparePiece = new Cursor();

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
