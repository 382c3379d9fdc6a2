import { describe, expect, test } from 'vitest';
import { choose } from '../../../src/cards/card-set.js';
import { gameOf } from '../../../src/evaluator/games.js';
import { parseRange } from '../../../src/ranges/range.js';
import { readRange } from '../../../src/ranges/read.js';
import { subsets } from '../../helpers/oracle.js';

const read = (text, options = {}) => parseRange(text, { game: 'omaha', ...options });
const atLeastTwoAces = (size) => choose(52, size) - choose(48, size) - 4 * choose(48, size - 1);

/** Equal sizes, and an intersection as large. */
function expectSame(text, plain, options = {}) {
  const sizes = [read(text, options), read(text, { ...options, keep: plain })].map(({ combos }) => combos);
  expect(sizes).toEqual(Array(2).fill(read(plain, options).combos));
}

describe('sizes that can be worked out', () => {
  test.each([
    ['*', choose(52, 4)],
    ['AA', atLeastTwoAces(4)],
    ['AsKh', choose(50, 2)],
    ['*c', choose(52, 4) - choose(39, 4)],
    ['JT98', 4 ** 4],
    ['xxyy', 6 * choose(13, 2) ** 2],
    ['wxyz', 13 ** 4],
    ['RROO', choose(13, 2) * 36],
    ['RRON', 13 * 6 * choose(12, 2) * 16],
    ['AARR', 6 * 12 * 6],
    ['ssxx', 3 * choose(13, 2) ** 2],
    ['KQJT-T987', 4 * 4 ** 4],
    ['AA!AAA', 6 * choose(48, 2)],
    ['(AK)(QJ)', 12],
    ['(AK)QJ', 24],
    ['A(AK)Q', 24],
    ['(AKQJ)', 4],
    ['(AAKK)', 36],
    ['$0g', 10 * 4 ** 4],
  ])('%s holds %i hands', (text, combos) => {
    expect(read(text).combos).toBe(combos);
  });

  test.each([5, 6])('with %i cards', (holeCards) => {
    const aces = read('AA', { holeCards });
    expect([aces.combos, aces.hands === null]).toEqual([atLeastTwoAces(holeCards), holeCards === 6]);
    expect(read('AAKK$np,$0g$np:AK', { holeCards }).pairs[0].share).toBe(1);
    expect(read('AA'.padEnd(holeCards, 'x'), { game: `plo${holeCards}` }).combos).toBe(aces.combos);
  });
});

test.each([
  ['TT-77', 'TT,99,88,77'],
  ['77–1010', 'TT,99,88,77'],
  ['AAJT-AA98', 'AAJT,AAT9,AA98'],
  ['KhQh-KhTh', 'KhQh,KhJh,KhTh'],
  ['J9+', 'J9,QT,KJ,AQ'],
  ['553-', '553,442'],
  ['AxKx-QxJx', 'AxKx,KxQx,QxJx'],
  ['[A-K][2,3]44', 'A244,A344,K244,K344'],
  ['KK[2s,Jc,T]', '2sKK,KKJc,KKT'],
  ['[QQ+]23', 'QQ23,KK23,AA23'],
  ['[A,K]s22', 'As22,Ks22'],
  ['AA$ds', 'AA:xxyy'],
  ['(AA,KK)$SS', 'AA:xxyz,KK:xxyz'],
  ['AK$np$rb', 'AK!RR!xx'],
  ['AA$op,KK$tp,QQ$nt', 'AA:RRON,KK:RROO,QQ!RRR'],
  ['AA!$ds', 'AA!xxyy'],
  ['$1g', 'AKQT-,AKJT-,AQJT-'],
  ['$2g', 'AKQ9-,AKT9-,AJT9-'],
  ['$B$M$Z$N', '[A-J][T-7][6-2][K-9]'],
  ['$F$R$L$W', '[K-J][A-T][A,2,3,4,5,6,7,8][A,2,3,4,5]'],
  ['AAxx', 'AA'],
  ['KKxx+', 'KK,AA'],
  ['AhKh????', 'AhKh'],
  ['AAds', 'AA:xxyy'],
  ['KKxxss', 'KK:xx!xxyy'],
  ['JT98ds-9876ds', 'JT98-9876:xxyy'],
  ['AA&K!KK', '(AA!KK):K'],
  ['AA!AAA,AAAK', '(AA!AAA),(AAAK,AAAK)'],
  ['AAAK,AA ! AAA', 'AAAK,(AA!AAA)'],
  ['AAAK,AA,!AAA', 'AA!AAA'],
  ['AAAK,KK,!AhAsAdKs', '(AAAK,KK):(*!AhAsAdKs)'],
  ['AhQhxx', 'AhQh**'],
  ['A♥Q♥xx', 'AhQh**'],
  ['AhAxxds', 'AhA:xxyy'],
  ['AAxx-QQxx', 'AA,KK,QQ'],
  ['AKhh', 'AhKh**'],
  ['AKQJhhsc', 'AhKhQsJc'],
  ['AA KK & xxyy', 'AA,KKds'],
  ['AA (2.6%)', 'AA'],
  ['AA:xx KK$ds QQ', 'AA:xx,KKds,QQ'],
  ['AAKK,KKQQ&!KhKsQhQs', 'AAKK,(KKQQ:(*!KhKsQhQs))'],
  ['A♠K♠,10h9h', 'AsKs,Th9h'],
  ['AA:50%', 'AA&50%'],
  ['5%-10%', '10%!5%'],
])('%s is %s', (text, plain) => expectSame(text, plain));

