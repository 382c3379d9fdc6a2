import { choose } from '../../cards/card-set.js';
import type { ExactPlan, Survey } from '../core/exact.js';
import { type Holding, isKnown, isRandom, sizeOf } from '../core/holding.js';
import { freeCards, type Job } from '../core/job.js';

// Costs are typical nanoseconds.
const RUNOUT_COST = 120;
const STEP_COST = 20;
const DEAL_COST = 350;
/** To count the random hands below one limit. */
const CLIQUES_COST = 1500;
const SORT_COST = 6000;
// For 64 hands of a listed range.
const JOINING_COST = 70;
const BLOCKING_COST_PER_CARD = 0.25;
const WEIGHING_COST = 0.8;
const RUN_COST = 2;
/** The limits that a deal is weighed against, on average over the boards. */
const HIGH_LIMITS = 3;
const HI_LO_LIMITS = 6;

const HANDS_PER_WORD = 64;
/** The hand sets take 2.5 kB for each word. */
const MOST_WORDS = 16_384;

/** The numbers of a range's hands, by their weight. */
export function runsOf({ weights }: Holding): Map<number, number[]> {
  const runs = new Map<number, number[]>();
  let run: number[] = [];
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] !== weights[index - 1]) {
      run = runs.get(weights[index]) ?? [];
      runs.set(weights[index], run);
    }
    run.push(index);
  }
  return runs;
}

export function wordsOf(runs: ReadonlyMap<number, readonly number[]>): number {
  return [...runs.values()].reduce((words, run) => words + Math.ceil(run.length / HANDS_PER_WORD), 0);
}

/** What the last player costs on each board, and against each deal of the others. */
function costsOf({ game, holeCards, players }: Job, last: Holding): { board: number; deal: number } {
  const limits = game.splitsLow ? HI_LO_LIMITS : HIGH_LIMITS;
  // The last limit takes in every hand, and needs no counting.
  if (isRandom(last)) return { board: 0, deal: (limits - 1) * CLIQUES_COST };
  const runs = runsOf(last);
  const words = wordsOf(runs);
  if (words > MOST_WORDS) return { board: Infinity, deal: 0 };
  const blocking = words * BLOCKING_COST_PER_CARD * holeCards * players.length;
  return {
    board: SORT_COST + words * JOINING_COST,
    deal: blocking + limits * (words * WEIGHING_COST + runs.size * RUN_COST),
  };
}

/** The widest player who can be is counted whole, and the others' deals are walked on each board. */
export function planOmahaWalk({ job, symmetries, order: narrowest, estimate }: Survey): ExactPlan | undefined {
  const { game, players, holeCards, toCome, subject } = job;
  const canBeLast = (player: number): boolean =>
    player !== subject?.player && !isKnown(players[player]) && !players[player].packed;
  const lastTurn = game.playsExactlyTwo ? narrowest.findLastIndex(canBeLast) : -1;
  if (lastTurn < 0) return undefined;
  const walked = narrowest.toSpliced(lastTurn, 1);
  const free = freeCards(job).length;
  const runouts = choose(free, toCome);
  const sizes = walked.map((player) => sizeOf(players[player]) || choose(free, holeCards));

  const lastChoices = estimate.deals[lastTurn] / (estimate.deals[lastTurn - 1] ?? 1);
  let left = free;
  let deals = 1;
  let steps = 0;
  sizes.forEach((size, turn) => {
    steps += deals * size;
    if (size > 1) left -= holeCards;
    const ways = turn < lastTurn ? estimate.deals[turn] : estimate.deals[turn + 1] / lastChoices;
    deals = (ways * choose(left, toCome)) / runouts;
  });
  const costs = costsOf(job, players[narrowest[lastTurn]]);
  const boardCost = costs.board + steps * STEP_COST + deals * (DEAL_COST + costs.deal);
  const cost = runouts * (RUNOUT_COST + boardCost / symmetries.length);
  const order = [...walked, narrowest[lastTurn]];
  return { engine: 'omaha-walk', job, symmetries, order, sizes: [runouts, ...sizes], cost };
}
