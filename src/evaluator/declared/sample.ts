import type { Address } from './core.js';

export interface SampleKernel {
  readonly CARD_GROUPS: Address;
  prepareStubSampler(order: number, inTurn: boolean, groupCount: number, boardsPerDeal: number, byCard: boolean): void;
  startStubStream(seed: number, stream: number): void;
  sampleStub(trials: number): number;

  readonly BATCHES: Address;
  prepareMatrix(order: number, boardsPerDeal: number): void;
  sampleMatrix(seed: number, stream: number, deals: number, blocks: number): number;
}
