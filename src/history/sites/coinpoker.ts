// CoinPoker, in its layout of 2026 and in that of the two years before.

import { PREFLOP } from '../../rules/order-of-play.js';
import { uncalledBet } from '../../rules/pots.js';
import type { HandBuilder } from '../model/builder.js';
import { type Amount, isAllIn, type RecordedPlayer } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { firstRaise, hasChips, potGap } from './grammar/betting.js';
import { linesOf } from './grammar/cursor.js';
import { unpaidOf, winsOf } from './grammar/summary.js';
import { adds, takesBack } from './grammar/verbs.js';
import { starsReader } from './pokerstars.js';

/** The action at an index, whose total may leave out what its player had posted. */
interface DoubtfulTotal {
  at: number;
  player: RecordedPlayer;
  post: Amount;
}

/** What opponents are called since 2026, anew in every hand. */
const ALIAS = /^[\da-f]{8}$/;
/** Until 2026 the game had its full name, with the limit. */
const OLDER_HEADER = /Limit \(/i;
const OWN_POST = /^: (?:AUTOBB|posts auto|STRADDLE)/i;

export const parseCoinPoker = starsReader({
  verbs: { return: takesBack, autobb: adds('big-blind') },
  hidesCashOuts: true,
  finish(hand, play, summary) {
    const lines = linesOf(play);
    readStakes(hand, lines);
    const hasAliases = hand.players.every(({ name }) => name === 'Hero' || ALIAS.test(name));
    for (const player of hand.players) player.anonymous = hasAliases;
    if (/BombPot/i.test(lines[0]) && !hand.hasPosted('big-blind')) readShortAntes(hand);
    addPostsToTotals(hand, lines);
    // A splash is in the pot, and its winner gets it, but no line says so.
    hand.paysHouseMoneyApart = hand.houseMoney > 0 && unpaidOf(hand) !== 0;
    if (hand.stakes === 'cash' && !OLDER_HEADER.test(lines[0])) allowCashOuts(hand, lines, summary);
  },
});

/** The older layout has no sign for its money, and calls chips `play`. */
function readStakes(hand: HandBuilder, [header, table]: readonly string[]): void {
  if (/^Tournament\b/i.test(table)) {
    hand.stakes = 'tournament';
    hand.currency = null;
    hand.tournament ??= /.*[#'](\d{3,})\b/.exec(table)?.[1] ?? null;
  } else if (hand.stakes === 'play' && OLDER_HEADER.test(header) && !/ play ?\)/i.test(header)) {
    hand.stakes = 'cash';
    hand.currency = 'USDT';
  }
}

/** A bomb pot has no betting before the flop, so an `ALLIN` there is an ante. */
function readShortAntes(hand: HandBuilder): void {
  for (let at = 0; hand.actions[at]?.street === PREFLOP; at++) {
    const action = hand.actions[at];
    if (!action.forced && isAllIn(action)) hand.amend(action, { kind: 'ante', amount: action.amount });
  }
}

/** The total of a straddle, or of a raise after one or after an `AUTOBB`, may leave out the post. The pot tells. */
function addPostsToTotals(hand: HandBuilder, lines: readonly string[]): void {
  const gap = potGap(hand);
  if (gap <= 0) return;
  const doubtful = doubtfulTotals(hand, lines);
  const areAllShort = sumOfPosts(doubtful) === gap;
  const short = areAllShort ? doubtful : doubtful.filter(({ post }) => post === gap);
  if (!areAllShort && short.length > 1) return;
  const kept = hand.players.map(
    (player) => player.putIn - player.returned + sumOfPosts(short.filter((total) => total.player === player)),
  );
  const unmatched = uncalledBet(kept);
  // From the last, as an amendment can move the actions after it.
  for (const { at, player, post } of short.toReversed()) {
    const action = hand.actions[at];
    const { kind, amount } = action;
    const isDead = unmatched.amount > 0 && hand.players[unmatched.player] === player;
    if (isDead) hand.amend(action, { kind: 'dead', amount: post }, { kind, amount });
    else hand.amend(action, { kind, amount: amount + post });
  }
}

function doubtfulTotals(hand: HandBuilder, lines: readonly string[]): DoubtfulTotal[] {
  const raises = hand.players
    .filter(({ name }) => lines.some((line) => line.startsWith(name) && OWN_POST.test(line.slice(name.length))))
    .map((player) => firstRaise(hand, player));
  return hand.actions.flatMap((action, at) => {
    const { player, kind } = action;
    const post = hand.actions
      .slice(0, at)
      .findLast((earlier) => earlier.forced && earlier.player === player)?.streetBet;
    return post && (kind === 'straddle' || raises.includes(action)) ? [{ at, player, post }] : [];
  });
}

function sumOfPosts(totals: readonly DoubtfulTotal[]): Amount {
  return totals.reduce((sum, { post }) => sum + post, 0);
}

/** A cash-out is only a payout of another size. As the sums then prove nothing, each payout's line must be whole, and stand once. */
function allowCashOuts(hand: HandBuilder, lines: readonly string[], summary: string): void {
  if (hand.players.every(hasChips)) return;
  // The summary names the first pot that each player won.
  for (const [player, won] of winsOf(hand, summary)) {
    if (won > 0 && player.collected === 0 && !player.cashedOut) reject('the summary has a win that the play lacks');
  }
  // A hand that is not shown wins nothing, though it may be paid.
  for (const player of hand.players) player.mucked ||= player.cards.length === 0;
  const isDamaged = (line: string, at: number): boolean =>
    / collected /i.test(line) && (!/pot/i.test(line) || line === lines[at - 1]);
  hand.hidesCashOuts = potGap(hand) === 0 && !lines.some(isDamaged);
}
