import { describe, expect, it } from 'vitest';
import { equitySync } from '../../../src/browser.js';
import { countersOf, ratio } from '../../../src/engines/core/tally.js';
import { SHARE, TIE, WIN } from '../../../src/engines/core/tally.layout.js';
import { playerError } from '../../../src/engines/sampler/errors.js';
import { planFor, routeOf, runnerOf, sampledBreakdowns } from './route.js';

const SEEDS = Array.from({ length: 200 }, (_, at) => at + 1);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rootMeanSquare = (values) => Math.sqrt(mean(values.map((value) => value ** 2)));

function expectTrueErrors(label, truth, estimates, errors, most = 1.25) {
  const misses = estimates.map((estimate) => estimate - truth);
  const claimed = rootMeanSquare(errors);
  expect(Math.abs(mean(misses)), label).toBeLessThan((4 * claimed) / Math.sqrt(SEEDS.length));
  expect(claimed / rootMeanSquare(misses), label).toBeGreaterThan(0.8);
  expect(claimed / rootMeanSquare(misses), label).toBeLessThan(most);
}

const FLOP = 'Ks9h4h';
const TURN = 'Ks9h4h2c';
const MANY = '2d3c3d5s6s6c7d8c8d';
const MOST = `${MANY}2s3s4c4d5c5d7c7s9cTcJc`;

