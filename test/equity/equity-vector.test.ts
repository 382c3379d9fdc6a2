import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equitySync, equityVector, parseCards, parseRange } from '../../src/browser.js';
import { bruteForce, optionsOf, spots } from '../helpers/equity-oracle.js';
import { name, RULES } from '../helpers/oracle.js';

/** PioSOLVER's order: 2d2c, 2h2c, 2h2d, 2s2c and so on. */
const COMBOS = [...Array(52).keys()].flatMap((high) => [...Array(high).keys()].map((low) => name(high) + name(low)));
const RIVER = 'Ks9h4h2c7d';

function named(vector) {
  return Object.fromEntries(
    COMBOS.map((combo, at) => [combo, vector[at]]).filter(([, equity]) => !Number.isNaN(equity)),
  );
}

function weightsOf(hands) {
  return Float64Array.from(COMBOS, (combo) => hands[combo] ?? 0);
}

describe.each(Object.entries(RULES).filter(([, rules]) => !rules.omaha))('in %s', (_, rules) => {
  it('every combo has its equity by brute force, and the others NaN', () => {
    const check = (spot) => {
      const { combos } = bruteForce({ ...spot, ranges: ['random', spot.ranges[1]] });
      const { players, board, dead } = optionsOf(spot);
      const expected = Object.entries(combos).map(([combo, [, equity]]) => [combo, expect.closeTo(equity, 10)]);
      const inputs = [players[1], weightsOf(parseRange(players[1], rules.options).hands)];
      for (const range of inputs) {
        expect(named(equityVector(range, { ...rules.options, board, dead }))).toEqual(Object.fromEntries(expected));
      }
    };
    fc.assert(fc.property(spots(rules, { mostPlayers: 2 }), check), { numRuns: 10, endOnFailure: true });
  });

  it('a known hand against a random one agrees with brute force, from either seat', () => {
    const check = (spot, isFirst) => {
      const known = [spot.ranges[0].at(-1)];
      const heads = { ...spot, ranges: isFirst ? [known, 'random'] : ['random', known] };
      const expected = bruteForce(heads).players.map(({ equity, win, tie }) => ({
        equity: expect.closeTo(equity, 12),
        win: expect.closeTo(win, 12),
        tie: expect.closeTo(tie, 12),
      }));
      expect(equitySync(optionsOf(heads)).players).toMatchObject(expected);
    };
    const tables = spots(rules, { mostPlayers: 3, boardSizes: [3, 4, 5] });
    fc.assert(fc.property(tables, fc.boolean(), check), { numRuns: 14, endOnFailure: true });
  });
});

it.each([
  ['random', RIVER],
  ['random', 'AhJh9h7h5h'],
  ['random', 'Th9h8h7h'],
  ['random', '7h7d7c7s'],
  ['random', 'QsJsTs'],
  ['22+,A2s+:0.3,76o', 'Ks9h4h2h'],
  ['QQ+,AK:0.5', ''],
])('with a full deck, %s on "%s" gives what equity gives for each hand', (range, board) => {
  const vector = named(equityVector(range, { board }));
  const live = 52 - board.length / 2;
  expect(Object.keys(vector)).toHaveLength((live * (live - 1)) / 2);
  for (const combo of Object.keys(vector).filter((_, at) => at % 23 === 0)) {
    expect(vector[combo]).toBeCloseTo(equitySync({ players: [combo, range], board }).players[0].equity, 12);
  }
});

it.each([1e-12, 1e-30, 1e-250, 1e-320])('a weight of %d decides for a combo that blocks the rest', (tiny) => {
  const vector = named(equityVector(weightsOf({ AhAd: 1, QdQc: tiny, '3d3c': 3 * tiny }), { board: RIVER }));
  expect([vector.Ah9c, vector.As9c]).toEqual([expect.closeTo(0.75, 10), expect.closeTo(0, 10)]);
});

it('writes into out, which may be the weights, and reads cards in any spelling', () => {
  const expected = equityVector('random', { board: RIVER, dead: '3c' });
  const out = new Float64Array(1326).fill(1);
  expect(equityVector(out, { board: parseCards(RIVER), dead: ['3c'], out })).toBe(out);
  expect(out).toEqual(expected);
  expect(equityVector('any', { board: 'K♠ 9♥ 4♥ 2♣ 7♦', dead: '[3c]' })).toEqual(expected);
});

it.each([
  ['BAD_OPTION', 'random', { game: 'omaha' }],
  ['BAD_OPTION', 'random', { board: RIVER, out: new Float64Array(169) }],
  ['BAD_OPTION', 'random', { board: RIVER, out: new Float32Array(1326) }],
  ['BAD_OPTION', 'random', { bord: RIVER }],
  ['BAD_RANGE', undefined, { board: RIVER }],
  ['BAD_RANGE', weightsOf({ AhKh: 1, Ah2h: 1 }), { board: 'AsKsQs', game: 'shortdeck' }],
  ['BAD_BOARD', 'random', { board: 'Ks9h' }],
  ['BAD_CARD', 'random', { board: RIVER, game: 'shortdeck' }],
  ['BAD_CARD', 'random', { board: [0, 1, 52] }],
  ['DUPLICATE_CARD', 'random', { board: RIVER, dead: 'Ks' }],
  ['IMPOSSIBLE_DEAL', 'random', { board: [49, 50, 51], dead: [...Array(44).keys()] }],
  ['EMPTY_RANGE', weightsOf({ KsKh: 1, Ks9h: 1 }), { board: RIVER }],
])('refuses with %s', (code, range, options) => {
  expect(() => equityVector(range, options)).toThrow(expect.objectContaining({ code }));
});

it.each([-1, Number.NaN, Infinity])('names the row of a weight of %d', (weight) => {
  const weights = new Float64Array(1326).fill(1).with(777, weight);
  expect(() => equityVector(weights, { board: RIVER })).toThrow(/777/);
});
