// Ranks the hands of a batch. A plain line of seven Hold'em cards goes from bytes to bytes in the kernel: it looks up the
// value, copies that value's ready answer, a template, and writes the line's cards and id into it.
import { CARD_COUNT, cardName, cardsText } from '../cards/card.js';
import { cardsOf, parseCards, repeatedCard, tryCards } from '../cards/parse.js';
import { type EvaluateOptions, evaluate } from '../evaluator/evaluate.js';
import { gameOf } from '../evaluator/games.js';
import { type Kernel, kernelOf } from '../evaluator/kernel.js';
import { VALUE_COUNT } from '../evaluator/sizes.layout.js';
import { categoryOf, describeValue, highValue } from '../evaluator/value.js';
import type { RowLayout } from './fields.js';
import { fieldNearName } from './ignored.js';
import type { AnswerFormat, RankedRow } from './render.js';
import {
  CARDS_COLUMN,
  ID_COLUMN,
  IGNORED_COLUMN,
  IN_ID,
  IN_IGNORED,
  LINES_ROOM,
  MUST_BE_EMPTY_COLUMN,
  STARTS_ID,
  TEMPLATE_BYTES,
} from './text.layout.js';

const SEVEN = 7;
export const HOLDEM = gameOf();

export function rankRow(text: string, options: EvaluateOptions): RankedRow {
  const seven = gameOf(options) === HOLDEM && !options.board ? tryCards(text) : undefined;
  if (seven?.length === SEVEN && repeatedCard(seven) === undefined)
    return holdemRow(cardsText(seven), highValue(HOLDEM, seven, []));
  const { value, category, description, low } = evaluate(text, options);
  const board = options.board ? cardsText(cardsOf(options.board)) : undefined;
  return { cards: cardsText(parseCards(text)), board, value, category, description, low };
}

function holdemRow(cards: string, value: number): RankedRow {
  return { cards, value, category: categoryOf(HOLDEM, value), description: describeValue(HOLDEM, value) };
}

const BYTE_VALUES = 256;

export interface LineShape {
  columns: number;
  /** A byte; 0 where a line is one cell, and commas can only lie between cards. */
  delimiter: number;
  hasIds: boolean;
}

function kindOf(field: string | undefined, name = ''): number {
  if (field === undefined && !fieldNearName(name)) return IGNORED_COLUMN;
  return field === 'cards' ? CARDS_COLUMN : field === 'id' ? ID_COLUMN : MUST_BE_EMPTY_COLUMN;
}

function flagsOf(character: string): number {
  if ('\0\n"'.includes(character)) return 0;
  if (!/[ -~]/.test(character) || '\\,;'.includes(character)) return IN_IGNORED;
  return IN_IGNORED | IN_ID | (' =+-@'.includes(character) ? 0 : STARTS_ID);
}

/** Tells the kernel which lines it may answer: those whose cells need no trimming, escaping or quoting. */
function describeLines(kernel: Kernel, memory: Buffer, layout: RowLayout): LineShape {
  const fields = layout.kind === 'csv' ? layout.fields : ['cards'];
  const delimiter = layout.kind === 'csv' && fields.length > 1 ? layout.delimiter.charCodeAt(0) : 0;
  const names = layout.kind === 'csv' ? layout.names : [];
  memory.set(
    fields.map((field, at) => kindOf(field, names[at])),
    kernel.COLUMN_KINDS.value,
  );
  for (let byte = 0; byte < BYTE_VALUES; byte++) {
    memory[kernel.BYTE_FLAGS.value + byte] = byte === delimiter ? 0 : flagsOf(String.fromCharCode(byte));
  }
  for (let card = 0; card < CARD_COUNT; card++) {
    const name = cardName(card);
    memory.write(name, kernel.NAMES.value + 2 * card);
    for (const spelling of [name, name.toLowerCase(), name.toUpperCase()]) {
      memory[kernel.CARDS_BY_NAME.value + (spelling.charCodeAt(0) | (spelling.charCodeAt(1) << 8))] = card + 1;
    }
  }
  return { columns: fields.length, delimiter, hasIds: fields.includes('id') };
}

const SOME_VALUE = VALUE_COUNT - 1;
const SOME_CARDS = 'Xx'.repeat(SEVEN);
/** Longer than any format pads an id to. */
const SOME_ID = 'I'.repeat(16);
/** After a line that is not plain the looks start short, so that a file of them does not cost a long one for each. */
const SHORT_LOOK_BYTES = 1024;

