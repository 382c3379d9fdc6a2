// Where the kernels add up their showdowns: the cells of breakdowns first, then the counters. tally.ts reads both.

import { rankPairOffset } from '../../evaluator/omaha.kernel';
import { CATEGORY_COUNT, MAX_PLAYERS, RANK_COUNT, VALUE_COUNT } from '../../evaluator/sizes.layout';
import { claim, handNumber, job, seatedCards } from './job.kernel';
import {
  COUNTERS_PER_PLAYER,
  FIRST_PLAYER,
  FLOP_COUNT,
  FLOP_RANK_SETS,
  FLOPPED_VALUE_SHIFT,
  MADE_HAND_COUNT,
  RANK_PAIRS,
  SHARE,
  TIE,
  TOTAL,
  WIN,
} from './tally.layout';

// A breakdown is counted in cells. A cell is one vector: the weight of the showdowns that fell into it, and the share of
// them that the subject, the player who is broken down, took. If AhKh wins with a flush on Qh7h2c 5h9s, then (1, 1) goes
// to the cell of AhKh and to that of flushes, and (½, ½) to the cells of the 5h and the 9s, as either may have come next.
// Before the flop, any three cards of a board may have come next, so each of its ten flops gets a tenth.

// tally.ts fills these three.
/** By a card's bit, or by a flop's place among all in the order of their card sets: the number (u16) of its cell. */
export const NEXT_CELLS = memory.data(FLOP_COUNT * 2, 16);
/** By the ranks of a flop and of two hole cards: what they make (u32) in mixed suits, then what they make in one. */
export const FLOPPED = memory.data(FLOP_RANK_SETS * RANK_PAIRS * 8, 16);
/** By hand value: the number of its category. */
export const CATEGORIES = memory.data(VALUE_COUNT, 16);

const MADE_HAND_MASK: u32 = (1 << FLOPPED_VALUE_SHIFT) - 1;
const MOST_FLOPS: u32 = 10;
const MOST_PAIRS: u32 = 15;

/** A next card, a flop, or two hole cards. */
@unmanaged
class Piece {
  /** What its ranks add to the offset in FLOPPED. */
  offset: u32;
  /** A bit for each of its suits. */
  suits: u32;
  /** Where its cell lies among the next cells. */
  cell: u32;
}

const PIECE_BYTES = <u32>offsetof<Piece>();
const NEXT = <u32>memory.data(MOST_FLOPS * PIECE_BYTES, 16);
const PAIRS = <u32>memory.data(MOST_PAIRS * PIECE_BYTES, 16);

/** Only this file writes to it. */
@unmanaged
class Subjects {
  /** The part of a showdown that each piece in NEXT gets. */
  nextPart: f64;
  nextEnd: u32;
  count: u32;
  /** In a walk: the cell of the hand that the subject holds now. */
  heldCell: u32;
  creditsNext: bool;
  creditsFlopped: bool;
}

export const subjects = changetype<Subjects>(memory.data(offsetof<Subjects>(), 16));

export function addCell(address: usize, cell: v128): void {
  v128.store(address, f64x2.add(v128.load(address), cell));
}

/** Where one subject's sections start, in the order of tally.ts. */
@unmanaged
class Cells {
  player: u32;
  hands: u32;
  next: u32;
  categories: u32;
  flopped: u32;
  /** By hand, the number (u32) of its cell. The hands without one share the first cell. */
  numbers: u32;
  numberedHands: u32;

  cellOfHand(index: u32): u32 {
    return this.hands + (index < this.numberedHands ? load<u32>(this.numbers + (index << 2)) << 4 : 0);
  }

  /** Adds to the cells of a hand, and of the category in which it ended. */
  creditHand(handCell: u32, value: u32, cell: v128): void {
    addCell(handCell, cell);
    addCell(this.categories + ((<u32>load<u8>(value, CATEGORIES)) << 4), cell);
  }

  /** Shares a cell out among what `listNextCells` found. */
  creditNext(cell: v128): void {
    const part = f64x2.mul(cell, f64x2.splat(subjects.nextPart));
    for (let at = NEXT; at < subjects.nextEnd; at += PIECE_BYTES) addCell(this.next + changetype<Piece>(at).cell, part);
  }

  /** Shares a cell out among what a hand's best two cards make of each flop that `listNextCells` found. */
  creditFlopped(hand: u64, cell: v128): void {
    const part = f64x2.mul(cell, f64x2.splat(subjects.nextPart));
    const pairsEnd = listPairs(hand);
    for (let flopAt = NEXT; flopAt < subjects.nextEnd; flopAt += PIECE_BYTES) {
      const flop = changetype<Piece>(flopAt);
      let best: u32 = 0;
      for (let pairAt = PAIRS; pairAt < pairsEnd; pairAt += PIECE_BYTES) {
        const pair = changetype<Piece>(pairAt);
        const isFlush = popcnt(flop.suits | pair.suits) === 1;
        best = max(best, load<u32>(flop.offset + pair.offset + (u32(isFlush) << 2), FLOPPED));
      }
      addCell(this.flopped + ((best & MADE_HAND_MASK) << 4), part);
    }
  }
}

