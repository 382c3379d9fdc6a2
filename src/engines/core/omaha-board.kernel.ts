// One whole board, and what each pair of cards is worth on it.
import { cardsOf, handOf, keyOf, suitRanks, suitShift } from '../../evaluator/hand.kernel';
import { job } from './job.kernel';
import { highRowOfCards, lowRanksOfCards, lowRowOf, omahaFlushValue } from './omaha-pairs.kernel';

/** Only this file writes to it. */
@unmanaged
class Board {
  /** The cards that the job's own board lacks. */
  runout: u64;
  highRow: u32;
  lowRow: u32;
  /** Where the suit with three cards or more starts, and its ranks. */
  flushShift: u32;
  flushRanks: u32;
  /** The game has a low, and the board allows one. */
  hasLow: bool;
}

export const board = changetype<Board>(memory.data(offsetof<Board>(), 16));

export function layBoard(runout: u64): void {
  const whole = handOf(job.board | runout);
  const cards = cardsOf(whole);
  const lows = job.splitsLow ? lowRanksOfCards(cards) : 0;
  board.runout = runout;
  board.highRow = highRowOfCards(keyOf(whole), cards);
  board.lowRow = lowRowOf(lows);
  board.flushShift = suitShift(whole, 3);
  board.flushRanks = suitRanks(cards, board.flushShift);
  board.hasLow = popcnt(lows) >= 3;
}

/** Of `cards`, the ranks of those that could be part of a flush. */
export function flushRanksOf(cards: u64): u32 {
  return suitRanks(cards, board.flushShift);
}

/** The flush that two ranks of the board's long suit make. */
export function pairFlushValue(a: u32, b: u32): u32 {
  return omahaFlushValue((1 << a) | (1 << b), board.flushRanks);
}
