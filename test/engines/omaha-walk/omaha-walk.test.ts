import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCards } from '../../../src/cards/parse.js';
import { surveyOf } from '../../../src/engines/core/exact.js';
import { jobOf } from '../../../src/engines/core/job.js';
import { jobWithBreakdowns } from '../../../src/equity/breakdowns/breakdowns.js';
import { EXACT_ENGINES } from '../../../src/equity/plan.js';
import { readRequest } from '../../../src/equity/query/request.js';
import { exactWork, resultOf } from '../../../src/equity/work.js';
import { bruteForce, expectSlices, near, nearAll, optionsOf, spots } from '../../helpers/equity-oracle.js';
import { RULES } from '../../helpers/oracle.js';

const DECK = [...Array(52).keys()];
const ENGINES = ['omaha-walk', 'deal-walk'];

function answerBy(engine, options, units = 1) {
  const request = readRequest(options);
  const { query, settings } = request;
  const job = settings.by.length > 0 ? jobWithBreakdowns(query, [settings]) : jobOf(query);
  const [plan] = EXACT_ENGINES[engine].plan(job, surveyOf(job));
  if (!plan) return undefined;
  const work = exactWork(plan, units);
  for (const unit of work.units()) work.merge(work.play(unit));
  return resultOf(request, work.outcome());
}

function expectSameAsDealWalk(options) {
  const [walked, dealt] = ENGINES.map((engine) => answerBy(engine, options));
  expect(walked.players).toMatchObject(nearAll(dealt.players));
}

describe('the Omaha walk', () => {
  it.each(Object.entries(RULES).filter(([, rules]) => rules.omaha))('matches brute force: %s', (_, rules) => {
    const check = (spot, units) => {
      // Brute force is slow on a random hand, which the next tests cover. A spot that `pre` skips is replaced.
      fc.pre(!spot.ranges.includes('random'));
      const by = ['combo', 'category', ...(spot.board.length % 5 === 0 ? [] : ['card'])];
      const result = answerBy('omaha-walk', { ...optionsOf(spot), by }, units);
      fc.pre(result !== undefined);
      const expected = bruteForce(spot);
      expect(result.players).toMatchObject(nearAll(expected.players));
      expect(answerBy('omaha-walk', optionsOf(spot), units).players).toMatchObject(nearAll(expected.players));
      expectSlices(result.breakdown.combos, 'combo', expected.combos);
      expectSlices(result.breakdown.categories, 'category', expected.categories);
      if (by.includes('card')) expectSlices(result.breakdown.cards, 'card', expected.cards);
    };
    const queries = spots(rules, { mostPlayers: 3, mostHands: 4 });
    fc.assert(fc.property(queries, fc.integer({ min: 1, max: 20 }), check), { numRuns: 12, endOnFailure: true });
  });

  it('finds the best flush where the board and the hands are nearly all of one suit', () => {
    const rules = RULES['omaha, six cards'];
    const clubsAndMore = DECK.filter((card) => card % 4 === 0 || [13, 14, 29, 30, 49].includes(card));
    const check = (deck) => {
      const handFrom = (first) => ({ cards: deck.slice(first, first + 6), weight: 1 });
      const spot = { rules, board: deck.slice(0, 5), dead: [], ranges: [[handFrom(5)], [handFrom(11), handFrom(12)]] };
      const { players, breakdown } = answerBy('omaha-walk', { ...optionsOf(spot), by: ['category'] });
      const expected = bruteForce(spot);
      expect(players).toMatchObject(nearAll(expected.players));
      expectSlices(breakdown.categories, 'category', expected.categories);
    };
    fc.assert(fc.property(fc.shuffledSubarray(clubsAndMore, { minLength: 18 }), check), { numRuns: 150 });
  });

  it('counts a random hand as dealing each one does', () => {
    const tables = fc.record({
      game: fc.constantFrom('omaha', 'omaha-hilo'),
      holeCards: fc.integer({ min: 4, max: 6 }),
      known: fc.integer({ min: 1, max: 2 }),
      boardSize: fc.constantFrom(3, 4, 5, 5),
      // A deck of few suits or low ranks makes for long flushes, straights and lows.
      deck: fc
        .constantFrom(
          DECK,
          DECK.filter((card) => card % 4 !== 0),
          DECK.filter((card) => card < 32 || card >= 48),
        )
        .chain((cards) => fc.shuffledSubarray(cards, { minLength: cards.length })),
    });
    const check = ({ game, holeCards, known, boardSize, deck }) => {
      const live = deck.slice(0, known * holeCards + boardSize + 15);
      const dead = DECK.filter((card) => !live.includes(card));
      const players = Array.from({ length: known }, () => live.splice(0, holeCards));
      expectSameAsDealWalk({ game, players, random: 1, board: live.slice(0, boardSize), dead });
    };
    fc.assert(fc.property(tables, check), { numRuns: 120 });
  });

  it.each([
    ['omaha', ['AhAsKhQd', 'random'], 'Ks9h4h2h8c'],
    ['omaha', ['Ac2dJhTh', 'random'], '9h8h7h6h5h'],
    ['omaha-hilo', ['Ah2s3hKd', 'AAKKds,A23Kds@30', 'JT98ss'], '4h7h8cQh'],
    ['omaha-hilo', ['AA23ds', 'A2:$ds,KKQ@50,345@10'], '4h7h8h4c'],
    ['plo5', ['AKQJTds', 'AAKK@50,98765'], 'Th9h7h7c2d'],
  ])('plays %s %s on %s as dealing each hand does', (game, players, board) => {
    expectSameAsDealWalk({ game, players, board });
  });

  it('credits the flops as dealing each hand does', () => {
    const live = parseCards('AhAsKhKsQhQdJhTs9h9c8d7h5s4h3c2d');
    const options = { players: ['AhAsKhQd,AsKsJhTs', 'random'], dead: DECK.filter((card) => !live.includes(card)) };
    const [walked, dealt] = ENGINES.map((engine) =>
      answerBy(engine, { ...options, game: 'omaha', by: ['flop', 'made'] }, 7),
    );
    for (const rows of ['flops', 'made']) {
      const figures = ({ probability, equity }) => ({ probability: near(probability), equity: near(equity) });
      const keyOf = (row) => row.flop ?? row.made;
      const sorted = ({ breakdown }) => breakdown[rows].toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
      expect(sorted(walked)).toMatchObject(sorted(dealt).map(figures));
    }
  });
});
