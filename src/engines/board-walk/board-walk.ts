// The board walk takes the boards one by one, and plays all deals of two-card ranges on each. It ranks every hand once
// a board, and never pairs the hands of the widest range with those of the others.
//
// On Ks9h4h2c7d, it sorts the range `QQ,AK,99` by value, and keeps running weights, in all and for each card:
//
//   worth at most   all   with Ah   with Kh   …
//   QQ               6       0         0
//   AK              18       3         4
//   99              21       3         4
//
// AhKh then meets the whole range in a few subtractions. It beats 6 hands. It beats or ties 18 - 3 - 4 + 1 = 12, where
// the 1 is AhKh itself, which was subtracted twice. And 21 - 3 - 4 + 1 = 15 can be dealt: its equity is 9 of 15.
//
// With more players, the narrowest are walked hand by hand, and each of their deals meets the last range in that way,
// or the last three ranges at once.

import { choose } from '../../cards/card-set.js';
import { kernelWith } from '../core/engine.js';
import { countRankSets } from '../core/estimates.js';
import type { Box, ExactEngine, ExactPlan, Survey } from '../core/exact.js';
import { freeCards, isKnown, type Job, withListedHands } from '../core/job.js';
import { takeCounters } from '../core/tally.js';

// Costs are typical nanoseconds.
const RUNOUT_COST = 20;
const BOARD_COST = 300;
const RANKING_COST = 2.5;
const STEP_COST = 3;
const PREFIX_COST_PER_HAND = 4;
const PREFIX_COST_PER_LEVEL = 25;
const HEADS_UP_COST_PER_KIND = 30;
const WEIGHING_COST = 8;
const WEIGHING_COST_PER_CARD_PAIR = 2.5;
/** A hand of each of the last three ranges. The first meets the most kinds of ties, and the third is only added up. */
const THREE_RANGES_COSTS = [180, 115, 50];
const CREDIT_COST = 8;
const FLOPS_COST = 100;
const FLOPPED_COST_PER_KIND = 45;

/** Prefix weights count in steps of 2^-51 of a range, which would blur those that are nearly as small. */
const LIGHTEST_WEIGHT = 1e-7;
/** Three ranges subtract their clashes in doubles, so what is left must not be a tiny part. */
const LIGHTEST_PAIR = 1e-10;
const LEAST_ACCEPTANCE = 0.01;

/**
 * An order of the players. The first `walked` are dealt one hand at a time, and the last one or three are weighed
 * whole.
 */
interface Order {
  readonly order: readonly number[];
  readonly walked: number;
}

/** Whether a breakdown tells the subject's hands apart. */
function creditsHands({ subject }: Job): boolean {
  return subject !== undefined && (subject.cellOfHand.length > 0 || subject.creditsFlopped);
}

function lightestOf({ players }: Job, player: number): number {
  const { weights } = players[player];
  let lightest = 1;
  for (let index = 0; index < weights.length; index++) lightest = Math.min(lightest, weights[index]);
  return lightest;
}

function withOneLeft(job: Job, narrowest: readonly number[]): Order[] {
  return narrowest
    .filter((player) => player !== job.subject?.player && lightestOf(job, player) >= LIGHTEST_WEIGHT)
    .map((last) => ({ order: [...narrowest.filter((player) => player !== last), last], walked: narrowest.length - 1 }));
}

function withThreeLeft(job: Job, narrowest: readonly number[], acceptance: number): Order[] {
  const walked = narrowest.length - 3;
  if (walked < 0) return [];
  const three = narrowest
    .slice(walked)
    .sort((a, b) => Number(b === job.subject?.player) - Number(a === job.subject?.player));
  const [lightest, second] = three.map((player) => lightestOf(job, player)).sort((a, b) => a - b);
  const isPrecise = lightest === 1 || (lightest * second >= LIGHTEST_PAIR && acceptance >= LEAST_ACCEPTANCE);
  return isPrecise ? [{ order: [...narrowest.slice(0, walked), ...three], walked }] : [];
}

/** About how many kinds of hand a range has: pairs of ranks, or values on a board. */
function kindsIn(hands: number): number {
  return Math.min(hands, 2.5 * Math.sqrt(hands));
}

