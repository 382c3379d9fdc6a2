import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount } from '../../../src/history/sites/grammar/cursor.js';

test.each([
  ['$1,234.5', 123450],
  ['[ 1.234,50 € ]', 123450],
  ['$ 3.243', 324300],
  ['1 123 698 chips', 112369800],
  ['RSD0', 0],
  ['$.50', 50],
  ['Rs.50', 5000],
  ['0.500', 50],
  ['50,979.51kr', 5097951],
  ['(18694, 9€ bounty)', 1869400],
  ['20 to 400', 2000],
  ['4.50. Collects: 9', 450],
])('%s is %d hundredths', (text, amount) => {
  expect(readAmount(text)).toBe(amount);
});

test.each([
  '',
  'N/A',
  '-5',
  '0.125',
  '1234.567',
  '1,23,4',
  '1.234.56',
  '1,234.567',
  '3.37k',
  '1.0E7',
  '\\x802',
  '\\u20ac5',
  '&#8364;5',
  '=E2=82=AC5',
  '=805',
  '9'.repeat(20),
])('%j is refused', (text) => {
  expect(() => readAmount(text)).toThrow(/amount/);
});

test('an amount reads back from the way that any of these countries writes it', () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'sv-SE', 'de-CH', 'nl-NL', 'ru-RU', 'pt-BR');
  const options = fc.record({ currency: fc.constantFrom('USD', 'EUR', 'SEK'), minimumFractionDigits: fc.nat(2) });
  fc.assert(
    fc.property(fc.nat(), locale, options, (amount, country, format) => {
      expect(readAmount((amount / 100).toLocaleString(country, { style: 'currency', ...format }))).toBe(amount);
    }),
  );
});

test('in English notation a point is always the decimal one, and a space ends the amount', () => {
  expect(['1.500', '1,500', '1,25', '20 400'].map((text) => readAmount(text, 'english'))).toEqual([
    150, 150000, 125, 2000,
  ]);
  expect(() => readAmount('1.125', 'english')).toThrow(/more than two decimals/);
});
