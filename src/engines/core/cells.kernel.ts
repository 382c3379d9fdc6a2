// The focus player's cells, in the order of equity/job/tally.ts. Each is one vector: a weight, and the player's share.
import { CATEGORY_COUNT } from '../../evaluator/sizes.layout';
import { MADE_HAND_COUNT } from './counters.layout';
import { claim } from './job.kernel';

/** Where each run of cells starts. Only this file writes to it. */
@unmanaged
class Cells {
  hands: u32;
  /** By the next card, or before the flop by the flop. */
  next: u32;
  categories: u32;
  flopped: u32;
  /** By hand, the number (u32) of its cell. */
  numbers: u32;
  numberedHands: u32;
  countsFlopped: bool;
}

export const cells = changetype<Cells>(memory.data(offsetof<Cells>(), 16));

/** Call after the last player is added. Returns where to write the number of the cell of each of `hands`. */
export function reserveCells(handCells: u32, nextCells: u32, hands: u32, countsFlopped: bool): u32 {
  const bytes = (((handCells + nextCells + CATEGORY_COUNT + MADE_HAND_COUNT) << 4) + (hands << 2) + 63) & ~63;
  cells.hands = claim(bytes);
  cells.next = cells.hands + (handCells << 4);
  cells.categories = cells.next + (nextCells << 4);
  cells.flopped = cells.categories + (CATEGORY_COUNT << 4);
  cells.numbers = cells.flopped + (MADE_HAND_COUNT << 4);
  cells.numberedHands = hands;
  cells.countsFlopped = countsFlopped;
  memory.fill(cells.hands, 0, bytes);
  return cells.numbers;
}

export function firstCell(): u32 {
  return cells.hands;
}

/** The hands without a number share the first cell. */
export function cellOfHand(index: u32): u32 {
  return cells.hands + (index < cells.numberedHands ? load<u32>(cells.numbers + (index << 2)) << 4 : 0);
}

export function addCell(address: usize, cell: v128): void {
  v128.store(address, f64x2.add(v128.load(address), cell));
}
