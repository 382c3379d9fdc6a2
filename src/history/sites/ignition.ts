// Ignition, Bovada and Bodog. Nobody has a name there, only a position.
import { RIVER } from '../../rules/order-of-play.js';
import type { HandBuilder } from '../model/builder.js';
import type { RecordedPlayer } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { checkBetting, isRoundOver, takeBigBlindFromPosts } from './grammar/betting.js';
import { type Cursor, cursorOn, readAmount } from './grammar/cursor.js';
import { bracketedCards, completeBoard, dealNext, dealStart } from './grammar/dealing.js';
import { rejectLine } from './grammar/format.js';
import { currencyOfSeat, isSeatLine, readLine, readSeat } from './grammar/play.js';
import { readMissingWins, readPotAndFees, rejectCutSummary, TOTAL_AND_SEATS, totalLine } from './grammar/summary.js';
import { limitOf, readGame, readTime, tournamentOf } from './grammar/terms.js';
import { textReader } from './grammar/text-reader.js';
import {
  adds,
  COMMON_VERBS,
  collects,
  goesAllIn,
  idle,
  postsMissedBlinds,
  TO,
  takesBack,
  type Verb,
  Verbs,
} from './grammar/verbs.js';

const HEADER = / Hand #([\w-]+):? +(?:TBL#\S+ |Zone Poker ID#\S+ )?(.*?)(?:Tournament #|$)/i;
const TABLE_CARDS = /^Card (?:dealt to|to the) table /i;
const REMARK = /^(?:(?:Table|Player|Seating) Info:|Table deposit|Set dealer)/i;
const ALL_IN_RAISE = /All-in ?\(raise[^)]{0,20}\)/i;
/** Marks that change nothing: the hero's, and why a player acted. */
const ASIDES = / {1,2}\[ME\]| chip info| ?\((?:timeout|disconnect|auth)\)/gi;
const BOARD = /^[ \t]*Board \[/im;
/** In the summary a win follows the position, or the half of the pot. */
const WIN = /(?:^|\b(?:HI|LOW?))(?= \$?\d)/g;

/** Until August 2012 a raise gave only the street total; since then, what was added and then the total. */
const raises: Verb = (hand, player, line) => {
  const amount = line.amount(hand.notation);
  if (line.seek(TO)) hand.act(player, 'raise', amount);
  else hand.actTo(player, 'raise', amount);
};

const VERBS = new Verbs(
  {
    ...COMMON_VERBS,
    'ante chip': adds('ante'),
    'small blind|ante/small blind': adds('small-blind'),
    'big blind|big blind/bring in|posts chip': adds('big-blind'),
    'posts dead chip': postsMissedBlinds,
    'card dealt to a spot': (hand, player, line) => {
      hand.reveal(player, bracketedCards(line));
      player.dealtIn = true;
    },
    raises,
    'return uncalled portion of bet': takesBack,
    // These are the best five cards, not the two in the hole.
    showdown: (_hand, player) => {
      player.showed = true;
    },
    'hand result|hand result-side pot': collects,
    'set dealer|draw for dealer|table|seat|sit out|sitout|re-join|stand|enter|leave': idle,
    'ranking|prize|bounty|rebuyin|double rebuys|addon': idle,
  },
  { usesColon: true },
);

export const parseIgnition = textReader({
  ending: TOTAL_AND_SEATS,
  readHeader,
  readBody(hand, play, summary) {
    readPlay(hand, play, BOARD.test(summary));
    completeBoard(hand, summary);
    // Zone Poker often leaves the summary empty.
    if (/Total Pot/i.test(summary)) readTotal(hand, totalLine(summary).trim());
    if (hand.paidOut() === 0) readMissingWins(hand, summary, WIN);
    takeBigBlindFromPosts(hand);
    if (hand.pot === null) checkBetting(hand);
  },
});

/** `Bovada Hand #11 TBL#2 HOLDEM No Limit - 2016-08-09 12:41:32`, or `… #11: HOLDEM Tournament #3 …` */
function readHeader(hand: HandBuilder, header: string, play: Cursor): void {
  const [, id, game] = HEADER.exec(header) ?? reject('the hand is cut off in its first line');
  hand.id = id;
  if (!play.nextLine()) reject('the hand is cut off in its first line');
  readTime(hand, header.slice(header.lastIndexOf(' - ')));
  readGame(hand, game);
  hand.limit = limitOf(header);
  hand.table = /(?:TBL|ID)#(\w+)/i.exec(header)?.[1] ?? null;
  hand.tournament = tournamentOf(header);
  hand.stakes = hand.tournament ? 'tournament' : 'cash';
  const blind = /Level \d+ \([\d,]+\/([\d,]+)\)/i.exec(header)?.[1];
  if (blind) hand.bigBlind = readAmount(blind);
}

function readPlay(hand: HandBuilder, play: Cursor, hasBoard: boolean): void {
  const printed = play.takeLines();
  const mustInferStreets = hasBoard && !printed.some((line) => /^\*+ ?FLOP/i.test(line) || TABLE_CARDS.test(line));
  const lines = mustInferStreets ? printed : withoutStutter(printed);
  const hasAntes = lines.some((line) => /Ante chip/i.test(line));
  const deal = dealStart(play.load(lines.join('\n')).text);
  while (play.nextLine()) {
    const line = play.toString();
    if (isSeatLine(play)) readPosition(hand, line);
    else if (TABLE_CARDS.test(line)) dealNext(hand, Math.min(hand.street + 1, RIVER), bracketedCards(cursorOn(line)));
    else if (!REMARK.test(line)) {
      const action = cursorOn(line.replace(ALL_IN_RAISE, 'Raises').replace(ASIDES, ''));
      const post = play.start < deal ? VERBS.find(hand, action) : undefined;
      const count = hand.actions.length;
      if (post?.verb === goesAllIn) postAllIn(hand, post.player, action.rest(), hasAntes);
      else readLine(hand, action, VERBS);
      const endsStreet = mustInferStreets && hand.actions.length > count && isRoundOver(hand);
      if (endsStreet) hand.startStreet(Math.min(hand.street + 1, RIVER));
    }
  }
}

/** The lines go clockwise. Their numbers do not: in a tournament they stand for entrants. */
function readPosition(hand: HandBuilder, line: string): void {
  const unmarked = line.replace(ASIDES, '');
  const player = readSeat(hand, cursorOn(unmarked)) ?? rejectLine(line);
  player.seat = hand.players.length;
  player.anonymous = true;
  player.hero = unmarked !== line;
  if (player.name === 'Dealer') hand.button = player.seat;
  if (hand.stakes !== 'tournament') {
    hand.currency = currencyOfSeat(cursorOn(unmarked));
    hand.stakes = hand.currency ? 'cash' : 'play';
  }
}

/** A client that reconnects writes each line several times. Nobody really bets or calls twice running. */
function withoutStutter(lines: readonly string[]): readonly string[] {
  const isRepeat = (line: string, at: number): boolean => line === lines[at - 1];
  const stutters = lines.some((line, at) => isRepeat(line, at) && / : (?:Call|Bets|Raises|All-in)/i.test(line));
  return stutters ? lines.filter((line, at) => !isRepeat(line, at)) : lines;
}

/** An ante or a blind that takes a player's last chip is called just `All-in`. */
function postAllIn(hand: HandBuilder, player: RecordedPlayer, amount: string, hasAntes: boolean): void {
  const isSmallBlind = player.name === 'Small Blind' || (player.name === 'Dealer' && !hand.hasPosted('big-blind'));
  const kind = hasAntes && !player.dealtIn ? 'ante' : isSmallBlind ? 'small-blind' : 'big-blind';
  hand.act(player, kind, readAmount(amount));
}

function readTotal(hand: HandBuilder, total: string): void {
  if (total.startsWith('(') && !total.endsWith(')')) rejectCutSummary();
  readPotAndFees(hand, total);
}
