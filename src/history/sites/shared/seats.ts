// The table and its seats.
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { readAmount } from './amount.js';
import { currencyOf } from './currency.js';
import { isHeader } from './ending.js';
import { rejectLine } from './lines.js';
import { isSameText } from './search.js';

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
export function readTableLine(hand: HandBuilder, line: string): void {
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