// The runs are long enough that the allowance for unseen deals, which rare.test.ts is about, adds little to an error.
describe('over 200 seeds, estimates are unbiased and their errors true', () => {
  it.each([
    ['known hands', 'rings', { players: ['AhKh', 'QsQd', 'AcKd'], trials: 16_000 }],
    ['known hands on a flop', 'rings', { players: ['AhKh', 'QsQd', 'AcKd'], board: FLOP, trials: 20_000 }],
    ['a random hand', 'rings', { players: ['AhKh', 'random'], trials: 4000 }],
    ['weighted ranges', 'rings', { players: ['AA,AKs:0.3', 'AK,KK:0.2', 'QQ+,AQs:0.05'], trials: 19_000 }],
    ['equal ranges', 'rings', { players: ['TT+,AK', 'QQ+', 'TT+,AK'], trials: 19_000 }],
    ['the river', 'rings', { players: ['TT+,AQ+', '99+,AJ+:0.4', 'random'], board: `${TURN}2d`, trials: 4000 }],

    ['weighted ranges', 'strata', { players: ['AA,AKs:0.3', 'AK,KK:0.2', 'QQ+,AQs:0.05'], trials: 120_001 }],
    ['a hand, dead cards, several units', 'strata', { players: ['JhTh', 'AJ+,TT'], dead: '9h2c', trials: 140_000 }],
    ['short deck', 'strata', { players: ['AK,T9s', 'AK,99', 'AK,T9s'], game: 'shortdeck', trials: 100_000 }],
    ['the flop', 'across deals', { players: ['22+,AT+', 'JJ+,AK:0.3', 'KQs,AhQh,99'], board: FLOP, trials: 20_001 }],
    ['the turn', 'across deals', { players: ['AhQh', 'random', 'JJ+,AQ+'], board: TURN, trials: 20_000 }],
    ['few hands', 'across deals', { players: ['AhQh', 'AsQs,JdTd'], board: TURN, trials: 20_000 }],
    [
      'the river',
      'across deals',
      { players: ['TT+,AQ+', '99+,AJ+:0.4', 'random'], board: `${TURN}2d`, trials: 20_000 },
    ],
    [
      'tight ranges',
      'across boards',
      { players: ['QQ+,AK', 'JJ+,AK', 'KK+,AQ+', 'QQ+,AJs+'], board: FLOP, trials: 20_000 },
    ],
    ['a hand on the turn', 'field', { players: ['AhQh'], random: 2, board: TURN, dead: MANY, trials: 20_000 }],
    [
      'two hands on the flop',
      'field',
      { players: ['AhQh', 'AsQd'], random: 2, board: FLOP, dead: MOST, trials: 20_000 },
    ],
    ['a class of hands', 'field', { players: ['A5s'], random: 1, dead: '2c', trials: 60_000 }],
    [
      'short deck',
      'field',
      { players: ['AhKd'], random: 2, game: 'shortdeck', dead: '6c6d6h7c7s8c8d9s9hTcJdQs', trials: 120_000 },
    ],

    [
      'ranges that barely fit',
      'in turn',
      { players: ['KK+', ...Array(5).fill('QQ+,AKs,AQs:0.5')], board: '9s8h4h2c', trials: 19_000 },
    ],
    [
      'a rare hand that is forced',
      'in turn',
      { players: ['AA,76s:0.00001,54s:0.00001', 'AA,83s:0.00003', 'AA,T9s:0.00002'], board: FLOP, trials: 19_000 },
    ],
    [
      'eight players who all want the same cards',
      'in turn',
      {
        players: ['2c2d', '2h2s', '3c3d', '3h3s', '4c4d', '4h4s', '5c5d', '5h5s'].map(
          (own) => `AhKd,KhQd,QhJd,JhTd,Th9d,9h8d,8h7d,${own}:0.00001`,
        ),
        board: 'AsKsQs6c6d',
        trials: 2000,
      },
    ],
    ['Omaha hi-lo', 'urns', { players: ['Ah2h3dKd', 'random'], board: '4c5hKsQh', game: 'omaha-hilo', trials: 2000 }],
  ])('%s: %s', (_, route, { trials, ...query }) => {
    const plan = planFor({ ...query, trials });
    expect(routeOf(plan)).toBe(route);
    const exact = equitySync({ ...query, method: 'exact' }).players;
    // The result shows no errors for wins and ties, so they are read from the tally.
    const tallies = SEEDS.map(runnerOf(plan)).map(({ tally }) => tally);
    exact.forEach(({ equity, win, tie }, player) => {
      for (const [name, counter, truth] of [
        ['equity', SHARE, equity],
        ['win', WIN, win],
        ['tie', TIE, tie],
      ]) {
        // An event that comes up only a few times in a run gets the error of one deal.
        if (truth * trials < 100) continue;
        const at = countersOf(player) + counter;
        const estimates = tallies.map((tally) => ratio(tally, at));
        const errors = tallies.map((tally) => playerError(tally, plan.job, player, counter));
        // On a board, a field meets every hand and runout so evenly that the allowance stays a large part of its error.
        const most = route === 'field' && query.board ? 4 : undefined;
        expectTrueErrors(`${name} of player ${player + 1}`, truth, estimates, errors, most);
      }
    });
  });

  it.each([
    ['rings', { players: ['TT+,AQ+', '22+,KQ'], board: TURN, by: ['hand', 'card', 'category'], trials: 25_000 }],
    [
      'in turn',
      { players: ['KK+,AK', ...Array(5).fill('QQ+,AKs,AQs:0.5')], board: '9s8h4h2c', by: 'hand', trials: 25_000 },
    ],
  ])('a breakdown: %s', (route, { trials, ...options }) => {
    expect(routeOf(planFor({ ...options, trials }))).toBe(route);
    const exact = equitySync({ ...options, method: 'exact' }).breakdown;
    const runs = sampledBreakdowns({ ...options, trials }, SEEDS);
    for (const [rows, key] of [
      ['hands', 'hand'],
      ['cards', 'card'],
      ['categories', 'category'],
    ]) {
      for (const row of (exact[rows] ?? []).filter(
        ({ probability, equity }) => probability * Math.min(equity, 1 - equity) > 0.004,
      )) {
        const found = runs.map((run) => run[rows].find((other) => other[key] === row[key]));
        expectTrueErrors(
          row[key],
          row.equity,
          found.map(({ equity }) => equity),
          found.map(({ stdError }) => stdError),
          // Dealt in turn, a row that seldom wins rests on few deals, and the allowance shows.
          route === 'in turn' && row.equity < 0.1 ? 1.5 : undefined,
        );
      }
    }
  });
});
