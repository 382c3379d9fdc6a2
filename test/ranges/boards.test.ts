import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setOf } from '../../src/cards/card-set.js';
import { DRAW_NAMES, DrawFinder, drawBit } from '../../src/evaluator/draws.js';
import { gameOf } from '../../src/evaluator/games.js';
import { MadeHandFinder, madeHandOrder } from '../../src/evaluator/made-hands.js';
import { parseRange } from '../../src/ranges/range.js';
import { readRange } from '../../src/ranges/read.js';
import { deckOf, RULES, subsets, text } from '../helpers/oracle.js';

const on = (board, range, options = {}) => parseRange(range, { board, ...options });
const withFiles = (range, files) => ({ text: range, files: new Map(Object.entries(files)) });

test.each(Object.entries(RULES))('in %s, words and rows agree with asking about each hand', (_, rules) => {
  const game = gameOf(rules.options);
  const deck = deckOf(rules);
  const live = { 2: 22, 4: 14, 5: 12, 6: 11 }[rules.hole];
  const deals = fc.shuffledSubarray(deck, { minLength: live + 5, maxLength: live + 5 });
  fc.assert(
    fc.property(deals, fc.constantFrom(3, 4), fc.constantFrom(...DRAW_NAMES.slice(5)), (cards, size, draw) => {
      const [board, free] = [cards.slice(0, size), cards.slice(5)];
      const dead = deck.filter((card) => !board.includes(card) && !free.includes(card));
      const [made, draws] = [new MadeHandFinder(game, board), new DrawFinder(game, board)];
      const flopDraws = new DrawFinder(game, board.slice(0, 3));
      const hands = subsets(
        free.toSorted((a, b) => b - a),
        rules.hole,
      );
      const where = (holds) => hands.filter((hand) => holds(setOf(hand))).map(text);
      const options = { ...rules.options, holeCards: rules.hole, dead };

      const all = on(board, 'random', options);
      for (const row of all.made) expect(row.combos).toBe(where((hand) => made.of(hand) === row.made).length);
      for (const row of all.draws) expect(row.combos).toBe(where((hand) => draws.of(hand) & drawBit(row.draw)).length);

      const strong = madeHandOrder(game).slice(9);
      const isOdd = (hand) => strong.includes(made.of(hand)) || flopDraws.of(hand) & drawBit('backdoor-flush-draw');
      const wanted = where((hand) => isOdd(hand) || !(draws.of(hand) & drawBit(draw)));
      fc.pre(wanted.length > 0);
      const kept = on(board, all, { ...options, keep: `two-pair+,flop(backdoor-flush-draw),(random&!${draw})` });
      expect(Object.keys(kept.hands).sort()).toEqual(wanted.sort());
      expect(kept.kept).toBeCloseTo(wanted.length / hands.length, 12);
    }),
    { numRuns: { 2: 20, 4: 6, 5: 2, 6: 1 }[rules.hole], unbiased: true },
  );
});

describe('on Ks 9h 4h', () => {
  const board = 'Ks9h4h';

  test.each([
    ['AK,(QQ & top-pair+)', 'AK'],
    ['(AK,QQ,AA)&TOP-PAIR+', 'AK,AA'],
    ['99+ & !underpair', '99,KK+'],
    ['!set & 99+', 'TT-QQ,AA'],
    ['AA,(99+ & !overpair & !set)', 'TT-QQ,AA'],
    ['AA,(JJ+!AA & overpair+)', 'KK+'],
    ['AA,JJ+ & (!AA,!QQ)', 'JJ,KK+'],
    ['JJ+ & underpair+, !AA', 'JJ-KK'],
    ['JJ+ & !(set,overpair)', 'JJ-QQ'],
    ['(AK:0.5,QQ) & (top-pair:0.5,underpair)', 'AK:0.25,QQ'],
    ['QQ+ & !set:0.5', 'QQ:0.5,AA:0.5'],
    ['AQs & nut-flush-draw', 'AhQh'],
    ['FD', 'XhXh'],
    ['tptk', 'AK'],
    ['nuts', 'KK'],
    ['set overpair', 'KK+,99,44'],
    ['tptk+ nfd', 'AK,KK+,99,44,K9,K4,94,AhXh'],
  ])('%s is %s', (range, plain) => {
    expect(on(board, range).hands).toEqual(on(board, plain).hands);
  });

  test('each street judges on its own cards', () => {
    const river = `${board}Qh2c`;
    expect(on(river, 'QQ+ & flop(underpair) & turn(set)').hands).toEqual(on(river, 'QQ').hands);
    expect(on(river, 'AJs & flop(draw) & river(flush)').hands).toEqual({ AhJh: 1 });
    expect(on(river, 'AA,(QQ+ & flop(!overpair))').hands).toEqual(on(river, 'QQ+').hands);
    expect(on(river, 'QQ').draws).toBeUndefined();
  });

  test('a file is a range of its own', () => {
    const files = { 'open.txt': 'TT+\n!AA', 'my calls.txt': '!JJ', 'C:\\a.txt': 'Ah Qh' };
    expect(on(board, withFiles('AA @open.txt', files)).hands).toEqual(on(board, 'TT+').hands);
    expect(on(board, withFiles('@open.txt:0.5&@"my calls.txt"&!set', files)).text).toBe('QQ:0.5,TT:0.5');
    expect(on(board, withFiles('AQs!@C:\\a.txt', files)).combos).toBe(3);
    expect(() => on(board, withFiles('AA,@a', { a: 'KK\nQQx' }))).toThrow('at line 2, character 1 of "a"');
    expect(() => on(board, withFiles('@a', { a: '@a' }))).toThrow('only a command-line argument');
    expect(() => on(board, withFiles('@a,@a', { a: 'AA'.padEnd(600_000) }))).toThrow('1,000,000 characters');
  });

  test('shares go by weight', () => {
    const { made, kept } = on(board, 'AA,KK:0.5,QQ', { keep: '!underpair' });
    expect(made.filter(({ combos }) => combos > 0)).toEqual([
      { made: 'overpair', combos: 6, weight: 6, share: 0.8 },
      { made: 'set', combos: 3, weight: 1.5, share: 0.2 },
    ]);
    expect(kept).toBe(7.5 / 13.5);
  });
});

