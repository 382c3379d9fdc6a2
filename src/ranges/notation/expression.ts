// What the text of a range says, and the hands that this comes to.
//
// `QQ+,0.5(AK&draw),!KK` is a list of three entries: a term, an intersection of two lists at weight 0.5, and a term
// that removes.

import type { Card } from '../../cards/card.js';
import { choose, overlaps, setOf } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import {
  combosPassing,
  everyHand,
  Gatherer,
  type HandSet,
  HandUnion,
  intersect,
  onlyChoice,
  packSet,
  type SuitChoices,
  subtract,
  suitsIn,
} from '../sets/hand-set.js';
import { forEachAlike, kindsOnBoard, type PackedHands, packedWeight, packedWithout } from '../sets/packed-hands.js';
import { boardTest, type HandTest, isBoardWord } from './board-words.js';
import { isLabelOf } from './numbers.js';
import { type Excerpt, fault } from './source.js';

/** What a list says of some hands. */
interface Listed extends Excerpt {
  weight: number;
  /** The hands leave the whole list, wherever the entry stands. */
  removes: boolean;
  /** A percentage in brackets of its own, or with only a space between it and its neighbour. */
  standsApart?: boolean;
}

/** A word that names hands, such as `QQ+`, `AAxx` or `top-pair`. */
export interface Term extends Listed {
  /** From a file of MonkerSolver's, where each rank outside brackets has a suit of its own. */
  readonly isMonker?: boolean;
  /** In place of its text, the term stands for a weight for each of the 1,326 combos, or for hands that were read before. */
  readonly weights?: Float64Array;
  readonly packed?: PackedHands;
}

/** The hands that are in all of some lists, each a range of its own. A file and a street's brackets have one side. */
export interface Intersection extends Listed {
  readonly sides: readonly List[];
  /** How many of the board's cards its words are judged on, if not all. */
  readonly boardSize?: number;
}

export type Entry = Term | Intersection;

/** Plain brackets leave only their weight: `0.5(AA,KK),QQ` is a list of three terms. */
export type List = Entry[];

export function termOf({ source, text, at }: Excerpt, weight = 1): Term {
  return { source, text, at, weight, removes: false };
}

export function onlyRemoves(list: List): boolean {
  return list.length > 0 && list.every(({ removes }) => removes);
}

/** A side that only removes starts from every hand. */
export function intersectionOf(place: Excerpt, lists: readonly List[], boardSize?: number): Intersection {
  const sides = lists.map((list) => (onlyRemoves(list) ? [termOf({ ...list[0], text: 'random' }), ...list] : list));
  return { ...termOf(place), sides, boardSize };
}

export function isTerm(entry: Entry): entry is Term {
  return !('sides' in entry);
}

/** Every term, however deep. */
export function termsIn(list: List): Term[] {
  return list.every(isTerm) ? list : list.flatMap((entry) => (isTerm(entry) ? entry : entry.sides.flatMap(termsIn)));
}

export function scaled(list: List, weight: number): List {
  for (const entry of list) entry.weight *= weight;
  return list;
}

/** What a term means in a game. It may leave out hands that are not in `among`. */
export type TermReader = (term: Term, among?: HandSet) => HandSet;

/** What an entry of a range is judged on. */
interface Scope {
  /** Inside `flop( )`, only the flop. */
  readonly board: readonly Card[];
  /** The only hands that can still matter, if not all. It spares judging the rest. */
  readonly among?: HandSet;
}

/** The letter case of `any` matters, as in Omaha `ANy` is a pattern: an ace and another rank. */
export function isEveryHand({ text }: Term): boolean {
  return text.toLowerCase() === 'random' || text === 'any' || text === 'Any' || text === '????';
}

/** Works out the hands of a list, on one board. */
export class RangeBuilder {
  readonly #game: Game;
  readonly #holeCards: number;
  readonly #readTerm: TermReader;
  readonly #board: readonly Card[];
  #every: HandSet | undefined;
  /** The words of a filter all ask about the same hands, which are packed once. */
  #lastJudged: { among: HandSet; live: PackedHands } | undefined;

  constructor(game: Game, holeCards: number, readTerm: TermReader, board: readonly Card[]) {
    this.#game = game;
    this.#holeCards = holeCards;
    this.#readTerm = readTerm;
    this.#board = board;
  }

  /** Hands that hold a card of the board may be among them or not. */
  handsOf(list: List): HandSet {
    return this.#list(list, { board: this.#board });
  }

