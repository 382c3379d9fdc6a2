// Plays a unit on the rank matrix. Its batches meet different strata of boards, so their spread would overstate the
// error. But they come in pairs that are drawn alike, and a pair's difference has the same variance as its sum.

import { kernelWith } from '../core/engine.js';
import { addBatch, emptySampledTally, layoutOf, type SampledTally } from '../core/tally.js';
import { averageSameRanges, sameRangesOf } from '../sampler/same-ranges.js';
import { PAIRS } from '../sampler/sample.layout.js';
import { checkFinished, type SamplingUnit } from '../sampler/unit.js';
import type { MatrixPlan } from './plan.js';

export function playMatrix(plan: MatrixPlan, { number, trials }: SamplingUnit): SampledTally {
  const { job, seed, order, boardsPerDeal, trialsPerDeal, dealsPerBlock } = plan;
  const kernel = kernelWith(plan, (loaded) => loaded.prepareMatrix(order, boardsPerDeal));
  const deals = Math.ceil(trials / trialsPerDeal);
  const blocks = job.board ? 0 : Math.max(PAIRS, Math.round(deals / dealsPerBlock / 2));
  checkFinished(kernel.sampleMatrix(seed, number, deals, blocks));

  const layout = layoutOf(job);
  const sameRanges = sameRangesOf(job);
  const batches = new Float64Array(kernel.memory.buffer, kernel.BATCHES.value, 2 * PAIRS * layout.size);
  const tally = emptySampledTally(layout);
  const sums = new Float64Array(layout.size);
  const difference = new Float64Array(layout.size);
  for (let first = 0; first < batches.length; first += 2 * layout.size) {
    for (let counter = 0; counter < layout.size; counter++) {
      sums[counter] += batches[first + counter] + batches[first + layout.size + counter];
      difference[counter] = batches[first + counter] - batches[first + layout.size + counter];
    }
    averageSameRanges(difference, sameRanges);
    addBatch(tally, difference);
  }
  averageSameRanges(sums, sameRanges);
  tally.spread.deals = trials;
  // A field's ties are taken out of its wins, which chance could leave a hair below zero.
  return { ...tally, sums: sums.map((sum) => Math.max(0, sum)) };
}
