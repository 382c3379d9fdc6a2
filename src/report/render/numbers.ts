// Amounts as text: how many decimals they get, and their signs.
import { grouped } from '../../support/text.js';
import { type Text, toned } from './view.js';

export const CENT_DIGITS = 2;
/** As many as any format has. */
const MOST_DIGITS = 8;

/** Two decimals, and more where `whole` is so small that they would leave it under five digits. */
export function decimalsFor(whole: number): number {
  return Math.min(10, Math.max(2, 4 - Math.floor(Math.log10(Number(whole.toPrecision(6)) || 1))));
}

/** An amount as it was given. */
export function amountText(amount: number): string {
  return grouped(amount, Number.isInteger(amount) ? 0 : 8).replace(/(\.\d\d\d*?)0+$/, '$1');
}

/** The decimals that write all of `amounts` in full: none for whole numbers, and otherwise at least cents. */
export function digitsFor(amounts: readonly number[]): number {
  let digits = 0;
  for (const amount of amounts) {
    while (digits < MOST_DIGITS && Number(amount.toFixed(digits)) !== amount)
      digits = Math.max(CENT_DIGITS, digits + 1);
  }
  return digits;
}

export function signed(value: number, digits: number): string {
  const text = grouped(Math.abs(value), digits);
  return /[1-9]/.test(text) ? `${value > 0 ? '+' : '-'}${text}` : text;
}

/** An amount under a cent keeps its digits, where it would otherwise read as nothing. */
export function money(amount: number, digits: number): string {
  const isTiny = digits > 0 && Math.abs(amount) < 10 ** -digits;
  return signed(amount, isTiny ? Math.max(digits, digitsFor([Number(amount.toPrecision(2))])) : digits);
}

/** For what has no sign, such as a pot. */
export function size(amount: number, digits: number): string {
  return money(amount, digits).replace('+', '');
}

export function bySign(text: string): Text {
  return toned(text.startsWith('+') ? 'good' : text.startsWith('-') && 'bad', text);
}
