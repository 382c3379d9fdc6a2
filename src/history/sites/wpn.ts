// The Winning network. Its layout since 2019 is much like PokerStars', without the colons. In the one before, every line
// starts with "Player".
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import { reject } from '../model/refusal.js';
import { takeBigBlindFromPosts } from './grammar/betting.js';
import { amountAfter, cursorOn, linesOf, readAmount } from './grammar/cursor.js';
import { bracketedCards, dealTo, playerAt } from './grammar/dealing.js';
import { readLine, readPlay, readSeating } from './grammar/play.js';
import {
  readMissingWins,
  readNetPotAndFees,
  readShownCards,
  rejectCutSummary,
  TOTAL_AND_SEATS,
  totalLine,
} from './grammar/summary.js';
import { currencyOf, limitOf, readGame, readTime, tournamentOf } from './grammar/terms.js';
import { Ending, textReader } from './grammar/text-reader.js';
import { adds, COMMON_VERBS, idle, mucks, shows, Verbs } from './grammar/verbs.js';

/** The game stands last but for the stakes: `- Omaha H/L (Pot Limit) - Level 1 (250.00/500.00)- 2019/07/25 …` */
const TERMS = / - ((?:(?! - )[^()]){1,60})\(([^()]{1,30})\) - ([^/]{1,40})\/(.{1,30}?)- (\d{4}[/-].*)/;
const ASIDE = /^[ \t]*(?:(?:Main|Side) pot\b.*|Seat \d+: .* after the button[ \t]*$)/gim;

const VERBS = new Verbs({ ...COMMON_VERBS, posts: adds('big-blind') });

export const parseWpn = textReader({
  ending: TOTAL_AND_SEATS,
  readHeader,
  readBody(hand, play, summary) {
    play.load(play.text.replace(ASIDE, '')).nextLine();
    readSeating(hand, play);
    readPlay(hand, play, VERBS);
    readNetPotAndFees(hand, totalLine(summary));
    hand.rake ??= 0;
    readShownCards(hand, summary);
    // A pot that nobody contested is given only in the summary, but on two boards its amounts are wrong.
    if (hand.boards.length <= 1) readMissingWins(hand, summary);
    takeBigBlindFromPosts(hand);
  },
});

function readHeader(hand: HandBuilder, header: string): void {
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

const OLDER_TERMS = /^Game ID: (\d+) [\d.,]+\/([\d.,]+) (.*)\(([^()]+)\)[^()]*$/i;
/** Data miners write the hands of club apps in this layout, with ids for names, and chips of no known worth. */
const CLUB_TABLE = /\b[A-Z]{2,5}_\d+\b/;
const PLAYER = /^\*?Player /i;
const POT = /^[ \t]*Pot: (.*)/im;
/** A street's heading without cards is a stray one. */
const STRAY_HEADING = /^\*\*\* \w+ \*\*\*:?$/;

const OLDER_VERBS = new Verbs({
  ...COMMON_VERBS,
  'has small blind': adds('small-blind'),
  'has big blind': adds('big-blind'),
  posts: (hand, player, line) =>
    hand.act(player, /dead/i.test(line.rest()) ? 'dead' : 'big-blind', line.amount(hand.notation)),
  'received card': (hand, player, line) => dealTo(hand, player, bracketedCards(line)),
  'received a card': (_hand, player) => {
    player.dealtIn = true;
  },
  'is timed out|wait BB': idle,
});

export const parseOlderWpn = textReader({
  ending: new Ending(POT, /Pot: |Board|\*?Player .*Bets: /),
  readHeader(hand, start, play) {
    const [, id, bigBlind, table, game] =
      OLDER_TERMS.exec(play.takeLine()) ?? reject('the hand is cut off in its first lines');
    hand.id = id;
    hand.table = table.trim();
    readGame(hand, game);
    readTime(hand, start);
    hand.bigBlind = readAmount(bigBlind);
  },
  readBody(hand, play, summary) {
    readSeating(hand, play);
    for (const line of play.takeLines()) {
      if (/^Player {2}/i.test(line)) reject('a player without a name takes part');
      if (!STRAY_HEADING.test(line)) readLine(hand, cursorOn(line.replace(PLAYER, '')), OLDER_VERBS);
    }
    readSummary(hand, summary);
    takeBigBlindFromPosts(hand);
    // Nothing says what the chips are. Only a tournament has no rake at all, and play tables are named for it.
    const table = hand.table ?? '';
    const isTournament = hand.rake === null || /, Table \d+$/i.test(table);
    hand.stakes = isTournament ? 'tournament' : /^PM\b/.test(table) ? 'play' : 'cash';
    const isClub = CLUB_TABLE.test(table) || hand.players.every(({ name }) => /^\d+$/.test(name));
    hand.currency = hand.stakes === 'cash' && !isClub ? 'USD' : null;
    hand.table ||= null;
  },
});

function readSummary(hand: HandBuilder, summary: string): void {
  // `Pot: 612. Rake 2.76. JP fee 0.24`, where the pot is what was left after the fees.
  readNetPotAndFees(hand, POT.exec(summary)?.[1] ?? rejectCutSummary());
  for (const line of linesOf(summary)) if (PLAYER.test(line)) readResult(hand, line.replace(PLAYER, ''));
}

/** `Birch shows: One pair of 9s [Kd Qh]. Bets: 1500. Collects: 0. Loses: 1500.` */
function readResult(hand: HandBuilder, line: string): void {
  const player = playerAt(hand, cursorOn(line));
  const result = line.slice(player?.name.length);
  if (!player || !result.startsWith(' ')) return;
  if (!/(?:Wins|Loses): /i.test(result)) rejectCutSummary();
  if (/^ shows/i.test(result)) shows(hand, player, cursorOn(result));
  else if (/^ mucks/i.test(result)) mucks(hand, player, cursorOn(result));
  player.collected = amountAfter(result, /Collects: /i);
  // Some files give 0 for everybody.
  const bets = amountAfter(result, /Bets: /i);
  if (bets !== 0 && bets !== player.putIn && bets !== player.putIn - player.returned) {
    reject(`the actions of ${quote(player.name)} do not add up to the bets in the summary`);
  }
}
