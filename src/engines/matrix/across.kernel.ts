// Deals meet a block in one of two ways. The lanes of a step can be one deal on 64 boards. But from the flop on the deal
// matters more than the board, so where deals are cheap, the lanes are 64 attempts at a deal on one board.

import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { claim } from '../core/job.kernel';
import { randomBelow, randomWords } from '../core/random.kernel';
import { rangeAt, ranges } from '../sampler/deals.kernel';
import { firstLanes } from '../sampler/lanes.kernel';
import { nextDeals, ringAt } from '../sampler/rejection.kernel';
import { STRIP } from '../sampler/sample.layout';
import { credit } from './batches.kernel';
import { rowOf } from './block.kernel';
import { setRow, settleCodes } from './settle.kernel';
import { transpose } from './transpose.kernel';
import { takeWon } from './winners.kernel';

/** What a ring is in the matrix. */
@unmanaged
class Slots {
  /** A list with the row of each slot's hand. */
  rows: u32;
  /** Where the ring starts among the slots of all. */
  first: u32;
}

const SLOTS = memory.data(MAX_PLAYERS * offsetof<Slots>(), 16);

/** A strip of the block on its side: for each of its boards, the code of every slot. */
let strip: u32 = 0;
let slotCount: u32 = 0;

function slotsAt(index: u32): Slots {
  return changetype<Slots>(SLOTS + index * offsetof<Slots>());
}

/** Call after the ranges are shuffled. */
export function listSlots(): void {
  slotCount = 0;
  for (let index: u32 = 0; index < ranges.count; index++) {
    const ring = ringAt(index);
    const rows = claim(ring.length << 2);
    for (let slot: u32 = 0; slot < ring.length; slot++) {
      store<u32>(rows + (slot << 2), rowOf(load<u64>(ring.entryAt(slot))));
    }
    slotsAt(index).rows = rows;
    slotsAt(index).first = slotCount;
    slotCount += ring.length;
  }
  strip = claim(STRIP * slotCount);
}

function creditWinners(): void {
  for (let index: u32 = 0; index < ranges.count; index++) {
    for (let ways: u32 = 1; ways <= ranges.count; ways++) {
      const won = takeWon(index, ways);
      if (won > 0) credit(rangeAt(index).player, ways, won);
    }
  }
}

function settleDeals(deals: u64, boards: u64): void {
  const players = ranges.count;
  for (let rest = deals; rest; rest &= rest - 1) {
    for (let index: u32 = 0; index < players; index++) {
      setRow(index, load<u32>(slotsAt(index).rows + ((ringAt(index).start + <u32>ctz(rest)) << 2)));
    }
    settleCodes(players, 0, boards);
  }
}

/** Each deal meets the first `boards` of the block. Returns false if it had to give up for want of deals. */
export function playAcrossBoards(deals: u32, boards: u32): bool {
  let left = deals;
  for (let next = nextDeals(left); next; next = nextDeals(left)) {
    settleDeals(next, firstLanes(boards));
    left -= <u32>popcnt(next);
  }
  creditWinners();
  return left === 0;
}

/** Turns the strip that starts at this lane of the block. */
export function turnStrip(lane: u32): void {
  for (let index: u32 = 0; index < ranges.count; index++) {
    const slots = slotsAt(index);
    for (let slot: u32 = 0; slot < ringAt(index).length; slot += 16) {
      transpose(slots.rows + (slot << 2), lane, strip + slots.first + slot, slotCount);
    }
  }
}

/** Each deal meets the next `boardsPerDeal` of the strip's first `boards`. Returns false as playAcrossBoards does. */
export function playAcrossDeals(deals: u32, boards: u32, boardsPerDeal: u32): bool {
  const players = ranges.count;
  let board = randomBelow(randomWords(1), boards);
  let left = deals;
  for (let next = nextDeals(left); next; next = nextDeals(left)) {
    for (let index: u32 = 0; index < players; index++) setRow(index, slotsAt(index).first + ringAt(index).start);
    for (let met: u32 = 0; met < boardsPerDeal; met++) {
      settleCodes(players, strip + board * slotCount, next);
      board = select<u32>(0, board + 1, board + 1 === boards);
    }
    left -= <u32>popcnt(next);
  }
  creditWinners();
  return left === 0;
}
