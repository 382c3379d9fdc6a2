// Every breakdown: where it applies, what the engines must count for it, and its rows.

import {
  BOARD_SIZE,
  type Card,
  CLASS_COUNT,
  cardName,
  cardsText,
  classIndex,
  className,
  RANK_COUNT,
  rankOf,
} from '../../cards/card.js';
import { bitOf, type CardSet, cardsIn, countRanks, ranksIn } from '../../cards/card-set.js';
import { isKnown, liveHandCount, type Table } from '../../engines/core/job.js';
import { BoardValues } from '../../evaluator/board-values.js';
import { CATEGORY_DRAWS, canDraw, type Draw, DrawFinder, type DrawName, drawBit } from '../../evaluator/draws.js';
import { CATEGORIES, type Category, FLOP_SIZE } from '../../evaluator/games.js';
import { MADE_HANDS, type MadeHand, MadeHandFinder, madeHandOrder } from '../../evaluator/made-hands.js';
import { categoryOf } from '../../evaluator/value.js';
import type { CellReader, FullSlice, Slice, Sorting } from './cells.js';
import { type FromBehind, floppedDrawsOf, fromBehindOf, outsOf, turnCategoriesOf } from './chances.js';
import { type Texture, type TextureFamily, texturesOfGame } from './textures.js';

export interface Breakdown {
  /** Counted from 1. */
  player: number;
  /** `by: 'hand'`: the classes, such as `AKs`, in the order of the grid. */
  hands?: ({ hand: string; combos: number } & Slice)[];
  /** `by: 'combo'`: the strongest first. */
  combos?: ({ combo: string } & Slice)[];
  /** `by: 'card'`: each card that can come next. */
  cards?: ({ card: string } & Slice)[];
  /** `by: 'card'` with known hands: the cards that take a player who is not best now to best or joint best. */
  outs?: string[];
  /** With `outs`: whether the player is best or joint best now, in hi-lo for either half. */
  ahead?: boolean;
  /** `by: 'card'`, for a known hand that can be behind now, against known hands and at most one range. */
  fromBehind?: FromBehind;
  /**
   * `by: 'category'`: the slice is the deals that end in the category; `now` is how often it is held already,
   * and on a flop `turn` how often after the next card.
   */
  categories?: ({ category: Category; now: number; nowStdError: number; turn?: number } & FullSlice)[];
  /** `by: 'category'` on the flop or turn. A hand can hold several draws, or none. */
  draws?: { draw: Draw; probability: number; probabilityStdError: number }[];
  /**
   * `by: 'made'`: every made hand, the weakest first, as held on the board. Without a board it is what the player
   * flops, and `combos` is that share of the player's combos.
   */
  made?: ({ made: MadeHand; combos: number } & FullSlice)[];
  /** `by: 'made'` without a board: how often each draw is flopped, of the flops that the known cards leave. */
  floppedDraws?: { draw: DrawName; probability: number }[];
  /** `by: 'flop'`: one row for all flops that the query's suit symmetry makes alike, from the highest cards down. */
  flops?: ({ flop: string } & FullSlice)[];
  /** `by: 'flop'`: every texture of the game. Each family of them is a breakdown of its own. */
  textures?: ({ texture: Texture; family: TextureFamily } & FullSlice)[];
}

/** What the engines count for a breakdown. */
export interface Needs {
  /** Groups by the hand that the player holds now. */
  readonly sortings?: readonly (() => Sorting)[];
  /** A cell for each combo; for each next card or flop; for the final category; for the made hand that is flopped. */
  readonly cells?: 'combo' | 'next' | 'category' | 'flopped';
}

export interface Kind {
  /** Why it does not apply to this game or street. */
  refusal?(table: Table): string | false;
  needs(table: Table): Needs;
  rows(cells: CellReader, table: Table): Omit<Breakdown, 'player'>;
}

/** One row of a cell that `alike` rows share: AcQc and AdQd each have half of their cell's probability. */
function partOf({ probability, equity, stdError }: Slice, alike = 1): Slice {
  return { probability: probability / alike, equity, stdError };
}

/** By cell: how many combos or cards share it. */
function sizesOf(cellOfThing: Uint16Array | Uint32Array): number[] {
  const sizes: number[] = [];
  for (const cell of cellOfThing) sizes[cell] = (sizes[cell] ?? 0) + 1;
  return sizes;
}

const classNames = (): string[] => Array.from({ length: CLASS_COUNT }, (_, index) => className(index));

const hand: Kind = {
  refusal: ({ game, holeCards }) =>
    holeCards > 2 && `the grid of a breakdown by hand is for two hole cards; in ${game.label}, use combo`,
  needs: () => ({
    sortings: [
      () => ({ by: 'hand', names: classNames(), markOf: (cards) => classIndex(...(cardsIn(cards) as [Card, Card])) }),
    ],
  }),
  rows(cells) {
    const rows = classNames().map((name) => {
      const group = cells.group('hand', name);
      return { hand: name, combos: group.combos, ...partOf(group) };
    });
    return { hands: rows.filter(cells.isListed) };
  },
};

