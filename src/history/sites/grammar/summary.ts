// A summary's `Total pot` line, and its line for each seat.
import type { HandBuilder } from '../../model/builder.js';
import type { Amount, RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { type Cursor, codes, cursorOn, isDigit, LINE_FEED, Phrases, POINT, readAmount } from './cursor.js';
import { bracketedCards, playerAt } from './dealing.js';
import { Ending } from './text-reader.js';

/** The summary of PokerStars, which most sites follow. */
export const TOTAL_AND_SEATS = new Ending(
  /^[ \t]*Total pot/im,
  /Seat[ +]?\d|Total pot|(?:(?:FIRST|SECOND|THIRD|FOURTH) )?Board|Hand was run|No low hand|(?:Main|Side) pot/,
);

const TOTAL = /Total pot(.*)/i;
const BAR = 0x7c;
/** Whether the amount after these words is a fee. So is any other that follows a bar. */
const IS_FEE = new Phrases({ 'rake|jp fee': true, 'main pot|side pot|stp': false });
const SEAT_RESULT = /^[ \t]*Seat[ +]?(\d+) ?: ?(.*)/gim;
const SHOWN = /\b(showed|mucked) ?(\[[^\]]{0,40}\])/i;
const WIN = /\b(?:won|wins|collected)(?=[ :(]{1,2}[^\d(]{0,4}\d)/gi;

export function rejectCutSummary(): never {
  return reject('the hand is cut off in its summary');
}

/** What follows the words `Total pot`, to the end of the line. */
export function totalLine(summary: string): string {
  return TOTAL.exec(summary)?.[1] ?? rejectCutSummary();
}

/** Reads `$11.50 | Rake $0.46 | JP Fee $0.04`: the pot, and each fee. The fees' sum is the rake, if there are any. */
export function readPotAndFees(hand: HandBuilder, total: string): Amount[] {
  const line = cursorOn(total);
  hand.pot = line.amount(hand.notation);
  return readFees(hand, line);
}

/** The same for a site whose pot is what was left after the fees. */
export function readNetPotAndFees(hand: HandBuilder, total: string): void {
  readPotAndFees(hand, total);
  hand.pot = (hand.pot ?? 0) + (hand.rake ?? 0);
}

export function readFees(hand: HandBuilder, line: Cursor): Amount[] {
  const fees: Amount[] = [];
  let isFee = false;
  for (let code = codes[line.at]; code !== LINE_FEED; code = codes[line.at]) {
    if (isFee && isDigit(code)) {
      if (codes[line.at - 1] === POINT) line.at--;
      const fee = line.amount(hand.notation);
      fees.push(fee);
      hand.rake = (hand.rake ?? 0) + fee;
      isFee = false;
    } else {
      const labelled = line.take(IS_FEE);
      isFee = labelled ?? (isFee || code === BAR);
      if (labelled === undefined) line.at++;
    }
  }
  return fees;
}

/** What the pot leaves after the payouts and the printed fees. */
export function unpaidOf(hand: HandBuilder): Amount {
  return (hand.pot ?? 0) - (hand.rake ?? 0) - hand.paidOut();
}

/** Each seat line of a summary, as a player and what follows the name. */
export function resultsOf(hand: HandBuilder, summary: string): [player: RecordedPlayer, result: string][] {
  return [...summary.matchAll(SEAT_RESULT)].flatMap(([, seat, line]) => {
    const seated = hand.players.find((player) => player.seat === Number(seat) && line.startsWith(player.name));
    const player = seated && !seated.anonymous ? seated : playerAt(hand, cursorOn(line));
    return player ? [[player, line.slice(player.name.length)]] : [];
  });
}

/** What the summary says each player won. `label` has the flag `g`, and ends where an amount follows. */
export function winsOf(hand: HandBuilder, summary: string, label = WIN): Map<RecordedPlayer, Amount> {
  const wins = new Map<RecordedPlayer, Amount>();
  for (const [player, result] of resultsOf(hand, summary)) {
    for (const { index, 0: words } of result.matchAll(label)) {
      wins.set(player, (wins.get(player) ?? 0) + readAmount(result.slice(index + words.length), hand.notation));
    }
  }
  return wins;
}

/** Takes the wins from the summary where the play names none, or where only the summary's add up. */
export function readMissingWins(hand: HandBuilder, summary: string, label?: RegExp): void {
  const paid = hand.paidOut();
  if (paid > 0 && unpaidOf(hand) === 0) return;
  // A pot that its winner has sold is paid to nobody.
  if (/cashed out/i.test(summary) || hand.players.some(({ cashedOut }) => cashedOut)) return;
  const wins = winsOf(hand, summary, label);
  const won = [...wins.values()].reduce((sum, win) => sum + win, 0);
  const addsUp = won + (hand.rake ?? 0) === hand.pot && (paid === 0 || hand.rake !== null);
  // Without a printed rake, an amount that is cut short could pass.
  const isBelievable = paid === 0 && !/\d\.?$/.test(summary);
  if (addsUp || isBelievable) for (const player of hand.players) player.collected = wins.get(player) ?? 0;
}

/** Reads the cards of `Seat 2: Birch (big blind) mucked [8c 8d]`. */
export function readShownCards(hand: HandBuilder, summary: string): void {
  for (const [player, result] of resultsOf(hand, summary)) {
    const [, verb, cards] = SHOWN.exec(result) ?? [];
    if (!cards) continue;
    hand.reveal(player, bracketedCards(cursorOn(cards)));
    player[verb.toLowerCase() === 'showed' ? 'showed' : 'mucked'] = true;
  }
}