  #everyHand(): HandSet {
    this.#every ??= everyHand(this.#holeCards, this.#game.lowestRank);
    return this.#every;
  }

  #list(list: List, scope: Scope): HandSet {
    if (list.length === 1 && list[0].weight === 1 && !list[0].removes) return this.#entry(list[0], scope);
    const labels = possibleLabels(list);
    if (labels.length === 0) return unionOf(list, (entry) => this.#entry(entry, scope));
    // An intersection can hold labels of its own, so working it out again for each would multiply at every level.
    const whole = { board: scope.board };
    const nested = new Map(list.filter((entry) => !isTerm(entry)).map((entry) => [entry, this.#entry(entry, whole)]));
    const handsOf = (entry: Entry): HandSet => nested.get(entry) ?? this.#entry(entry, whole);
    for (const label of labels) {
      const others = list.filter((entry) => entry !== label);
      const rest = unionOf(others, handsOf);
      const share = packedWeight(packSet(this.#holeCards, rest)) / choose(this.#game.deck.length, this.#holeCards);
      if (isLabelOf(label, label.standsApart ?? false, share)) return rest;
    }
    return unionOf(list, handsOf);
  }

  #entry(entry: Entry, scope: Scope): HandSet {
    if (!isTerm(entry)) return this.#intersection(entry, scope);
    if (isEveryHand(entry)) return this.#everyHand();
    if (!isBoardWord(entry.text)) return this.#readTerm(entry, scope.among);
    const test = boardTest(this.#game, scope.board, entry);
    return this.#passing(scope.among ?? this.#everyHand(), test);
  }

  #intersection(entry: Intersection, { board: around, among }: Scope): HandSet {
    const { sides, boardSize = around.length } = entry;
    if (boardSize > this.#board.length) {
      const cause = `it needs ${boardSize} cards on the board, which has ${this.#board.length}`;
      throw fault(entry, `${cause}; give them with \`board\``);
    }
    const board = this.#board.slice(0, boardSize);
    let hands = this.#list(sides[0], { board, among });
    for (const side of sides.slice(1)) hands = this.#narrow(hands, side, { board, among: hands });
    return hands;
  }

  /** `hands` & `side`. For a side such as `!KK`, it is quicker to take KK out than to build all other hands. */
  #narrow(hands: HandSet, side: List, scope: Scope): HandSet {
    const [first, ...rest] = side;
    const justRemoves = onlyRemoves(rest) && isTerm(first) && isEveryHand(first) && first.weight === 1;
    if (!justRemoves) return intersect(hands, this.#list(side, scope));
    return rest.reduce((left, entry) => subtract(left, this.#entry(entry, scope)), hands);
  }

  /** Those of `among` that pass, at full weight. In Omaha, one is judged for all that the board cannot tell apart. */
  #passing(among: HandSet, { question, passes }: HandTest): HandSet {
    const gone = setOf(this.#board);
    if (this.#holeCards === 2) return combosPassing(among, (hand) => !overlaps(hand, gone) && passes(hand));
    const kinds = kindsOnBoard(this.#holeCards, this.#board, question);
    const choicesByKind = new Map<number, SuitChoices>();
    kinds.forEach((kind, choice) => {
      choicesByKind.set(kind, (choicesByKind.get(kind) ?? 0n) | onlyChoice(choice));
    });
    if (this.#lastJudged?.among !== among) {
      this.#lastJudged = { among, live: packedWithout(packSet(this.#holeCards, among), gone) };
    }
    const { live } = this.#lastJudged;
    const passed = new Gatherer();
    forEachAlike(live, kinds, (hand, { kind }, block) => {
      if (passes(hand)) passed.add(live.ranks[block], choicesByKind.get(kind) as SuitChoices);
    });
    const found = new Gatherer();
    passed.hands.forEach(([{ suits }], ranks) => {
      found.add(ranks, suits & suitsIn(among.get(ranks) ?? []));
    });
    return found.hands;
  }
}

function unionOf(list: List, handsOf: (entry: Entry) => HandSet): HandSet {
  const union = new HandUnion();
  for (const entry of list) {
    if (entry.removes) union.remove(handsOf(entry));
    else union.add(handsOf(entry), entry.weight);
  }
  return union.result();
}

/** The percentages that stand apart, and those with decimals at either end of the list. */
function possibleLabels(list: List): Entry[] {
  const isPrecise = ({ text, removes, weight }: Entry): boolean => !removes && weight === 1 && /^\d+\.\d+%$/.test(text);
  const ends = list.length > 1 ? [list[list.length - 1], list[0]].filter(isPrecise) : [];
  return [...list.filter(({ standsApart }) => standsApart), ...ends];
}
