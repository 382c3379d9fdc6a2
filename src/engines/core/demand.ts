// Which cards the ranges of a query compete for.

import { CARD_COUNT, cardOf, RANK_COUNT, SUIT_COUNT } from '../../cards/card.js';
import { type CardSet, cardsIn, highestRank, ranksInSuit } from '../../cards/card-set.js';
import type { Holding } from './holding.js';
import { scattered } from './holding.js';

/** Hands enough to tell which cards a range wants. */
export const GLANCE = 300;

/** By card: how many of the players would hold it, if they could all have what they want. */
export function demandOf(players: readonly Holding[]): number[] {
  const demand = Array<number>(CARD_COUNT).fill(0);
  for (const { size, cardsAt } of players.map(scattered)) {
    const count = Math.min(size, GLANCE);
    for (let index = 0; index < count; index++) for (const card of cardsIn(cardsAt(index))) demand[card] += 1 / count;
  }
  return demand;
}

/** The sum of the demand for a hand's cards. */
export type HandDemand = (hand: CardSet) => number;

export function handDemandOf(players: readonly Holding[]): HandDemand {
  const demand = demandOf(players);
  const [clubs, diamonds, hearts, spades] = Array.from({ length: SUIT_COUNT }, (_, suit) => {
    const sums = new Float64Array(1 << RANK_COUNT);
    for (let ranks = 1; ranks < sums.length; ranks++) {
      sums[ranks] = sums[ranks & (ranks - 1)] + demand[cardOf(highestRank(ranks & -ranks), suit)];
    }
    return sums;
  });
  return (hand) =>
    clubs[ranksInSuit(hand, 0)] +
    diamonds[ranksInSuit(hand, 1)] +
    hearts[ranksInSuit(hand, 2)] +
    spades[ranksInSuit(hand, 3)];
}
