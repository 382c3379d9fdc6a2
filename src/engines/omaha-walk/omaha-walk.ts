// The Omaha walk takes the boards one by one, and on each the deals of all players but the last. That player's hands,
// often 100,000, are counted without ranking any.
//
// An Omaha hand is worth what its best pair of cards is, so it loses only if all its pairs do. Say that the others show
// a pair of aces on Ks9h4h2c7d, and that Qc Qd Jc 9c 4c are left. Of their pairs only 9c4c does better. So the hands
// that lose are those without both of these cards: 2 of the 5.
//
// cliques.kernel.ts counts such hands for a random player, and hand-sets.kernel.ts weighs them in a range.

import { choose } from '../../cards/card-set.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { kernelWithoutHands } from '../core/engine.js';
import {
  type Box,
  choiceAxis,
  type ExactEngine,
  type ExactPlan,
  forEachDeal,
  handAxes,
  handAxisSizes,
  type Survey,
  subjectAxisOf,
} from '../core/exact.js';
import { freeCards, type Holding, isKnown, isRandom, type Job } from '../core/job.js';
import { takeCounters } from '../core/tally.js';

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
const BAND_COST = 2;
/** The values, or limits, below which a deal has the last player's hands counted, on average over the boards. */
const HIGH_LIMITS = 3;
const HI_LO_LIMITS = 6;

const HANDS_PER_WORD = 64;
/** The hand sets take 2.5 kB for each word. */
const MOST_WORDS = 16_384;

/** The numbers of a range's hands, in a band for each weight. */
function bandsOf({ weights }: Holding): Map<number, number[]> {
  const bands = new Map<number, number[]>();
  let band: number[] = [];
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] !== weights[index - 1]) {
      band = bands.get(weights[index]) ?? [];
      bands.set(weights[index], band);
    }
    band.push(index);
  }
  return bands;
}

function wordsOf(bands: ReadonlyMap<number, readonly number[]>): number {
  return [...bands.values()].reduce((words, band) => words + Math.ceil(band.length / HANDS_PER_WORD), 0);
}

/** What the last player costs on each board, and against each deal of the others. */
function costsOf({ game, holeCards, players }: Job, last: Holding): { board: number; deal: number } {
  const limits = game.splitsLow ? HI_LO_LIMITS : HIGH_LIMITS;
  // The last limit takes in every hand, and needs no counting.
  if (isRandom(last)) return { board: 0, deal: (limits - 1) * CLIQUES_COST };
  const bands = bandsOf(last);
  const words = wordsOf(bands);
  if (words > MOST_WORDS) return { board: Infinity, deal: 0 };
  const blocking = words * BLOCKING_COST_PER_CARD * holeCards * players.length;
  return {
    board: SORT_COST + words * JOINING_COST,
    deal: blocking + limits * (words * WEIGHING_COST + bands.size * BAND_COST),
  };
}

/** The last player is the widest one who is listed or random, and not the subject. */
function planOmahaWalk(job: Job, { symmetries, narrowest, estimate }: Survey): ExactPlan[] {
  const { players, holeCards, toCome, subject } = job;
  const canBeLast = (player: number): boolean =>
    player !== subject?.player && !isKnown(players[player]) && !players[player].packed;
  const lastPlace = narrowest.findLastIndex(canBeLast);
  if (holeCards === 2 || lastPlace < 0) return [];
  const walked = narrowest.toSpliced(lastPlace, 1);
  const free = freeCards(job).length;
  const runouts = choose(free, toCome);
  const sizes = handAxisSizes(job, walked);

  const lastChoices = estimate.deals[lastPlace] / (estimate.deals[lastPlace - 1] ?? 1);
  let left = free;
  let deals = 1;
  let steps = 0;
  sizes.forEach((size, place) => {
    steps += deals * size;
    if (size > 1) left -= holeCards;
    const ways = place < lastPlace ? estimate.deals[place] : estimate.deals[place + 1] / lastChoices;
    deals = (ways * choose(left, toCome)) / runouts;
  });
  const costs = costsOf(job, players[narrowest[lastPlace]]);
  const boardCost = costs.board + steps * STEP_COST + deals * (DEAL_COST + costs.deal);
  const cost = runouts * (RUNOUT_COST + boardCost / symmetries.length);
  const order = [...walked, narrowest[lastPlace]];
  return [{ engine: 'omaha-walk', job, symmetries, order, sizes: [runouts, ...sizes], cost }];
}

function loadHandSets(kernel: Kernel, holding: Holding): void {
  const bands = bandsOf(holding);
  kernel.startHandSets(wordsOf(bands), bands.size);
  for (const [weight, band] of bands) {
    for (const index of band) kernel.addToHandSets(holding.hands[index]);
    kernel.endBand(weight);
  }
}

function walkOmaha(plan: ExactPlan, box: Box): Float64Array {
  const { job, symmetries, order } = plan;
  const { players, subject } = job;
  const walked = order.slice(0, -1);
  const last = order[walked.length];
  const kernel = kernelWithoutHands(plan, (loaded) => {
    if (!isRandom(players[last])) loadHandSets(loaded, players[last]);
    loaded.startOmahaWalk(last, !isRandom(players[last]));
  });
  // The runout is the first axis, so each player's is one further on.
  const axes = [choiceAxis(freeCards(job), job.toCome), ...handAxes(job, walked)];
  const subjectAxis = subjectAxisOf(job, walked);
  const creditsNext = subject?.creditsNext ?? false;
  let runout = -1;
  forEachDeal(axes, box, symmetries, ({ cards, indexes }, weight) => {
    if (cards[0] !== runout) kernel.startOmahaBoard(cards[0]);
    runout = cards[0];
    for (let place = 0; place < walked.length; place++) kernel.seatCards(walked[place], cards[place + 1]);
    kernel.meetLastPlayer(subjectAxis < 0 ? 0 : indexes[subjectAxis + 1], creditsNext, weight);
  });
  return takeCounters(kernel, job);
}

export const omahaWalk: ExactEngine = { plan: planOmahaWalk, play: walkOmaha };
