import type { Game } from '../evaluator/games.js';
import type { Street } from '../rules/streets.js';
import type { Ledger } from './ledger.js';
import type { HandRecord } from './record.js';

/** What the live hands were worth when betting closed. The lists go by the ledger's players. */
export interface AllIn {
  street: Street;
  /** In the main pot. */
  equities: number[];
  /** From all the pots, after rake, at the hand's scale. */
  expected: number[];
}

// TODO: needs equity/known.ts. Until then evNet equals net.
export function allInValue(_hand: HandRecord, _ledger: Ledger, _game: Game, _holeCards: number): AllIn | undefined {
  return undefined;
}