test('weights are as in Hold’em', () => {
  expect(read('AAKK@25,JT98').weight).toBe(36 / 4 + 256);
  expect(read('0.5(AAKK:0.5:xxyy),[50]JT98[/50],{25:2345}').weight).toBe(6 / 4 + 128 + 64);
  expect(read('AAKK!xxyy@50').weight).toBe(15);
  expect(read('AhKhQdJd@50,AAKK').weight).toBe(36.5);
  expect(read('AAKK,AAKKds:0')).toMatchObject({ combos: 30, warnings: [] });
});

test('known hands make a list', () => {
  const [a, b, c] = ['AhKhQdJd', 'AsAcKsKc', '9h9c8h8c'];
  expect(read('Ah, Kh, Qd, Jd, 9c')).toMatchObject({ holeCards: 5, hands: { AhKhQdJd9c: 1 } });
  expect(read(`[Ah Kh Qd Jd] ${c}@50`).hands).toEqual({ [a]: 1, [c]: 0.5 });
  expect(read(`(${a},${b}):0.5,${c}`).hands).toEqual({ [a]: 0.5, [b]: 0.5, [c]: 1 });
  expect(read(`${a},${b},${c},!(${a},${b})`).hands).toEqual({ [c]: 1 });
});

test('in a file of MonkerSolver’s, bare ranks are rainbow', () => {
  const file = 'AAAA\r\n0.0;-12.5\r\n(AK)(QJ)\r\n0.5;2000.0\r\nAKQJ\r\n1.0;1500.0\r\n(2345)\r\n2.5E-1;0.0\r\n';
  expect(read(file)).toMatchObject({ combos: 12 + 24 + 4, weight: 6 + 24 + 1, warnings: [] });
  expect(() => read(`${file}AAKK`)).toThrow('line 9');
});

test('a range is made of pairs and suits', () => {
  const deck = [...Array(52).keys()];
  const range = read('*', { dead: deck.slice(0, 34) });
  const counts = {};
  for (const hand of subsets(deck.slice(34), 4)) {
    const sizes = (of) => [...new Set(hand.map(of))].map((key) => hand.filter((card) => of(card) === key).length);
    const shape = sizes((card) => card >> 2).sort();
    const pairs = { 1111: 'unpaired', 112: 'one-pair', 22: 'two-pair', 13: 'trips', 4: 'quads' }[shape.join('')];
    const suits = ['rainbow', 'single-suited', 'double-suited'][sizes((card) => card & 3).filter((n) => n > 1).length];
    for (const name of [pairs, suits]) counts[name] = (counts[name] ?? 0) + 1;
  }
  const rows = [...range.pairs, ...range.suits].map((row) => [row.pairs ?? row.suits, row.combos]);
  expect(Object.fromEntries(rows)).toEqual(counts);
  expect(range.share).toBe(1);
});

test.each(['AAxx', 'AAds', '(AKQJ)', 'ATC', 'AA, ds'])('%s gives no warning', (text) => {
  expect(read(text).warnings).toEqual([]);
});

test('x is any card in larger hands too', () => {
  expectSame('QQxx', 'QQ', { holeCards: 5 });
  expectSame('AhQhxxx', 'AhQh', { holeCards: 6 });
});

