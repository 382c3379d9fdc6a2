import type { HandBuilder } from '../../model/builder.js';

const TIME = /(\d{4}[/-]\d\d?[/-]\d\d?)(?: - |[ T])(\d\d?:\d\d?(?::\d\d?)?)(?: \(?([A-Z]{2,5})\b)?/;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK = String.raw`(?<clock>\d\d?:\d\d(?::\d\d)?)`;
const DATES = [
  new RegExp(String.raw`\b(?<day>\d\d?)[ ./-](?<month>\d\d?|[A-Za-z]{3})[ ./-](?<year>\d{4}) ${CLOCK}(?![\d:]| [AP]M)`),
  new RegExp(String.raw`(?<month>[A-Z][a-z]{2})[a-z]{0,6} (?<day>\d\d?),? ${CLOCK} (?<zone>\S{0,12}) ?(?<year>\d{4})`),
  new RegExp(String.raw`\b(?<zone>[A-Z]{2,5}) ${CLOCK} (?<year>\d{4})/(?<month>\d\d?)/(?<day>\d\d?)`),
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
