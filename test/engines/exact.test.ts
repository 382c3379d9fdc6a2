import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equity, parseCards } from '../../src/browser.js';
import { boardWalk } from '../../src/engines/board-walk/board-walk.js';
import { surveyOf } from '../../src/engines/core/exact.js';
import { jobOf } from '../../src/engines/core/job.js';
import { countersOf, ratio } from '../../src/engines/core/tally.js';
import { SHARE, TIE, WIN } from '../../src/engines/core/tally.layout.js';
import { dealWalk } from '../../src/engines/deal-walk/deal-walk.js';
import { knownEquity, preloadPreflopTable } from '../../src/engines/known/known.js';
import { breakdownsOf, jobWithBreakdowns } from '../../src/equity/breakdowns/breakdowns.js';
import { readQuery, readSettings } from '../../src/equity/query/request.js';
import { exactWork } from '../../src/equity/work.js';
import { gameOf } from '../../src/evaluator/games.js';
import { bruteForce, expectSlices, near, nearAll, optionsOf, spots } from '../helpers/equity-oracle.js';
import { deckOf, madeHand, RULES, text } from '../helpers/oracle.js';

function tallyOf(plan, units) {
  const work = exactWork(plan, units);
  for (const unit of work.units()) work.merge(work.play(unit));
  return work.outcome().tally;
}

/** The answers of every way that some engines have, each in `units` pieces, whatever the planner would choose. */
function answersOf(engines, options, units = 1) {
  const query = readQuery(options);
  const settings = readSettings(options, query);
  const job = settings.by.length > 0 ? jobWithBreakdowns(query, [settings]) : jobOf(query);
  const survey = surveyOf(job);
  return engines
    .flatMap((engine) => engine.plan(job, survey))
    .map((plan) => {
      const tally = tallyOf(plan, units);
      const players = query.players.map((_, player) => {
        const [equity, win, tie] = [SHARE, WIN, TIE].map((counter) => ratio(tally, countersOf(player) + counter));
        return { equity, win, tie };
      });
      return {
        way: wayOf(plan),
        players,
        breakdown: job.subject && breakdownsOf(query, [settings], plan.job, tally)[0],
      };
    });
}

function wayOf({ engine, grouped, order, sizes }) {
  if (engine === 'deal-walk') return grouped ? 'alike deals' : 'each deal';
  return sizes.length - 2 === order.length - 1 ? 'prefix weights' : 'three ranges';
}

const EVERY_WAY = [dealWalk, boardWalk];

/** Each row is its flop's, with the chance of a whole number of such flops, and no flop is left out. */
function expectFlops(rows, expected) {
  const alike = rows.map(({ flop, probability }) => probability / expected[flop][0]);
  expect(rows.map((row) => row.equity)).toEqual(rows.map(({ flop }) => near(expected[flop][1])));
  expect(alike).toEqual(alike.map((count) => expect.closeTo(Math.round(count), 6)));
  expect(alike.reduce((total, count) => total + Math.round(count), 0)).toBe(Object.keys(expected).length);
}

function madeBy(rules) {
  const known = new Map();
  return (hole, board) => {
    const key = `${hole}|${board}`;
    if (!known.has(key)) known.set(key, madeHand(hole, board, rules));
    return known.get(key);
  };
}

/** Slices by combo, added up by what each makes of the board. */
function madeSlices(combos, made) {
  const sums = {};
  for (const [combo, [probability, share]] of Object.entries(combos)) {
    const [weight, won] = sums[made(parseCards(combo))] ?? [0, 0];
    sums[made(parseCards(combo))] = [weight + probability, won + probability * share];
  }
  return Object.fromEntries(Object.entries(sums).map(([name, [weight, won]]) => [name, [weight, won / weight]]));
}

