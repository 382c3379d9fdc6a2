// Lines of seven Hold'em cards go from bytes to bytes. Each value's answer is formatted once, and copied from then on.
import { CARD_COUNT, cardName } from '../cards/card.js';
import { holdemRow, SEVEN, valueOfSeven } from './rank.js';
import type { AnswerFormat } from './types.js';

const VALUE_COUNT = 7463;
const [LINE_FEED, SPACE, COMMA] = [0x0a, 0x20, 0x2c];
const NO_CARD = 0xff;
const NOT_SEVEN = -1;
const PLACEHOLDER = 'Xx'.repeat(SEVEN);

const encoder = new TextEncoder();
/** By the two bytes of a card's name, the first one high. */
const CARD_BY_NAME = new Uint8Array(1 << 16).fill(NO_CARD);
const NAME_BY_CARD = Uint16Array.from({ length: CARD_COUNT }, (_, card) => nameCode(cardName(card)));
for (let card = 0; card < CARD_COUNT; card++) {
  const [rank, suit] = cardName(card);
  for (const first of [rank, rank.toLowerCase()]) {
    for (const second of [suit, suit.toUpperCase()]) CARD_BY_NAME[nameCode(first + second)] = card;
  }
}

function nameCode(name: string): number {
  return (name.charCodeAt(0) << 8) | name.charCodeAt(1);
}

/** Reads a line of seven distinct cards into `cards`, and returns where the next line starts. */
function readSeven(input: Uint8Array, start: number, cards: Uint8Array): number {
  let at = start;
  let lowSeen = 0;
  let highSeen = 0;
  for (let count = 0; count < SEVEN; count++) {
    while (input[at] === SPACE || input[at] === COMMA) at++;
    if (input[at] === LINE_FEED) return NOT_SEVEN;
    const card = CARD_BY_NAME[(input[at] << 8) | input[at + 1]];
    // A shift counts modulo 32, so a card sets a bit in just one of the two words.
    const highBit = (card >> 5) << card;
    const lowBit = (1 << card) ^ highBit;
    if (card === NO_CARD || (lowSeen & lowBit) | (highSeen & highBit)) return NOT_SEVEN;
    lowSeen |= lowBit;
    highSeen |= highBit;
    cards[count] = card;
    at += 2;
  }
  while (input[at] === SPACE) at++;
  return input[at] === LINE_FEED ? at + 1 : NOT_SEVEN;
}

/** Collects the answers to a block of lines. */
export class SevenCardWriter {
  readonly #format: AnswerFormat;
  readonly #templates = new Array<Uint8Array | undefined>(VALUE_COUNT).fill(undefined);
  /** Where the cards stand in each template. */
  readonly #cardsAt = new Uint16Array(VALUE_COUNT);
  readonly #cards = new Uint8Array(SEVEN);
  #output = new Uint8Array(1 << 16);
  #length = 0;

  constructor(format: AnswerFormat) {
    this.#format = format;
  }

  /** Answers the lines from `start` on, until the one at `next`, which is not plainly seven cards. */
  answerFrom(input: Uint8Array, start: number): { next: number; answered: number } {
    let next = start;
    let answered = 0;
    while (next < input.length) {
      const end = readSeven(input, next, this.#cards);
      if (end === NOT_SEVEN) break;
      this.#writeAnswer(valueOfSeven(this.#cards));
      next = end;
      answered++;
    }
    return { next, answered };
  }

  write(text: string): void {
    this.#append(encoder.encode(text));
  }

  /** All that was written, after which the writer starts afresh. */
  take(): Uint8Array {
    const output = this.#output.slice(0, this.#length);
    this.#length = 0;
    return output;
  }

  #writeAnswer(value: number): void {
    const template = this.#templates[value] ?? this.#makeTemplate(value);
    let at = this.#length + this.#cardsAt[value];
    this.#append(template);
    const output = this.#output;
    for (let count = 0; count < SEVEN; count++) {
      const name = NAME_BY_CARD[this.#cards[count]];
      output[at++] = name >> 8;
      output[at++] = name;
    }
  }

  #makeTemplate(value: number): Uint8Array {
    const text = this.#format(holdemRow(PLACEHOLDER, value));
    const template = encoder.encode(text);
    this.#templates[value] = template;
    this.#cardsAt[value] = text.indexOf(PLACEHOLDER);
    return template;
  }

  #append(bytes: Uint8Array): void {
    if (this.#length + bytes.length > this.#output.length) {
      const larger = new Uint8Array(2 * (this.#length + bytes.length));
      larger.set(this.#output);
      this.#output = larger;
    }
    this.#output.set(bytes, this.#length);
    this.#length += bytes.length;
  }
}
