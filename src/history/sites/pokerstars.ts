// The layout that PokerStars made and that many rooms copy. `starsReader` takes what a room does differently.
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import type { Amount, HandRecord } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { takeDeadBlindsFromRaises } from './grammar/betting.js';
import { amountAfter, type Cursor, readAmount } from './grammar/cursor.js';
import { bracketedCards, hasCards } from './grammar/dealing.js';
import { type HandParser, isSameText, rejectLine } from './grammar/format.js';
import { readPlay, readSeating } from './grammar/play.js';
import {
  readMissingWins,
  readPotAndFees,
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
  bets,
  COMMON_VERBS,
  idle,
  posts,
  raisesTo,
  SMALL_BLIND,
  STRADDLE,
  TO,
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
  /** What marks an unknown line of a cash game as one that may move chips. */
  cashAmount?: RegExp;
  /** Called when the hand has been read, with its text before the summary and from there on. */
  finish?(hand: HandBuilder, play: string, summary: string): void;
}

type Terms = GameTerms & Pick<HandRecord, 'tournament' | 'stakes' | 'currency' | 'bigBlind'>;

const ID = /# ?([^:\s]+):?/;
const GAME_END = /[(,]| - |$/;
const BLINDS = /(\d[\d.,]{0,20})[^\d/]{0,4}\/\D{0,4}(\d[\d.,]{0,20})/;
/** Prizes, bounties and rebuys are told without a colon after the name, and move no chips. */
export const AMOUNT_AFTER_COLON = /^ ?: .*\d/;

export function starsReader({
  verbs: ownVerbs,
  hidesCashOuts = false,
  cashAmount = AMOUNT_AFTER_COLON,
  finish,
}: LookAlike): HandParser {
  const verbs = new Verbs({ ...STARS_VERBS, ...ownVerbs }, { usesColon: true });
  return textReader({
    ending: TOTAL_AND_SEATS,
    readHeader: readStarsHeader,
    readBody(hand, play, summary) {
      readSeating(hand, play);
      readPlay(hand, play, verbs, hand.stakes === 'cash' ? cashAmount : AMOUNT_AFTER_COLON);
      readSummary(hand, summary, hidesCashOuts);
      takeDeadBlindsFromRaises(hand);
      finish?.(hand, play.text, summary);
    },
  });
}

/** Hand after hand has the same terms, so the last ones are kept. */
let last: { description: string; terms: Terms } | undefined;

/** Reads `… Hand #11: Hold'em No Limit ($0.25/$0.50 USD) - 2024/03/09 20:15:00 ET`. */
export function readStarsHeader(hand: HandBuilder, line: string, play: Cursor): void {
  const id = ID.exec(line);
  if (id) hand.id = id[1];
  if (!id || !play.nextLine()) reject('the hand is cut off in its first line');
  const header = line.slice(id.index + id[0].length);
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

function readSummary(hand: HandBuilder, summary: string, hidesCashOuts: boolean): void {
  const total = totalLine(summary);
  const fees = readPotAndFees(hand, total);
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

/** One that is posted out of turn makes up for a missed blind, and is dead. */
const postsSmallBlind: Verb = (hand, player, line) => {
  const isLate = hand.hasPosted('small-blind') || (hand.site === 'pokerstars' && hand.hasPosted('big-blind'));
  // Nobody misses a blind in a tournament.
  if (isLate && hand.stakes === 'tournament' && player.streetBet > 0) reject(`${quote(player.name)} posts twice`);
  hand.act(player, isLate ? 'dead' : 'small-blind', line.amount(hand.notation));
};

const postsBothBlinds: Verb = (hand, player, line) => {
  const amount = line.amount(hand.notation);
  const live = Math.min(amount, hand.bigBlind ?? hand.topBet());
  hand.act(player, 'dead', amount - live);
  hand.act(player, 'big-blind', live);
};

const folds: Verb = (hand, player, line) => {
  hand.act(player, 'fold');
  if (hasCards(line)) hand.reveal(player, bracketedCards(line));
};

/** A lone amount may be what was added, the total or the rise. Only for an all-in does the stack settle it. */
const raises: Verb = (hand, player, line) => {
  if (line.seek(TO)) return raisesTo(hand, player, line);
  const behind = (player.stack ?? 0) - player.putIn;
  const total = behind + player.streetBet;
  const fits = [behind, total, total - hand.topBet()].includes(line.amount(hand.notation));
  if (!fits || !/all.?in/i.test(line.rest())) rejectLine(line.toString());
  hand.act(player, 'raise', behind);
};

const cashesOut: Verb = (hand, player, line) => {
  player.outside += line.amount(hand.notation);
  player.cashedOut = true;
};

/** For an EV cash-out or insurance. Both are settled beside the pot, which is still paid to its winner. */
function settles(sign: 1 | -1): Verb {
  return (hand, player, line) => {
    player.outside += sign * bracketedSum(hand, line.rest());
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

/** What the layout words in its own way. Converters carry GGPoker's words into it, so those are here too. */
export const STARS_VERBS: Vocabulary = {
  ...COMMON_VERBS,
  [SMALL_BLIND]: postsSmallBlind,
  [posts('small & big blinds|small and big blinds')]: postsBothBlinds,
  // A player who straddles again gives the new total.
  [STRADDLE]: totals('straddle'),
  'folds|fold|bet & muck folds': folds,
  // A bet on the river whose maker gives up if it is called.
  'bet & muck': bets,
  raises,
  'cashed out the hand for|cashed out for': cashesOut,
  'pays cashout risk|pay premium|pays premium': settles(-1),
  [['receives cashout', ...COMPENSATIONS].join('|')]: settles(1),
  'get an all-in insurance|gets an all-in insurance': idle,
};
