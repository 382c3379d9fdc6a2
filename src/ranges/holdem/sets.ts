// Sets of two-card hands, each known by its `comboIndex`.
import type { Card } from '../../cards/card.js';
import { COMBO_COUNT, comboIndex } from '../../cards/card.js';
import { overlaps, setOf, setOfOne } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import type { HandTest } from '../notation/board-words.js';
import type { HandSets, Term, Union } from '../notation/expression.js';
import { fault } from '../notation/source.js';
import { combosOfTerm } from './terms.js';

/** Enough to name every combo several times over. */
export const MAX_RANGE_TERMS = 10_000;

export interface ListedHands {
  /** Distinct CardSets. */
  readonly hands: Float64Array;
  /** One for each hand, above 0 and at most 1. */
  readonly weights: Float64Array;
}

interface Combos {
  readonly combos: readonly number[];
  /** By combo, and above 0 only for those listed. Without it, each has full weight. */
  readonly weights?: Float64Array;
}

let comboSets: Float64Array | undefined;

/** The CardSet of each combo. */
function setsOfCombos(): Float64Array {
  if (comboSets) return comboSets;
  comboSets = new Float64Array(COMBO_COUNT);
  for (let high = 0, combo = 0; combo < COMBO_COUNT; high++) {
    for (let low = 0; low < high; low++) comboSets[combo++] = setOfOne(high) + setOfOne(low);
  }
  return comboSets;
}

export class ComboSets implements HandSets<Combos, ListedHands> {
  readonly #game: Game;
  #every: Combos | undefined;

  constructor(game: Game, terms: readonly Term[]) {
    if (terms.length > MAX_RANGE_TERMS) {
      throw fault(terms[MAX_RANGE_TERMS], `a range has at most ${MAX_RANGE_TERMS} terms; shorten it`, 'TOO_LARGE');
    }
    this.#game = game;
  }

  every(): Combos {
    const { deck } = this.#game;
    if (!this.#every) {
      const combos: number[] = [];
      for (const high of deck) {
        for (let combo = comboIndex(high, deck[0]), low = deck[0]; low < high; low++) combos.push(combo++);
      }
      this.#every = { combos };
    }
    return this.#every;
  }

  named(term: Term): Combos {
    return term.weights ? combosWeighing(term.weights) : { combos: combosOfTerm(this.#game, term) };
  }

  passing({ combos }: Combos, board: readonly Card[], test: HandTest): Combos {
    const [sets, gone] = [setsOfCombos(), setOf(board)];
    return { combos: combos.filter((combo) => !overlaps(sets[combo], gone) && test.passes(sets[combo])) };
  }

  both(a: Combos, b: Combos): Combos {
    const weights = new Float64Array(COMBO_COUNT);
    const others = b.weights ?? new Float64Array(COMBO_COUNT);
    if (!b.weights) for (const combo of b.combos) others[combo] = 1;
    for (const combo of a.combos) weights[combo] = weightAt(a, combo) * others[combo];
    return { combos: a.combos.filter((combo) => weights[combo] > 0), weights };
  }

  without(hands: Combos, removed: Combos): Combos {
    const union = this.union();
    union.add(hands, 1);
    union.remove(removed);
    return union.result();
  }

  union(): Union<Combos> {
    return new ComboUnion();
  }

  weightOf(hands: Combos): number {
    return hands.combos.reduce((sum, combo) => sum + weightAt(hands, combo), 0);
  }

  finish(hands: Combos): ListedHands {
    return listed(hands);
  }
}

/** The hands of a weight for each combo. */
export function listedWeights(weights: Float64Array): ListedHands {
  return listed(combosWeighing(weights));
}

function listed(set: Combos): ListedHands {
  const [sets, { combos }] = [setsOfCombos(), set];
  const [hands, weights] = [new Float64Array(combos.length), new Float64Array(combos.length)];
  for (let index = 0; index < combos.length; index++) {
    hands[index] = sets[combos[index]];
    weights[index] = weightAt(set, combos[index]);
  }
  return { hands, weights };
}

function weightAt({ weights }: Combos, combo: number): number {
  return weights ? weights[combo] : 1;
}

/** The combos that have a weight above 0. */
function combosWeighing(weights: Float64Array): Combos {
  const combos: number[] = [];
  for (let combo = 0; combo < COMBO_COUNT; combo++) if (weights[combo] > 0) combos.push(combo);
  return { combos, weights };
}

class ComboUnion implements Union<Combos> {
  readonly #weights = new Float64Array(COMBO_COUNT);
  readonly #removed: (readonly number[])[] = [];

  add(hands: Combos, scale: number): void {
    const { combos } = hands;
    for (let at = 0; at < combos.length; at++) this.#weights[combos[at]] = weightAt(hands, combos[at]) * scale;
  }

  remove({ combos }: Combos): void {
    this.#removed.push(combos);
  }

  result(): Combos {
    for (const removed of this.#removed) for (const combo of removed) this.#weights[combo] = 0;
    return combosWeighing(this.#weights);
  }
}
