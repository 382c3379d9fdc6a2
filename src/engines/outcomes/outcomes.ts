// Side pots, prizes and scoops depend on how all the hands finish together, and the other engines count only who is best.
// This one has the kernel list each deal's outcomes, and the ledger pay them out. It walks every deal, or takes its deals
// from the sampler's dealer.

import { cardsIn } from '../../cards/card-set.js';
import type { Kernel } from '../../evaluator/kernel.js';
import { type EnginePlan, kernelWithoutHands } from '../core/engine.js';
import { countRankSets, showdownCost } from '../core/estimates.js';
import type { Box, ExactPlan, Survey } from '../core/exact.js';
import { isKnown, type Job } from '../core/job.js';
import { planDeals, seatEachDeal } from '../deal-walk/deal-walk.js';
import { handCode, isInPreflopTable, preflopTable, tiedBoards, wonBoards } from '../preflop/preflop.js';
import type { Sample } from '../sampler/errors.js';
import { planSampler, playBatches, type SamplerPlan, type SamplingUnit } from '../sampler/sampler.js';
import { Ledger, playsFoldOut, type Stakes } from './ledger.js';
import { BEATS, LOSES, OUTCOME_BASE, ROW_WORDS, RUNOUTS_WORD, TIES } from './outcomes.layout.js';

type OutcomePlan = EnginePlan & { readonly stakes: Stakes };

// Costs are typical nanoseconds.
const LOOK_UP_COST = 500;
const DEAL_COST = 1200;
/** Listing one showdown, and then each digit of its outcome. */
const ROW_COST = 5;
const DIGIT_COST = 2;
/** By cards to come: the showdowns that are listed for each set of ranks, with those of the flushes. */
const SHOWDOWNS_PER_SET = [1, 1.5, 2, 0, 0, 6];
/** The ledger's work on a sampled deal, whose few runouts mostly end alike. On two boards they seldom do. */
const LEDGER_COST = 200;
const LEDGER_COST_PER_BOARD = 15;
const CALL_CHANCE_COST = 200;
/** The ledger takes this many times as long as the kernel to hand over a batch. */
const LONGER_BATCHES = 2;

function listingCost(job: Job, stakes: Stakes): number {
  const digits = job.players.length * (job.game.splitsLow ? 2 : 1) * (playsFoldOut(stakes) ? 2 : 1);
  return ROW_COST + DIGIT_COST * digits;
}

export function planWalk(job: Job, stakes: Stakes, survey: Survey): ExactPlan {
  const usesPreflopTable = isInPreflopTable(job.game, job.players.length, job.board + job.dead > 0);
  const setCost = showdownCost(job) + SHOWDOWNS_PER_SET[job.toCome] * listingCost(job, stakes);
  const playCost = usesPreflopTable ? LOOK_UP_COST : DEAL_COST + countRankSets(job, job.toCome) * setCost;
  // Each runout of a second board is dealt with the hands, and meets all those of the first.
  return { ...planDeals(job, survey, stakes.secondBoard ? job.toCome : 0, playCost), usesPreflopTable };
}

export function planSample(job: Job, stakes: Stakes, { estimate }: Survey): SamplerPlan {
  const rowCost = listingCost(job, stakes) + (stakes.secondBoard ? LEDGER_COST_PER_BOARD : 0);
  const ownTally = {
    dealCost: LEDGER_COST + (stakes.bet ? CALL_CHANCE_COST : 0),
    boardCost: stakes.secondBoard ? 2 * rowCost + showdownCost(job) : rowCost,
  };
  const [plan] = planSampler(job, { estimate, trialLimit: Infinity, ownTally });
  return { ...plan, batchTrials: LONGER_BATCHES * plan.batchTrials };
}

/** What a thread keeps of the plan that its kernel holds. */
let held: { plan: OutcomePlan; ledger: Ledger; rowsAt: number } | undefined;

