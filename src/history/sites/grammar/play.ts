// The lines between a hand's header and its summary.
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { amountAfter, readAmount } from './cursor.js';
import { readDealt, readHeading } from './dealing.js';
import { isSameText, rejectLine, rejectStranger, skipIfCancelled } from './format.js';
import { currencyOf } from './terms.js';
import { isHeader } from './text-reader.js';
import { idle, type Verbs } from './verbs.js';

const RETURN = /^Uncalled bet(?: of)? ?(.{0,40}?) ?returned to /i;
const HOUSE_MONEY = /^(?:STP added|(?:mega )?splash dropped|[\w -]{1,30} to pot ?: total)/i;
const REMARK = /time.?bank|\bseconds\b|timed? ?out|(?:dis|re)connect/i;
/** Digits that are no part of a word, as they are in `bob99`. */
const NUMBER = /(?<![\p{L}\d_])\d/u;

/** Reads the table and the seats, which follow the header's line, and returns the index of the line after them. */
export function readSeating(hand: HandBuilder, lines: readonly string[]): number {
  let at = 1;
  for (; at < lines.length && !isSeatLine(lines[at]); at++) readTableLine(hand, lines[at]);
  // A player who is not dealt in may have no stack.
  while (at < lines.length && (readSeat(hand, lines[at]) || isSeatWithoutStack(hand, lines[at]))) at++;
  if (hand.players.length === 0) reject('the hand lists no seats');
  return at;
}

function isSeatWithoutStack(hand: HandBuilder, line: string): boolean {
  return isSeatLine(line) && !hand.playerAt(line);
}

/**
 * Does what a line says. Words alone move no chips, so an unknown line is passed over unless what follows its name
 * holds an `amount`.
 */
export function readLine(hand: HandBuilder, line: string, verbs: Verbs, amount = NUMBER): void {
  const sentence = verbs.find(hand, line);
  if (sentence?.player) sentence.verb(hand, sentence.player, sentence.rest);
  else if (!readHeading(hand, line) && !readDealt(hand, line) && !readReturn(hand, line)) {
    readAside(hand, line, verbs, amount);
  }
}

function readAside(hand: HandBuilder, line: string, verbs: Verbs, amount: RegExp): void {
  if (HOUSE_MONEY.test(line)) hand.houseMoney += amountAfter(line, HOUSE_MONEY, hand.notation);
  else if (isHeader(line)) rejectLine(line);
  else if (isSeatLine(line)) {
    if (hand.actions.length > 0 && line.includes('(')) rejectLine(line);
    readSeat(hand, line);
  } else if (!line.includes(' said, "')) {
    const stranger = verbs.findStranger(line);
    // The verb may be part of a seated player's name.
    if (!stranger || stranger.name.length < (hand.playerAt(line)?.name.length ?? 0)) passOver(hand, line, amount);
    else if (stranger.verb !== idle) rejectStranger(line);
  }
}

/** For a line without a verb. */
export function passOver(hand: HandBuilder, line: string, amount: RegExp): void {
  skipIfCancelled(line);
  const words = line.slice(hand.playerAt(line)?.name.length);
  if (amount.test(words) && !REMARK.test(words)) rejectLine(line);
}

/** Reads `Uncalled bet (0.50) returned to Birch` or `… returned to Birch: 0.50`, and returns whether the line is one. */
function readReturn(hand: HandBuilder, line: string): boolean {
  const match = RETURN.exec(line);
  if (!match) return false;
  const from = match[0].length;
  const amount = match[1];
  const end = amount ? line.length : line.lastIndexOf(':');
  const player = hand.named(line.slice(from, end).trim()) ?? playerBeforeStop(hand, line, from) ?? rejectStranger(line);
  player.returned += readAmount(amount || line.slice(end), hand.notation);
  return true;
}

function playerBeforeStop(hand: HandBuilder, line: string, from: number): RecordedPlayer | undefined {
  return line.endsWith('.') ? hand.named(line.slice(from, -1)) : undefined;
}

// The table and its seats.

const SEAT = /^seat ?\d{1,6} ?:/i;
const SEAT_WITH_CHIPS = /^seat ?(\d{1,6}) ?: {0,3}(.*?) {0,3}\(([^\d(]{0,4}\d[\d,.]{0,24}[^\d (]{0,4}) in chips/i;
const SEAT_WITH_STACK = /^seat ?(\d{1,6}) ?: {0,3}(.*[^ ]|) {0,3}\(([^\d()]{0,12}\d[^()]*)\)/i;
/** Up to the end of the name. It captures nothing, and so takes half the time. */
const USUAL_SEAT = /Seat \d: [^\s(]+(?: [^\s(]+)*(?= \([$€£]?\d{1,9}(?:\.\d\d?)? in chips)/y;
const BUTTON = /Seat #?(\d{1,9}) is the button/i;
const TABLE_NAME = /^(?:\w+\b[^'"]{0,5}(?<!\w)['"‘“](.*)['"’”]|(.+?) \d+-max)/i;
const PLAY_MONEY = /\( ?(?:Play Money|Practice Play) ?\)/i;

/** Hand after hand has the same table, so the last one is kept. */
let lastTable: { words: string; name: string | null; isPlayMoney: boolean } | undefined;

export function isSeatLine(line: string): boolean {
  return SEAT.test(line);
}

/** Seats the player of `Seat 3: Birch ($12.50)` or `… ($12.50 in chips)`. Undefined for any other line. */
export function readSeat(hand: HandBuilder, line: string): RecordedPlayer | undefined {
  USUAL_SEAT.lastIndex = 0;
  if (USUAL_SEAT.test(line)) {
    const end = USUAL_SEAT.lastIndex;
    const seat = line.charCodeAt('Seat '.length) - '0'.charCodeAt(0);
    return hand.seat(seat, line.slice('Seat 1: '.length, end), readAmount(line, hand.notation, end + ' ('.length));
  }
  const match = SEAT_WITH_CHIPS.exec(line) ?? SEAT_WITH_STACK.exec(line);
  return match ? hand.seat(Number(match[1]), match[2], readAmount(match[3], hand.notation)) : undefined;
}

/** For a site that names its money only beside the stacks. */
export function currencyOfSeat(line: string): string | null {
  return currencyOf((SEAT_WITH_CHIPS.exec(line) ?? SEAT_WITH_STACK.exec(line) ?? rejectLine(line))[3]);
}

/** Reads a line between the header and the seats, such as `Table 'Elm' 6-max (Play Money) Seat #3 is the button`. */
function readTableLine(hand: HandBuilder, line: string): void {
  const button = BUTTON.exec(line);
  // Either would be of another hand, which this one runs into.
  if (button ? hand.button !== null : isHeader(line)) rejectLine(line);
  if (button) hand.button = Number(button[1]);
  const words = line.slice(0, button?.index);
  if (!lastTable || !isSameText(lastTable.words, words)) {
    const name = TABLE_NAME.exec(words);
    lastTable = { words, name: (name?.[1] ?? name?.[2]) || null, isPlayMoney: PLAY_MONEY.test(words) };
  }
  hand.table ??= lastTable.name;
  if (hand.stakes === 'cash' && lastTable.isPlayMoney) {
    hand.stakes = 'play';
    hand.currency = null;
  }
}
