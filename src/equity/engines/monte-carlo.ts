import { RunoutError } from '../../errors.js';
import { freeCards, type Job } from '../job.js';
import { kernelWith } from '../load.js';
import type { Pilot } from '../pilot.js';
import { isKnown, isRandom } from '../query.js';
import { addBatch, emptySampledTally, layoutOf, type SampledTally, takeCounters } from '../tally.js';
import { showdownCost } from './engine.js';

const STUB_COST = 45;
const CARD_COST = 2;
const RECORD_COST = 3;
const DRAW_COST = 2;
const IN_TURN_HAND_COST = 3;
/** By cards to come: how much more of the variance is the board's than the deal's, for typical ranges. */
const BOARD_TO_DEAL_VARIANCE = [0, 0.4, 1, 0, 0, 12];
const MOST_BOARDS_PER_DEAL = 64;

export interface SamplingPlan {
  readonly engine: 'monte-carlo';
  readonly job: Job;
  readonly seed: number;
  readonly order: readonly number[];
  /** Draw the players one after another, not all at once. */
  readonly inTurn: boolean;
  readonly boardsPerDeal: number;
  /** Counted work for one trial, in nanoseconds. */
  readonly trialCost: number;
}

export interface SamplingUnit {
  /** With the job's seed, this picks the unit's random stream. */
  readonly number: number;
  readonly trials: number;
  readonly batches: number;
}

export function planSampling(job: Job, order: readonly number[], pilot: Pilot, seed: number): SamplingPlan {
  const ranges = job.players.filter((player) => !isKnown(player) && !isRandom(player));
  const rejectionCost = (DRAW_COST * (ranges.length + 1)) / pilot.acceptance;
  const inTurnCost =
    ranges.reduce((cost, { hands }) => cost + hands.length * IN_TURN_HAND_COST, 0) * pilot.attemptsInTurn;
  // Rejection weights every deal alike, which makes its error the more reliable: it gets the benefit of the doubt.
  const inTurn = ranges.length > 1 && 3 * inTurnCost < rejectionCost;
  const dealCost = STUB_COST + (inTurn ? inTurnCost : rejectionCost);
  const boardCost = showdownCost(job) + CARD_COST * job.toCome + RECORD_COST;

  // The split that gives the least variance for the work, as in any two-stage sample.
  const best = Math.sqrt((BOARD_TO_DEAL_VARIANCE[job.toCome] * dealCost) / boardCost);
  const stub = freeCards(job).length - job.holeCards * job.players.filter((player) => !isKnown(player)).length;
  const wholeStub = job.toCome > 0 ? Math.floor(stub / job.toCome) : 1;
  const boardsPerDeal = job.players.every(isKnown)
    ? wholeStub
    : Math.min(MOST_BOARDS_PER_DEAL, Math.max(1, Math.round(best)));
  return {
    engine: 'monte-carlo',
    job,
    seed,
    order,
    inTurn,
    boardsPerDeal,
    trialCost: boardCost + dealCost / boardsPerDeal,
  };
}

export function sampleUnit(plan: SamplingPlan, { number, trials, batches }: SamplingUnit): SampledTally {
  const { job } = plan;
  const kernel = kernelWith(job);
  const order = plan.order.reduceRight((digits, player) => digits * 16 + player, 0);
  kernel.prepareSampler(order, plan.inTurn, plan.boardsPerDeal, job.focus?.byCard ?? false);
  kernel.seedRandom(plan.seed, number);
  const layout = layoutOf(job);
  const tally = emptySampledTally(layout);
  const counters = new Float64Array(layout.size);
  for (let batch = 0; batch < batches; batch++) {
    const finished = kernel.sample(Math.floor((trials + batch) / batches));
    addBatch(tally, takeCounters(kernel, job, layout, counters));
    if (!finished) {
      throw new RunoutError('TOO_LARGE', 'these ranges fit together too rarely to be sampled; widen one, or use exact');
    }
  }
  return tally;
}
