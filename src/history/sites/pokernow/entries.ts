// The words of a PokerNow log's entries.
import type { Card } from '../../../cards/card.js';
import { tryCards } from '../../../cards/parse.js';
import { quote } from '../../../support/errors.js';
import { type Amount, HUNDREDTHS } from '../../model/record.js';
import { reject } from '../../model/refusal.js';
import { scaled } from '../shared/decimals.js';

/** A player is `"name @ id"`. Either can change during a log, but not both at once. */
export interface Person {
  name: string;
  id: string;
}

export const STARTING_ROW = /^-- starting hand #/;
export const ENDING_ROW = /^-- ending hand #/;
export const STACKS_ROW = /^Players? stacks:/;
export const PERSON = /"(.+?) [@#] ([\w-]+)"/;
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
export function cardsIn(text: string): Card[] {
  if (text.includes('?')) return [];
  const plain = text.replace(GARBLED_SUITS, (_, suit) => SUITS[suit] ?? 's').replace(/[[\],]|\ufe0f/g, ' ');
  return tryCards(plain) ?? reject(`cannot read the cards ${quote(text)}`);
}

export function chipsIn(digits: string): Amount {
  return scaled(Number(digits), HUNDREDTHS, 'a sum of chips');
}
