// The terms of a hand, from the words of any format: its game, limit, tournament, currency and time.
import { type GameName, gameOf } from '../../../evaluator/games.js';
import type { Limit } from '../../../rules/types.js';
import { quote } from '../../../support/errors.js';
import { grouped } from '../../../support/text.js';
import type { HandBuilder } from '../../model/builder.js';
import { type Amount, type HandRecord, HUNDREDTHS, MAX_AMOUNT } from '../../model/record.js';
import { reject, skip } from '../../model/refusal.js';

export type GameTerms = Pick<HandRecord, 'game' | 'holeCards' | 'limit'>;

const HOLDEM = /Hold.?em|Texas|\bNLHE?\b/i;
const OMAHA = /Omaha|\b[PN]LO(?![a-z])/i;
const SHORT_DECK = /Six Plus|6\+|Short ?Deck/i;
const OTHER_GAMES = /Stud|Razz|Draw|Badugi|Courchevel|Irish|Pineapple|Fusion|Soko/i;
const OTHER_RULES = /Split|Swap|Unfold|Double(?! Board)|Super/i;
const GAMES: readonly [words: RegExp, game: GameName][] = [
  [SHORT_DECK, 'shortdeck'],
  [/(?:Omaha|[PN]LO)(?:.{0,10}(?:Hi.?Lo|H\/?L)|-?[56]? ?8\b)/i, 'omaha-hilo'],
  [OMAHA, 'omaha'],
  [HOLDEM, 'holdem'],
];
const HOLE_CARDS = /\b[56](?=[ -]?Card)|(?<=Omaha|[PN]LO[ -]?)[56]\b/i;
const LIMITS: readonly [words: RegExp, limit: Limit][] = [
  [/No.?Limit|\b(?:NL[HO]?E?|SL)\b|БЛ/i, 'no-limit'],
  [/Pot.?Limit|\b(?:PLO?|LP)(?![a-z])/i, 'pot-limit'],
  [/(?<!Fold )Limit|\bF?L\b/i, 'fixed-limit'],
];
const NAMES = [HOLDEM, OMAHA, /Short ?Deck/, OTHER_GAMES].map(({ source }) => source).join('|');
const FULL_NAME = new RegExp(
  `(?:(?:${SHORT_DECK.source}|Split|Swap|Unfold|\\d[ -]?Card) )?(?:Texas )?(?:${NAMES})`,
  'gi',
);

/** The game that `words` name, or `unnamed` if they name none. The hand is skipped if it is not one of ours. */
export function gameTermsOf(words: string, unnamed?: GameName): GameTerms {
  const isOther = OTHER_GAMES.test(words) || OTHER_RULES.test(words);
  const name = isOther ? undefined : (GAMES.find(([pattern]) => pattern.test(words))?.[1] ?? unnamed);
  const game = name ? gameOf({ game: name }) : skip(`the game is not one that runout scores: ${quote(words.trim())}`);
  const holeCards = game.playsExactlyTwo ? Number(HOLE_CARDS.exec(words)?.[0]) || null : 2;
  return { game, holeCards, limit: limitOf(words) };
}

export function readGame(hand: GameTerms, words: string, unnamed?: GameName): void {
  Object.assign(hand, gameTermsOf(words, unnamed));
}

/** Where the game's name starts, or 0. Clubs and tournaments are named after games too, but the game comes last. */
export function gameStart(header: string): number {
  return [...header.matchAll(FULL_NAME)].at(-1)?.index ?? 0;
}

export function limitOf(words: string): Limit | null {
  return LIMITS.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}

