// The files of declared/ type the exports of the folders of assembly/, where each is described. A test holds them
// against the compiled module. Flags cross as booleans, and come back as 0 or 1.
import type { CardSet } from '../../cards/card-set.js';

/** Where something lies in the kernel's memory. */
export interface Address {
  readonly value: number;
}

export interface CoreKernel {
  readonly memory: WebAssembly.Memory;
  readonly RANK_KEYS: Address;
  readonly FLUSHES: Address;
  readonly DISPLACEMENTS_5: Address;
  readonly DISPLACEMENTS_7: Address;
  readonly VALUES_5: Address;
  readonly VALUES_7: Address;
  prepareCards(): void;

  startJob(
    holeCards: number,
    exactlyTwo: boolean,
    splitsLow: boolean,
    board: CardSet,
    dead: CardSet,
    focus: number,
  ): void;
  addPlayer(): void;
  addEntry(cards: CardSet, weight: number): void;
  seatCards(player: number, cards: CardSet): void;

  readonly TOTALS: Address;
  readonly FLOP_CELLS: Address;
  readonly FLOPPED: Address;
  readonly CATEGORIES: Address;
  reserveCells(handCells: number, nextCells: number, hands: number, countsFlopped: boolean): number;
  firstCell(): number;
  readCounters(): void;
}
