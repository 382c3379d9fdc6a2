// The sampler answers any job by plain Monte Carlo: see sampler.kernel.ts for the idea. This file plans how to deal and
// how many boards each deal should meet, loads the dealer, and plays the batches.

import { choose } from '../../cards/card-set.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { RunoutError } from '../../support/errors.js';
import { copyIn, type Engine, type EnginePlan, kernelWith, kernelWithoutHands } from '../core/engine.js';
import { type SizeEstimate, showdownCost } from '../core/estimates.js';
import {
  freeCards,
  type Holding,
  isKnown,
  isRandom,
  type Job,
  knownCards,
  narrowestFirst,
  sharesArrays,
  sizeOf,
  subjectsOf,
} from '../core/job.js';
import { counterCount, takeCounters } from '../core/tally.js';
import { TOTAL } from '../core/tally.layout.js';
import { addBatch, averageSameRanges, emptySample, type Sample } from './errors.js';
import {
  DRAWN_AT_ONCE,
  FROM_RINGS,
  FROM_URNS,
  IN_TURN,
  MOST_BOARDS_PER_DEAL,
  PANEL_LANES,
  SHELF_SLOTS,
  SLOTS_PER_DEAL,
} from './sampler.layout.js';

export interface SamplingSurvey {
  /** Made with the players in the order of `narrowestFirst`. */
  readonly estimate: SizeEstimate;
  readonly trialLimit: number;
  /** For an engine that tallies the sampler's deals itself: its costs for a deal and a board. It gets no panels. */
  readonly ownTally?: { readonly dealCost: number; readonly boardCost: number };
}

/** What the plans of the sampler and of the rank matrix share. Costs are typical nanoseconds. */
export interface SamplingPlan extends EnginePlan {
  readonly boardsPerDeal: number;
  readonly trialCost: number;
  /** Cost times variance, to which the time to any error is in proportion. */
  readonly effort: number;
  /** A unit has `firstTrials`, or the part `growth` of all the trials before it if that is more. */
  readonly firstTrials: number;
  readonly growth: number;
  /** The fewest trials that repay starting a batch and reading its counters. */
  readonly batchTrials: number;
}

interface Dealing {
  /** FROM_RINGS, FROM_URNS or IN_TURN. */
  readonly way: number;
  /** The players who hold ranges, in the order in which they are dealt. */
  readonly ranges: readonly { readonly player: number; readonly poolSize: number }[];
  /** The cost of a whole deal by rejection, or of one attempt in turn. */
  readonly cost: number;
  /** The cost of drawing all pools again, as each batch does. */
  readonly batchCost: number;
}

export interface SamplerPlan extends SamplingPlan {
  readonly engine: 'sampler';
  readonly dealing: Dealing;
  /** 0 without panels. With them, `boardsPerDeal` is an average. */
  readonly panelsPerDeal: number;
  /** The cost of all the boards that one deal meets. */
  readonly boardsCost: number;
}

const RING_COST = 0.25;
const RING_COST_PER_PAIR = 0.09;
const LISTED_DRAW_COST = 8;
const PACKED_DRAW_COST = 25;
/** From the columns of a tilted urn that is too large for the processor's caches. */
const FAR_DRAW_COST = 25;
const MOST_CACHED_HANDS = 10_000;
const SHELVING_COST_PER_CARD = 1.5;
const TURN_COST = 30;
/** Joining one card's line of a shelf to the others: see pools.kernel.ts. */
const LINE_COST = 1.3;
/** An attempt from urns mostly fails by this hand. */
const DRAWS_PER_ATTEMPT = 4;
/** Uneven weights make a deal in turn worth about this many times less than one by rejection. */
const ATTEMPTS_IN_TURN = 2.5;
/** A pool is meant to have this many free hands. The variance that it adds to a weight is one over that. */
const FREE_HANDS = 16;
const LARGEST_POOL = 32 * SHELF_SLOTS;
/** Every batch draws its pools again, which a short job does not repay for large ones. */
const TRIALS_PER_SLOT = 16;

