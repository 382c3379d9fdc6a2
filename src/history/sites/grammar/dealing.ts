// Lines that deal cards: to a player, or to the board.
import { type Card, cardOf, RANK_LETTERS } from '../../../cards/card.js';
import { rankAt, suitAt } from '../../../cards/parse.js';
import { BOARD_SIZES, FLOP, RIVER, STREET_NAMES, type Street } from '../../../rules/order-of-play.js';
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { MAX_NAME_LENGTH } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import {
  COLON,
  COMMA,
  type Cursor,
  codes,
  cursorOn,
  LINE_FEED,
  NOWHERE,
  Phrases,
  pastSpaces,
  SPACE,
  ZERO,
} from './cursor.js';
import { skipIfCancelled } from './format.js';

const STAR = 0x2a;
const OPENING_SQUARE = 0x5b;
const CLOSING_SQUARE = 0x5d;
const ONE = 0x31;
/** Follows a suit's symbol that is to be shown as an emoji. */
const AS_EMOJI = 0xfe0f;
const TEN = RANK_LETTERS.indexOf('T');
const RANKS = byCode('23456789TJQKAtjqka', rankAt);
const SUITS = byCode('cdhsCDHS♣♧♦♢♥♡♠♤', suitAt);
const OPENING_BRACE = 0x7b;
const BOARD = /Board:? ?(\[[^\]\n]*\])/i;
const DEAL_HEADING = /^[ \t]*\*+ ?(?:hole cards|pre-?flop|dealing down cards)/im;
const HOLE_CARDS = /^[ \t]*dealt to |^.*: card dealt to a spot/im;

/** `run` counts the boards from 0, where the heading says which it is. */
interface StreetHeading {
  street: Street;
  run: number | undefined;
}

/** Null for a heading that deals nothing. */
const HEADINGS = new Phrases<StreetHeading | null>({ ...streetHeadings(), 'hole cards|show down|showdown': null });

function byCode(letters: string, valueAt: (text: string, at: number) => number): Int8Array {
  const table = new Int8Array(Math.max(...Array.from(letters, (letter) => letter.charCodeAt(0))) + 1).fill(NOWHERE);
  for (let at = 0; at < letters.length; at++) table[letters.charCodeAt(at)] = valueAt(letters, at);
  return table;
}

function streetHeadings(): Record<string, StreetHeading> {
  const headings: Record<string, StreetHeading> = {};
  for (let street = FLOP; street <= RIVER; street++) {
    for (const [at, ordinal] of ['', 'first ', 'second ', 'third ', 'fourth '].entries()) {
      const name = ordinal + STREET_NAMES[street];
      headings[`${name}|dealing ${name}`] = { street, run: ordinal ? at - 1 : undefined };
    }
  }
  return headings;
}

/**
 * The seated player whose name stands at `at`. Names can hold anything, action words and other names included, so the
 * longest wins that is `shorterThan` a length.
 */
export function playerAt(
  { players, initials }: HandBuilder,
  line: Cursor,
  at = line.start,
  shorterThan = MAX_NAME_LENGTH + 1,
): RecordedPlayer | undefined {
  const initial = codes[at];
  let found: RecordedPlayer | undefined;
  for (let index = 0; index < initials.length; index++) {
    if (initials[index] !== initial) continue;
    const { name } = players[index];
    const isBetter = name.length < shorterThan && (found === undefined || name.length > found.name.length);
    if (isBetter && line.holds(name, at)) found = players[index];
  }
  return found;
}

/** Whether the rest of the line has square brackets. */
export function hasCards(line: Cursor): boolean {
  return line.find(OPENING_SQUARE) !== NOWHERE;
}

/** Passes cards, and the spaces, commas and square brackets among them, up to `last` or to anything else. */
function takeCards(line: Cursor, last = LINE_FEED): Card[] {
  const cards: Card[] = [];
  let { at } = line;
  for (let code = codes[at]; code !== last && code !== LINE_FEED; code = codes[++at]) {
    if (code <= SPACE || code === COMMA || code === OPENING_SQUARE || code === CLOSING_SQUARE || code === AS_EMOJI)
      continue;
    const isTen = code === ONE && codes[at + 1] === ZERO;
    const rank = isTen ? TEN : (RANKS[code] ?? NOWHERE);
    const suit = SUITS[codes[isTen ? at + 2 : at + 1]] ?? NOWHERE;
    if (rank === NOWHERE || suit === NOWHERE) break;
    cards.push(cardOf(rank, suit));
    at += isTen ? 2 : 1;
  }
  line.at = at;
  return cards;
}

