// The seated hands on one complete board.
import { cardsOf, keyOf, suitRanks, suitShift, value7 } from './hand';
import { lowWinners, omahaFlushValue, omahaPlainValue, prepareOmahaBoard, rankDigits } from './omaha';
import { focus, playsExactlyTwo, seatedCards, seatedKey, splitsLow, winnersAfter } from './table';
import { record, recordHigh } from './tally';

/** For any five of seven cards, no low and no focus player: the loop that sampling spends its time in. */
export function plainShowdown(fullBoard: v128, players: u32, weight: f64): void {
  const key = keyOf(fullBoard);
  const cards = cardsOf(fullBoard);
  const shift = inline.always(suitShift(fullBoard, 3));
  let best: u32 = 0;
  let winners: u32 = 0;
  for (let player: u32 = 0; player < players; player++) {
    const value = inline.always(value7(key + seatedKey(player), cards | seatedCards(player), shift));
    winners = inline.always(winnersAfter(winners, best, player, value));
    best = max(best, value);
  }
  recordHigh(winners, weight);
}

export function anyShowdown(fullBoard: v128, players: u32, weight: f64): void {
  const cards = cardsOf(fullBoard);
  const shift = suitShift(fullBoard, 3);
  const boardRanks = suitRanks(cards, shift);
  const boardLows = playsExactlyTwo ? prepareOmahaBoard(rankDigits(cards)) : 0;
  let best: u32 = 0;
  let winners: u32 = 0;
  let focusValue: u32 = 0;
  for (let player: u32 = 0; player < players; player++) {
    const hole = seatedCards(player);
    const value = playsExactlyTwo
      ? max(omahaPlainValue(player), omahaFlushValue(suitRanks(hole, shift), boardRanks))
      : value7(keyOf(fullBoard) + seatedKey(player), cards | hole, shift);
    winners = winnersAfter(winners, best, player, value);
    best = max(best, value);
    if (player === <u32>focus) focusValue = value;
  }
  record(winners, splitsLow ? lowWinners(boardLows) : 0, focusValue, weight);
}