describe.each(Object.entries(RULES))('against brute force: %s', (_, rules) => {
  const queries = spots(rules, rules.omaha ? { mostPlayers: 3, mostHands: 3 } : {});
  const made = madeBy(rules);

  it('every way gives the same equities and breakdowns, however it is cut', () => {
    const ways = new Set();
    const check = (spot, units, someone) => {
      const subject = rules.omaha ? 0 : someone % spot.ranges.length;
      const expected = bruteForce(spot, subject, made);
      const byStreet = { 0: ['flop'], 3: ['card'], 4: ['card'], 5: [] }[spot.board.length];
      const madeRows = spot.board.length
        ? madeSlices(expected.combos, (hole) => made(hole, spot.board))
        : expected.flopped;
      for (const by of [[], ['combo', 'category'], byStreet, ['made', 'category', ...byStreet]]) {
        const options = { ...optionsOf(spot), by, player: subject + 1 };
        for (const { way, players, breakdown } of answersOf(EVERY_WAY, options, units)) {
          ways.add(way);
          expect(players).toEqual(nearAll(expected.players));
          if (by.includes('combo')) expectSlices(breakdown.combos, 'combo', expected.combos);
          if (by.includes('category')) expectSlices(breakdown.categories, 'category', expected.categories);
          if (by.includes('card')) expectSlices(breakdown.cards, 'card', expected.cards);
          if (by.includes('made')) expectSlices(breakdown.made, 'made', madeRows);
          if (by.includes('flop')) expectFlops(breakdown.flops, expected.flops);
        }
      }
    };
    const property = fc.property(queries, fc.integer({ min: 1, max: 40 }), fc.nat(), check);
    fc.assert(property, { numRuns: rules.omaha ? 12 : 40, endOnFailure: true });
    expect(ways.size).toBe(rules.omaha ? 1 : 4);
  });
});

describe('known hands', () => {
  it('agree with brute force for up to ten players', async () => {
    await fc.assert(
      fc.asyncProperty(spots(RULES.holdem, { mostPlayers: 10, mostHands: 1 }), async (spot) => {
        const known = {
          ...spot,
          ranges: spot.ranges.filter((range) => range !== 'random').map((range) => [range.at(-1)]),
        };
        fc.pre(known.ranges.length > 1);
        const expected = bruteForce(known);
        fc.pre(Boolean(expected));
        expect((await equity(optionsOf(known))).players).toMatchObject(nearAll(expected.players));
      }),
      { numRuns: 40, endOnFailure: true },
    );
  });

  it('agree with brute force on a whole deck', async () => {
    const spot = {
      rules: RULES.holdem,
      ranges: [[{ cards: [50, 46], weight: 1 }], [{ cards: [43, 41], weight: 1 }]],
      board: [30, 10, 0],
      dead: [],
    };
    expect((await equity(optionsOf(spot))).players).toMatchObject(nearAll(bruteForce(spot).players));
  });
});

