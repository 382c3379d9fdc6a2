// Sets of two-card hands, each known by its `comboIndex`.
import { type Card, COMBO_COUNT, cardsText, comboCards, comboIndex } from '../../cards/card.js';
import { type CardSet, overlaps, setOf } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import type { HandTest } from '../notation/board-words.js';
import type { HandSets, Reweighted, Term, Union } from '../notation/expression.js';
import { fault } from '../notation/source.js';
import { combosOfTerm } from './terms.js';

/** Enough to name every combo several times over. */
export const MAX_RANGE_TERMS = 10_000;

export interface Combos {
  readonly combos: readonly number[];
  /** By combo, and above 0 only for those listed. Without it, each has full weight. */
  readonly weights?: Float64Array;
}

let comboSets: Float64Array | undefined;

/** The CardSet of each combo. */
function setsOfCombos(): Float64Array {
  if (!comboSets) {
    comboSets = new Float64Array(COMBO_COUNT);
    const singles: CardSet[] = [];
    for (let high = 0, combo = 0; combo < COMBO_COUNT; high++) {
      singles.push(setOf([high]));
      for (let low = 0; low < high; low++) comboSets[combo++] = singles[high] + singles[low];
    }
  }
  return comboSets;
}

export class ComboSets implements HandSets<Combos> {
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
    return { combos: combosOfTerm(this.#game, term) };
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

  /** As the engines take them. */
  finish(hands: Combos): { hands: Float64Array; weights: Float64Array } {
    const sets = setsOfCombos();
    const { combos } = hands;
    const listed = { hands: new Float64Array(combos.length), weights: new Float64Array(combos.length) };
    for (let index = 0; index < combos.length; index++) {
      listed.hands[index] = sets[combos[index]];
      listed.weights[index] = weightAt(hands, combos[index]);
    }
    return listed;
  }
}

function weightAt({ weights }: Combos, combo: number): number {
  return weights ? weights[combo] : 1;
}

const UNNAMED = -1;

class ComboUnion implements Union<Combos> {
  readonly #weights = new Float64Array(COMBO_COUNT).fill(UNNAMED);
  readonly #removed: (readonly number[])[] = [];

  add(hands: Combos, scale: number): Reweighted | undefined {
    const weights = this.#weights;
    let reweighted = UNNAMED;
    for (let index = 0; index < hands.combos.length; index++) {
      const combo = hands.combos[index];
      const weight = weightAt(hands, combo) * scale;
      if (weights[combo] !== UNNAMED && weights[combo] !== weight) reweighted = combo;
      weights[combo] = weight;
    }
    return reweighted === UNNAMED
      ? undefined
      : { hand: cardsText(comboCards(reweighted)), weight: weights[reweighted] };
  }

  remove({ combos }: Combos): void {
    this.#removed.push(combos);
  }

  result(): Combos {
    const weights = this.#weights;
    for (const removed of this.#removed) for (const combo of removed) weights[combo] = 0;
    const combos: number[] = [];
    for (let combo = 0; combo < COMBO_COUNT; combo++) {
      if (weights[combo] > 0) combos.push(combo);
      else weights[combo] = 0;
    }
    return { combos, weights };
  }
}
