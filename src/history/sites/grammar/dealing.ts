// Lines that deal cards: to a player, or to the board.
import type { Card } from '../../../cards/card.js';
import { tryCards } from '../../../cards/parse.js';
import { BOARD_SIZES, STREET_NAMES, type Street, type StreetName } from '../../../rules/streets.js';
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { skipIfCancelled } from './format.js';

const DEALT_TO = /dealt to:? /iy;
const RUNS = ['first', 'second', 'third', 'fourth'];
const STREET_HEADING = /^\*+ ?(?:dealing )?(?:(first|second|third|fourth) )?(flop|turn|river)(?: ([1-9]))? ?\*+ ?:?/i;
const DEAL_HEADING = /^\*+ ?(?:hole cards|pre-?flop|dealing down cards)/i;
const HOLE_CARDS = /^dealt to |: card dealt to a spot/i;

/** The cards in the first pair of square brackets at or after `from`. */
export function bracketedCards(line: string, from = 0): Card[] {
  const open = line.indexOf('[', from);
  const close = line.indexOf(']', open);
  return (open >= 0 && close >= 0 ? tryCards(line.slice(open + 1, close)) : undefined) ?? rejectCards(line);
}

/** The line at which the posts end and the cards are dealt, or -1. */
export function dealIndex(lines: readonly string[]): number {
  const heading = lines.findIndex((line) => DEAL_HEADING.test(line));
  return heading >= 0 ? heading : lines.findIndex((line) => HOLE_CARDS.test(line));
}

/** Reads `Dealt to Birch [8c 8d]`, and returns whether the line is one. */
export function readDealt(hand: HandBuilder, line: string): boolean {
  DEALT_TO.lastIndex = 0;
  if (!DEALT_TO.test(line)) return false;
  const from = DEALT_TO.lastIndex;
  const player = hand.playerAt(line, from);
  if (!player || !/^:? ?\[/.test(line.slice(from + player.name.length))) return true;
  const cards = bracketedCards(line, from + player.name.length);
  // Before the blinds, single cards are drawn for the button.
  if (cards.length > 1 || hand.actions.length > 0) dealTo(hand, player, cards);
  return true;
}

/** For cards that the file gives at the deal, which mark the hero. */
export function dealTo(hand: HandBuilder, player: RecordedPlayer, cards: readonly Card[]): void {
  hand.reveal(player, cards);
  player.dealtIn = true;
  if (!hand.dealtTo.includes(player)) hand.dealtTo.push(player);
}

/**
 * Reads a heading, such as `*** TURN *** [2c 7d Js] [Ah]`, `*** SECOND RIVER ***`, `*** FLOP 2 ***` or
 * `** Dealing Turn ** [Ah]`, and returns whether the line is one.
 */
export function readHeading(hand: HandBuilder, line: string): boolean {
  if (!line.startsWith('**')) return false;
  const match = STREET_HEADING.exec(line);
  if (match) readStreet(hand, line, match);
  else skipIfCancelled(line);
  return true;
}

function readStreet(hand: HandBuilder, line: string, match: RegExpExecArray): void {
  const { 0: heading, 1: ordinal, 2: name, 3: number } = match;
  const street = STREET_NAMES.indexOf(name.toLowerCase() as StreetName);
  const cards = tryCards(line.slice(heading.length)) ?? rejectCards(line);
  // A card can be missing here and still be in the summary.
  if (cards.length !== BOARD_SIZES[street] && cards.length !== 1) hand.startStreet(street);
  else if (ordinal) hand.deal(street, cards, RUNS.indexOf(ordinal.toLowerCase()));
  else if (number) hand.deal(street, cards, Number(number) - 1);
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

function rejectCards(line: string): never {
  return reject(`cannot read the cards in ${quote(line)}`);
}