describe('full decks', () => {
  const WIDE = '22+,A2s+,K2s+,Q2s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s,A2o+,K8o+,Q9o+,J9o+,T9o';
  const MID = '55+,A2s+,K9s+,QTs+,JTs,ATo+,KQo';
  const TIGHT = 'TT+,AQs+,AKo';

  // Model-labelled: from separate brute-force programs, cross-checked against OMPEval.
  it.each([
    [{ players: ['AhKh', 'QsQd'], dead: '2c' }, 0.46791691195],
    [{ players: ['AhKh', 'QsQd', '7c6c', 'JdTd', '5s5h', 'Ac2s'] }, 0.228488863357],
    [{ players: ['AhKh'] }, 0.670446323092],
    [{ players: [TIGHT, MID] }, 0.648942501392],
    [{ players: ['AhKh', MID, TIGHT] }, 0.330350949406],
    [{ players: [WIDE, MID], board: 'Ks9h4h' }, 0.433314382882],
    [{ players: ['random', 'random'], board: 'Ks9h4h' }, 0.5],
    [{ players: [WIDE, MID, TIGHT], board: 'Ks9h4h' }, 0.20803856949],
    [{ players: ['9h6d', 'AcTd'], game: 'shortdeck' }, 0.401132706976],
    [{ players: ['4d9sQhAc', '8s2sAd8d'], game: 'omaha' }, 0.470345522317],
    [{ players: ['6d2h3sAh', '4dKhJd2s'], game: 'omaha-hilo' }, 0.577729169583],
  ])('%j', async (options, expected) => {
    const { method, players } = await equity({ ...options, threads: 1 });
    expect([method, players[0].equity]).toEqual(['exact', near(expected)]);
  });

  it.each([
    { players: ['random', '22+,A2s+:0.3,76o'], board: 'AsKsQs' },
    { players: ['random', '22+,A2s+:0.3,76o'], board: '7h7d7c7s' },
    { players: ['random', '22+,A2s+:0.3,76o'], board: 'AhJh9h7h5h' },
    { players: ['TT+:0.7,AK', 'JJ+,AQs+:0.1,76s', 'QQ+,AK:0.3,65s'], board: '2h3h4h5h' },
    { players: ['AKs,QQ:0.2', 'AKo:0.4,76s', 'KK+'], dead: '2c2d' },
    { players: ['AK,QQ:0.2', 'A6s:0.4,76s'], game: 'shortdeck' },
  ])('every way agrees on %j', (options) => {
    const [first, ...others] = answersOf(options.board ? EVERY_WAY : [dealWalk], options, 3);
    expect(others.length).toBeGreaterThan(0);
    for (const { players } of others) expect(players).toEqual(nearAll(first.players));
  });

  it('three wide, weighted ranges agree with prefix weights to 1e-12', () => {
    const options = { players: [`${WIDE},AK:0.013`, `${MID},76s:0.3`, 'random'], board: 'Ks9h4h2h', by: 'hand' };
    const answers = answersOf([boardWalk], options, 100);
    const figures = ({ players, breakdown }) => [...players, ...breakdown.hands].map((row) => row.equity);
    expect(answers.map(({ way }) => way)).toEqual(['prefix weights', 'prefix weights', 'three ranges']);
    expect(figures(answers[2])).toEqual(figures(answers[0]).map((figure) => expect.closeTo(figure, 12)));
  });

  it('leaves no rounding to a weighted range that is drawing dead', () => {
    const players = ['AhQh:0.3,AhJh:0.7,AhTh', 'QhJh:0.1,QhTh:0.9,JhTh,8h7h:0.3', '22:0.37,33:0.11,AKo'];
    for (const answer of answersOf(EVERY_WAY, { players, board: 'Kh9h4h5s' })) {
      expect(answer.players.slice(1).map((player) => player.equity)).toEqual([0, 0]);
    }
  });

  it('leaves none to the widest of three ranges, after hundreds of hands of the others', () => {
    const players = ['(any & top-pair+):0.1,AA', '(any & pair+):0.3,KK', '(any & !top-pair+):0.7,53'];
    for (const answer of answersOf(EVERY_WAY, { players, board: 'Kh9h4d2s7c' }))
      expect(answer.players[2].equity).toBe(0);
  });

  it('keeps counts above 2^53 true', () => {
    const options = { players: ['AA', 'KK', 'QQ', 'JJ', 'TT', '99', 'random'], board: '8c7d3h2s' };
    const job = jobOf(readQuery(options));
    const { sums } = tallyOf(boardWalk.plan(job, surveyOf(job)).find(({ order }) => order.at(-1) === 6));
    // 6^6 deals of the pairs, any two of the other 36 cards at 2^41 grains each, and 34 rivers.
    expect(sums[0] / (6 ** 6 * 630 * 2 ** 41 * 34)).toBe(1);
  });

  it('does not lose a hand of tiny weight that is all a player has left', async () => {
    const { players } = await equity({
      players: ['AhAd,AhKd', 'AhQd,7c2d:0.000000000001,8c8d:0.000000000003'],
      board: 'Ks9h4h3c',
    });
    const plain = await equity({ players: ['AhAd,AhKd', '7c2d:0.25,8c8d:0.75'], board: 'Ks9h4h3c' });
    expect(players).toMatchObject(nearAll(plain.players));
  });
});

describe('the preflop table', () => {
  it('holds what the engine finds, for a seeded sample of match-ups', async () => {
    const deals = fc.sample(fc.noBias(fc.shuffledSubarray(deckOf(RULES.holdem), { minLength: 4, maxLength: 4 })), 1500);
    const play = (cards) => knownEquity(gameOf(), [cards.slice(0, 2), cards.slice(2)], [], []);
    // A game that is equal to Hold'em but not the same object is not looked up.
    const played = deals.map((cards) => knownEquity({ ...gameOf() }, [cards.slice(0, 2), cards.slice(2)], [], []));
    await preloadPreflopTable();
    expect(deals.map(play)).toEqual(played);
  });

  it('sums weighted ranges as the engine does', async () => {
    const hand = fc.tuple(
      fc.shuffledSubarray(deckOf(RULES.holdem).slice(36), { minLength: 2, maxLength: 2 }),
      fc.constantFrom(1, 0.3),
    );
    const range = fc
      .array(hand, { minLength: 1, maxLength: 5 })
      .map((hands) => ['32s', ...hands.map(([cards, weight]) => `${text(cards)}:${weight}`)].join());
    await fc.assert(
      fc.asyncProperty(range, range, fc.constantFrom(1, 2), async (first, second, player) => {
        const options = { players: [first, second], by: ['combo'], player };
        const [looked, played] = [await equity(options), answersOf([dealWalk], options)[0]];
        expect(looked.players).toMatchObject(nearAll(played.players));
        const expected = played.breakdown.combos.map((row) => [row.combo, [row.probability, row.equity]]);
        expectSlices(looked.breakdown.combos, 'combo', Object.fromEntries(expected));
      }),
      { numRuns: 12 },
    );
  });
});
