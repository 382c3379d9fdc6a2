import { type Card, MAX_PLAYERS } from '../../cards/card.js';
import { knownEquity } from '../../engines/known/known.js';
import type { Game } from '../../evaluator/games.js';
import { BOARD_SIZES, PREFLOP, RIVER, type Street } from '../../rules/order-of-play.js';
import { mapped } from '../../support/collections.js';
import { sharedCount } from '../model/card-check.js';
import type { HandRecord } from '../model/record.js';
import { skip } from '../model/refusal.js';
import type { Ledger } from './ledger.js';

/** What the live hands were worth when betting closed. The lists go by the ledger's players. */
export interface AllIn {
  street: Street;
  /** In the main pot. */
  equities: number[];
  /** From all the pots, after rake, at the hand's scale. */
  expected: number[];
}

/** Undefined unless betting closed with cards to come and every live hand is known. */
export function allInValue(hand: HandRecord, ledger: Ledger, game: Game, holeCards: number): AllIn | undefined {
  const { players, live, pots, total, rake } = ledger;
  if (live.length < 2 || live.some((at) => players[at].cards.length !== holeCards)) return undefined;
  const street = closingStreet(hand, ledger);
  if (street === RIVER || (street > PREFLOP && (hand.boards[0]?.length ?? 0) < BOARD_SIZES[street])) return undefined;
  if (live.length > MAX_PLAYERS) skip(`more than ${MAX_PLAYERS} players are all in`);
  const equities = mapped(players, () => 0);
  const expected = mapped(players, () => 0);
  for (const [index, { amount, eligible }] of pots.entries()) {
    const hands = mapped(eligible, (at) => players[at].cards);
    const outsiders = live.filter((at) => !eligible.includes(at)).flatMap((at) => players[at].cards);
    const shares = eligible.length > 1 ? equitiesOn(game, hands, hand.boards, street, outsiders) : [1];
    for (const [place, at] of eligible.entries()) {
      if (index === 0) equities[at] = shares[place];
      expected[at] += (shares[place] * amount * (total - rake)) / total;
    }
  }
  return { street, equities, expected };
}

/** The last street on which anybody had a choice. */
function closingStreet(hand: HandRecord, { players, live, invested }: Ledger): Street {
  const withChips = live.filter((at) => invested[at] < (players[at].stack ?? Infinity)).length;
  // Some rooms print checks on every street after an all-in.
  return hand.actions.findLast(({ kind }) => kind !== 'check' || withChips > 1)?.street ?? PREFLOP;
}

/** Each hand's exact equity on `street`. Boards that differ by then, as in a double-board pot, count equally. */
export function equitiesOn(
  game: Game,
  hands: readonly (readonly Card[])[],
  boards: readonly (readonly Card[])[],
  street: Street,
  dead: readonly Card[],
): number[] {
  const size = BOARD_SIZES[street];
  const first = boards[0]?.slice(0, size) ?? [];
  const equitiesFor = (board: readonly Card[], out: readonly Card[]): number[] =>
    mapped(knownEquity(game, hands, board, out), ({ equity }) => equity);
  const others = boards.filter((board) => board.length >= size && sharedCount(board, first) < size);
  if (others.length === 0) return equitiesFor(first, dead);
  const dealt = [first, ...others.map((board) => board.slice(0, size))];
  const onEach = dealt.map((board) => {
    const elsewhere = new Set(dealt.flat().filter((card) => !board.includes(card)));
    return equitiesFor(board, [...dead, ...elsewhere]);
  });
  return mapped(hands, (_, at) => onEach.reduce((sum, equities) => sum + equities[at] / dealt.length, 0));
}
