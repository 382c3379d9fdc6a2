// Decides which cells a breakdown is counted in, and reads them back.
//
// Things that no row tells apart share a cell. By made hand on Ks9h4h, all 12 combos of top pair do. So do combos, cards
// and flops that differ only by suits that the query treats alike: there, AcQc and AdQd. That keeps the tally small,
// makes their rows equal, and lets a sample of either count for both.

import { CARD_COUNT } from '../../cards/card.js';
import { type CardSet, choicesOf, overlaps, type SuitMap } from '../../cards/card-set.js';
import {
  freeCards,
  type Group,
  type Holding,
  type IndexedHands,
  type Job,
  type NextCells,
  type Subject,
} from '../../engines/core/job.js';
import { familiesOf } from '../../engines/core/symmetry.js';
import { countersOf, ratio, type Sections, type Tally } from '../../engines/core/tally.js';
import { CELL_SIZE } from '../../engines/core/tally.layout.js';
import { standardError } from '../../engines/sampler/errors.js';

export const NO_NEXT_CELLS: NextCells = { examples: [], cellOfPlace: new Uint16Array(0) };

function leavesNoHand({ hands }: Holding, cards: CardSet): boolean {
  return hands.length > 0 && hands.every((hand) => overlaps(hand, cards));
}

/** The cells of the next card, or before the flop of the flop. */
export function nextCellsOf(job: Job, size: number, symmetries: readonly SuitMap[]): NextCells {
  const canCome = (cards: CardSet): boolean => !job.players.some((player) => leavesNoHand(player, cards));
  const families = familiesOf(choicesOf(freeCards(job).toReversed(), size).filter(canCome), symmetries);
  const examples: CardSet[] = [];
  for (const [cards, family] of families) examples[family] ??= cards;
  const everyCard = Array.from({ length: CARD_COUNT }, (_, bit) => 2 ** (CARD_COUNT - 1 - bit));
  const cellOfPlace = Uint16Array.from(
    choicesOf(everyCard, size).reverse(),
    (cards) => families.get(cards) ?? examples.length,
  );
  return { examples, cellOfPlace };
}

/** A way to sort hands into named groups. Hands with the same mark are in the same ones. */
export interface Sorting {
  readonly by: string;
  readonly names: readonly string[];
  /** Under MOST_MARKS. */
  markOf(hand: CardSet): number;
  /** By default, a mark is the place of the hand's one group. */
  isIn?(mark: number, place: number): boolean;
}

const MOST_MARKS = 1024;

/** With `symmetries`, each family of combos gets a cell. Without, hands with the same marks share one. */
export function handCellsOf(
  hands: IndexedHands,
  sortings: readonly Sorting[],
  symmetries?: readonly SuitMap[],
): Pick<Subject, 'cellOfHand' | 'handCells' | 'groups'> {
  const groups = sortings.map(({ by, names }) => names.map((name): Group => ({ by, name, cells: [], combos: 0 })));
  const groupsOf = (hand: CardSet): Group[] =>
    sortings.flatMap(({ markOf, isIn }, at) => {
      const mark = markOf(hand);
      return groups[at].filter((_, place) => (isIn ? isIn(mark, place) : mark === place));
    });
  const marksOf = (hand: CardSet): number =>
    sortings.reduce((marks, { markOf }) => marks * MOST_MARKS + markOf(hand), 0);

  const cellOfHand = new Uint32Array(symmetries || sortings.length > 0 ? hands.size : 0);
  const families = symmetries && familiesOf(Array.from(cellOfHand.keys(), hands.cardsAt), symmetries);
  const cells = new Map<number, { number: number; groups: Group[] }>();
  for (let index = 0; index < cellOfHand.length; index++) {
    const hand = hands.cardsAt(index);
    const key = families?.get(hand) ?? marksOf(hand);
    let cell = cells.get(key);
    if (!cell) {
      cell = { number: cells.size, groups: groupsOf(hand) };
      cells.set(key, cell);
      for (const group of cell.groups) group.cells.push(cell.number);
    }
    cellOfHand[index] = cell.number;
    for (const group of cell.groups) group.combos++;
  }
  return { cellOfHand, handCells: Math.max(1, cells.size), groups: groups.flat() };
}

/** The deals that have something in common. Over a breakdown, probability × equity adds up to the player's equity. */
export interface Slice {
  probability: number;
  /** In a sampled row that never came up, this is the player's own, and its error is 0.5. */
  equity: number;
  /** Of `equity`; 0 when exact. */
  stdError: number;
}

export type FullSlice = Slice & { probabilityStdError: number };

const NEVER: FullSlice = { probability: 0, equity: 0, stdError: 0, probabilityStdError: 0 };

/** Reads one subject's cells from the tally. */
export class CellReader {
  readonly subject: Subject;

  constructor(
    readonly job: Job,
    private readonly tally: Tally,
    private readonly sections: Sections,
  ) {
    this.subject = sections.subject;
  }

  /** An exact row that cannot happen is left out. A sample cannot tell it from one that merely did not. */
  isListed({ probability, stdError }: Slice): boolean {
    return probability > 0 || stdError > 0;
  }

  /** `byBoard` says that the cell is decided by the cards to come, over which a deal's showdowns are spread. */
  private slice(section: number, cell: number, byBoard: boolean): FullSlice {
    const { tally, job } = this;
    const weight = section + CELL_SIZE * cell;
    const probability = ratio(tally, weight);
    const reach = byBoard && tally.spread ? Math.max(probability, 1 / (tally.spread.boardsPerDeal * job.toCome)) : 1;
    const isUnseen = probability === 0 && tally.spread;
    return {
      probability,
      equity: ratio(tally, isUnseen ? countersOf(this.subject.player) : weight + 1),
      stdError: standardError(tally, weight + 1, reach),
      probabilityStdError: standardError(tally, weight, reach),
    };
  }

  hand(cell: number): FullSlice {
    return this.slice(this.sections.hands, cell, false);
  }

  next(cell: number): FullSlice {
    return this.slice(this.sections.next, cell, true);
  }

  finalCategory(category: number): FullSlice {
    return this.slice(this.sections.categories, category, false);
  }

  flopped(madeHand: number): FullSlice {
    return this.slice(this.sections.flopped, madeHand, false);
  }

  group(by: string, name: string): { combos: number } & FullSlice {
    const place = this.subject.groups.findIndex((group) => group.by === by && group.name === name);
    const { combos, cells } = this.subject.groups[place];
    const isOfFlops = cells[0] >= this.subject.handCells;
    return { combos, ...(cells.length > 0 ? this.slice(this.sections.groups, place, isOfFlops) : NEVER) };
  }
}
