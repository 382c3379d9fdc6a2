// Known hands are one deal, which takes less time to play than to plan. This engine goes straight to the deal walk's
// kernel, or to the preflop table once that is loaded.
import { type Card, MAX_PLAYERS } from '../cards/card.js';
import { type CardSet, cardsIn, setOf } from '../cards/card-set.js';
import type { Game } from '../evaluator/games.js';
import { RunoutError } from '../support/errors.js';
import { SHARE, TIE, TOTAL, WIN } from './core/counters.layout.js';
import { type Engine, type EnginePlan, startJob } from './core/engine.js';
import { isKnown } from './core/holding.js';
import { deadSet, type Job } from './core/job.js';
import { countersOf } from './core/tally.js';
import {
  handCode,
  hasPreflopTable,
  isInPreflopTable,
  loadPreflopTable,
  PREFLOP_BOARDS,
  preflopTable,
  tiedBoards,
  wonBoards,
} from './preflop/preflop.js';

export interface KnownPlan extends EnginePlan {
  readonly engine: 'known';
  readonly usesPreflopTable: boolean;
}

/** Loading the preflop table takes as long as playing this many match-ups. Both give the same bytes. */
const MATCH_UPS_BEFORE_TABLE = 20;
let matchUps = 0;

function planKnown(job: Job): KnownPlan[] {
  if (job.subject || !job.players.every(isKnown)) return [];
  const isMatchUp = isInPreflopTable(job.game, job.players.length, job.board + job.dead > 0);
  return [{ engine: 'known', job, usesPreflopTable: isMatchUp && ++matchUps > MATCH_UPS_BEFORE_TABLE }];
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

function lookUp(hands: readonly CardSet[], counters: Float64Array): void {
  const codes = hands.map((hand) => handCode(cardsIn(hand)));
  const ties = tiedBoards(preflopTable(), codes[0], codes[1]);
  counters[TOTAL] = PREFLOP_BOARDS;
  codes.forEach((code, player) => {
    const wins = wonBoards(preflopTable(), code, codes[1 - player]);
    counters[countersOf(player) + SHARE] = wins + ties / 2;
    counters[countersOf(player) + WIN] = wins;
    counters[countersOf(player) + TIE] = ties;
  });
}

function play(game: Game, hands: readonly CardSet[], holeCards: number, board: CardSet, dead: CardSet): Float64Array {
  const counters = new Float64Array(countersOf(hands.length));
  if (hasPreflopTable() && isInPreflopTable(game, hands.length, board + dead > 0)) {
    lookUp(hands, counters);
    return counters;
  }
  const kernel = startJob(game, holeCards, board, dead);
  for (let player = 0; player < hands.length; player++) {
    kernel.addPlayer();
    kernel.seatCards(player, hands[player]);
  }
  kernel.playEveryBoard(0, 0, 1);
  kernel.readCounters();
  counters.set(new Float64Array(kernel.memory.buffer, kernel.TOTALS.value, counters.length));
  return counters;
}

function playKnown({ job }: KnownPlan): Float64Array {
  const hands = job.players.map((player) => player.hands[0]);
  return play(job.game, hands, job.holeCards, job.board, job.dead);
}

export const known: Engine<void, KnownPlan, unknown, Float64Array> = { plan: planKnown, play: playKnown };

/** For callers whose cards are checked already: they must be distinct, and in the deck. */
export function knownEquity(
  game: Game,
  hands: readonly (readonly Card[])[],
  board: readonly Card[],
  dead: readonly Card[],
): KnownEquity[] {
  if (hands.length > MAX_PLAYERS) throw new RunoutError('BAD_PLAYERS', `equity takes at most ${MAX_PLAYERS} players`);
  const counters = play(game, hands.map(setOf), hands[0].length, setOf(board), deadSet(game, dead));
  return hands.map((_, player) => ({
    equity: counters[countersOf(player) + SHARE] / counters[TOTAL],
    win: counters[countersOf(player) + WIN] / counters[TOTAL],
    tie: counters[countersOf(player) + TIE] / counters[TOTAL],
  }));
}
