// Reads and ranks lines that plainly hold seven cards, alone or as a cell among others. Any other line is the caller's.
import { BATCH_CARDS, BATCH_VALUES, evaluateBatch } from '../evaluator/bulk/many-hands.kernel';
import { BATCH_SIZE, CARD_COUNT, HAND_BYTES, VALUE_COUNT, VECTOR_BYTES } from '../evaluator/sizes.layout';
import {
  CARDS_COLUMN,
  ID_COLUMN,
  IGNORED_COLUMN,
  IN_ID,
  IN_IGNORED,
  LINES_ROOM,
  MOST_COLUMNS,
  STARTS_ID,
  TEMPLATE_BYTES,
} from './text.layout';

const LINE_FEED: u32 = 0x0a;
const SPACE: u32 = 0x20;
const QUOTE: u32 = 0x22;
const COMMA: u32 = 0x2c;
const NOT_PLAIN: u32 = u32.MAX_VALUE;

// The caller fills these.
export const LINES = <u32>memory.data(LINES_ROOM + 32, 16);
/** By a name's two bytes, the first one low: the card plus one, or 0. */
export const CARDS_BY_NAME = memory.data(65536, 16);
/** What each column holds. */
export const COLUMN_KINDS = memory.data(MOST_COLUMNS, 16);
/** By byte. A zero, which ends the lines, has no flags. */
export const BYTE_FLAGS = memory.data(256, 16);

/** After `rankLines`: where each line ends, and its id starts and ends, from the start of LINES. */
export const LINE_ENDS = memory.data(BATCH_SIZE * 4, 16);
const ID_SPANS = memory.data(BATCH_SIZE * 8, 16);

function byteAt(at: u32): u32 {
  return load<u8>(at, LINES);
}

/** The card plus one, or 0. */
function cardAt(at: u32): u32 {
  return load<u8>(load<u16>(at, LINES), CARDS_BY_NAME);
}

function isFlagged(at: u32, flag: u32): bool {
  return (load<u8>(byteAt(at), BYTE_FLAGS) & flag) !== 0;
}

/** Seven names, with spaces or `gap` between them. Like the other readers, it returns where it stopped. */
function readCards(start: u32, line: u32, gap: u32): u32 {
  let at = start;
  for (let card = line * HAND_BYTES; card < (line + 1) * HAND_BYTES; card++, at += 2) {
    let found = cardAt(at);
    while (!found) {
      if (byteAt(at) !== SPACE && byteAt(at) !== gap) return NOT_PLAIN;
      found = cardAt(++at);
    }
    store<u8>(card, found - 1, BATCH_CARDS);
  }
  while (byteAt(at) === SPACE) at++;
  return at;
}

/** An id that every format writes as it stands. */
function readId(start: u32, line: u32): u32 {
  if (!isFlagged(start, STARTS_ID)) return NOT_PLAIN;
  let at = start + 1;
  while (isFlagged(at, IN_ID)) at++;
  store<u32>(line << 3, start, ID_SPANS);
  store<u32>(line << 3, at, ID_SPANS + 4);
  return byteAt(at - 1) === SPACE ? NOT_PLAIN : at;
}

function readCell(start: u32, line: u32, kind: u32, delimiter: u32): u32 {
  const isQuoted = byteAt(start) === QUOTE;
  const gap = isQuoted || delimiter !== COMMA ? COMMA : SPACE;
  let at = start + u32(isQuoted);
  if (kind === CARDS_COLUMN) at = inline.always(readCards(at, line, gap));
  else if (kind === ID_COLUMN) at = inline.always(readId(at, line));
  else if (kind === IGNORED_COLUMN) while (isFlagged(at, IN_IGNORED) || (isQuoted && byteAt(at) === delimiter)) at++;
  if (!isQuoted || at === NOT_PLAIN) return at;
  return byteAt(at) === QUOTE ? at + 1 : NOT_PLAIN;
}

function readLine(start: u32, line: u32, columns: u32, delimiter: u32): u32 {
  let at = start;
  for (let column: u32 = 0; column < columns; column++, at++) {
    at = inline.always(readCell(at, line, load<u8>(column, COLUMN_KINDS), delimiter));
    if (at === NOT_PLAIN || byteAt(at) !== (column + 1 < columns ? delimiter : LINE_FEED)) return NOT_PLAIN;
  }
  return at;
}

/** Ranks the first lines of the `bytes` in LINES into BATCH_VALUES. Returns how many were plain. */
export function rankLines(bytes: u32, columns: u32, delimiter: u32): u32 {
  store<u16>(bytes, 0, LINES);
  let count: u32 = 0;
  for (let at: u32 = 0; count < BATCH_SIZE; count++) {
    at = inline.always(readLine(at, count, columns, delimiter));
    if (at === NOT_PLAIN) break;
    store<u32>(count << 2, at, LINE_ENDS);
  }
  return evaluateBatch(count);
}

// Writes the answers to ranked lines. Each is a copy of its value's template, with the id and the cards written in.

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
  v128.store(to + length, i8x16.splat(<i8>SPACE));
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
