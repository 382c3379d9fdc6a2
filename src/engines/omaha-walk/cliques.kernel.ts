// Counts the random hands that stay below a limit. A hand does if each of its pairs does. So join two cards whenever
// their pair is below the limit: the hands to count are the cliques of that graph, the sets in which all are joined.
// Cards that are joined to the same cards, as Qc and Qd often are, make one kind and are counted together.

import { TWOS } from '../../evaluator/hand.kernel';
import { rankPairOffset } from '../../evaluator/omaha.kernel';
import { CARD_COUNT, RANK_COUNT } from '../../evaluator/sizes.layout';
import { choose } from '../core/job.kernel';
import { board, flushRanksOf, pairFlushValue } from '../core/seats.kernel';

/** By a card's bit: the cards that are joined to it. Its own bit is set if it is joined to the others of its kind. */
const JOINED = memory.data(CARD_COUNT * 8, 16);
/** By the bit of the first card of a kind: all its cards. A kind is joined to a card whole, or not at all. */
const ALIKE = memory.data(CARD_COUNT * 8, 16);

function joinedTo(bit: u32): u64 {
  return load<u64>(bit << 3, JOINED);
}

function alikeOf(bit: u32): u64 {
  return load<u64>(bit << 3, ALIKE);
}

function joinRanks(cards: u64, highLimit: u32, lowLimit: u32): void {
  for (let rank: u32 = 0; rank < RANK_COUNT; rank++) {
    let partners: u64 = 0;
    for (let other: u32 = 0; other < RANK_COUNT; other++) {
      const pair = rankPairOffset(rank, other);
      const isBelow = u32(load<u16>(board.highRow + pair) < highLimit) & u32(load<u16>(board.lowRow + pair) < lowLimit);
      partners |= (<u64>isBelow) << other;
    }
    const joined = (partners * TWOS) & cards;
    for (let bit = rank; bit < CARD_COUNT; bit += RANK_COUNT) store<u64>(bit << 3, joined, JOINED);
  }
}

/** Removes the edge between two cards of the board's long suit if their flush reaches the limit. */
function cutFlushes(highLimit: u32, ranks: u32): void {
  for (let firsts = ranks; firsts; firsts &= firsts - 1) {
    const bit = board.flushShift + ctz(firsts);
    let cut: u32 = 0;
    for (let seconds = ranks; seconds; seconds &= seconds - 1) {
      cut |= u32(pairFlushValue(ctz(firsts), ctz(seconds)) >= highLimit) << ctz(seconds);
    }
    if ((cut | (firsts & -firsts)) === ranks) cut = ranks;
    store<u64>(bit << 3, joinedTo(bit) & ~((<u64>cut) << board.flushShift), JOINED);
  }
}

function findAlike(cards: u64): void {
  for (let unsorted = cards; unsorted; ) {
    const first = <u32>ctz(unsorted);
    const joined = joinedTo(first);
    let alike: u64 = 0;
    for (let rest = unsorted; rest; rest &= rest - 1) alike |= u64(joinedTo(<u32>ctz(rest)) === joined) << ctz(rest);
    store<u64>(first << 3, alike, ALIKE);
    unsorted ^= alike;
  }
}

function countEdges(cards: u64): u32 {
  let edges: u32 = 0;
  for (let rest = cards; rest; ) {
    const bit = <u32>ctz(rest);
    const alike = alikeOf(bit);
    const copies = <u32>popcnt(alike);
    rest ^= alike;
    const within = select<u32>((copies * (copies - 1)) >> 1, 0, (joinedTo(bit) & alike) !== 0);
    edges += within + copies * <u32>popcnt(rest & joinedTo(bit));
  }
  return edges;
}

function countCliques(cards: u64, size: u32): u32 {
  if (size === 2) return countEdges(cards);
  if (size < 2) return size ? <u32>popcnt(cards) : 1;
  let cliques: u32 = 0;
  for (let rest = cards; <u32>popcnt(rest) >= size; ) {
    const bit = <u32>ctz(rest);
    const alike = alikeOf(bit);
    const copies = <u32>popcnt(alike);
    const most = joinedTo(bit) & alike ? min(copies, size) : 1;
    rest ^= alike;
    cliques += copies * countCliques(rest & joinedTo(bit), size - 1);
    for (let taken: u32 = 2; taken <= most; taken++) {
      cliques += choose(copies, taken) * countCliques(rest & joinedTo(bit), size - taken);
    }
  }
  return cliques;
}

/** The hands of `size` out of `cards` whose high and low are both below the limits. */
export function countRandomBelow(cards: u64, size: u32, highLimit: u32, lowLimit: u32): u32 {
  joinRanks(cards, highLimit, lowLimit);
  cutFlushes(highLimit, flushRanksOf(cards));
  findAlike(cards);
  return countCliques(cards, size);
}