const CELLS = memory.data(MAX_PLAYERS * offsetof<Cells>(), 16);

export function cellsAt(subject: u32): Cells {
  return changetype<Cells>(CELLS + subject * offsetof<Cells>());
}

/** Call after the last player is added. */
export function startSubjects(creditsNext: bool, creditsFlopped: bool): void {
  subjects.count = 0;
  subjects.creditsNext = creditsNext;
  subjects.creditsFlopped = creditsFlopped;
}

/** Returns where to write the number of the cell of each of `hands`. */
export function addSubject(player: u32, handCells: u32, nextCells: u32, hands: u32): u32 {
  const cells = cellsAt(subjects.count++);
  const bytes = (((handCells + nextCells + CATEGORY_COUNT + MADE_HAND_COUNT) << 4) + (hands << 2) + 63) & ~63;
  cells.player = player;
  cells.hands = claim(bytes);
  cells.next = cells.hands + (handCells << 4);
  cells.categories = cells.next + (nextCells << 4);
  cells.flopped = cells.categories + (CATEGORY_COUNT << 4);
  cells.numbers = cells.flopped + (MADE_HAND_COUNT << 4);
  cells.numberedHands = hands;
  memory.fill(cells.hands, 0, bytes);
  return cells.numbers;
}

export function firstCell(subject: u32): u32 {
  return cellsAt(subject).hands;
}

/** Numbers the sets of three from 0, by their highest: {0, 1, 2} is 0, {0, 1, 3} is 1, and {0, 2, 3} is 2. */
function placeOf(low: u32, middle: u32, high: u32): u32 {
  return (high * (high - 1) * (high - 2)) / 6 + ((middle * (middle - 1)) >> 1) + low;
}

function suitBit(bit: u32): u32 {
  return 1 << (bit / RANK_COUNT);
}

function addNext(place: u32): Piece {
  const piece = changetype<Piece>(subjects.nextEnd);
  subjects.nextEnd += PIECE_BYTES;
  piece.cell = (<u32>load<u16>(place << 1, NEXT_CELLS)) << 4;
  return piece;
}

function addFlop(a: u32, b: u32, c: u32): void {
  const flop = addNext(placeOf(a, b, c));
  if (!subjects.creditsFlopped) return;
  const first = a % RANK_COUNT;
  const second = b % RANK_COUNT;
  const third = c % RANK_COUNT;
  const low = min(first, min(second, third));
  const high = max(first, max(second, third));
  flop.offset = placeOf(low, first + second + third - low - high + 1, high + 2) * RANK_PAIRS * 8;
  flop.suits = suitBit(a) | suitBit(b) | suitBit(c);
}

function addFlops(cards: u64): void {
  for (let lows = cards; lows; lows &= lows - 1) {
    for (let middles = lows & (lows - 1); middles; middles &= middles - 1) {
      for (let highs = middles & (middles - 1); highs; highs &= highs - 1) {
        addFlop(<u32>ctz(lows), <u32>ctz(middles), <u32>ctz(highs));
      }
    }
  }
}

/** Finds what could have come next of these cards: each one, or before the flop each three. */
function listNextCells(cards: u64): void {
  subjects.nextEnd = NEXT;
  if (job.board) for (let rest = cards; rest; rest &= rest - 1) addNext(<u32>ctz(rest));
  else addFlops(cards);
  subjects.nextPart = <f64>PIECE_BYTES / <f64>(subjects.nextEnd - NEXT);
}

/** The number of two ranks, under RANK_PAIRS. */
export function rankPairOf(a: u32, b: u32): u32 {
  return rankPairOffset(a, b) >> 1;
}

function listPairs(hand: u64): u32 {
  let end = PAIRS;
  for (let firsts = hand; firsts; firsts &= firsts - 1) {
    for (let seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1, end += PIECE_BYTES) {
      const pair = changetype<Piece>(end);
      pair.offset = rankPairOf(<u32>ctz(firsts) % RANK_COUNT, <u32>ctz(seconds) % RANK_COUNT) * 8;
      pair.suits = suitBit(<u32>ctz(firsts)) | suitBit(<u32>ctz(seconds));
    }
  }
  return end;
}

/** By the number of winners: each one's share. */
const SHARES = memory.data<f64>([0, 1, 0.5, 1.0 / 3, 0.25, 0.2, 1.0 / 6, 1.0 / 7, 0.125, 1.0 / 9, 0.1]);

function shareOf(player: u32, winners: u32): f64 {
  return load<f64>((popcnt(winners) * ((winners >> player) & 1)) << 3, SHARES);
}

/** `lowWinners` is 0 where nobody has a low. */
function potShareOf(player: u32, winners: u32, lowWinners: u32): f64 {
  return (shareOf(player, winners) + shareOf(player, select<u32>(lowWinners, winners, lowWinners))) / 2;
}

