// Ranks the seated hands on one whole board, and tallies the result.

import { cardsOf, keyOf, suitRanks, suitShift, value7 } from '../../evaluator/hand.kernel';
import { highRowOfCards, lowRanksOfCards, omahaFlushValue } from '../../evaluator/omaha.kernel';
import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { job, seatedCards, seatedKey, winnersAfter } from '../core/job.kernel';
import { bestPairIn, lowWinners } from '../core/seats.kernel';
import { cellsAt, listNextCells, potShareOf, recordWinners, subjects } from '../core/tally.kernel';
import { handNumber, sampler } from './state.kernel';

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

/** Fills VALUES, and returns the players with the best as a mask. Omaha hands must have been prepared. */
export function rankSeats(board: v128): u32 {
  return job.playsExactlyTwo ? rankOmahaHands(board) : rankSevenCards(board);
}

/** Credits a showdown to every breakdown. The players' hand values lie at `values`, `stride` bytes apart. */
export function creditSubjects(winners: u32, lows: u32, runout: u64, values: u32, stride: u32): void {
  if (subjects.creditsNext) listNextCells(runout);
  for (let subject: u32 = 0; subject < subjects.count; subject++) {
    const cells = cellsAt(subject);
    const player = cells.player;
    const share = potShareOf(player, winners, lows);
    const cell = f64x2(sampler.weight, sampler.weight * share);
    cells.creditHand(cells.cellOfHand(handNumber(player)), load<u16>(values + player * stride), cell);
    if (subjects.creditsNext) cells.creditNext(cell);
    if (subjects.creditsFlopped) cells.creditFlopped(seatedCards(player), cell);
  }
}

export function playBoard(board: v128): void {
  const winners = rankSeats(board);
  const lows = job.splitsLow ? lowWinners(lowRanksOfCards(cardsOf(board))) : 0;
  recordWinners(winners, lows, sampler.weight);
  if (job.subject >= 0) creditSubjects(winners, lows, cardsOf(board) ^ job.board, VALUES, 2);
}
