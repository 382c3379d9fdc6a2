// The deal walk takes the deals one by one, and plays each on all its boards at once. It answers any job, and suits
// those with few deals.
//
// AhKh against QsQd on Jh9h2c3s has 44 rivers, but suits apart only 13 ranks. Each rank is played once: the three aces
// and three kings win for AhKh, and the other 38 cards lose. Then the suits in which somebody can make a flush are
// played again: the nine hearts are taken out of their ranks, and win. That is 15 of 44. Before the flop, 1,712,304
// boards are fewer than 6,175 sets of ranks.
//
// Deals can share the first step too. The 16 AK against the 6 QQ are one deal, suits apart: see alike-deals.kernel.ts.

import { SUIT_COUNT } from '../../cards/card.js';
import { type CardSet, choose, ranksIn } from '../../cards/card-set.js';
import { FLOP_SIZE } from '../../evaluator/games.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { MOST_GROUPED } from '../../evaluator/sizes.layout.js';
import { kernelWith, kernelWithoutHands } from '../core/engine.js';
import { countRankSets, showdownCost } from '../core/estimates.js';
import {
  type Box,
  choiceAxis,
  type ExactEngine,
  type ExactPlan,
  forEachDeal,
  handAxes,
  handAxisSizes,
  type Survey,
  subjectAxisOf,
} from '../core/exact.js';
import { freeCards, type Holding, isKnown, type Job, withListedHands } from '../core/job.js';
import { takeCounters } from '../core/tally.js';

/** A player whose hands are sorted into groups of the same ranks, such as the 16 AK. */
interface RankGroups {
  readonly player: number;
  /** Where each group starts among the hands. The last number ends the last group. */
  readonly starts: readonly number[];
}

export interface DealWalkPlan extends ExactPlan {
  /** How many board cards are dealt with the hands, ahead of the rest. */
  readonly cardsAhead?: number;
  /** The players who are dealt after those of `order`, a whole group at a time. */
  readonly grouped?: readonly RankGroups[];
}

// Costs are typical nanoseconds.
const STEP_COST = 20;
const DEAL_COST = 1500;
const RANK_SET_COST = 5;
/** The flushes of one suit, for each set of ranks and each card to come, as more cards make more flush boards. */
const FLUSH_COST = 1.2;
/** A low or a breakdown has to record each board apart, which takes this many times as long. */
const DETAIL = 3.5;
const ALIKE_DEAL_COST = 40;

/** The board cards that are dealt ahead of the rest, because a breakdown asks about them. */
function nextCardCount({ subject, board }: Job): number {
  return subject?.creditsNext ? (board ? 1 : FLOP_SIZE) : 0;
}

/** What the boards of one deal cost: their sets of ranks, and the flushes of each suit. */
function boardCostsOf(job: Job): { ranks: number; suit: number } {
  const toCome = job.toCome - nextCardCount(job);
  const sets = countRankSets(job, toCome);
  const detail = job.subject || job.game.splitsLow ? DETAIL : 1;
  return {
    ranks: DEAL_COST + sets * (showdownCost(job) + RANK_SET_COST * detail),
    suit: sets * toCome * FLUSH_COST * detail,
  };
}

/**
 * The plan that takes the deals one by one, each at `playCost`. The outcomes engine makes its own so too. The axes are
 * the players' hands, and then the choices of `cardsAhead`, if there are any.
 */
export function planDeals(job: Job, survey: Survey, cardsAhead: number, playCost: number): DealWalkPlan {
  const { symmetries, narrowest: order, estimate } = survey;
  const sizes = handAxisSizes(job, order);
  const steps = order.reduce((total, _, place) => total + (estimate.deals[place - 1] ?? 1) * sizes[place], 0);
  if (cardsAhead > 0) sizes.push(choose(freeCards(job).length, cardsAhead));
  const plays = estimate.deals[order.length - 1] * (sizes[order.length] ?? 1);
  const cost = (steps * STEP_COST + plays * playCost) / symmetries.length;
  return { engine: 'deal-walk', job, symmetries, order, sizes, cost, cardsAhead };
}

function planEachDeal(job: Job, survey: Survey): DealWalkPlan {
  const { ranks, suit } = boardCostsOf(job);
  return planDeals(job, survey, nextCardCount(job), ranks + SUIT_COUNT * suit);
}

