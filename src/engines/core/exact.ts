// What the exact engines share. An exact job is a space with one axis for each thing that is dealt, such as a player's
// hand or the runout, and a unit of work is a box in that space. `AK vs QQ` has 16 by 6 deals, and the box
// [[0, 4], [0, 6]] is the first four AK against every QQ.

import { SUITS } from '../../cards/card.js';
import { type CardSet, choose, overlaps, type SuitMap } from '../../cards/card-set.js';
import type { Engine, EnginePlan } from './engine.js';
import { estimateSize, type SizeEstimate } from './estimates.js';
import { freeCards, type IndexedHands, indexed, isRandom, type Job, narrowestFirst, sizeOf } from './job.js';
import { symmetriesKeeping, symmetriesOf } from './symmetry.js';

/** For each axis, the indexes from the first number up to the second. */
export type Box = readonly (readonly [number, number])[];

/** Every choice of `count` out of `cards`, numbered without being listed. */
export function choiceAxis(cards: readonly CardSet[], count: number): IndexedHands {
  const stride = cards.length + 1;
  const ways = new Int32Array((count + 1) * stride).map((_, at) => choose(at % stride, Math.floor(at / stride)));
  const cardsAt = (index: number): CardSet => {
    let set = 0;
    for (let left = count, rest = index, card = cards.length - 1; left > 0; left--, card--) {
      while (ways[left * stride + card] > rest) card--;
      rest -= ways[left * stride + card];
      set += cards[card];
    }
    return set;
  };
  return { size: choose(cards.length, count), cardsAt, weightAt: () => 1 };
}

/** An axis for the hands of each of `players`. A random hand is any choice of the free cards. */
export function handAxes(job: Job, players: readonly number[]): IndexedHands[] {
  return players.map((player) =>
    isRandom(job.players[player]) ? choiceAxis(freeCards(job), job.holeCards) : indexed(job.players[player]),
  );
}

/** The sizes of `handAxes`, without making them. */
export function handAxisSizes(job: Job, players: readonly number[]): number[] {
  return players.map((player) => sizeOf(job.players[player]) || choose(freeCards(job).length, job.holeCards));
}

/** Which of `handAxes` numbers the hands of a breakdown's subject: -1 if there is none, or its hand is random. */
export function subjectAxisOf({ subject, players }: Job, order: readonly number[]): number {
  return subject && !isRandom(players[subject.player]) ? order.indexOf(subject.player) : -1;
}

/** Cuts a space into about `count` boxes. */
export function* boxesOf(sizes: readonly number[], count: number): Generator<Box> {
  const [size, ...rest] = sizes;
  if (count > size && rest.length > 0) {
    for (let index = 0; index < size; index++) {
      for (const inner of boxesOf(rest, Math.ceil(count / size))) yield [[index, index + 1], ...inner];
    }
    return;
  }
  const slices = Math.min(count, size);
  const edge = (slice: number): number => Math.floor((slice * size) / slices);
  for (let slice = 0; slice < slices; slice++) {
    yield [[edge(slice), edge(slice + 1)], ...rest.map((whole) => [0, whole] as const)];
  }
}

export function volumeOf(box: Box): number {
  return box.reduce((volume, [from, to]) => volume * (to - from), 1);
}

export interface Deal {
  /** By axis. */
  readonly cards: Float64Array;
  readonly indexes: Int32Array;
}

/** Visits the deals of a box. Of a family that differs only by symmetries it visits one, with the weight of all. */
export function forEachDeal(
  axes: readonly IndexedHands[],
  box: Box,
  symmetries: readonly SuitMap[],
  visit: (deal: Deal, weight: number) => void,
): void {
  const deal = { cards: new Float64Array(axes.length), indexes: new Int32Array(axes.length) };
  const extend = (depth: number, taken: CardSet, weight: number, group: readonly SuitMap[]): void => {
    const axis = axes[depth];
    for (let index = box[depth][0]; index < box[depth][1]; index++) {
      const cards = axis.cardsAt(index);
      const subgroup = overlaps(cards, taken) ? undefined : symmetriesKeeping(cards, group);
      if (!subgroup) continue;
      deal.cards[depth] = cards;
      deal.indexes[depth] = index;
      const familyWeight = weight * axis.weightAt(index) * (group.length / subgroup.length);
      if (depth + 1 === axes.length) visit(deal, familyWeight);
      else extend(depth + 1, taken + cards, familyWeight, subgroup);
    }
  };
  if (axes.length > 0) extend(0, 0, 1, symmetries);
  else visit(deal, 1);
}

/** One engine's way to enumerate a job. */
export interface ExactPlan extends EnginePlan {
  readonly engine: 'deal-walk' | 'board-walk' | 'omaha-walk' | 'preflop' | 'known';
  readonly symmetries: readonly SuitMap[];
  /** The players, in the order in which they are dealt. */
  readonly order: readonly number[];
  /** The length of each axis of the space that the units divide. */
  readonly sizes: readonly number[];
  /** Counted work: steps times their typical cost on one core, in nanoseconds. It never reads a clock. */
  readonly cost: number;
}

/** The plan of a job that takes less time to play than to count or to cut: it is one unit, and is not compared. */
export function quickPlan(engine: ExactPlan['engine'], job: Job, usesPreflopTable: boolean): ExactPlan {
  return { engine, job, symmetries: [SUITS], order: [], sizes: [1], cost: 1, usesPreflopTable };
}

/** What every walk needs to know of a job to count its cost. */
export interface Survey {
  readonly symmetries: readonly SuitMap[];
  /** The players, from the narrowest range to the widest. */
  readonly narrowest: readonly number[];
  readonly estimate: SizeEstimate;
}

export function surveyOf(job: Job, symmetries = symmetriesOf(job)): Survey {
  const narrowest = narrowestFirst(job);
  return { narrowest, symmetries, estimate: estimateSize(job, narrowest) };
}

/** It plays a box, and returns the counters of tally.ts. */
export type ExactEngine<Plan extends ExactPlan = ExactPlan> = Engine<Survey, Plan, Box, Float64Array>;
