// The orders behind top shares such as `15%`. The table holds one hand for all that differ from it only by suits:
//
//   code = 24 * (the place of its four ranks among the 1,820 sets) + its suits
//
// Suits are named in the order in which they first appear, so the cards have 1, 2, 3 and 4 to choose from.
import { OMAHA_ORDERS } from '../../../tables/omaha-order.js';
import { type Card, cardOf, RANK_COUNT, rankOf, SUIT_COUNT, suitOf } from '../../cards/card.js';
import { choose } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { unpack } from '../../evaluator/hash.js';
import type { Term } from '../notation/expression.js';
import { placesInShare } from '../notation/numbers.js';
import { fault } from '../notation/source.js';
import { anyOf, Gatherer, type HandSet, onlyChoice, type SuitChoices } from './hand-set.js';
import { packOne, pairedPositions, RANK_BITS, rankAtPosition } from './packed-hands.js';

export const SUIT_CODES = 24;
export const ORDERED_CARDS = 4;
export const CODE_COUNT = 1820 * SUIT_CODES;

/** By place, the sets of four ranks as packed hands have them. */
export function rankSets(): number[] {
  const sets: number[] = [];
  const addAll = (higher: number, highest: number, left: number): void => {
    for (let rank = 0; rank <= highest; rank++) {
      if (left === 1) sets.push((higher << RANK_BITS) | rank);
      else addAll((higher << RANK_BITS) | rank, rank, left - 1);
    }
  };
  addAll(0, RANK_COUNT - 1, ORDERED_CARDS);
  return sets;
}

/** The highest card comes first. */
export function handOfCode(ranks: number, suitCode: number): Card[] {
  const suits = [0, suitCode & 1, (suitCode >> 1) % 3, Math.floor(suitCode / 6)];
  return suits.map((suit, at) => cardOf(rankAtPosition(ranks, ORDERED_CARDS - 1 - at), suit));
}

/** Four card numbers for each code. */
export function handsOfCodes(codes: Uint16Array): Uint8Array {
  const sets = rankSets();
  return Uint8Array.from(
    [...codes].flatMap((code) => handOfCode(sets[Math.floor(code / SUIT_CODES)], code % SUIT_CODES)),
  );
}

/** The code of each of the 16,432 classes, the strongest first. */
export function omahaOrder(splitsLow: boolean): Uint16Array {
  return new Uint16Array(unpack(splitsLow ? OMAHA_ORDERS.hiLo : OMAHA_ORDERS.high));
}

// The hands that differ from one only by the names of their suits: MonkerSolver's classes, and those of top shares.

export interface SuitTwins {
  readonly ranks: number;
  readonly suits: SuitChoices;
  readonly count: number;
}

/** Twins' suits depend only on a hand's own, and on how it is paired. */
const known = new Map<number, Omit<SuitTwins, 'ranks'>>();
let renamings: number[][] | undefined;

function ordersOf(suits: readonly number[]): number[][] {
  if (suits.length === 0) return [[]];
  return suits.flatMap((suit) => ordersOf(suits.filter((other) => other !== suit)).map((rest) => [suit, ...rest]));
}

function choicesOfTwins(hand: readonly Card[]): Omit<SuitTwins, 'ranks'> {
  renamings ??= ordersOf([...Array(SUIT_COUNT).keys()]);
  const twins = renamings.map((suits) => hand.map((card) => cardOf(rankOf(card), suits[suitOf(card)])));
  const choices = new Set(twins.map((twin) => packOne(twin).suits));
  return { suits: anyOf(Array.from(choices, onlyChoice)), count: choices.size };
}

export function suitTwinsOf(hand: readonly Card[]): SuitTwins {
  const { ranks, suits } = packOne(hand);
  const key = (((suits << hand.length) | pairedPositions(hand.length, ranks)) << 3) | hand.length;
  const twins = known.get(key) ?? choicesOfTwins(hand);
  known.set(key, twins);
  return { ranks, suits: twins.suits, count: twins.count };
}

/** A game's classes, the strongest first. Those that are paired alike and have the same suit code share their suits. */
class Order {
  readonly #codes: Uint16Array;
  readonly #rankSets = rankSets();
  readonly #paired = this.#rankSets.map((ranks) => pairedPositions(ORDERED_CARDS, ranks));
  readonly #twins: Omit<SuitTwins, 'ranks'>[] = new Array(SUIT_CODES << ORDERED_CARDS);

  constructor(game: Game) {
    this.#codes = omahaOrder(game.splitsLow);
  }

  countAt(place: number): number {
    const code = this.#codes[place];
    return this.#twinsOf((code / SUIT_CODES) | 0, code % SUIT_CODES).count;
  }

  handsBetween(start: number, end: number): HandSet {
    // For each set of ranks, a bit for each suit code.
    const taken = new Int32Array(this.#rankSets.length);
    const codes = this.#codes;
    for (let place = start; place < end; place++)
      taken[(codes[place] / SUIT_CODES) | 0] |= 1 << (codes[place] % SUIT_CODES);
    const known = new Map<number, SuitChoices>();
    const found = new Gatherer();
    taken.forEach((suitCodes, set) => {
      const key = (suitCodes << ORDERED_CARDS) | this.#paired[set];
      if (!known.has(key)) known.set(key, this.#suitsOf(set, suitCodes));
      found.add(this.#rankSets[set], known.get(key) as SuitChoices);
    });
    return found.hands;
  }

  #suitsOf(set: number, suitCodes: number): SuitChoices {
    let suits = 0n;
    for (let code = 0; code < SUIT_CODES; code++) if (suitCodes & (1 << code)) suits |= this.#twinsOf(set, code).suits;
    return suits;
  }

  #twinsOf(set: number, suitCode: number): Omit<SuitTwins, 'ranks'> {
    const key = (suitCode << ORDERED_CARDS) | this.#paired[set];
    this.#twins[key] ??= suitTwinsOf(handOfCode(this.#rankSets[set], suitCode));
    return this.#twins[key];
  }
}

const orders = new Map<Game, Order>();

export function topShare(game: Game, holeCards: number, term: Term): HandSet {
  if (holeCards !== ORDERED_CARDS) {
    throw fault(term, `top shares order hands of four cards, not ${holeCards}; write patterns such as AA or $ds`);
  }
  const order = orders.get(game) ?? new Order(game);
  orders.set(game, order);
  const { start, end } = placesInShare(term, choose(game.deck.length, holeCards), (place) => order.countAt(place));
  return order.handsBetween(start, end);
}
