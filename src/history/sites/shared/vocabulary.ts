// What each verb does, and the words for them that all sites share.
import type { ActionKind } from '../../model/record.js';
import { amountAfter, readAmount } from './amount.js';
import { goAllIn, postMissedBlinds } from './betting.js';
import { bracketedCards } from './dealing.js';
import type { Verb, Vocabulary } from './verbs.js';

const TO = / to /i;

/** For what has no bearing on the pot, whoever does it. */
export const idle: Verb = () => {};
export const folds: Verb = (hand, player) => hand.act(player, 'fold');
export const checks: Verb = (hand, player) => hand.act(player, 'check');

/** For an action whose first amount is what the player added. */
export function adds(kind: ActionKind): Verb {
  return (hand, player, rest) => hand.act(player, kind, readAmount(rest, hand.notation));
}

/** For an action whose first amount is the player's whole bet on the street. */
export function totals(kind: ActionKind): Verb {
  return (hand, player, rest) => hand.actTo(player, kind, readAmount(rest, hand.notation));
}

export const calls = adds('call');
export const bets = adds('bet');
export const raises = adds('raise');
export const raisesTo = totals('raise');

/** For `raises 2 to 3`, where only the second amount, the street total, counts. */
export const raisesByAndTo: Verb = (hand, player, rest) =>
  hand.actTo(player, 'raise', amountAfter(rest, TO, hand.notation));

export const postsMissedBlinds: Verb = (hand, player, rest) =>
  postMissedBlinds(hand, player, readAmount(rest, hand.notation));

/** Without an amount, it only remarks on the line before. */
export const goesAllIn: Verb = (hand, player, rest) => {
  if (/\d/.test(rest)) goAllIn(hand, player, readAmount(rest, hand.notation));
};

export const takesBack: Verb = (hand, player, rest) => {
  player.returned += readAmount(rest, hand.notation);
};

export const shows: Verb = (hand, player, rest) => {
  if (rest.includes('[')) hand.show(player, bracketedCards(rest));
};

export const mucks: Verb = (hand, player, rest) => {
  if (rest.includes('[')) hand.reveal(player, bracketedCards(rest));
  player.mucked = true;
};

export const collects: Verb = (hand, player, rest) => {
  player.collected += readAmount(rest, hand.notation);
  // A hand that loses the main pot may be said to muck, and still win a side pot.
  player.mucked = false;
};

/** For a site that has one word for pots and prizes. A tournament's prizes are in money, and its pots in chips. */
export const wins: Verb = (hand, player, rest) => {
  const isMoney = /\p{Sc}|bounty|ticket|tournament/iu.test(rest) && !/chips| pot\b/i.test(rest);
  if (!(isMoney && hand.stakes === 'tournament')) collects(hand, player, rest);
};

/** Every way to say that a player posts one of `names`. */
export function posts(names: string): string {
  const starts = ['posts', 'posts the', 'posts a', 'posts an'];
  return starts.flatMap((start) => names.split('|').map((name) => `${start} ${name}`)).join('|');
}

export const SMALL_BLIND = posts('small blind|sb');
export const STRADDLE = `${posts('straddle')}|straddle|straddles`;

export const COMMON_VERBS: Vocabulary = {
  [`${posts('ante')}|ante|antes`]: adds('ante'),
  [SMALL_BLIND]: adds('small-blind'),
  [posts("big blind|bb|button blind|auto big blind|missed big blind|missing big blind|new player's blind")]:
    adds('big-blind'),
  [posts('missed blind|missed small blind|missing small blind|dead small blind')]: adds('dead'),
  [posts('dead|big blind + dead')]: postsMissedBlinds,
  [STRADDLE]: adds('straddle'),
  'folds|fold': folds,
  'checks|check': checks,
  'calls|call': calls,
  bets,
  raises,
  'raises to': raisesTo,
  'all-in|allin|is all-in|goes all-in|caps': goesAllIn,
  shows,
  "mucks|does not show|doesn't show|did not show": mucks,
  'collected|collects': collects,
  'sits out|sitting out|is sitting out|is disconnected|has joined|has left|waits for|will be allowed': idle,
};
