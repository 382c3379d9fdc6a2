// The lines between a hand's header and its summary.
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { amountAfter, readAmount } from './amount.js';
import { readDealt, readHeading } from './dealing.js';
import { isHeader } from './ending.js';
import { rejectLine, rejectStranger, skipIfCancelled } from './lines.js';
import { isSeatLine, readSeat, readTableLine } from './seats.js';
import type { Verbs } from './verbs.js';
import { idle } from './vocabulary.js';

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
