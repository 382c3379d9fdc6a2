// From a plan to its result: the units that it is cut into, how their parts are merged, and what the sums say.

import { cardName } from '../cards/card.js';
import { type Box, boxesOf, type ExactPlan, volumeOf } from '../engines/core/exact.js';
import { type Job, liveHandCount } from '../engines/core/job.js';
import { addCounters, counterCount, countersOf, ratio, type Tally } from '../engines/core/tally.js';
import { SHARE, TIE, TOTAL, WIN } from '../engines/core/tally.layout.js';
import { matrix } from '../engines/matrix/matrix.js';
import { loadPreflopTable } from '../engines/preflop/preflop.js';
import { emptySample, evenBatches, mergeSamples, playerError, type Sample } from '../engines/sampler/errors.js';
import { type SamplingUnit, sampler } from '../engines/sampler/sampler.js';
import { RunoutError } from '../support/errors.js';
import { breakdownsOf } from './breakdowns/breakdowns.js';
import { EXACT_ENGINES, type Plan, type SampledPlan } from './plan.js';
import type { EquityProgress } from './query/options.js';
import type { Request } from './query/request.js';
import type { EquityResult, PlayerEquity } from './result-types.js';

/** Counted work in a unit, in nanoseconds: short enough for a page to stay alive, long enough to be worth sending. */
const UNIT_COST = 10e6;

export interface Outcome {
  readonly job: Job;
  readonly tally: Tally;
  /** Null if exact. */
  readonly trials: number | null;
  readonly complete: boolean;
}

/** A plan under way. Its parts are merged in the order of their units, so threads cannot change a bit. */
export interface Work<Unit = unknown, Part = unknown> {
  /** As plain data. They are asked for once, and may be read ahead of the merging. */
  units(): Iterable<Unit>;
  /** On any thread. It depends on nothing but the plan and the unit. */
  play(unit: Unit): Part;
  merge(part: Part): void;
  /** The work is done when the fraction is 1. */
  progress(): EquityProgress;
  /** Counted nanoseconds, as far as they are known. */
  costLeft(): number;
  /** Undefined while there is no answer, which in an exact job is until it is done. */
  outcome(): Outcome | undefined;
}

// Exact work is cut into boxes, whose counters are added up.

/**
 * Of the deals that differ only by suits one is played, which leaves most boxes empty and a few full. So a job with
 * symmetries is cut finer.
 */
function unitCountOf({ engine, cost, symmetries }: ExactPlan): number {
  const units = Math.ceil(cost / UNIT_COST);
  return units === 1 || engine === 'board-walk' ? units : units * Math.ceil(symmetries.length / 3);
}

/** A kernel is several times slower until V8 has optimised it, which happens only between calls. */
const COLD_UNIT_COST = UNIT_COST / 4;

/** The first box is cut again, to be short even on a cold kernel. */
function* unitsOf({ sizes, cost }: ExactPlan, unitCount: number): Generator<Box> {
  if (unitCount === 1 && cost <= COLD_UNIT_COST) return yield sizes.map((size) => [0, size]);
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

// Sampled work goes on until the error, the trials or the time is reached.

/** Equal ranges have equal equity from the start, so wins and ties get a target too: this many times the error. */
const OUTCOME_ERROR_SLACK = 2;
/** Fewer batches can agree by chance. */
const FEWEST_BATCHES_TO_STOP = 20;

/** The sizes depend on nothing but the plan, so that neither threads nor stopping can change a unit. */
function unitAfter(plan: SampledPlan, number: number, done: number): SamplingUnit {
  const { seed, limits, trialCost, firstTrials, growth, batchTrials } = plan;
  const wanted = Math.min(UNIT_COST / trialCost, Math.max(firstTrials, done * growth));
  return { seed, number, trials: Math.min(Math.ceil(wanted / batchTrials) * batchTrials, limits.trials - done) };
}

function samplingWork(plan: SampledPlan): Work<SamplingUnit, Sample> {
  const { job, limits } = plan;
  const start = performance.now();
  const tally = emptySample(job, plan.boardsPerDeal);
  let merged = 0;
  let trials = 0;
  let fraction = 0;

  const largestError = (counter: number): number =>
    Math.max(...job.players.map((_, player) => playerError(tally, job, player, counter)));

  return {
    *units() {
      for (let number = 0, planned = 0; planned < limits.trials; number++) {
        const unit = unitAfter(plan, number, planned);
        planned += unit.trials;
        yield unit;
      }
    },
    play: (unit) => (plan.engine === 'matrix' ? matrix.play(plan, unit) : sampler.play(plan, unit)),
    merge(part) {
      mergeSamples(tally, part);
      trials += unitAfter(plan, merged++, trials).trials;
      const outcomeError = Math.max(largestError(WIN), largestError(TIE)) / OUTCOME_ERROR_SLACK;
      const precision = (limits.error / Math.max(largestError(SHARE), outcomeError)) ** 2;
      const certainty = Math.min(precision, evenBatches(tally, TOTAL) / FEWEST_BATCHES_TO_STOP);
      const seconds = (performance.now() - start) / 1000;
      fraction = Math.min(1, Math.max(certainty, trials / limits.trials, seconds / limits.seconds));
    },
    progress: () => ({ fraction, trials, stdError: largestError(SHARE) }),
    // The first unit shows how much is left.
    costLeft: () => (merged === 0 ? 0 : (trials * plan.trialCost * (1 - fraction)) / fraction),
    outcome: () => (merged === 0 ? undefined : { job, tally, trials, complete: fraction === 1 }),
  };
}

/** `play` takes the place of the plan's own engine. */
export function workOf(plan: Plan, play?: (plan: Plan, unit: unknown) => unknown): Work {
  if (play) return { ...workOf(plan), play: (unit) => play(plan, unit) };
  return plan.engine === 'sampler' || plan.engine === 'matrix' ? samplingWork(plan) : exactWork(plan);
}

/** Loads what the plan needs first. */
export async function loadWork(plan: Plan): Promise<Work> {
  if (plan.usesPreflopTable) await loadPreflopTable();
  return workOf(plan, plan.stakes && (await import('../engines/outcomes/outcomes.js')).playOutcomes);
}

export function resultOf({ query, settings }: Request, outcome: Outcome): EquityResult {
  const { job, tally, trials, complete } = outcome;
  const { names, by } = settings;
  if (!(tally.sums[TOTAL] > 0)) {
    throw new RunoutError('BAD_RANGE', 'the weights of every possible deal are too small to count');
  }
  const players = query.players.map(
    (player, seat): PlayerEquity => ({
      input: player.input,
      ...(names[seat] && { name: names[seat] }),
      combos: player.combos,
      liveCombos: liveHandCount(query, seat),
      equity: ratio(tally, countersOf(seat) + SHARE),
      win: ratio(tally, countersOf(seat) + WIN),
      tie: ratio(tally, countersOf(seat) + TIE),
      stdError: playerError(tally, job, seat),
    }),
  );
  return {
    game: query.game.name,
    board: query.board.map(cardName),
    dead: query.dead.map(cardName),
    method: trials === null ? 'exact' : 'monte-carlo',
    complete,
    trials,
    seed: trials === null ? null : settings.seed,
    players,
    ...(by.length > 0 && { breakdown: breakdownsOf(query, [settings], job, tally)[0] }),
    warnings: [],
  };
}
