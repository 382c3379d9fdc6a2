import { quote } from '../../support/errors.js';
import { type Excerpt, fault, type Scanner, type Source, warn } from './source.js';

/** Solvers round each action's share, so that their sum can come out a little over 1. */
const LARGEST_ROUNDED_ONE = 1.01;
const NUMBER = /^(\d+(?:\.\d*)?|\.\d+)(?:e([+-]?\d{1,3}))?(%?)$/i;

/** What a number without a percent sign means. */
type Scale = 'fraction' | 'percent';

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** `text` as a fraction, or NaN. */
export function fractionOf(text: string, scale: Scale): number {
  const match = NUMBER.exec(text);
  if (!match) return Number.NaN;
  const [, digits, exponent = '0', sign] = match;
  // Moving the point in the text makes 33.3% exactly 0.333, which a division does not.
  return Number(`${digits}e${Number(exponent) - (sign || scale === 'percent' ? 2 : 0)}`);
}

/** A weight in plain digits that `fractionOf` reads back exactly: no exponent, and no error from a multiplication. */
export function decimalOf(weight: number, scale: Scale): string {
  const [mantissa, exponent] = weight.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const whole = Number(exponent) + (scale === 'percent' ? 3 : 1);
  if (whole <= 0) return `0.${'0'.repeat(-whole)}${digits}`;
  return whole < digits.length ? `${digits.slice(0, whole)}.${digits.slice(whole)}` : digits.padEnd(whole, '0');
}

/** The weight that `number` gives; an error points at `place`. */
export function readWeight(place: Excerpt, number: string, scale: Scale): number {
  const weight = fractionOf(number, scale);
  if (weight <= LARGEST_ROUNDED_ONE) return Math.min(weight, 1);
  if (Number.isNaN(weight)) {
    const found = number ? `${quote(number)} is not a weight` : 'the weight is missing';
    throw fault(place, `${found}; write a fraction such as 0.5, or a percentage such as 50%`);
  }
  if (fractionOf(number, 'percent') > 1) throw fault(place, 'a weight cannot be more than 1, or 100%');
  const leading = /^([2-9]{2}):([2-9]{2})$/.test(place.text) ? `, or {${place.text}} if the weight comes first` : '';
  throw fault(place, `a weight is at most 1; write ${number}% for a percentage${leading}`);
}

/** After a space, `@` starts a weight only if a number follows. Otherwise it names a file. */
const SIGN = /(?:[^\S\r\n]*[:=]|@|[^\S\r\n]+@(?=\s|[\d.e+-]+%?(?![^\s,;&!()[\]{}:$])))[^\S\r\n]*/iy;
export const VALUE = /[^\s,;&!()[\]{}:=@$]*/y;
/** Digits after a comma that would pass for hands. */
const DECIMALS = /,[2-9]+%?(?![^\s,;&!)}])/y;
const ROUND_WEIGHT = /^1$|[05]$/;
/** `27,5%` and `{62,5:AK}`, whose whole part would pass for hands. */
const DECIMAL_COMMA = /(?<![\w.:=@+-])[2-9]{2},\d%|(?<=^|[({])[2-9]{2},\d\d%|(?<=\{)[2-9]{2},\d\d?(?=:)/;

export function warnOfDecimalComma({ text, warnings }: Source): void {
  const [number] = (text.includes(',') && /[%{]/.test(text) && DECIMAL_COMMA.exec(text)) || [];
  if (!number) return;
  const remedy = `for one number, write a decimal point: ${number.replace(',', '.')}`;
  warnings.add(`${quote(number)} starts with the hands ${number.slice(0, 2)}, as a comma separates terms; ${remedy}`);
}

/** `:0.5`, `=0.5` or `@50` after the hands that began at `start`. Without one, the weight is 1. */
export function readWeightSuffix(scanner: Scanner, start: number, isOmaha: boolean): number {
  const sign = scanner.take(SIGN).trim();
  if (!sign) return 1;
  const number = scanner.take(VALUE);
  const place = scanner.since(start);
  if (sign === '@' && Number(number) > 0 && Number(number) < 1) {
    warn(place, `${quote(place.text)} is a weight of ${number}%; for a fraction, write ":" in place of "@"`);
  }
  const decimals = /^\d+$/.test(number) ? scanner.peek(DECIMALS) : '';
  if (number === '0' && decimals && isOmaha) throw fault(place, 'the comma ends the weight, which is then 0');
  if (decimals && (number === '0' || !ROUND_WEIGHT.test(number) || /^,\d%?$/.test(decimals))) {
    const both = quote(place.text + decimals);
    warn(place, `${both} is two terms, the first of weight ${number}; for a fraction, write a decimal point`);
  }
  // In Omaha, `AA:50%` would be the aces in the top half of all hands.
  if (isOmaha && sign === ':' && Number(number) > LARGEST_ROUNDED_ONE && !decimals) {
    throw fault(place, `a weight is at most 1; write @${number} for a percentage`);
  }
  return readWeight(place, number, sign === '@' ? 'percent' : 'fraction');
}

// Square brackets weigh a group, `[50]AKs[/50]`, but they also hold a hand, a label or Omaha's lists and spans.

export const TAG = /\[[^[\]]*\]/y;
export const UNCLOSED_TAG = /\[(?![^[\]]*\])/y;

/** NaN for anything but a weight, so that `[/50.0]` closes `[50]` and nothing else does. */
export function weightOfTag(tag: string): number {
  const number = tag.replace(/[[\]/]/g, '').replace(',', '.');
  return fractionOf(number.trim(), 'percent');
}

/** Says whether `text` has a closing tag for the one that it is given. */
export function closingTest(text: string): (tag: string) => boolean {
  let closed: Set<number> | undefined;
  return (tag) => {
    closed ??= new Set(text.match(/\[\/[^[\]]*\]/g)?.map(weightOfTag));
    return weightOfTag(tag) >= 0 && closed.has(weightOfTag(tag));
  };
}

/** `[22]` could be two deuces, but `[50]` and `[2.5]` are no cards. */
export function isNoPattern(tag: string): boolean {
  return /^\[(?!10\])\d*[01.][\d.]*\]$/.test(tag);
}

/** Also the en dash, which books and web pages print. */
export const DASH = /[-–]/;
/** So that a share that is just reached is not missed by a rounding. */
const SLACK = 1e-9;

/**
 * The places of a top share's classes, in an order whose sizes `countAt` gives. `15%` is whole classes, from the
 * strongest, until that share of all hands is reached. `5%-10%` is `10%` without `5%`.
 */
export function placesInShare(
  term: Excerpt,
  total: number,
  countAt: (place: number) => number,
): { start: number; end: number } {
  const shares = term.text.split(DASH).map((end) => fractionOf(end, 'percent'));
  if (shares.length > 2 || shares.some(Number.isNaN)) {
    throw fault(term, 'write a top share as 15% or 5%-10%, and a weight as AK:50% or AK@50');
  }
  if (shares.some((share) => share > 1)) throw fault(term, 'a top share cannot be more than 100%');
  const from = (shares.length === 2 ? Math.min(...shares) : 0) * total - SLACK;
  const to = Math.max(...shares) * total - SLACK;
  let start = 0;
  let end = 0;
  for (let before = 0; before < to; before += countAt(end++)) if (before < from) start++;
  if (start === end) warn(term, `the share ${term.text} holds no hand`);
  return { start, end };
}
