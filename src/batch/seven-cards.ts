// Lines of seven Hold'em cards go from bytes to bytes in the kernel.

import { kernelOf } from '../evaluator/kernel.js';
import { VALUE_COUNT } from '../evaluator/sizes.layout.js';
import { describeValue } from '../evaluator/value.js';
import { describeLines, type LineShape } from './plain-lines.js';
import { HOLDEM, holdemRow, SEVEN } from './rank.js';
import { LINES_ROOM, TEMPLATE_BYTES } from './text.layout.js';
import type { AnswerFormat, Layout } from './types.js';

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

  constructor(layout: Layout, format: AnswerFormat) {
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
