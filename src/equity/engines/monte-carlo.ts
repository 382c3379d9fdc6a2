import { overlaps } from '../../cards/card-set.js';
import { RunoutError } from '../../errors.js';
import { DRAWINGS } from '../../kernels/kernel.js';
import { freeCards, type Job, narrowestFirst, withListedHands } from '../job.js';
import { kernelWith } from '../load.js';
import { runPilot } from '../pilot.js';
import { isKnown, isRandom } from '../query.js';
import { addBatch, emptySampledTally, layoutOf, type SampledTally, takeCounters } from '../tally.js';
import { averageTwins, twinsOf } from '../twins.js';
import { showdownCost } from './engine.js';

const STUB_COST = 45;
const CARD_COST = 2;
const RECORD_COST = 3;
const ATTEMPT_COST_PER_RANGE = 0.4;
const IN_TURN_COST_PER_HAND = 3;
const MATRIX_DEAL_COST_PER_PLAYER = 7;
/** The matrix gives a deal 16 runouts, less those that it blocks. */
const MATRIX_BOARDS_PER_DEAL = 11;
/** Fewer trials do not repay building the matrix. */
const FEWEST_MATRIX_TRIALS = 200_000;
/** By cards to come: how much more of the variance is the board's than the deal's, for typical ranges. */
const BOARD_TO_DEAL_VARIANCE = [0, 0.6, 1.7, 0, 0, 12];
const MOST_BOARDS_PER_DEAL = 48;
/** Counting keeps a double for every set of the ranges' cards: 32 MB for this many. */
const MOST_COUNTED_CARDS = 22;

export interface SamplingPlan {
  readonly engine: 'monte-carlo';
  readonly job: Job;
  readonly seed: number;
  readonly order: readonly number[];
  readonly drawing: (typeof DRAWINGS)[number];
  /** Read values from the rank matrix, instead of evaluating each showdown. */
  readonly matrix: boolean;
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

/** How to draw a deal, and what one costs. */
function planDraws(job: Job): { order: number[]; drawing: SamplingPlan['drawing']; cost: number } {
  const order = narrowestFirst(job);
  const { acceptance, attemptsInTurn } = runPilot(job, order);
  const ranges = job.players.filter((player) => !isKnown(player) && !isRandom(player));
  const rejectionCost = (ATTEMPT_COST_PER_RANGE * (ranges.length + 1)) / acceptance;
  if (ranges.length < 2) return { order, drawing: 'wheels', cost: rejectionCost };
  const walkCost = ranges.reduce((count, { hands }) => count + hands.length, 0) * IN_TURN_COST_PER_HAND;
  const isCountable =
    freeCards(job).filter((card) => ranges.some(({ hands }) => hands.some((hand) => overlaps(hand, card)))).length <=
    MOST_COUNTED_CARDS;
  if (isCountable && walkCost < rejectionCost) return { order, drawing: 'counted', cost: walkCost };
  // Rejection weights every deal alike, which makes its error the more reliable: it gets the benefit of the doubt.
  if (3 * walkCost * attemptsInTurn < rejectionCost)
    return { order, drawing: 'in-turn', cost: walkCost * attemptsInTurn };
  return { order, drawing: 'wheels', cost: rejectionCost };
}

function planWithStub(job: Job, seed: number): SamplingPlan {
  const { order, drawing, cost } = planDraws(job);
  const dealCost = STUB_COST + cost;
  const boardCost = showdownCost(job) + CARD_COST * job.toCome + RECORD_COST;
  // The split that gives the least variance for the work, as in any two-stage sample.
  const best = Math.round(Math.sqrt((BOARD_TO_DEAL_VARIANCE[job.toCome] * dealCost) / boardCost));
  const isOneDeal = job.players.every(isKnown) && job.toCome > 0;
  const boards = isOneDeal ? Math.floor(freeCards(job).length / job.toCome) : best;
  const boardsPerDeal = Math.min(MOST_BOARDS_PER_DEAL, Math.max(1, boards));
  const trialCost = boardCost + dealCost / boardsPerDeal;
  return { engine: 'monte-carlo', job, seed, order, drawing, matrix: false, boardsPerDeal, trialCost };
}

function planWithMatrix(given: Job, seed: number): SamplingPlan | undefined {
  const job = withListedHands(given);
  const { drawing, cost } = planDraws(job);
  if (drawing !== 'wheels') return undefined;
  const trialCost = (cost + MATRIX_DEAL_COST_PER_PLAYER * job.players.length) / MATRIX_BOARDS_PER_DEAL;
  const order = [...job.players.keys()];
  return {
    engine: 'monte-carlo',
    job,
    seed,
    order,
    drawing,
    matrix: true,
    boardsPerDeal: MATRIX_BOARDS_PER_DEAL,
    trialCost,
  };
}

export function planSampling(job: Job, seed: number, trialLimit: number): SamplingPlan {
  const fewRunouts = job.toCome === 1 || job.toCome === 2;
  const suitsMatrix = fewRunouts && !job.game.playsExactlyTwo && !job.focus && trialLimit >= FEWEST_MATRIX_TRIALS;
  return (suitsMatrix && planWithMatrix(job, seed)) || planWithStub(job, seed);
}

export function sampleUnit(plan: SamplingPlan, { number, trials, batches }: SamplingUnit): SampledTally {
  const { job } = plan;
  const kernel = kernelWith(job, (loaded) => {
    const order = plan.order.reduceRight((digits, player) => digits * 16 + player, 0);
    loaded.prepareSampler(
      order,
      DRAWINGS.indexOf(plan.drawing),
      plan.matrix,
      plan.boardsPerDeal,
      job.focus?.byCard ?? false,
    );
  });
  kernel.startStream(plan.seed, number);
  const layout = layoutOf(job);
  const twins = twinsOf(job);
  const tally = emptySampledTally(layout);
  tally.spread.deals = Math.max(batches, trials / plan.boardsPerDeal);
  const counters = new Float64Array(layout.size);
  for (let batch = 0; batch < batches; batch++) {
    const finished = kernel.sample(Math.floor((trials + batch) / batches));
    averageTwins(takeCounters(kernel, job, layout, counters), twins);
    addBatch(tally, counters);
    if (!finished) {
      throw new RunoutError('TOO_LARGE', 'these ranges fit together too rarely to be sampled; widen one, or use exact');
    }
  }
  return tally;
}
