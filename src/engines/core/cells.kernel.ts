// The subject's cells, in the order of equity/job/tally.ts. Each is one vector: a weight, and the player's share.

import { rankPairOffset } from '../../evaluator/omaha.kernel';
import { CATEGORY_COUNT, RANK_COUNT, VALUE_COUNT } from '../../evaluator/sizes.layout';
import { FLOP_COUNT, FLOP_RANK_SETS, FLOPPED_VALUE_SHIFT, MADE_HAND_COUNT, RANK_PAIRS } from './counters.layout';
import { claim, job, seatedCards } from './job.kernel';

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
  /** The cell of the hand that the player holds now. */
  held: u32;
  /** The flops that `creditFlops` met last. */
  flopCount: u32;
  creditsFlopped: bool;
}

export const cells = changetype<Cells>(memory.data(offsetof<Cells>(), 16));

/** Call after the last player is added. Returns where to write the number of the cell of each of `hands`. */
export function reserveCells(handCells: u32, nextCells: u32, hands: u32, creditsFlopped: bool): u32 {
  const bytes = (((handCells + nextCells + CATEGORY_COUNT + MADE_HAND_COUNT) << 4) + (hands << 2) + 63) & ~63;
  cells.hands = claim(bytes);
  cells.next = cells.hands + (handCells << 4);
  cells.categories = cells.next + (nextCells << 4);
  cells.flopped = cells.categories + (CATEGORY_COUNT << 4);
  cells.numbers = cells.flopped + (MADE_HAND_COUNT << 4);
  cells.numberedHands = hands;
  cells.creditsFlopped = creditsFlopped;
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

// Any three cards of a board could have been its flop, so a showdown is credited to all ten, a tenth each.

// equity/job/subject-load.ts fills these two.
/** By a flop's place among all, in the order of their card sets: the number (u16) of its cell. */
export const FLOP_CELLS = memory.data(FLOP_COUNT * 2, 16);
/** By the ranks of a flop and of two hole cards: what they make (u32) in mixed suits, then what they make in one. */
export const FLOPPED = memory.data(FLOP_RANK_SETS * RANK_PAIRS * 8, 16);

const MADE_HAND_MASK: u32 = (1 << FLOPPED_VALUE_SHIFT) - 1;
const MOST_FLOPS: u32 = 10;
const MOST_PAIRS: u32 = 15;

/** A flop, or two hole cards. */
@unmanaged
class Part {
  /** What its ranks add to the offset in FLOPPED. */
  offset: u32;
  /** A bit for each of its suits. */
  suits: u32;
}

const PART_BYTES = <u32>offsetof<Part>();
const FLOPS = <u32>memory.data(MOST_FLOPS * PART_BYTES, 16);
const PAIRS = <u32>memory.data(MOST_PAIRS * PART_BYTES, 16);

/** The place of three rising numbers among all such. */
function placeOf(low: u32, middle: u32, high: u32): u32 {
  return (high * (high - 1) * (high - 2)) / 6 + ((middle * (middle - 1)) >> 1) + low;
}

function suitBit(bit: u32): u32 {
  return 1 << (bit / RANK_COUNT);
}

function noteFlop(a: u32, b: u32, c: u32): void {
  const first = a % RANK_COUNT;
  const second = b % RANK_COUNT;
  const third = c % RANK_COUNT;
  const low = min(first, min(second, third));
  const high = max(first, max(second, third));
  const flop = changetype<Part>(FLOPS + cells.flopCount * PART_BYTES);
  flop.offset = placeOf(low, first + second + third - low - high + 1, high + 2) * RANK_PAIRS * 8;
  flop.suits = suitBit(a) | suitBit(b) | suitBit(c);
}

/** Shares a cell out among the flops in three or five cards. */
export function creditFlops(cards: u64, cell: v128): void {
  const part = f64x2.div(cell, f64x2.splat(popcnt(cards) === 3 ? 1 : <f64>MOST_FLOPS));
  cells.flopCount = 0;
  for (let lows = cards; lows; lows &= lows - 1) {
    for (let middles = lows & (lows - 1); middles; middles &= middles - 1) {
      for (let highs = middles & (middles - 1); highs; highs &= highs - 1, cells.flopCount++) {
        const low = <u32>ctz(lows);
        const middle = <u32>ctz(middles);
        const high = <u32>ctz(highs);
        addCell(cells.next + ((<u32>load<u16>(placeOf(low, middle, high) << 1, FLOP_CELLS)) << 4), part);
        if (cells.creditsFlopped) noteFlop(low, middle, high);
      }
    }
  }
}

/** The number of two ranks, under RANK_PAIRS. */
export function rankPairOf(a: u32, b: u32): u32 {
  return rankPairOffset(a, b) >> 1;
}

function listPairs(hand: u64): u32 {
  let end = PAIRS;
  for (let firsts = hand; firsts; firsts &= firsts - 1) {
    for (let seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1, end += PART_BYTES) {
      const pair = changetype<Part>(end);
      pair.offset = rankPairOf(<u32>ctz(firsts) % RANK_COUNT, <u32>ctz(seconds) % RANK_COUNT) * 8;
      pair.suits = suitBit(<u32>ctz(firsts)) | suitBit(<u32>ctz(seconds));
    }
  }
  return end;
}

/** Shares a cell out among what a hand's best two cards make of each flop that `creditFlops` met last. */
export function creditFlopped(hand: u64, cell: v128): void {
  const part = f64x2.div(cell, f64x2.splat(<f64>cells.flopCount));
  const pairsEnd = listPairs(hand);
  for (let flopAt = FLOPS, end = FLOPS + cells.flopCount * PART_BYTES; flopAt < end; flopAt += PART_BYTES) {
    const flop = changetype<Part>(flopAt);
    let best: u32 = 0;
    for (let pairAt = PAIRS; pairAt < pairsEnd; pairAt += PART_BYTES) {
      const pair = changetype<Part>(pairAt);
      const isFlush = popcnt(flop.suits | pair.suits) === 1;
      best = max(best, load<u32>(flop.offset + pair.offset + (u32(isFlush) << 2), FLOPPED));
    }
    addCell(cells.flopped + ((best & MADE_HAND_MASK) << 4), part);
  }
}

/** By value; the loader fills it. */
export const CATEGORIES = memory.data(VALUE_COUNT, 16);
/** The cell that `creditCards` will pass on. */
const UNCREDITED = memory.data(16, 16);
/** By the number of winners. */
const SHARES = memory.data<f64>([
  0,
  1,
  1.0 / 2,
  1.0 / 3,
  1.0 / 4,
  1.0 / 5,
  1.0 / 6,
  1.0 / 7,
  1.0 / 8,
  1.0 / 9,
  1.0 / 10,
]);

export function subjectShare(winners: u32): f64 {
  return load<f64>((popcnt(winners) * ((winners >> job.subject) & 1)) << 3, SHARES);
}

/** Which hand of their range the subject holds now. */
export function setSubjectHand(index: u32): void {
  cells.held = cellOfHand(index);
}

/** Adds to the cells of the subject's hand and final category, and to what `creditCards` will pass on. */
export function creditSubject(value: u32, weight: f64, share: f64): void {
  const cell = f64x2(weight, share);
  addCell(cells.held, cell);
  addCell(cells.categories + ((<u32>load<u8>(value, CATEGORIES)) << 4), cell);
  addCell(UNCREDITED, cell);
}

/**
 * Credits the showdowns since the last call evenly to what could have come next of these cards: each one, or before
 * the flop each three.
 */
export function creditNextCards(cards: u64): void {
  const cell = v128.load(UNCREDITED);
  v128.store(UNCREDITED, f64x2.splat(0));
  if (job.board) {
    const part = f64x2.div(cell, f64x2.splat(<f64>popcnt(cards)));
    for (let rest = cards; rest; rest &= rest - 1) addCell(cells.next + ((<u32>ctz(rest)) << 4), part);
  } else creditFlops(cards, cell);
}

/** `creditNextCards` for showdowns of the seated hands, with what the subject flopped. */
export function creditCards(cards: u64): void {
  const cell = v128.load(UNCREDITED);
  creditNextCards(cards);
  if (cells.creditsFlopped) creditFlopped(seatedCards(job.subject), cell);
}

export function dropUncredited(): void {
  v128.store(UNCREDITED, f64x2.splat(0));
}
