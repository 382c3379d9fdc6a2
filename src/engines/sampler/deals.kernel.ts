// The deals that the sampler plays, and the players whose hands are in them.
import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { ENTRY_BYTES, ENTRY_WEIGHT, endOfEntries, firstEntry } from '../core/job.kernel';

/** A player whose hand is drawn from a list. */
@unmanaged
export class Range {
  player: u32;
  /** Where the entries start and end. */
  first: u32;
  end: u32;
  weight: f64;

  get size(): u32 {
    return (this.end - this.first) / ENTRY_BYTES;
  }
}

@unmanaged
class Ranges {
  count: u32;
}

/** In the order in which they are drawn. Only this file writes to it. */
export const ranges = changetype<Ranges>(memory.data(offsetof<Ranges>(), 16));
const RANGES = memory.data(MAX_PLAYERS * offsetof<Range>(), 16);

export function rangeAt(index: u32): Range {
  return changetype<Range>(RANGES + index * offsetof<Range>());
}

/** `order` lists the players as they are drawn, four bits each. */
export function playerInTurn(order: f64, turn: u32): u32 {
  return <u32>(<i64>order >> (4 * turn)) & 15;
}

export function clearRanges(): void {
  ranges.count = 0;
}

export function addRange(player: u32): void {
  const range = rangeAt(ranges.count++);
  range.player = player;
  range.first = firstEntry(player);
  range.end = endOfEntries(player);
  range.weight = 0;
  for (let entry = range.first; entry < range.end; entry += ENTRY_BYTES) {
    range.weight += load<f64>(entry, ENTRY_WEIGHT);
  }
}

/** The fields are followed by the address of an entry for each range. */
@unmanaged
class Deal {
  cards: u64;
  weight: f64;

  entry(index: u32): u32 {
    return load<u32>(changetype<u32>(this) + (index << 2), offsetof<Deal>());
  }

  setEntry(index: u32, entry: u32): void {
    store<u32>(changetype<u32>(this) + (index << 2), entry, offsetof<Deal>());
  }
}

/** The deal that was drawn last. */
export const deal = changetype<Deal>(memory.data(offsetof<Deal>() + MAX_PLAYERS * 4, 16));

/** Sampling gives up after this many draws in a row have made no deal. */
export const MOST_EMPTY_DRAWS: u32 = 200000;
