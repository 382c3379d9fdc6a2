import { type Game, gameOf } from '../../evaluator/games.js';
import { mapped } from '../../support/mapped.js';
import type { Amount, HandRecord } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { amountsDue, chipOf, type Showdown } from './dues.js';
import type { Ledger } from './ledger.js';
import { findCashOuts, houseMoneyShares } from './unmarked-payouts.js';

/** The lists go by the ledger's players. */
export interface Audit {
  /** The ranking that the hand was played under. */
  game: Game;
  /** What the file records or, where it records nothing, what the rules give. */
  collected: readonly Amount[];
  /** Those whose payout is a cash-out that the site does not mark. */
  sellers: readonly number[];
  payoutMatches: boolean | null;
  /** Under short deck's other ranking, the pots would have gone otherwise. */
  showsRule: boolean;
}

const NOBODY: readonly number[] = [];

/** Divides the pots afresh, and compares that with what was paid. */
export function audit(hand: HandRecord, ledger: Ledger, holeCards: number): Audit {
  const { game } = hand;
  const { live, collected } = ledger;
  if (
    live.length === 1 &&
    ledger.addsUp &&
    hand.payouts !== 'none' &&
    collected[live[0]] === ledger.total - ledger.rake
  ) {
    // Most hands end so, and need no dividing.
    return { game, collected, sellers: NOBODY, payoutMatches: true, showsRule: false };
  }
  return auditShowdown({ hand, ledger, game, holeCards });
}

function auditShowdown(showdown: Showdown): Audit {
  const { hand, ledger, game, holeCards } = showdown;
  const { live, players } = ledger;
  const allKnown = live.length === 1 || live.every((at) => players[at].cards.length === holeCards);
  if (hand.payouts === 'none') {
    const due = amountsDue(showdown) ?? reject('no winner is recorded, and the cards are unknown');
    return { game, collected: due, sellers: NOBODY, payoutMatches: allKnown ? true : null, showsRule: false };
  }
  let { collected } = ledger;
  let sellers = NOBODY;
  if (hand.paysHouseMoneyApart || !ledger.addsUp) {
    const houseShares = hand.paysHouseMoneyApart ? houseMoneyShares(showdown) : mapped(players, () => 0);
    if (!ledger.addsUp) sellers = findCashOuts(showdown, houseShares);
    collected = mapped(collected, (amount, at) => amount + houseShares[at]);
  }
  const verdict = allKnown && ledger.addsUp ? compare(showdown, collected) : undefined;
  if (!verdict) return { game, collected, sellers, payoutMatches: null, showsRule: false };
  return { game: verdict.game, collected, sellers, payoutMatches: verdict.payoutMatches, showsRule: verdict.showsRule };
}

type Verdict = Pick<Audit, 'game' | 'payoutMatches' | 'showsRule'>;

function compare(showdown: Showdown, paid: readonly Amount[]): Verdict | undefined {
  const { game } = showdown;
  const due = amountsDue(showdown);
  if (!due) return undefined;
  const matches = agree(showdown, paid, due);
  if (game.name !== 'shortdeck') return { game, payoutMatches: matches, showsRule: false };
  const other = withOtherRule(game);
  const matchesOther = agree(showdown, paid, amountsDue({ ...showdown, game: other }) ?? due);
  return {
    game: matchesOther && !matches ? other : game,
    payoutMatches: matches || matchesOther,
    showsRule: matches !== matchesOther,
  };
}

/** Rooms differ on whether trips beat a straight in short deck, and no history says. */
export function withOtherRule(game: Game): Game {
  return gameOf({ game: 'shortdeck', tripsBeatStraight: game.ranking === 'shortdeck' });
}

/** Sites share out the rake and the odd chips in ways of their own, so all of them may fall on any one winner. */
function agree({ hand, ledger }: Showdown, paid: readonly Amount[], due: readonly Amount[]): boolean {
  const divisions = ledger.pots.length * Math.max(1, hand.boards.length) * (hand.game.splitsLow ? 2 : 1);
  const oddChips = Math.max(1, due.filter((amount) => amount > 0).length - 1);
  const slack = divisions * oddChips * chipOf(hand, ledger) + hand.rounding;
  return ledger.players.every((player, at) => {
    if (due[at] === 0) return paid[at] <= hand.rounding;
    return paid[at] <= due[at] + slack && (player.cashedOut || paid[at] >= due[at] - ledger.rake - slack);
  });
}