export function tournamentOf(header: string): string | null {
  return /(?:Tournament ?# ?|Trny: ?)([\w-]+)/i.exec(header)?.[1] ?? null;
}

const CURRENCY_SIGNS: Record<string, string> = {
  $: 'USD',
  '€': 'EUR',
  '£': 'GBP',
  '₹': 'INR',
  'Rs.': 'INR',
  '¥': 'CNY',
  '￥': 'CNY',
  '₮': 'USDT',
  R$: 'BRL',
  C$: 'CAD',
  // In a file with no other letter to tell its encoding by, the sign may come out as that of another code page.
  ˆ: 'EUR',
  Ђ: 'EUR',
  '‚¬': 'EUR',
  Ј: 'GBP',
};
const CURRENCY_CODE = /(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/;
const CURRENCY_SIGN = /[RC]?\$|Rs\.|\p{Sc}|(?:[ˆЂЈ]|‚¬)(?= ?\d|[/)]|$| )/u;

/** The currency of stakes such as `$1/$2 CAD`: the code if there is one, else what the sign stands for. */
export function currencyOf(stakes: string): string | null {
  const sign = CURRENCY_SIGN.exec(stakes)?.[0];
  return CURRENCY_CODE.exec(stakes)?.[0] ?? (sign ? (CURRENCY_SIGNS[sign] ?? sign) : null);
}

const TIME = /(\d{4}[/-]\d\d?[/-]\d\d?)(?: - |[ T])(\d\d?:\d\d?(?::\d\d?)?)(?: \(?([A-Z]{2,5})\b)?/;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK = String.raw`(?<clock>\d\d?:\d\d(?::\d\d)?)`;
const DATES = [
  new RegExp(String.raw`\b(?<day>\d\d?)[ ./-](?<month>\d\d?|[A-Za-z]{3})[ ./-](?<year>\d{4}) ${CLOCK}(?![\d:]| [AP]M)`),
  new RegExp(String.raw`(?<month>[A-Z][a-z]{2})[a-z]{0,6} (?<day>\d\d?),? ${CLOCK} (?<zone>\S{0,12}) ?(?<year>\d{4})`),
  new RegExp(String.raw`\b(?:(?<zone>[A-Z]{2,5}) )?${CLOCK} (?<year>\d{4})/(?<month>\d\d?)/(?<day>\d\d?)`),
];
const TRUE_CLOCK = /(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d/;

/** Hand after hand has the same day, so the last one is kept. `start` is like `2024-03-09T`, if the day exists. */
let lastDay: { printed: string; start: string | undefined } | undefined;

/**
 * Sets the time and zone from the first `2024/03/09 20:15:00 ET` or `2024-03-09 20:15`, if that moment exists.
 * Returns where it stands, or -1.
 */
export function readTime(hand: HandBuilder, text: string): number {
  const match = TIME.exec(text);
  if (!match) return -1;
  const { 1: printed, 2: printedClock, 3: zone = null } = match;
  if (lastDay?.printed !== printed) lastDay = { printed, start: startOf(printed) };
  const clock = printedClock.length === 'hh:mm:ss'.length ? printedClock : fullClock(printedClock);
  if (lastDay.start && TRUE_CLOCK.test(clock)) {
    hand.time = lastDay.start + clock;
    hand.zone = zone;
  }
  return match.index;
}

/** The same, also from `30/01/2012 02:30`, `20-Apr-2012 20:42:31`, `April 25, 09:42:13 BST 2011` or a clock first. */
export function readLocalTime(hand: HandBuilder, text: string): void {
  const date = DATES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const month = date && (Number(date.month) || MONTHS.indexOf(date.month.toLowerCase()) + 1);
  readTime(hand, date ? `${date.year}-${month}-${date.day} ${date.clock}` : text);
  if (date && hand.time) hand.zone = date.zone || null;
}

function startOf(day: string): string | undefined {
  const start = `${day.split(/[/-]/).map(twoDigits).join('-')}T`;
  return new Date(`${start}00:00Z`).toJSON()?.startsWith(start) ? start : undefined;
}

function fullClock(clock: string): string {
  const [hour, minute, second = '00'] = clock.split(':');
  return `${twoDigits(hour)}:${twoDigits(minute)}:${twoDigits(second)}`;
}

function twoDigits(digits: string): string {
  return digits.length < 2 ? `0${digits}` : digits;
}

const OFFSET = /:\d\d(?:\.\d+)? ?[+-]\d\d:?\d\d$/;

/** For a format whose times are in UTC, unless they state an offset. */
export function readUtcTime(hand: HandBuilder, text: string): void {
  readTime(hand, text);
  if (hand.time && OFFSET.test(text)) readTime(hand, new Date(text).toJSON() ?? '');
  if (hand.time) hand.zone = 'UTC';
}

// Amounts in the formats that give them as numbers.

/** Enough for a satoshi. */
const FINEST_SCALE = 1e8;
/** What arithmetic in floating point may leave on a round number, as in 0.30000000000000004. */
const NOISE = 1e-9;

/** The coarsest scale at which all of `values` are whole, as far as their size allows. */
export function scaleFor(values: readonly unknown[]): number {
  const numbers = values.filter((value): value is number => Number.isFinite(value)).map(Math.abs);
  let scale = HUNDREDTHS;
  const isWhole = (value: number): boolean =>
    Math.abs(value - Math.round(value * scale) / scale) <= Math.max(NOISE, value * 1e-14);
  const canRefine = (value: number): boolean => value * scale * 10 <= MAX_AMOUNT;
  while (scale < FINEST_SCALE && !numbers.every(isWhole) && numbers.every(canRefine)) scale *= 10;
  return scale;
}

/** `field` names the value in a refusal. */
export function scaled(value: unknown, scale: number, field: string): Amount {
  const number = typeof value === 'bigint' ? Number(value) : value;
  if (typeof number !== 'number' || !(number >= 0)) reject(`${field} is not an amount`);
  if (number * scale > MAX_AMOUNT) reject(`${field} is over the limit of ${grouped(MAX_AMOUNT / scale)}`);
  return Math.round(number * scale);
}
