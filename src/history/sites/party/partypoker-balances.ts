// The summary of partypoker's newer layout.
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import type { RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { amountAfter } from '../shared/amount.js';
import { bracketedCards } from '../shared/dealing.js';
import { isSeatLine } from '../shared/seats.js';
import { rejectCutSummary } from '../shared/summary.js';

const BALANCE = /( Cashed out)? {1,2}balance \D{0,4}\d/i;
const COLLECTED = /collected /i;
const RAKE = / Pot.*Rake:/i;
/** Greater amounts, in hundredths, are printed from single-precision numbers, and are a few chips off. */
const GREATEST_EXACT_AMOUNT = 2 ** 24;
const PRECISION = 1e-5;

/** A seat line may give only the first word of a name, but the balances, in the same order, give all of it. */
export function withFullNames(lines: readonly string[], summary: readonly string[]): string[] {
  const names = summary.flatMap((line) => {
    const end = line.search(BALANCE);
    return end > 0 ? [line.slice(0, end)] : [];
  });
  let seat = 0;
  return lines.map((line) => {
    if (!isSeatLine(line)) return line;
    const name = names[seat++] ?? '';
    return line.replace(`: ${name.split(' ')[0]} (`, () => `: ${name} (`);
  });
}

export function readBalances(hand: HandBuilder, summary: readonly string[]): void {
  const unsettled = new Set(hand.players.filter(({ dealtIn }) => dealtIn));
  for (const line of summary) {
    const end = line.search(BALANCE);
    const player = end > 0 ? hand.named(line.slice(0, end)) : undefined;
    if (player && unsettled.delete(player)) readBalance(hand, player, line.slice(end));
    else if (RAKE.test(line)) hand.rake = amountAfter(line, RAKE);
  }
  if ([...unsettled].some(({ folded }) => !folded)) rejectCutSummary();
  if (hand.stakes !== 'tournament') return;
  hand.rake ??= 0;
  const paid = hand.paidOut();
  if (paid > GREATEST_EXACT_AMOUNT) hand.rounding = Math.ceil((paid / hand.scale) * PRECISION) * hand.scale;
}

/** ` balance $14.91, bet $0.97, collected $2.23, net +$1.26[ Ad, 5c ] [ a pair of aces -- Ad,As,Kc,Th,8h ]` */
function readBalance(hand: HandBuilder, player: RecordedPlayer, balance: string): void {
  if (COLLECTED.test(balance)) player.collected = amountAfter(balance, COLLECTED) - player.outside;
  if (player.collected < 0 || (/^ Cashed out/i.test(balance) && !player.cashedOut)) {
    reject(`the cash-out of ${quote(player.name)} does not match the balance`);
  }
  if (/\(folded\)/i.test(balance)) player.folded = true;
  if (balance.includes('[')) hand.show(player, bracketedCards(balance));
}
