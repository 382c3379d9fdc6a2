import { boardWalksOf } from '../../engines/board-walk/plan.js';
import { estimateSize } from '../../engines/core/estimates.js';
import type { ExactPlan, Survey } from '../../engines/core/exact.js';
import { isKnown } from '../../engines/core/holding.js';
import { type Job, narrowestFirst, withListedHands } from '../../engines/core/job.js';
import { SAME_SUITS, symmetriesOf } from '../../engines/core/symmetry.js';
import { dealWalksOf } from '../../engines/deal-walk/plan.js';
import { planOmahaWalk } from '../../engines/omaha-walk/plan.js';
import { isInPreflopTable } from '../../engines/preflop/table.js';

function cheapest(plans: readonly (ExactPlan | undefined)[]): ExactPlan | undefined {
  return plans.reduce((best, plan) => (plan && !(best && best.cost <= plan.cost) ? plan : best), undefined);
}

/** Each gives nothing for a job that its engine cannot answer. The deal walk answers all. */
export const EXACT_PLANNERS = {
  'deal-walk': (survey: Survey) => cheapest(dealWalksOf(survey)),
  'board-walk': (survey: Survey) => cheapest(boardWalksOf(survey)),
  'omaha-walk': planOmahaWalk,
};

export function surveyOf(job: Job): Survey {
  const order = narrowestFirst(job);
  return { job, order, symmetries: symmetriesOf(job), estimate: estimateSize(job, order) };
}

function planPreflopTable(job: Job): ExactPlan | undefined {
  const { game, players, board, dead, subject } = job;
  if (!isInPreflopTable(game, players.length, board + dead > 0) || subject?.creditsCategory || subject?.creditsNext)
    return undefined;
  // One match-up is played sooner than the table is loaded.
  if (players.every(isKnown)) return undefined;
  const plan = { job: withListedHands(job), symmetries: [SAME_SUITS], order: [0, 1], sizes: [1], cost: 1 };
  return { engine: 'preflop-table', ...plan, usesPreflopTable: true };
}

/** The exact engine with the least counted work. */
export function planExact(job: Job): ExactPlan {
  const lookUp = planPreflopTable(job);
  if (lookUp) return lookUp;
  const survey = surveyOf(job);
  return cheapest(Object.values(EXACT_PLANNERS).map((plan) => plan(survey))) as ExactPlan;
}