const CARD_COST = 2;
const PANEL_COST = 70;
const PANEL_COST_PER_PAIR = 3;
const SUBJECT_COST = 12;
/** Listing a board's ten flops, and then finding what one pair of a subject's cards makes on them. */
const FLOPS_COST = 150;
const FLOPPED_COST_PER_PAIR = 25;
const BATCH_COST = 3000;
const BATCH_COST_PER_COUNTER = 4;
/** A batch is this many times as long as starting and reading it. */
const BATCH_TO_OVERHEAD = 10;

/** Fewer trials do not repay building the panels. */
const FEWEST_PANEL_TRIALS = 20_000;
const MOST_PANELS_PER_DEAL = 3;
const FIRST_TRIALS = 32_768;
/** This bounds how far a job runs past its target. */
const GROWTH = 1 / 16;

/**
 * Seating a deal and drawing a board. By cards to come, `boardVariance` is the variance that the board adds to a
 * showdown, over what the hands add: in Hold'em before the flop, 12 times as much for typical ranges.
 */
const HOLDEM_COSTS = { deal: 45, dealPerCard: 0, board: 8, boardVariance: [0, 0.6, 1.7, 0, 0, 12] };
const OMAHA_COSTS = { deal: 0, dealPerCard: 6, board: 25, boardVariance: [0, 1, 4, 0, 0, 28] };

function costsOf({ holeCards }: Job): typeof HOLDEM_COSTS {
  return holeCards === 2 ? HOLDEM_COSTS : OMAHA_COSTS;
}

/** The variance of a deal's result over so many boards. It is 1 over all of them, where only the hands vary. */
export function dealVariance(job: Job, boards: number): number {
  return 1 + costsOf(job).boardVariance[job.toCome] / boards;
}

/** The boards for a deal that give the least effort, as in any two-stage sample. */
export function bestBoardsPerDeal(job: Job, dealCost: number, boardCost: number): number {
  return Math.max(1, Math.round(Math.sqrt(((dealVariance(job, 1) - 1) * dealCost) / boardCost)));
}

/** The cost of one deal from the rings, with its attempts that clash. */
export function ringCost(ranges: number, acceptance: number): number {
  return (RING_COST + (RING_COST_PER_PAIR * ranges * (ranges - 1)) / 2) / acceptance;
}

function dealingOf(job: Job, { estimate: { deals, acceptance }, trialLimit }: SamplingSurvey): Dealing {
  const { players, holeCards } = job;
  const order = narrowestFirst(job);
  const ranged = order.filter((player) => !isKnown(players[player]) && !isRandom(players[player]));
  const drawCost = players.some(({ packed }) => packed) ? PACKED_DRAW_COST : LISTED_DRAW_COST;

  const ranges = ranged.map((player) => {
    const place = order.indexOf(player);
    const freePart = deals[place] / (deals[place - 1] ?? 1) / sizeOf(players[player]);
    const wanted = Math.min(LARGEST_POOL, FREE_HANDS / freePart, trialLimit / TRIALS_PER_SLOT);
    return { player, poolSize: Math.ceil(wanted / SHELF_SLOTS) * SHELF_SLOTS };
  });
  const slotCost =
    (players.some(({ hands }) => hands.length > MOST_CACHED_HANDS) ? FAR_DRAW_COST : drawCost) +
    SHELVING_COST_PER_CARD * holeCards;
  let [cost, batchCost] = [0, 0];
  for (const [place, { poolSize }] of ranges.entries()) {
    cost +=
      TURN_COST +
      (SLOTS_PER_DEAL * slotCost) / ATTEMPTS_IN_TURN +
      (LINE_COST * place * holeCards * poolSize) / SHELF_SLOTS;
    batchCost += poolSize * slotCost;
  }

  const urnCost = (drawCost * Math.min(ranged.length, DRAWS_PER_ATTEMPT)) / acceptance;
  const rejectionCost = holeCards === 2 ? ringCost(ranged.length, acceptance) : urnCost;
  if (ranged.length > 1 && ATTEMPTS_IN_TURN * cost < rejectionCost) return { way: IN_TURN, ranges, cost, batchCost };
  return {
    way: holeCards === 2 ? FROM_RINGS : FROM_URNS,
    ranges: ranged.map((player) => ({ player, poolSize: DRAWN_AT_ONCE })),
    cost: rejectionCost,
    batchCost: 0,
  };
}

