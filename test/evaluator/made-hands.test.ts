import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setOf } from '../../src/cards/card-set.js';
import { parseCards } from '../../src/cards/parse.js';
import { gameOf } from '../../src/evaluator/games.js';
import { MADE_HANDS, MadeHandFinder, madeHandOrder } from '../../src/evaluator/made-hands.js';
import { deckOf, madeHand, RULES } from '../helpers/oracle.js';

const rank = (card) => card >> 2;

test.each([
  ['holdem', 'AhKd', 'Ks9h4h', 'top-pair'],
  ['holdem', 'Kd4c', 'Kc9d9h4s2c', 'top-pair'],
  ['holdem', 'QdQc', 'Ks9h4h', 'underpair'],
  ['holdem', '3d3c', 'KsKd7c7h', 'nothing'],
  ['holdem', 'Ad2c', '9c8d7h6s5c', 'nothing'],
  ['holdem', 'Kd2c', '7c7d7h7sQd', 'king-high'],
  ['holdem', 'Kh2c', 'KsKd7c', 'trips'],
  ['omaha', 'AhAd4c4s', 'Ts9s4d', 'set'],
  ['omaha', 'Ah9c9d2s', 'KhQhJh', 'low-pair'],
])('%s: %s on %s is %s', (game, hole, board, made) => {
  expect(new MadeHandFinder(gameOf({ game }), parseCards(board)).of(setOf(parseCards(hole)))).toBe(made);
});

test.each(Object.entries(RULES))('agrees with trying every five cards in %s', (_, rules) => {
  // Decks of few ranks or two suits deal paired boards and four-flushes.
  const decks = [() => true, (card) => rank(card) > 8, (card) => rank(card) > 5, (card) => card % 4 < 2];
  const deals = fc
    .constantFrom(...decks)
    .chain((keeps) => fc.shuffledSubarray(deckOf(rules).filter(keeps), { minLength: 14, maxLength: 14 }));
  fc.assert(
    fc.property(deals, fc.constantFrom(3, 4, 5), (cards, boardSize) => {
      const board = cards.slice(-boardSize);
      const finder = new MadeHandFinder(gameOf(rules.options), board);
      for (const hole of [0, 1, 3].map((first) => cards.slice(first, first + rules.hole))) {
        expect(finder.of(setOf(hole))).toBe(madeHand(hole, board, rules));
      }
    }),
    { numRuns: rules.omaha ? 120 : 400, unbiased: true },
  );
});

test('each game has its own order', () => {
  const strongest = (options) => madeHandOrder(gameOf(options)).slice(-7, -2).join(' ');
  expect(madeHandOrder(gameOf())).toEqual(MADE_HANDS);
  expect(strongest({ game: 'shortdeck' })).toBe('trips set straight full-house flush');
  expect(strongest({ game: 'shortdeck', tripsBeatStraight: true })).toBe('straight trips set full-house flush');
});
