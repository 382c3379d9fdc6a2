// Writes the answers to ranked lines. Each is a copy of its value's template, with the id and the cards written in.

import { BATCH_CARDS, BATCH_VALUES } from '../evaluator/bulk/many-hands.kernel';
import { BATCH_SIZE, CARD_COUNT, HAND_BYTES, VALUE_COUNT, VECTOR_BYTES } from '../evaluator/sizes.layout';
import { LINES_ROOM, TEMPLATE_BYTES } from './text.layout';
import { ID_SPANS, LINES } from './text-lines.kernel';

const SPACE: i8 = 0x20;
const CACHE_LINE = 64;

// The caller fills these.
/** By card: its name's two bytes. */
export const NAMES = memory.data(CARD_COUNT * 2, 16);
/** By value. */
export const TEMPLATES = <u32>memory.data((VALUE_COUNT + 1) * TEMPLATE_BYTES, CACHE_LINE);
/** By value; 0 while there is no template. */
export const TEMPLATE_LENGTHS = memory.data(VALUE_COUNT, 16);

export const ANSWERS = <u32>memory.data(BATCH_SIZE * (TEMPLATE_BYTES + VECTOR_BYTES) + LINES_ROOM, 16);

function valueAt(line: u32): u32 {
  return load<u16>(line << 1, BATCH_VALUES);
}

/** The first line from `start` whose value has no template, or `count`. */
export function firstWithoutTemplate(start: u32, count: u32): u32 {
  let line = start;
  while (line < count && load<u8>(valueAt(line), TEMPLATE_LENGTHS)) line++;
  return line;
}

/** Copies whole vectors, and so up to one beyond `length`. */
function copy(to: u32, from: u32, length: u32): void {
  for (let at: u32 = 0; at < length; at += VECTOR_BYTES) v128.store(to + at, v128.load(from + at));
}

/** Returns the length of the id, which spaces fill up to `width`. */
function writeId(to: u32, line: u32, width: u32): u32 {
  const start = load<u32>(line << 3, ID_SPANS);
  const length = load<u32>(line << 3, ID_SPANS + 4) - start;
  inline.always(copy(to, LINES + start, length));
  v128.store(to + length, i8x16.splat(SPACE));
  return max(length, width);
}

/**
 * Returns the length of the answers. `idAt` and `cardsAt` are places in a template, and an `idWidth` of 0 means no ids.
 * Copying `longest` bytes for all saves a branch.
 */
export function writeAnswers(count: u32, longest: u32, cardsAt: u32, idAt: u32, idWidth: u32): u32 {
  let end = ANSWERS;
  for (let line: u32 = 0; line < count; line++) {
    const template = TEMPLATES + valueAt(line) * TEMPLATE_BYTES;
    if (idWidth) {
      inline.always(copy(end, template, idAt));
      end += inline.always(writeId(end + idAt, line, idWidth));
    }
    inline.always(copy(end + idAt, template + idAt, longest - idAt));
    for (let card: u32 = 0; card < HAND_BYTES; card++) {
      const name = load<u16>((<u32>load<u8>(line * HAND_BYTES + card, BATCH_CARDS)) << 1, NAMES);
      store<u16>(end + cardsAt + (card << 1), name);
    }
    end += load<u8>(valueAt(line), TEMPLATE_LENGTHS);
  }
  return end - ANSWERS;
}