/** The cost of crediting one showdown to the breakdowns. */
function creditCost(job: Job): number {
  const subjects = subjectsOf(job);
  const floppedPairs = subjects.filter(({ creditsFlopped }) => creditsFlopped).length * choose(job.holeCards, 2);
  const flopsCost = !job.board && subjects.some(({ creditsNext }) => creditsNext) ? FLOPS_COST : 0;
  return SUBJECT_COST * subjects.length + flopsCost + FLOPPED_COST_PER_PAIR * floppedPairs;
}

type Meeting = Pick<SamplerPlan, 'boardsPerDeal' | 'panelsPerDeal' | 'boardsCost'>;

function offTheStub(job: Job, dealCost: number, tallyCost = creditCost(job)): Meeting {
  const boardCost = costsOf(job).board + CARD_COST * job.toCome + showdownCost(job) + tallyCost;
  // Known hands are the same deal every time, so it may as well use up the stub.
  const isOneDeal = job.players.every(isKnown) && job.toCome > 0;
  const best = isOneDeal ? Math.floor(freeCards(job).length / job.toCome) : bestBoardsPerDeal(job, dealCost, boardCost);
  const boardsPerDeal = Math.min(MOST_BOARDS_PER_DEAL, best);
  return { boardsPerDeal, panelsPerDeal: 0, boardsCost: boardsPerDeal * boardCost };
}

function onPanels(job: Job, dealCost: number): Meeting {
  const { game, players, holeCards, toCome } = job;
  const free = freeCards(job).length;
  const panels = Math.ceil(choose(free, toCome) / PANEL_LANES);
  const lanes = choose(free - holeCards * players.filter((player) => !isKnown(player)).length, toCome) / panels;
  const pairs = choose(holeCards, 2) * players.length * (game.splitsLow ? 2 : 1);
  const panelCost = PANEL_COST + PANEL_COST_PER_PAIR * pairs + lanes * creditCost(job);
  const best = Math.max(1, Math.round(bestBoardsPerDeal(job, dealCost, panelCost / lanes) / lanes));
  const panelsPerDeal = Math.min(panels, MOST_PANELS_PER_DEAL, best);
  const boardsPerDeal = Math.min(MOST_BOARDS_PER_DEAL, Math.max(1, Math.round(panelsPerDeal * lanes)));
  return { boardsPerDeal, panelsPerDeal, boardsCost: panelsPerDeal * panelCost };
}

export function planSampler(job: Job, survey: SamplingSurvey): SamplerPlan[] {
  const { trialLimit, ownTally } = survey;
  const { holeCards, players, toCome } = job;
  const dealing = dealingOf(job, survey);
  const seatingCost = costsOf(job).deal + costsOf(job).dealPerCard * holeCards * players.length;
  const attempts = dealing.way === IN_TURN ? ATTEMPTS_IN_TURN : 1;
  const dealCost = seatingCost + dealing.cost * attempts + (ownTally?.dealCost ?? 0);
  const batchCost = BATCH_COST + BATCH_COST_PER_COUNTER * counterCount(job) + dealing.batchCost;
  // A batch that ends with the life of the smallest pools wastes none of their draws.
  const poolDeals = dealing.way === IN_TURN ? SHELF_SLOTS / SLOTS_PER_DEAL : 1;
  const hasPanels = holeCards > 2 && (toCome === 1 || toCome === 2) && trialLimit >= FEWEST_PANEL_TRIALS;
  // Uneven weights add to the variance between deals, so such a deal gets only the boards that one attempt is worth.
  const meetings = [offTheStub(job, dealCost - dealing.cost * (attempts - 1), ownTally?.boardCost)];
  if (hasPanels && !ownTally) meetings.unshift(onPanels(job, dealCost));
  return meetings.map((meeting) => {
    const cost = dealCost + meeting.boardsCost;
    const batchDeals = Math.ceil((BATCH_TO_OVERHEAD * batchCost) / cost / poolDeals) * poolDeals;
    return {
      engine: 'sampler',
      job,
      dealing,
      ...meeting,
      trialCost: cost / meeting.boardsPerDeal,
      effort: cost * dealVariance(job, meeting.boardsPerDeal),
      firstTrials: FIRST_TRIALS,
      growth: GROWTH,
      batchTrials: batchDeals * meeting.boardsPerDeal,
    };
  });
}

