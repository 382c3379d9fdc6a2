// The rank matrix samples ranges of two-card hands, and ranks each hand once for many showdowns.
//
// Every hand that any player may hold gets a row, with a byte for its strength on each of 64 boards. That is a page:
//
//            Ks9h4h2c7d   AhJd8c5s2d   QdQh7s6s3c …
//   AhKd         71          void          25
//   QsQc         55           62          218
//   7c6c         31            9           48
//
// A deal is then a choice of rows, and a few vector instructions play it on all 64 boards. Thousands of deals meet a
// page before the next is made. A showdown whose board holds a card of its deal is void. Every deal loses as many boards
// that way, so those that are left are fair. The deals come from the sampler's rings.
import { COMBO_COUNT, rankOf } from '../../cards/card.js';
import { cardsIn, choose } from '../../cards/card-set.js';
import { type Engine, kernelWith } from '../core/engine.js';
import type { SizeEstimate } from '../core/estimates.js';
import {
  freeCards,
  type Holding,
  isKnown,
  isRandom,
  type Job,
  knownCards,
  narrowestFirst,
  withListedHands,
} from '../core/job.js';
import { counterCount } from '../core/tally.js';
import { TOTAL } from '../core/tally.layout.js';
import { addBatch, averageSameRanges, emptySample, type Sample } from '../sampler/errors.js';
import {
  bestBoardsPerDeal,
  dealVariance,
  ringCost,
  type SamplingPlan,
  type SamplingSurvey,
  type SamplingUnit,
  tooRare,
} from '../sampler/sampler.js';
import { FROM_RINGS, LANES, PAIRS, STRIP } from '../sampler/sampler.layout.js';

export interface MatrixPlan extends SamplingPlan {
  readonly engine: 'matrix';
  /** What a deal counts as, with all the boards that it meets. */
  readonly trialsPerDeal: number;
  /**
   * How many separate draws a deal is worth to the allowance for unseen deals: 1, or about 4 for a field of 21 hands
   * and five opponents, as one rare hand is in only a quarter of its choices.
   */
  readonly drawsPerDeal: number;
  /** Before the flop: the deals that meet a page. */
  readonly dealsPerPage: number;
}

/** One way for deals to meet the pages: lanes as boards, lanes as deals, or a field of random opponents. */
interface Way {
  /** Its random players are a field. */
  readonly job: Job;
  readonly boardsPerDeal: number;
  readonly trialsPerDeal: number;
  readonly drawsPerDeal: number;
  readonly dealCost: number;
  readonly variance: number;
}

/** Fewer trials do not repay the pages. */
const FEWEST_TRIALS = 20_000;
/** A unit is one stratified sample, so a larger one is worth more for its cost. */
const FIRST_UNIT_COST = 3e6;
const GROWTH = 1 / 2;

// Costs are typical nanoseconds.
const STEP_COST = 6;
const STEP_COST_PER_PLAYER = 7;
const PAGE_COST = 3000;
const PAGE_COST_PER_HAND = 3;
const FIELD_COST = 550;
/** The time for a page's deals, over that for the page. A field leaves more of the variance to the boards. */
const DEALS_TO_PAGE = 3;
const FIELDS_TO_PAGE = 0.9;
/** A field is thousands of showdowns. Counted so, a trial takes about as long as in the sampler. */
const TRIALS_PER_FIELD = 16;
/** The variance that a field leaves, as a part of one deal's. On a board its rounds all meet the same runouts. */
const FIELD_VARIANCE = 1 / 80;
const FIELD_VARIANCE_ON_A_BOARD = 1 / 500;

/** The part of the runouts that is left when some hands are dealt from the `free` cards. */
function liveShare({ toCome }: Job, free: number, hands: number): number {
  return choose(free - 2 * hands, toCome) / choose(free, toCome);
}

