import { type Card, cardOf, RANK_COUNT, SUIT_COUNT } from '../../cards/card.js';
import { type CardSet, setOf } from '../../cards/card-set.js';
import { BoardValues } from '../../evaluator/board-values.js';
import { FLOP_SIZE, type Game } from '../../evaluator/games.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { MADE_HANDS, MadeHandFinder } from '../../evaluator/made-hands.js';
import { CATEGORY_SHIFT, rankingOf } from '../../evaluator/rankings.js';
import { FLOP_COUNT, FLOPPED_VALUE_SHIFT, RANK_PAIRS } from './tally.layout.js';

/** A row of a breakdown that is the sum of other cells. */
export interface Group {
  readonly by: string;
  readonly name: string;
  /** Counted from the first cell of the hands. */
  readonly cells: number[];
  /** The player's hands in it. */
  combos: number;
}

/** The cells of the next card, or of the flop. Those that differ only by suits that the job treats alike share one. */
export interface NextCells {
  /** By cell. */
  readonly examples: readonly CardSet[];
  /** By card or flop, in the order of their card sets. One that cannot come has the number after the last cell. */
  readonly cellOfPlace: Uint16Array;
}

/** The player whose results are broken down, and the cells that they are counted in. */
export interface Subject {
  readonly player: number;
  /** Credit the cards that come next: one, or the three of the flop. */
  readonly creditsNext: boolean;
  /** Credit the category that the hand ends in. */
  readonly creditsCategory: boolean;
  /** Credit the made hand that is flopped. */
  readonly creditsFlopped: boolean;
  /** Empty where all hands share one cell. */
  readonly cellOfHand: Uint32Array;
  readonly handCells: number;
  /** The same for all subjects of a job. */
  readonly next: NextCells;
  readonly groups: readonly Group[];
}

/** The last cell is a spare. It takes the cards that cannot come, and every flop where no row shows single flops. */
export function nextCellCount({ next }: Subject): number {
  return next.examples.length + 1;
}

const RANKS = [...Array(RANK_COUNT).keys()];
const SUITS = [...Array(SUIT_COUNT).keys()];
/** Five cards of given ranks have two entries in FLOPPED: one in mixed suits, and one as a flush. */
const LAYERS = 2;

/** Every way to choose `size` ranks with repeats, each from the lowest up, in the order of their highest. */
function rankSets(size: number, highest = RANK_COUNT - 1): number[][] {
  if (size === 0) return [[]];
  return RANKS.slice(0, highest + 1).flatMap((rank) => rankSets(size - 1, rank).map((lower) => [...lower, rank]));
}

/** Writes what each pair of ranks, in some of `suits`, makes of the flop. It skips the other layer's entries. */
function fillRow(row: Uint32Array, game: Game, flop: readonly Card[], suits: readonly number[]): void {
  const values = new BoardValues(game, flop);
  const made = new MadeHandFinder(game, flop);
  const cardsLeft = RANKS.map((rank) =>
    suits
      .map((suit) => cardOf(rank, suit))
      .filter((card) => rank >= game.lowestRank && !flop.includes(card))
      .map((card) => setOf([card])),
  );
  for (let high = 0, at = 0; high < RANK_COUNT; high++) {
    for (let low = 0; low <= high; low++, at += LAYERS) {
      const second = low === high ? 1 : 0;
      if (cardsLeft[high].length === 0 || cardsLeft[low].length <= second) continue;
      const hand = cardsLeft[high][0] + cardsLeft[low][second];
      row[at] = (values.of(hand) << FLOPPED_VALUE_SHIFT) | MADE_HANDS.indexOf(made.of(hand));
    }
  }
}

/** The kernels that have the table of what is flopped, which depends on nothing but the ranking. */
const withFlopped = new WeakSet<Kernel>();

/** Fills FLOPPED of tally.kernel.ts: what two hole cards make of a flop. */
function fillFlopped(kernel: Kernel, game: Game): void {
  withFlopped.add(kernel);
  for (const [row, ranks] of rankSets(FLOP_SIZE).entries()) {
    if (ranks[0] < game.lowestRank) continue;
    const entries = new Uint32Array(kernel.memory.buffer, kernel.FLOPPED.value).subarray(row * RANK_PAIRS * LAYERS);
    const rainbow = ranks.map((rank, suit) => cardOf(rank, suit));
    const monotone = ranks.map((rank) => cardOf(rank, 0));
    fillRow(entries, game, rainbow, SUITS);
    if (new Set(ranks).size === FLOP_SIZE) fillRow(entries.subarray(1), game, monotone, [0]);
  }
}

/** Call once the kernel has every player. */
export function loadSubjects(kernel: Kernel, game: Game, subjects: readonly Subject[]): void {
  const creditsNext = subjects.some((subject) => subject.creditsNext);
  const creditsFlopped = subjects.some((subject) => subject.creditsFlopped);
  kernel.startSubjects(creditsNext, creditsFlopped);
  for (const subject of subjects) {
    const numbers = kernel.addSubject(
      subject.player,
      subject.handCells,
      nextCellCount(subject),
      subject.cellOfHand.length,
    );
    new Uint32Array(kernel.memory.buffer, numbers).set(subject.cellOfHand);
  }
  const { buffer } = kernel.memory;
  if (creditsNext)
    new Uint16Array(buffer, kernel.NEXT_CELLS.value, FLOP_COUNT).fill(0).set(subjects[0].next.cellOfPlace);
  if (subjects.some((subject) => subject.creditsCategory)) {
    const categories = rankingOf(game.ranking).digits.map((digits) => digits >> CATEGORY_SHIFT);
    new Uint8Array(buffer, kernel.CATEGORIES.value).set(categories);
  }
  if (creditsFlopped && !withFlopped.has(kernel)) fillFlopped(kernel, game);
}