/** Credits a sampled showdown to every breakdown. The players' hand values lie at `values`, `stride` bytes apart. */
export function creditSubjects(winners: u32, lows: u32, weight: f64, runout: u64, values: u32, stride: u32): void {
  if (subjects.creditsNext) listNextCells(runout);
  for (let subject: u32 = 0; subject < subjects.count; subject++) {
    const cells = cellsAt(subject);
    const player = cells.player;
    const share = potShareOf(player, winners, lows);
    const cell = f64x2(weight, weight * share);
    cells.creditHand(cells.cellOfHand(handNumber(player)), load<u16>(values + player * stride), cell);
    if (subjects.creditsNext) cells.creditNext(cell);
    if (subjects.creditsFlopped) cells.creditFlopped(seatedCards(player), cell);
  }
}

// A walk has one subject, and plays many showdowns on the same runout. So it adds them up, and credits the cells of the
// next cards only once, with the sum.

/** The sum of the showdowns that `creditNextCards` has yet to share out. */
const UNCREDITED = memory.data(16, 16);

export function subjectShare(winners: u32): f64 {
  return shareOf(job.subject, winners);
}

/** Which hand of their range the subject holds now. */
export function setSubjectHand(index: u32): void {
  subjects.heldCell = cellsAt(0).cellOfHand(index);
}

export function creditSubject(value: u32, weight: f64, share: f64): void {
  cellsAt(0).creditHand(subjects.heldCell, value, f64x2(weight, share));
  addCell(UNCREDITED, f64x2(weight, share));
}

function dropUncredited(): void {
  v128.store(UNCREDITED, f64x2.splat(0));
}

/** Credits the showdowns since the last call to what could have come next of these cards. */
export function creditNextCards(cards: u64): void {
  listNextCells(cards);
  cellsAt(0).creditNext(v128.load(UNCREDITED));
  dropUncredited();
}

/** `creditNextCards` for showdowns of the seated hands, with what the subject flopped. */
export function creditCards(cards: u64): void {
  const cell = v128.load(UNCREDITED);
  creditNextCards(cards);
  if (subjects.creditsFlopped) cellsAt(0).creditFlopped(seatedCards(job.subject), cell);
}

// Showdowns are added up by who won them, a mask of players. Shares are worked out only when the counters are read.

/** The weight of the showdowns in which exactly these players took some of the pot. */
const PAID = memory.data((1 << MAX_PLAYERS) * 8, 16);
/** Hi-lo only: the weight of the half pots that these players shared. */
const HALVES = memory.data((1 << MAX_PLAYERS) * 8, 16);

/** After `readCounters`: the total weight, then for each player the weight of their share, their wins and their ties. */
export const TOTALS = memory.data((FIRST_PLAYER + COUNTERS_PER_PLAYER * MAX_PLAYERS) * 8, 16);

export function addWeight(address: usize, weight: f64): void {
  store<f64>(address, load<f64>(address) + weight);
}

/** Records a showdown in a game without a low, leaving the subject's cells to the caller. */
export function recordHigh(winners: u32, weight: f64): void {
  store<f64>(winners << 3, load<f64>(winners << 3, PAID) + weight, PAID);
}

/** Records any showdown, leaving the cells to the caller. `lowWinners` is 0 where nobody has a low. */
export function recordWinners(winners: u32, lowWinners: u32, weight: f64): void {
  recordHigh(winners | lowWinners, weight);
  if (!job.splitsLow) return;
  addWeight(HALVES + (winners << 3), weight / 2);
  addWeight(HALVES + (select<u32>(lowWinners, winners, lowWinners) << 3), weight / 2);
}

/** Records a showdown of a walk, and credits it to the subject. */
export function record(winners: u32, lowWinners: u32, subjectValue: u32, weight: f64): void {
  recordWinners(winners, lowWinners, weight);
  if (job.subject >= 0) creditSubject(subjectValue, weight, weight * potShareOf(job.subject, winners, lowWinners));
}

/** Moves what was recorded into TOTALS. */
export function readCounters(): void {
  dropUncredited();
  for (let at: u32 = 0; at < FIRST_PLAYER + COUNTERS_PER_PLAYER * job.playerCount; at++) store<f64>(at << 3, 0, TOTALS);
  for (let winners: u32 = 1; winners < (<u32>1) << job.playerCount; winners++) {
    const paid = load<f64>(winners << 3, PAID);
    const shared = job.splitsLow ? load<f64>(winners << 3, HALVES) : paid;
    if (paid === 0 && shared === 0) continue;
    store<f64>(winners << 3, 0, PAID);
    store<f64>(winners << 3, 0, HALVES);
    addWeight(TOTALS + (TOTAL << 3), paid);
    for (let rest = winners; rest; rest &= rest - 1) {
      const totals = TOTALS + ((FIRST_PLAYER + ctz(rest) * COUNTERS_PER_PLAYER) << 3);
      addWeight(totals + (SHARE << 3), shared / <f64>popcnt(winners));
      addWeight(totals + ((popcnt(winners) === 1 ? WIN : TIE) << 3), paid);
    }
  }
}
