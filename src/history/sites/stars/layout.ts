// The layout that PokerStars made and that many rooms copy.
import type { HandBuilder } from '../../model/builder.js';
import type { Amount } from '../../model/record.js';
import { readAmount } from '../shared/amount.js';
import { takeDeadBlindsFromRaises } from '../shared/betting.js';
import type { HandParser } from '../shared/format.js';
import { readLine, readSeating } from '../shared/play.js';
import {
  readFees,
  readMissingWins,
  readShownCards,
  rejectCutSummary,
  TOTAL_AND_SEATS,
  totalLine,
  unpaidOf,
} from '../shared/summary.js';
import { textReader } from '../shared/text-reader.js';
import { Verbs, type Vocabulary } from '../shared/verbs.js';
import { readHeader } from './header.js';
import { STARS_VERBS } from './verbs.js';

/** How a room departs from the layout. */
export interface LookAlike {
  verbs?: Vocabulary;
  /** Its payouts need not add up to the pot, so the summary cannot correct them. */
  hidesCashOuts?: boolean;
  /** Called when the hand has been read, with the lines before its summary. */
  finish?(hand: HandBuilder, lines: readonly string[], summary: string): void;
}

/** Prizes, bounties and rebuys are told without a colon after the name, and move no chips. */
const AMOUNT_AFTER_COLON = /^: .*\d/;

export function starsReader({ verbs: ownVerbs, hidesCashOuts = false, finish }: LookAlike): HandParser {
  const verbs = new Verbs({ ...STARS_VERBS, ...ownVerbs }, { usesColon: true });
  return textReader({
    ending: TOTAL_AND_SEATS,
    readHeader,
    readBody(hand, lines, summary) {
      for (let at = readSeating(hand, lines); at < lines.length; at++)
        readLine(hand, lines[at], verbs, AMOUNT_AFTER_COLON);
      readSummary(hand, summary, hidesCashOuts);
      takeDeadBlindsFromRaises(hand);
      finish?.(hand, lines, summary);
    },
  });
}

function readSummary(hand: HandBuilder, summary: string, hidesCashOuts: boolean): void {
  const total = totalLine(summary);
  hand.pot = readAmount(total, hand.notation);
  const fees = readFees(hand, total);
  if (unpaidOf(hand) !== 0) {
    // Only sums that agree show that a last line is whole.
    if (summary.endsWith(total)) rejectCutSummary();
    if (!hidesCashOuts || hand.paidOut() === 0) correctPayouts(hand, summary, fees);
  }
  if (hasUnshownHand(hand)) readShownCards(hand, summary);
}

function correctPayouts(hand: HandBuilder, summary: string, fees: readonly Amount[]): void {
  // GGPoker sometimes prints a fee, beside the rake, that it did not take.
  const untaken = -unpaidOf(hand);
  if (fees.includes(untaken, 1)) hand.rake = (hand.rake ?? 0) - untaken;
  else readMissingWins(hand, summary);
}

/** Whether a hand went to the showdown and was not shown there. Only then can the summary add any cards. */
function hasUnshownHand({ players }: HandBuilder): boolean {
  let live = 0;
  let isUnshown = false;
  for (const { dealtIn, folded, showed, mucked } of players) {
    if (!dealtIn || folded) continue;
    live++;
    isUnshown ||= mucked || !showed;
  }
  return live > 1 && isUnshown;
}
