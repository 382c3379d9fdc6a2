import { describe, expect, it } from 'vitest';
import { equitySync, parseRange } from '../../../src/browser.js';
import { cardsIn, choose } from '../../../src/cards/card-set.js';
import { gameOf } from '../../../src/evaluator/games.js';
import { classOrder, listClasses } from '../../../src/ranges/omaha/classes.js';
import { handOf } from '../../../src/ranges/sets/packed-hands.js';
import { text } from '../../helpers/oracle.js';

/** The same for hands that differ only by suits. */
const className = (hand) =>
  [...'cdhs']
    .map((suit) => [...hand].filter((_, at) => hand[at + 1] === suit).join(''))
    .sort()
    .join('/');

describe.each([
  [4, 16_432],
  [5, 134_459],
])('with %i cards', (holeCards, classCount) => {
  const classes = listClasses(holeCards);
  const { ranks, suits } = classes;
  const exampleOf = (place) => text(cardsIn(handOf(holeCards, ranks[place], suits[place].example)));
  const total = choose(52, holeCards);

  it(`there are ${classCount} classes, which hold every hand`, () => {
    expect(ranks).toHaveLength(classCount);
    expect(suits.reduce((sum, { count }) => sum + count, 0)).toBe(total);
    expect(parseRange('100%', { game: 'omaha', holeCards }).combos).toBe(total);
  });

  describe.each(['omaha', 'omaha-hilo'])('in %s', (game) => {
    const order = classOrder(gameOf({ game }), holeCards, classes);

    it('the order holds each class once', () => {
      expect([order.length, new Set(order).size]).toEqual([classCount, classCount]);
    });

    it('a top share is whole classes, in order, until it is reached', () => {
      const held = Object.keys(parseRange('0.2%', { game, holeCards }).hands).map(className);
      const first = Array.from(new Set(held), (_, at) => className(exampleOf(order[at])));
      expect(new Set(held)).toEqual(new Set(first));
      expect(held.length).toBeGreaterThanOrEqual(total / 500);
      expect(held.filter((name) => name !== first.at(-1)).length).toBeLessThan(total / 500);
    });

    it('the order falls with the sampled equity against three random hands', () => {
      const equities = [0, 0.01, 0.05, 0.15, 0.35, 0.6, 0.8, 0.97, 1].map((share) => {
        const players = [exampleOf(order[Math.floor(share * (classCount - 1))])];
        return equitySync({ game, players, random: 3, error: 0.002 }).players[0].equity;
      });
      expect(equities).toEqual(equities.toSorted((a, b) => b - a));
    });
  });
});

it('six cards have no order', () => {
  expect(() => parseRange('15%', { game: 'plo6' })).toThrow('four or five cards, not 6');
});
