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
  /** With two boards: the equity on each. */
  boards?: number[];
  boardStdErrors?: number[];
  /** With `stacks`: the chips before the hand, and those expected after it. */
  stack?: number;
  chips?: number;
  chipsStdError?: number;
  /** With `payouts`: the expected prize. */
  prize?: number;
  prizeStdError?: number;
}

export interface PotEquity {
  amount: number;
  /** Who can win it, counted from 1. The other lists are in this order. */
  players: number[];
  equities: number[];
  stdErrors: number[];
}

/** Some of a player's combos, as a range with the player's own weights. The text is empty if there are none. */
export interface SomeHands {
  text: string;
  combos: number;
}

/** The combos that gain. */
export interface BestHands extends SomeHands {
  /** Of the whole range, if only these act. */
  gain: number;
  stdError: number;
  /** When sampled: the combos, among these or not, whose gain is within three standard errors of 0. */
  doubtful?: SomeHands;
}

export interface Decision {
  /** Counted from 1. */
  player: number;
  /** What is weighed against folding, or against giving the pot up. It is right where `gain` is above 0. */
  action: 'call' | 'bet';
  unit: 'chips' | 'prizes';
  gain: number;
  stdError: number;
  /** Where a call is for one pot, or with prizes for two players: the equity at which it breaks even. */
  equityNeeded?: number;
  /** The part of the player's stack that is in already, if any is. */
  posted?: number;
  /** The rest but `best` are for a bet. */
  pot?: number;
  bet?: number;
  /** How often the opponent folds. */
  folds?: number;
  foldsStdError?: number;
  /** The share of folds at which the bet breaks even. */
  foldsNeeded?: number;
  /** Null if the bet is never called. */
  calledEquity?: number | null;
  calledEquityStdError?: number | null;
  /** Where the player holds a range of up to 30,000 combos. */
  best?: BestHands;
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
  /** With two boards, the first. */
  board: string[];
  boards?: string[][];
  dead: string[];
  method: 'exact' | 'monte-carlo';
  /** False when a sampled job was interrupted. */
  complete: boolean;
  trials: number | null;
  seed: number | null;
  players: PlayerEquity[];
  breakdown?: Breakdown;
  /** The stacks that are out of the hand. */
  others?: Pick<PlayerEquity, 'stack' | 'prize' | 'prizeStdError'>[];
  /** With `stacks`: the main pot, then each side pot. */
  pots?: PotEquity[];
  potOdds?: PotOdds;
  decision?: Decision;
  warnings: string[];
}
