import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardsIn } from '../../src/cards/card-set.js';
import { gameOf } from '../../src/evaluator/games.js';
import { MAX_RANGE_TERMS } from '../../src/ranges/holdem/terms.js';
import { MAX_RANGE_NESTING } from '../../src/ranges/notation/parse.js';
import { MAX_RANGE_LENGTH } from '../../src/ranges/notation/source.js';
import { parseRange } from '../../src/ranges/range.js';
import { readRange } from '../../src/ranges/read.js';
import { RunoutError } from '../../src/support/errors.js';
import { CLASS_ORDER } from '../../tables/class-order.js';

const RANKS = [...'23456789TJQKA'];
const CARDS = RANKS.flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
const COMBOS = CARDS.flatMap((high, at) => CARDS.slice(0, at).map((low) => high + low));
const classOf = ([a, s, b, t]) => a + b + (a === b ? '' : s === t ? 's' : 'o');
const CLASSES = [...new Set(COMBOS.map(classOf))];
const classesIn = (text, options?) => [...new Set(Object.keys(parseRange(text, options).hands).map(classOf))].sort();
const [HOLDEM, SHORT, OMAHA] = ['holdem', 'shortdeck', 'omaha'].map((game) => gameOf({ game }));

function handsIn(game, text) {
  const range = readRange(game, text);
  return range.handsAt([], range.holeCards ?? 4);
}

function faultOf(read) {
  try {
    read();
  } catch (error) {
    return error;
  }
  throw new Error('it was accepted');
}

