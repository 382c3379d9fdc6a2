import type { CardsInput } from '../../cards/input.js';
import type { BreakdownKind } from '../../engines/core/breakdown-kinds.js';
import type { GameOptions } from '../../evaluator/games.js';
import type { RangeInput } from '../../ranges/types.js';

export const METHODS = ['auto', 'exact', 'monte-carlo'] as const;

export interface EquityOptions extends GameOptions {
  /** Each a hand or a range. A lone player meets one random hand. */
  players: readonly RangeInput[];
  /** Labels for the first players. */
  names?: readonly string[];
  board?: CardsInput;
  dead?: CardsInput;
  /** Random opponents to add. */
  random?: number;
  /** Omaha: the size of a random hand. */
  holeCards?: number;
  method?: (typeof METHODS)[number];
  /** Target for the largest standard error of any player, as a fraction. */
  error?: number;
  /** Most trials to sample. */
  trials?: number;
  /** Most seconds to sample for. */
  time?: number;
  seed?: number | 'random';
  threads?: number;
  /** Run an exact job of more than about an hour. */
  force?: boolean;
  by?: BreakdownKind | readonly BreakdownKind[];
  /** Whom `by` and `pot` are about, counted from 1. */
  player?: number;
  /** The pot before the player calls, with the bet that they face. */
  pot?: number;
  call?: number;
  /** A sampled job resolves with its estimate so far; an exact one rejects with the code `ABORTED`. */
  signal?: AbortSignal;
  onProgress?: (progress: EquityProgress) => void;
}

export interface EquityProgress {
  /** From 0 to 1. */
  fraction: number;
  /** Null in an exact job. */
  trials: number | null;
  stdError: number | null;
}
