// What the PokerStars layout words in its own way. Converters carry GGPoker's words into it, so those are here too.
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import type { Amount } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { amountAfter, readAmount } from '../shared/amount.js';
import { bracketedCards } from '../shared/dealing.js';
import { rejectLine } from '../shared/lines.js';
import type { Verb, Vocabulary } from '../shared/verbs.js';
import { COMMON_VERBS, idle, posts, raisesByAndTo, SMALL_BLIND, STRADDLE, totals } from '../shared/vocabulary.js';

const BY_AND_TO = / to /i;

/** One that is posted out of turn makes up for a missed blind, and is dead. */
const postsSmallBlind: Verb = (hand, player, rest) => {
  const isLate = hand.hasPosted('small-blind') || (hand.site === 'pokerstars' && hand.hasPosted('big-blind'));
  // Nobody misses a blind in a tournament.
  if (isLate && hand.stakes === 'tournament' && player.streetBet > 0) reject(`${quote(player.name)} posts twice`);
  hand.act(player, isLate ? 'dead' : 'small-blind', readAmount(rest, hand.notation));
};

const postsBothBlinds: Verb = (hand, player, rest) => {
  const amount = readAmount(rest, hand.notation);
  const live = Math.min(amount, hand.bigBlind ?? hand.topBet());
  hand.act(player, 'dead', amount - live);
  hand.act(player, 'big-blind', live);
};

const folds: Verb = (hand, player, rest) => {
  hand.act(player, 'fold');
  if (rest !== '' && rest.endsWith(']')) hand.reveal(player, bracketedCards(rest));
};

/** A lone amount may be what was added, the total or the rise. Only for an all-in does the stack settle it. */
const raises: Verb = (hand, player, rest) => {
  if (BY_AND_TO.test(rest)) return raisesByAndTo(hand, player, rest);
  const behind = (player.stack ?? 0) - player.putIn;
  const total = behind + player.streetBet;
  const fits = [behind, total, total - hand.topBet()].includes(readAmount(rest, hand.notation));
  if (!fits || !/all.?in/i.test(rest)) rejectLine(`${player.name}: raises${rest}`);
  hand.act(player, 'raise', behind);
};

const cashesOut: Verb = (hand, player, rest) => {
  player.outside += readAmount(rest, hand.notation);
  player.cashedOut = true;
};

/** For an EV cash-out or insurance. Both are settled beside the pot, which is still paid to its winner. */
function settles(sign: 1 | -1): Verb {
  return (hand, player, rest) => {
    player.outside += sign * bracketedSum(hand, rest);
  };
}

/** `($4)`, or `($0/$4/$0)` with a part for each kind of cover. */
function bracketedSum({ notation }: HandBuilder, rest: string): Amount {
  const [first, ...others] = rest.slice(0, rest.indexOf(')') + 1 || undefined).split('/');
  return others.reduce((sum, part) => sum + readAmount(part, notation), amountAfter(first, /^[a-z -]*/i, notation));
}

const COMPENSATIONS = ['get', 'gets'].flatMap((verb) =>
  ['', ' main', ' sub', ' mandatory'].map((cover) => `${verb}${cover} compensation`),
);

export const STARS_VERBS: Vocabulary = {
  ...COMMON_VERBS,
  [SMALL_BLIND]: postsSmallBlind,
  [posts('small & big blinds|small and big blinds')]: postsBothBlinds,
  // A player who straddles again gives the new total.
  [STRADDLE]: totals('straddle'),
  'folds|fold': folds,
  raises,
  'cashed out the hand for|cashed out for': cashesOut,
  'pays cashout risk|pay premium|pays premium': settles(-1),
  [['receives cashout', ...COMPENSATIONS].join('|')]: settles(1),
  'get an all-in insurance|gets an all-in insurance': idle,
};
