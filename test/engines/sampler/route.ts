import { isRandom } from '../../../src/engines/core/job.js';
import { FROM_RINGS, FROM_URNS, IN_TURN, LANES } from '../../../src/engines/sampler/sampler.layout.js';
import { breakdownsOf } from '../../../src/equity/breakdowns/breakdowns.js';
import { planOf } from '../../../src/equity/plan.js';
import { readRequest } from '../../../src/equity/query/request.js';
import { workOf } from '../../../src/equity/work.js';

const DEALINGS = { [FROM_RINGS]: 'rings', [FROM_URNS]: 'urns', [IN_TURN]: 'in turn' };

/** A name for each way through the samplers, so that a test can say which one it is about. */
export function routeOf({ engine, dealing, panelsPerDeal, job, boardsPerDeal }) {
  if (engine === 'sampler') return `${DEALINGS[dealing.way]}${panelsPerDeal ? ', panels' : ''}`;
  if (job.players.some(isRandom)) return 'field';
  if (!job.board) return 'strata';
  return boardsPerDeal === LANES ? 'across boards' : 'across deals';
}

export const planFor = (options) => planOf(readRequest({ method: 'monte-carlo', ...options }));

/** The breakdown that each seed gives. */
export function sampledBreakdowns(options, seeds) {
  const { query, settings } = readRequest(options);
  return seeds.map(runnerOf(planFor(options))).map(({ job, tally }) => breakdownsOf(query, [settings], job, tally)[0]);
}

/** A function from a seed to the outcome of the plan. It keeps the plan loaded, so many seeds are quick. */
export function runnerOf(given) {
  const plan = { ...given };
  return (seed) => {
    plan.seed = seed;
    const work = workOf(plan);
    for (const unit of work.units()) {
      work.merge(work.play(unit));
      if (work.progress().fraction === 1) break;
    }
    return work.outcome();
  };
}
