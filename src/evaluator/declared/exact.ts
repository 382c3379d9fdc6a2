import type { CardSet } from '../../cards/card-set.js';
import type { Address } from './core.js';

export interface ExactKernel {
  playEveryBoard(nextCards: CardSet, focusHand: number, weight: number): void;
  setRun(place: number, player: number, from: number, to: number): void;
  playAlikeDeals(focusHand: number, weight: number): void;

  readonly SUIT_MAPS: Address;
  setWalkTurn(place: number, player: number, from: number, to: number): void;
  startBoardWalk(walkedTurns: number, symmetries: number, byCard: boolean, byHand: boolean): void;
  playRankSet(index: number, from: number, to: number, parts: number): void;
}
