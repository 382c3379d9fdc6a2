import type { CardSet } from '../../cards/card-set.js';
import type { BreakdownKind } from './breakdown-kinds.js';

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
export interface Focus {
  readonly player: number;
  /** Credit the cards that come next: one, or the three of the flop. */
  readonly byCard: boolean;
  /** Credit the category that the hand ends in. */
  readonly byCategory: boolean;
  /** Credit the made hand that is flopped. */
  readonly byFlopped: boolean;
  /** Each hand has a cell of its own. Otherwise those that are in the same groups share one. */
  readonly byCombo: boolean;
  /** Empty where all hands share one cell. */
  readonly cellOfHand: Uint32Array;
  readonly handCells: number;
  readonly nextCells: number;
  readonly flopCells?: FlopCells;
  readonly groups: readonly Group[];
}
