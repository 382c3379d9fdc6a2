import { choose } from '../../cards/card-set.js';
import type { Job } from './job.js';

const SEVEN_CARDS_COST = 3;
const OMAHA_HAND_COST = 2;
const PAIR_COST = 0.7;
/** A low is possible on three boards in five. */
const HI_LO_FACTOR = 1.6;

/** Nanoseconds to rank every player's hand on one board. */
export function showdownCost({ game, holeCards, players }: Job): number {
  if (!game.playsExactlyTwo) return players.length * SEVEN_CARDS_COST;
  return players.length * (OMAHA_HAND_COST + PAIR_COST * choose(holeCards, 2)) * (game.splitsLow ? HI_LO_FACTOR : 1);
}
