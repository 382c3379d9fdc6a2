// The cards that can finish the board, a set of ranks at a time. Of those that differ only by suits that the job
// treats alike, the smallest stands for all.

import { suitRanks } from '../../evaluator/hand.kernel';
import { RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { cardsOfRank, RankSet } from '../core/rank-sets.kernel';

@unmanaged
export class Runout {
  cards: u64;
  /** How many runouts it stands for. */
  weight: f64;
}

export const RUNOUT_BYTES = <u32>offsetof<Runout>();
/** Five different ranks can come in the most ways. */
export const RUNOUTS = <u32>memory.data(4 * 4 * 4 * 4 * 4 * RUNOUT_BYTES, 16);

/** For each of the job's symmetries, four bytes: the suit that each suit becomes. */
export const SUIT_MAPS = memory.data(24 * SUIT_COUNT, 16);

let mapCount: u32 = 0;
let runoutCount: u32 = 0;

function movedSuit(cards: u64, map: u32, suit: u32): u64 {
  return (<u64>suitRanks(cards, suit * RANK_COUNT)) << (<u64>load<u8>(map + suit, SUIT_MAPS) * RANK_COUNT);
}

function addIfSmallest(cards: u64): void {
  let keeping: u32 = 0;
  for (let map: u32 = 0, end = mapCount * SUIT_COUNT; map < end; map += SUIT_COUNT) {
    const moved =
      movedSuit(cards, map, 0) | movedSuit(cards, map, 1) | movedSuit(cards, map, 2) | movedSuit(cards, map, 3);
    if (moved < cards) return;
    keeping += u32(moved === cards);
  }
  const runout = changetype<Runout>(RUNOUTS + runoutCount++ * RUNOUT_BYTES);
  runout.cards = cards;
  runout.weight = <f64>mapCount / <f64>keeping;
}

function giveSuits(digits: u32, left: u32, free: u64, chosen: u64): void {
  const ofRank = cardsOfRank(digits & 15);
  for (let rest = free & ofRank; rest; rest &= rest - 1) {
    const cards = chosen | (rest & -rest);
    // Cards of one rank are taken in the order of their suits.
    if (left > 1) giveSuits(digits >> 4, left - 1, (free & ~ofRank) | (rest & (rest - 1)), cards);
    else addIfSmallest(cards);
  }
}

/** Lists in RUNOUTS those of `free` that have the `size` ranks of `set`. Returns how many there are. */
export function listRunouts(set: RankSet, size: u32, free: u64, symmetries: u32): u32 {
  mapCount = symmetries;
  runoutCount = 0;
  if (size > 0) giveSuits(set.digits, size, free, 0);
  else addIfSmallest(0);
  return runoutCount;
}
