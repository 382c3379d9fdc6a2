import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate, parseCards, Table } from '../../src/browser.js';
import { gameOf } from '../../src/evaluator/games.js';
import { awardPots, buildPots, payoutsOf } from '../../src/rules/pots.js';
import { seededRandom } from '../../src/support/random.js';
import { fixture } from '../helpers/histories.js';

/** `script` is like `call 30 fold`: a number is a bet or raise to it. */
function play(hand, script) {
  for (const word of script.split(' ')) {
    hand.act(/\d/.test(word) ? { type: hand.legalActions()[2]?.type ?? 'raise', to: Number(word) } : { type: word });
  }
  return hand;
}

const deal = (stacks, options = {}, dealOptions = {}) =>
  new Table({ stacks, blinds: [5, 10], ...options }).deal(dealOptions);
const raiseOf = (hand) => hand.legalActions()[2];
const DEEP = [1000, 1000, 1000, 1000];

describe('pots', () => {
  test.each(JSON.parse(fixture('pots.json')).filter(({ expected }) => expected.pots))('$id', ({ input, expected }) => {
    const live = input.players.flatMap(({ folded }, at) => (folded ? [] : [at]));
    const pots = buildPots(
      input.players.map(({ contributed }) => contributed),
      live,
    );
    const hands = input.players.map(({ cards }) => parseCards(cards ?? ''));
    expect(pots).toEqual(expected.pots.map(({ amount, eligible }) => ({ amount, eligible })));
    expect(payoutsOf(awardPots(gameOf(), pots, hands, [parseCards(input.board)]), hands.length)).toEqual(
      expected.payouts,
    );
  });

  test('the odd chip goes to the first winner left of the button', () => {
    const cards = ['AcJd', 'AdJh', '2c3c'];
    const hand = deal([40, 40, 40], { button: 1, blinds: [5, 10] }, { cards, board: 'KsKh9s6d4h' });
    expect(play(hand, '40 fold call').result.payouts).toEqual([43, 42, 0]);
    const moved = deal([40, 40, 40], { button: 0 }, { cards: ['AcJd', '2c3c', 'AdJh'], board: 'KsKh9s6d4h' });
    expect(play(moved, '40 fold call').result.payouts).toEqual([42, 0, 43]);
  });

  test('hi-lo gives the odd chip to the high hand, and can quarter a pot', () => {
    const cards = ['Ac2cKdKh', 'Ad2dQsQh', '9c9dTcTd'];
    const hand = deal([33, 33, 33], { game: 'omaha-hilo' }, { cards, board: 'Ks7h5h3sJc' });
    expect(play(hand, '33 call call').result.payouts).toEqual([50 + 25, 24, 0]);
  });

  test('an uncalled bet goes back, and a big-blind ante is there for a short stack to win', () => {
    const hand = deal([100, 100, 4], { bigBlindAnte: 10 }, { cards: ['2c3d', '7c2d', 'AcAd'], board: 'Ks9h4h8sJc' });
    expect(play(hand, 'call fold').result).toMatchObject({
      returned: [0, 5, 0],
      payouts: [0, 2, 22],
      net: [-5, -13, 18],
    });
  });
});

describe('turns', () => {
  test('the button moves clockwise, past empty seats', () => {
    const table = new Table({ stacks: [100, 0, 100, 100], blinds: [5, 10] });
    const buttons = [1, 2, 3, 4].map(() => play(table.deal(), 'fold fold').button);
    expect(buttons).toEqual([3, 0, 2, 3]);
    expect(table.stacks).toEqual([95, 0, 105, 100]);
  });

  test.each([
    [2, { button: 1, big: 0 }],
    [0, { button: 1, big: 2 }],
    [1, { button: 0, big: 2 }],
  ])('when seat %i leaves a table of three, the big blind still moves on', (leaver, next) => {
    const table = new Table({ stacks: [100, 100, 100], blinds: [5, 10], button: 2 });
    play(table.deal(), 'fold fold');
    table.setStack(leaver, 0);
    const { button, events } = table.deal();
    expect({ button, big: events[1].seat }).toEqual(next);
  });

  test('whoever comes and goes, nobody posts the big blind twice in a row', () => {
    const seating = fc.array(fc.boolean(), { minLength: 6, maxLength: 6 }).filter((seats) => seats.filter(Boolean)[1]);
    fc.assert(
      fc.property(fc.array(seating, { minLength: 2 }), (seatings) => {
        const table = new Table({ stacks: new Array(6).fill(100), blinds: [5, 10] });
        let last = -1;
        for (const seats of seatings) {
          for (const [seat, isTaken] of seats.entries()) table.setStack(seat, isTaken ? 100 : 0);
          const hand = table.deal();
          expect(hand.events[1].seat).not.toBe(last);
          last = hand.events[1].seat;
          while (!hand.result) hand.act({ type: 'fold' });
        }
      }),
    );
  });

  test('the big blind has an option, and the small blind opens the flop', () => {
    const hand = deal(DEEP);
    expect(hand.toAct).toBe(2);
    play(hand, 'call call call');
    expect([hand.toAct, hand.legalActions()]).toEqual([
      1,
      [{ type: 'fold' }, { type: 'check' }, { type: 'raise', min: 20, max: 1000 }],
    ]);
    play(hand, 'check');
    expect([hand.street, hand.toAct, hand.pot, hand.board.length]).toEqual(['flop', 0, 40, 3]);
  });

  test('heads-up the button posts the small blind, and acts first only preflop', () => {
    const hand = deal([100, 100], { button: 0 });
    expect([hand.seat(0).bet, hand.seat(1).bet, hand.toAct]).toEqual([5, 10, 0]);
    expect(play(hand, 'call check').toAct).toBe(1);
  });

  test('a straddle moves the first turn and the minimum raise, and keeps an option', () => {
    const hand = deal(DEEP, {}, { straddles: [20] });
    expect([hand.toAct, raiseOf(hand).min]).toEqual([3, 40]);
    expect(play(hand, 'call call call').toAct).toBe(2);
  });

  test('a short big blind must be called in full, unless nobody else can bet', () => {
    expect(deal([100, 3, 100]).legalActions()[1]).toEqual({ type: 'call', amount: 10 });
    expect(deal([3, 100]).result.returned).toEqual([0, 2]);
  });
});

