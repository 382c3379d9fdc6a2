import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { equitySync } from '../../src/browser.js';
import { gameOf } from '../../src/evaluator/games.js';
import { countOf } from '../../src/ranges/hands.js';
import { parseRange } from '../../src/ranges/range.js';
import { readRange } from '../../src/ranges/read.js';

describe('what people type', () => {
  test.each([
    ['Ah??', 'AhXx'],
    ['??Ah', 'AhXx'],
    ['????', 'random'],
    ['Ah ??', 'AhXx'],
    ['[?? ??]', 'random'],
    ['any', 'random'],
    ['Any two cards', 'random'],
    ['any 2!22', 'random!22'],
    ['10 %', '10%'],
    ['ATC', 'random'],
    ['top 10%', '10%'],
    ['Top10%,22', '10%,22'],
    ['KQ-76s', 'KQs-76s'],
    ['A5-A2o', 'A5o-A2o'],
    ['Kx+', 'Kx,Ax'],
    ['Qxs+', 'Qxs,Kxs,Axs'],
    ['[12,5]AK[/12,5]', 'AK:0.125'],
    ['[9.5%] AK [/9.5%]', 'AK:0.095'],
    ['6%,22+', '22+,6%'],
    ['(15%) !AA', '15%!AA'],
    ['50%(5%) 22', '5%:0.5,22'],
    ['AK:0, 75', '75'],
  ])('%s is %s', (text, plain) => {
    expect(parseRange(text).hands).toEqual(parseRange(plain).hands);
  });

  test.each(['AAxx', 'JT98', 'KKds', 'AA$ds'])('%s is refused as a range for Omaha', (text) => {
    expect(() => parseRange(text)).toThrow('choose the game omaha');
  });

  test.each(['22+,A2s+ (9.5%)', '22+,A2s+(9.50%)', '9.5% 22+ A2s+', '[9.5%] 22+,A2s+', '22+,A2s+ (top 9.5%)'])(
    '%s has a label',
    (text) => {
      expect(parseRange(text)).toMatchObject({ combos: 126, warnings: [] });
    },
  );

  test('a label can stand beside groups and exclusions', () => {
    expect(parseRange('22+,(A2s+!A3s) (9.2%)').hands).toEqual(parseRange('22+,A2s,A4s+').hands);
  });

  test.each([
    'JJ (50%)',
    'JJ(50%)',
    'JJ [50%]',
    'JJ {50%}',
    'JJ 50%',
    '50% JJ',
    'JJ\t50 %',
    'KK+ (100%), TT (50%)',
    'JJ,50%\nTT,25%',
    '[50]JJ (50%)[/50]',
    '22+,A2s+ (10%)',
    '22+,A2s+ (top 10%)',
    '22+,A2s+ (9.4%)',
    '22+,A2s+,9.4%',
  ])('%j is refused, as its percentage may be a label or a weight', (text) => {
    expect(() => parseRange(text)).toThrow('could be a label, a weight or a top share');
  });

  test('a weight in brackets is not a hand', () => {
    expect(() => parseRange('JJ (75)')).toThrow('AA@75');
  });

  test.each([
    'AK:0,5',
    'AK:0,50',
    '0,5(AK)',
    'AK@33,3',
    'AK:33,3%',
    '{12,5:AK}',
    '12,5%',
    'AJs:0,75',
    'AK=0,25',
    '27,5%',
    '{62,5:AK}',
    'AQ@33,33',
  ])('%s names its comma', (text) => {
    expect(() => parseRange(text)).toThrow('decimal point');
  });
});

describe('the weights of PioSOLVER', () => {
  const weights = Object.assign(Array(1326).fill('0'), { 0: '1', 2: '0.25', 3: '1e-05', 1325: '0.5' });

  test.each([
    ['spaces', weights.join(' ')],
    ['commas', `[${weights.join(',')}]`],
    ['lines', `${weights.join(',\r\n')}\r\n`],
    ['decimal commas', weights.join(';').replaceAll('.', ',')],
  ])('are read with %s', (_, text) => {
    expect(parseRange(text).hands).toEqual({ '2d2c': 1, '2h2d': 0.25, '2s2c': 0.00001, AsAh: 0.5 });
  });

  test('must be all there', () => {
    expect(() => parseRange(weights.slice(1).join(' '))).toThrow('1325 numbers');
    expect(() => parseRange(weights.with(99, '7').join(' '))).toThrow('at most 1');
  });
});

describe('a list of 1,326 weights', () => {
  const [holdem, shortdeck] = [gameOf(), gameOf({ game: 'shortdeck' })];
  const listOf = (entries) => Object.assign(Array(1326).fill(0), entries);
  const weights = listOf({ 0: 1, 2: 0.25, 1325: 1.005 });

  test.each([Array, Float32Array, Float64Array])('is a range, as %o', (Kind) => {
    const list = Kind.from(weights);
    expect(parseRange(list).hands).toEqual({ '2d2c': 1, '2h2d': 0.25, AsAh: 1 });
    expect(parseRange('22', { keep: list }).text).toBe(parseRange('2d2c,2h2d:0.25').text);
    const [byList, byText] = [list, '2d2c,2h2d:0.25,AsAh'].map(
      (range) => equitySync({ players: ['KhKd', range], board: '2s7d9c' }).players[0].equity,
    );
    expect(byList).toBe(byText);
  });

  test('is copied, and at full weight is a random hand', () => {
    const list = new Float64Array(1326).fill(1);
    expect(readRange(holdem, list).handsAt([], 2)).toBe('random');
    const range = readRange(holdem, list.fill(0.5));
    list.fill(0);
    expect([...range.handsAt([], 2).weights]).toEqual(Array(1326).fill(0.5));
  });

  test.each([
    [holdem, weights.slice(1), 'has 1,326, one for each hand of two cards, but this has 1,325'],
    [holdem, Array(169).fill(1), 'but this has 169'],
    [holdem, listOf({ 5: Number.NaN }), 'row 5 of the weights, 2s2h, is NaN'],
    [holdem, listOf({ 1325: -1 }), 'row 1325 of the weights, AsAh, is -1'],
    [holdem, listOf({ 1: 50 }), 'row 1 of the weights, 2h2c, is 50'],
    [holdem, listOf({ 1: '1' }), 'row 1 of the weights, 2h2c, is of type string'],
    [holdem, listOf({}), 'all its weights are 0'],
    [shortdeck, weights, 'row 0 of the weights, 2d2c, is not in Short deck'],
    [shortdeck, weights.join(' '), 'row 0 of the weights, 2d2c, is not in Short deck'],
    [gameOf({ game: 'omaha' }), weights, 'no range of Omaha'],
    [gameOf({ game: 'omaha' }), weights.join(' '), 'no range of Omaha'],
  ])('is refused where it is bad (%#)', (game, list, words) => {
    expect(() => readRange(game, list)).toThrow(words);
    expect(() => parseRange(list, { game: game.name })).toThrow(words);
  });
});