/** The cards in the next pair of square brackets. */
export function bracketedCards(line: Cursor): Card[] {
  const open = line.find(OPENING_SQUARE);
  if (open === NOWHERE) rejectCards(line.toString());
  line.at = open;
  const cards = takeCards(line, CLOSING_SQUARE);
  return codes[line.at] === CLOSING_SQUARE ? cards : rejectCards(line.toString());
}

/** Where in a hand's text the posts end and the cards are dealt, or -1. */
export function dealStart(text: string): number {
  const heading = text.search(DEAL_HEADING);
  return heading >= 0 ? heading : text.search(HOLE_CARDS);
}

/** Reads what follows the words of `Dealt to Birch [8c 8d]`. */
export function readDealt(hand: HandBuilder, line: Cursor): void {
  line.skip(COLON);
  const player = playerAt(hand, line, line.at);
  if (!player) return;
  line.at += player.name.length;
  line.skip(COLON);
  if (codes[line.at] !== OPENING_SQUARE) return;
  const cards = bracketedCards(line);
  // Before the blinds, single cards are drawn for the button.
  if (cards.length > 1 || hand.actions.length > 0) dealTo(hand, player, cards);
}

/** For cards that the file gives at the deal, which mark the hero. Some rooms deal them again for the showdown. */
export function dealTo(hand: HandBuilder, player: RecordedPlayer, cards: readonly Card[]): void {
  const { dealtTo } = hand;
  hand.reveal(player, cards);
  player.dealtIn = true;
  const isAgain = dealtTo.length > 0 && hand.actions.some(({ forced }) => !forced);
  if (!isAgain && !dealtTo.includes(player)) dealtTo.push(player);
}

/**
 * Reads a heading, such as `*** TURN *** [2c 7d Js] [Ah]`, `*** SECOND RIVER ***`, `*** FLOP 2 ***` or
 * `** Dealing Turn ** [Ah]`, and returns whether the line is one.
 */
export function readHeading(hand: HandBuilder, line: Cursor): boolean {
  line.at = line.start;
  if (codes[line.at] !== STAR || codes[line.at + 1] !== STAR) return false;
  skipStars(line);
  const heading = line.take(HEADINGS);
  if (heading) readStreet(hand, line, heading);
  else if (heading === undefined) skipIfCancelled(line.toString());
  return true;
}

function skipStars(line: Cursor): void {
  let { at } = line;
  while (codes[at] === STAR || codes[at] === SPACE) at++;
  line.at = at;
}

function readStreet(hand: HandBuilder, line: Cursor, { street, run }: StreetHeading): void {
  line.at = pastSpaces(line.at);
  const number = line.digits();
  if (!line.skip(STAR)) return;
  skipStars(line);
  line.skip(COLON);
  const cards = takeCards(line);
  // PPPoker goes on with `{Rake: $0}`.
  if (codes[line.at] !== LINE_FEED && codes[line.at] !== OPENING_BRACE) rejectCards(line.toString());
  // A card can be missing here and still be in the summary.
  if (cards.length !== BOARD_SIZES[street] && cards.length !== 1) hand.startStreet(street);
  else if (run !== undefined || number > 0) hand.deal(street, cards, run ?? number - 1);
  else dealNext(hand, street, cards);
}

/** Deals a street to the first board that lacks it, or else to a new one. The same cards again change nothing. */
export function dealNext(hand: HandBuilder, street: Street, cards: readonly Card[]): void {
  const size = BOARD_SIZES[street];
  const { boards } = hand;
  let run = 0;
  for (; run < boards.length && boards[run].length >= size; run++) {
    if (boards[run][size - 1] === cards[cards.length - 1]) return;
  }
  hand.deal(street, cards, run);
}

/** Takes from a summary the cards of the board that the play has left out. */
export function completeBoard(hand: HandBuilder, summary: string): void {
  const cards = bracketedCards(cursorOn(BOARD.exec(summary)?.[1] ?? '[]'));
  if (cards.length > (hand.boards[0]?.length ?? 0)) hand.deal(Math.max(FLOP, BOARD_SIZES.indexOf(cards.length)), cards);
}

function rejectCards(line: string): never {
  return reject(`cannot read the cards in ${quote(line)}`);
}
