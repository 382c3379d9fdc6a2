// Unibet's client of 2026.
import { uncalledBet } from '../../rules/pots.js';
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import { reject } from '../model/refusal.js';
import { takeBigBlindFromPosts } from './grammar/betting.js';
import { amountAfter, readAmount } from './grammar/cursor.js';
import { currencyOfSeat, isSeatLine, readLine, readSeating } from './grammar/play.js';
import { readFees, resultsOf, TOTAL_AND_SEATS, totalLine } from './grammar/summary.js';
import { readGame, readLocalTime, tournamentOf } from './grammar/terms.js';
import { textReader } from './grammar/text-reader.js';
import { COMMON_VERBS, idle, Verbs, wins } from './grammar/verbs.js';

const HEADER = /#(\w+).*? - [^\d/]{0,4}[\d.,]+\/([^\d/]{0,4}[\d.,]+)\S{0,20} - (.+?) - (.*)/;
/** It ends the hero's name, wherever that stands. */
const ACCOUNT = /\[Unibet_[\da-f]{16}\]/gi;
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
  readBody(hand, printed, summary) {
    const lines = printed.map((line) => line.replace(ACCOUNT, ''));
    const play = readSeating(hand, lines);
    const heroSeat = printed.find((line, at) => isSeatLine(line) && line !== lines[at]);
    for (const player of hand.players) player.hero = player.seat === Number(heroSeat?.match(/\d+/));
    if (!hand.tournament) hand.currency = currencyOfSeat(lines.find(isSeatLine) ?? '');
    hand.stakes = hand.tournament ? 'tournament' : hand.currency ? 'cash' : 'play';
    for (const line of lines.slice(play)) if (!/^Dealt in /i.test(line)) readLine(hand, line, VERBS);
    const total = totalLine(summary);
    hand.pot = readAmount(total);
    readFees(hand, total);
    hand.rake ??= 0;
    readResults(hand, summary.replace(ACCOUNT, ''));
    noteLiveMissedBlind(hand);
    takeBigBlindFromPosts(hand);
  },
});

/** `Unibet Hand #11 - 0.03/0.05 - Pot Limit Omaha - UTC 13:23:13 2026/11/07` */
function readHeader(hand: HandBuilder, [header]: readonly string[]): void {
  const [, id, bigBlind, game, time] = HEADER.exec(header) ?? reject('the hand is cut off in its first line');
  hand.id = id;
  readGame(hand, game);
  readLocalTime(hand, time);
  hand.tournament = tournamentOf(header);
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
