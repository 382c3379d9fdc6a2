// The few values that some ranges make on a board, numbered from the lowest. That sorts the hands without comparing any.
import { LIVE_BYTES, liveAt, Turn } from './turns.kernel';

/** A board allows 91 values without a flush, and fewer with one. */
export const MOST_LEVELS: u32 = 2 * 91;

/** For each 64 values: a bit for each that is made, and then how many (u32) lower ones are. */
const WORD_BYTES: u32 = 16;
const WORDS_BYTES: u32 = 118 * WORD_BYTES;
const MADE = memory.data(WORDS_BYTES, 16);
const BEFORE = MADE + 8;

function wordOf(value: u32): u32 {
  return (value >> 2) & -WORD_BYTES;
}

export function clearLevels(): void {
  for (let at: u32 = 0; at < WORDS_BYTES; at += 2 * WORD_BYTES) {
    store<u64>(at, 0, MADE);
    store<u64>(at, 0, MADE + WORD_BYTES);
  }
}

export function addLevels(turn: Turn): void {
  for (let live = turn.liveStart, end = turn.liveEnd; live < end; live += LIVE_BYTES) {
    const value = liveAt(live).value;
    store<u64>(wordOf(value), load<u64>(wordOf(value), MADE) | ((<u64>1) << value), MADE);
  }
}

/** Call after the last `addLevels`. Returns how many there are. */
export function numberLevels(): u32 {
  let levels: u32 = 0;
  for (let at: u32 = 0; at < WORDS_BYTES; at += 2 * WORD_BYTES) {
    store<u32>(at, levels, BEFORE);
    levels += <u32>popcnt(load<u64>(at, MADE));
    store<u32>(at, levels, BEFORE + WORD_BYTES);
    levels += <u32>popcnt(load<u64>(at, MADE + WORD_BYTES));
  }
  return levels;
}

/** The value's bit on top of those of the lower values in its word. */
function madeUpTo(value: u32): u64 {
  return load<u64>(wordOf(value), MADE) << ~value;
}

export function levelsUpTo(value: u32): u32 {
  return load<u32>(wordOf(value), BEFORE) + <u32>popcnt(madeUpTo(value));
}

/** 1 if the value is made, else 0. */
export function levelsAt(value: u32): u32 {
  return <u32>(madeUpTo(value) >> 63);
}
