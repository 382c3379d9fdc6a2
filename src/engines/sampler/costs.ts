// What the plans of the two-card samplers share. Costs are typical nanoseconds.
import type { Job } from '../core/job.js';

export interface SamplerPlan {
  readonly engine: 'monte-carlo';
  readonly job: Job;
  readonly seed: number;
  /** The players as they are drawn, four bits each from the lowest. */
  readonly order: number;
  readonly boardsPerDeal: number;
  readonly trialCost: number;
  /** Cost times variance, to which the time to any error is in proportion. */
  readonly effort: number;
  readonly usesPreflopTable?: boolean;
}

const ATTEMPT_COST = 0.25;
const ATTEMPT_COST_PER_PAIR = 0.09;
/** By cards to come: how much more of the variance is the board's than the deal's, for typical ranges. */
const BOARD_TO_DEAL_VARIANCE = [0, 0.6, 1.7, 0, 0, 12];

export function packedOrder(order: readonly number[]): number {
  return order.reduceRight((digits, player) => digits * 16 + player, 0);
}

/** Of one deal by rejection. */
export function rejectionCost(ranges: number, acceptance: number): number {
  return (ATTEMPT_COST + (ATTEMPT_COST_PER_PAIR * ranges * (ranges - 1)) / 2) / acceptance;
}

/** Of a deal that meets some boards, where a deal that meets them all has 1. */
export function dealVariance({ toCome }: Job, boards: number): number {
  return 1 + BOARD_TO_DEAL_VARIANCE[toCome] / boards;
}

/** The boards for a deal that give the least effort, as in any two-stage sample. */
export function bestBoardsPerDeal({ toCome }: Job, dealCost: number, boardCost: number): number {
  return Math.max(1, Math.round(Math.sqrt((BOARD_TO_DEAL_VARIANCE[toCome] * dealCost) / boardCost)));
}