/** `survivals` has, by place, the part of the deals so far in which no two hands clash. */
function boardCostOf(job: Job, { order, walked }: Order, survivals: readonly number[]): number {
  const free = freeCards(job).length;
  const leftByBoard = choose(free - 2, job.toCome) / choose(free, job.toCome);
  const sizes = order.map((player) => job.players[player].hands.length);
  const live = sizes.map((size) => (size > 1 ? size * leftByBoard : 1));
  const dealsUpTo = (places: number): number =>
    live.slice(0, places).reduce((deals, count) => deals * count, survivals[places - 1] ?? 1);

  const isHeadsUp = order.length === 2 && !creditsHands(job);
  let cost = BOARD_COST + sizes.slice(isHeadsUp ? 1 : 0).reduce((total, size) => total + size * RANKING_COST, 0);
  if (job.subject?.creditsNext && !job.board) cost += FLOPS_COST;
  if (job.subject?.creditsFlopped)
    cost += FLOPPED_COST_PER_KIND * kindsIn(job.players[job.subject.player].hands.length);
  for (let place = 0; place < walked && !isHeadsUp; place++) cost += dealsUpTo(place) * live[place] * STEP_COST;

  if (walked + 1 < order.length) {
    const costs = THREE_RANGES_COSTS.map((each, place) => each * live[walked + place]);
    return cost + dealsUpTo(walked) * (BOARD_COST + costs[0] + costs[1] + costs[2]);
  }
  cost += live[walked] * PREFIX_COST_PER_HAND + kindsIn(live[walked]) * PREFIX_COST_PER_LEVEL;
  if (isHeadsUp) return cost + kindsIn(sizes[0]) * HEADS_UP_COST_PER_KIND;
  const openCards = 2 * sizes.slice(0, walked).filter((size) => size > 1).length;
  const weighing = WEIGHING_COST + (openCards > 2 ? WEIGHING_COST_PER_CARD_PAIR * choose(openCards + 1, 2) : 0);
  return cost + dealsUpTo(walked) * (weighing + (job.subject ? CREDIT_COST : 0));
}

/** The axes are the sets of ranks to come, slices of the runouts of such a set, and the hands of the walked ranges. */
function planBoardWalks(given: Job, { symmetries, narrowest, estimate }: Survey): ExactPlan[] {
  if (given.holeCards !== 2 || (given.players.every(isKnown) && !given.subject?.creditsNext)) return [];
  const job = withListedHands(given);
  const sizeOf = (player: number): number => job.players[player].hands.length;
  const survivals = estimate.deals.map((deals, place) =>
    narrowest.slice(0, place + 1).reduce((part, player) => part / sizeOf(player), deals),
  );
  const runouts = choose(freeCards(job).length, job.toCome);
  const boards = runouts / symmetries.length;
  const rankSets = countRankSets(job, job.toCome);
  return [...withOneLeft(job, narrowest), ...withThreeLeft(job, narrowest, estimate.acceptance)].map((way) => ({
    engine: 'board-walk',
    job,
    symmetries,
    order: way.order,
    sizes: [rankSets, Math.ceil(boards / rankSets), ...way.order.slice(0, way.walked).map(sizeOf)],
    cost: runouts * RUNOUT_COST + boards * boardCostOf(job, way, survivals),
  }));
}

function walkBoards(plan: ExactPlan, box: Box): Float64Array {
  const { job, symmetries, order, sizes } = plan;
  const [[firstSet, endSet], [firstSlice, endSlice], ...walked] = box;
  const kernel = kernelWith(plan);
  order.forEach((player, place) => {
    const [from, to] = walked[place] ?? [0, job.players[player].hands.length];
    kernel.setWalkRange(place, player, from, to);
  });
  new Uint8Array(kernel.memory.buffer, kernel.SUIT_MAPS.value).set(symmetries.flat());
  kernel.startBoardWalk(walked.length, symmetries.length, job.subject?.creditsNext ?? false, creditsHands(job));
  for (let set = firstSet; set < endSet; set++) kernel.playRankSet(set, firstSlice, endSlice, sizes[1]);
  return takeCounters(kernel, job);
}

export const boardWalk: ExactEngine = { plan: planBoardWalks, play: walkBoards };
