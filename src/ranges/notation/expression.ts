// What the text of a range says, and how that is worked out over whatever sets of hands a game keeps.
//
// `QQ+,0.5(AK&draw),!KK` is a list of three entries: a term, an intersection of two lists at weight 0.5, and a term
// that removes.
import type { Card } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';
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
  /** A weight for each of the 1,326 combos, which the term stands for in place of its text. */
  readonly weights?: Float64Array;
}

/** The hands that are in all of some lists, each a range of its own. A file and a street's brackets have one side. */
export interface Intersection extends Listed {
  readonly sides: readonly List[];
  /** How many of the board's cards its words are judged on, if not all. */
  readonly boardSize?: number;
}

export type Entry = Term | Intersection;

/** Plain groups leave no trace in it but their weights. */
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

/** Gathers the hands of one list. */
export interface Union<Hands> {
  /** The last weight of a hand counts. */
  add(hands: Hands, weight: number): void;
  /** For good: adding them again does not bring them back. */
  remove(hands: Hands): void;
  result(): Hands;
}

/** What a game must be able to do with sets of weighted hands. */
export interface HandSets<Hands, Finished> {
  every(): Hands;
  /** It may leave out hands that are not in `among`. */
  named(term: Term, among?: Hands): Hands;
  /** Those of `among` that pass, at full weight. What it says of hands with a card of `board` does not matter. */
  passing(among: Hands, board: readonly Card[], test: HandTest): Hands;
  /** The weights are multiplied. */
  both(a: Hands, b: Hands): Hands;
  without(hands: Hands, removed: Hands): Hands;
  union(): Union<Hands>;
  /** The sum of the weights. */
  weightOf(hands: Hands): number;
  /** As the engines take them. */
  finish(hands: Hands): Finished;
}

/** Where a part of a range stands. */
interface Setting<Hands> {
  readonly board: readonly Card[];
  /** The only hands that can still matter, if not all. It spares judging the rest. */
  readonly among?: Hands;
}

/** `ANy` is not: in Omaha it is an ace and another rank. */
export function isEveryHand({ text }: Term): boolean {
  return text.toLowerCase() === 'random' || text === 'any' || text === 'Any' || text === '????';
}

export class Evaluator<Hands, Finished> {
  readonly #game: Game;
  readonly #sets: HandSets<Hands, Finished>;
  readonly #board: readonly Card[];

  constructor(game: Game, sets: HandSets<Hands, Finished>, board: readonly Card[]) {
    this.#game = game;
    this.#sets = sets;
    this.#board = board;
  }

  /** Hands that hold a card of the board may be among them or not. */
  handsOf(list: List): Finished {
    // A term of two-card hands can name one twice, which only a union mends.
    const setting = { board: this.#board };
    return this.#sets.finish(this.#game.playsExactlyTwo ? this.#side(list, setting) : this.#list(list, setting));
  }

  #list(list: List, setting: Setting<Hands>): Hands {
    const labels = possibleLabels(list);
    if (labels.length === 0) return this.#union(list, (entry) => this.#entry(entry, setting));
    // An intersection can hold labels of its own, so working it out again for each would multiply at every level.
    const whole = { board: setting.board };
    const nested = new Map(list.filter((entry) => !isTerm(entry)).map((entry) => [entry, this.#entry(entry, whole)]));
    const handsOf = (entry: Entry): Hands => nested.get(entry) ?? this.#entry(entry, whole);
    for (const label of labels) {
      const others = list.filter((entry) => entry !== label);
      const rest = this.#union(others, handsOf);
      const share = this.#sets.weightOf(rest) / this.#sets.weightOf(this.#sets.every());
      if (isLabelOf(label, label.standsApart ?? false, share)) return rest;
    }
    return this.#union(list, handsOf);
  }

  #union(list: List, handsOf: (entry: Entry) => Hands): Hands {
    const union = this.#sets.union();
    for (const entry of list) {
      const hands = handsOf(entry);
      if (entry.removes) union.remove(hands);
      else union.add(hands, entry.weight);
    }
    return union.result();
  }

  #entry(entry: Entry, setting: Setting<Hands>): Hands {
    if (!isTerm(entry)) return this.#intersection(entry, setting);
    if (isEveryHand(entry)) return this.#sets.every();
    if (!isBoardWord(entry.text)) return this.#sets.named(entry, setting.among);
    const test = boardTest(this.#game, setting.board, entry);
    return this.#sets.passing(setting.among ?? this.#sets.every(), this.#board, test);
  }

  #intersection(entry: Intersection, { board: around, among }: Setting<Hands>): Hands {
    const { sides, boardSize = around.length } = entry;
    if (boardSize > this.#board.length) {
      const cause = `it needs ${boardSize} cards on the board, which has ${this.#board.length}`;
      throw fault(entry, `${cause}; give them with \`board\``);
    }
    const board = this.#board.slice(0, boardSize);
    let hands = this.#side(sides[0], { board, among });
    for (const side of sides.slice(1)) hands = this.#narrow(hands, side, { board, among: hands });
    return hands;
  }

  /** A side that is every hand less some is quicker to remove than to build. */
  #narrow(hands: Hands, side: List, setting: Setting<Hands>): Hands {
    const [first, ...rest] = side;
    const justRemoves = onlyRemoves(rest) && isTerm(first) && isEveryHand(first) && first.weight === 1;
    if (!justRemoves) return this.#sets.both(hands, this.#side(side, setting));
    return rest.reduce((left, entry) => this.#sets.without(left, this.#entry(entry, setting)), hands);
  }

  #side(list: List, setting: Setting<Hands>): Hands {
    const isPlain = list.length === 1 && list[0].weight === 1 && !list[0].removes;
    return isPlain ? this.#entry(list[0], setting) : this.#list(list, setting);
  }
}

/** The percentages that stand apart, and those with decimals at either end of the list. */
function possibleLabels(list: List): Entry[] {
  const isPrecise = ({ text, removes, weight }: Entry): boolean => !removes && weight === 1 && /^\d+\.\d+%$/.test(text);
  const ends = list.length > 1 ? [list[list.length - 1], list[0]].filter(isPrecise) : [];
  return [...list.filter(({ standsApart }) => standsApart), ...ends];
}
