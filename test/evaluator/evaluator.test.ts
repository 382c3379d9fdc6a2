import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate, evaluate7, parseCards } from '../../src/browser.js';
import { evaluateAllHands } from '../../src/evaluator/bulk/evaluate-batch.js';
import { gameOf } from '../../src/evaluator/games.js';
import { unpack } from '../../src/evaluator/hash.js';
import { categoryOf, highValue } from '../../src/evaluator/value.js';
import { five as standard } from '../../tables/standard.js';
import { bestHigh, bestLow, deckOf, forEachSubset, RULES, rankFive, text } from '../helpers/oracle.js';

const cardsFrom = (rules, minLength, maxLength = minLength) =>
  fc.shuffledSubarray(deckOf(rules), { minLength, maxLength });

describe('every hand', () => {
  it.each([
    ['holdem', 7462],
    ['shortdeck', 1404],
    ['shortdeck, trips over straight', 1404],
  ])('of five cards is ordered as the oracle orders it: %s', (name, classCount) => {
    const rules = RULES[name];
    const game = gameOf(rules.options);
    const scores = [];
    let disagreements = 0;
    forEachSubset(deckOf(rules), 5, (five) => {
      const value = highValue(game, five, []);
      const { score, category } = rankFive(five, rules);
      scores[value] ??= score;
      if (scores[value] !== score || categoryOf(game, value) !== category) disagreements++;
    });
    expect(disagreements).toBe(0);
    expect(scores.slice(1)).toEqual([...new Set(scores.slice(1))].sort((a, b) => a - b));
    expect(scores.length - 1).toBe(classCount);
  });

  it('of seven cards gives the published counts', () => {
    const seven = evaluate7;
    const counts = new Int32Array(7463);
    for (let a = 0; a < 52; a++)
      for (let b = 0; b < a; b++)
        for (let c = 0; c < b; c++)
          for (let d = 0; d < c; d++)
            for (let e = 0; e < d; e++)
              for (let f = 0; f < e; f++) for (let g = 0; g < f; g++) counts[seven(a, b, c, d, e, f, g)]++;
    const totals = {};
    counts.forEach((count, value) => {
      const category = categoryOf(gameOf(), value);
      totals[category] = (totals[category] ?? 0) + count;
    });
    const checksum = counts.reduce((sum, count, value) => sum + count * value, 0);
    expect(evaluateAllHands()).toEqual({ hands: 133_784_560, checksum });
    expect(counts.filter(Boolean).length).toBe(4824);
    expect(totals).toEqual({
      'high-card': 23_294_460,
      pair: 58_627_800,
      'two-pair': 31_433_400,
      'three-of-a-kind': 6_461_620,
      straight: 6_180_020,
      flush: 4_047_644,
      'full-house': 3_473_184,
      'four-of-a-kind': 224_848,
      'straight-flush': 37_260,
      'royal-flush': 4_324,
    });
  });
});

describe.each(Object.entries(RULES))('random hands: %s', (_, rules) => {
  it('agree with the best five of the oracle', () => {
    const game = gameOf(rules.options);
    fc.assert(
      fc.property(cardsFrom(rules, rules.hole + 3, rules.hole + 5), (cards) => {
        const [hole, board] = [cards.slice(0, rules.hole), cards.slice(rules.hole)];
        const hand = evaluate(text(hole), { ...rules.options, board: text(board) });
        const best = parseCards(hand.best.join(''));
        expect(cards).toEqual(expect.arrayContaining(best));
        expect(rankFive(best, rules)).toEqual({ ...bestHigh(hole, board, rules), category: hand.category });
        expect(highValue(game, hole, board)).toBe(hand.value);
        if (!rules.low) return;
        const low = hand.low ? Number(hand.low.description.replace('A', '1').replace(/\D/g, '')) : Infinity;
        expect(low).toBe(bestLow(hole, board, rules));
      }),
      { numRuns: 1000 },
    );
  });
});

describe('evaluate', () => {
  it('agrees with evaluate7', () => {
    fc.assert(
      fc.property(cardsFrom(RULES.holdem, 7), (cards) => evaluate7(...cards) === evaluate(text(cards)).value),
      { numRuns: 3000 },
    );
  });

  it.each([
    ['Ad4c2s5h3dKcQs', 'Straight, five high', '5h4c3d2sAd'],
    ['AsKsQsJsTs9s8s', 'Royal flush', 'AsKsQsJsTs'],
    ['2h3h4h5hAh6c', 'Straight flush, five high', '5h4h3h2hAh'],
    ['6c6d6h6sKcKdAs', 'Four of a kind, sixes', '6c6d6h6sAs'],
    ['3c3d8c8d8h', 'Full house, eights over threes', '8c8d8h3c3d'],
    ['2c9cJcKc4c3c', 'Flush, king high', 'KcJc9c4c3c'],
    ['7c7d7hKs2c', 'Three of a kind, sevens', '7c7d7hKs2c'],
    ['2c2d9h9sQcQd5h', 'Two pair, queens and nines', 'QcQd9h9s5h'],
    ['TcTdAs4h3c', 'Pair of tens', 'TcTdAs4h3c'],
    ['2c3d4h5s7c', 'High card, seven', '7c5s4h3d2c'],
  ])('describes %s', (cards, description, best) => {
    expect(evaluate(cards)).toMatchObject({ description, best: best.match(/../g) });
  });

  it.each([
    ['AhKh', {}, 'BAD_HAND'],
    ['AhKhQhJhTh9h8h7h', {}, 'BAD_HAND'],
    ['AhKh', { board: 'Ah2c3c' }, 'DUPLICATE_CARD'],
    ['AhKhQh', { board: '2c3c' }, 'BAD_BOARD'],
    ['AhKh', { board: '2h7c8c', game: 'shortdeck' }, 'BAD_CARD'],
    ['AhKh', { board: '2h7c8c', game: 'omaha' }, 'BAD_HAND'],
    ['AhKhQhJhTh', { game: 'omaha' }, 'BAD_HAND'],
    ['AhKhQhJh2c', 'Th3d', 'BAD_OPTION'],
    ['AhKhQhJh2c', { boards: 'Th3d4d' }, 'BAD_OPTION'],
    ['AhKhQhJhTh', { game: 'stud' }, 'BAD_OPTION'],
    ['AhKhQhJhTh', { tripsBeatStraight: true }, 'BAD_OPTION'],
  ])('refuses %s with %j', (cards, options, code) => {
    expect(() => evaluate(cards, options)).toThrow(expect.objectContaining({ code }));
  });
});

it('refuses a damaged table', () => {
  const { base64, checksum } = standard.flushes;
  for (const damaged of [base64.slice(0, -8), `B${base64.slice(1)}`, '']) {
    expect(() => unpack({ checksum, base64: damaged })).toThrow(expect.objectContaining({ code: 'DAMAGED_TABLE' }));
  }
});
