import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_SETTING, ScoredHand } from '../../../src/history/score/scored-hand.js';
import { SheetReader, SheetWriter } from '../../../src/history/score/sheet.js';

const amount = fc
  .oneof(
    fc.constant(0),
    fc.maxSafeInteger().map((hundredths) => hundredths / 100),
    fc.integer({ min: -9999, max: 9999 }).map((hundredths) => hundredths / 100),
    fc.double({ min: -1e15, max: 1e15, noNaN: true }),
  )
  .map((value) => value + 0);
const amountOrNaN = fc.option(amount, { nil: NaN });
const word = fc.option(fc.string({ unit: 'binary', maxLength: 5 }));
const cards = fc.integer({ min: 0, max: 2 ** 36 });

const seat = fc.record({
  ...{ name: fc.string(), position: word, facts: fc.nat(2 ** 30 - 1), cards, made: word, stack: amountOrNaN },
  ...{ invested: amount, collected: amount, net: amount, evNet: amount, equity: amountOrNaN },
  ...{ otherEvNet: amount, otherEquity: amount, bets: fc.nat(300), moves: fc.integer({ min: 1, max: 300 }) },
});
const hand = fc.record({
  ...{ setting: word.map((table) => ({ ...NO_SETTING, table })), line: fc.maxSafeNat(), id: word, time: word },
  ...{ board: cards, otherBoards: fc.array(cards, { maxLength: 3 }), pot: amountOrNaN, rake: amountOrNaN },
  ...{ payoutMatches: fc.option(fc.boolean()), allInStreet: fc.option(fc.nat(2)), showsRule: fc.boolean() },
  seats: fc.array(seat, { maxLength: 23 }),
});

test('a sheet gives back exactly the hands that were written to it', () => {
  fc.assert(
    fc.property(fc.array(hand), (hands) => {
      const writer = new SheetWriter();
      for (const fields of hands) writer.add(Object.assign(new ScoredHand(), fields));
      const [reader, read] = [new SheetReader(writer.finish()), new ScoredHand()];
      for (const fields of hands) expect([reader.read(read), read]).toMatchObject([true, fields]);
      expect(reader.read(read)).toBe(false);
    }),
    { numRuns: 40 },
  );
});