describe('raises', () => {
  test('a short all-in does not reopen the betting', () => {
    const hand = play(deal([90, 600, 70, 600]), '70 call 90 call');
    const reason = 'betting was not reopened for player 3: the all-in added 20, less than the full raise of 60';
    expect(() => hand.act({ type: 'raise', to: 300 })).toThrow(reason);
    expect(hand.legalActions()).toEqual([{ type: 'fold' }, { type: 'call', amount: 20 }]);
  });

  test('short all-ins that add up to a full raise do, for those who face all of it', () => {
    const hand = play(deal([1000, 1000, 1000, 140, 1000, 190]), '100 140 call 190 fold fold');
    expect([hand.toAct, raiseOf(hand)]).toEqual([2, { type: 'raise', min: 280, max: 1000 }]);
    expect(raiseOf(play(hand, 'call'))).toBeUndefined();
  });

  test('pot-limit allows a call and then the pot', () => {
    const hand = deal(DEEP, { limit: 'pot-limit' });
    expect(raiseOf(hand).max).toBe(35);
    expect(raiseOf(play(hand, '35')).max).toBe(120);
    expect(raiseOf(play(hand, 'call fold fold'))).toEqual({ type: 'bet', min: 10, max: 85 });
  });

  test('pot-limit counts short blinds in full, before the flop only', () => {
    expect(raiseOf(deal([1000, 4, 1000, 1000], { limit: 'pot-limit' })).max).toBe(35);
    const hand = deal([3, 1000, 1000, 1000], { limit: 'pot-limit' });
    expect(raiseOf(hand).max).toBe(35);
    expect(raiseOf(play(hand, '35')).max).toBe(120);
    expect(raiseOf(play(hand, 'call fold')).max).toBe(83);
  });

  test('in fixed-limit, half a bet reopens the betting and counts towards the cap', () => {
    const facing = (allIn) =>
      play(deal([1000, 10 + allIn, 1000], { limit: 'fixed-limit' }), `call call check 10 ${allIn} call`);
    expect(() => facing(14).act({ type: 'raise', to: 24 })).toThrow('added 4, less than half the full raise of 10');
    expect(raiseOf(facing(15))).toEqual({ type: 'raise', min: 25, max: 25 });
    expect(() => play(facing(15), '25 35 45')).toThrow('capped at 4 bets');
  });

  test('fixed-limit has one size, doubled from the turn, and four bets', () => {
    const hand = play(deal(DEEP, { limit: 'fixed-limit' }), '20 30 40');
    expect(() => hand.act({ type: 'raise', to: 50 })).toThrow('capped at 4 bets');
    expect(raiseOf(play(hand, 'fold fold call check check'))).toEqual({ type: 'bet', min: 20, max: 20 });
  });

  test.each([
    [{ type: 'check' }, 'it is 10 to call'],
    [{ type: 'bet', to: 30 }, 'raise instead'],
    [{ type: 'raise', to: 19 }, 'the minimum is 20'],
    [{ type: 'raise', to: 1001 }, 'they have only 1000'],
    [{ type: 'raise', to: 20.5 }, 'whole number'],
    [{ type: 'call', seat: 0 }, 'it is the turn of player 2'],
    [{ type: 'shove' }, '"shove" is not'],
    ['call', 'an action is an object'],
  ])('%j is refused, and changes nothing', (action, reason) => {
    const hand = deal(DEEP);
    expect(() => hand.act(action)).toThrow(
      expect.objectContaining({ code: 'ILLEGAL_ACTION', message: expect.stringContaining(reason) }),
    );
    expect([hand.toAct, hand.pot, hand.events.length]).toEqual([2, 15, 2]);
  });
});

