// Amounts in the formats that give them as numbers.
import { grouped } from '../../../support/text.js';
import { MAX_AMOUNT } from '../../model/limits.js';
import { type Amount, HUNDREDTHS } from '../../model/record.js';
import { reject } from '../../model/refusal.js';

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