function load(kernel: Kernel, plan: OutcomePlan): void {
  const { job, stakes } = plan;
  const rowsAt = kernel.startOutcomes(stakes.secondBoard, playsFoldOut(stakes) ? stakes.player : -1);
  new Uint8Array(kernel.memory.buffer, kernel.DEEPEST_FIRST.value).set(stakes.deepestFirst);
  held = { plan, ledger: held?.plan === plan ? held.ledger : new Ledger(job, stakes), rowsAt };
}

function ledgerAndRows(kernel: Kernel): [Ledger, Uint32Array] {
  const { ledger, rowsAt } = held as NonNullable<typeof held>;
  return [ledger, new Uint32Array(kernel.memory.buffer, rowsAt)];
}

/** Fills the rows of two hands before the flop from the table: the deeper player wins, ties, or loses. */
function lookUpOutcomes(rows: Uint32Array, deeper: number, other: number): number {
  const [table, first, second] = [preflopTable(), handCode(cardsIn(deeper)), handCode(cardsIn(other))];
  const runouts = [wonBoards(table, first, second), tiedBoards(table, first, second), wonBoards(table, second, first)];
  for (const digit of [LOSES, TIES, BEATS]) {
    rows.fill(0, digit * ROW_WORDS, (digit + 1) * ROW_WORDS);
    rows[digit * ROW_WORDS] = BEATS * OUTCOME_BASE + digit;
    rows[digit * ROW_WORDS + RUNOUTS_WORD] = runouts[digit];
  }
  return runouts.length;
}

function walk(plan: ExactPlan & OutcomePlan, box: Box): Float64Array {
  const { stakes, order, usesPreflopTable } = plan;
  const kernel = kernelWithoutHands(plan, (loaded) => load(loaded, plan));
  const [ledger, rows] = ledgerAndRows(kernel);
  const [own, deeper] = [stakes.player, stakes.deepestFirst[0]].map((player) => order.indexOf(player));
  seatEachDeal(kernel, plan, box, (secondRunout, subjectHand, weight, hands) => {
    const rowCount = usesPreflopTable
      ? lookUpOutcomes(rows, hands[deeper], hands[1 - deeper])
      : kernel.walkOutcomes(secondRunout);
    ledger.addDeal(rows, rowCount, weight, subjectHand, stakes.bet ? hands[1 - own] : 0);
  });
  return ledger.take();
}

function sample(plan: SamplerPlan & OutcomePlan, unit: SamplingUnit): Sample {
  const { job, stakes, boardsPerDeal } = plan;
  const holdsRange = job.subject !== undefined && !isKnown(job.players[stakes.player]);
  const playBatch = (kernel: Kernel, trials: number, counters: Float64Array): number => {
    const [ledger, rows] = ledgerAndRows(kernel);
    let squares = 0;
    for (let left = trials, weight = 0; left > 0 && weight >= 0; left -= boardsPerDeal) {
      weight = kernel.dealForOutcomes(left === trials);
      if (weight < 0) squares = 0;
      if (weight <= 0) continue;
      const runouts = Math.min(left, boardsPerDeal);
      const hand = holdsRange ? kernel.handNumber(stakes.player) : 0;
      const opponent = stakes.bet ? kernel.cardsOfSeat(1 - stakes.player) : 0;
      ledger.addDeal(rows, kernel.sampleOutcomes(runouts), weight, hand, opponent);
      squares += weight * runouts * (weight * runouts);
    }
    ledger.take(counters);
    return squares;
  };
  return playBatches(plan, unit, playBatch, (kernel) => load(kernel, plan));
}

/** On any thread. A unit is a box of an exact plan, or some trials of a sampled one. */
export function playOutcomes(plan: EnginePlan, unit: unknown): unknown {
  return plan.engine === 'sampler'
    ? sample(plan as SamplerPlan & OutcomePlan, unit as SamplingUnit)
    : walk(plan as ExactPlan & OutcomePlan, unit as Box);
}
