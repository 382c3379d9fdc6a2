// Unibet. Its clients of 2021 and of 2026 differ in the first lines only.
import { uncalledBet } from '../../rules/pots.js';
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import { reject } from '../model/refusal.js';
import { takeBigBlindFromPosts } from './grammar/betting.js';
import { amountAfter, cursorOn, readAmount } from './grammar/cursor.js';
import { currencyOfSeat, readPlay, readSeating } from './grammar/play.js';
import { readPotAndFees, resultsOf, TOTAL_AND_SEATS, totalLine } from './grammar/summary.js';
import { readGame, readLocalTime, tournamentOf } from './grammar/terms.js';
import { textReader } from './grammar/text-reader.js';
import { COMMON_VERBS, idle, Verbs, wins } from './grammar/verbs.js';

const HEADER = /#(\w+).*? - [^\d/]{0,4}[\d.,]+\/([^\d/]{0,4}[\d.,]+)\S{0,20} - (.+?) - (.*)/;
/** It ends the hero's name, wherever that stands. */
const ACCOUNT = /\[Unibet_[\da-f]{16}\]/gi;
const ASIDES = new RegExp(`${ACCOUNT.source}|^[ \\t]*Dealt in .*`, 'gim');
const FIRST_SEAT = /Seat ?\d+ ?:.*/i;
const HERO_SEAT = new RegExp(`Seat ?(\\d+) ?:.*${ACCOUNT.source}`, 'i');
const RESULT = /: bet (.{1,30}) and won (.{1,30}), net result: /i;

const VERBS = new Verbs({
  ...COMMON_VERBS,
  wins,
  'has the button': (hand, player) => {
    hand.button = player.seat;
  },
  finished: idle,
});

export const parseUnibet = textReader({
  ending: TOTAL_AND_SEATS,
  readHeader,
  readBody(hand, play, summary) {
    const heroSeat = Number(HERO_SEAT.exec(play.text)?.[1]);
    play.load(play.text.replace(ASIDES, '')).nextLine();
    readSeating(hand, play);
    for (const player of hand.players) player.hero = player.seat === heroSeat;
    if (hand.stakes !== 'tournament') {
      hand.currency = currencyOfSeat(cursorOn(FIRST_SEAT.exec(play.text)?.[0] ?? ''));
      hand.stakes = hand.currency ? 'cash' : 'play';
    }
    readPlay(hand, play, VERBS);
    readPotAndFees(hand, totalLine(summary));
    hand.rake ??= 0;
    readResults(hand, summary.replace(ACCOUNT, ''));
    noteLiveMissedBlind(hand);
    takeBigBlindFromPosts(hand);
  },
});

/** `Unibet Hand #11 - 0.03/0.05 - Pot Limit Omaha - UTC 13:23:13 2026/11/07`, or `Game #11: Table €4 NL - 0.02/0.04 - …` */
function readHeader(hand: HandBuilder, header: string): void {
  const [, id, bigBlind, game, time] = HEADER.exec(header) ?? reject('the hand is cut off in its first line');
  hand.id = id;
  readGame(hand, game);
  readLocalTime(hand, time);
  hand.tournament = tournamentOf(header);
  if (/Tournament/i.test(header)) hand.stakes = 'tournament';
  hand.table = /: Table (.+?) - /i.exec(header)?.[1] ?? null;
  hand.bigBlind = readAmount(bigBlind);
}

/** A missed small blind is read as dead. It was live if the bets are even only with it. */
function noteLiveMissedBlind(hand: HandBuilder): void {
  const post = hand.actions.find(({ kind }) => kind === 'dead');
  if (!post) return;
  const isEvenWithout = (dead: number): boolean =>
    uncalledBet(hand.players.map((player) => player.putIn - player.returned - (player === post.player ? dead : 0)))
      .amount === 0;
  if (isEvenWithout(0) && !isEvenWithout(post.amount)) hand.amend(post, { kind: 'small-blind', amount: post.amount });
}

/** `Seat 3: Birch: bet €1.60 and won €2.30, net result: €0.70`, where both sums include an uncalled bet. */
function readResults(hand: HandBuilder, summary: string): void {
  const namesWinners = hand.paidOut() > 0;
  for (const [player, result] of resultsOf(hand, summary)) {
    if (!RESULT.test(result)) continue;
    const [bet, won] = [amountAfter(result, /bet /i), amountAfter(result, / won /i)];
    if (!namesWinners) player.collected = Math.max(0, won - player.returned);
    if (won - bet !== player.collected + player.returned - player.putIn) {
      reject(`the actions of ${quote(player.name)} do not add up to the result in the summary`);
    }
  }
}
