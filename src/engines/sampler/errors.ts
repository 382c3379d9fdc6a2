// How far a sampled figure may be from the truth.
//
// Showdowns that share a deal, a board or a pool are not independent, so no formula in the number of trials would be
// right. A run is cut into batches that are, and the error comes from how far they disagree.
//
// That alone fails where something rare decides. Quads that lose to one hand in a thousand may win all of 500 deals, and
// then every batch agrees. So the variance is taken as if nine more deals had gone wholly the other way. With none seen,
// three errors then cover nine such deals, and a run that should have met more than nine meets none once in 8,000 times.
// Where thousands of deals went each way, nine more change nothing.

import { type Holding, isKnown, type Job, sharesArrays, subjectsOf } from '../core/job.js';
import { addCounters, counterCount, countersOf, ratio, type Tally, wholeOf } from '../core/tally.js';
import { CELL_SIZE, SHARE, TIE, TOTAL, WIN } from '../core/tally.layout.js';

/** No fraction has a larger standard error. */
const UNKNOWN_ERROR = 0.5;
const UNSEEN_DEALS = 9;

export type Sample = Required<Tally>;

export function emptySample(job: Job, boards = 1): Sample {
  const boardsPerDeal = job.players.every(isKnown) ? 1 : boards;
  const [sums, squares, products] = [0, 0, 0].map(() => new Float64Array(counterCount(job)));
  const spread = { batches: 0, dealSquares: 0, boardsPerDeal, squares, products };
  return { firstCell: countersOf(job.players.length), sums, spread };
}

function addCounter({ sums, spread }: Sample, counter: number, value: number, whole: number): void {
  sums[counter] += value;
  spread.squares[counter] += value * value;
  spread.products[counter] += value * whole;
}

export function addBatch(sample: Sample, counters: Float64Array, dealSquares: number): void {
  const total = counters[TOTAL];
  sample.spread.batches++;
  sample.spread.dealSquares += dealSquares;
  for (let counter = 0; counter < sample.firstCell; counter++) addCounter(sample, counter, counters[counter], total);
  for (let cell = sample.firstCell; cell < counters.length; cell += CELL_SIZE) {
    // Of many cells, a batch meets few.
    if (counters[cell] === 0) continue;
    addCounter(sample, cell, counters[cell], total);
    addCounter(sample, cell + 1, counters[cell + 1], counters[cell]);
  }
}

export function mergeSamples(into: Sample, from: Sample): void {
  into.spread.batches += from.spread.batches;
  into.spread.dealSquares += from.spread.dealSquares;
  addCounters(into.sums, from.sums);
  addCounters(into.spread.squares, from.spread.squares);
  addCounters(into.spread.products, from.spread.products);
}

/**
 * How many batches really stand behind a counter: 10 if ten have equal weight, and near 1 if one outweighs the rest. A
 * rare cell of a breakdown is met in only a few.
 */
export function evenBatches({ sums, spread }: Sample, counter: number): number {
  return Math.min(spread.batches, sums[counter] ** 2 / spread.squares[counter]);
}

/**
 * A spread from few batches is itself uncertain, so the error is widened: by 1.35 for 10 batches and 1.04 for 64. That
 * is about Student's t over the normal, at three errors.
 */
function studentFactor(batches: number): number {
  return 1 + 2.5 / (batches - 1) + 5.75 / (batches - 1) ** 2;
}

/**
 * The standard error of a counter's ratio to its whole, or 0 in an exact tally. The last two numbers bound what one
 * unseen deal could change: no more than `reach` of a deal can fall into the counter's cell, and the ratio cannot be
 * above `most`.
 */
export function standardError(tally: Tally, counter: number, reach = 1, most = 1): number {
  if (!tally.spread) return 0;
  const { sums, spread } = tally as Sample;
  const whole = wholeOf(tally, counter);
  const batches = evenBatches(tally as Sample, whole);
  if (!(batches > 1)) return UNKNOWN_ERROR;
  const mean = ratio(tally, counter);
  const residual = spread.squares[counter] - 2 * mean * spread.products[counter] + mean * mean * spread.squares[whole];
  const measured = ((Math.max(0, residual) * batches) / (batches - 1)) * studentFactor(batches) ** 2;
  const oneDeal = (reach * Math.max(mean, most - mean) * spread.dealSquares) / sums[TOTAL];
  return Math.min(UNKNOWN_ERROR, Math.sqrt(measured + UNSEEN_DEALS * oneDeal ** 2) / sums[whole]);
}

/**
 * The error of a player's SHARE, WIN or TIE. Of three players who are averaged, each can win only a third of a deal.
 */
export function playerError(tally: Tally, job: Job, player: number, outcome = SHARE): number {
  if (!tally.spread) return 0;
  const averaged = sameRangesOf(job).find((set) => set.includes(player))?.length ?? 1;
  return standardError(tally, countersOf(player) + outcome, 1, outcome === TIE ? 1 : 1 / averaged);
}

/** By job, as long lists take a while to compare: the sets of two or more players who are interchangeable. */
const sameRanges = new WeakMap<Job, number[][]>();

function isSame(a: Holding, b: Holding): boolean {
  if (sharesArrays(a, b)) return true;
  if (a.packed || b.packed) return false;
  const sameAt = (hand: number, at: number): boolean => hand === b.hands[at] && a.weights[at] === b.weights[at];
  return a.hands.length === b.hands.length && a.hands.every(sameAt);
}

function sameRangesOf(job: Job): number[][] {
  const known = sameRanges.get(job);
  if (known) return known;
  const sets: number[][] = [];
  job.players.forEach((holding, player) => {
    // A breakdown must add up to its player's own equity.
    if (subjectsOf(job).some((subject) => subject.player === player)) return;
    const set = sets.find(([first]) => isSame(job.players[first], holding));
    if (set) set.push(player);
    else sets.push([player]);
  });
  const shared = sets.filter((set) => set.length > 1);
  sameRanges.set(job, shared);
  return shared;
}

/** Players with the same range have the same equity, so each one's showdowns count for them all. */
export function averageSameRanges(counters: Float64Array, job: Job): void {
  for (const set of sameRangesOf(job)) {
    for (const counter of [SHARE, WIN, TIE]) {
      const sum = set.reduce((total, player) => total + counters[countersOf(player) + counter], 0);
      for (const player of set) counters[countersOf(player) + counter] = sum / set.length;
    }
  }
}
