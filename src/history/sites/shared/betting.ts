// What some sites leave unsaid about the betting, or say in ways of their own.
import { uncalledBet } from '../../../rules/pots.js';
import { PREFLOP } from '../../../rules/streets.js';
import type { HandBuilder } from '../../model/builder.js';
import type { ActionKind, Amount, RecordedAction, RecordedPlayer } from '../../model/record.js';

export function hasChips({ stack, putIn }: RecordedPlayer): boolean {
  return stack === null || putIn < stack;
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
