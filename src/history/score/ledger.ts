// Where the chips of a hand went: what each player put in and took out, the pots and the rake.
import { buildPots, type Pot, uncalledBet } from '../../rules/pots.js';
import { mapped } from '../../support/collections.js';
import { quote } from '../../support/errors.js';
import type { Amount, HandRecord, RecordedAction, RecordedPlayer } from '../model/record.js';
import { reject, skip } from '../model/refusal.js';
import { type Seating, seatingOf } from './seating.js';

/** No site takes more of a pot than this, fees included: a greater gap means that a line is missing or misread. */
const MOST_IMPLIED_RAKE = 0.1;
const JACKPOT_TABLE = /\bJP\b|\bBBJ|Jackpot|Bad ?Beat/i;

type Excess = ReturnType<typeof uncalledBet>;

/** The lists go by `players`. */
export interface Ledger extends Seating {
  /** The indexes of those who did not fold. */
  readonly live: readonly number[];
  /** What each put in, less an uncalled bet. */
  readonly invested: readonly Amount[];
  /** An uncalled bet that the file does not return itself. */
  readonly excess: Excess;
  /** After rake, without an uncalled bet. All 0 if the file records no payouts. */
  readonly collected: readonly Amount[];
  readonly pots: readonly Pot[];
  /** All the pots, before rake. */
  readonly total: Amount;
  readonly rake: Amount;
  /** False only for a site that hides cash-outs among the payouts. The audit then finds them, or rejects the hand. */
  readonly addsUp: boolean;
}

/** Adds up a hand, and rejects it unless what went in is what came out. */
export function balance(hand: HandRecord): Ledger {
  const { players, small, big } = seatingOf(hand);
  if (isCalledOff(hand, players)) skip('the hand was cancelled');
  if (players.length < 2) reject('fewer than two players take part');
  if (players.length < hand.players.length) checkIdlePlayers(hand);

  const invested: Amount[] = new Array(players.length);
  const collected: Amount[] = new Array(players.length);
  const live: number[] = [];
  for (let at = 0; at < players.length; at++) {
    const player = players[at];
    invested[at] = player.putIn - player.returned;
    collected[at] = player.collected;
    if (!player.folded) live.push(at);
  }
  const apart = hasPostsApart(hand) ? divideUp(hand, players, invested) : undefined;
  const excess = uncalledBet(apart ? apart.bets : invested);
  invested[excess.player] -= excess.amount;
  const contributions = apart ? lessDeadMoney(invested, apart.dead) : invested;
  const total = sum(invested) + hand.houseMoney;
  for (let at = 0; at < players.length; at++) {
    if (contributions[at] < 0) reject(`more is returned to ${quote(players[at].name)} than they put in`);
  }
  if (live.length === 0) reject('every player folds');

  const found = payOut(hand, collected, total, excess);
  const isUncontested = live.length === 1 && total > 0;
  const pots = isUncontested
    ? [{ amount: total, eligible: live }]
    : buildPots(contributions, live, total - sum(contributions));
  const rake = found ?? hand.rake ?? 0;
  return { players, small, big, live, invested, excess, collected, pots, total, rake, addsUp: found !== undefined };
}

/** The part of a player's bet that nobody called. */
export function uncalledOf({ players, excess }: Ledger, at: number): Amount {
  return players[at].returned + (at === excess.player ? excess.amount : 0);
}

function checkIdlePlayers({ players }: HandRecord): void {
  const idle = players.find((player) => !player.dealtIn && player.collected + player.returned !== 0);
  if (idle) reject(`${quote(idle.name)} is paid without taking part`);
}

/** Takes an uncalled bet out of `collected`, and returns the rake that makes up the `total`, if one does. */
function payOut(hand: HandRecord, collected: Amount[], total: Amount, excess: Excess): Amount | undefined {
  const gap = total - sum(collected) - (hand.paysHouseMoneyApart ? hand.houseMoney : 0);
  checkPrintedPot(hand, total, excess.amount, unprintedDrop(hand, gap, total));
  if (hand.payouts === 'none') return 0;
  const paidBack = includesUncalled(hand, gap, total, excess.amount, collected[excess.player]) ? excess.amount : 0;
  collected[excess.player] -= paidBack;
  const rake = rakeOf(hand, gap + paidBack, total);
  const mayHideCashOut = hand.hidesCashOuts && excess.amount === 0;
  return rake === undefined && !mayHideCashOut ? rejectImbalance(hand, total, sum(collected)) : rake;
}

/** Whether the hand ended among the posts, and they were given back. */
function isCalledOff({ actions, boards }: HandRecord, players: readonly RecordedPlayer[]): boolean {
  if (boards.length > 0 || actions.some(({ forced }) => !forced)) return false;
  const isEven = ({ putIn, returned, collected }: RecordedPlayer): boolean => returned + collected === putIn;
  return actions.length > 0 && players.every(isEven);
}

