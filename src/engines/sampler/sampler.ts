// The sampler answers any job by plain Monte Carlo: see sampler.kernel.ts. This file loads it, and plays its batches.
import type { CardSet } from '../../cards/card-set.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { RunoutError } from '../../support/errors.js';
import { TOTAL } from '../core/counters.layout.js';
import { copyIn, type Engine, kernelWith, kernelWithoutHands } from '../core/engine.js';
import { type Holding, isKnown, isRandom, sharesArrays } from '../core/holding.js';
import type { Job } from '../core/job.js';
import { counterCount, takeCounters } from '../core/tally.js';
import { addBatch, averageSameRanges, emptySample, type Sample } from './errors.js';
import { planSampler, type SamplerPlan, type SamplingSurvey } from './plan.js';
import { FROM_RINGS, IN_TURN } from './sampler.layout.js';

export interface SamplingUnit {
  /** These two pick the unit's random stream. */
  readonly seed: number;
  readonly number: number;
  readonly trials: number;
}

/** The first unit has enough batches for an error on its own. Later ones add to them. */
const FIRST_BATCHES = 64;
const MOST_LATER_BATCHES = 32;

/** For a dealer that has gone too long without a deal. */
export function tooRare(): RunoutError {
  const message = 'these ranges fit together too rarely to be sampled; widen one, or set `method` to exact';
  return new RunoutError('TOO_LARGE', message, { option: 'players' });
}

export function knownCards({ players }: Job): CardSet {
  return players.reduce((cards, player) => cards + (isKnown(player) ? player.hands[0] : 0), 0);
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
  for (const { player, poolSize } of dealing.turns) {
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
