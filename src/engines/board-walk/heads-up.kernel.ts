// A whole range against the last player's prefix weights. Hands of the same ranks have the same value, flushes apart,
// so they are weighed together, by the sums of their block.

import { cardsOf, keyOf, longSuits, plainValue7, suitShift } from '../../evaluator/hand.kernel';
import { RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { addCell, rankPairOf } from '../core/cells.kernel';
import { RANK_PAIRS } from '../core/counters.layout';
import { job } from '../core/job.kernel';
import { withoutRounding } from '../core/rank-sets.kernel';
import { addToBlock, BLOCK_BYTES, Block, HIGH_CARDS, LOW_CARDS, liveSumsOf, SHARED, setGone } from './blocks.kernel';
import { levelsAt, levelsUpTo } from './levels.kernel';
import { allRow, ROW_BYTES, totalOf, weighAgainstRange, weighed, weightsWith } from './prefix-weights.kernel';
import {
  HAND_BYTES,
  handAt,
  rankLiveHands,
  rankOf,
  rankWithoutSuits,
  setWalkTurn,
  suitOf,
  Turn,
  turnAt,
} from './turns.kernel';

/** A list of blocks for each suit, without the hands that make a flush of three board cards, and one with every hand. */
const LIST_COUNT: u32 = SUIT_COUNT + 1;
const LIST_BYTES: u32 = RANK_PAIRS * BLOCK_BYTES;
const BLOCKS = <u32>memory.data(LIST_COUNT * LIST_BYTES, 64);
/** The hands that each list lacks have a turn of their own, after those of the two players. */
const SPARE_TURN: u32 = 2;
/** By `rankPairOf`: where its block ends in a list, or 0. */
const BLOCK_ENDS = memory.data(RANK_PAIRS * 4, 16);
let usedBytes: u32 = 0;

/** Call after `preparePrefixWeights`. */
export function prepareHeadsUp(turn: Turn): void {
  for (let list: u32 = 0; list < LIST_COUNT; list++) {
    memory.fill(BLOCKS + list * LIST_BYTES, 0, usedBytes);
    setWalkTurn(SPARE_TURN + list, turn.player, 0, 0);
  }
  memory.fill(BLOCK_ENDS, 0, RANK_PAIRS * 4);
  usedBytes = 0;
  for (let at = turn.start; at < turn.end; at += HAND_BYTES) {
    const hand = handAt(at);
    const pair = rankPairOf(rankOf(hand.high), rankOf(hand.low)) << 2;
    if (!load<u32>(pair, BLOCK_ENDS)) {
      usedBytes += BLOCK_BYTES;
      store<u32>(pair, usedBytes, BLOCK_ENDS);
    }
    for (let list: u32 = 0; list < LIST_COUNT; list++) {
      if (list === suitOf(hand.low) && list === suitOf(hand.high)) {
        memory.copy(turnAt(SPARE_TURN + list).end, at, HAND_BYTES);
        turnAt(SPARE_TURN + list).end += HAND_BYTES;
      } else addToBlock(BLOCKS + list * LIST_BYTES + load<u32>(pair, BLOCK_ENDS) - BLOCK_BYTES, hand);
    }
  }
}

/** Vectors of deals, with the hands that are worth less, no more, and any, and of what comes back for shared hands. */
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

function weighBlocks(first: u32, boardKey: u32, goneRanks: u32): void {
  const top = allRow();
  for (let at = first, end = first + usedBytes; at < end; at += BLOCK_BYTES) {
    const sums = liveSumsOf(at, goneRanks);
    const block = changetype<Block>(at);
    const high = block.highRank;
    const low = block.lowRank;
    const value = plainValue7(boardKey + block.key);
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

function weighOneByOne(turn: Turn, fullBoard: v128): void {
  rankWithoutSuits(turn, keyOf(fullBoard));
  rankLiveHands(turn, fullBoard);
  weighAgainstRange(turn);
}

/** Fills `weighed` with the sums over the turn's hands, each by its weight. */
export function weighHeadsUp(turn: Turn, fullBoard: v128): void {
  if (longSuits(fullBoard, 4)) {
    weighOneByOne(turn, fullBoard);
    return;
  }
  const list = suitShift(fullBoard, 3) / RANK_COUNT;
  const runout = cardsOf(fullBoard) ^ job.board;
  weighOneByOne(turnAt(SPARE_TURN + list), fullBoard);
  weighBlocks(BLOCKS + list * LIST_BYTES, keyOf(fullBoard), setGone(runout, true));
  setGone(runout, false);
  const less = takeSum(LESS);
  const notMore = takeSum(NOT_MORE);
  const all = takeSum(ALL);
  const both = takeSum(BOTH);
  weighed.less += withoutRounding(less, all + both);
  weighed.equal += withoutRounding(notMore + both - less, all + both);
  weighed.more += withoutRounding(all - notMore, all + both);
}
