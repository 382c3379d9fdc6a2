import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate7, evaluateBatch, handValue } from '../../../src/browser.js';
import { BATCH_SIZE } from '../../../src/evaluator/sizes.layout.js';
import { seededRandom } from '../../../src/support/random.js';
import { bestHigh, deckOf, RULES } from '../../helpers/oracle.js';

function randomHands(count) {
  const random = seededRandom(count);
  const deck = [...Array(52).keys()];
  return new Uint8Array(count * 7).map((_, at) => {
    const [place, other] = [at % 7, (at % 7) + Math.floor(random() * (52 - (at % 7)))];
    [deck[place], deck[other]] = [deck[other], deck[place]];
    return deck[place];
  });
}

it.each([0, 1, 15, 17, 256, 257, BATCH_SIZE - 1, BATCH_SIZE, BATCH_SIZE + 1, 2 * BATCH_SIZE + 1, 200_003])(
  'ranks %i hands as evaluate7 does',
  (count) => {
    const cards = randomHands(count);
    const out = new Uint16Array(count + 1).fill(9999);
    expect(evaluateBatch(cards, out)).toBe(out);
    const wrong = out.findIndex(
      (value, hand) => value !== (hand < count ? evaluate7(...cards.subarray(hand * 7, hand * 7 + 7)) : 9999),
    );
    expect(wrong).toBe(-1);
  },
);

it('names the row with a repeated card or a byte that is no card', () => {
  const good = randomHands(2 * BATCH_SIZE + 50);
  const nearBoundary = fc
    .tuple(fc.constantFrom(1, 2), fc.integer({ min: -20, max: 20 }))
    .map(([batch, off]) => batch * BATCH_SIZE + off);
  const hands = fc.oneof(fc.nat(2 * BATCH_SIZE + 49), nearBoundary);
  const places = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(hands, places, fc.option(fc.integer({ min: 52, max: 255 })), (hand, [place, other], stray) => {
      const cards = good.slice();
      cards[hand * 7 + place] = stray ?? cards[hand * 7 + other];
      const error = { code: stray ? 'BAD_CARD' : 'DUPLICATE_CARD', message: expect.stringContaining(`row ${hand} `) };
      expect(() => evaluateBatch(cards)).toThrow(expect.objectContaining(error));
    }),
    { numRuns: 600 },
  );
});

it('refuses arrays of the wrong kind or size', () => {
  expect(() => evaluateBatch(new Uint8Array(8))).toThrow(expect.objectContaining({ code: 'BAD_HAND' }));
  expect(() => evaluateBatch([0, 1, 2, 3, 4, 5, 6])).toThrow(expect.objectContaining({ code: 'BAD_HAND' }));
  expect(() => evaluateBatch(randomHands(2), new Uint16Array(1))).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION' }),
  );
  expect(() => evaluateBatch(randomHands(2), new Uint8Array(2))).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION' }),
  );
});

describe.each(Object.entries(RULES).flatMap(([name, rules]) => [3, 4, 5].map((street) => [name, street, rules])))(
  '%s with a board of %i',
  (_, boardCards, rules) => {
    const options = { ...rules.options, holeCards: rules.hole, boardCards };
    const size = rules.hole + boardCards;
    // Decks of few ranks or suits deal full houses, long flushes and straight flushes.
    const decks = [() => true, (card) => card >= 36, (card) => card % 4 < 2, (card) => card % 4 === 0 || card > 40];
    const row = fc
      .constantFrom(...decks)
      .chain((keeps) => fc.shuffledSubarray(deckOf(rules).filter(keeps), { minLength: size, maxLength: size }));
    const rows = fc.sample(fc.noBias(row), 1500);
    const split = (cards) => [cards.slice(0, rules.hole), cards.slice(rules.hole)];

    it('gives the values of handValue, in the order of brute force', () => {
      const values = [...evaluateBatch(Uint8Array.from(rows.flat()), undefined, options)];
      expect(values).toEqual(rows.map((cards) => handValue(...split(cards), rules.options)));
      const scores = rows.slice(0, 40).map((cards) => bestHigh(...split(cards), rules).score);
      const places = (list) => list.map((own) => list.filter((other) => other < own).length);
      expect(places(values.slice(0, 40))).toEqual(places(scores));
    });

    it('names a bad row, in any batch and at any place in it', () => {
      const good = Uint8Array.from([...rows, ...rows, ...rows].flat());
      for (let place = 0; place < size; place++) {
        const index = place % 2 ? BATCH_SIZE + place : place;
        const faults = [
          [good[index * size + ((place + 1) % size)], 'DUPLICATE_CARD'],
          [rules.lowest ? 15 : 52, 'BAD_CARD'],
        ];
        for (const [card, code] of faults) {
          const error = { code, index, message: expect.stringContaining(`row ${index} `) };
          const cards = good.with(index * size + place, card);
          expect(() => evaluateBatch(cards, undefined, options)).toThrow(expect.objectContaining(error));
        }
      }
    });
  },
);

it('takes whole hands without a board, and the size that the name of a game states', () => {
  expect([...evaluateBatch(Uint8Array.of(51, 47, 43, 39, 35), undefined, { holeCards: 5, boardCards: 0 })]).toEqual([
    7462,
  ]);
  expect(evaluateBatch(Uint8Array.of(51, 47, 0, 1, 2, 43, 39, 35, 4, 5), undefined, { game: 'plo5' })[0]).toBe(7462);
});

it.each([
  { boardCards: 2 },
  { boardCards: 3.5, holeCards: 2.5 },
  { boardCards: 0 },
  { holeCards: 4, game: 'holdem' },
  { holeCards: 4, boardCards: 3 },
  { game: 'omaha', boardCards: 0 },
  { game: 'plo5', holeCards: 4 },
  { board: 5 },
])('refuses %j', (options) => {
  expect(() => evaluateBatch(new Uint8Array(0), undefined, options)).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION' }),
  );
});

it('ranks all 2,598,960 five-card hands into the published counts', () => {
  const cards = new Uint8Array(2_598_960 * 5);
  let at = 0;
  for (let a = 4; a < 52; a++)
    for (let b = 3; b < a; b++)
      for (let c = 2; c < b; c++)
        for (let d = 1; d < c; d++) for (let e = 0; e < d; e++, at += 5) cards.set([c, a, e, b, d], at);
  const byValue = new Uint32Array(7463);
  for (const value of evaluateBatch(cards, undefined, { boardCards: 3 })) byValue[value]++;
  // From high card up: how many values a category has, and how many hands have each of them.
  const categories = [
    [1277, 1020],
    [2860, 384],
    [858, 144],
    [858, 64],
    [10, 1020],
    [1277, 4],
    [156, 24],
    [156, 4],
    [10, 4],
  ];
  expect([...byValue]).toEqual([0, ...categories.flatMap(([values, hands]) => Array(values).fill(hands))]);
});
