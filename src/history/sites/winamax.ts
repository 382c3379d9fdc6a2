// Winamax. It never returns an uncalled bet: that is paid with the pot.
import type { HandBuilder } from '../model/builder.js';
import type { Amount } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { postMissedBlinds, takeBigBlindFromPosts, takeDeadBlindsFromRaises } from './grammar/betting.js';
import { amountAfter, type Cursor, cursorOn, readAmount } from './grammar/cursor.js';
import { dealStart } from './grammar/dealing.js';
import { markNumbered, readLine, readSeating } from './grammar/play.js';
import { readFees, readMissingWins, rejectCutSummary, TOTAL_AND_SEATS, totalLine } from './grammar/summary.js';
import { currencyOf, readGame, readTime } from './grammar/terms.js';
import { textReader } from './grammar/text-reader.js';
import {
  COMMON_VERBS,
  idle,
  postsMissedBlinds,
  raisesByAndTo,
  SMALL_BLIND,
  type Verb,
  Verbs,
} from './grammar/verbs.js';

/** At an Incognito table. */
const NUMBERED = /^Incognito \d+$/i;
const HEADER = /HandId: ?#([\d-]+) - ([^()]{1,80})\(([^()]{1,80})\)(.*)/i;

/** A small blind that is posted late is dead, and may have the big one in it. */
const postsSmallBlind: Verb = (hand, player, line) => {
  if (/out of position/i.test(line.rest()) || player.streetBet > 0) postsMissedBlinds(hand, player, line);
  else hand.act(player, 'small-blind', line.amount(hand.notation));
};

const VOCABULARY = { ...COMMON_VERBS, [SMALL_BLIND]: postsSmallBlind, 'denies|deny': idle };
const PLAY = new Verbs({ ...VOCABULARY, raises: raisesByAndTo });
/** A raise among the blinds is a player making up both. */
const BLINDS = new Verbs({
  ...VOCABULARY,
  raises: (hand, player, line) => postMissedBlinds(hand, player, amountAfter(line.rest(), / to /i), 'call'),
});

export const parseWinamax = textReader({
  ending: TOTAL_AND_SEATS,
  readHeader,
  readBody(hand, play, summary) {
    const deal = dealStart(play.text);
    readSeating(hand, play);
    markNumbered(hand, NUMBERED);
    while (play.nextLine()) readLine(hand, play, play.start < deal ? BLINDS : PLAY);
    hand.collectedIncludesUncalled = true;
    readTotal(hand, totalLine(summary));
    readMissingWins(hand, summary);
    takeDeadBlindsFromRaises(hand);
    takeBigBlindFromPosts(hand);
  },
});

/** `Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (0.50€/1€) - 2024/03/09 20:15:00 UTC` */
function readHeader(hand: HandBuilder, header: string, play: Cursor): void {
  const [, id, game, stakes, time] = HEADER.exec(header) ?? reject('the hand is cut off in its first line');
  hand.id = id;
  readGame(hand, game);
  readTime(hand, time);
  hand.stakes = /^Winamax Poker - Tournament/i.test(header) ? 'tournament' : 'cash';
  if (hand.stakes === 'cash') hand.currency = currencyOf(stakes) ?? 'EUR';
  else hand.tournament = /\((\d+)\)#/.exec(play.takeLine())?.[1] ?? null;
  // An ante comes first. A fixed-limit game is named by its two bets, and the smaller is the big blind.
  hand.bigBlind = readAmount(stakes.split('/').at(hand.limit === 'fixed-limit' ? -2 : -1) ?? stakes);
}

/** ` 12.21€ | Rake 0.58€`, where the pot is what was left after the rake. */
function readTotal(hand: HandBuilder, total: string): void {
  readFees(hand, cursorOn(total));
  hand.rake ??= /No rake/i.test(total) ? 0 : rejectCutSummary();
  // Early tournaments have half chips, pay in whole ones, and shorten the pot to `3.37k`.
  if (!/\d[kM] /i.test(total)) hand.pot = readAmount(total) + hand.rake;
  const isFraction = (amount: Amount): boolean => amount % hand.scale !== 0;
  if (hand.stakes === 'tournament' && hand.actions.some(({ amount }) => isFraction(amount))) hand.rounding = hand.scale;
}