describe('notation', () => {
  test.each([
    ['AA', 'AA'],
    ['ka', 'AKs AKo'],
    ['A10s', 'ATs'],
    ['1010+', 'TT JJ QQ KK AA'],
    ['QQ+; AKs\r\nAQo,', 'QQ KK AA AKs AQo'],
    ['KTo+', 'KTo KJo KQo'],
    ['AQ+', 'AQs AQo AKs AKo'],
    ['J9s+', 'J9s JTs'],
    ['JTs+', 'JTs QJs KQs AKs'],
    ['KQ+', 'KQs KQo AKs AKo'],
    ['AKo+', 'AKo'],
    ['5xs', '54s 53s 52s'],
    ['x4', '43s 43o 42s 42o'],
    ['44-22', '22 33 44'],
    ['22–44', '22 33 44'],
    ['A2s-A4s', 'A2s A3s A4s'],
    ['T9s-87s', 'T9s 98s 87s'],
    ['J9o-KJo', 'J9o QTo KJo'],
    ['Axs!A9s-A2s', 'AKs AQs AJs ATs'],
    ['TT+!QQ', 'TT JJ KK AA'],
    ['!JJ-22,22+', 'QQ KK AA'],
    ['JJ+ ! (AA, JJ)', 'QQ KK'],
    ['AA,KK:0', 'AA'],
  ])('%j is %s', (text, classes) => {
    const wanted = COMBOS.filter((combo) => classes.split(' ').includes(classOf(combo)));
    expect(parseRange(text).hands).toEqual(Object.fromEntries(wanted.map((combo) => [combo, 1])));
  });

  test.each([
    ['random', () => true],
    ['XX', () => true],
    ['Xxs', (combo) => combo[1] === combo[3]],
    ['Ax', (combo) => combo[0] === 'A' && combo[2] !== 'A'],
    ['XhXh', (combo) => combo[1] === 'h' && combo[3] === 'h'],
    ['7hXh', (combo) => combo.includes('7h') && combo[1] === combo[3]],
    ['Xs7h', (combo) => combo.includes('7h') && combo.includes('s')],
    ['7hXx', (combo) => combo.includes('7h')],
    ['QhJd+', (combo) => ['QhJd', 'KhQd', 'AhKd'].includes(combo)],
    ['AKhh,aksc,10Q♦♣,AAhs', (combo) => ['AhKh', 'AsKc', 'QcTd', 'AsAh'].includes(combo)],
    ['AQhh+', (combo) => ['AhQh', 'AhKh'].includes(combo)],
    ['AhQd+', (combo) => ['AhQd', 'AhKd'].includes(combo)],
    ['2hAh-Ah3h', (combo) => ['Ah2h', 'Ah3h'].includes(combo)],
    ['kh, 10♠️', (combo) => combo === 'KhTs'],
    ['[Ah Kh] [Qd Qs]', (combo) => ['AhKh', 'QsQd'].includes(combo)],
  ])('%j names the right combos', (text, wanted) => {
    expect(Object.keys(parseRange(text).hands).sort()).toEqual(COMBOS.filter(wanted).sort());
  });

  test.each([
    ['AK:0.5', { AhKh: 0.5 }],
    ['AhKh: 0.25,2d2c: 1.005', { AhKh: 0.25, '2d2c': 1 }],
    ['AK:1e-05', { AhKh: 0.00001 }],
    ['AK:33.3%', { AhKh: 0.333 }],
    ['AK@50,QQ=.2', { AhKh: 0.5, QsQd: 0.2 }],
    ['[50.0]AKs,AQs[/50],QQ+', { AhKh: 0.5, AhQh: 0.5, QsQd: 1 }],
    ['[22]33[/22]', { '3d3c': 0.22 }],
    ['0.6(AA,AK),40%(ATs-AJs)', { AsAh: 0.6, AhKd: 0.6, AhTh: 0.4 }],
    ['0.5(AA:0.5,KK)', { AsAh: 0.25, KsKh: 0.5 }],
    ['{100:QQ+,25:JJ,TT,77:99},88', { QsQd: 1, JsJd: 0.25, TsTd: 0.25, '9s9d': 0.77, '8s8d': 1 }],
    ['AK,AKs:0.25', { AhKh: 0.25, AhKd: 1 }],
  ])('%j has its weights', (text, weights) => {
    expect(parseRange(text).hands).toMatchObject(weights);
  });

  test.each(['T9s+', 'QQ+,AA:0.5', 'AA,5%-5%', 'Kxs', 'AA,AA,22:0,33:1,22'])('%j gives no warning', (text) => {
    expect(parseRange(text).warnings).toEqual([]);
  });

  test.each([
    ['7h6h,KJx+,AA', 'KJx+'],
    ['any two cards!22, 10 %:0.5,QQs', 'QQs'],
    ['AA,101 %', '101 %'],
    ['QQ,AhAh', 'AhAh'],
    [' Ah Ah ', 'Ah Ah'],
    ['AA\nKK:50\nQQ', 'KK:50'],
    ['JJ (50%)', '50%'],
    ['AK:0', 'AK:0'],
    [{ text: 'AA,@a,KK', files: new Map([['a', 'QQ,JJs']]) }, '@a'],
  ])('the error for %j marks %j', (input, marked) => {
    const { start, end } = faultOf(() => parseRange(input));
    expect((input.text ?? input).slice(start, end)).toBe(marked);
  });

  test.each([
    ['7h6h,KJx+', '"KJx+" at character 6'],
    ['AA\nKK, QQs', '"QQs" at line 2, character 5'],
    ['AK:50', '50%'],
    ['77:99', '{77:99}'],
    ['AK:150%', 'more than 1'],
    ['101%', 'more than 100%'],
    ['AK50%', 'AK:50%'],
    ['0%', 'empty'],
    ['AK:-1', '"-1" is not a weight'],
    ['AK:', 'missing'],
    ['AK:0.5:0.5', 'missing'],
    ['AA(KK)', '"AA" is not a weight'],
    ['AhAh', 'Ah appears twice'],
    ['2h2h+', 'same'],
    ['QQ,Ah', 'together'],
    ['AhKhQdJd', 'omaha'],
    ['QQ,\u0410K', 'Cyrillic, U+0410'],
    ['AK,s\u0435t', 'Cyrillic, U+0435'],
    ['\u039aQs', 'Greek'],
    ['2xs', 'lower kicker'],
    ['AK@0.5', ':0.5 for a fraction'],
    ['AA,!AK&Axs', '!(AK&Axs)'],
    ['AKs-QJo', 'same suits'],
    ['AK-J9', 'gap'],
    ['AA-A2', 'gap'],
    ['QQ-', 'two ends'],
    ['XX+', 'span'],
    ['Ax-Kx', 'span'],
    ['[50]AK', '[/50]'],
    ['[50]AK[/25]', '[/50]'],
    ['AK[/50]', 'closes nothing'],
    ['0.5(AK}', '")"'],
    ['{50:}', 'no hands'],
    ['AK,!AKs:0.5', 'no weight'],
    ['AK,!(AKs,!AhKh)', 'another'],
    ['!AA', 'random,!AA'],
    ['AK:0', 'empty'],
    [' ', 'empty'],
    ['@button.txt', 'command-line'],
    [undefined, 'must be text'],
  ])('%j is refused', (text, words) => {
    const error = faultOf(() => parseRange(text));
    expect(error).toBeInstanceOf(RunoutError);
    expect(error.message).toContain(words);
  });

  test('the board and dead cards take out their combos', () => {
    expect(parseRange('QQ+', { board: 'Ah7c2d', dead: 'Kd' })).toMatchObject({ combos: 12, weight: 12 });
    expect(faultOf(() => parseRange('AhKh', { dead: 'Ah' })).code).toBe('EMPTY_RANGE');
    expect(faultOf(() => parseRange('AA', { board: '2c3c4c', dead: '2c' })).code).toBe('DUPLICATE_CARD');
  });

  test('length and nesting have limits', () => {
    const nested = (depth) => `${'('.repeat(depth)}AA${')'.repeat(depth)}`;
    expect(parseRange(nested(MAX_RANGE_NESTING)).combos).toBe(6);
    expect(faultOf(() => parseRange(nested(MAX_RANGE_NESTING + 1))).code).toBe('TOO_LARGE');
    expect(parseRange('AA,'.repeat(MAX_RANGE_TERMS)).combos).toBe(6);
    expect(faultOf(() => parseRange('AA,'.repeat(MAX_RANGE_TERMS + 1))).code).toBe('TOO_LARGE');
    expect(parseRange('AA'.padEnd(MAX_RANGE_LENGTH)).combos).toBe(6);
    expect(faultOf(() => parseRange('AA'.padEnd(MAX_RANGE_LENGTH + 1))).code).toBe('TOO_LARGE');
  });

  test('damaged text gives hands or a coded error', () => {
    const pieces = [
      ...'AKT952xXsohd+-–!&$*?,:=@%(){}[]/. \n♠e01',
      '10',
      'AhKh',
      'AsKsQdJd',
      '[50]',
      '[/50]',
      'random',
      '\ud800',
    ];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((parts) => parts.join(''));
    const check = (game, damaged) => {
      let player: ReturnType<typeof handsIn>;
      try {
        player = handsIn(game, damaged);
      } catch (error) {
        return (
          error instanceof RunoutError && 0 <= error.start && error.start <= error.end && error.end <= damaged.length
        );
      }
      if (player === 'random') return true;
      const isHand = (hand) => game.holeCards.includes(hand.length) && hand.every((card) => game.deck.includes(card));
      return (
        [0, -1].every((at) => isHand(cardsIn(player.hands.at(at)))) &&
        player.weights.every((weight) => weight > 0 && weight <= 1)
      );
    };
    fc.assert(fc.property(fc.constantFrom(HOLDEM, SHORT, OMAHA), text, check), { numRuns: 5000 });
  });
});

