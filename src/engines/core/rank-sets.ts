import { RANK_COUNT } from '../../cards/card.js';
import { ranksIn } from '../../cards/card-set.js';
import { highestRank } from '../../evaluator/rank-bits.js';
import { freeCards, type Job } from './job.js';

/** The sets of ranks, suits apart, that `size` of the job's free cards can have. */
export function countRankSets(job: Job, size: number): number {
  const copies = new Array<number>(RANK_COUNT).fill(0);
  for (const card of freeCards(job)) copies[highestRank(ranksIn(card))]++;
  const sets = [1, ...new Array<number>(size).fill(0)];
  for (const available of copies) {
    for (let total = size; total > 0; total--) {
      for (let used = 1; used <= Math.min(available, total); used++) sets[total] += sets[total - used];
    }
  }
  return sets[size];
}