describe('text for other tools', () => {
  test.each([
    ['pio', 'AA,AKs:0.5,AhQh:0.333,KK:0.0000001'],
    ['gto+', 'AA,[50]AKs[/50],[33.3]AhQh[/33.3],[0.00001]KK[/0.00001]'],
  ])('%s has classes where they are whole', (as, text) => {
    expect(parseRange('AA,KK:1e-7,AKs:0.5,AhQh:0.333', { as }).text).toBe(text);
  });

  test('combos has every combo, in Omaha too', () => {
    expect(parseRange('AKs:0.5,!AsKs', { as: 'combos', dead: 'Kd' }).text).toBe('AhKh:0.5,AcKc:0.5');
    expect(parseRange('KsAAA@25!As', { as: 'combos', game: 'omaha' }).text).toBe('AhAdAcKs:0.25');
    expect(() => parseRange('AA', { as: 'pio', game: 'omaha' })).toThrow('`as` combos');
    expect(() => parseRange('AA', { as: 'combos', game: 'plo6' })).toThrow('300,000');
    expect(() => parseRange('AA', { as: 'monker' })).toThrow('pio, gto+, combos');
  });

  test('reads back as the same weights, without the board', () => {
    const hands = fc.constantFrom('22+', 'Axs', 'KJ+', 'XhXh', 'Qs??', 'top-pair+', 'draw', '15%');
    const terms = fc.array(fc.tuple(hands, fc.double({ min: 1e-12, max: 1, noNaN: true })), { minLength: 1 });
    fc.assert(
      fc.property(terms, fc.constantFrom('pio', 'gto+', 'combos'), (list, as) => {
        const range = parseRange(String(list.map((term) => term.join(':'))), { as, board: 'Ks9h4h' });
        expect(range.text).not.toMatch(/[-+!e]/);
        expect(parseRange(range.text)).toMatchObject({ hands: range.hands, combos: range.combos, warnings: [] });
      }),
      { numRuns: 40 },
    );
  });
});

describe('a result of parseRange', () => {
  const handsOf = (options, input) => {
    const range = readRange(gameOf(options), input);
    return range.handsAt([], range.holeCards ?? 4);
  };

  test.each([
    [{}, 'QQ+,AK:0.5'],
    [{}, 'random'],
    [{ game: 'omaha' }, 'AAKK@25,JT98ds'],
  ])('stands for its range in %j, also as a copy', (options, text) => {
    const range = parseRange(text, options);
    expect(handsOf(options, range)).toEqual(handsOf(options, text));
    expect(handsOf(options, JSON.parse(JSON.stringify(range)))).toEqual(handsOf(options, text));
    expect(parseRange(range, options).hands).toEqual(range.hands);
  });

  test.each([
    [{}, 'AKs', 'AhKh'],
    [{ game: 'omaha' }, 'KsAAA', 'AhAdAcKs'],
  ])('is taken as a program has changed it, in %j', (options, text, hand) => {
    const [changed, shorter, replaced] = [0, 1, 2].map(() => parseRange(text, options));
    changed.hands[hand] = 0.5;
    delete shorter.hands[hand];
    replaced.hands = { [hand]: 1 };
    expect([...handsOf(options, changed).weights].sort()).toEqual([0.5, 1, 1, 1]);
    expect([shorter, replaced].map((range) => countOf(handsOf(options, range)))).toEqual([3, 1]);
    changed.hands[hand] = 50;
    expect(() => handsOf(options, changed)).toThrow('from 0 to 1');
  });

  test('can be too wide to list', () => {
    const options = { game: 'plo6' };
    const range = parseRange('AA', { ...options, dead: 'As' });
    expect(countOf(handsOf(options, range))).toBe(range.combos);
    expect(parseRange(range, { ...options, keep: 'KKQQ' }).combos).toBe(3 * 36);
    expect(() => handsOf(options, { ...range })).toThrow('give its text');
  });

  test('keeps to its game', () => {
    expect(() => handsOf({ game: 'omaha' }, parseRange('AA'))).toThrow('no hand of Omaha');
    expect(() => handsOf({ game: 'shortdeck' }, parseRange('55+'))).toThrow('not in the deck');
  });
});

test('card numbers are taken wherever cards are', () => {
  expect(parseRange([44, 48]).hands).toEqual({ AcKc: 1 });
  expect(parseRange('AA', { board: Uint8Array.of(48, 0, 1), dead: [49] }).hands).toEqual({ AsAh: 1 });
  expect(() => parseRange([48])).toThrow('2 cards, not 1');
});