const combo: Kind = {
  needs: () => ({ cells: 'combo' }),
  rows(cells) {
    const { player, cellOfHand } = cells.subject;
    const slices = sizesOf(cellOfHand).map((alike, cell) => partOf(cells.hand(cell), alike));
    const rows = Array.from(cells.job.players[player].hands, (cards, index) => ({
      combo: cardsText(cardsIn(cards)),
      ...slices[cellOfHand[index]],
    }));
    return { combos: rows.filter(cells.isListed).sort((a, b) => b.equity - a.equity) };
  },
};

const card: Kind = {
  refusal: ({ board }) =>
    (board.length === 0 || board.length === BOARD_SIZE) &&
    'a breakdown by card shows the next card, so it needs a board of 3 or 4 cards',
  needs: () => ({ cells: 'next' }),
  rows(cells, table) {
    const { cellOfPlace, examples } = cells.subject.next;
    const sizes = sizesOf(cellOfPlace);
    const cellOf = (next: Card): number => cellOfPlace[bitOf(next)];
    const after = (next: Card): Slice => partOf(cells.next(cellOf(next)), sizes[cellOf(next)]);
    const nextCards = table.game.deck
      .toReversed()
      .filter((next) => cellOf(next) < examples.length && cells.isListed(after(next)));
    const fromBehind = fromBehindOf(table, cells.subject.player);
    return {
      cards: nextCards.map((next) => ({ card: cardName(next), ...after(next) })),
      ...(table.players.every(isKnown) && outsOf(table, cells.subject.player, nextCards)),
      ...(fromBehind && { fromBehind }),
    };
  },
};

function byCategoryNow({ game, board, holeCards }: Table): Sorting {
  const values = board.length > 0 ? new BoardValues(game, board) : undefined;
  const isPaired = (cards: CardSet): boolean => countRanks(ranksIn(cards)) < holeCards;
  const markOf = (cards: CardSet): number =>
    CATEGORIES.indexOf(values ? categoryOf(game, values.of(cards)) : isPaired(cards) ? 'pair' : 'high-card');
  return { by: 'category', names: CATEGORIES, markOf };
}

function byDraws({ game, board }: Table): Sorting {
  const finder = new DrawFinder(game, board);
  const isIn = (mark: number, place: number): boolean => (mark & drawBit(CATEGORY_DRAWS[place])) !== 0;
  return { by: 'draw', names: CATEGORY_DRAWS, markOf: (cards) => finder.of(cards), isIn };
}

const category: Kind = {
  needs: (table) => ({
    cells: 'category',
    sortings: [() => byCategoryNow(table), ...(canDraw(table.board) ? [() => byDraws(table)] : [])],
  }),
  rows(cells, table) {
    const { board } = table;
    const turns = board.length === FLOP_SIZE ? turnCategoriesOf(table, cells.subject.player) : undefined;
    const categories = CATEGORIES.map((name, place) => {
      const { probability: now, probabilityStdError: nowStdError } = cells.group('category', name);
      return { category: name, now, nowStdError, ...(turns && { turn: turns[place] }), ...cells.finalCategory(place) };
    });
    if (!canDraw(board)) return { categories };
    const draws = CATEGORY_DRAWS.map((draw) => {
      const { probability, probabilityStdError } = cells.group('draw', draw);
      return { draw, probability, probabilityStdError };
    });
    return { categories, draws };
  },
};

function byMadeHand({ game, board }: Table): Sorting {
  const finder = new MadeHandFinder(game, board);
  return { by: 'made', names: MADE_HANDS, markOf: (cards) => MADE_HANDS.indexOf(finder.of(cards)) };
}

const made: Kind = {
  needs: (table) => (table.board.length > 0 ? { sortings: [() => byMadeHand(table)] } : { cells: 'flopped' }),
  rows(cells, table) {
    const combos = liveHandCount(table, cells.subject.player);
    const rows = madeHandOrder(table.game).map((name) => {
      if (table.board.length > 0) return { made: name, ...cells.group('made', name) };
      const slice = cells.flopped(MADE_HANDS.indexOf(name));
      return { made: name, combos: slice.probability * combos, ...slice };
    });
    const floppedDraws = table.board.length === 0 && floppedDrawsOf(table, cells.subject.player);
    return { made: rows, ...(floppedDraws && { floppedDraws }) };
  },
};

function heightOf(cards: readonly Card[]): number {
  return cards.reduce((height, each) => height * RANK_COUNT + rankOf(each), 0);
}

const flop: Kind = {
  refusal: ({ board }) =>
    board.length > 0 &&
    'a breakdown by flop goes over every flop; leave out the board, or use `by` card for the next card',
  needs: () => ({ cells: 'next' }),
  rows(cells, { game }) {
    const flops = cells.subject.next.examples
      .map(cardsIn)
      .map((cards, cell) => ({ cards, cell, height: heightOf(cards) }))
      .sort((a, b) => b.height - a.height)
      .map(({ cards, cell }) => ({ flop: cardsText(cards), ...cells.next(cell) }));
    const textures = texturesOfGame(game).map(({ texture, family }) => {
      const { combos: _, ...slice } = cells.group('texture', texture);
      return { texture, family, ...slice };
    });
    return { flops: flops.filter(cells.isListed), textures };
  },
};

export const KINDS = { hand, combo, card, category, made, flop };
export type BreakdownKind = keyof typeof KINDS;
export const BREAKDOWNS = Object.keys(KINDS) as BreakdownKind[];