test.each([
  ['AA,AAKKQ', 'BAD_RANGE', '"AAKKQ" at character 4 of "AA,AAKKQ": it is longer than a hand of 4 cards'],
  ['KK,AhAh', 'EMPTY_RANGE', 'at character 4'],
  ['(AA)(KK)', 'EMPTY_RANGE', 'a card twice'],
  ['AA:KK:QQ', 'EMPTY_RANGE', 'is empty'],
  ['AhAhKsKd', 'DUPLICATE_CARD', 'Ah appears twice'],
  ['AhKhQdJd,2c3c4c5c6c', 'BAD_HAND', 'before it have 4'],
  ['A#', 'BAD_RANGE', '"#" is neither a rank nor a suit'],
  ['AA-KQ', 'BAD_RANGE', 'step together'],
  ['AsK-QhJ', 'BAD_RANGE', 'same suits'],
  ['[A,K]Q-', 'BAD_RANGE', 'cannot hold brackets'],
  ['RR+', 'BAD_RANGE', 'needs a rank'],
  ['A[2-5', 'BAD_RANGE', 'never closed'],
  ['A[2,]', 'BAD_RANGE', 'lacks a card'],
  ['(AK)xx', 'BAD_RANGE', 'an operator is missing'],
  ['AA$q', 'BAD_RANGE', 'no macro $q'],
  ['{A-5}', 'BAD_RANGE', '$np'],
  ['AA:50', 'BAD_RANGE', '@50'],
  ['AA:0,5', 'BAD_RANGE', 'decimal point: 0.5'],
  ['flus', 'BAD_RANGE', 'did you mean flush?'],
  ['drw', 'BAD_RANGE', 'did you mean draw?'],
  [`[${'AK,'.repeat(101)}AK]`.repeat(2), 'TOO_LARGE', '10,000 rows'],
  ['xxyy,'.repeat(1100), 'TOO_LARGE', '2,000,000 sets of ranks'],
])('%.30s is refused', (text, code, words) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test('the text reads back on the same board', () => {
  const range = read('AKQJ', { board: 'Ts9s4d', keep: 'wrap,flush-draw' });
  expect(read(range.text, { board: 'Ts9s4d' }).hands).toEqual(range.hands);
});

test('as a player, two or three cards are taken for a slip', () => {
  const omaha = gameOf({ game: 'omaha' });
  expect(() => readRange(omaha, 'AhKh')).toThrow('not 2; for every hand that holds these, write AhKh**');
  expect(() => readRange(omaha, 'Qh7h2c')).toThrow('write Qh7h2c*, and for a flop, use `board`');
});

describe('what could be read in two ways', () => {
  test.each([
    ['AKs', 'AxKx for suited, or [AKs] for the spade'],
    ['KQs+', 'KxQx for suited'],
    ['A2s-A5s', 'that is for A2 alone, so list the rest of the span'],
    ['Axs', 'Ax*x for suited'],
    ['AAs', 'AA:xx for suited'],
    ['AQo', 'AQ!AxQx for not suited, or AQO'],
    ['AAns', 'AA$rb'],
    ['AT+', 'A[T-K]'],
    ['AAr', 'AA$rb for rainbow'],
    ['AKQhh', 'AKQ:hh'],
    ['AA-ds', 'write AAds, or AA-$ds'],
    ['Axx', 'write A***, and if a suit, write Ayy'],
    ['AhQhx', 'write AhQh**'],
    ['AAxxx', 'a game with more cards'],
    ['KK:75', '@75 for a percentage, or &75'],
    ['KK:33', '@33'],
    ['AA@12,5', 'decimal point: 12.5'],
    ['AA (50%)', 'a label, a weight or a top share'],
    ['AA,KK,!KK$ds', '!(KK$ds)'],
    ['AhKhQdJd:50%', '@50 for a weight'],
    ['(AhKhQdJd,AsAcKsKc):50%,AA', '@50 for a weight'],
    ['AA,KK!AhAsKhKs', '",!" for the other'],
    ['AhKhQdJd,AsAcKsKc!(AhKhQdJd,2c2d2h2s)', '",!" for the other'],
    ['[Ah,Kh,Qd,Jd] 9h9c8h8c', 'for one hand, write AhKhQdJd'],
    ['AA,0.5(KK!AhAsKhKs)', '"&!" for the one'],
    ['(AhKhQdJd!AsAcKsKc):50%', '@50 for a weight'],
    ['AA,KK:set', '(AA,KK):set or AA,(KK:set)'],
    ['AA,KK!set', '(AA,KK)!set or AA,(KK!set)'],
    ...['BTN QQ', 'UTG: AA', 'CO,QQ', 'HJ\nQQ', 'trash', 'AA rainbow'].map((text) => [text, 'looks like a word']),
    ...['AA ds', 'KKxx ss', 'QQ (ds)', 'ds JT98', '(AA,KK) $np', 'A K Q J', 'AA or KK'].map((text) => [
      text,
      'drop the space',
    ]),
  ])('%j is refused', (text, remedy) => {
    expect(() => read(text)).toThrow(remedy);
  });

  test.each(['ATC', 'ANY'])('%s is every hand', (text) => {
    expect(read(text).combos).toBe(choose(52, 4));
  });

  test('spaced unknown cards are one hand', () => {
    expectSame('Ah Kh ?? ??', 'AhKh**');
  });
});
