// The lines between a hand's header and its summary: the table, the seats, and then what happens.
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import {
  amountAfter,
  CLOSING_BRACKET,
  COLON,
  type Cursor,
  codes,
  isDigit,
  LINE_FEED,
  NOWHERE,
  Phrases,
  pastSpaces,
  SPACE,
  words,
} from './cursor.js';
import { playerAt, readDealt, readHeading } from './dealing.js';
import { isSameText, rejectLine, rejectStranger, skipIfCancelled } from './format.js';
import { currencyOf } from './terms.js';
import { isHeader } from './text-reader.js';
import { idle, type Verbs } from './verbs.js';

const OPENING_BRACKET = 0x28;
/** What may stand between a stack's bracket and its digits, such as ` Rs. `. */
const LONGEST_SIGN = 12;
const SEAT = words('seat');
const IN_CHIPS = / in chips/i;
const RETURNED_TO = words('returned to');
const BUTTON = /Seat #?(\d{1,9}) is the button/i;
const TABLE_NAME = /^(?:\w+\b[^'"]{0,5}(?<!\w)['"‘“](.*)['"’”]|(.+?) \d+-max)/i;
const PLAY_MONEY = /\( ?(?:Play Money|Practice Play) ?\)/i;
const HOUSE_MONEY = /^(?:STP added|(?:mega )?splash dropped|[\w -]{1,30} to pot ?: total)/i;
const REMARK = /time.?bank|\bseconds\b|timed? ?out|(?:dis|re)connect/i;
/** Digits that are no part of a word, as they are in `bob99`. */
const NUMBER = /(?<![\p{L}\d_])\d/u;

/** The lines that start with words of their own, and not with a name. */
const STATEMENTS = new Phrases({ 'dealt to': readDealt, 'uncalled bet': readReturn });

/** Reads the table and the seats, which follow the header. The next line of `play` is then the one after them. */
export function readSeating(hand: HandBuilder, play: Cursor): void {
  while (play.nextLine() && !isSeatLine(play)) readTableLine(hand, play.toString());
  // A player who is not dealt in may have no stack.
  while (readSeat(hand, play) || (isSeatLine(play) && !playerAt(hand, play))) play.nextLine();
  play.goOnFrom(play.start);
  if (hand.players.length === 0) reject('the hand lists no seats');
}

/** Hand after hand has the same table, so the last one is kept. */
let lastTable: { words: string; name: string | null; isPlayMoney: boolean } | undefined;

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

export function isSeatLine(line: Cursor): boolean {
  return seatNumber(line) !== NOWHERE;
}

/** Passes `Seat 3: ` and gives the number, or gives `NOWHERE`. */
function seatNumber(line: Cursor): number {
  line.at = line.start;
  if (!line.take(SEAT)) return NOWHERE;
  line.at = pastSpaces(line.at);
  if (!isDigit(codes[line.at])) return NOWHERE;
  const seat = line.digits();
  return line.skip(COLON) ? seat : NOWHERE;
}

/** Seats the player of `Seat 3: Birch ($12.50)` or `… ($12.50 in chips)`. Undefined for any other line. */
export function readSeat(hand: HandBuilder, line: Cursor): RecordedPlayer | undefined {
  const seat = seatNumber(line);
  const nameStart = line.at;
  const bracket = seat === NOWHERE ? NOWHERE : bracketOfStack(line);
  if (bracket === NOWHERE) return undefined;
  let nameEnd = bracket;
  while (nameEnd > nameStart && codes[nameEnd - 1] === SPACE) nameEnd--;
  line.at = bracket + 1;
  return hand.seat(seat, line.slice(nameStart, nameEnd), line.amount(hand.notation));
}

/** Names hold brackets too, as in `Ann (2)`. The stack's is the last with a number, unless one before has `in chips`. */
function bracketOfStack(line: Cursor): number {
  let found = NOWHERE;
  for (let open = line.find(OPENING_BRACKET); open !== NOWHERE; ) {
    let end = open + 1;
    while (!isDigit(codes[end]) && !endsBracket(codes[end])) end++;
    const hasNumber = isDigit(codes[end]) && end <= open + 1 + LONGEST_SIGN;
    while (!endsBracket(codes[end])) end++;
    if (hasNumber && codes[end] === CLOSING_BRACKET) {
      if (found !== NOWHERE && IN_CHIPS.test(line.slice(found, open))) break;
      found = open;
    }
    open = line.find(OPENING_BRACKET, end);
  }
  return found;
}

