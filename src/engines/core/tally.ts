// What a unit of work sends back: one flat list of weights.
//
//   total │ share, win, tie of each player │ the cells of each subject, in five sections:
//                                            hands │ next cards or flops │ final categories │ flopped hands │ groups
//
// A cell is two counters: its weight, and the subject's share of it. Every result is the ratio of a counter
// to its whole, which is the cell's weight for a cell's share and the total for all others.

import { type Card, cardOf, RANK_COUNT, SUIT_COUNT } from '../../cards/card.js';
import { setOf } from '../../cards/card-set.js';
import { BoardValues } from '../../evaluator/board-values.js';
import { CATEGORIES, FLOP_SIZE, type Game } from '../../evaluator/games.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { MADE_HANDS, MadeHandFinder } from '../../evaluator/made-hands.js';
import { CATEGORY_SHIFT, rankingOf } from '../../evaluator/rankings.js';
import { type Job, type Subject, subjectsOf } from './job.js';
import {
  CELL_SIZE,
  COUNTERS_PER_PLAYER,
  FIRST_PLAYER,
  FLOP_COUNT,
  FLOPPED_VALUE_SHIFT,
  MADE_HAND_COUNT,
  RANK_PAIRS,
  TOTAL,
} from './tally.layout.js';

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

/** The last cell is a spare. It takes the cards that cannot come, and every flop where no row shows single flops. */
function nextCellCount({ next }: Subject): number {
  return next.examples.length + 1;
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

// Before a job with breakdowns is played, the kernel is told which cell each hand, card and flop counts in.

const RANKS = [...Array(RANK_COUNT).keys()];
const SUITS = [...Array(SUIT_COUNT).keys()];
/** Five cards of given ranks have two entries in FLOPPED: one in mixed suits, and one as a flush. */
const LAYERS = 2;

/** Every way to choose `size` ranks with repeats, each from the lowest up, in the order of their highest. */
function rankSets(size: number, highest = RANK_COUNT - 1): number[][] {
  if (size === 0) return [[]];
  return RANKS.slice(0, highest + 1).flatMap((rank) => rankSets(size - 1, rank).map((lower) => [...lower, rank]));
}

/** Writes what each pair of ranks, in some of `suits`, makes of the flop. It skips the other layer's entries. */
function fillRow(row: Uint32Array, game: Game, flop: readonly Card[], suits: readonly number[]): void {
  const values = new BoardValues(game, flop);
  const made = new MadeHandFinder(game, flop);
  const cardsLeft = RANKS.map((rank) =>
    suits
      .map((suit) => cardOf(rank, suit))
      .filter((card) => rank >= game.lowestRank && !flop.includes(card))
      .map((card) => setOf([card])),
  );
  for (let high = 0, at = 0; high < RANK_COUNT; high++) {
    for (let low = 0; low <= high; low++, at += LAYERS) {
      const second = low === high ? 1 : 0;
      if (cardsLeft[high].length === 0 || cardsLeft[low].length <= second) continue;
      const hand = cardsLeft[high][0] + cardsLeft[low][second];
      row[at] = (values.of(hand) << FLOPPED_VALUE_SHIFT) | MADE_HANDS.indexOf(made.of(hand));
    }
  }
}

/** The kernels that have the table of what is flopped, which depends on nothing but the ranking. */
const withFlopped = new WeakSet<Kernel>();

/** Fills FLOPPED of tally.kernel.ts: what two hole cards make of a flop. */
function fillFlopped(kernel: Kernel, game: Game): void {
  withFlopped.add(kernel);
  for (const [row, ranks] of rankSets(FLOP_SIZE).entries()) {
    if (ranks[0] < game.lowestRank) continue;
    const entries = new Uint32Array(kernel.memory.buffer, kernel.FLOPPED.value).subarray(row * RANK_PAIRS * LAYERS);
    const rainbow = ranks.map((rank, suit) => cardOf(rank, suit));
    const monotone = ranks.map((rank) => cardOf(rank, 0));
    fillRow(entries, game, rainbow, SUITS);
    if (new Set(ranks).size === FLOP_SIZE) fillRow(entries.subarray(1), game, monotone, [0]);
  }
}

/** Call once the kernel has every player. */
export function loadSubjects(kernel: Kernel, game: Game, subjects: readonly Subject[]): void {
  const creditsNext = subjects.some((subject) => subject.creditsNext);
  const creditsFlopped = subjects.some((subject) => subject.creditsFlopped);
  kernel.startSubjects(creditsNext, creditsFlopped);
  for (const subject of subjects) {
    const numbers = kernel.addSubject(
      subject.player,
      subject.handCells,
      nextCellCount(subject),
      subject.cellOfHand.length,
    );
    new Uint32Array(kernel.memory.buffer, numbers).set(subject.cellOfHand);
  }
  const { buffer } = kernel.memory;
  if (creditsNext)
    new Uint16Array(buffer, kernel.NEXT_CELLS.value, FLOP_COUNT).fill(0).set(subjects[0].next.cellOfPlace);
  if (subjects.some((subject) => subject.creditsCategory)) {
    const categories = rankingOf(game.ranking).digits.map((digits) => digits >> CATEGORY_SHIFT);
    new Uint8Array(buffer, kernel.CATEGORIES.value).set(categories);
  }
  if (creditsFlopped && !withFlopped.has(kernel)) fillFlopped(kernel, game);
}
