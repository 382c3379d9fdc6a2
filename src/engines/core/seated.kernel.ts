// The seated hands on one complete board, in any game.

import { cardsOf, keyOf, suitShift, value7 } from '../../evaluator/hand.kernel';
import { record } from './counters.kernel';
import { job, seatedCards, seatedKey, winnersAfter } from './job.kernel';
import { playOmahaShowdown } from './omaha.kernel';

function playSevenCards(fullBoard: v128, weight: f64): void {
  const cards = cardsOf(fullBoard);
  const shift = suitShift(fullBoard, 3);
  let best: u32 = 0;
  let winners: u32 = 0;
  let focusValue: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    const value = value7(keyOf(fullBoard) + seatedKey(player), cards | seatedCards(player), shift);
    winners = winnersAfter(winners, best, player, value);
    best = max(best, value);
    if (player === <u32>job.focus) focusValue = value;
  }
  record(winners, 0, focusValue, weight);
}

export function playShowdown(fullBoard: v128, weight: f64): void {
  if (job.playsExactlyTwo) playOmahaShowdown(fullBoard, weight);
  else playSevenCards(fullBoard, weight);
}