test.each(['30%', 'top 30%', 'draw,10%-30%'])('on a board, keep refuses the top share in %s', (keep) => {
  expect(() => on('7s6h5h', '50%', { keep })).toThrow(expect.objectContaining({ code: 'BAD_RANGE', option: 'keep' }));
  expect(parseRange('50%', { keep: '30%' }).hands).toEqual(parseRange('30%').hands);
});

test.each([
  ['set,flsh', 4, 8],
  ['quads', 0, 5],
])('a fault in the filter %s lies in that option', (keep, start, end) => {
  expect(() => on('Ks9h4h', '22+', { keep })).toThrow(expect.objectContaining({ option: 'keep', start, end }));
});

test('"+" follows the order of the game', () => {
  expect(on('9s8h7d', '(99,JTs) & straight+', { game: 'shortdeck' }).combos).toBe(4);
  expect(on('9s8h7d', '(99,JTs) & set+', { game: 'shortdeck', tripsBeatStraight: true }).combos).toBe(3);
});

test('an Omaha range that a filter empties is counted as none, but cannot be played', () => {
  const none = on('Ts9s4d', 'AA & wrap', { game: 'omaha' });
  expect(none).toMatchObject({ combos: 0, share: 0, hands: {}, warnings: [] });
  expect(none.made.map(({ share }) => share)).toEqual(Array(17).fill(0));
  for (const input of ['AA & wrap', none]) {
    expect(() => readRange(gameOf({ game: 'omaha' }), input).handsAt([35, 31, 9], 4)).toThrow('is empty');
  }
});

test.each([
  ['', 'AK & top-pair', 'give one with `board`'],
  ['Ks9h4h', 'turn(draw)', 'needs 4 cards on the board'],
  ['Ks9h4h2c2d', 'draw', 'write turn(draw)'],
  ['Ks9h4h2c', 'backdoor-flush-draw', 'write flop(backdoor-flush-draw)'],
  ['Ks9h4h', 'draw+', 'no order'],
  [
    'Ks9h4h',
    'AK & top-par+',
    '"top-par+" at character 6 of "AK & top-par+": there is no such word; did you mean top-pair+?',
  ],
  ['Ks9h4h', 'flushdraw', 'did you mean flush-draw?'],
  ['Ks9h4h', 'three-of-a-kind', 'did you mean trips,set?'],
  ['Ks9h4h', '22+,AJs+ & top-pair+', 'write (22+,AJs+) & top-pair+ or 22+,(AJs+ & top-pair+)'],
  ['Ks9h4h', '15% & top-pair+,draw', 'write 15% & (top-pair+,draw) or (15% & top-pair+),draw'],
  ['Ks9h4h', '22+ AK&flop(!set) KQ', 'write (22+ AK)&(flop(!set) KQ) or 22+ (AK&flop(!set)) KQ'],
  ['Ks9h4h', '[50]set & 22+,AK[/50]', 'write set & (22+,AK) or (set & 22+),AK'],
  ['Ks9h4h', '50% & flop(30%)', 'the top hands before the flop'],
  ['Ks9h4h', 'flpo(draw)', 'only flop, turn, river'],
  ['Ks9h4h', 'AK & quads', 'is empty on Ks 9h 4h; no hand passes the filter'],
  ['Ks9h4h', 'KK & !set', 'no hand passes the filter'],
  ['Ks9h4h', 'AK & !(set:0.5)', 'no weight'],
  ['Ks9h4h', 'AK &', 'a hand is missing'],
])('on %j, %s is refused', (board, range, words) => {
  expect(() => on(board, range)).toThrow(words);
});

describe('spaces', () => {
  test.each(['flush-draw', 'straight-draw', 'straight-flush'])(
    'in %s would make two terms, and are refused',
    (word) => {
      expect(() => on('Th9h8h2c', `AA,${word.replace('-', ' ')}`)).toThrow(`write ${word} for one word`);
    },
  );

  test.each(['top-pair', 'ace-high', 'nut-flush-draw', 'backdoor-flush-draw'])('in %s are refused with it', (word) => {
    expect(() => on('Ks9h4h', `15% & ${word.replaceAll('-', ' ')}`)).toThrow(`did you mean ${word}?`);
  });

  test.each(['ace-high flush', 'top-pair fd', 'gutshot  draw', 'nut-flush draw'])('in %s are refused', (text) => {
    expect(() => on('Th9h8h2c', text)).toThrow('a space separates terms');
  });

  test('can follow a street', () => {
    expect(on('Ks9h4h2c', 'flop (draw)').hands).toEqual(on('Ks9h4h2c', 'flop(draw)').hands);
  });
});
