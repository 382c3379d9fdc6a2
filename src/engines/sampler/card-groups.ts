// Picks the cards that drawing in turn keeps count of: see assembly/sample/finishes.ts.
import { CARD_COUNT, type Card, rankOf } from '../../cards/card.js';
import { type CardSet, cardsIn, setOf } from '../../cards/card-set.js';
import type { Holding } from '../core/holding.js';
import { MOST_CARD_GROUPS } from './sample.layout.js';

/** Enough for six whole ranks. Larger hands take cards in more ways, and get five. */
const MOST_STATES = 5 ** 6;
const MOST_STATES_OF_LARGER_HANDS = 5 ** 5;
/** Cards of one rank are counted together, unless one is wanted this many times as much. */
const ALIKE_DEMAND = 1.5;

/** By card: how many players would hold it if each were dealt alone, or 0 if only one of them can. */
function demandOf(ranges: readonly Holding[]): Float64Array {
  const demand = new Float64Array(CARD_COUNT);
  const holders = Array.from(demand, () => new Set<number>());
  ranges.forEach(({ hands, weights }, player) => {
    const total = weights.reduce((sum, weight) => sum + weight);
    hands.forEach((hand, index) => {
      for (const card of cardsIn(hand)) {
        demand[card] += weights[index] / total;
        holders[card].add(player);
      }
    });
  });
  return demand.map((wanted, card) => (holders[card].size > 1 ? wanted : 0));
}

/** Groups of like cards, from the most wanted, for as long as their states are few enough. */
export function wantedCardGroups(ranges: readonly Holding[], holeCards: number): CardSet[] {
  const demand = demandOf(ranges);
  const wanted = [...demand.keys()].filter((card) => demand[card] > 0).sort((a, b) => demand[b] - demand[a]);
  const groups: Card[][] = [];
  for (const card of wanted) {
    const group = groups.find(
      ([first]) => rankOf(first) === rankOf(card) && demand[first] < ALIKE_DEMAND * demand[card],
    );
    if (group) group.push(card);
    else groups.push([card]);
  }
  const mostStates = holeCards > 2 ? MOST_STATES_OF_LARGER_HANDS : MOST_STATES;
  const statesOf = (count: number): number => groups.slice(0, count).reduce((all, { length }) => all * (length + 1), 1);
  return groups.filter((_, at) => at < MOST_CARD_GROUPS && statesOf(at + 1) <= mostStates).map(setOf);
}
