// The layout that PokerStars made and that many rooms copy.

import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import type { Amount, HandRecord } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { takeDeadBlindsFromRaises } from './grammar/betting.js';
import { amountAfter, readAmount } from './grammar/cursor.js';
import { bracketedCards } from './grammar/dealing.js';
import { type HandParser, isSameText, rejectLine } from './grammar/format.js';
import { readLine, readSeating } from './grammar/play.js';
import {
  readFees,
  readMissingWins,
  readShownCards,
  rejectCutSummary,
  TOTAL_AND_SEATS,
  totalLine,
  unpaidOf,
} from './grammar/summary.js';
import {
  currencyOf,
  type GameTerms,
  gameStart,
  gameTermsOf,
  limitOf,
  readTime,
  tournamentOf,
} from './grammar/terms.js';
import { textReader } from './grammar/text-reader.js';
import {
  COMMON_VERBS,
  idle,
  posts,
  raisesByAndTo,
  SMALL_BLIND,
  STRADDLE,
  totals,
  type Verb,
  Verbs,
  type Vocabulary,
} from './grammar/verbs.js';

/** How a room departs from the layout. */
export interface LookAlike {
  verbs?: Vocabulary;
  /** Its payouts need not add up to the pot, so the summary cannot correct them. */
  hidesCashOuts?: boolean;
  /** Called when the hand has been read, with the lines before its summary. */
  finish?(hand: HandBuilder, lines: readonly string[], summary: string): void;
}

/** Prizes, bounties and rebuys are told without a colon after the name, and move no chips. */
const AMOUNT_AFTER_COLON = /^: .*\d/;

export function starsReader({ verbs: ownVerbs, hidesCashOuts = false, finish }: LookAlike): HandParser {
  const verbs = new Verbs({ ...STARS_VERBS, ...ownVerbs }, { usesColon: true });
  return textReader({
    ending: TOTAL_AND_SEATS,
    readHeader,
    readBody(hand, lines, summary) {
      for (let at = readSeating(hand, lines); at < lines.length; at++)
        readLine(hand, lines[at], verbs, AMOUNT_AFTER_COLON);
      readSummary(hand, summary, hidesCashOuts);
      takeDeadBlindsFromRaises(hand);
      finish?.(hand, lines, summary);
    },
  });
}

function readSummary(hand: HandBuilder, summary: string, hidesCashOuts: boolean): void {
  const total = totalLine(summary);
  hand.pot = readAmount(total, hand.notation);
  const fees = readFees(hand, total);
  if (unpaidOf(hand) !== 0) {
    // Only sums that agree show that a last line is whole.
    if (summary.endsWith(total)) rejectCutSummary();
    if (!hidesCashOuts || hand.paidOut() === 0) correctPayouts(hand, summary, fees);
  }
  if (hasUnshownHand(hand)) readShownCards(hand, summary);
}

function correctPayouts(hand: HandBuilder, summary: string, fees: readonly Amount[]): void {
  // GGPoker sometimes prints a fee, beside the rake, that it did not take.
  const untaken = -unpaidOf(hand);
  if (fees.includes(untaken, 1)) hand.rake = (hand.rake ?? 0) - untaken;
  else readMissingWins(hand, summary);
}

/** Whether a hand went to the showdown and was not shown there. Only then can the summary add any cards. */
function hasUnshownHand({ players }: HandBuilder): boolean {
  let live = 0;
  let isUnshown = false;
  for (const { dealtIn, folded, showed, mucked } of players) {
    if (!dealtIn || folded) continue;
    live++;
    isUnshown ||= mucked || !showed;
  }
  return live > 1 && isUnshown;
}

type Terms = GameTerms & Pick<HandRecord, 'tournament' | 'stakes' | 'currency' | 'bigBlind'>;

const ID = /# ?([^:\s]+):?/;
const GAME_END = /[(,]| - |$/;
const BLINDS = /(\d[\d.,]{0,20})[^\d/]{0,4}\/\D{0,4}(\d[\d.,]{0,20})/;

/** Hand after hand has the same terms, so the last ones are kept. */
let last: { description: string; terms: Terms } | undefined;

/** Reads `… Hand #11: Hold'em No Limit ($0.25/$0.50 USD) - 2024/03/09 20:15:00 ET`. */
export function readHeader(hand: HandBuilder, lines: readonly string[]): void {
  const id = ID.exec(lines[0]);
  if (id) hand.id = id[1];
  if (!id || lines.length === 1) reject('the hand is cut off in its first line');
  const header = lines[0].slice(id.index + id[0].length);
  const date = readTime(hand, header);
  const description = date < 0 ? header : header.slice(0, date);
  if (!last || !isSameText(last.description, description)) last = { description, terms: termsOf(description) };
  const { terms } = last;
  hand.game = terms.game;
  hand.limit = terms.limit;
  hand.holeCards = terms.holeCards;
  hand.tournament = terms.tournament;
  hand.stakes = terms.stakes;
  hand.currency = terms.currency;
  hand.bigBlind = terms.bigBlind;
  hand.notation = 'english';
}

function termsOf(description: string): Terms {
  const fromGame = description.slice(gameStart(description));
  const { game, holeCards } = gameTermsOf(fromGame.slice(0, fromGame.search(GAME_END)));
  const limit = limitOf(fromGame);
  const stakesText = fromGame.slice(fromGame.search(/[(,]/) + 1);
  const tournament = tournamentOf(description);
  const isTournament = /Tournament ?#/i.test(description);
  const currency = isTournament ? null : currencyOf(stakesText.slice(0, stakesText.lastIndexOf(')') + 1));
  const stakes = isTournament ? 'tournament' : currency ? 'cash' : 'play';
  // A fixed-limit game is named by its two bets, and the smaller is the big blind.
  const bigBlind = BLINDS.exec(stakesText)?.[limit === 'fixed-limit' ? 1 : 2];
  return {
    game,
    holeCards,
    limit,
    tournament,
    stakes,
    currency,
    bigBlind: bigBlind ? readAmount(bigBlind, 'english') : null,
  };
}

// What the PokerStars layout words in its own way. Converters carry GGPoker's words into it, so those are here too.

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

const STARS_VERBS: Vocabulary = {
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
