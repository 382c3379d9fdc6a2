import type { GameName } from '../evaluator/games.js';
import type { Breakdown } from './breakdowns/kinds.js';

export type { Slice } from './breakdowns/cells.js';
export type { Breakdown };

export interface PlayerEquity {
  input: string;
  /** Only with `names`. */
  name?: string;
  /** The hands that the board and the dead cards leave. */
  combos: number;
  /** The hands that the other players' known hands leave too. */
  liveCombos: number;
  /** The expected share of the pot. */
  equity: number;
  /** The chance of taking all of the pot. */
  win: number;
  /** The chance of taking a part of it. */
  tie: number;
  stdError: number;
}

export interface PotOdds {
  player: number;
  pot: number;
  call: number;
  /** call / (pot + call) */
  equityNeeded: number;
  /** What calling gains over folding, with no more betting. */
  callValue: number;
  stdError: number;
}

export interface EquityResult {
  game: GameName;
  board: string[];
  dead: string[];
  method: 'exact' | 'monte-carlo';
  /** False when a sampled job was interrupted. */
  complete: boolean;
  trials: number | null;
  seed: number | null;
  players: PlayerEquity[];
  breakdown?: Breakdown;
  potOdds?: PotOdds;
  warnings: string[];
}
