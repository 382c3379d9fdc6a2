// Plans the sampler of assembly/sample/stub-sampler.ts: how it draws its deals, and how many boards each one meets.
import type { CardSet } from '../../cards/card-set.js';
import type { SizeEstimate } from '../core/estimates.js';
import { showdownCost } from '../core/estimates.js';
import { isKnown, isRandom } from '../core/holding.js';
import { freeCards, type Job, narrowestFirst } from '../core/job.js';
import { wantedCardGroups } from './card-groups.js';
import { bestBoardsPerDeal, dealVariance, packedOrder, rejectionCost, type SamplerPlan } from './costs.js';
import { MOST_BOARDS_PER_DEAL } from './sample.layout.js';

export interface StubPlan extends SamplerPlan {
  readonly drawing: 'rejection' | 'in-turn';
  /** For drawing in turn: the model of the deck. */
  readonly cardGroups: readonly CardSet[];
}

const STUB_COST = 45;
const CARD_COST = 2;
const RECORD_COST = 8;
/** Of crediting a board's ten flops, and again of finding what the hand makes on them. */
const FLOPS_COST = 150;
const IN_TURN_COST_PER_HAND = 2.5;
/** The size estimate draws blindly. Looking ahead, a deal seldom takes more attempts than this. */
const MOST_ATTEMPTS_IN_TURN = 2;
/** Rejection weights every deal alike, which makes its error the more reliable, so it may cost this much more. */
const REJECTION_PREFERENCE = 1.5;

export function planStub(job: Job, seed: number, { acceptance, attemptsInTurn }: SizeEstimate): StubPlan {
  const { players, toCome, subject } = job;
  const ranges = players.filter((player) => !isKnown(player) && !isRandom(player));
  const hands = ranges.reduce((count, range) => count + range.hands.length, 0);
  const inTurnCost = IN_TURN_COST_PER_HAND * hands * Math.min(MOST_ATTEMPTS_IN_TURN, attemptsInTurn);
  const byRejection = rejectionCost(ranges.length, acceptance);
  const inTurn = job.holeCards > 2 || (ranges.length > 1 && REJECTION_PREFERENCE * inTurnCost < byRejection);
  const dealCost = STUB_COST + (inTurn ? inTurnCost : byRejection);
  const flopsCost = subject?.creditsNext && toCome > 2 ? FLOPS_COST * (subject.creditsFlopped ? 2 : 1) : 0;
  const boardCost = showdownCost(job) + CARD_COST * toCome + RECORD_COST + flopsCost;
  const isOneDeal = players.every(isKnown) && toCome > 0;
  const best = isOneDeal ? Math.floor(freeCards(job).length / toCome) : bestBoardsPerDeal(job, dealCost, boardCost);
  const boardsPerDeal = Math.min(MOST_BOARDS_PER_DEAL, best);
  const trialCost = boardCost + dealCost / boardsPerDeal;
  return {
    engine: 'monte-carlo',
    drawing: inTurn ? 'in-turn' : 'rejection',
    job,
    seed,
    order: packedOrder(narrowestFirst(job)),
    cardGroups: inTurn ? wantedCardGroups(ranges, job.holeCards) : [],
    boardsPerDeal,
    trialCost,
    effort: trialCost * boardsPerDeal * dealVariance(job, boardsPerDeal),
  };
}