/** Every player has a ring, and the lanes are either boards or deals. */
function listedWays(given: Job, free: number, estimate: SizeEstimate): Way[] {
  const job = withListedHands(given);
  const open = job.players.filter((player) => !isKnown(player)).length;
  let { acceptance } = estimate;
  for (let dealt = open - given.players.filter(isRandom).length; dealt < open; dealt++) {
    acceptance *= choose(free - 2 * dealt, 2) / choose(free, 2);
  }
  const drawCost = ringCost(open, acceptance);
  const stepCost = STEP_COST + STEP_COST_PER_PLAYER * job.players.length;
  const live = liveShare(job, free, open);
  const wayOf = (boardsPerDeal: number, cost: number): Way => ({
    job,
    boardsPerDeal,
    trialsPerDeal: 1,
    drawsPerDeal: 1,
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
  const dealCost = FIELD_COST + ringCost(ranges.length, acceptance);
  const variance = (job.board ? FIELD_VARIANCE_ON_A_BOARD : FIELD_VARIANCE) * dealVariance(job, boards);
  const drawsPerDeal = handsTakingPart / opponents;
  return [{ job, boardsPerDeal: LANES, trialsPerDeal: TRIALS_PER_FIELD, drawsPerDeal, dealCost, variance }];
}

function planOf({ dealCost, variance, ...way }: Way): MatrixPlan {
  const { job, trialsPerDeal } = way;
  const hands = job.players.reduce((count, player) => count + (player.hands.length || COMBO_COUNT), 0);
  const pageCost = job.board ? 0 : PAGE_COST + PAGE_COST_PER_HAND * Math.min(COMBO_COUNT, hands);
  const dealsToPage = job.players.some(isRandom) ? FIELDS_TO_PAGE : DEALS_TO_PAGE;
  const dealsPerPage = Math.max(1, (dealsToPage * pageCost) / dealCost);
  const cost = dealCost + pageCost / dealsPerPage;
  const trialCost = cost / trialsPerDeal;
  return {
    engine: 'matrix',
    ...way,
    dealsPerPage,
    trialCost,
    effort: cost * variance,
    firstTrials: FIRST_UNIT_COST / trialCost,
    growth: GROWTH,
    batchTrials: 1,
  };
}

/** There is no plan for Omaha, for a breakdown, or where every hand is known. */
function plan(job: Job, { estimate, trialLimit }: SamplingSurvey): MatrixPlan[] {
  if (job.holeCards > 2 || job.subject || job.players.every(isKnown) || trialLimit < FEWEST_TRIALS) return [];
  const free = freeCards(job).length;
  return [...listedWays(job, free, estimate), ...fieldWays(job, free, estimate)].map(planOf);
}

/**
 * A unit's batches meet different boards on purpose, so their spread would overstate the error. But they come in pairs
 * that are drawn alike, and a pair's difference has the same variance as its sum.
 */
function sampleOf(job: Job, batches: Float64Array, independentDraws: number): Sample {
  const size = counterCount(job);
  const sample = emptySample(job);
  const sums = new Float64Array(size);
  const difference = new Float64Array(size);
  for (let first = 0; first < batches.length; first += 2 * size) {
    for (let counter = 0; counter < size; counter++) {
      sums[counter] += batches[first + counter] + batches[first + size + counter];
      difference[counter] = batches[first + counter] - batches[first + size + counter];
    }
    averageSameRanges(difference, job);
    addBatch(sample, difference, 0);
  }
  averageSameRanges(sums, job);
  // A field's ties are taken out of its wins, which chance could leave a hair below zero.
  sample.sums.set(sums.map((sum) => Math.max(0, sum)));
  sample.spread.dealSquares = sums[TOTAL] ** 2 / independentDraws;
  return sample;
}

function play(plan: MatrixPlan, { seed, number, trials }: SamplingUnit): Sample {
  const { job, boardsPerDeal, trialsPerDeal, dealsPerPage } = plan;
  const kernel = kernelWith(plan, (loaded) => {
    loaded.startDealer(FROM_RINGS, knownCards(job), 0);
    for (const player of narrowestFirst(job)) if (!isRandom(job.players[player])) loaded.addRing(player);
    loaded.prepareMatrix(job.players.findIndex(isRandom), boardsPerDeal);
  });
  const deals = Math.ceil(trials / trialsPerDeal);
  const pages = job.board ? 0 : Math.max(PAIRS, Math.round(deals / dealsPerPage / 2));
  if (!kernel.sampleMatrix(seed, number, deals, pages)) throw tooRare();
  const batches = new Float64Array(kernel.memory.buffer, kernel.BATCHES.value, 2 * PAIRS * counterCount(job));
  // What decides the pot may be a rare hand, or before the flop a rare board.
  const draws = deals * plan.drawsPerDeal;
  return sampleOf(job, batches, job.board ? draws : Math.min(draws, 2 * pages * LANES));
}

export const matrix: Engine<SamplingSurvey, MatrixPlan, SamplingUnit, Sample> = { plan, play };
