// What the rules give each player.
import type { Game } from '../../evaluator/games.js';
import type { Pot } from '../../rules/pots.js';
import { awardPots, payoutsOf } from '../../rules/pots.js';
import { mapped } from '../../support/mapped.js';
import { isDealtOut } from '../model/card-check.js';
import type { Amount, HandRecord } from '../model/record.js';
import type { Ledger } from './ledger.js';

export interface Showdown {
  hand: HandRecord;
  ledger: Ledger;
  game: Game;
  /** How many cards make a whole hand. */
  holeCards: number;
}

/** Each player's share of `pots`, before rake. Undefined if that takes cards which are not known. */
export function amountsDue(
  { hand, ledger, game, holeCards }: Showdown,
  pots: readonly Pot[] = ledger.pots,
  chip = chipOf(hand, ledger),
): Amount[] | undefined {
  const { players } = ledger;
  const claimed = mapped(pots, ({ amount, eligible }) => {
    const claimants = eligible.filter((at) => players[at].showed || !players[at].mucked);
    return { amount, eligible: claimants.length > 0 ? claimants : eligible };
  });
  const hands = mapped(players, (player) => player.cards);
  for (const { eligible } of claimed) {
    if (eligible.length === 1) continue;
    if (!isDealtOut(hand) || eligible.some((at) => hands[at].length !== holeCards)) return undefined;
  }
  return payoutsOf(awardPots(game, claimed, hands, hand.boards, chip), players.length);
}

/** A whole unit, unless the bets show that there are smaller chips. */
export function chipOf({ scale }: HandRecord, { invested }: Ledger): Amount {
  return invested.every((amount) => amount % scale === 0) ? scale : 1;
}
