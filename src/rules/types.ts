import type { CardsInput } from '../cards/parse.js';
import type { GameOptions } from '../evaluator/games.js';
import type { StreetName } from './order-of-play.js';

export const LIMITS = ['no-limit', 'pot-limit', 'fixed-limit'] as const;
export type Limit = (typeof LIMITS)[number];

/** Amounts are whole numbers of chips. Seats are numbered clockwise from 0. */
export interface TableOptions extends GameOptions {
  /** One for each of two to ten seats. A seat without chips sits out. */
  stacks: readonly number[];
  /** Small, then big. In fixed-limit the big blind is also the small bet. */
  blinds: readonly [small: number, big: number];
  /** From every player. */
  ante?: number;
  /** From the big blind, for the whole table. */
  bigBlindAnte?: number;
  /** The default is `no-limit`. */
  limit?: Limit;
  /** The button's seat in the first hand. The default is the last seat. */
  button?: number;
  /** Omaha: 4, 5 or 6. */
  holeCards?: number;
  /** For the shuffle, which suits simulations and not play for money. The default is 1. */
  seed?: number;
}

export interface DealOptions {
  /** Posted in turn from the left of the big blind, each at least twice the last. */
  straddles?: readonly number[];
  /** Hole cards by seat, such as `AhKh`. Those not given come from the shuffled deck. */
  cards?: readonly (CardsInput | null | undefined)[];
  /** The first cards of the board. */
  board?: CardsInput;
}

/** `to` is the player's whole bet on the street. `seat`, if given, must be the seat whose turn it is. */
export type Action = ({ type: 'fold' | 'check' | 'call' } | { type: 'bet' | 'raise'; to: number }) & { seat?: number };

/** A call's `amount` is what it adds; `min` and `max` bound the `to` of a bet or raise. */
export type LegalAction =
  { type: 'fold' | 'check' } | { type: 'call'; amount: number } | { type: 'bet' | 'raise'; min: number; max: number };

export interface SeatState {
  /** The chips behind. */
  readonly stack: number;
  /** On this street. */
  readonly bet: number;
  readonly status: 'active' | 'all-in' | 'folded' | 'sitting-out';
  readonly cards: readonly string[];
}

export interface BetEvent {
  readonly type: 'ante' | 'small-blind' | 'big-blind' | 'straddle' | Action['type'];
  readonly seat: number;
  /** What the player added. */
  readonly amount: number;
  /** Their whole bet on the street. */
  readonly to: number;
  readonly allIn: boolean;
}

export type HandEvent =
  | BetEvent
  | { readonly type: 'uncalled'; readonly seat: number; readonly amount: number }
  | { readonly type: 'board'; readonly street: StreetName; readonly cards: readonly string[] };

/** The lists of amounts go by seat. */
export interface HandResult {
  /** The main pot first. */
  readonly pots: readonly PotResult[];
  readonly showdown: boolean;
  readonly payouts: readonly number[];
  /** Uncalled bets. */
  readonly returned: readonly number[];
  readonly net: readonly number[];
}

export interface PotResult {
  readonly amount: number;
  /** Seats, clockwise from the button. */
  readonly eligible: readonly number[];
  readonly winners: readonly { readonly seat: number; readonly amount: number }[];
}
