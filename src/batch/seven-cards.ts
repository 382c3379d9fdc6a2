// Lines of seven Hold'em cards go from bytes to bytes in the kernel. Each value's answer is formatted only once.
import { CARD_COUNT, cardName } from '../cards/card.js';
import { kernelOf } from '../kernels/kernel.js';
import { holdemRow, SEVEN } from './rank.js';
import type { AnswerFormat } from './types.js';

const VALUE_COUNT = 7463;
const PLACEHOLDER = 'Xx'.repeat(SEVEN);
/** A short first look, so that a file of other lines does not cost a long one for each. */
const FIRST_LOOK_BYTES = 256;

function nameCode(name: string): number {
  return name.charCodeAt(0) | (name.charCodeAt(1) << 8);
}

/** Collects the answers to a block of lines. The templates are the kernel's, so a thread has one writer at a time. */
export class SevenCardWriter {
  readonly #kernel = kernelOf('standard');
  readonly #format: AnswerFormat;
  /** Where the cards stand in every template. */
  readonly #cardsAt: number;
  #longestTemplate = 0;
  #output = new Uint8Array(0);
  #length = 0;

  constructor(format: AnswerFormat) {
    this.#format = format;
    this.#cardsAt = format(holdemRow(PLACEHOLDER, 1)).indexOf(PLACEHOLDER);
    const { CARDS_BY_NAME, NAMES, TEMPLATE_LENGTHS } = this.#kernel;
    const memory = Buffer.from(this.#kernel.memory.buffer);
    memory.fill(0, TEMPLATE_LENGTHS.value, TEMPLATE_LENGTHS.value + VALUE_COUNT);
    for (let card = 0; card < CARD_COUNT; card++) {
      const name = cardName(card);
      memory.writeUInt16LE(nameCode(name), NAMES.value + 2 * card);
      for (const spelling of [name, name.toLowerCase(), name.toUpperCase()]) {
        memory[CARDS_BY_NAME.value + nameCode(spelling)] = card + 1;
      }
    }
  }

  /** Answers the lines from `start` on, until the one at `next`, which is not plainly seven cards. */
  answerFrom(input: Uint8Array, start: number): { next: number; answered: number } {
    const kernel = this.#kernel;
    const memory = Buffer.from(kernel.memory.buffer);
    let next = start;
    let answered = 0;
    for (let room = FIRST_LOOK_BYTES; next < input.length; room = Math.min(kernel.LINES_ROOM.value, 16 * room)) {
      const lines = input.subarray(next, next + room);
      memory.set(lines, kernel.LINES.value);
      const count = kernel.rankLines(lines.length);
      if (count === 0) break;
      this.#makeTemplates(memory, count);
      const length = kernel.writeAnswers(count, this.#longestTemplate, this.#cardsAt);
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

  #makeTemplates(memory: Buffer, count: number): void {
    const { firstWithoutTemplate, BATCH_VALUES, TEMPLATES, TEMPLATE_BYTES, TEMPLATE_LENGTHS } = this.#kernel;
    for (let line = firstWithoutTemplate(0, count); line < count; line = firstWithoutTemplate(line, count)) {
      const value = memory.readUInt16LE(BATCH_VALUES.value + 2 * line);
      const text = this.#format(holdemRow(PLACEHOLDER, value));
      memory.write(text, TEMPLATES.value + value * TEMPLATE_BYTES.value, 'latin1');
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