describe('top shares', () => {
  test.each([
    ['5%', 70],
    ['10%', 136],
    ['15%', 200],
    ['20%', 270],
    ['100%', 1326],
    ['5%-10%', 66],
    ['10-5%', 66],
    ['0.1%', 6],
    ['15%!AA', 194],
  ])('%s holds %i combos', (text, combos) => {
    expect(parseRange(text).combos).toBe(combos);
  });

  test('are whole classes in order, and just reach the share', () => {
    const games = fc.constantFrom({}, { game: 'shortdeck' }, { game: 'shortdeck', tripsBeatStraight: true });
    fc.assert(
      fc.property(games, fc.integer({ min: 1, max: 1000 }), (options, tenths) => {
        const order = CLASS_ORDER[gameOf(options).ranking].split(' ');
        const classes = classesIn(`${tenths / 10}%`, options);
        const count = (names) => COMBOS.filter((combo) => names.includes(classOf(combo))).length;
        const reaches = (size) => 1000 * count(order.slice(0, size)) >= tenths * count(order);
        expect(classes).toEqual(order.slice(0, classes.length).sort());
        expect([reaches(classes.length - 1), reaches(classes.length)]).toEqual([false, true]);
      }),
      { numRuns: 40 },
    );
  });

  test('take weights like any term', () => {
    expect(parseRange('50%(5%),5%-10%:0.25').weight).toBe(70 / 2 + 66 / 4);
  });
});