function endsBracket(code: number): boolean {
  return code === CLOSING_BRACKET || code === OPENING_BRACKET || code === LINE_FEED;
}

/** Marks the opponents that the site only numbers, since the same number at another table is another person. */
export function markNumbered({ players }: HandBuilder, numbered: RegExp): void {
  for (const player of players) player.anonymous ||= numbered.test(player.name);
}

/** For a site that names its money only beside the stacks. */
export function currencyOfSeat(line: Cursor): string | null {
  const bracket = isSeatLine(line) ? bracketOfStack(line) : NOWHERE;
  if (bracket === NOWHERE) rejectLine(line.toString());
  return currencyOf(line.rest(bracket).split(')')[0]);
}

/** Reads all the lines that are left. */
export function readPlay(hand: HandBuilder, play: Cursor, verbs: Verbs, amount?: RegExp): void {
  while (play.nextLine()) readLine(hand, play, verbs, amount);
}

/**
 * Does what a line says. Words alone move no chips, so an unknown line is passed over unless what follows its name
 * holds an `amount`.
 */
export function readLine(hand: HandBuilder, line: Cursor, verbs: Verbs, amount = NUMBER): void {
  const sentence = verbs.find(hand, line);
  if (sentence) sentence.verb(hand, sentence.player, line);
  else if (!readStatement(hand, line)) readAside(hand, line, verbs, amount);
}

/** Reads a heading, the hero's cards or an uncalled bet, and returns whether the line is one of those. */
export function readStatement(hand: HandBuilder, line: Cursor): boolean {
  if (readHeading(hand, line)) return true;
  line.at = line.start;
  const read = line.take(STATEMENTS);
  read?.(hand, line);
  return read !== undefined;
}

/** Reads what follows the first words of `Uncalled bet (0.50) returned to Birch` or `… returned to Birch: 0.50`. */
function readReturn(hand: HandBuilder, line: Cursor): void {
  const { at } = line;
  if (!line.seek(RETURNED_TO)) rejectLine(line.toString());
  const hasAmountFirst = line.at > at + ' returned to'.length;
  line.at = pastSpaces(line.at);
  const player = playerAt(hand, line, line.at) ?? rejectStranger(line.toString());
  line.at += player.name.length;
  const isWholeName = hasAmountFirst ? codes[line.at] < SPACE || /^\.?$/.test(line.rest()) : /^ *:/.test(line.rest());
  if (!isWholeName) rejectStranger(line.toString());
  if (hasAmountFirst) line.at = at;
  player.returned += line.amount(hand.notation);
}

function readAside(hand: HandBuilder, line: Cursor, verbs: Verbs, amount: RegExp): void {
  const text = line.toString();
  if (HOUSE_MONEY.test(text)) hand.houseMoney += amountAfter(text, HOUSE_MONEY, hand.notation);
  else if (isHeader(text)) rejectLine(text);
  else if (isSeatLine(line)) {
    if (hand.actions.length > 0 && text.includes('(')) rejectLine(text);
    readSeat(hand, line);
  } else if (!text.includes(' said, "')) {
    const stranger = verbs.findStranger(line);
    // The verb may be part of a seated player's name.
    if (!stranger || stranger.name.length < (playerAt(hand, line)?.name.length ?? 0)) passOver(hand, line, amount);
    else if (stranger.verb !== idle) rejectStranger(text);
  }
}

/** For a line without a verb. */
export function passOver(hand: HandBuilder, line: Cursor, amount: RegExp): void {
  const text = line.toString();
  skipIfCancelled(text);
  const afterName = text.slice(playerAt(hand, line)?.name.length);
  if (amount.test(afterName) && !REMARK.test(afterName)) rejectLine(text);
}
