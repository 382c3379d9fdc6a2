// A class is the hands that differ only by the names of their suits: AsKsQhJh stands for 12 hands, which MonkerSolver
// writes (AK)(QJ). Four cards make 16,432 classes and five 134,459. A top share such as `15%` is the strongest of them.
import { OMAHA_ORDERS } from '../../../tables/omaha-order.js';
import { OMAHA5_BANDS } from '../../../tables/omaha5-order.js';
import { type Card, cardOf, rankOf, SUIT_COUNT, suitOf } from '../../cards/card.js';
import { cardsIn, choose } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { unpack } from '../../evaluator/hash.js';
import { placesInShare } from '../notation/numbers.js';
import { type Excerpt, fault } from '../notation/source.js';
import { anyOf, Gatherer, type HandSet, onlyChoice, type SuitChoices, suitTablesOf } from './hand-set.js';
import { forEachRankSet, handOf, packOne, pairedPositions } from './packed-hands.js';

/** The suits of the hands of a class, and how many those are. */
interface ClassSuits {
  readonly suits: SuitChoices;
  readonly count: number;
}

/** A class's suits depend only on those of one of its hands, and on which of its cards are paired. */
const knownSuits = new Map<number, ClassSuits>();
let renamings: number[][] | undefined;

function permutationsOf(suits: readonly number[]): number[][] {
  if (suits.length === 0) return [[]];
  return suits.flatMap((suit) =>
    permutationsOf(suits.filter((other) => other !== suit)).map((rest) => [suit, ...rest]),
  );
}

function renamedSuits(hand: readonly Card[]): ClassSuits {
  renamings ??= permutationsOf([...Array(SUIT_COUNT).keys()]);
  const hands = renamings.map((suits) => hand.map((card) => cardOf(rankOf(card), suits[suitOf(card)])));
  const choices = new Set(hands.map((renamed) => packOne(renamed).suits));
  return { suits: anyOf(Array.from(choices, onlyChoice)), count: choices.size };
}

/** The class that `hand` belongs to. */
export function classOf(hand: readonly Card[]): ClassSuits & { ranks: number } {
  const { ranks, suits } = packOne(hand);
  const key = (((suits << hand.length) | pairedPositions(hand.length, ranks)) << 3) | hand.length;
  const found = knownSuits.get(key) ?? renamedSuits(hand);
  knownSuits.set(key, found);
  return { ranks, suits: found.suits, count: found.count };
}

function classesWithRanks(holeCards: number, ranks: number): ClassSuits[] {
  const classes: ClassSuits[] = [];
  for (let left = suitTablesOf(holeCards).possible(ranks); left !== 0n; left ^= classes[classes.length - 1].suits) {
    const highestChoice = left.toString(2).length - 1;
    classes.push(classOf(cardsIn(handOf(holeCards, ranks, highestChoice))));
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

/**
 * The places of the classes in `listClasses`, the strongest first. The table for four cards is that list. For five it
 * is a byte for each class, its band of strength, and within a band the higher cards come first.
 */
export function classOrder(game: Game, holeCards: number): ArrayLike<number> {
  const half = game.splitsLow ? 'hiLo' : 'high';
  if (holeCards === 4) return new Uint16Array(unpack(OMAHA_ORDERS[half]));
  const bands = new Uint8Array(unpack(OMAHA5_BANDS[half]));
  const placesByBand = Array.from({ length: 256 }, (): number[] => []);
  for (let place = bands.length - 1; place >= 0; place--) placesByBand[bands[place]].push(place);
  return ([] as number[]).concat(...placesByBand);
}

const MOST_ORDERED_CARDS = 5;
const rankings = new Map<string, Classes & { order: ArrayLike<number> }>();

export function topShare(game: Game, holeCards: number, term: Excerpt): HandSet {
  if (holeCards > MOST_ORDERED_CARDS) {
    throw fault(
      term,
      `top shares order hands of four or five cards, not ${holeCards}; write patterns such as AA or $ds`,
    );
  }
  const key = game.name + holeCards;
  const ranking = rankings.get(key) ?? { ...listClasses(holeCards), order: classOrder(game, holeCards) };
  rankings.set(key, ranking);
  const { ranks, suits, order } = ranking;
  const { start, end } = placesInShare(term, choose(game.deck.length, holeCards), (at) => suits[order[at]].count);
  const found = new Gatherer();
  for (let at = start; at < end; at++) found.add(ranks[order[at]], suits[order[at]].suits);
  return found.hands;
}