describe('the shortest form', () => {
  test.each([
    ['AKo,KK,AA,AKs,QQ', 'QQ+,AK'],
    ['A2s,A3s,A4s,A5s,99,88,77', '99-77,A5s-A2s'],
    ['54s,65s,76s,87s', '87s-54s'],
    ['Axs,ATo+', 'A2s+,ATo+'],
    ['AK,AQ:0.5,AJ:0.5', 'AK,AQ-AJ:0.5'],
    ['AK,!AhKh', 'AK,!AhKh'],
    ['AhXh', 'Ah2h+'],
    ['XX', 'random'],
    ['XX!72o', 'random,!72o'],
  ])('of %j is %j', (text, shortest) => {
    expect(parseRange(text).text).toBe(shortest);
  });

  test('takes out a dead card with one term', () => {
    expect(parseRange('QQ+,ATs+,AJo+', { dead: 'Ah2c' }).text).toBe('QQ+,AJ+,ATs,!AhXx');
  });

  test('reads back as the same range', () => {
    const name = fc.oneof(
      fc.constantFrom(...CLASSES),
      fc.constantFrom(...CLASSES).map((hand) => `${hand}+`),
      fc.constantFrom(...COMBOS),
      fc.constantFrom('random', 'Xxs', 'T9s-54s', 'AQo-86o', 'XhXh', 'KsXx', '2d2c+', 'Th9h-5h4h'),
    );
    const weight = fc.oneof(fc.constantFrom(1, 1, 0.5, 0), fc.double({ min: 0, max: 1, noNaN: true }));
    const term = fc.oneof(
      name,
      fc.tuple(name, weight).map(([hands, share]) => `${hands}:${share}`),
    );
    const terms = fc.array(term, { minLength: 1, maxLength: 40, size: 'max' });
    const dead = fc.uniqueArray(fc.constantFrom(...CARDS.slice(16)), { maxLength: 4 });
    fc.assert(
      fc.property(terms, dead, fc.boolean(), (list, cards, short) => {
        const game = short ? 'shortdeck' : 'holdem';
        const inDeck = list.filter((hands) => !short || !/^.{0,2}[2-5]/.test(hands.split(':')[0]));
        const range = parseRange(`${inDeck},AKo`, { game, dead: cards.join('') });
        const again = parseRange(range.text, { game });
        expect(again.hands).toEqual(range.hands);
      }),
      { numRuns: 300 },
    );
  });
});

describe('other games', () => {
  test('short deck keeps to its ranks', () => {
    const game = 'shortdeck';
    expect(parseRange('random', { game }).combos).toBe(630);
    expect(classesIn('77-22,A7s-A2s,87s-32s', { game })).toEqual(['66', '76s', '77', '87s', 'A6s', 'A7s']);
    expect(parseRange('22+,Axs', { game }).text).toBe('66+,A6s+');
    for (const text of ['55-22', 'A5s', 'Ah2h', 'AA,2hXh']) expect(() => parseRange(text, { game })).toThrow('6 to A');
  });

  test('"random" is only every hand at full weight', () => {
    for (const text of ['Random', 'XX', 'Xxs,Xxo,22+']) expect(handsIn(HOLDEM, text)).toBe('random');
    expect(handsIn(HOLDEM, 'random:0.5').hands).toHaveLength(1326);
    for (const text of [' random', '*', 'RR,$np']) expect(handsIn(OMAHA, text)).toBe('random');
  });
});
