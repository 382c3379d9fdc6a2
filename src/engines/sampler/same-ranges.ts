// Players with the same range have the same equity, so each one's samples count for them all.

import { SHARE, TIE, WIN } from '../core/counters.layout.js';
import { type Holding, sharesArrays } from '../core/holding.js';
import type { Job } from '../core/job.js';
import { countersOf } from '../core/tally.js';

type SameRanges = readonly (readonly number[])[];

/** Every unit asks, and long lists take a while to compare. */
const known = new WeakMap<Job, SameRanges>();

function isSame(a: Holding, b: Holding): boolean {
  if (sharesArrays(a, b)) return true;
  if (a.packed || b.packed) return false;
  const sameAt = (hand: number, at: number): boolean => hand === b.hands[at] && a.weights[at] === b.weights[at];
  return a.hands.length === b.hands.length && a.hands.every(sameAt);
}

function findSameRanges({ players, subject }: Job): SameRanges {
  const sets: number[][] = [];
  players.forEach((holding, player) => {
    if (player === subject?.player) return;
    const set = sets.find(([first]) => isSame(players[first], holding));
    if (set) set.push(player);
    else sets.push([player]);
  });
  return sets.filter((set) => set.length > 1);
}

/** The sets of two or more interchangeable players. A subject is in none, as a breakdown must add up. */
export function sameRangesOf(job: Job): SameRanges {
  const sets = known.get(job) ?? findSameRanges(job);
  known.set(job, sets);
  return sets;
}

export function averageSameRanges(counters: Float64Array, sameRanges: SameRanges): void {
  for (const set of sameRanges) {
    for (const counter of [SHARE, WIN, TIE]) {
      const sum = set.reduce((total, player) => total + counters[countersOf(player) + counter], 0);
      for (const player of set) counters[countersOf(player) + counter] = sum / set.length;
    }
  }
}
