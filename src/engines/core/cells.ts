import { type Card, cardOf, RANK_COUNT, SUIT_COUNT } from '../../cards/card.js';
import { type CardSet, setOf } from '../../cards/card-set.js';
import { BoardValues } from '../../evaluator/board-values.js';
import { FLOP_SIZE, type Game } from '../../evaluator/games.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { MADE_HANDS, MadeHandFinder } from '../../evaluator/made-hands.js';
import { CATEGORY_SHIFT, rankingOf } from '../../evaluator/rankings.js';
import type { BreakdownKind } from './breakdown-kinds.js';
import { FLOP_COUNT, FLOPPED_VALUE_SHIFT, RANK_PAIRS } from './counters.layout.js';

/** A row of a breakdown that is the sum of other cells. */
export interface Group {
  readonly by: BreakdownKind | 'draw';
  readonly name: string;
  /** Counted from the first cell of the hands. */
  readonly cells: number[];
  /** The player's hands in it. */
  combos: number;
}

/** One flop for each cell, which it shares with the flops that are like it. */
export interface FlopCells {
  readonly flops: readonly CardSet[];
  /** By flop, in the order of their card sets. One that cannot come has no weight, so any cell will do. */
  readonly cellOfFlop: Uint16Array;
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
  /** Each hand has a cell of its own. Otherwise those that are in the same groups share one. */
  readonly byCombo: boolean;
  /** Empty where all hands share one cell. */
  readonly cellOfHand: Uint32Array;
  readonly handCells: number;
  readonly nextCells: number;
  readonly flopCells?: FlopCells;
  readonly groups: readonly Group[];
}

const RANKS = [...Array(RANK_COUNT).keys()];
const SUITS = [...Array(SUIT_COUNT).keys()];
/** Mixed suits, and one suit. */
const LAYERS = 2;

/** Every way to choose `size` ranks with repeats, each from the lowest up, in the order of their highest. */
function rankSets(size: number, highest = RANK_COUNT - 1): number[][] {
  if (size === 0) return [[]];
  return RANKS.slice(0, highest + 1).flatMap((rank) => rankSets(size - 1, rank).map((lower) => [...lower, rank]));
}

/** Fills every other entry of a row with what hands in `suits` make of a flop, by their ranks. */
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

/** By kernel, as what is flopped depends on nothing but the ranking: the sets of flop ranks that are filled. */
const filledRows = new WeakMap<Kernel, number>();

/** Fills what is missing of the kernel's table of what two hole cards make of a flop, a row to a step. */
export function* fillFlopped(kernel: Kernel, game: Game): Generator<void> {
  const flops = rankSets(FLOP_SIZE);
  for (let row = filledRows.get(kernel) ?? 0; row < flops.length; row++) {
    const ranks = flops[row];
    filledRows.set(kernel, Math.max(row + 1, filledRows.get(kernel) ?? 0));
    if (ranks[0] < game.lowestRank) continue;
    // See assembly/core/flops.ts. The memory may grow between steps, so each takes its own view.
    const entries = new Uint32Array(kernel.memory.buffer, kernel.FLOPPED.value).subarray(row * RANK_PAIRS * LAYERS);
    const rainbow = ranks.map((rank, suit) => cardOf(rank, suit));
    const monotone = ranks.map((rank) => cardOf(rank, 0));
    fillRow(entries, game, rainbow, SUITS);
    if (new Set(ranks).size === FLOP_SIZE) fillRow(entries.subarray(1), game, monotone, [0]);
    yield;
  }
}

/** Call once the kernel has every player. */
export function loadSubject(kernel: Kernel, game: Game, subject: Subject): void {
  const numbers = kernel.reserveCells(
    subject.handCells,
    subject.nextCells,
    subject.cellOfHand.length,
    subject.creditsFlopped,
  );
  const { buffer } = kernel.memory;
  new Uint32Array(buffer, numbers).set(subject.cellOfHand);
  if (subject.creditsNext) {
    new Uint16Array(buffer, kernel.FLOP_CELLS.value, FLOP_COUNT).fill(0).set(subject.flopCells?.cellOfFlop ?? []);
  }
  if (subject.creditsCategory) {
    const categories = rankingOf(game.ranking).digits.map((digits) => digits >> CATEGORY_SHIFT);
    new Uint8Array(buffer, kernel.CATEGORIES.value).set(categories);
  }
  if (subject.creditsFlopped) Array.from(fillFlopped(kernel, game));
}
