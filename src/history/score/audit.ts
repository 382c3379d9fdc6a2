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
  /** Paid or charged beside the pot. */
  outside: readonly Amount[];
  payoutMatches: boolean | null;
  /** Under short deck's other ranking, the pots would have gone otherwise. */
  showsRule: boolean;
}

/** Divides the pots afresh, and compares that with what was paid. */
export function audit(hand: HandRecord, ledger: Ledger, holeCards: number): Audit {
  const { game } = hand;
  const { live, players } = ledger;
  let { collected } = ledger;
  const outside = mapped(players, (player) => player.outside);
  if (
    live.length === 1 &&
    ledger.addsUp &&
    hand.payouts !== 'none' &&
    collected[live[0]] === ledger.total - ledger.rake
  ) {
    // Most hands end so, and need no dividing.
    return { game, collected, outside, payoutMatches: true, showsRule: false };
  }
  const showdown = { hand, ledger, game, holeCards };
  const allKnown = live.length === 1 || live.every((at) => players[at].cards.length === holeCards);
  if (hand.payouts === 'none') {
    const due = amountsDue(showdown) ?? reject('no winner is recorded, and the cards are unknown');
    return { game, collected: due, outside, payoutMatches: allKnown ? true : null, showsRule: false };
  }
  const houseShares = hand.paysHouseMoneyApart ? houseMoneyShares(showdown) : mapped(players, () => 0);
  collected = mapped(collected, (amount, at) => amount + houseShares[at]);
  if (!ledger.addsUp) {
    const sellers = findCashOuts(showdown, houseShares);
    for (const at of sellers) outside[at] += collected[at];
    collected = mapped(collected, (amount, at) => (sellers.includes(at) ? 0 : amount));
  }
  const verdict = allKnown && ledger.addsUp ? compare(showdown, collected) : undefined;
  return { game, collected, outside, payoutMatches: null, showsRule: false, ...verdict };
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
