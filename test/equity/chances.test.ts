import { describe, expect, test } from 'vitest';
import { equitySync, evaluate, parseRange } from '../../src/index.js';

const DECK = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
const cardsLeft = (...texts) => DECK.filter((card) => !texts.join('').match(/../g).includes(card));
const handsOf = (range, dead, game) => Object.entries(parseRange(range, { dead, game }).hands);
const sum = (items, part) => items.reduce((total, item) => total + part(item), 0);

describe('outs from behind', () => {
  test('of a flush draw are nine cards, with the chances of the books', () => {
    const { fromBehind } = equitySync({ players: ['5h4h', 'AsKd'], board: 'AhKh9c', by: 'card' }).breakdown;
    // The nine of hearts pairs the board, but aces and kings are still only two pair.
    expect(fromBehind).toMatchObject({ probability: 1, outs: 9, next: 9 / 45 });
    expect(fromBehind.byRiver).toBeCloseTo(1 - (36 * 35) / (45 * 44), 12);
  });

  test.each([
    ['AhQh', 'TT+:0.5,AK,JTs,44', [], 'Ks9h4h', 'holdem'],
    ['AhQh', 'random', ['8c8d'], 'Ks9h4h2c', 'holdem'],
    ['Ah2hQdJc', 'KK32,9944', [], 'Ks8h4h', 'omaha-hilo'],
  ])('of %s against %s are those of each of its hands', (hand, range, known, board, game) => {
    const leads = (other, cards) => {
      const [own, ...others] = [hand, other, ...known].map((hole) => evaluate(hole, { board: cards, game }));
      const bestLow = Math.max(1, ...others.map(({ low }) => low?.value ?? 0));
      return others.every(({ value }) => value <= own.value) || (own.low?.value ?? 0) >= bestLow;
    };
    const all = handsOf(range, hand + known.join('') + board, game);
    const behind = all
      .filter(([other]) => !leads(other, board))
      .map(([other, weight]) => {
        const next = cardsLeft(hand, other, board, ...known);
        return { weight, next, outs: next.filter((card) => leads(other, board + card)) };
      });
    const weightOf = (isMeant) => sum(behind.filter(isMeant), ({ weight }) => weight);
    const { fromBehind } = equitySync({ players: [hand, range, ...known], board, game, by: 'card' }).breakdown;
    expect(fromBehind.probability).toBeCloseTo(weightOf(Boolean) / sum(all, ([, weight]) => weight), 12);
    expect(fromBehind.outs).toBeCloseTo(sum(behind, ({ weight, outs }) => weight * outs.length) / weightOf(Boolean), 9);
    expect(fromBehind.cards.map(({ card }) => card).sort()).toEqual(
      [...new Set(behind.flatMap(({ outs }) => outs))].sort(),
    );
    for (const { card, share } of fromBehind.cards) {
      expect(share).toBeCloseTo(
        weightOf(({ outs }) => outs.includes(card)) / weightOf(({ next }) => next.includes(card)),
        12,
      );
    }
  });
});

test('the hands on the turn are those of every deal and turn', () => {
  const [own, opposing, board] = ['AhQh,99:0.5,JTs', 'KK,AKs:0.25,QJs', 'Ks9h4h'];
  const deals = handsOf(own, board).flatMap(([hand, weight]) =>
    handsOf(opposing, board + hand).flatMap(([other, otherWeight]) =>
      cardsLeft(hand, other, board).map((turn) => ({ ...evaluate(hand + board + turn), weight: weight * otherWeight })),
    ),
  );
  const { categories } = equitySync({ players: [own, opposing], board, by: 'category' }).breakdown;
  for (const { category, turn } of categories) {
    const held = sum(deals, (deal) => (deal.category === category ? deal.weight : 0));
    expect(turn).toBeCloseTo(held / sum(deals, ({ weight }) => weight), 12);
  }
});

test.each(['AhKh', 'AKs,72s:0.5'])('%s flops a flush draw as often as the books say', (hand) => {
  const { floppedDraws } = equitySync({ players: [hand, 'QQ+'], by: 'made', trials: 100 }).breakdown;
  // Two of the 11 cards of the suit and one of the 39 others, in 19,600 flops.
  expect(floppedDraws.find(({ draw }) => draw === 'flush-draw').probability).toBeCloseTo((55 * 39) / 19_600, 12);
});
