// What the engines' cost models share: how many deals a job has, how many sets of ranks, and what a showdown costs.

import { RANK_COUNT } from '../../cards/card.js';
import { type CardSet, choose, highestRank, overlaps, ranksIn } from '../../cards/card-set.js';
import { weightOf } from '../../ranges/hands.js';
import { seededRandom } from '../../support/random.js';
import { freeCards, type IndexedHands, indexed, isRandom, type Job } from './job.js';

const ESTIMATE_SEED = 1;
/** More ranges clash in more ways, and take more draws to size up. */
const DRAWS_PER_RANGE = 24;
const MOST_DRAWS = 72;
/** A larger range is probed at random, until enough free hands are found. */
const MOST_SCANNED = 100;
const ENOUGH_FREE = 24;
const MOST_PROBES = 1000;

/** What a few trial deals say of a job's size. The seed is fixed, so a job always gets the same plan. */
export interface SizeEstimate {
  /** By place in the order: the ways to deal to the players up to and including that one. */
  readonly deals: readonly number[];
  /** The chance that hands drawn all at once do not clash. */
  readonly acceptance: number;
}

/** About how many hands of a range are free of `taken`, and one of them at random. */
function lookAt(range: IndexedHands, taken: CardSet, random: () => number): { free: number; chosen: number } {
  const isWhole = range.size <= MOST_SCANNED;
  const free: number[] = [];
  let looks = 0;
  for (; isWhole ? looks < range.size : free.length < ENOUGH_FREE && looks < MOST_PROBES; looks++) {
    const index = isWhole ? looks : Math.floor(random() * range.size);
    if (!overlaps(range.cardsAt(index), taken)) free.push(index);
  }
  return { free: (free.length * range.size) / looks, chosen: free[Math.floor(random() * free.length)] };
}

/** Knuth's estimate of the size of a search tree: the product of the choices met along a random path. */
function drawPath(ranges: readonly IndexedHands[], random: () => number, deals: number[]): number {
  let taken = 0;
  let ways = 1;
  let weight = 1;
  for (const [place, range] of ranges.entries()) {
    const { free, chosen } = lookAt(range, taken, random);
    if (free === 0) return 0;
    taken += range.cardsAt(chosen);
    ways *= free;
    weight *= range.weightAt(chosen);
    deals[place] += ways;
  }
  return ways * weight;
}

/** `order` must put the random players last. */
export function estimateSize(job: Job, order: readonly number[]): SizeEstimate {
  const holdings = order.map((player) => job.players[player]).filter((player) => !isRandom(player));
  const ranges = holdings.map(indexed);
  const openRanges = ranges.filter(({ size }) => size > 1).length;
  const draws = Math.min(MOST_DRAWS, Math.max(1, DRAWS_PER_RANGE * (openRanges - 1)));
  const random = seededRandom(ESTIMATE_SEED);
  const totals = ranges.map(() => 0);
  let found = 0;
  for (let draw = 0; draw < draws; draw++) found += drawPath(ranges, random, totals);

  const deals = totals.map((total) => Math.max(1, total / draws));
  for (let dealt = openRanges; deals.length < order.length; dealt++) {
    deals.push((deals.at(-1) ?? 1) * choose(freeCards(job).length - dealt * job.holeCards, job.holeCards));
  }
  return {
    deals,
    acceptance: holdings.reduce((chance, holding) => chance / weightOf(holding.packed ?? holding), found / draws),
  };
}

const SEVEN_CARDS_COST = 3;
const OMAHA_HAND_COST = 2;
const PAIR_COST = 0.7;
/** A low is possible on three boards in five. */
const HI_LO_FACTOR = 1.6;

/** Nanoseconds to rank every player's hand on one board. */
export function showdownCost({ game, holeCards, players }: Job): number {
  if (holeCards === 2) return players.length * SEVEN_CARDS_COST;
  return players.length * (OMAHA_HAND_COST + PAIR_COST * choose(holeCards, 2)) * (game.splitsLow ? HI_LO_FACTOR : 1);
}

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
