import { type Card, MAX_PLAYERS } from '../../cards/card.js';
import { type CardSet, cardsIn, setOf } from '../../cards/card-set.js';
import { SHARE, TIE, TOTAL, WIN } from '../../engines/core/counters.layout.js';
import { startJob } from '../../engines/core/engine.js';
import { deadSet } from '../../engines/core/job.js';
import { countersOf } from '../../engines/core/tally.js';
import {
  handCode,
  hasPreflopTable,
  isInPreflopTable,
  loadPreflopTable,
  PREFLOP_BOARDS,
  preflopTable,
  tiedBoards,
  wonBoards,
} from '../../engines/preflop/table.js';
import type { Game } from '../../evaluator/games.js';
import { RunoutError } from '../../support/errors.js';
import type { KnownPlan } from '../plan/known.js';
import type { Outcome, Work } from './work.js';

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

const ONE_UNIT = [0];

export function knownWork({ job }: KnownPlan): Work<number, Float64Array> {
  const hands = job.players.map((player) => player.hands[0]);
  let outcome: Outcome | undefined;
  return {
    units: () => ONE_UNIT,
    play: () => play(job.game, hands, job.holeCards, job.board, job.dead),
    merge(sums) {
      outcome = { job, tally: { firstCell: sums.length, sums }, trials: null, complete: true };
    },
    progress: () => ({ fraction: 1, trials: null, stdError: null }),
    costLeft: () => 0,
    outcome: () => outcome,
  };
}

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
