import type { Address } from './core.js';

export interface EvaluateKernel {
  readonly BATCH_CARDS: Address;
  readonly BATCH_VALUES: Address;
  evaluateBatch(count: number): number;
  prepareAllHands(): void;
  sumHandsUnder(first: number, second: number): number;
}
