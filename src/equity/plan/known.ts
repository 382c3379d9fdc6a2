import { isKnown } from '../../engines/core/holding.js';
import type { Job } from '../../engines/core/job.js';
import { isInPreflopTable } from '../../engines/preflop/table.js';

/** Known hands are one deal, which takes less time to play than to plan. */
export interface KnownPlan {
  readonly engine: 'known';
  readonly job: Job;
  readonly usesPreflopTable: boolean;
}

/** Loading the preflop table takes as long as playing this many match-ups. Both give the same bytes. */
const MATCH_UPS_BEFORE_TABLE = 20;
let matchUps = 0;

export function planKnown(job: Job): KnownPlan | undefined {
  if (job.subject || !job.players.every(isKnown)) return undefined;
  const isMatchUp = isInPreflopTable(job.game, job.players.length, job.board + job.dead > 0);
  return { engine: 'known', job, usesPreflopTable: isMatchUp && ++matchUps > MATCH_UPS_BEFORE_TABLE };
}
