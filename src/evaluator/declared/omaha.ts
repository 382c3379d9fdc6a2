import type { CardSet } from '../../cards/card-set.js';

export interface OmahaKernel {
  startHandSets(words: number, runCount: number): void;
  addToHandSets(cards: CardSet): void;
  endRun(weight: number): void;
  startOmahaWalk(lastPlayer: number, listed: boolean): void;
  startOmahaBoard(runout: CardSet): void;
  meetLastPlayer(focusHand: number, byCard: boolean, weight: number): void;

  claim(bytes: number): number;
  startDealer(inTurn: boolean, weightScale: number): void;
  listedSource(count: number, hands: number, weights: number): number;
  packedSource(count: number, ranks: number, weights: number, starts: number, counts: number, suits: number): number;
  tiltedSource(source: number, forLater: number, forAll: number): number;
  addPool(player: number, source: number, size: number): void;
  prepareOmahaSampler(known: CardSet, randomPlayers: number, boards: number, panels: number, byCard: boolean): void;
  seedRandom(seed: number, stream: number): void;
  sampleOmaha(trials: number, patience: number): number;
}
