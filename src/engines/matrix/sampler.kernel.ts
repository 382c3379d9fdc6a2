// Monte Carlo on the rank matrix. Every hand is ranked on a block of 64 boards, and many deals then meet that block,
// 64 showdowns to a step. A showdown whose board has a card of its deal is void. Every deal loses as many boards that
// way, so what is left is fair. From the flop on, a unit meets every runout alike; before it, a stratified sample.

import { ENTRY_BYTES, entryCount, job, release } from '../core/job.kernel';
import { randomBelow, randomWords, seedRandom } from '../core/random.kernel';
import { addRange, clearRanges, playerInTurn, rangeAt, ranges } from '../sampler/deals.kernel';
import { shuffleRanges } from '../sampler/rejection.kernel';
import { LANES, PAIRS, STRIP } from '../sampler/sample.layout';
import { listSlots, playAcrossBoards, playAcrossDeals, turnStrip } from './across.kernel';
import { clearBatches, nextBatch } from './batches.kernel';
import { addHand, clearHands, rankBlock } from './block.kernel';
import { BOARD_BYTES, listRunouts, runoutCount } from './boards.kernel';
import { playField, prepareField } from './field.kernel';
import { endRoundRobin, prepareRoundRobin } from './round-robin.kernel';
import { drawStrata, prepareStrata } from './strata.kernel';

/** Shares a unit's deals among its parts. A random lead makes the rounding fair. */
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

let boardsPerDeal: u32 = 0;
let runouts: u32 = 0;
let runoutsListed: u32 = 0;
let unitHeap: u32 = 0;

/**
 * Call once for a job. The `order` has the known hands first, and last the players without entries, who are the field.
 * With fewer `boards` for a deal than there are lanes, the lanes are deals.
 */
export function prepareMatrix(order: f64, boards: u32): void {
  boardsPerDeal = boards;
  clearRanges();
  clearHands();
  let free = job.deck;
  for (let turn: u32 = 0; turn < job.playerCount && entryCount(playerInTurn(order, turn)) > 0; turn++) {
    addRange(playerInTurn(order, turn));
    const range = rangeAt(turn);
    for (let entry = range.first; entry < range.end; entry += ENTRY_BYTES) addHand(load<u64>(entry));
    if (range.size === 1) free &= ~load<u64>(range.first);
  }
  if (ranges.count < job.playerCount) {
    prepareField(playerInTurn(order, ranges.count));
    prepareRoundRobin(free);
  }
  runoutsListed = runoutCount(<u32>popcnt(free));
  if (job.board) runouts = listRunouts(free);
  else prepareStrata(free);
  unitHeap = job.heapEnd;
}

function play(deals: u32, boards: u32): bool {
  if (ranges.count < job.playerCount) return playField(deals, boards);
  return boardsPerDeal < LANES ? playAcrossDeals(deals, boards, boardsPerDeal) : playAcrossBoards(deals, boards);
}

function endBatch(): void {
  nextBatch();
  endRoundRobin();
}

function sampleStrata(deals: u32, blocks: u32): bool {
  const firstSample = drawStrata(blocks * LANES);
  const secondSample = drawStrata(blocks * LANES);
  quota.start(deals, 2 * blocks);
  for (let batch: u32 = 0; batch < 2 * PAIRS; batch++) {
    const sample = batch & 1 ? secondSample : firstSample;
    const pair = batch >> 1;
    for (let block = (pair * blocks) / PAIRS; block < ((pair + 1) * blocks) / PAIRS; block++) {
      // A block takes its boards from all along the line, so that a deal meets every kind.
      rankBlock(sample + block * BOARD_BYTES, blocks * BOARD_BYTES, LANES);
      if (!play(quota.take(1), LANES)) return false;
    }
    endBatch();
  }
  return true;
}

/** A part of the runouts is a block or a strip. Each gets as many pairs of batches, and all pairs are used. */
function sampleRunouts(deals: u32): bool {
  const isAcrossDeals = boardsPerDeal < LANES;
  const width = isAcrossDeals ? STRIP : LANES;
  const parts = (runoutsListed + width - 1) / width;
  const batches: u32 = 2 * ((PAIRS + parts - 1) / parts);
  // Every board must meet as many deals. In a strip they share its deals, and in a block each meets them all.
  quota.start(deals, batches * (isAcrossDeals ? runoutsListed : parts));
  for (let first: u32 = 0; first < runoutsListed; first += width) {
    if (first % LANES === 0) rankBlock(runouts + first * BOARD_BYTES, BOARD_BYTES, min(LANES, runoutsListed - first));
    if (isAcrossDeals) turnStrip(first % LANES);
    const boards = min(width, runoutsListed - first);
    for (let batch: u32 = 0; batch < batches; batch++) {
      if (!play(quota.take(isAcrossDeals ? boards : 1), boards)) return false;
      endBatch();
    }
  }
  return true;
}

/**
 * Plays exactly so many `deals` into BATCHES. They depend on nothing but the job, the seed and the stream. Before the
 * flop they meet twice `blocks` blocks. Returns false if it had to give up for want of deals.
 */
export function sampleMatrix(seed: f64, stream: u32, deals: u32, blocks: u32): bool {
  seedRandom(seed, stream);
  release(unitHeap);
  shuffleRanges();
  listSlots();
  clearBatches();
  endRoundRobin();
  return job.board ? sampleRunouts(deals) : sampleStrata(deals, blocks);
}
