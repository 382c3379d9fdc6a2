// What a unit of work sends back: one flat list of weights.
//
//   total │ share, win, tie of each player │ the cells of each subject, in five sections:
//                                            hands │ next cards or flops │ final categories │ flopped hands │ groups
//
// A cell is two counters: its weight, and the subject's share of it. Every result is the ratio of a counter
// to its whole, which is the cell's weight for a cell's share and the total for all others.

import { CATEGORIES } from '../../evaluator/games.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { nextCellCount, type Subject } from './cells.js';
import { type Job, subjectsOf } from './job.js';
import { CELL_SIZE, COUNTERS_PER_PLAYER, FIRST_PLAYER, MADE_HAND_COUNT, TOTAL } from './tally.layout.js';

/** The first of a player's three counters. */
export function countersOf(player: number): number {
  return FIRST_PLAYER + COUNTERS_PER_PLAYER * player;
}

/** The counter at which each section of a subject's cells starts, and the one after the last. */
export interface Sections {
  readonly subject: Subject;
  readonly hands: number;
  readonly next: number;
  readonly categories: number;
  readonly flopped: number;
  readonly groups: number;
  readonly end: number;
}

export function sectionsOf(job: Job): Sections[] {
  let end = countersOf(job.players.length);
  return subjectsOf(job).map((subject) => {
    const hands = end;
    const next = hands + CELL_SIZE * subject.handCells;
    const categories = next + CELL_SIZE * nextCellCount(subject);
    const flopped = categories + CELL_SIZE * CATEGORIES.length;
    const groups = flopped + CELL_SIZE * MADE_HAND_COUNT;
    end = groups + CELL_SIZE * subject.groups.length;
    return { subject, hands, next, categories, flopped, groups, end };
  });
}

export function counterCount(job: Job): number {
  const end = job.subject ? (sectionsOf(job).at(-1) as Sections).end : countersOf(job.players.length);
  return end + CELL_SIZE * (job.figureCells ?? 0);
}

/** Fills the cells of a subject's groups from those of their members. */
export function addUpGroups(counters: Float64Array, { subject, hands, groups }: Sections): void {
  subject.groups.forEach(({ cells }, group) => {
    let weight = 0;
    let share = 0;
    for (const cell of cells) {
      weight += counters[hands + CELL_SIZE * cell];
      share += counters[hands + CELL_SIZE * cell + 1];
    }
    counters[groups + CELL_SIZE * group] = weight;
    counters[groups + CELL_SIZE * group + 1] = share;
  });
}

/** Moves all that the kernel has recorded into `counters`. */
export function takeCounters(kernel: Kernel, job: Job, counters = new Float64Array(counterCount(job))): Float64Array {
  const move = (address: number, from: number, to: number): void => {
    const source = new Float64Array(kernel.memory.buffer, address, to - from);
    counters.set(source, from);
    source.fill(0);
  };
  kernel.readCounters();
  move(kernel.TOTALS.value, TOTAL, countersOf(job.players.length));
  for (const [number, sections] of sectionsOf(job).entries()) {
    move(kernel.firstCell(number), sections.hands, sections.groups);
    addUpGroups(counters, sections);
  }
  return counters;
}

/** Counters added up. A sampled tally also keeps their spread over independent batches: see sampler/errors.ts. */
export interface Tally {
  readonly firstCell: number;
  readonly sums: Float64Array;
  readonly spread?: {
    batches: number;
    /** The sum over the deals of the square of the weight that each added to the total. */
    dealSquares: number;
    readonly boardsPerDeal: number;
    readonly squares: Float64Array;
    /** The sums over the batches of each counter times its whole, as `squares` has each times itself. */
    readonly products: Float64Array;
  };
}

export function wholeOf({ firstCell }: Tally, counter: number): number {
  return counter > firstCell && (counter - firstCell) % CELL_SIZE === 1 ? counter - 1 : TOTAL;
}

export function addCounters(into: Float64Array, from: Float64Array): void {
  for (let counter = 0; counter < into.length; counter++) into[counter] += from[counter];
}

export function ratio(tally: Tally, counter: number): number {
  const whole = tally.sums[wholeOf(tally, counter)];
  return whole > 0 ? Math.min(1, tally.sums[counter] / whole) : 0;
}
