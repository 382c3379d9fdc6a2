// The Winning network's layout since 2019: much like PokerStars', without the colons.
import type { HandBuilder } from '../../model/builder.js';
import { reject } from '../../model/refusal.js';
import { readAmount } from '../shared/amount.js';
import { takeBigBlindFromPosts } from '../shared/betting.js';
import { currencyOf } from '../shared/currency.js';
import { limitOf, readGame, tournamentOf } from '../shared/game.js';
import { readLine, readSeating } from '../shared/play.js';
import { readFees, readMissingWins, readShownCards, TOTAL_AND_SEATS, totalLine } from '../shared/summary.js';
import { textReader } from '../shared/text-reader.js';
import { readTime } from '../shared/time.js';
import { Verbs } from '../shared/verbs.js';
import { adds, COMMON_VERBS } from '../shared/vocabulary.js';

/** The game stands last but for the stakes: `- Omaha H/L (Pot Limit) - Level 1 (250.00/500.00)- 2019/07/25 …` */
const TERMS = / - ((?:(?! - )[^()]){1,60})\(([^()]{1,30})\) - ([^/]{1,40})\/(.{1,30}?)- (\d{4}[/-].*)/;
const ASIDE = /^(?:Main|Side) pot\b|^Seat \d+: .* after the button$/i;

const VERBS = new Verbs({ ...COMMON_VERBS, posts: adds('big-blind') });

export const parseWpn = textReader({
  ending: TOTAL_AND_SEATS,
  readHeader,
  readBody(hand, printed, summary) {
    const lines = printed.filter((line) => !ASIDE.test(line));
    for (const line of lines.slice(readSeating(hand, lines))) readLine(hand, line, VERBS);
    // The pot is what was left after the fees.
    const total = totalLine(summary);
    readFees(hand, total);
    hand.rake ??= 0;
    hand.pot = readAmount(total) + hand.rake;
    readShownCards(hand, summary);
    // A pot that nobody contested is given only in the summary, but on two boards its amounts are wrong.
    if (hand.boards.length <= 1) readMissingWins(hand, summary);
    takeBigBlindFromPosts(hand);
  },
});

function readHeader(hand: HandBuilder, [header]: readonly string[]): void {
  hand.id = /#(\d+)/.exec(header)?.[1] ?? null;
  const [, game, limit, lower, upper, time] =
    TERMS.exec(header.slice(header.lastIndexOf('#'))) ?? reject('the hand is cut off in its first line');
  readGame(hand, game);
  hand.limit = limitOf(limit);
  readTime(hand, time);
  hand.tournament = tournamentOf(header);
  hand.currency = hand.tournament ? null : currencyOf(upper);
  hand.stakes = hand.tournament ? 'tournament' : hand.currency ? 'cash' : 'play';
  hand.bigBlind = readAmount(hand.limit === 'fixed-limit' && !hand.tournament ? lower : upper);
}
