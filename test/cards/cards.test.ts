import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardsText, classIndex, className, comboCards, comboIndex } from '../../src/cards/card.js';
import { parseCards } from '../../src/cards/parse.js';

describe('parseCards', () => {
  it('numbers a card 4 * rank + suit', () => {
    expect(parseCards('2c As Td')).toEqual([0, 51, 33]);
  });

  it.each(['AhTh', 'Ah Th', 'ah,TH', 'Ah10h', 'A♥T♡', '[Ah Th]', ' A♥\ufe0f\u00a0T♥\ufe0f\n'])('reads %j', (text) => {
    expect(parseCards(text)).toEqual([50, 34]);
  });

  it.each([
    ['AhK', 'BAD_CARD', 'no suit'],
    ['Ah1h', 'BAD_CARD', '"1" is not a rank'],
    ['A\u0441', 'BAD_CARD', 'U+0441'],
    ['Jh 2c jH', 'DUPLICATE_CARD', 'Jh'],
  ])('refuses %j', (text, code, words) => {
    expect(() => parseCards(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
  });

  it('reads back what is written', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(51)), (cards) => {
        expect(parseCards(cardsText(cards))).toEqual(cards);
      }),
    );
  });

  it('gives cards or a coded error for any text', () => {
    const text = fc.string({ unit: fc.oneof(fc.constantFrom(...'AKT210hs ,♥'), fc.string({ unit: 'binary' })) });
    fc.assert(
      fc.property(text, (input) => {
        try {
          expect(parseCards(input).every((card) => card >= 0 && card < 52)).toBe(true);
        } catch (error) {
          expect(error.code).toMatch(/^(BAD|DUPLICATE)_CARD$/);
        }
      }),
    );
  });
});

describe('combos', () => {
  it('numbers each pair of cards once', () => {
    for (let combo = 0; combo < 1326; combo++) expect(comboIndex(...comboCards(combo))).toBe(combo);
    expect(comboCards(1325)).toEqual([51, 50]);
  });

  it.each([
    ['AhAd', 'AA', 0],
    ['KhAh', 'AKs', 1],
    ['AhKd', 'AKo', 13],
    ['2c2d', '22', 168],
  ])('puts %s in the cell %s', (cards, name, index) => {
    expect(classIndex(...parseCards(cards))).toBe(index);
    expect(className(index)).toBe(name);
  });
});
