// Jobs that take less time to play than to plan go straight to a kernel. Known hands are one deal for the deal walk, or
// one entry of the preflop table once that is loaded. A hand against a random one has against-random.kernel.ts.

import { type Card, MAX_PLAYERS } from '../../cards/card.js';
import { type CardSet, setOf } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { doublesAt } from '../../evaluator/kernel.js';
import { RunoutError } from '../../support/errors.js';
import { type Engine, startJob } from '../core/engine.js';
import { type Box, type ExactPlan, quickPlan } from '../core/exact.js';
import { deadSet, isKnown, isRandom, type Job } from '../core/job.js';
import { countersOf } from '../core/tally.js';
import { SHARE, TIE, TOTAL, WIN } from '../core/tally.layout.js';
import { hasPreflopTable, isInPreflopTable, loadPreflopTable, lookUpMatchUp } from '../preflop/preflop.js';

/** Loading the preflop table takes as long as playing this many match-ups. Both give the same bytes. */
const MATCH_UPS_BEFORE_TABLE = 20;
let matchUps = 0;

function isAgainstRandom({ players, holeCards, board }: Job): boolean {
  return players.length === 2 && holeCards === 2 && board > 0 && players.some(isKnown) && players.some(isRandom);
}

function planKnown(job: Job): ExactPlan[] {
  if (job.subject) return [];
  if (isAgainstRandom(job)) return [quickPlan('known', job, false)];
  if (!job.players.every(isKnown)) return [];
  const isMatchUp = isInPreflopTable(job.game, job.players.length, job.board + job.dead > 0);
  return [quickPlan('known', job, isMatchUp && ++matchUps > MATCH_UPS_BEFORE_TABLE)];
}

export interface KnownEquity {
  equity: number;
  win: number;
  tie: number;
}

/** Makes heads-up Hold'em before the flop a lookup, with the same results. It repays some dozens of calls. */
export async function preloadPreflopTable(): Promise<void> {
  await loadPreflopTable();
}

const totalsOf = /* @__PURE__ */ doublesAt('TOTALS', countersOf(MAX_PLAYERS));

/** Among known hands, this stands for a random one. */
const RANDOM: CardSet = 0;

/** Gives the counters of tally.ts, in an array that may be longer and that the next job overwrites. */
export function playKnownHands(
  game: Game,
  hands: readonly CardSet[],
  holeCards: number,
  board: CardSet,
  dead: CardSet,
): Float64Array {
  if (hasPreflopTable() && isInPreflopTable(game, hands.length, board + dead > 0))
    return lookUpMatchUp(hands[0], hands[1]);
  const kernel = startJob(game, holeCards, board, dead);
  for (let player = 0; player < hands.length; player++) {
    kernel.addPlayer();
    kernel.seatCards(player, hands[player]);
  }
  if (hands.includes(RANDOM)) kernel.playAgainstRandom(1 - hands.indexOf(RANDOM));
  else kernel.playEveryBoard(0, 0, 1);
  kernel.readCounters();
  return totalsOf(game.ranking);
}

function playKnown({ job }: ExactPlan): Float64Array {
  const hands = job.players.map((player) => player.hands[0] ?? RANDOM);
  return playKnownHands(job.game, hands, job.holeCards, job.board, job.dead).slice(0, countersOf(hands.length));
}

export const known: Engine<void, ExactPlan, Box, Float64Array> = { plan: planKnown, play: playKnown };

/** For callers whose cards are checked already: they must be distinct, and in the deck. */
export function knownEquity(
  game: Game,
  hands: readonly (readonly Card[])[],
  board: readonly Card[],
  dead: readonly Card[],
): KnownEquity[] {
  if (hands.length > MAX_PLAYERS) throw new RunoutError('BAD_PLAYERS', `equity takes at most ${MAX_PLAYERS} players`);
  const counters = playKnownHands(game, hands.map(setOf), hands[0].length, setOf(board), deadSet(game, dead));
  return hands.map((_, player) => ({
    equity: counters[countersOf(player) + SHARE] / counters[TOTAL],
    win: counters[countersOf(player) + WIN] / counters[TOTAL],
    tie: counters[countersOf(player) + TIE] / counters[TOTAL],
  }));
}
