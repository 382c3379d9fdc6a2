// One hand of a PokerNow log. The site takes no rake, so a row that moves chips and is not understood fails the sums.

import type { Card } from '../../cards/card.js';
import { tryCards } from '../../cards/parse.js';
import { type GameName, gameOf } from '../../evaluator/games.js';
import { FLOP, RIVER, type Street, TURN } from '../../rules/order-of-play.js';
import { uncalledBet } from '../../rules/pots.js';
import type { Limit } from '../../rules/types.js';
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import { type ActionKind, type Amount, HUNDREDTHS, type RecordedPlayer } from '../model/record.js';
import { reject, skip } from '../model/refusal.js';
import { readUtcTime, scaled } from './grammar/terms.js';

/** The first line of each hand's text, as JSON. Its entries follow, one a line. */
export interface Context {
  time: string;
  bigBlind: number | null;
  /** Every name and id under which the downloader is known. */
  heroes: Partial<Person>[];
}

type Seats = (Person & { player: RecordedPlayer })[];

const PERSON = /"(.+?) [@#] ([\w-]+)"/;
const HEADER = /^-- starting hand #(\d+)\s*(?:\(id: ([^)]*)\))?(.*?)(?:\(dealer: (.*)\)|\(dead button\))?\s*(?:--)?$/;
const GAMES: readonly (readonly [RegExp, GameName])[] = [
  [/omaha.*hi.?lo/i, 'omaha-hilo'],
  [/omaha/i, 'omaha'],
  [/short.?deck|6\+/i, 'shortdeck'],
  [/hold.?em|^[\s()]*$/i, 'holdem'],
];
const LIMIT = /\b(no|pot|fixed).limit/i;
const SEAT = new RegExp(`#(\\d+) ${PERSON.source} \\(([\\d.]+)\\)(?= \\||$)`, 'g');
const BOARD = /^(flop|turn|river)(?: \((.+?)\))?:(.*)/i;
const STREETS = new Map<string, Street>(Object.entries({ flop: FLOP, turn: TURN, river: RIVER }));
const UNCALLED = /^Uncalled bet of ([\d.]+) returned to (.*)/;
/** A bounty is collected too, but not from the pot. */
const WIN = /^collected ([\d.]+) from (?:the )?(?:main |side )?pot/;
const WAGER = /^(posts an? [a-z ]+? of|calls|bets|raises to) (\d+(?:\.\d+)?)/;
const WAGERS = new Map<string, ActionKind>([
  ['posts an ante of', 'ante'],
  ['posts a missing small blind of', 'dead'],
  ['posts a small blind of', 'small-blind'],
  ['posts a big blind of', 'big-blind'],
  ['posts a missed big blind of', 'big-blind'],
  ['posts a straddle of', 'straddle'],
  ['posts a bet of', 'bet'],
  ['calls', 'call'],
  ['bets', 'bet'],
  ['raises to', 'raise'],
]);

export function parsePokerNow(text: string, hand: HandBuilder): void {
  const [head, ...entries] = text.split('\n');
  const { time, bigBlind, heroes }: Context = JSON.parse(head);
  const [, number, id, game, dealer = ''] = HEADER.exec(entries[0]) ?? reject('the start of the hand is cut off');
  hand.id = id || number;
  readGame(hand, game);
  readUtcTime(hand, time);
  hand.bigBlind = bigBlind && chipsIn(String(bigBlind));
  hand.rake = 0;
  const seats = readSeats(hand, entries);
  hand.button = seated(seats, deedOf(`${dealer} `))?.seat ?? null;
  const boards = [''];
  for (const entry of entries) readEntry(hand, seats, boards, entry);
  finishHand(
    hand,
    entries.some((entry) => ENDING_ROW.test(entry)),
  );
  readHero(hand, seats, heroes, entries.map(ownCardsIn).find(Boolean));
}

