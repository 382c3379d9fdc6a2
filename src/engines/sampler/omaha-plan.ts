// Chooses which boards each deal of an Omaha job meets.
import { choose } from '../../cards/card-set.js';
import { showdownCost } from '../core/estimates.js';
import { isKnown, sizeOf } from '../core/holding.js';
import { freeCards, type Job } from '../core/job.js';
import { PANEL_LANES } from './omaha.layout.js';
import { type Dealing, planDealing } from './omaha-dealing.js';
import { MOST_BOARDS_PER_DEAL } from './sample.layout.js';

export interface OmahaSamplingPlan {
  readonly engine: 'monte-carlo';
  readonly drawing: 'omaha';
  readonly job: Job;
  readonly seed: number;
  readonly dealing: Dealing;
  /** 0 without panels. */
  readonly panelsPerDeal: number;
  /** With panels, on average. */
  readonly boardsPerDeal: number;
  readonly trialCost: number;
  readonly usesPreflopTable?: boolean;
}

// Costs are typical nanoseconds.
const SEATING_COST_PER_CARD = 6;
const BOARD_COST = 35;
const PANEL_COST = 70;
const PANEL_COST_PER_PAIR = 3;
const BREAKDOWN_COST = 20;
const FLOPS_COST = 450;
/** By cards to come: how much more of the variance is the board's than the deal's, for typical ranges. */
const BOARD_TO_DEAL_VARIANCE = [0, 0.7, 2, 0, 0, 20];
/** Fewer trials do not repay building the panels. */
const FEWEST_PANEL_TRIALS = 20_000;
const MOST_PANELS_PER_DEAL = 3;
/** Ranges that hold no more hands than this in all can be searched whole for every deal. */
const MOST_SEARCHED_HANDS = 3000;

/** The split that gives the least variance for the work, as in any two-stage sample. */
function bestBoardsPerDeal({ toCome }: Job, dealCost: number, boardCost: number): number {
  return Math.sqrt((BOARD_TO_DEAL_VARIANCE[toCome] * dealCost) / boardCost);
}

function within(value: number, most: number): number {
  return Math.max(1, Math.min(most, Math.round(value)));
}

/** Nothing where a few hands nearly always clash: the general sampler learns how to deal those. */
export function planOmahaSampling(job: Job, seed: number, trialLimit: number): OmahaSamplingPlan | undefined {
  const { game, players, holeCards, toCome, subject } = job;
  const dealing = planDealing(job);
  if (dealing.inTurn && players.reduce((sum, player) => sum + sizeOf(player), 0) <= MOST_SEARCHED_HANDS) {
    return undefined;
  }
  const plan = { engine: 'monte-carlo', drawing: 'omaha', job, seed, dealing } as const;
  const free = freeCards(job).length;
  const left = free - holeCards * players.filter((player) => !isKnown(player)).length;
  const dealCost = dealing.cost + SEATING_COST_PER_CARD * holeCards * players.length;
  const subjectCost = subject ? BREAKDOWN_COST + (subject.creditsNext && toCome > 2 ? FLOPS_COST : 0) : 0;

  if ((toCome === 1 || toCome === 2) && trialLimit >= FEWEST_PANEL_TRIALS) {
    const panels = Math.ceil(choose(free, toCome) / PANEL_LANES);
    const lanes = choose(left, toCome) / panels;
    const pairs = choose(holeCards, 2) * players.length * (game.splitsLow ? 2 : 1);
    const panelCost = PANEL_COST + PANEL_COST_PER_PAIR * pairs + lanes * subjectCost;
    const best = bestBoardsPerDeal(job, dealCost, panelCost / lanes) / lanes;
    const panelsPerDeal = within(best, Math.min(panels, MOST_PANELS_PER_DEAL));
    const boardsPerDeal = within(panelsPerDeal * lanes, MOST_BOARDS_PER_DEAL);
    return { ...plan, panelsPerDeal, boardsPerDeal, trialCost: (dealCost / panelsPerDeal + panelCost) / lanes };
  }
  const boardCost = BOARD_COST + showdownCost(job) + subjectCost;
  // Known hands are the same deal every time.
  const best = left === free && toCome > 0 ? free / toCome : bestBoardsPerDeal(job, dealCost, boardCost);
  const boardsPerDeal = within(best, MOST_BOARDS_PER_DEAL);
  return { ...plan, panelsPerDeal: 0, boardsPerDeal, trialCost: boardCost + dealCost / boardsPerDeal };
}
