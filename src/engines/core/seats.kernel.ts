// What the seated hands are worth. Hold'em plays any five of seven cards, and Omaha exactly two hole cards with three
// of the board. This file keeps that difference from the engines that play both games.

import {
  cardsOf,
  flushValue,
  handOf,
  keyOf,
  plainValue7,
  suitRanks,
  suitShift,
  value7,
} from '../../evaluator/hand.kernel';
import {
  fetchHighRow,
  highRowOfCards,
  highRowOfRanks,
  lowRanksOfCards,
  lowRowOf,
  omahaFlushValue,
  pairOffset,
} from '../../evaluator/omaha.kernel';
import { BOARD_SIZE, MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { job, seatedCards, seatedKey, winnersAfter } from './job.kernel';

/**
 * By player, 16 bytes: where each pair of their hole cards stands in a row of omaha.kernel.ts. The six pairs of the
 * first four cards come first, then the four that a fifth card adds, then the five of a sixth.
 */
const PAIRS = memory.data(MAX_PLAYERS * 16, 16);

/** Call when a player's seated Omaha hand has changed. */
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

/** Call when the seated hands have changed, before any is ranked. */
export function prepareSeats(): void {
  if (!job.playsExactlyTwo) return;
  for (let player: u32 = 0; player < job.playerCount; player++) prepareOmahaHand(player);
}

/** In every lane of a vector, as vectors have an instruction for the greater of two numbers and integers have none. */
function pairValue(row: u32, pair: u32): v128 {
  return v128.load16_splat(row + load<u8>(pair));
}

function bestOfThree(row: u32, first: u32): v128 {
  return i16x8.max_u(i16x8.max_u(pairValue(row, first), pairValue(row, first + 1)), pairValue(row, first + 2));
}

function bestPairOf(row: u32, player: u32): v128 {
  const first = <u32>PAIRS + (player << 4);
  const ofFour = i16x8.max_u(bestOfThree(row, first), bestOfThree(row, first + 3));
  if (job.holeCards === 4) return ofFour;
  const ofFive = i16x8.max_u(i16x8.max_u(ofFour, bestOfThree(row, first + 6)), pairValue(row, first + 9));
  if (job.holeCards === 5) return ofFive;
  return i16x8.max_u(ofFive, i16x8.max_u(bestOfThree(row, first + 10), bestOfThree(row, first + 12)));
}

/** The greatest value that a row has for the player's pairs. */
export function bestPairIn(row: u32, player: u32): u32 {
  return i16x8.extract_lane_u(bestPairOf(row, player), 0);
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

// A showdown on a whole board.

/** By player, two bytes: the value of their hand, as `rankSeats` found it last. */
export const VALUES = <u32>memory.data(MAX_PLAYERS * 2, 16);

function rankSevenCards(board: v128): u32 {
  const shift = suitShift(board, 3);
  let best: u32 = 0;
  let winners: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    const value = value7(keyOf(board) + seatedKey(player), cardsOf(board) | seatedCards(player), shift);
    store<u16>(player << 1, value, VALUES);
    winners = winnersAfter(winners, best, player, value);
    best = max(best, value);
  }
  return winners;
}

function rankOmahaHands(board: v128): u32 {
  const row = inline.always(highRowOfCards(keyOf(board), cardsOf(board)));
  const shift = suitShift(board, 3);
  const suited = suitRanks(cardsOf(board), shift);
  let best: u32 = 0;
  let winners: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    const flush = inline.always(omahaFlushValue(suitRanks(seatedCards(player), shift), suited));
    const value = max(bestPairIn(row, player), flush);
    store<u16>(player << 1, value, VALUES);
    winners = winnersAfter(winners, best, player, value);
    best = max(best, value);
  }
  return winners;
}

/** Fills VALUES, and returns the players with the best as a mask. */
export function rankSeats(board: v128): u32 {
  return job.playsExactlyTwo ? rankOmahaHands(board) : rankSevenCards(board);
}

/** `prepareSeats`, for a showdown on each of the boards that lie from `first` up to `end`. */
export function prepareShowdowns(first: u32, end: u32): void {
  if (!job.playsExactlyTwo) return;
  for (let at = first; at < end; at += 16) fetchHighRow(keyOf(v128.load(at)));
  prepareSeats();
}

// A showdown in two halves, for the walks: by ranks alone, and the flushes of one suit.

/** Writes each player's value, two bytes, on the boards with this key and these `rankDigits`, flushes apart. */
export function rankSeatsWithoutSuits(key: u32, digits: u32, values: u32): void {
  const row = job.playsExactlyTwo ? highRowOfRanks(key, digits) : 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    const value = job.playsExactlyTwo ? bestPairIn(row, player) : plainValue7(key + seatedKey(player));
    store<u16>(values + (player << 1), value);
  }
}

/** More cards of a suit than a board can have. */
const NEVER: u32 = BOARD_SIZE + 1;

/** The fewest board cards of a suit that give somebody a flush. */
export function suitedCardsNeeded(shift: u32): u32 {
  let most: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++)
    most = max(most, popcnt(suitRanks(seatedCards(player), shift)));
  if (job.playsExactlyTwo) return most >= 2 ? 3 : NEVER;
  return BOARD_SIZE - most;
}

/** A player's flush, or 0, on a board that has these ranks in the suit at `shift`. */
export function seatedFlush(player: u32, boardRanks: u32, shift: u32): u32 {
  const holeRanks = suitRanks(seatedCards(player), shift);
  return job.playsExactlyTwo ? omahaFlushValue(holeRanks, boardRanks) : flushValue(holeRanks | boardRanks);
}

// One whole Omaha board, and what each pair of hole cards is worth on it.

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