/** `hasEnded` is whether the file shows the hand's end. */
export function finishHand(hand: HandBuilder, hasEnded: boolean): void {
  if (hand.actions.length === 0 && hasEnded) skip('the hand was cancelled');
  // A walk without a small blind leaves nothing to collect.
  if (hand.paidOut() === 0 && !hasEnded) reject('nobody is paid the pot, so the hand is cut off');
  forfeitUnmatchedBlind(hand);
  // Whoever left before their turn has no row.
  for (const player of hand.players) if (!player.dealtIn) Object.assign(player, { dealtIn: true, folded: true });
}

function readGame(hand: HandBuilder, words: string): void {
  const game = GAMES.find(([pattern]) => pattern.test(words))?.[1];
  if (!game) skip(`the game is not one that runout scores: ${quote(words.trim())}`);
  hand.game = gameOf({ game });
  const limit = LIMIT.exec(words)?.[1];
  if (limit) hand.limit = `${limit.toLowerCase()}-limit` as Limit;
}

function readSeats(hand: HandBuilder, entries: readonly string[]): Seats {
  const [stacks, more] = entries.filter((entry) => STACKS_ROW.test(entry));
  if (!stacks) reject('the hand lists no seats');
  if (more) reject('the hand runs into another, whose start is cut off');
  const listed = Array.from(stacks.matchAll(SEAT), ([, seat, name, id, stack]) => ({
    name,
    id,
    seat: Number(seat),
    stack: chipsIn(stack),
  }));
  return seatPeople(hand, listed);
}

/** A name is given with its id only if two players share it. */
export function seatPeople(hand: HandBuilder, people: readonly (Person & { seat: number; stack: Amount })[]): Seats {
  return people.map(({ name, id, seat, stack }) => {
    const isShared = people.some((other) => other.name === name && other.id !== id);
    return { name, id, player: hand.seat(seat, isShared ? `${name} @ ${id}` : name, stack) };
  });
}

/** An id changes when its player logs in, which can be in the middle of a hand. */
function seated(seats: Seats, person: Partial<Person> | undefined): RecordedPlayer | undefined {
  return (seats.find(({ id }) => id === person?.id) ?? seats.find(({ player }) => player.name === person?.name))
    ?.player;
}

/** `boards` are the labels met so far, such as `second run`. */
function readEntry(hand: HandBuilder, seats: Seats, boards: string[], entry: string): void {
  const deed = deedOf(entry);
  if (deed) {
    const player = seated(seats, deed);
    if (player) readDeed(hand, player, deed.words);
    // Somebody who is not seated can vote or rebuy, or show the cards of the last hand under a new name.
    else if (isPlay(entry) || WIN.test(deed.words)) rejectStranger(entry);
    return;
  }
  const uncalled = UNCALLED.exec(entry);
  const board = BOARD.exec(entry);
  if (uncalled) {
    const player = seated(seats, deedOf(`${uncalled[2]} `)) ?? rejectStranger(entry);
    player.returned += chipsIn(uncalled[1]);
  } else if (board) {
    const [, name, label = '', text] = board;
    const street = STREETS.get(name.toLowerCase()) as Street;
    const cards = cardsIn(text);
    if (!boards.includes(label)) boards.push(label);
    if (cards.length > 0) hand.deal(street, cards, boards.indexOf(label));
    else hand.startStreet(street);
  }
}

function readDeed(hand: HandBuilder, player: RecordedPlayer, words: string): void {
  const wager = WAGER.exec(words);
  if (wager) readWager(hand, player, wager);
  else if (/^folds\b/.test(words)) hand.act(player, 'fold');
  else if (/^checks\b/.test(words)) hand.act(player, 'check');
  else {
    const win = WIN.exec(words);
    const shown = shownCardsIn(words);
    if (win) player.collected += chipsIn(win[1]);
    else if (shown !== undefined) hand.show(player, cardsIn(shown));
  }
}

