// Exact work: a plan cut into boxes, whose counters are added up in order.

import type { ExactPlan } from '../../engines/core/exact.js';
import { type Box, boxesOf, volumeOf } from '../../engines/core/exact.js';
import { addCounters, counterCount, countersOf } from '../../engines/core/tally.js';
import { type KnownPlan, known } from '../../engines/known.js';
import { EXACT_ENGINES } from '../plan/plan.js';
import { type Outcome, UNIT_COST, type Work } from './work.js';

/** Folding leaves most boxes of single deals empty and a few full, so those are cut finer. */
function unitCountOf({ engine, cost, symmetries }: ExactPlan): number {
  const units = Math.ceil(cost / UNIT_COST);
  return units === 1 || engine === 'board-walk' ? units : units * Math.ceil(symmetries.length / 3);
}

/** A kernel is several times slower until V8 has optimised it, which happens only between calls. */
const COLD_UNIT_COST = UNIT_COST / 4;

/** The first box is cut again, to be short even on a cold kernel. */
function* unitsOf({ sizes, cost }: ExactPlan, unitCount: number): Generator<Box> {
  const boxes = boxesOf(sizes, unitCount);
  const first: Box = boxes.next().value;
  const firstSizes = first.map(([, end]) => end);
  yield* boxesOf(firstSizes, Math.ceil(cost / unitCount / COLD_UNIT_COST));
  yield* boxes;
}

export function exactWork(plan: ExactPlan, unitCount = unitCountOf(plan)): Work<Box, Float64Array> {
  const { job } = plan;
  const firstCell = countersOf(job.players.length);
  const sums = new Float64Array(counterCount(job));
  const whole = plan.sizes.reduce((volume, size) => volume * size, 1);
  const unmerged = unitsOf(plan, unitCount);
  let next = unmerged.next();
  let volume = 0;
  return {
    units: () => unitsOf(plan, unitCount),
    play: (box) => EXACT_ENGINES[plan.engine].play(plan, box),
    merge(counters) {
      addCounters(sums, counters);
      volume += volumeOf(next.value);
      next = unmerged.next();
    },
    // A volume above 2^53 is rounded, and must not pass for the whole.
    progress: () => ({
      fraction: next.done ? 1 : Math.min(volume / whole, 1 - Number.EPSILON),
      trials: null,
      stdError: null,
    }),
    costLeft: () => plan.cost * (1 - volume / whole),
    outcome: () => (next.done ? { job, tally: { firstCell, sums }, trials: null, complete: true } : undefined),
  };
}

const ONE_UNIT = [0];

export function knownWork(plan: KnownPlan): Work<number, Float64Array> {
  let outcome: Outcome | undefined;
  return {
    units: () => ONE_UNIT,
    play: (unit) => known.play(plan, unit),
    merge(sums) {
      outcome = { job: plan.job, tally: { firstCell: sums.length, sums }, trials: null, complete: true };
    },
    progress: () => ({ fraction: 1, trials: null, stdError: null }),
    costLeft: () => 0,
    outcome: () => outcome,
  };
}
