// Lines of seven Hold'em cards go from bytes to bytes. Each value's answer is formatted once, and copied from then on.
import { CARD_COUNT, cardName } from '../cards/card.js';
import { holdemRow, SEVEN, valueOfSeven } from './rank.js';
import type { AnswerFormat } from './types.js';

const VALUE_COUNT = 7463;
const [LINE_FEED, SPACE, COMMA] = [0x0a, 0x20, 0x2c];
const NO_CARD = 0xff;
const NOT_SEVEN = -1;
const PLACEHOLDER = 'Xx'.repeat(SEVEN);
/** Answers are copied as doubles, which keep every bit unless they are NaN. ASCII text never is. */
const STRIDE = Float64Array.BYTES_PER_ELEMENT;
/** Room for the longest answer in any format. */
const TEMPLATE_STRIDES = 16;
const LINES_AT_ONCE = 1024;

/** By the two bytes of a card's name, the first one low. */
const CARD_BY_NAME = new Uint8Array(1 << 16).fill(NO_CARD);
const NAME_BY_CARD = Uint16Array.from({ length: CARD_COUNT }, (_, card) => nameCode(cardName(card)));
for (let card = 0; card < CARD_COUNT; card++) {
  const [rank, suit] = cardName(card);
  for (const first of [rank, rank.toLowerCase()]) {
    for (const second of [suit, suit.toUpperCase()]) CARD_BY_NAME[nameCode(first + second)] = card;
  }
}

function nameCode(name: string): number {
  return name.charCodeAt(0) | (name.charCodeAt(1) << 8);
}

const cards = new Uint8Array(LINES_AT_ONCE * SEVEN);
const values = new Uint16Array(LINES_AT_ONCE);

/** Reads a line of seven distinct cards into `cards` from `first` on, and returns where the next line starts. */
function readSeven(input: Uint8Array, start: number, first: number): number {
  let at = start;
  let lowSeen = 0;
  let highSeen = 0;
  let byte = input[at];
  for (let count = 0; count < SEVEN; count++) {
    while (byte === SPACE || byte === COMMA) byte = input[++at];
    if (byte === LINE_FEED) return NOT_SEVEN;
    const card = CARD_BY_NAME[byte | (input[at + 1] << 8)];
    // A shift counts modulo 32, so a card sets a bit in just one of the two words.
    const highBit = (card >> 5) << card;
    const lowBit = (1 << card) ^ highBit;
    if (card === NO_CARD || (lowSeen & lowBit) | (highSeen & highBit)) return NOT_SEVEN;
    lowSeen |= lowBit;
    highSeen |= highBit;
    cards[first + count] = card;
    at += 2;
    byte = input[at];
  }
  while (byte === SPACE) byte = input[++at];
  return byte === LINE_FEED ? at + 1 : NOT_SEVEN;
}

function readLines(input: Uint8Array, start: number): { next: number; count: number } {
  const read = { next: start, count: 0 };
  while (read.count < LINES_AT_ONCE && read.next < input.length) {
    const end = readSeven(input, read.next, read.count * SEVEN);
    if (end === NOT_SEVEN) break;
    values[read.count] = valueOfSeven(cards, read.count * SEVEN);
    read.next = end;
    read.count++;
  }
  return read;
}

/** Collects the answers to a block of lines. */
export class SevenCardWriter {
  readonly #format: AnswerFormat;
  readonly #templates = new Float64Array(VALUE_COUNT * TEMPLATE_STRIDES);
  readonly #templateBytes = Buffer.from(this.#templates.buffer);
  /** 0 until the value's template is made. */
  readonly #lengths = new Uint8Array(VALUE_COUNT);
  /** Where the cards stand in every template. */
  readonly #cardsAt: number;
  /** Those of the longest template so far. To copy as many for every line saves a mispredicted branch. */
  #strides = 0;
  #output = new Uint8Array(0);
  #length = 0;

  constructor(format: AnswerFormat) {
    this.#format = format;
    this.#cardsAt = format(holdemRow(PLACEHOLDER, 1)).indexOf(PLACEHOLDER);
  }

  /** Answers the lines from `start` on, until the one at `next`, which is not plainly seven cards. */
  answerFrom(input: Uint8Array, start: number): { next: number; answered: number } {
    // Each step is a small loop of its own, which the optimiser compiles soon.
    for (let at = start, answered = 0; ; ) {
      const { next, count } = readLines(input, at);
      for (let line = this.#firstUnmade(0, count); line < count; line = this.#firstUnmade(line, count)) {
        this.#makeTemplate(values[line]);
      }
      this.#makeRoom(count * TEMPLATE_STRIDES * STRIDE);
      this.#length = this.#copyAnswers(new DataView(this.#output.buffer), count);
      answered += count;
      if (count < LINES_AT_ONCE) return { next, answered };
      at = next;
    }
  }

  write(text: string): void {
    const bytes = Buffer.from(text);
    this.#makeRoom(bytes.length);
    this.#output.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** All that was written. The writer starts afresh in the same memory, as new memory is slow to touch. */
  take(): Uint8Array {
    const output = this.#output.subarray(0, this.#length);
    this.#length = 0;
    return output;
  }

  #firstUnmade(start: number, count: number): number {
    let line = start;
    while (line < count && this.#lengths[values[line]] !== 0) line++;
    return line;
  }

  #copyAnswers(output: DataView, count: number): number {
    const templates = this.#templates;
    const strides = this.#strides;
    let end = this.#length;
    for (let line = 0; line < count; line++) {
      const template = values[line] * TEMPLATE_STRIDES;
      for (let stride = 0; stride < strides; stride++) {
        output.setFloat64(end + stride * STRIDE, templates[template + stride], true);
      }
      for (let card = 0, at = end + this.#cardsAt; card < SEVEN; card++, at += 2) {
        output.setUint16(at, NAME_BY_CARD[cards[line * SEVEN + card]], true);
      }
      end += this.#lengths[values[line]];
    }
    return end;
  }

  #makeTemplate(value: number): void {
    const text = this.#format(holdemRow(PLACEHOLDER, value));
    this.#templateBytes.write(text, value * TEMPLATE_STRIDES * STRIDE, 'latin1');
    this.#lengths[value] = text.length;
    this.#strides = Math.max(this.#strides, Math.ceil(text.length / STRIDE));
  }

  #makeRoom(bytes: number): void {
    if (this.#length + bytes <= this.#output.length) return;
    const larger = new Uint8Array(2 * (this.#length + bytes));
    larger.set(this.#output.subarray(0, this.#length));
    this.#output = larger;
  }
}
