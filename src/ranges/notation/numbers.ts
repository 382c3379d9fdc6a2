// The numbers in a range: weights, the tags that carry them, top shares, and the labels that look like top shares.
import { quote } from '../../support/errors.js';
import { type Excerpt, fault, type RangeText, type Scanner } from './source.js';

/** Solvers round each action's share, so that their sum can come out a little over 1. */
export const LARGEST_ROUNDED_ONE = 1.01;
const NUMBER = /^(\d+(?:\.\d*)?|\.\d+)(?:e([+-]?\d{1,3}))?(%?)$/i;

/** What a number without a percent sign means. */
type Scale = 'fraction' | 'percent';

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** `text` as a fraction, or NaN. */
function fractionOf(text: string, scale: Scale): number {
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
/** The `,75` of `AK:0,75`, which would pass for the hands with a seven and a five. */
const DECIMALS = /,[2-9]+%?(?![^\s,;&!)}])/y;
/** After these, two digits are more likely the next hand: `33:1,22` and `33@50,22`. */
const ROUND_WEIGHT = /^1$|\d0$|5$/;
/** `27,5%` and `{62,5:AK}`, whose whole part would pass for hands. */
const DECIMAL_COMMA = /(?<![\w.:=@+-])[2-9]{1,2},\d%|(?<=^|[({])[2-9]{1,2},\d\d%|(?<=\{)[2-9]{2},\d\d?(?=:)/;
/** `fault` adds the spelling with a decimal point. */
const CUT_NUMBER = 'a comma separates terms; for two terms, put a space after it';

export function checkDecimalCommas(source: RangeText): void {
  const { text } = source;
  const found = text.includes(',') && /[%{]/.test(text) && DECIMAL_COMMA.exec(text);
  if (found) throw fault({ source, text: found[0], at: found.index }, CUT_NUMBER);
}

/** `:0.5`, `=0.5` or `@50` after the hands that began at `start`. Without one, the weight is 1. */
export function readWeightSuffix(scanner: Scanner, start: number, isOmaha: boolean): number {
  const sign = scanner.take(SIGN).trim();
  if (!sign) return 1;
  const number = scanner.take(VALUE);
  const place = scanner.since(start);
  const decimals = /^\d+$/.test(number) ? scanner.peek(DECIMALS) : '';
  if (decimals && (!ROUND_WEIGHT.test(number) || /^,\d%?$/.test(decimals))) {
    throw fault(scanner.since(start, scanner.at + decimals.length), CUT_NUMBER);
  }
  if (sign === '@' && Number(number) > 0 && Number(number) < 1) {
    throw fault(place, `"@" takes a percentage; write :${number} for a fraction, or @${number}% for so little`);
  }
  if (isOmaha && sign === ':' && Number(number) > LARGEST_ROUNDED_ONE) {
    const ranks = /^[2-9]+$/.test(number) ? `, or &${number} for those ranks` : '';
    throw fault(place, `a weight is at most 1; write @${number} for a percentage${ranks}`);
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
/** A share that whole classes reach exactly must not take one more through a rounding. */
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
  return { start, end };
}

/** A percentage that misses the size of a range by less than this part of it was probably meant as its label. */
const NEARLY_A_LABEL = 0.03;

/**
 * Charts print a range with its size, `22+,A2s+ (9.5%)`, or a hand with its frequency, `JJ (50%)`. Neither may be added
 * as a top share. Says whether `label` is the `share` of all hands that the rest of its list holds, and refuses it if it
 * nearly is, or `standsApart` as those two do. A whole percent is too coarse to prove itself a size.
 */
export function isLabelOf(label: Excerpt, standsApart: boolean, share: number): boolean {
  const printed = label.text.slice(0, -1);
  const exact = 100 * share;
  const size = exact.toFixed(Math.min(printed.split('.')[1]?.length ?? 1, 9));
  if (Number(size) === Number(printed)) return true;
  if (!standsApart && Math.abs(exact - Number(printed)) >= NEARLY_A_LABEL * exact) return false;
  throw unclearShare(label, `the rest of the range is ${size}%`, standsApart ? label.text : `0%-${label.text}`);
}

export function unclearShare(place: Excerpt, doubt: string, asShare: string): Error {
  const remedy = `take a label out, write a weight as in AA@${place.text.slice(0, -1)}, and a top share as in AA,${asShare}`;
  return fault(place, `it could be a label, a weight or a top share, and ${doubt}; ${remedy}`);
}
