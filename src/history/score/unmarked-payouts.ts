// Money that a site pays without a line to say so. Only the showdown can tell whose it is.
import { RIVER } from '../../rules/streets.js';
import { type Amount, isAllIn } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { amountsDue, type Showdown } from './dues.js';
import { rejectImbalance, sum } from './ledger.js';

/** How far the odd chips of a pot and of its rake can move a winner's share. */
const ODD_CHIPS = 2;

/** What each player gets of the money that the house added to the main pot. */
export function houseMoneyShares(showdown: Showdown): Amount[] {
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
export function findCashOuts(showdown: Showdown, houseShares: readonly Amount[]): number[] {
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
