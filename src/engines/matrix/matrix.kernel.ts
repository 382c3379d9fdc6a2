// Plays a unit of the rank matrix: see matrix.ts for the idea.
//
// Deals meet a page in one of two ways. The lanes of a step can be one deal on 64 boards. But from the flop on the deal
// matters more than the board, so where deals are cheap, the lanes are 64 attempts at a deal on one board.

import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { transpose } from '../../evaluator/transpose.kernel';
import { claim, ENTRY_BYTES, endOfEntries, firstEntry, job, release, runoutCount } from '../core/job.kernel';
import { randomBelow, randomWords, seedRandom } from '../core/random.kernel';
import { nextDeals, ringAt, shuffleRings } from '../sampler/rings.kernel';
import { LANES, PAIRS, STRIP } from '../sampler/sampler.layout';
import { sampler } from '../sampler/state.kernel';
import { BOARD_BYTES, drawStrata, listRunouts, prepareStrata } from './boards.kernel';
import { endRoundRobin, playField, prepareField } from './field.kernel';
import { addHand, clearHands, rankPage, rowOf } from './page.kernel';
import { clearBatches, credit, firstLanes, nextBatch, setRow, settleCodes, takeWon } from './settle.kernel';
import { matrix } from './state.kernel';

/** Where the matrix keeps the hands of one ring. */
@unmanaged
class Slots {
  /** A list with the row of each slot's hand. */
  rows: u32;
  /** Where the ring starts among the slots of all. */
  first: u32;
}

const SLOTS = memory.data(MAX_PLAYERS * offsetof<Slots>(), 16);

function slotsAt(index: u32): Slots {
  return changetype<Slots>(SLOTS + index * offsetof<Slots>());
}

/** Call after the rings are shuffled. */
function listSlots(): void {
  matrix.slotCount = 0;
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    const ring = ringAt(index);
    const rows = claim(ring.length << 2);
    for (let slot: u32 = 0; slot < ring.length; slot++) {
      store<u32>(rows + (slot << 2), rowOf(load<u64>(ring.entryAt(slot))));
    }
    slotsAt(index).rows = rows;
    slotsAt(index).first = matrix.slotCount;
    matrix.slotCount += ring.length;
  }
  matrix.strip = claim(STRIP * matrix.slotCount);
}

function creditWinners(): void {
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    for (let ways: u32 = 1; ways <= sampler.rangeCount; ways++) {
      const won = takeWon(index, ways);
      if (won > 0) credit(ringAt(index).player, ways, won);
    }
  }
}

function settleDeals(deals: u64, boards: u64): void {
  const players = sampler.rangeCount;
  for (let rest = deals; rest; rest &= rest - 1) {
    for (let index: u32 = 0; index < players; index++) {
      setRow(index, load<u32>(slotsAt(index).rows + ((ringAt(index).start + <u32>ctz(rest)) << 2)));
    }
    settleCodes(players, 0, boards);
  }
}

/** Each deal meets the first `boards` of the page. Returns false if it had to give up for want of deals. */
function playAcrossBoards(deals: u32, boards: u32): bool {
  let left = deals;
  for (let next = nextDeals(left); next; next = nextDeals(left)) {
    settleDeals(next, firstLanes(boards));
    left -= <u32>popcnt(next);
  }
  creditWinners();
  return left === 0;
}

/** Turns the strip that starts at this lane of the page. */
function turnStrip(lane: u32): void {
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    const slots = slotsAt(index);
    for (let slot: u32 = 0; slot < ringAt(index).length; slot += 16) {
      transpose(slots.rows + (slot << 2), lane, matrix.strip + slots.first + slot, matrix.slotCount);
    }
  }
}

/** Each deal meets the next `boardsPerDeal` of the strip's first `boards`. Returns false as playAcrossBoards does. */
function playAcrossDeals(deals: u32, boards: u32, boardsPerDeal: u32): bool {
  const players = sampler.rangeCount;
  let board = randomBelow(randomWords(1), boards);
  let left = deals;
  for (let next = nextDeals(left); next; next = nextDeals(left)) {
    for (let index: u32 = 0; index < players; index++) setRow(index, slotsAt(index).first + ringAt(index).start);
    for (let met: u32 = 0; met < boardsPerDeal; met++) {
      settleCodes(players, matrix.strip + board * matrix.slotCount, next);
      board = select<u32>(0, board + 1, board + 1 === boards);
    }
    left -= <u32>popcnt(next);
  }
  creditWinners();
  return left === 0;
}

