// A class is the hands that differ only by the names of their suits: AsKsQhJh stands for 12 hands, which MonkerSolver
// writes (AK)(QJ). Four cards make 16,432 classes and five 134,459. A top share such as `15%` is the strongest of them.

import { OMAHA_ORDERS } from '../../../tables/omaha-order.js';
import { OMAHA5_FORMULAS } from '../../../tables/omaha5-order.js';
import { type Card, cardOf, rankOf, SUIT_COUNT, suitOf } from '../../cards/card.js';
import { cardsIn, choose, everySuitMap, ranksInSuit } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { type PackedTable, unpack } from '../../evaluator/hash.js';
import { cached } from '../../support/collections.js';
import { placesInShare } from '../notation/numbers.js';
import { type Excerpt, fault } from '../notation/source.js';
import {
  anyOf,
  Gatherer,
  type HandSet,
  handsWith,
  onlyChoice,
  type SuitChoices,
  suitTablesOf,
} from '../sets/hand-set.js';
import { forEachRankSet, handOf, packOne, pairedPositions } from '../sets/packed-hands.js';

const MOST_ORDERED_CARDS = 5;

/** The suits of the hands of a class, and how many those are. */
interface ClassSuits {
  readonly suits: SuitChoices;
  readonly count: number;
  /** The suits of one of the hands. */
  readonly example: number;
}

/** A class's suits depend only on those of one of its hands, and on which of its cards are paired. */
const knownSuits = new Map<number, ClassSuits>();

function renamedSuits(hand: readonly Card[]): ClassSuits {
  const hands = everySuitMap().map((suits) => hand.map((card) => cardOf(rankOf(card), suits[suitOf(card)])));
  const choices = new Set(hands.map((renamed) => packOne(renamed).suits));
  return { suits: anyOf(Array.from(choices, onlyChoice)), count: choices.size, example: packOne(hand).suits };
}

function classSuitsOf(hand: readonly Card[]): ClassSuits {
  const { ranks, suits } = packOne(hand);
  const key = (((suits << hand.length) | pairedPositions(hand.length, ranks)) << 3) | hand.length;
  return cached(knownSuits, key, () => renamedSuits(hand));
}

export function classOfHand(hand: readonly Card[]): HandSet {
  return handsWith(packOne(hand).ranks, classSuitsOf(hand).suits);
}

function classesWithRanks(holeCards: number, ranks: number): ClassSuits[] {
  const classes: ClassSuits[] = [];
  for (let left = suitTablesOf(holeCards).possible(ranks); left !== 0n; left ^= classes[classes.length - 1].suits) {
    const highestChoice = left.toString(2).length - 1;
    classes.push(classSuitsOf(cardsIn(handOf(holeCards, ranks, highestChoice))));
  }
  return classes;
}

/** Every class, as two columns. The tables know a class by its place here. */
export interface Classes {
  readonly ranks: number[];
  readonly suits: ClassSuits[];
}

export function listClasses(holeCards: number): Classes {
  const classes: Classes = { ranks: [], suits: [] };
  const byPairing: ClassSuits[][] = [];
  forEachRankSet([], holeCards, (ranks) => {
    const paired = pairedPositions(holeCards, ranks);
    byPairing[paired] ??= classesWithRanks(holeCards, ranks);
    for (const suits of byPairing[paired]) {
      classes.ranks.push(ranks);
      classes.suits.push(suits);
    }
  });
  return classes;
}

/** By five-card class: the number of its set of ranks, and the ranks in each of its two suited groups, or 0. */
export function traitsOf({ ranks, suits }: Classes): { rankSets: Uint16Array; suited: Uint16Array } {
  const [rankSets, suited] = [new Uint16Array(ranks.length), new Uint16Array(2 * ranks.length)];
  for (let place = 0, rankSet = 0; place < ranks.length; place++) {
    if (place > 0 && ranks[place] !== ranks[place - 1]) rankSet++;
    rankSets[place] = rankSet;
    const hand = handOf(MOST_ORDERED_CARDS, ranks[place], suits[place].example);
    for (let suit = 0, at = 2 * place; suit < SUIT_COUNT; suit++) {
      const held = ranksInSuit(hand, suit);
      if (held & (held - 1)) suited[at++] = held;
    }
  }
  return { rankSets, suited };
}

/** The strength of AsKsQhJh9d is `bases[AKQJ9] + scales[AKQJ9] * (bonuses[AK] + bonuses[QJ])`. */
export type Formula<List> = Readonly<Record<'bases' | 'scales' | 'bonuses', List>>;
/** A formula's lists hold whole multiples of one over this. */
export const FORMULA_UNIT = 1024;

function orderBy(formula: Formula<PackedTable>, classes: Classes): Uint32Array {
  const [bases, scales, bonuses] = [formula.bases, formula.scales, formula.bonuses].map(
    (list) => new Int16Array(unpack(list)),
  );
  const { rankSets, suited } = traitsOf(classes);
  const { length } = rankSets;
  // A key is a strength with a place as its last digit, so that plain numbers can be sorted.
  const keys = new Float64Array(length);
  for (let place = 0; place < length; place++) {
    const bonus = bonuses[suited[2 * place]] + bonuses[suited[2 * place + 1]];
    keys[place] = (2 ** 32 + FORMULA_UNIT * bases[rankSets[place]] + scales[rankSets[place]] * bonus) * length + place;
  }
  keys.sort();
  return new Uint32Array(length).map((_, at) => keys[length - 1 - at] % length);
}

/** The places of `classes`, the strongest first. For four cards the table is that list, and for five a formula. */
export function classOrder(game: Game, holeCards: number, classes: Classes): ArrayLike<number> {
  const half = game.splitsLow ? 'hiLo' : 'high';
  return holeCards === 4 ? new Uint16Array(unpack(OMAHA_ORDERS[half])) : orderBy(OMAHA5_FORMULAS[half], classes);
}

const orderedClasses = new Map<string, Classes & { order: ArrayLike<number> }>();

export function topShare(game: Game, holeCards: number, term: Excerpt): HandSet {
  if (holeCards > MOST_ORDERED_CARDS) {
    throw fault(
      term,
      `top shares order hands of four or five cards, not ${holeCards}; write patterns such as AA or $ds`,
    );
  }
  const { ranks, suits, order } = cached(orderedClasses, game.name + holeCards, () => {
    const classes = listClasses(holeCards);
    return { ...classes, order: classOrder(game, holeCards, classes) };
  });
  const { start, end } = placesInShare(term, choose(game.deck.length, holeCards), (at) => suits[order[at]].count);
  const found = new Gatherer();
  for (let at = start; at < end; at++) found.add(ranks[order[at]], suits[order[at]].suits);
  return found.hands;
}
