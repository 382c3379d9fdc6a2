// Plays a unit in independent batches, whose spread gives the standard error.
import type { Kernel } from '../../evaluator/kernel.js';
import { kernelWith } from '../core/engine.js';
import { isKnown } from '../core/holding.js';
import { addBatch, emptySampledTally, layoutOf, type SampledTally, takeCounters } from '../core/tally.js';
import { startOmahaSampler } from './omaha-load.js';
import type { OmahaSamplingPlan } from './omaha-plan.js';
import type { StubPlan } from './plan.js';
import { averageSameRanges, sameRangesOf } from './same-ranges.js';
import { checkFinished, type SamplingUnit } from './unit.js';

/** The first unit has enough batches for an error on its own; later ones add to them. */
const FIRST_BATCHES = 128;
const LATER_BATCHES = 32;
/** A batch reads every counter, and a breakdown can have half a million. */
const MOST_COUNTERS_READ = 300_000;
const FEWEST_BATCHES = 2;

export function batchesIn({ job }: StubPlan | OmahaSamplingPlan, number: number): number {
  const affordable = Math.max(FEWEST_BATCHES, Math.floor(MOST_COUNTERS_READ / layoutOf(job).size));
  return Math.min(affordable, number === 0 ? FIRST_BATCHES : LATER_BATCHES);
}

/** Loads the job and starts the unit's stream. `sample` plays a batch, and says whether it could. */
function startStubSampler(plan: StubPlan, stream: number): { kernel: Kernel; sample(trials: number): boolean } {
  const { job, order, drawing, cardGroups, boardsPerDeal } = plan;
  const kernel = kernelWith(plan, (loaded) => {
    new Float64Array(loaded.memory.buffer, loaded.CARD_GROUPS.value).set(cardGroups);
    loaded.prepareStubSampler(
      order,
      drawing === 'in-turn',
      cardGroups.length,
      boardsPerDeal,
      job.subject?.creditsNext ?? false,
    );
  });
  kernel.startStubStream(plan.seed, stream);
  return { kernel, sample: kernel.sampleStub };
}

export function playBatches(plan: StubPlan | OmahaSamplingPlan, { number, trials }: SamplingUnit): SampledTally {
  const { job } = plan;
  const { kernel, sample } =
    plan.drawing === 'omaha' ? startOmahaSampler(plan, number) : startStubSampler(plan, number);
  const batches = Math.min(trials, batchesIn(plan, number));
  const layout = layoutOf(job);
  const sameRanges = sameRangesOf(job);
  const tally = emptySampledTally(layout);
  // Known hands are one deal, so every board is a draw of its own.
  tally.spread.deals = job.players.every(isKnown) ? trials : Math.max(batches, trials / plan.boardsPerDeal);
  const counters = new Float64Array(layout.size);
  for (let batch = 0; batch < batches; batch++) {
    const finished = sample(Math.floor((trials + batch) / batches));
    // Even a failed batch is taken, or the next job would find it in the kernel.
    averageSameRanges(takeCounters(kernel, job, layout, counters), sameRanges);
    checkFinished(finished);
    addBatch(tally, counters);
  }
  return tally;
}
