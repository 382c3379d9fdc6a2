// The seated hands in a game that plays exactly two hole cards with three from the board.
import { cardsOf, handOf, keyOf, suitRanks, suitShift } from '../../evaluator/hand.kernel';
import { highRowOfCards, lowRanksOfCards, lowRowOf, omahaFlushValue, pairOffset } from '../../evaluator/omaha.kernel';
import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { job, seatedCards, winnersAfter } from './job.kernel';

/** By player, 16 bytes: where their pairs stand in a row. The 6 of four cards come first, then 4 more, then 5 more. */
const PAIRS = memory.data(MAX_PLAYERS * 16, 16);

/** Call when a player's seated hand has changed. */
export function prepareOmahaHand(player: u32): void {
  const cards = seatedCards(player);
  // Every hand has four cards, and their six pairs are quicker without a loop.
  const fromSecond = cards & (cards - 1);
  const fromThird = fromSecond & (fromSecond - 1);
  const fromFourth = fromThird & (fromThird - 1);
  let at = player << 4;
  store<u8>(at++, pairOffset(<u32>ctz(fromSecond), <u32>ctz(cards)), PAIRS);
  store<u8>(at++, pairOffset(<u32>ctz(fromThird), <u32>ctz(cards)), PAIRS);
  store<u8>(at++, pairOffset(<u32>ctz(fromThird), <u32>ctz(fromSecond)), PAIRS);
  store<u8>(at++, pairOffset(<u32>ctz(fromFourth), <u32>ctz(cards)), PAIRS);
  store<u8>(at++, pairOffset(<u32>ctz(fromFourth), <u32>ctz(fromSecond)), PAIRS);
  store<u8>(at++, pairOffset(<u32>ctz(fromFourth), <u32>ctz(fromThird)), PAIRS);
  for (let seconds = fromFourth & (fromFourth - 1); seconds; seconds &= seconds - 1) {
    const second = <u32>ctz(seconds);
    for (let firsts = cards & ~seconds; firsts; firsts &= firsts - 1) {
      store<u8>(at++, pairOffset(second, <u32>ctz(firsts)), PAIRS);
    }
  }
}

export function prepareOmahaHands(): void {
  for (let player: u32 = 0; player < job.playerCount; player++) prepareOmahaHand(player);
}

function pairValue(row: u32, pair: u32): u32 {
  return load<u16>(row + load<u8>(pair, PAIRS));
}

function bestOfThree(row: u32, first: u32): u32 {
  return max(max(pairValue(row, first), pairValue(row, first + 1)), pairValue(row, first + 2));
}

/** The greatest value that a row has for the player's pairs. */
export function bestPairIn(row: u32, player: u32): u32 {
  const first = player << 4;
  const ofFour = max(bestOfThree(row, first), bestOfThree(row, first + 3));
  if (job.holeCards === 4) return ofFour;
  const ofFive = max(max(ofFour, bestOfThree(row, first + 6)), pairValue(row, first + 9));
  if (job.holeCards === 5) return ofFive;
  return max(ofFive, max(bestOfThree(row, first + 10), bestOfThree(row, first + 12)));
}

/** The players with the best low, or 0. */
export function lowWinners(boardLows: u32): u32 {
  if (popcnt(boardLows) < 3) return 0;
  const row = lowRowOf(boardLows);
  let best: u32 = 1;
  let winners: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    const value = bestPairIn(row, player);
    winners = winnersAfter(winners, best, player, value);
    best = max(best, value);
  }
  return winners;
}

// One whole board, and what each pair of cards is worth on it.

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
