import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate, formatCards, handValue, parseCards, showdown } from '../../src/browser.js';
import { runout } from '../helpers/cli.js';
import { deckOf, RULES, text } from '../helpers/oracle.js';

const coded = (code) => expect.objectContaining({ code });

describe.each(Object.entries(RULES))('handValue: %s', (_, rules) => {
  const { hole: holeSize, options } = rules;
  const deals = fc.shuffledSubarray(deckOf(rules), { minLength: holeSize + 3, maxLength: holeSize + 5 });

  it("is evaluate's value on every street", () => {
    fc.assert(
      fc.property(deals, (cards) => {
        const [hole, board] = [cards.slice(0, holeSize), cards.slice(holeSize)];
        const { value } = evaluate(text(hole), { ...options, board: text(board) });
        expect([handValue(hole, Uint8Array.from(board), options), handValue(text(hole), board, options)]).toEqual([
          value,
          value,
        ]);
      }),
    );
  });

  it('refuses a card that stands twice', () => {
    fc.assert(
      fc.property(deals, fc.nat(), fc.nat(), (cards, from, step) => {
        const twice = cards.with((from + 1 + (step % (cards.length - 1))) % cards.length, cards[from % cards.length]);
        expect(() => handValue(twice.slice(0, holeSize), twice.slice(holeSize), options)).toThrow(
          coded('DUPLICATE_CARD'),
        );
      }),
    );
  });
});

it.each([
  [
    [
      [0, 52],
      [1, 2, 3],
    ],
    'BAD_CARD',
  ],
  [
    [
      [0, -1],
      [1, 2, 3],
    ],
    'BAD_CARD',
  ],
  [
    [
      [0, 4.5],
      [1, 2, 3],
    ],
    'BAD_CARD',
  ],
  [
    [
      [0, '9'],
      [1, 2, 3],
    ],
    'BAD_CARD',
  ],
  [[[0, 51], [50, 49, 48], { game: 'shortdeck' }], 'BAD_CARD'],
  [[7, [1, 2, 3]], 'BAD_CARD'],
  [[[0, 51]], 'BAD_HAND'],
  [[[0, 51], [1, 2, 3], { game: 'omaha' }], 'BAD_HAND'],
  [
    [
      [0, 51, 50],
      [1, 2],
    ],
    'BAD_BOARD',
  ],
  [[[0, 51], [1, 2, 3], { gmae: 'omaha' }], 'BAD_OPTION'],
  [[[0, 51], [1, 2, 3], 'omaha'], 'BAD_OPTION'],
])('handValue refuses %j', (args, code) => {
  expect(() => handValue(...args)).toThrow(coded(code));
});

it('formatCards undoes parseCards', () => {
  expect([formatCards([0, 51]), formatCards(parseCards('Td 9h'))]).toEqual(['2cAs', 'Td9h']);
  expect(() => formatCards([52])).toThrow(coded('BAD_CARD'));
});

it('showdown gives the JSON of eval', () => {
  const printed = JSON.parse(runout(['eval', 'AhKh', 'QsQd', '--board', 'Qh8c5h2h8d', '--json']).stdout);
  expect(showdown(['AhKh', parseCards('QsQd')], { board: parseCards('Qh8c5h2h8d') })).toEqual(printed);
});

it("refuses four hole cards beside a board until the game is named, as Hold'em would give them a flush", () => {
  const [hole, board] = [parseCards('AhKhQhJh'), parseCards('Th9c4c')];
  const refusal = expect.objectContaining({ code: 'BAD_HAND', message: expect.stringContaining('omaha') });
  expect(() => handValue(hole, board)).toThrow(refusal);
  expect(() => evaluate(hole, { board })).toThrow(refusal);
  expect(evaluate(hole, { board, game: 'omaha' }).category).toBe('high-card');
  expect(handValue(hole, board, { game: 'holdem' })).toBe(7462);
});

it('refuses a second board among the options', () => {
  expect(() => handValue('AhKh', 'Th9c4c', { board: 'QhJhTh' })).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION' }),
  );
});
