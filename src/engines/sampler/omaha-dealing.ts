// Chooses how the ranges of an Omaha job are dealt: see assembly/omaha/dealer.ts.

import { estimateSize } from '../core/estimates.js';
import { isKnown, isRandom, sizeOf } from '../core/holding.js';
import { type Job, narrowestFirst } from '../core/job.js';
import { DEALS_PER_POOL, DRAWN_AT_ONCE } from './omaha.layout.js';
import { type Tilts, tiltsOf } from './omaha-tilts.js';

export interface Dealing {
  /** The players who hold ranges, in the order in which they are dealt. */
  readonly turns: readonly { readonly player: number; readonly poolSize: number; readonly tilts?: Tilts }[];
  /** Else by rejection. */
  readonly inTurn: boolean;
  readonly weightScale: number;
  /** The attempts in a row that may fail before sampling gives up. */
  readonly patience: number;
  /** Counted nanoseconds for a deal. */
  readonly cost: number;
}

// Costs are typical nanoseconds.
const LISTED_DRAW_COST = 8;
const PACKED_DRAW_COST = 25;
const SCAN_COST = 0.6;
const TURN_COST = 70;
const GIVING_UP_COST = 2e9;
/** An attempt by rejection mostly fails by this hand. */
const DRAWS_PER_ATTEMPT = 4;
/** Rejection weights every deal alike, which makes its error the more reliable, so it may cost this much more. */
const REJECTION_PREFERENCE = 2;
/** A pool is meant to have this many free hands. The variance of its weight is one over that. */
const FREE_HANDS = 20;
const LARGEST_POOL = 4096;

export function planDealing(job: Job): Dealing {
  const order = narrowestFirst(job);
  const ranged = order.filter((player) => !isKnown(job.players[player]) && !isRandom(job.players[player]));
  const drawCost = job.players.some(({ packed }) => packed) ? PACKED_DRAW_COST : LISTED_DRAW_COST;
  const { deals, acceptance, attemptsInTurn } = estimateSize(job, order);

  const turns = ranged.map((player) => {
    const turn = order.indexOf(player);
    const freePart = deals[turn] / (deals[turn - 1] ?? 1) / sizeOf(job.players[player]);
    const wanted = Math.min(LARGEST_POOL, FREE_HANDS / freePart);
    return { player, poolSize: Math.ceil(wanted / DRAWN_AT_ONCE) * DRAWN_AT_ONCE };
  });
  const slotCost = SCAN_COST + (2 * drawCost) / DEALS_PER_POOL;
  const cost = turns.reduce((sum, { poolSize }) => sum + TURN_COST + poolSize * slotCost, 0);
  const attemptCost = drawCost * Math.max(1, Math.min(ranged.length, DRAWS_PER_ATTEMPT));
  if (ranged.length < 2 || attemptCost / acceptance <= REJECTION_PREFERENCE * cost * attemptsInTurn) {
    return {
      turns: ranged.map((player) => ({ player, poolSize: DRAWN_AT_ONCE })),
      inTurn: false,
      weightScale: 1,
      patience: Math.ceil(GIVING_UP_COST / attemptCost),
      cost: ranged.length < 2 ? attemptCost : attemptCost / acceptance,
    };
  }
  const weightScale = Number.isFinite(1 / acceptance) ? 1 / acceptance : 1;
  const tilts = tiltsOf(ranged.map((player) => job.players[player]));
  return {
    turns: turns.map((turn, at) => ({ ...turn, tilts: tilts[at] })),
    inTurn: true,
    weightScale,
    patience: Math.ceil(GIVING_UP_COST / cost),
    cost,
  };
}
