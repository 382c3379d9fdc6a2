// What Omaha's terms mean, for hands of one size: each is a known hand, a class, a word, a top share or a pattern.
import type { Card } from '../../cards/card.js';
import { setOf } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { grouped } from '../../support/text.js';
import { type HandTest, isBoardWord } from '../notation/board-words.js';
import type { Term } from '../notation/expression.js';
import { type HandSets, isEveryHand, type Union } from '../notation/expression.js';
import { checkHand, fault, knownHand } from '../notation/source.js';
import {
  Gatherer,
  type HandSet,
  HandUnion,
  intersect,
  onlyChoice,
  packSet,
  type SuitChoices,
  subtract,
  suitsIn,
  suitTablesOf,
  unpackSet,
} from '../sets/hand-set.js';
import {
  forEachAlike,
  kindsOnBoard,
  type PackedHands,
  packedWeight,
  packedWithout,
  packOne,
} from '../sets/packed-hands.js';
import { classOf, topShare } from './classes.js';
import { costOf, Matcher, type Row, rowsOf } from './pattern.js';
import { monkerExample, patternLike, type Spelling, spellingOf } from './spelling.js';

/** The rows that the lists and spans of one pattern can be spelled out into. */
const MAX_PATTERN_ROWS = 10_000;
/** The sets of ranks that all the terms of a range can leave open, which is what reading it takes time for. */
const MAX_RANK_SETS = 2_000_000;

/** Stands for hands that were read before. */
export interface PackedTerm extends Term {
  readonly packed: PackedHands;
}

/** A term that has been checked, and can be turned into hands. */
interface Reading {
  readonly cost: number;
  hands(among?: HandSet): HandSet;
}

export class OmahaSets implements HandSets<HandSet, PackedHands> {
  readonly #game: Game;
  readonly #holeCards: number;
  readonly #matcher: Matcher;
  readonly #readings = new Map<Term, Reading>();
  #every: HandSet | undefined;
  /** Each word of a filter asks about the same hands, and the board is always the whole one. */
  #lastJudged: { among: HandSet; live: PackedHands } | undefined;

  /** Every term is read at once, so that a mistake or too much work is refused before any is done. */
  constructor(game: Game, holeCards: number, terms: readonly Term[]) {
    this.#game = game;
    this.#holeCards = holeCards;
    this.#matcher = new Matcher(suitTablesOf(holeCards));
    let cost = 0;
    for (const term of terms) {
      const reading = this.#read(term);
      this.#readings.set(term, reading);
      cost += reading.cost;
      if (cost <= MAX_RANK_SETS) continue;
      const cause = `the terms up to here leave more than ${grouped(MAX_RANK_SETS)} sets of ranks open, which is the limit`;
      throw fault(term, `${cause}; join some of them, as in (AA,KK):xxyy`, 'TOO_LARGE');
    }
  }

  every(): HandSet {
    this.#every ??= this.#matching([[]]);
    return this.#every;
  }

  named(term: Term, among?: HandSet): HandSet {
    return (this.#readings.get(term) as Reading).hands(among);
  }

  passing(among: HandSet, board: readonly Card[], test: HandTest): HandSet {
    const kinds = kindsOnBoard(this.#holeCards, board, test.subject);
    const choicesByKind = new Map<number, SuitChoices>();
    kinds.forEach((kind, choice) => {
      choicesByKind.set(kind, (choicesByKind.get(kind) ?? 0n) | onlyChoice(choice));
    });
    if (this.#lastJudged?.among !== among) {
      this.#lastJudged = { among, live: packedWithout(this.finish(among), setOf(board)) };
    }
    const { live } = this.#lastJudged;
    const passed = new Gatherer();
    forEachAlike(live, kinds, (hand, { kind }, block) => {
      if (test.passes(hand)) passed.add(live.ranks[block], choicesByKind.get(kind) as SuitChoices);
    });
    const found = new Gatherer();
    passed.hands.forEach(([{ suits }], ranks) => {
      found.add(ranks, suits & suitsIn(among.get(ranks) ?? []));
    });
    return found.hands;
  }

  both(a: HandSet, b: HandSet): HandSet {
    return intersect(a, b);
  }

  without(hands: HandSet, removed: HandSet): HandSet {
    return subtract(hands, removed);
  }

  union(): Union<HandSet> {
    return new HandUnion();
  }

  weightOf(hands: HandSet): number {
    return packedWeight(this.finish(hands));
  }

  finish(hands: HandSet): PackedHands {
    return packSet(this.#holeCards, hands);
  }

  #read(term: Term | PackedTerm): Reading {
    if ('packed' in term) return { cost: term.packed.ranks.length, hands: () => unpackSet(term.packed) };
    const example = monkerExample(term);
    if (example?.length === this.#holeCards) return oneBlock(classOf(example));
    if (example) return this.#readPattern(term, patternLike(example));
    const cards = knownHand(this.#game, term.text);
    if (cards?.length === this.#holeCards) {
      checkHand(this.#game, cards, term);
      const { ranks, suits } = packOne(cards);
      return oneBlock({ ranks, suits: onlyChoice(suits) });
    }
    const cost = costOf([], this.#holeCards);
    if (isEveryHand(term) || isBoardWord(term.text)) return { cost, hands: () => this.every() };
    if (term.text.includes('%')) return { cost, hands: () => topShare(this.#game, this.#holeCards, term) };
    return this.#readPattern(term, spellingOf(term, this.#holeCards));
  }

  #readPattern(term: Term, { all, none }: Spelling): Reading {
    const [wanted, unwanted] = [all, none].map((patterns) => patterns.map((text) => this.#rowsOf(term, text)));
    const hands = (among?: HandSet): HandSet => {
      let found = this.#matching(wanted[0], among);
      for (const rows of wanted.slice(1)) found = intersect(found, this.#matching(rows, found));
      for (const rows of unwanted) found = subtract(found, this.#matching(rows, found));
      if (found.size > 0) return found;
      // Only a pattern that no hand at all fits is a mistake.
      if (among) return hands();
      throw fault(term, 'it holds no hand, as it needs a card twice or a fifth suit; change a card', 'EMPTY_RANGE');
    };
    return { cost: [...wanted, ...unwanted].flat().reduce((sum, row) => sum + costOf(row, this.#holeCards), 0), hands };
  }

  #rowsOf(term: Term, pattern: string): Row[] {
    const checkSize = (rows: number, cards: number): void => {
      if (rows > MAX_PATTERN_ROWS) {
        const cause = `its lists and spans make more than ${grouped(MAX_PATTERN_ROWS)} rows of cards, which is the limit`;
        throw fault(term, `${cause}; shorten them`, 'TOO_LARGE');
      }
      if (cards <= this.#holeCards) return;
      const remedy = this.#holeCards < Math.max(...this.#game.holeCards) ? ', or set `holeCards`' : '';
      throw fault(term, `it is longer than a hand of ${this.#holeCards} cards; take a card out${remedy}`);
    };
    return rowsOf(pattern, { fail: (cause) => fault(term, cause), checkSize });
  }

  #matching(rows: readonly Row[], among?: HandSet): HandSet {
    const found = new Gatherer();
    for (const row of rows) this.#matcher.addMatches(row, found, among);
    return found.hands;
  }
}

function oneBlock({ ranks, suits }: { ranks: number; suits: SuitChoices }): Reading {
  return { cost: 1, hands: () => new Map().set(ranks, [{ suits, weight: 1 }]) };
}
