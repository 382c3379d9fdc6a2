import { quote } from '../../errors.js';
import { MAX_AMOUNT } from '../limits.js';
import { type Amount, HUNDREDTHS } from '../record.js';
import { reject } from '../refusal.js';

const ZERO = 0x30;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
/** As in `Rs. 1`. */
const LONGEST_SIGN = 4;

function isDigitAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= ZERO && code <= ZERO + 9;
}

/** Reads `1,234.5`, after any currency sign, in hundredths. What follows the number is not looked at. */
export function amountAt(text: string, from = 0): Amount {
  let at = from;
  for (; !isDigitAt(text, at); at++) {
    if (at === from + LONGEST_SIGN || at >= text.length || text.charCodeAt(at) === MINUS) unreadable(text);
  }
  let amount = 0;
  for (; at < text.length; at++) {
    if (isDigitAt(text, at)) amount = amount * 10 + (text.charCodeAt(at) - ZERO);
    else if (text.charCodeAt(at) !== COMMA || !isDigitAt(text, at + 1)) break;
    // A comma before anything but three digits is a decimal comma, and would be misread a hundredfold.
    else if (!isDigitAt(text, at + 2) || !isDigitAt(text, at + 3) || isDigitAt(text, at + 4)) unreadable(text);
  }
  amount *= HUNDREDTHS;
  if (at < text.length && text.charCodeAt(at) === POINT) {
    for (let place = 10; ++at < text.length && isDigitAt(text, at); place = Math.floor(place / 10)) {
      const digit = text.charCodeAt(at) - ZERO;
      if (place === 0 && digit > 0) reject(`an amount has more than two decimals in ${quote(text)}`);
      amount += digit * place;
    }
  }
  if (amount > MAX_AMOUNT) reject(`an amount is too large in ${quote(text)}`);
  return amount;
}

/** The amount that follows the first `label` at or after `from`. */
export function amountAfter(text: string, label: string, from = 0): Amount {
  const at = text.indexOf(label, from);
  return at < 0 ? unreadable(text) : amountAt(text, at + label.length);
}

/** Up to a dozen characters, such as `[ $` or `RSD`, then digits with single marks between them. */
const LOCAL_NUMBER = /^[^\d-]{0,12}(\d+(?:[.,'’]\d+|\s\d{3}(?!\d))*)([kKM]\b|[eE][+-]?\d)?/;
const GROUPED_DIGITS = /^(?:\d+|[1-9]\d{0,2}(\D)\d{3}(?:\1\d{3})*)$/;

/**
 * Reads the first amount of `text` in any country's notation, in hundredths: `$1,234.5`, `1.234,50 €`, `1 234kr`.
 * The sites print two decimals at most, so a mark before three digits is one of thousands.
 */
export function localAmount(text: string): Amount {
  const [, number, multiplier] = LOCAL_NUMBER.exec(text) ?? unreadable(text);
  const [fraction = '', mark, decimals = ''] = /([.,])(\d\d?)$/.exec(number) ?? [];
  const whole = number.slice(0, number.length - fraction.length);
  if (multiplier || !GROUPED_DIGITS.test(whole) || (mark && whole.includes(mark))) unreadable(text);
  const amount = Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0'));
  return amount <= MAX_AMOUNT ? amount : reject(`an amount is too large in ${quote(text)}`);
}

/** The amount in local notation that follows the first `label`. */
export function localAmountAfter(text: string, label: string): Amount {
  const at = text.indexOf(label);
  return at < 0 ? unreadable(text) : localAmount(text.slice(at + label.length));
}

function unreadable(text: string): never {
  return reject(`cannot read the amount in ${quote(text)}`);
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
};
const CURRENCY_CODE = /(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/;
const CURRENCY_SIGN = /[RC]?\$|Rs\.|\p{Sc}/u;

/** The currency of stakes such as `$1/$2 CAD`: the code if there is one, else what the sign stands for. */
export function currencyOf(stakes: string): string | null {
  const sign = CURRENCY_SIGN.exec(stakes)?.[0];
  return CURRENCY_CODE.exec(stakes)?.[0] ?? (sign ? (CURRENCY_SIGNS[sign] ?? sign) : null);
}