export interface SamplingUnit {
  /** These two pick the unit's random stream. */
  readonly seed: number;
  readonly number: number;
  readonly trials: number;
}

/** The first unit has enough batches for an error on its own. Later ones add to them. */
const FIRST_BATCHES = 64;
const MOST_LATER_BATCHES = 32;

/** The error for a dealer that has gone too long without a deal. */
export function tooRare(): RunoutError {
  const message = 'these ranges fit together too rarely to be sampled; widen one, or set `method` to exact';
  return new RunoutError('TOO_LARGE', message, { option: 'players' });
}

function loadUrn(kernel: Kernel, { hands, weights, packed }: Holding): number {
  if (!packed) return kernel.listedUrn(hands.length, copyIn(kernel, hands), copyIn(kernel, weights));
  const arrays = [packed.ranks, packed.weights, packed.starts, packed.counts, packed.suits];
  const [ranks, blockWeights, starts, counts, suits] = arrays.map((array) => copyIn(kernel, array));
  return kernel.packedUrn(packed.ranks.length, ranks, blockWeights, starts, counts, suits);
}

function loadDealer(kernel: Kernel, { job, dealing, boardsCost }: SamplerPlan): void {
  const { players } = job;
  const randomPlayers = players.reduce((mask, holding, player) => mask | (Number(isRandom(holding)) << player), 0);
  kernel.startDealer(dealing.way, knownCards(job), randomPlayers);
  for (const [player, holding] of players.entries()) if (isKnown(holding)) kernel.seatCards(player, holding.hands[0]);
  const urns: number[] = [];
  for (const { player, poolSize } of dealing.ranges) {
    if (dealing.way === FROM_RINGS) kernel.addRing(player);
    else {
      const first = players.findIndex((other) => sharesArrays(other, players[player]));
      urns[first] ??= loadUrn(kernel, players[player]);
      const urn = dealing.way === IN_TURN ? urns[first] : kernel.untiltedUrn(urns[first]);
      kernel.addPool(player, urn, poolSize);
    }
  }
  if (dealing.way === IN_TURN) kernel.prepareInTurn(boardsCost / dealing.cost);
}

/** Plays so many trials into `counters`, and returns what the kernel's `sampleBatch` does. */
type BatchPlayer = (kernel: Kernel, trials: number, counters: Float64Array<ArrayBuffer>) => number;

/** `prepare` loads what `playBatch` needs beside the dealer. */
export function playBatches(
  plan: SamplerPlan,
  { seed, number, trials }: SamplingUnit,
  playBatch: BatchPlayer,
  prepare?: (kernel: Kernel) => void,
): Sample {
  const { job, dealing, boardsPerDeal, panelsPerDeal, batchTrials } = plan;
  const kernel = (dealing.way === FROM_RINGS ? kernelWith : kernelWithoutHands)(plan, (loaded) => {
    loadDealer(loaded, plan);
    prepare?.(loaded);
    loaded.prepareSampler(boardsPerDeal, panelsPerDeal);
  });
  kernel.startUnit(seed, number);
  const laterBatches = Math.min(MOST_LATER_BATCHES, Math.ceil(trials / batchTrials));
  const batches = number === 0 ? Math.min(trials, FIRST_BATCHES) : laterBatches;
  const sample = emptySample(job, boardsPerDeal);
  const counters = new Float64Array(counterCount(job));
  for (let batch = 0; batch < batches; batch++) {
    const dealSquares = playBatch(kernel, Math.floor((trials + batch) / batches), counters);
    if (dealSquares === 0) throw tooRare();
    // Known hands are one deal, so each board is a draw of its own, with a weight of 1.
    addBatch(sample, counters, job.players.every(isKnown) ? counters[TOTAL] : dealSquares);
  }
  return sample;
}

function play(plan: SamplerPlan, unit: SamplingUnit): Sample {
  return playBatches(plan, unit, (kernel, trials, counters) => {
    const dealSquares = kernel.sampleBatch(trials);
    // Even a failed batch is taken, or the next job would find it in the kernel.
    averageSameRanges(takeCounters(kernel, plan.job, counters), plan.job);
    return dealSquares;
  });
}

export const sampler: Engine<SamplingSurvey, SamplerPlan, SamplingUnit, Sample> = { plan: planSampler, play };
