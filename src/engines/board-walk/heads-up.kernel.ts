// A whole range against the prefix weights of the last. Hands of the same two ranks have the same value, flushes apart,
// so they are weighed together. Their weights are a square of four suits by four, here AK with AcKc left out:
//
//          Kc  Kd  Kh  Ks   sum
//     Ac    0   1   1   1    3      Each sum, times the weight of the last range's hands with that card, is the weight
//     Ad    1   1   1   1    4      of the deals that clash on it. Eight products so stand for sixteen weighings.
//     Ah    1   1   1   1    4
//     As    1   1   1   1    4      A card of the runout strikes out its line, and the sums are added up again.
//     sum   3   4   4   4

import { cardsOf, keyOf, longSuits, plainValue7, suitShift } from '../../evaluator/hand.kernel';
import { RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { job } from '../core/job.kernel';
import { withoutRounding } from '../core/rank-sets.kernel';
import { addCell, rankPairOf } from '../core/tally.kernel';
import { RANK_PAIRS } from '../core/tally.layout';
import { ROW_BYTES, totalOf, weighAgainstRange, weightsWith } from './prefix-weights.kernel';
import {
  HAND_BYTES,
  Hand,
  handAt,
  levelsAt,
  levelsUpTo,
  Range,
  rangeAt,
  rankLiveHands,
  rankOf,
  rankWithoutSuits,
  setWalkRange,
  suitOf,
  walk,
} from './ranges.kernel';

/** The head of a square. After it come its sums with every card live, and then the grids of weights. */
@unmanaged
class Square {
  key: u32;
  highRank: u32;
  lowRank: u32;
  /** A bit for each of the two. */
  ranks: u32;
}

// Sums are three lines of doubles, by suit: the weight of the hands with each high card, the weight of those with each
// low card, and like the first, each hand's weight times the last player's weight of the same hand.
const LINE_BYTES: u32 = SUIT_COUNT * 8;
const HIGH_CARDS: u32 = 0;
const LOW_CARDS: u32 = LINE_BYTES;
const SHARED: u32 = 2 * LINE_BYTES;
const SUMS_BYTES: u32 = 3 * LINE_BYTES;

// Each line of sums has a grid, with a line for each suit of the other card.
const SUMS = <u32>offsetof<Square>();
const GRIDS: u32 = SUMS + SUMS_BYTES;
const SQUARE_BYTES: u32 = GRIDS + SUIT_COUNT * SUMS_BYTES;

const LIVE_SUMS = <u32>memory.data(SUMS_BYTES, 16);
/** By card: 64 bits, all set while it is on the board. */
const IS_GONE = memory.data(RANK_COUNT * LINE_BYTES, 16);

function addWeight(square: u32, line: u32, card: u32, other: u32, weight: f64): void {
  const cell = square + line + (suitOf(card) << 3);
  store<f64>(cell, load<f64>(cell, SUMS) + weight, SUMS);
  store<f64>(cell + suitOf(other) * SUMS_BYTES, weight, GRIDS);
}

function addToSquare(address: u32, hand: Hand): void {
  const square = changetype<Square>(address);
  square.key = hand.key;
  square.highRank = rankOf(hand.high);
  square.lowRank = rankOf(hand.low);
  square.ranks = (1 << square.highRank) | (1 << square.lowRank);
  addWeight(address, HIGH_CARDS, hand.high, hand.low, hand.weight);
  addWeight(address, LOW_CARDS, hand.low, hand.high, hand.weight);
  addWeight(address, SHARED, hand.high, hand.low, hand.weight * hand.lastWeight);
}

/** Returns the ranks of the cards, a bit for each. */
function setGone(cards: u64, isGone: bool): u32 {
  let ranks: u32 = 0;
  for (let rest = cards; rest; rest &= rest - 1) {
    const bit = <u32>ctz(rest);
    store<i64>((bit % RANK_COUNT) * LINE_BYTES + ((bit / RANK_COUNT) << 3), -i64(isGone), IS_GONE);
    ranks |= 1 << (bit % RANK_COUNT);
  }
  return ranks;
}

function liveLine(cell: u32, otherRank: u32, suit: u32): v128 {
  const isGone = v128.load64_splat(otherRank * LINE_BYTES + suit * 8, IS_GONE);
  return v128.andnot(v128.load(cell + suit * SUMS_BYTES, GRIDS), isGone);
}

/** Two suits of one line of sums. */
function addUpLive(square: u32, at: u32, rank: u32, otherRank: u32): void {
  const sum = f64x2.add(
    f64x2.add(liveLine(square + at, otherRank, 0), liveLine(square + at, otherRank, 1)),
    f64x2.add(liveLine(square + at, otherRank, 2), liveLine(square + at, otherRank, 3)),
  );
  v128.store(at, v128.andnot(sum, v128.load(rank * LINE_BYTES + (at % LINE_BYTES), IS_GONE)), LIVE_SUMS);
}

/** Where the sums of a square's live hands are. `goneRanks` are those of the cards that are gone. */
function liveSumsOf(address: u32, goneRanks: u32): u32 {
  const square = changetype<Square>(address);
  if (!(square.ranks & goneRanks)) return address + SUMS;
  const high = square.highRank;
  const low = square.lowRank;
  addUpLive(address, HIGH_CARDS, high, low);
  addUpLive(address, HIGH_CARDS + 16, high, low);
  addUpLive(address, LOW_CARDS, low, high);
  addUpLive(address, LOW_CARDS + 16, low, high);
  addUpLive(address, SHARED, high, low);
  addUpLive(address, SHARED + 16, high, low);
  return LIVE_SUMS;
}

/**
 * Three hearts on the board give two hearts in the hand a flush, so those hands leave their squares. There is a list
 * of squares without the suited hands of each suit, and one with every hand.
 */
const LIST_COUNT: u32 = SUIT_COUNT + 1;
const LIST_BYTES: u32 = RANK_PAIRS * SQUARE_BYTES;
const LISTS = <u32>memory.data(LIST_COUNT * LIST_BYTES, 64);
/** The hands that a list lacks are weighed one by one. They are a spare range, after the two players'. */
const SPARE_RANGE: u32 = 2;
/** By `rankPairOf`: where its square ends in a list, or 0. */
const SQUARE_ENDS = memory.data(RANK_PAIRS * 4, 16);

/** Call after `preparePrefixWeights`. */
export function prepareHeadsUp(range: Range): void {
  for (let list: u32 = 0; list < LIST_COUNT; list++) {
    memory.fill(LISTS + list * LIST_BYTES, 0, walk.squaresBytes);
    setWalkRange(SPARE_RANGE + list, range.player, 0, 0);
  }
  memory.fill(SQUARE_ENDS, 0, RANK_PAIRS * 4);
  walk.squaresBytes = 0;
  for (let at = range.start; at < range.end; at += HAND_BYTES) {
    const hand = handAt(at);
    const pair = rankPairOf(rankOf(hand.high), rankOf(hand.low)) << 2;
    if (!load<u32>(pair, SQUARE_ENDS)) {
      walk.squaresBytes += SQUARE_BYTES;
      store<u32>(pair, walk.squaresBytes, SQUARE_ENDS);
    }
    for (let list: u32 = 0; list < LIST_COUNT; list++) {
      if (list === suitOf(hand.low) && list === suitOf(hand.high)) {
        memory.copy(rangeAt(SPARE_RANGE + list).end, at, HAND_BYTES);
        rangeAt(SPARE_RANGE + list).end += HAND_BYTES;
      } else addToSquare(LISTS + list * LIST_BYTES + load<u32>(pair, SQUARE_ENDS) - SQUARE_BYTES, hand);
    }
  }
}

/**
 * Running sums: the deals in which the last range's hand is worth less, no more, and anything. BOTH has those in which
 * the two would hold the same hand, which clash on both cards and so are subtracted twice.
 */
const LESS = memory.data(4 * 16, 16);
const NOT_MORE = LESS + 16;
const ALL = LESS + 32;
const BOTH = LESS + 48;

/** A store for each row also keeps V8 from loading all of them first, which takes more registers than there are. */
function addDeals(target: usize, row: u32, high: u32, low: u32, sums: u32): void {
  const highs = v128.load(sums, HIGH_CARDS);
  const moreHighs = v128.load(sums, HIGH_CARDS + 16);
  const clashes = f64x2.add(
    f64x2.add(f64x2.mul(highs, weightsWith(row, high, 0)), f64x2.mul(moreHighs, weightsWith(row, high, 1))),
    f64x2.add(
      f64x2.mul(v128.load(sums, LOW_CARDS), weightsWith(row, low, 0)),
      f64x2.mul(v128.load(sums, LOW_CARDS + 16), weightsWith(row, low, 1)),
    ),
  );
  const everyPair = f64x2.mul(f64x2.add(highs, moreHighs), f64x2.splat(totalOf(row)));
  addCell(target, f64x2.sub(everyPair, clashes));
}

function weighSquares(first: u32, boardKey: u32, goneRanks: u32): void {
  const top = walk.topRow;
  for (let at = first, end = first + walk.squaresBytes; at < end; at += SQUARE_BYTES) {
    const sums = liveSumsOf(at, goneRanks);
    const square = changetype<Square>(at);
    const high = square.highRank;
    const low = square.lowRank;
    const value = plainValue7(boardKey + square.key);
    const notMoreRow = levelsUpTo(value) * ROW_BYTES;
    addDeals(LESS, notMoreRow - levelsAt(value) * ROW_BYTES, high, low, sums);
    addDeals(NOT_MORE, notMoreRow, high, low, sums);
    addDeals(ALL, top, high, low, sums);
    addCell(BOTH, f64x2.add(v128.load(sums, SHARED), v128.load(sums, SHARED + 16)));
  }
}

function takeSum(address: usize): f64 {
  const sum = load<f64>(address) + load<f64>(address, 8);
  v128.store(address, f64x2.splat(0));
  return sum;
}

function weighOneByOne(range: Range, fullBoard: v128): void {
  rankWithoutSuits(range, keyOf(fullBoard));
  rankLiveHands(range, fullBoard);
  weighAgainstRange(range);
}

/** Weighs the last range against all of this range's hands, each by its weight. */
export function weighHeadsUp(range: Range, fullBoard: v128): void {
  if (longSuits(fullBoard, 4)) {
    weighOneByOne(range, fullBoard);
    return;
  }
  const list = suitShift(fullBoard, 3) / RANK_COUNT;
  const runout = cardsOf(fullBoard) ^ job.board;
  weighOneByOne(rangeAt(SPARE_RANGE + list), fullBoard);
  weighSquares(LISTS + list * LIST_BYTES, keyOf(fullBoard), setGone(runout, true));
  setGone(runout, false);
  const less = takeSum(LESS);
  const notMore = takeSum(NOT_MORE);
  const all = takeSum(ALL);
  const both = takeSum(BOTH);
  walk.less += withoutRounding(less, all + both);
  walk.equal += withoutRounding(notMore + both - less, all + both);
  walk.more += withoutRounding(all - notMore, all + both);
}
