import { cardAt, cardsOf, handOf, keyOf, suitShift } from '../../evaluator/hand.kernel';
import { BOARD_SIZE } from '../../evaluator/sizes.layout';
import { claim, job } from '../core/job.kernel';
import { plainCodes } from './codes.kernel';

@unmanaged
export class Board {
  cards: u64;
  plainCodes: u32;
  /** Where the suit with three cards or more starts: see suitShift. */
  flushShift: u32;
}

export const BOARD_BYTES: u32 = offsetof<Board>();

/** A prime that divides no count of runouts. Stepping by it puts unlike runouts side by side. */
const SCATTER: u32 = 727;

export function boardAt(address: u32): Board {
  return changetype<Board>(address);
}

/** The ways to finish the board with so many cards. */
export function runoutCount(cards: u32): u32 {
  let count: u32 = 1;
  for (let taken: u32 = 0; taken < BOARD_SIZE - <u32>popcnt(job.board); taken++) {
    count = (count * (cards - taken)) / (taken + 1);
  }
  return count;
}

function addRunouts(boards: u32, count: u32, listed: u32, hand: v128, cards: u64): u32 {
  if (<u32>popcnt(cardsOf(hand)) === BOARD_SIZE) {
    const board = boardAt(boards + ((listed * SCATTER) % count) * BOARD_BYTES);
    board.cards = cardsOf(hand);
    board.plainCodes = plainCodes(keyOf(hand));
    board.flushShift = suitShift(hand, 3);
    return listed + 1;
  }
  let total = listed;
  for (let rest = cards; rest; rest &= rest - 1) {
    total = addRunouts(boards, count, total, i32x4.add(hand, cardAt(<u32>ctz(rest))), rest & (rest - 1));
  }
  return total;
}

/** Claims a list of every way to finish the board with these cards. */
export function listRunouts(cards: u64): u32 {
  const count = runoutCount(<u32>popcnt(cards));
  const boards = claim(count * BOARD_BYTES);
  addRunouts(boards, count, 0, handOf(job.board), cards);
  return boards;
}
