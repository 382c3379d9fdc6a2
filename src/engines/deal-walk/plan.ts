import { SUIT_COUNT } from '../../cards/card.js';
import { choose, ranksIn } from '../../cards/card-set.js';
import { FLOP_SIZE } from '../../evaluator/games.js';
import { countRankSets, showdownCost } from '../core/estimates.js';
import type { ExactPlan, Runs, Survey } from '../core/exact.js';
import { type Holding, isKnown, sizeOf } from '../core/holding.js';
import { freeCards, type Job, withListedHands } from '../core/job.js';
import { MOST_RUNS } from './alike-deals.layout.js';

const STEP_COST = 20;
const DEAL_COST = 1500;
const RANK_SET_COST = 5;
/** For each suit, set of ranks and card to come, as more cards make more flush boards. */
const FLUSH_COST = 1.2;
/** A low or a breakdown has to record each board apart, which takes this many times as long. */
const DETAIL = 3.5;
const ALIKE_DEAL_COST = 40;

/** The board cards that are dealt ahead of the rest, because a breakdown asks about them. */
export function nextCardCount({ subject, board }: Job): number {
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

function planEachDeal({ job, symmetries, order, estimate }: Survey): ExactPlan {
  const free = freeCards(job).length;
  const sizes = order.map((player) => sizeOf(job.players[player]) || choose(free, job.holeCards));
  const steps = order.reduce((total, _, turn) => total + (estimate.deals[turn - 1] ?? 1) * sizes[turn], 0);
  if (job.subject?.creditsNext) sizes.push(choose(free, nextCardCount(job)));
  const plays = estimate.deals[order.length - 1] * (sizes[order.length] ?? 1);
  const { ranks, suit } = boardCostsOf(job);
  const cost = (steps * STEP_COST + plays * (ranks + SUIT_COUNT * suit)) / symmetries.length;
  return { engine: 'deal-walk', job, symmetries, order, sizes, cost };
}

/** The range with hands of the same ranks side by side, and where each such run starts. */
function inRuns({ hands, weights }: Holding): { holding: Holding; starts: number[] } {
  const ranks = Array.from(hands, ranksIn);
  const indexes = [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
  const starts = [...indexes.keys()].filter((at) => at === 0 || ranks[indexes[at]] !== ranks[indexes[at - 1]]);
  const inOrder = (values: Float64Array): Float64Array => values.map((_, at) => values[indexes[at]]);
  return { holding: { hands: inOrder(hands), weights: inOrder(weights) }, starts: [...starts, hands.length] };
}

/** Before the flop, the widest ranges are dealt a run at a time. Their axes follow those of the other players. */
function planAlikeDeals({ job: given, symmetries, order: narrowest, estimate }: Survey): ExactPlan[] {
  if (given.holeCards !== 2 || given.board || given.subject?.creditsNext) return [];
  const players = [...withListedHands(given).players];
  const runs = narrowest
    .filter((player) => player !== given.subject?.player && !isKnown(players[player]))
    .slice(-MOST_RUNS)
    .map((player): Runs => {
      const { holding, starts } = inRuns(players[player]);
      players[player] = holding;
      return { player, starts };
    });
  if (runs.length === 0) return [];
  const job = { ...given, players };
  const order = narrowest.filter((player) => !runs.some((run) => run.player === player));
  const handCounts = order.map((player) => players[player].hands.length);
  const runCounts = runs.map(({ starts }) => starts.length - 1);

  const product = (factors: readonly number[]): number => factors.reduce((total, factor) => total * factor, 1);
  const alike = product(runs.map(({ player }) => players[player].hands.length)) / product(runCounts);
  const deals = estimate.deals[narrowest.length - 1];
  const folding = Math.min(symmetries.length, product(handCounts));
  const choices = (product(handCounts) * product(runCounts)) / folding;
  const plays = Math.min(choices, deals / folding);
  // Sixteen hands have four patterns in a suit, and four suited ones have two. Suits that are alike share them.
  const suits = SUIT_COUNT - Math.log(symmetries.length / folding);
  const patterns = suits * Math.sqrt(alike);
  const { ranks, suit } = boardCostsOf(job);
  const cost = choices * alike * ALIKE_DEAL_COST + plays * (ranks + patterns * suit);
  return [{ engine: 'deal-walk', job, symmetries, order, runs, sizes: [...handCounts, ...runCounts], cost }];
}

export function dealWalksOf(survey: Survey): ExactPlan[] {
  return [planEachDeal(survey), ...planAlikeDeals(survey)];
}