/** The range with hands of the same ranks side by side, and where each such group starts. */
function inRankGroups({ hands, weights }: Holding): { holding: Holding; starts: number[] } {
  const ranks = Array.from(hands, ranksIn);
  const indexes = [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
  const starts = [...indexes.keys()].filter((at) => at === 0 || ranks[indexes[at]] !== ranks[indexes[at - 1]]);
  const inOrder = (values: Float64Array): Float64Array => values.map((_, at) => values[indexes[at]]);
  return { holding: { hands: inOrder(hands), weights: inOrder(weights) }, starts: [...starts, hands.length] };
}

/** Before the flop, the widest ranges are dealt a group at a time. Their axes follow those of the other players. */
function planAlikeDeals(given: Job, { symmetries, narrowest, estimate }: Survey): DealWalkPlan[] {
  if (given.holeCards !== 2 || given.board || given.subject?.creditsNext) return [];
  const players = [...withListedHands(given).players];
  const grouped = narrowest
    .filter((player) => player !== given.subject?.player && !isKnown(players[player]))
    .slice(-MOST_GROUPED)
    .map((player): RankGroups => {
      const { holding, starts } = inRankGroups(players[player]);
      players[player] = holding;
      return { player, starts };
    });
  if (grouped.length === 0) return [];
  const job = { ...given, players };
  const order = narrowest.filter((player) => !grouped.some((group) => group.player === player));
  const handCounts = order.map((player) => players[player].hands.length);
  const groupCounts = grouped.map(({ starts }) => starts.length - 1);

  const product = (factors: readonly number[]): number => factors.reduce((total, factor) => total * factor, 1);
  const alike = product(grouped.map(({ player }) => players[player].hands.length)) / product(groupCounts);
  const deals = estimate.deals[narrowest.length - 1];
  const folding = Math.min(symmetries.length, product(handCounts));
  const choices = (product(handCounts) * product(groupCounts)) / folding;
  const plays = Math.min(choices, deals / folding);
  // Seen from hearts, the 16 AK are four patterns (both cards, the ace, the king, neither) and the 4 AKs are two: about
  // the square root of the hands. Suits that the job treats alike are played once.
  const suits = SUIT_COUNT - Math.log(symmetries.length / folding);
  const patterns = suits * Math.sqrt(alike);
  const { ranks, suit } = boardCostsOf(job);
  const cost = choices * alike * ALIKE_DEAL_COST + plays * (ranks + patterns * suit);
  return [{ engine: 'deal-walk', job, symmetries, order, grouped, sizes: [...handCounts, ...groupCounts], cost }];
}

/** Sets each choice of one group for every player in the kernel, and calls `play`. */
function forEachGroup(kernel: Kernel, grouped: readonly RankGroups[], box: Box, play: () => void, place = 0): void {
  const { player, starts } = grouped[place];
  for (let group = box[place][0]; group < box[place][1]; group++) {
    kernel.setRankGroup(place, player, starts[group], starts[group + 1]);
    if (place + 1 < grouped.length) forEachGroup(kernel, grouped, box, play, place + 1);
    else play();
  }
}

/** Seats each deal of the box in the kernel, and calls `play`. `hands` are in the plan's order. */
export function seatEachDeal(
  kernel: Kernel,
  { job, symmetries, order, cardsAhead }: DealWalkPlan,
  box: Box,
  play: (ahead: CardSet, subjectHand: number, weight: number, hands: Float64Array) => void,
): void {
  const axes = handAxes(job, order);
  if (cardsAhead) axes.push(choiceAxis(freeCards(job), cardsAhead));
  const subjectAxis = subjectAxisOf(job, order);
  forEachDeal(axes, box, symmetries, ({ cards, indexes }, weight) => {
    for (let place = 0; place < order.length; place++) kernel.seatCards(order[place], cards[place]);
    play(cardsAhead ? cards[order.length] : 0, subjectAxis < 0 ? 0 : indexes[subjectAxis], weight, cards);
  });
}

function walkDeals(plan: DealWalkPlan, box: Box): Float64Array {
  const { job, order, grouped } = plan;
  const kernel = grouped ? kernelWith(plan) : kernelWithoutHands(plan);
  seatEachDeal(kernel, plan, box, (nextCards, subjectHand, weight) => {
    if (!grouped) kernel.playEveryBoard(nextCards, subjectHand, weight);
    else forEachGroup(kernel, grouped, box.slice(order.length), () => kernel.playAlikeDeals(subjectHand, weight));
  });
  return takeCounters(kernel, job);
}

export const dealWalk: ExactEngine<DealWalkPlan> = {
  plan: (job, survey) => [planEachDeal(job, survey), ...planAlikeDeals(job, survey)],
  play: walkDeals,
};