/** Shares a unit's deals evenly among its pages and batches. It starts at a random point, so that rounding is fair. */
@unmanaged
class Quota {
  deals: u64;
  whole: u64;
  carried: u64;

  start(deals: u32, whole: u32): void {
    this.deals = deals;
    this.whole = whole;
    this.carried = randomBelow(randomWords(1), whole);
  }

  take(part: u32): u32 {
    const due = this.carried + this.deals * <u64>part;
    this.carried = due % this.whole;
    return <u32>(due / this.whole);
  }
}

const quota = changetype<Quota>(memory.data(offsetof<Quota>(), 16));

/** Call once the rings are added. Players without one are a field, and `fieldPlayer` is any of them. */
export function prepareMatrix(fieldPlayer: u32, boards: u32): void {
  matrix.boardsPerDeal = boards;
  clearHands();
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    const player = ringAt(index).player;
    for (let entry = firstEntry(player); entry < endOfEntries(player); entry += ENTRY_BYTES) addHand(load<u64>(entry));
  }
  if (sampler.rangeCount < job.playerCount) prepareField(fieldPlayer);
  matrix.runoutCount = runoutCount(<u32>popcnt(sampler.freeCards));
  if (job.board) matrix.runouts = listRunouts(sampler.freeCards);
  else prepareStrata();
  matrix.unitHeap = job.heapEnd;
}

function play(deals: u32, boards: u32): bool {
  if (sampler.rangeCount < job.playerCount) return playField(deals, boards);
  return matrix.boardsPerDeal < LANES
    ? playAcrossDeals(deals, boards, matrix.boardsPerDeal)
    : playAcrossBoards(deals, boards);
}

function endBatch(): void {
  nextBatch();
  endRoundRobin();
}

/** Two independent samples of boards are drawn. The two batches of a pair play the same pages, one of each sample. */
function sampleStrata(deals: u32, pages: u32): bool {
  const firstSample = drawStrata(pages * LANES);
  const secondSample = drawStrata(pages * LANES);
  quota.start(deals, 2 * pages);
  for (let batch: u32 = 0; batch < 2 * PAIRS; batch++) {
    const sample = batch & 1 ? secondSample : firstSample;
    const pair = batch >> 1;
    for (let page = (pair * pages) / PAIRS; page < ((pair + 1) * pages) / PAIRS; page++) {
      // A page takes its boards from all along the line, so that a deal meets every kind.
      rankPage(sample + page * BOARD_BYTES, pages * BOARD_BYTES, LANES);
      if (!play(quota.take(1), LANES)) return false;
    }
    endBatch();
  }
  return true;
}

/**
 * The runouts are played a page or a strip at a time. Both batches of a pair meet the same runouts, so that they differ
 * only by the luck of their deals, which is the error to be measured.
 */
function sampleRunouts(deals: u32): bool {
  const isAcrossDeals = matrix.boardsPerDeal < LANES;
  const width = isAcrossDeals ? STRIP : LANES;
  const parts = (matrix.runoutCount + width - 1) / width;
  const batches: u32 = 2 * ((PAIRS + parts - 1) / parts);
  // Every board must meet as many deals. In a strip they share its deals, and in a page each meets them all.
  quota.start(deals, batches * (isAcrossDeals ? matrix.runoutCount : parts));
  for (let first: u32 = 0; first < matrix.runoutCount; first += width) {
    if (first % LANES === 0)
      rankPage(matrix.runouts + first * BOARD_BYTES, BOARD_BYTES, min(LANES, matrix.runoutCount - first));
    if (isAcrossDeals) turnStrip(first % LANES);
    const boards = min(width, matrix.runoutCount - first);
    for (let batch: u32 = 0; batch < batches; batch++) {
      if (!play(quota.take(isAcrossDeals ? boards : 1), boards)) return false;
      endBatch();
    }
  }
  return true;
}

/**
 * Plays exactly so many `deals` into BATCHES. They depend on nothing but the job, the seed and the stream. Before the
 * flop they meet twice `pages` pages. Returns false if it had to give up for want of deals.
 */
export function sampleMatrix(seed: f64, stream: u32, deals: u32, pages: u32): bool {
  seedRandom(seed, stream);
  release(matrix.unitHeap);
  shuffleRings();
  listSlots();
  clearBatches();
  endRoundRobin();
  return job.board ? sampleRunouts(deals) : sampleStrata(deals, pages);
}
