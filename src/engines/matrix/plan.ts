// Plans the sampler of assembly/sample/matrix/: the ways in which its deals can meet the boards.

import { COMBO_COUNT, rankOf } from '../../cards/card.js';
import { cardsIn, choose } from '../../cards/card-set.js';
import type { SizeEstimate } from '../core/estimates.js';
import { type Holding, isKnown, isRandom } from '../core/holding.js';
import { freeCards, type Job, narrowestFirst, withListedHands } from '../core/job.js';
import { bestBoardsPerDeal, dealVariance, packedOrder, rejectionCost, type SamplerPlan } from '../sampler/costs.js';
import { LANES, STRIP } from '../sampler/sample.layout.js';

export interface MatrixPlan extends SamplerPlan {
  readonly drawing: 'matrix';
  /** What a deal counts as, with all the boards that it meets. */
  readonly trialsPerDeal: number;
  /** Before the flop: the deals that meet a block of boards. */
  readonly dealsPerBlock: number;
}

interface Way {
  /** Its random players are a field. */
  readonly job: Job;
  readonly boardsPerDeal: number;
  readonly trialsPerDeal: number;
  readonly dealCost: number;
  readonly variance: number;
}

/** Of settling all lanes once. */
const STEP_COST = 6;
const STEP_COST_PER_PLAYER = 7;
const BLOCK_COST = 3000;
const BLOCK_COST_PER_HAND = 3;
/** The time for a block's deals, over that for the block. A field leaves more of the variance to the boards. */
const DEALS_TO_BLOCK = 3;
const FIELDS_TO_BLOCK = 0.9;
const FIELD_COST = 550;
/** A field is thousands of showdowns. Counted so, a trial takes about as long as in any other sampler. */
const TRIALS_PER_FIELD = 16;
/** The variance that a field leaves, as a part of one deal's. On a board its rounds all meet the same runouts. */
const FIELD_VARIANCE = 1 / 80;
const FIELD_VARIANCE_ON_A_BOARD = 1 / 500;

/** The part of the runouts that is left when some hands are dealt from the `free` cards. */
function liveShare({ toCome }: Job, free: number, hands: number): number {
  return choose(free - 2 * hands, toCome) / choose(free, toCome);
}

/** Every player's hand is drawn by rejection, and the lanes are either boards or deals. */
function listedWays(given: Job, free: number, estimate: SizeEstimate): Way[] {
  const job = withListedHands(given);
  const open = job.players.filter((player) => !isKnown(player)).length;
  let { acceptance } = estimate;
  for (let dealt = open - given.players.filter(isRandom).length; dealt < open; dealt++) {
    acceptance *= choose(free - 2 * dealt, 2) / choose(free, 2);
  }
  const drawCost = rejectionCost(open, acceptance);
  const stepCost = STEP_COST + STEP_COST_PER_PLAYER * job.players.length;
  const live = liveShare(job, free, open);
  const wayOf = (boardsPerDeal: number, cost: number): Way => ({
    job,
    boardsPerDeal,
    trialsPerDeal: 1,
    dealCost: drawCost + cost,
    variance: dealVariance(job, live * Math.min(boardsPerDeal, choose(free, job.toCome))),
  });
  if (!job.board) return [wayOf(LANES, stepCost)];
  const boardCost = stepCost / (LANES * acceptance);
  const boards = Math.min(STRIP, bestBoardsPerDeal(job, drawCost, boardCost * live));
  return [wayOf(LANES, stepCost), wayOf(boards, boards * boardCost)];
}

function hasOnePairOfRanks({ hands }: Holding): boolean {
  const ranksOf = (hand: number): string => String(cardsIn(hand).map(rankOf).sort());
  return hands.every((hand) => ranksOf(hand) === ranksOf(hands[0]));
}

/** A field costs as much as many deals, so it pays only where the other players' hands hardly vary. */
function fieldWays(job: Job, free: number, { acceptance }: SizeEstimate): Way[] {
  const others = job.players.filter((player) => !isRandom(player));
  const ranges = others.filter((player) => !isKnown(player));
  const opponents = job.players.length - others.length;
  const handsTakingPart = Math.floor(free / 2) - 2 * ranges.length - job.toCome;
  const hardlyVaries = job.board ? ranges.length === 0 : ranges.every(hasOnePairOfRanks);
  if (opponents === 0 || others.length === 0 || handsTakingPart < opponents || !hardlyVaries) return [];
  const boards = liveShare(job, free, ranges.length) * Math.min(LANES, choose(free, job.toCome));
  const dealCost = FIELD_COST + rejectionCost(ranges.length, acceptance);
  const variance = (job.board ? FIELD_VARIANCE_ON_A_BOARD : FIELD_VARIANCE) * dealVariance(job, boards);
  return [{ job, boardsPerDeal: LANES, trialsPerDeal: TRIALS_PER_FIELD, dealCost, variance }];
}

function planOf({ job, boardsPerDeal, trialsPerDeal, dealCost, variance }: Way, seed: number): MatrixPlan {
  const hands = job.players.reduce((count, player) => count + (player.hands.length || COMBO_COUNT), 0);
  const blockCost = job.board ? 0 : BLOCK_COST + BLOCK_COST_PER_HAND * Math.min(COMBO_COUNT, hands);
  const dealsPerBlock = Math.max(
    1,
    ((job.players.some(isRandom) ? FIELDS_TO_BLOCK : DEALS_TO_BLOCK) * blockCost) / dealCost,
  );
  const cost = dealCost + blockCost / dealsPerBlock;
  return {
    engine: 'monte-carlo',
    drawing: 'matrix',
    job,
    seed,
    order: packedOrder(narrowestFirst(job)),
    boardsPerDeal,
    trialsPerDeal,
    dealsPerBlock,
    trialCost: cost / trialsPerDeal,
    effort: cost * variance,
  };
}

/** None for larger hands or a breakdown, nor where there is only one deal. */
export function matrixPlans(job: Job, seed: number, estimate: SizeEstimate): MatrixPlan[] {
  if (job.holeCards > 2 || job.subject || job.players.every(isKnown)) return [];
  const free = freeCards(job).length;
  return [...listedWays(job, free, estimate), ...fieldWays(job, free, estimate)].map((way) => planOf(way, seed));
}
