// What a unit of work sends back: one flat list of weights.
//
//   total │ share, win, tie of each player │ cells of the subject
//                                            hands │ next cards or flops │ final categories │ flopped hands │ groups
//
// A cell is two counters: its weight, and the subject's share of it. Every result is the ratio of a counter
// to its whole, which is the cell's weight for a cell's share and the total for all others.

import { CATEGORIES } from '../../evaluator/games.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { CELL_SIZE, COUNTERS_PER_PLAYER, FIRST_PLAYER, MADE_HAND_COUNT, TOTAL } from './counters.layout.js';
import type { Job } from './job.js';

/** No fraction has a larger standard error. */
const UNKNOWN_ERROR = 0.5;

/** The first of a player's three counters. */
export function countersOf(player: number): number {
  return FIRST_PLAYER + COUNTERS_PER_PLAYER * player;
}

/** The counter at which each run of cells starts. */
export interface Layout {
  readonly hands: number;
  readonly next: number;
  readonly categories: number;
  readonly flopped: number;
  readonly groups: number;
  readonly size: number;
}

export function layoutOf({ players, subject }: Job): Layout {
  const hands = countersOf(players.length);
  if (!subject) return { hands, next: hands, categories: hands, flopped: hands, groups: hands, size: hands };
  const next = hands + CELL_SIZE * subject.handCells;
  const categories = next + CELL_SIZE * subject.nextCells;
  const flopped = categories + CELL_SIZE * CATEGORIES.length;
  const groups = flopped + CELL_SIZE * MADE_HAND_COUNT;
  return { hands, next, categories, flopped, groups, size: groups + CELL_SIZE * subject.groups.length };
}

/** Fills the cells of the groups from those of their members. */
export function addUpGroups(counters: Float64Array, { subject }: Job, layout: Layout): void {
  subject?.groups.forEach(({ cells }, group) => {
    let weight = 0;
    let share = 0;
    for (const cell of cells) {
      weight += counters[layout.hands + CELL_SIZE * cell];
      share += counters[layout.hands + CELL_SIZE * cell + 1];
    }
    counters[layout.groups + CELL_SIZE * group] = weight;
    counters[layout.groups + CELL_SIZE * group + 1] = share;
  });
}

/** Moves all that the kernel has recorded into `counters`. */
export function takeCounters(
  kernel: Kernel,
  job: Job,
  layout = layoutOf(job),
  counters = new Float64Array(layout.size),
): Float64Array {
  const move = (address: number, from: number, to: number): void => {
    const source = new Float64Array(kernel.memory.buffer, address, to - from);
    counters.set(source, from);
    source.fill(0);
  };
  kernel.readCounters();
  move(kernel.TOTALS.value, TOTAL, layout.hands);
  if (!job.subject) return counters;
  move(kernel.firstCell(), layout.hands, layout.groups);
  addUpGroups(counters, job, layout);
  return counters;
}

/** Counters added up. A sampled tally also keeps their spread over independent batches. */
export interface Tally {
  readonly firstCell: number;
  readonly sums: Float64Array;
  readonly spread?: {
    batches: number;
    /** About how many independent deals the showdowns came from. */
    deals: number;
    readonly squares: Float64Array;
    /** Of each counter with its whole. */
    readonly products: Float64Array;
  };
}

export type SampledTally = Required<Tally>;

export function emptySampledTally({ hands, size }: Layout): SampledTally {
  const spread = { batches: 0, deals: 0, squares: new Float64Array(size), products: new Float64Array(size) };
  return { firstCell: hands, sums: new Float64Array(size), spread };
}

function wholeOf({ firstCell }: Tally, counter: number): number {
  return counter > firstCell && (counter - firstCell) % CELL_SIZE === 1 ? counter - 1 : TOTAL;
}

function addCounter({ sums, spread }: SampledTally, counter: number, value: number, whole: number): void {
  sums[counter] += value;
  spread.squares[counter] += value * value;
  spread.products[counter] += value * whole;
}

export function addBatch(tally: SampledTally, counters: Float64Array): void {
  const total = counters[TOTAL];
  tally.spread.batches++;
  for (let counter = 0; counter < tally.firstCell; counter++) addCounter(tally, counter, counters[counter], total);
  for (let cell = tally.firstCell; cell < counters.length; cell += CELL_SIZE) {
    // Of many cells, a batch meets few.
    if (counters[cell] === 0) continue;
    addCounter(tally, cell, counters[cell], total);
    addCounter(tally, cell + 1, counters[cell + 1], counters[cell]);
  }
}

export function addCounters(into: Float64Array, from: Float64Array): void {
  for (let counter = 0; counter < into.length; counter++) into[counter] += from[counter];
}

export function mergeSampled(into: SampledTally, from: SampledTally): void {
  into.spread.batches += from.spread.batches;
  into.spread.deals += from.spread.deals;
  addCounters(into.sums, from.sums);
  addCounters(into.spread.squares, from.spread.squares);
  addCounters(into.spread.products, from.spread.products);
}

export function ratio(tally: Tally, counter: number): number {
  const whole = tally.sums[wholeOf(tally, counter)];
  return whole > 0 ? Math.min(1, tally.sums[counter] / whole) : 0;
}

/** Showdowns that share a deal are not independent, so the error comes from how far the batches disagree. */
export function standardError(tally: Tally, counter: number): number {
  const whole = wholeOf(tally, counter);
  const { sums, spread } = tally;
  if (!spread || sums[whole] === 0) return 0;
  const { batches, deals, squares, products } = spread;
  // A rare cell is met in only some of the batches.
  const evenBatches = Math.min(batches, sums[whole] ** 2 / squares[whole]);
  if (!(evenBatches > 1)) return UNKNOWN_ERROR;
  const mean = ratio(tally, counter);
  const residual = Math.max(0, squares[counter] - 2 * mean * products[counter] + mean * mean * squares[whole]);
  const measured = Math.sqrt((residual * evenBatches) / (evenBatches - 1)) / sums[whole];
  // A few deals can agree by chance. No estimate is surer than what one more deal could change.
  const oneDeal = sums[TOTAL] / sums[whole] / deals;
  return Math.min(UNKNOWN_ERROR, Math.max(measured, oneDeal));
}
