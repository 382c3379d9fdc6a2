// Betclic's own client, since 2025.
import type { HandBuilder } from '../model/builder.js';
import { reject } from '../model/refusal.js';
import { takeBigBlindFromPosts, takeDeadBlindsFromRaises } from './grammar/betting.js';
import { amountAfter, type Cursor, cursorOn, linesOf, readAmount } from './grammar/cursor.js';
import { bracketedCards } from './grammar/dealing.js';
import { isSeatLine, readLine, readSeat } from './grammar/play.js';
import { currencyOf, readGame, readTime } from './grammar/terms.js';
import { Ending, textReader } from './grammar/text-reader.js';
import { COMMON_VERBS, idle, Verbs } from './grammar/verbs.js';

const CLOCK = /^\d\d?:\d\d:\d\d - /;
const HOLE_CARDS = /^(.+): ?(\[[^[\]]*\])$/;
const WIN = /^(.+) wins (?:the )?(?:main |\w+ side |side )?pot(?: \d+)? of /i;

const VERBS = new Verbs({ ...COMMON_VERBS, 'finished|sits in|disconnected|reconnected': idle }, { usesColon: true });

export const parseBetclic = textReader({
  ending: new Ending(
    / wins (?:main|\w+ side) pot of /i,
    /.{1,200} (?:wins|finished) |[\d:]{7,8} - .{1,200}: (?:Sits|(?:Dis|Re)connected)/,
  ),
  readHeader,
  readBody(hand, play, summary) {
    while (play.nextLine() && !isSeatLine(play));
    play.goOnFrom(play.start);
    for (const line of play.takeLines()) {
      if (readTaggedSeat(hand, line) || readHoleCards(hand, line)) continue;
      readLine(hand, cursorOn(line.replace(CLOCK, '')), VERBS);
    }
    if (hand.players.length === 0) reject('the hand lists no seats');
    for (const line of linesOf(summary)) {
      const winner = hand.named(WIN.exec(line)?.[1] ?? '');
      if (winner) winner.collected += amountAfter(line, WIN);
    }
    takeDeadBlindsFromRaises(hand);
    takeBigBlindFromPosts(hand);
  },
});

/** A line of `Key: value` for each of the terms. */
function readHeader(hand: HandBuilder, _header: string, play: Cursor): void {
  const lines = play.takeLines();
  const optional = (key: string): string | undefined =>
    lines
      .find((line) => line.slice(0, key.length + 1).toLowerCase() === `${key}:`)
      ?.slice(key.length + 1)
      .trim();
  const field = (key: string): string => optional(key) ?? reject(`the hand is cut off, or its header gives no ${key}`);
  hand.id = field('hand id');
  readGame(hand, field('game type'));
  readTime(hand, optional('date & time') ?? '');
  hand.table = optional('table id') ?? null;
  const blinds = field('blinds');
  hand.bigBlind = amountAfter(blinds, /\//);
  if (/cash/i.test(field('game mode'))) {
    hand.currency = currencyOf(blinds);
    hand.stakes = hand.currency ? 'cash' : 'play';
  } else {
    hand.stakes = 'tournament';
    hand.tournament = optional('game id') ?? null;
  }
  hand.pot = readAmount(field('total pot'));
  const rake = optional('rake');
  if (rake) hand.rake = readAmount(rake);
}

/** `Seat 3: Birch (€5.00) [BTN SB Hero]` */
function readTaggedSeat(hand: HandBuilder, line: string): boolean {
  const player = hand.actions.length === 0 ? readSeat(hand, cursorOn(line)) : undefined;
  if (!player) return false;
  const tags = line.slice(line.lastIndexOf(')'));
  player.hero = /\bHero\b/i.test(tags);
  if (/\bBTN\b/i.test(tags)) hand.button = player.seat;
  return true;
}

/** They are given for the hero, and for all who later show. */
function readHoleCards(hand: HandBuilder, line: string): boolean {
  const [, name = '', cards] = HOLE_CARDS.exec(line) ?? [];
  const player = hand.named(name);
  if (!player) return false;
  hand.reveal(player, bracketedCards(cursorOn(cards)));
  player.dealtIn = true;
  return true;
}
