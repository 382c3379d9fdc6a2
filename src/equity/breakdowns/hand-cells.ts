import type { Card } from '../../cards/card.js';
import { CLASS_COUNT, classIndex, className } from '../../cards/card.js';
import { type CardSet, cardsIn, countRanks, ranksIn } from '../../cards/card-set.js';
import type { BreakdownKind } from '../../engines/core/breakdown-kinds.js';
import type { Group, Subject } from '../../engines/core/cells.js';
import type { IndexedHands } from '../../engines/core/holding.js';
import { BoardValues } from '../../evaluator/board-values.js';
import { CATEGORY_DRAWS, canDraw, DrawFinder, drawBit } from '../../evaluator/draws.js';
import { CATEGORIES } from '../../evaluator/games.js';
import { MADE_HANDS, MadeHandFinder } from '../../evaluator/made-hands.js';
import { categoryOf } from '../../evaluator/value.js';
import type { Query } from '../query/query.js';

/** A way to sort hands into groups. Hands with the same mark are in the same ones. */
interface Sorting {
  readonly by: Group['by'];
  readonly names: readonly string[];
  markOf(hand: CardSet): number;
  /** By default, a mark is the place of the hand's one group. */
  isIn?(mark: number, place: number): boolean;
}

const MOST_MARKS = 1024;

function byClass(): Sorting {
  const names = Array.from({ length: CLASS_COUNT }, (_, index) => className(index));
  return { by: 'hand', names, markOf: (hand) => classIndex(...(cardsIn(hand) as [Card, Card])) };
}

function creditsCategory({ game, board, holeCards }: Query): Sorting {
  const values = board.length > 0 ? new BoardValues(game, board) : undefined;
  const isPaired = (hand: CardSet): boolean => countRanks(ranksIn(hand)) < holeCards;
  const markOf = (hand: CardSet): number =>
    CATEGORIES.indexOf(values ? categoryOf(game, values.of(hand)) : isPaired(hand) ? 'pair' : 'high-card');
  return { by: 'category', names: CATEGORIES, markOf };
}

function byDraws({ game, board }: Query): Sorting {
  const finder = new DrawFinder(game, board);
  const isIn = (mark: number, place: number): boolean => (mark & drawBit(CATEGORY_DRAWS[place])) !== 0;
  return { by: 'draw', names: CATEGORY_DRAWS, markOf: (hand) => finder.of(hand), isIn };
}

function byMadeHand({ game, board }: Query): Sorting {
  const finder = new MadeHandFinder(game, board);
  return { by: 'made', names: MADE_HANDS, markOf: (hand) => MADE_HANDS.indexOf(finder.of(hand)) };
}

function sortingsOf(query: Query, by: readonly BreakdownKind[]): Sorting[] {
  const sortings: Sorting[] = [];
  if (by.includes('hand')) sortings.push(byClass());
  if (by.includes('category')) sortings.push(creditsCategory(query));
  if (by.includes('category') && canDraw(query.board)) sortings.push(byDraws(query));
  if (by.includes('made') && query.board.length > 0) sortings.push(byMadeHand(query));
  return sortings;
}

/** Hands that no breakdown tells apart share a cell, which keeps the tally of a wide range small. */
export function handCellsOf(
  hands: IndexedHands,
  query: Query,
  by: readonly BreakdownKind[],
): Pick<Subject, 'byCombo' | 'cellOfHand' | 'handCells' | 'groups'> {
  const byCombo = by.includes('combo');
  const sortings = sortingsOf(query, by);
  const groups = sortings.map(({ by, names }) => names.map((name): Group => ({ by, name, cells: [], combos: 0 })));
  const groupsOf = (hand: CardSet): Group[] =>
    sortings.flatMap(({ markOf, isIn }, at) => {
      const mark = markOf(hand);
      return groups[at].filter((_, place) => (isIn ? isIn(mark, place) : mark === place));
    });

  const cellOfHand = new Uint32Array(byCombo || sortings.length > 0 ? hands.size : 0);
  const kinds = new Map<number, { cell: number; groups: Group[] }>();
  for (let index = 0; index < cellOfHand.length; index++) {
    const hand = hands.cardsAt(index);
    let marks = 0;
    for (const { markOf } of sortings) marks = marks * MOST_MARKS + markOf(hand);
    const met = kinds.get(marks);
    const kind = met ?? { cell: kinds.size, groups: groupsOf(hand) };
    if (!met) kinds.set(marks, kind);
    cellOfHand[index] = byCombo ? index : kind.cell;
    for (const group of kind.groups) {
      group.combos++;
      if (byCombo || !met) group.cells.push(cellOfHand[index]);
    }
  }
  return { byCombo, cellOfHand, handCells: byCombo ? hands.size : Math.max(1, kinds.size), groups: groups.flat() };
}
