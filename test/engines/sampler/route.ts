import { isRandom } from '../../../src/engines/core/holding.js';
import { LANES } from '../../../src/engines/sampler/sample.layout.js';

/** A name for each way through the samplers, so that a test can say which one it is about. */
export function routeOf({ drawing, job, boardsPerDeal }) {
  if (drawing !== 'matrix') return drawing;
  if (job.players.some(isRandom)) return 'field';
  if (!job.board) return 'strata';
  return boardsPerDeal === LANES ? 'across boards' : 'across deals';
}