function hasPostsApart({ actions }: HandRecord): boolean {
  for (let at = 0; at < actions.length; at++) if (isApart(actions[at])) return true;
  return false;
}

/** Of what each put in: the bets, which can go uncalled, and any dead money, which buys no claim to a pot. */
function divideUp(
  { actions }: HandRecord,
  players: readonly RecordedPlayer[],
  putIn: readonly Amount[],
): { bets: Amount[]; dead: Amount[] } {
  const bets = putIn.slice();
  const dead: Amount[] = new Array(players.length).fill(0);
  const posts = actions.filter(isApart);
  const antes = posts.filter(({ kind, amount }) => kind === 'ante' && amount > 0);
  // An ante that one player pays for the table is there for anybody to win.
  const isAnteDead = antes.every(({ player }) => player === antes[0].player);
  for (const { player, kind, amount } of posts) {
    const at = players.indexOf(player);
    bets[at] -= amount;
    if (kind === 'dead' || isAnteDead) dead[at] += amount;
  }
  return { bets, dead };
}

function lessDeadMoney(invested: readonly Amount[], dead: readonly Amount[]): Amount[] {
  return mapped(invested, (amount, at) => amount - dead[at]);
}

function isApart({ kind }: RecordedAction): boolean {
  return kind === 'ante' || kind === 'dead';
}

function checkPrintedPot(hand: HandRecord, total: Amount, uncalled: Amount, drop: Amount): void {
  if (hand.pot === null || hand.pot === total - drop) return;
  if (Math.min(Math.abs(hand.pot - total), Math.abs(hand.pot - total - uncalled)) <= hand.rounding) return;
  reject(`the chips do not add up: the actions put in ${total / hand.scale}, but the pot is ${hand.pot / hand.scale}`);
}

/** `gap` is the pot less the payouts as printed; `payout` is that of the player whose bet was not called. */
function includesUncalled(hand: HandRecord, gap: Amount, total: Amount, uncalled: Amount, payout: Amount): boolean {
  if (uncalled === 0) return false;
  const included = hand.collectedIncludesUncalled;
  if (payout < uncalled) {
    if (included === true) reject('the chips do not add up: an uncalled bet is not paid back');
    return false;
  }
  if (typeof included === 'boolean') return included;
  const fitsWith = rakeOf(hand, gap + uncalled, total) !== undefined;
  const fitsWithout = rakeOf(hand, gap, total) !== undefined;
  if (fitsWith && fitsWithout && hand.rake === null) {
    if (included !== null) return included === 'usually';
    if (hand.pot !== null) return hand.pot > total + hand.rounding;
    reject('cannot tell whether the payout includes the uncalled bet, as no rake is given');
  }
  return fitsWith && !fitsWithout;
}

/** The rake that explains the `gap` between the pot and the payouts, if a believable one does. */
function rakeOf(hand: HandRecord, gap: Amount, total: Amount): Amount | undefined {
  if (hand.rake !== null) {
    const unpaid = gap - hand.rake;
    if (Math.abs(unpaid) <= hand.rounding || (unpaid > 0 && mayBeForfeited(hand))) return hand.rake;
    return unprintedDrop(hand, gap, total) > 0 ? gap : undefined;
  }
  if (Math.abs(gap) <= hand.rounding) return 0;
  const most = hand.stakes === 'tournament' ? 0 : Math.ceil(total * MOST_IMPLIED_RAKE);
  if (gap > most) return hand.rakeUnknown && mayBeForfeited(hand) ? 0 : undefined;
  return gap > 0 ? gap : undefined;
}

/** A pot that its winner has sold is paid to nobody. */
function mayBeForfeited({ players }: HandRecord): boolean {
  return players.some((player) => player.cashedOut);
}

/** What a jackpot table takes from a pot that saw a flop, beside a printed rake and without a word. */
function unprintedDrop({ rake, table, boards, bigBlind }: HandRecord, gap: Amount, total: Amount): Amount {
  const drop = gap - (rake ?? gap);
  if (drop <= 0 || boards.length === 0 || !JACKPOT_TABLE.test(table ?? '')) return 0;
  return drop <= Math.max(bigBlind ?? 0, total * MOST_IMPLIED_RAKE) && drop < total - gap ? drop : 0;
}

export function rejectImbalance({ rake, scale }: HandRecord, total: Amount, paid: Amount): never {
  if (paid === 0) reject('nobody is paid the pot, so the hand is cut off');
  const taken = rake ? ` and ${rake / scale} is raked` : '';
  return reject(`the chips do not add up: ${total / scale} goes in, but ${paid / scale} is paid out${taken}`);
}

export function sum(amounts: readonly Amount[]): Amount {
  let total = 0;
  for (let at = 0; at < amounts.length; at++) total += amounts[at];
  return total;
}
