// The audit ranks the known cards, divides each pot afresh, and compares that with what was paid. The same sums find
// money that a site pays without a line to say so, since only the showdown can tell whose it is.
import { type Game, gameOf } from '../../evaluator/games.js';
import { RIVER } from '../../rules/order-of-play.js';
import { awardPots, type Pot, payoutsOf } from '../../rules/pots.js';
import { mapped } from '../../support/collections.js';
import { isDealtOut } from '../model/card-check.js';
import { type Amount, type HandRecord, isAllIn } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { type Ledger, rejectImbalance, sum } from './ledger.js';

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

export interface Showdown {
  hand: HandRecord;
  ledger: Ledger;
  game: Game;
  /** How many cards make a whole hand. */
  holeCards: number;
}

/** Each player's share of `pots`, before rake. Undefined if that takes cards which are not known. */
function amountsDue(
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
function chipOf({ scale }: HandRecord, { invested }: Ledger): Amount {
  return invested.every((amount) => amount % scale === 0) ? scale : 1;
}

/** How far the odd chips of a pot and of its rake can move a winner's share. */
const ODD_CHIPS = 2;

/** What each player gets of the money that the house added to the main pot. */
function houseMoneyShares(showdown: Showdown): Amount[] {
  const { hand, ledger } = showdown;
  const paid = ledger.live.filter((at) => ledger.collected[at] > 0);
  const eligible = paid.length === 1 && ledger.addsUp ? paid : (ledger.pots[0]?.eligible ?? []);
  const shares = amountsDue(showdown, [{ amount: hand.houseMoney, eligible }], 1);
  return shares ?? reject('the cards are unknown, so nothing tells who won the money that the house added');
}

/**
 * For payouts that do not add up: the indexes of those whose payout must be a cash-out. That takes an all-in with cards
 * to come, and a sum that is neither nothing nor more than the pot.
 */
function findCashOuts(showdown: Showdown, houseShares: readonly Amount[]): number[] {
  const { hand, ledger } = showdown;
  const { live, total, rake } = ledger;
  const paid = ledger.collected.map((amount, at) => amount + houseShares[at]);
  const couldCashOut = live.length > 1 && hand.actions.some((action) => isAllIn(action) && action.street < RIVER);
  const due = (couldCashOut && amountsDue(showdown, ledger.pots, 1)) || rejectImbalance(hand, total, sum(paid));
  const winnersAddUp = sum(paid.filter((_, at) => due[at] > 0)) === total - rake;
  // The house's own money is not raked.
  const raked = total - (hand.paysHouseMoneyApart ? hand.houseMoney : 0);
  const afterRake = (at: number): number => houseShares[at] + ((due[at] - houseShares[at]) * (raked - rake)) / raked;
  const isPotShare = (at: number): boolean =>
    due[at] === 0 ? paid[at] === 0 : winnersAddUp || Math.abs(paid[at] - afterRake(at)) <= ODD_CHIPS;
  const sellers = [...paid.keys()].filter((at) => !isPotShare(at));
  // Nothing shows whether a seller keeps the house's money, which matters only for a player who is totalled.
  const isOpen = (at: number): boolean =>
    houseShares[at] > 0 && (ledger.players[at].hero || !ledger.players[at].anonymous);
  const isBelievable = (at: number): boolean =>
    live.includes(at) && !isOpen(at) && ledger.collected[at] > 0 && paid[at] <= total - rake;
  return sellers.every(isBelievable) ? sellers : rejectImbalance(hand, total, sum(paid));
}