/** Collects the answers to a block of lines. The templates are the kernel's, so a thread has one writer at a time. */
export class SevenCardWriter {
  readonly #kernel = kernelOf('standard');
  readonly #format: AnswerFormat;
  readonly #shape: LineShape;
  /** Where the cards and the id go in every template, and the least room that an id takes. */
  readonly #places: [cardsAt: number, idAt: number, idWidth: number];
  readonly #aroundValue = new Map<string, string[]>();
  #look = SHORT_LOOK_BYTES;
  #longestTemplate = 0;
  #output = new Uint8Array(0);
  #length = 0;

  constructor(layout: RowLayout, format: AnswerFormat) {
    const kernel = this.#kernel;
    const memory = Buffer.from(kernel.memory.buffer);
    memory.fill(0, kernel.TEMPLATE_LENGTHS.value, kernel.TEMPLATE_LENGTHS.value + VALUE_COUNT);
    this.#format = format;
    this.#shape = describeLines(kernel, memory, layout);
    const template = this.#templateOf(SOME_VALUE);
    const idAt = Math.max(0, this.#answerTo(SOME_VALUE, SOME_ID).indexOf(SOME_ID));
    this.#places = [template.indexOf(SOME_CARDS), idAt, this.#answerTo(SOME_VALUE, 'I').length - template.length];
  }

  /** Answers the lines from `start` on, until the one at `next`, which is not plainly seven cards. */
  answerFrom(input: Uint8Array, start: number): { next: number; answered: number } {
    const kernel = this.#kernel;
    const memory = Buffer.from(kernel.memory.buffer);
    let next = start;
    let answered = 0;
    while (next < input.length) {
      const lines = input.subarray(next, next + this.#look);
      memory.set(lines, kernel.LINES.value);
      const count = kernel.rankLines(lines.length, this.#shape.columns, this.#shape.delimiter);
      this.#look = count === 0 ? SHORT_LOOK_BYTES : Math.min(LINES_ROOM, 16 * this.#look);
      if (count === 0) break;
      this.#makeTemplates(memory, count);
      const length = kernel.writeAnswers(count, this.#longestTemplate, ...this.#places);
      this.#append(memory.subarray(kernel.ANSWERS.value, kernel.ANSWERS.value + length));
      next += memory.readUInt32LE(kernel.LINE_ENDS.value + 4 * (count - 1));
      answered += count;
    }
    return { next, answered };
  }

  write(text: string): void {
    this.#append(Buffer.from(text));
  }

  /** All that was written. The writer starts afresh in the same memory, as new memory is slow to touch. */
  take(): Uint8Array {
    const output = this.#output.subarray(0, this.#length);
    this.#length = 0;
    return output;
  }

  #answerTo(value: number, id: string): string {
    const row = holdemRow(SOME_CARDS, value);
    return this.#format(this.#shape.hasIds ? { id, ...row } : row);
  }

  /** Hands that differ only in their kickers differ only in their value, so one answer is formatted for them all. */
  #templateOf(value: number): string {
    const digits = String(value);
    const kind = describeValue(HOLDEM, value) + digits.length;
    const parts = this.#aroundValue.get(kind) ?? this.#answerTo(value, SOME_ID).replace(SOME_ID, '').split(digits);
    this.#aroundValue.set(kind, parts);
    return parts.join(digits);
  }

  #makeTemplates(memory: Buffer, count: number): void {
    const { firstWithoutTemplate, BATCH_VALUES, TEMPLATES, TEMPLATE_LENGTHS } = this.#kernel;
    for (let line = firstWithoutTemplate(0, count); line < count; line = firstWithoutTemplate(line, count)) {
      const value = memory.readUInt16LE(BATCH_VALUES.value + 2 * line);
      const text = this.#templateOf(value);
      memory.write(text, TEMPLATES.value + value * TEMPLATE_BYTES, 'latin1');
      memory[TEMPLATE_LENGTHS.value + value] = text.length;
      this.#longestTemplate = Math.max(this.#longestTemplate, text.length);
    }
  }

  #append(bytes: Uint8Array): void {
    if (this.#length + bytes.length > this.#output.length) {
      const larger = new Uint8Array(2 * (this.#length + bytes.length));
      larger.set(this.#output.subarray(0, this.#length));
      this.#output = larger;
    }
    this.#output.set(bytes, this.#length);
    this.#length += bytes.length;
  }
}
