// The hands of one range that have the same two ranks, as squares of four suits by four.
import { RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { Hand, rankOf, suitOf } from './turns.kernel';

/** After it come its sums with every card live, and then the squares. */
@unmanaged
export class Block {
  key: u32;
  highRank: u32;
  lowRank: u32;
  /** A bit for each of the two. */
  ranks: u32;
}

// Sums are three lines of doubles, by suit: the weight of the hands with each high card, the weight of those with each
// low card, and like the first, each hand's weight times the last player's weight of the same hand.
const LINE_BYTES: u32 = SUIT_COUNT * 8;
export const HIGH_CARDS: u32 = 0;
export const LOW_CARDS: u32 = LINE_BYTES;
export const SHARED: u32 = 2 * LINE_BYTES;
const SUMS_BYTES: u32 = 3 * LINE_BYTES;

// Each line of sums has a square, with a line for each suit of the other card.
const SUMS = <u32>offsetof<Block>();
const SQUARES: u32 = SUMS + SUMS_BYTES;
export const BLOCK_BYTES: u32 = SQUARES + SUIT_COUNT * SUMS_BYTES;

const LIVE_SUMS = <u32>memory.data(SUMS_BYTES, 16);
/** By card: 64 bits, all set while it is on the board. */
const IS_GONE = memory.data(RANK_COUNT * LINE_BYTES, 16);

function addWeight(block: u32, line: u32, card: u32, other: u32, weight: f64): void {
  const cell = block + line + (suitOf(card) << 3);
  store<f64>(cell, load<f64>(cell, SUMS) + weight, SUMS);
  store<f64>(cell + suitOf(other) * SUMS_BYTES, weight, SQUARES);
}

export function addToBlock(address: u32, hand: Hand): void {
  const block = changetype<Block>(address);
  block.key = hand.key;
  block.highRank = rankOf(hand.high);
  block.lowRank = rankOf(hand.low);
  block.ranks = (1 << block.highRank) | (1 << block.lowRank);
  addWeight(address, HIGH_CARDS, hand.high, hand.low, hand.weight);
  addWeight(address, LOW_CARDS, hand.low, hand.high, hand.weight);
  addWeight(address, SHARED, hand.high, hand.low, hand.weight * hand.lastWeight);
}

/** Returns the ranks of the cards, a bit for each. */
export function setGone(cards: u64, isGone: bool): u32 {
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
  return v128.andnot(v128.load(cell + suit * SUMS_BYTES, SQUARES), isGone);
}

/** Two suits of one line of sums. */
function addUpLive(block: u32, at: u32, rank: u32, otherRank: u32): void {
  const sum = f64x2.add(
    f64x2.add(liveLine(block + at, otherRank, 0), liveLine(block + at, otherRank, 1)),
    f64x2.add(liveLine(block + at, otherRank, 2), liveLine(block + at, otherRank, 3)),
  );
  v128.store(at, v128.andnot(sum, v128.load(rank * LINE_BYTES + (at % LINE_BYTES), IS_GONE)), LIVE_SUMS);
}

/** Where the sums of a block's live hands are. `goneRanks` are those of the cards that are gone. */
export function liveSumsOf(address: u32, goneRanks: u32): u32 {
  const block = changetype<Block>(address);
  if (!(block.ranks & goneRanks)) return address + SUMS;
  const high = block.highRank;
  const low = block.lowRank;
  addUpLive(address, HIGH_CARDS, high, low);
  addUpLive(address, HIGH_CARDS + 16, high, low);
  addUpLive(address, LOW_CARDS, low, high);
  addUpLive(address, LOW_CARDS + 16, low, high);
  addUpLive(address, SHARED, high, low);
  addUpLive(address, SHARED + 16, high, low);
  return LIVE_SUMS;
}