function readWager(hand: HandBuilder, player: RecordedPlayer, { 1: verb, 2: digits, input }: RegExpExecArray): void {
  const kind = WAGERS.get(verb) ?? reject(`cannot read the row ${quote(input)}`);
  // A live amount is the player's total for the street, a call's too.
  const added = chipsIn(digits) - (kind === 'ante' || kind === 'dead' ? 0 : player.streetBet);
  if (verb.startsWith('posts') || input.includes('bomb pot')) hand.act(player, kind, Math.max(0, added), true);
  else hand.act(player, kind, added);
}

/** A small blind who folds to a shorter all-in has put in more than anybody. Only the sums tell if any of it came back. */
function forfeitUnmatchedBlind(hand: HandBuilder): void {
  const kept = hand.players.map(({ putIn, returned }) => putIn - returned);
  const { player: at, amount } = uncalledBet(kept);
  const blind = hand.actions.findLast((action) => action.player === hand.players[at] && action.amount > 0);
  if (amount === 0 || !blind?.forced || !blind.player.folded || blind.amount < amount) return;
  if (hand.paidOut() !== kept.reduce((sum, chips) => sum + chips) || blind.player.collected > 0) return;
  hand.amend(blind, { kind: blind.kind, amount: blind.amount - amount }, { kind: 'dead', amount });
}

function rejectStranger(entry: string): never {
  return reject(`nobody is seated for the row ${quote(entry)}`);
}

function readHero(hand: HandBuilder, seats: Seats, heroes: Context['heroes'], own: string | undefined): void {
  const cards = own === undefined ? [] : cardsIn(own);
  const candidates = heroes
    .flatMap((hero) => seated(seats, hero) ?? [])
    .filter((player) => cards.length === 0 || player.cards.every((card) => cards.includes(card)));
  // Two players can have had the downloader's seat or name, and only one can hold the cards.
  const hero = candidates.find((player) => cards.length > 0 && player.cards.length > 0) ?? candidates[0];
  if (!hero) return;
  hero.hero = true;
  hand.reveal(hero, cards);
}

/** A player is `"name @ id"`. Either can change during a log, but not both at once. */
export interface Person {
  name: string;
  id: string;
}

export const STARTING_ROW = /^-- starting hand #/;
export const ENDING_ROW = /^-- ending hand #/;
export const STACKS_ROW = /^Players? stacks:/;
const DEED = new RegExp(`^${PERSON.source} (.*)`);
const PLAY = /^(?:posts|folds|checks|calls|bets|raises)\b/;
const OWN_CARDS = 'Your hand is ';
const SHOWS = /^shows (?:a )?(.*?)\.?$/;
/** UTF-8 that a spreadsheet took for Windows-1252, and saved as UTF-8 again. */
const GARBLED_SUITS = /â™([£¦¥])|â™\s?/g;
const SUITS: Record<string, string> = { '£': 'c', '¦': 'd', '¥': 'h' };

/** Who did what, in an entry that begins with a player. */
export function deedOf(entry: string): (Person & { words: string }) | undefined {
  const match = DEED.exec(entry);
  return match ? { name: match[1], id: match[2], words: match[3] } : undefined;
}

/** Whether the entry can stand only between the start and the end of a hand. */
export function isPlay(entry: string): boolean {
  return STACKS_ROW.test(entry) || PLAY.test(deedOf(entry)?.words ?? '');
}

/** The cards of whoever downloaded the log, as written. */
export function ownCardsIn(entry: string): string | undefined {
  return entry.startsWith(OWN_CARDS) ? entry.slice(OWN_CARDS.length) : undefined;
}

export function shownCardsIn(words: string): string | undefined {
  return SHOWS.exec(words)?.[1];
}

/** None if the suits were lost, as when the log was saved in a code page. */
function cardsIn(text: string): Card[] {
  if (text.includes('?')) return [];
  const plain = text.replace(GARBLED_SUITS, (_, suit) => SUITS[suit] ?? 's').replace(/[[\],]|\ufe0f/g, ' ');
  return tryCards(plain) ?? reject(`cannot read the cards ${quote(text)}`);
}

function chipsIn(digits: string): Amount {
  return scaled(Number(digits), HUNDREDTHS, 'a sum of chips');
}
