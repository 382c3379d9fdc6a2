// The words for the best hands, against ranking every hand by brute force.
import { describe, expect, test } from 'vitest';
import { parseCards, parseRange } from '../../src/browser.js';
import { bestHigh, deckOf, RULES, subsets, text } from '../helpers/oracle.js';

const rankOf = (card) => card >> 2;
const suitOf = (card) => card & 3;
const descending = (cards) => cards.toSorted((a, b) => b - a);

/** The cards left to deal hands from: those that make and block the best hands on these boards. */
const SPOTS = [
  ['Ks9h7h', 'Kc Kd Kh Ac Ad Ah Qh 9c 9d 7c Th 8h 6c'],
  ['AsKh7d', 'Ac Ad Ah Kc Kd Qc Qs Jd Td 7c 7h 9s 8s'],
  ['Th9h8h', 'Ah Kh Qh Jh 7h 6h Qs Js Ts Td As 9c 6s'],
  ['Ah9h7hKd', 'Kh Qh Jh 8h 6h As Ac Ad Qs Ks 9c Td 6s'],
  ['7c7dKsQhJh', '7h 7s Kc Kd Kh Ah As Th Qc Qd Jc 9h 6s'],
  ['9h9dTh8h6s', '9c 9s Tc Td Qh Jh 7h 6h Ah 8c 8d Ks 7s'],
];

describe.each(Object.entries(RULES))('in %s', (_, rules) => {
  // The other games differ from these two by little, and larger hands are slow to judge.
  const spots = rules === RULES.holdem || rules === RULES.omaha ? SPOTS : [SPOTS[2], SPOTS[4]];

  test.each(spots)('on %s', (boardText, freeText) => {
    const board = parseCards(boardText);
    const free = descending(parseCards(freeText)).slice(0, { 2: 13, 4: 10, 5: 9, 6: 9 }[rules.hole]);
    const live = deckOf(rules).filter((card) => !board.includes(card));
    const options = { ...rules.options, holeCards: rules.hole, board };
    const all = parseRange(String(subsets(free, rules.hole).map(text)), options);
    const handsOf = (word) => {
      // One hand at half weight keeps the range from being empty.
      const { hands } = parseRange(all, { ...options, keep: `${text(free.slice(0, rules.hole))}:0.5,${word}` });
      return Object.keys(hands)
        .filter((name) => hands[name] === 1)
        .sort();
    };
    const where = (holds) => subsets(free, rules.hole).filter(holds).map(text).sort();
    const partOf = (word, holds) => handsOf(word).filter((name) => holds(parseCards(name)));

    const rivals = subsets(live, 2).map((pair) => ({ pair, value: bestHigh(pair, board, rules).score }));
    const isNuts = (hand) => {
      const own = bestHigh(hand, board, rules).score;
      return rivals.every(({ pair, value }) => value <= own || pair.some((card) => hand.includes(card)));
    };
    expect(handsOf('nuts')).toEqual(where(isNuts));

    const top = Math.max(...board.map(rankOf));
    const topSets = partOf('set', (hand) => hand.filter((card) => rankOf(card) === top).length >= 2);
    expect(handsOf('top-set')).toEqual(topSets);

    const kicker = Math.max(...live.map(rankOf).filter((rank) => !board.map(rankOf).includes(rank)));
    const topKickers = partOf('top-pair', (hand) => hand.map(rankOf).includes(kicker));
    expect(handsOf('tptk')).toEqual(topKickers);
    expect(handsOf('tptk+')).toEqual([...topKickers, ...handsOf('overpair+')].sort());

    const flushCards = live.filter((card) => board.filter((other) => suitOf(other) === suitOf(card)).length >= 3);
    expect(handsOf('nut-flush')).toEqual(partOf('flush', (hand) => hand.includes(Math.max(...flushCards))));

    expect(handsOf('pair+')).toEqual(handsOf('(random&!(nothing,king-high,ace-high))'));
    expect(handsOf('pair')).toEqual(handsOf('(pair+&!two-pair+)'));
  });
});

test.each([
  ['nuts', 'Ks9h4h', 3],
  ['nuts', 'Kh9h4h', 9],
  ['nuts', 'AhKhQhJhTh', 1081],
  ['top-set', 'Ks9h4h', 3],
  ['nut-flush', 'Ah9h4h', 9],
  ['tptk', 'AsKh4d', 12],
  ['pair+', 'Ks9h4h', 456],
  ['fd', 'Ks9h4h', 55],
  ['nfd', 'Ks9h4h', 10],
  ['bdfd', 'Ks9h4d', 3 * 66],
  ['oesd', 'Ts9h4h', 48],
])('%s on %s is %i combos', (word, board, combos) => {
  expect(parseRange(word, { board }).combos).toBe(combos);
});
