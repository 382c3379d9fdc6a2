import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evaluate7, evaluateBatch } from '../../../src/browser.js';
import { BATCH_SIZE } from '../../../src/evaluator/sizes.layout.js';
import { seededRandom } from '../../../src/support/random.js';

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

it('names the hand with a repeated card or a byte that is no card', () => {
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
      const error = { code: stray ? 'BAD_CARD' : 'DUPLICATE_CARD', message: expect.stringContaining(`hand ${hand} `) };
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