test.each([
  [() => deal([100]), 'BAD_PLAYERS'],
  [() => deal([100, 0.5]), 'BAD_OPTION'],
  [() => deal(DEEP, { blinds: [10, 5] }), 'BAD_OPTION'],
  [() => deal(new Array(9).fill(50), { game: 'omaha', holeCards: 6 }), 'BAD_PLAYERS'],
  [() => deal([50, 50], { game: 'plo5', holeCards: 4 }), 'BAD_OPTION'],
  [() => deal(DEEP, {}, { cards: ['AhKh', 'Ah2c'] }), 'DUPLICATE_CARD'],
  [() => deal(DEEP, {}, { cards: ['Ah'] }), 'BAD_HAND'],
  [() => deal([100, 100], {}, { straddles: [20] }), 'ILLEGAL_ACTION'],
  [() => deal([100, 0]), 'ILLEGAL_ACTION'],
  [() => deal(DEEP, {}, null), 'BAD_OPTION'],
  [() => deal(DEEP, { limit: Symbol('limit') }), 'BAD_OPTION'],
  [() => deal([100, Object.create(null)]), 'BAD_OPTION'],
  [() => deal(DEEP, {}, { cards: [5] }), 'BAD_CARD'],
  [() => deal(DEEP).act({ type: 'raise', to: Symbol('all') }), 'ILLEGAL_ACTION'],
])('a bad table is refused (%#)', (make, code) => {
  expect(make).toThrow(expect.objectContaining({ code }));
});

test('a misspelt option is refused', () => {
  expect(() => deal(DEEP, { antes: 1 })).toThrow('did you mean "ante"?');
  expect(() => deal(DEEP, {}, { straddle: [20] })).toThrow('did you mean "straddles"?');
});

test('cards may be numbers, and a game its nickname', () => {
  expect(deal(DEEP, {}, { cards: [[51, 0]] }).seat(0).cards).toEqual(['As', '2c']);
  expect(deal(DEEP, { game: 'plo5' }).seat(0).cards).toHaveLength(5);
});

test('random hands conserve the chips, and pay what a chip-by-chip oracle pays', () => {
  const tables = fc.record({
    stacks: fc.array(fc.integer({ min: 1, max: 150 }), { minLength: 2, maxLength: 10 }),
    limit: fc.constantFrom('no-limit', 'pot-limit', 'fixed-limit'),
    game: fc.constantFrom('holdem', 'shortdeck', 'omaha'),
    ante: fc.nat(3),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(tables, (options) => {
      const { stacks, game } = options;
      const table = new Table({ ...options, blinds: [5, 10] });
      const hand = table.deal();
      const random = seededRandom(options.seed + 1);
      const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);
      while (!hand.result) {
        expect(hand.pot + total(stacks.map((_, seat) => hand.seat(seat).stack))).toBe(total(stacks));
        const legal = hand.legalActions();
        const { type, min, max } = legal[random() < 0.15 ? 0 : 1 + Math.floor(random() * (legal.length - 1))];
        if (min) for (const to of [min - 1, max + 1]) expect(() => hand.act({ type, to })).toThrow();
        hand.act({ type, to: min + Math.floor(random() ** 3 * (max - min + 1)) });
      }
      const { payouts, net, pots, showdown } = hand.result;
      expect(total(table.stacks)).toBe(total(stacks));
      expect(table.stacks).toEqual(stacks.map((_, seat) => hand.seat(seat).stack));
      // Each layer of one chip goes to the best live hand that reached it.
      const put = payouts.map((payout, seat) => payout - net[seat]);
      const live = stacks.map((_, seat) => seat).filter((seat) => hand.seat(seat).status !== 'folded');
      const values = stacks.map((_, seat) =>
        showdown ? evaluate(hand.seat(seat).cards.join(''), { board: hand.board.join(''), game }).value : 1,
      );
      const due = stacks.map(() => 0);
      const deepest = Math.max(...live.map((seat) => put[seat]));
      for (let layer = 1; layer <= Math.max(...put); layer++) {
        const reached = live.filter((seat) => put[seat] >= Math.min(layer, deepest));
        const winners = reached.filter((seat) => reached.every((other) => values[seat] >= values[other]));
        for (const seat of winners) due[seat] += put.filter((amount) => amount >= layer).length / winners.length;
      }
      for (const [seat, amount] of due.entries()) expect(Math.abs(payouts[seat] - amount)).toBeLessThan(pots.length);
    }),
    { numRuns: 500 },
  );
});
