import type { GameName } from '../../evaluator/games.js';

export interface AdapterQuery {
  game: GameName;
  players: string[];
  board?: string;
  dead?: string;
  /** Both are absent when the answer is to be exact. */
  trials?: number;
  seed?: number;
}

/** The first player's equity, or undefined to decline. */
export type AdapterEquity = number | { equity: number; stdError?: number } | undefined;

/** What an adapter module exports by default. The functions are called without `this`. */
export interface Adapter<C = unknown> {
  name?: string;
  /** Turns a card into the evaluator's own form, outside the timing. Without it, cards stay text such as `Ah`. */
  card?(text: string, code: number): C;
  /** Five cards or seven; undefined to decline five. */
  evaluate?(cards: C[]): number | undefined;
  /** Timed in place of `evaluate`. */
  evaluate7?(a: C, b: C, c: C, d: C, e: C, f: C, g: C): number;
  evaluateBatch?(cards: Uint8Array, out: Uint16Array): unknown;
  /** The sum of the values of all seven-card hands. */
  sweep?(): number;
  equity?(query: AdapterQuery): AdapterEquity | Promise<AdapterEquity>;
}
