// What some sites leave unsaid about the betting, or say in ways of their own, and a check that no line is lost.

import { PREFLOP, RIVER, type Street } from '../../../rules/order-of-play.js';
import { uncalledBet } from '../../../rules/pots.js';
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import { isDealtOut } from '../../model/card-check.js';
import type { ActionKind, Amount, RecordedAction, RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';

export function hasChips({ stack, putIn }: RecordedPlayer): boolean {
  return stack === null || putIn < stack;
}

/** For a file that marks no streets: whether all who can still bet have spoken and matched the bet. */
export function isRoundOver(hand: HandBuilder): boolean {
  const moves = hand.actions.filter((action) => action.street === hand.street && !action.forced);
  const top = hand.topBet();
  const isDone = (player: RecordedPlayer): boolean =>
    (player.streetBet === top && moves.some((move) => move.player === player)) || !hasChips(player);
  const live = hand.players.filter(({ dealtIn, folded }) => dealtIn && !folded);
  return moves.length > 0 && live.length > 1 && live.every(isDone);
}

/** For a site that does not say whether an all-in was a call, a bet or a raise. It also shows a stack that was not given. */
export function goAllIn(hand: HandBuilder, player: RecordedPlayer, amount: Amount): void {
  const top = hand.topBet();
  hand.act(player, player.streetBet + amount <= top ? 'call' : top === 0 ? 'bet' : 'raise', amount);
  player.stack = Math.max(player.stack ?? 0, player.putIn);
}

/** One sum for the blinds that a player missed. The small one is dead, and the big one live. */
export function postMissedBlinds(
  hand: HandBuilder,
  player: RecordedPlayer,
  amount: Amount,
  liveKind: ActionKind = 'big-blind',
): void {
  const bigBlind = hand.bigBlind ?? hand.topBet();
  const live = amount > bigBlind ? bigBlind : 0;
  hand.act(player, 'dead', amount - live);
  if (live > 0) hand.act(player, liveKind, live, true);
}

/** Heads-up, the part of an ante that the other player cannot match goes back like any uncalled bet. */
export function leaveAnteUncalled(hand: HandBuilder): void {
  const antes = hand.actions.filter(({ kind }) => kind === 'ante').sort((a, b) => a.amount - b.amount);
  if (antes.length !== 2 || antes[0].amount === antes[1].amount) return;
  const [{ amount }, greater] = antes;
  hand.amend(greater, { kind: 'ante', amount }, { kind: 'bet', amount: greater.amount - amount });
}

/** Headers name bets, buy-ins or the last level, so the big blind is the one posted, unless that was all in. */
export function takeBigBlindFromPosts(hand: HandBuilder): void {
  const first = (kind: ActionKind): RecordedAction | undefined => hand.actions.find((action) => action.kind === kind);
  const post = first('big-blind');
  if (!post) return;
  const lastPost = hand.actions.findLast(({ player, forced }) => player === post.player && forced);
  if (lastPost?.putIn !== post.player.stack) hand.bigBlind = post.amount;
  else if (hand.bigBlind === null) {
    const opening = hand.actions.find(({ forced, amount }) => !forced && amount > 0);
    const limp = opening?.kind === 'call' && opening.street === PREFLOP ? opening.amount : 0;
    hand.bigBlind = Math.max(post.amount, limp, 2 * (first('small-blind')?.amount ?? 0));
  }
}

/** The printed pot less what the actions leave in it. */
export function potGap({ pot, players, houseMoney }: HandBuilder): Amount {
  let gap = (pot ?? 0) - houseMoney;
  for (const { putIn, returned } of players) gap -= putIn - returned;
  return pot === null ? 0 : gap;
}

/** Some sites count a dead blind in the total of its player's raise. The printed pot tells whether this one did. */
export function takeDeadBlindsFromRaises(hand: HandBuilder): void {
  const gap = potGap(hand);
  if (gap >= 0 || !hand.hasPosted('dead')) return;
  const deadOf = (player: RecordedPlayer): Amount =>
    hand.actions.find((action) => action.player === player && action.kind === 'dead')?.amount ?? 0;
  const bets = hand.players.map((player) => player.putIn - player.returned - deadOf(player));
  if (hand.collectedIncludesUncalled !== true && uncalledBet(bets).amount === -gap) return;
  // A dead blind of the small blind's own is a repeated line.
  const smallBlind = hand.actions.find(({ kind }) => kind === 'small-blind')?.player;
  const raisers = hand.players.filter(
    (player) => player !== smallBlind && deadOf(player) > 0 && firstRaise(hand, player),
  );
  if (raisers.reduce((sum, player) => sum + deadOf(player), 0) !== -gap) return;
  for (const player of raisers) {
    const raise = firstRaise(hand, player) as RecordedAction;
    hand.amend(raise, { kind: 'raise', amount: raise.amount - deadOf(player) });
  }
}

/** The player's first raise before the flop. */
export function firstRaise({ actions }: HandBuilder, player: RecordedPlayer): RecordedAction | undefined {
  return actions.find((action) => action.player === player && action.kind === 'raise' && action.street === PREFLOP);
}

/**
 * Where neither the pot nor the rake is printed, a lost or repeated line could pass for rake. It shows in the betting,
 * though: as a call of the wrong size, or as a player who stays in without paying.
 */
export function checkBetting(hand: HandBuilder): void {
  for (let street = PREFLOP; street <= RIVER; street++) {
    const top = checkCalls(hand, street);
    for (const player of hand.players) {
      const last = hand.actions.findLast((action) => action.player === player && action.street <= street);
      const bet = last?.street === street ? last.streetBet : 0;
      if (player.dealtIn && bet < top && hasChipsAfter(player, last)) checkGone(hand, player, street);
    }
  }
  if (isDealtOut(hand)) return;
  if (hand.boards.length > 1) reject('a street is dealt twice');
  if (hand.players.filter((player) => player.dealtIn && !player.folded).length > 1) {
    reject('the hand is cut off before its showdown');
  }
}

/** Returns the street's greatest bet. */
function checkCalls(hand: HandBuilder, street: Street): Amount {
  const actions = hand.actions.filter((action) => action.street === street);
  let top = 0;
  let topIsAllIn = false;
  for (const [at, action] of actions.entries()) {
    const { player, kind, amount, streetBet } = action;
    const before = actions[at - 1];
    if (amount > 0 && before?.player === player && isRepeat(before, action)) rejectBetting(player, 'acts twice');
    const hasChips = hasChipsAfter(player, action);
    if (kind === 'call') {
      // A short all-in may still be called with a full bet.
      const most = Math.max(top, street === PREFLOP ? (hand.bigBlind ?? 0) : 0);
      if (streetBet > most && !topIsAllIn) rejectBetting(player, 'calls more than was bet');
      if (amount > 0 && streetBet < top && hasChips) rejectBetting(player, 'calls less than was bet');
    }
    if (streetBet > top) [top, topIsAllIn] = [streetBet, !hasChips];
  }
  return top;
}

function hasChipsAfter({ stack }: RecordedPlayer, action: RecordedAction | undefined): boolean {
  return (action?.putIn ?? 0) < (stack ?? Infinity);
}

/**
 * A player who has chips and has not matched the bet must be out, or all in for nothing more after a disconnection.
 * A fold that was not printed moves no chips, so it is supplied.
 */
function checkGone(hand: HandBuilder, player: RecordedPlayer, street: Street): void {
  const last = hand.actions.findLast((action) => action.player === player);
  const isProtected = last?.kind === 'call' && last.amount === 0;
  if ((last?.kind === 'fold' || isProtected) && last.street <= street) return;
  if ((last && last.street > street) || player.showed || player.collected > 0 || (player.mucked && !player.hero)) {
    rejectBetting(player, 'stays in without matching the bet');
  }
  player.folded = true;
}

/** A small blind that is posted again is read as a dead one. */
function isRepeat(before: RecordedAction, { kind }: RecordedAction): boolean {
  return kind === before.kind || (kind === 'dead' && before.kind === 'small-blind');
}

function rejectBetting(player: RecordedPlayer, fault: string): never {
  return reject(`${quote(player.name)} ${fault}, so a line is missing or wrong`);
}
