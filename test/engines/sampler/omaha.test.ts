import { describe, expect, it } from 'vitest';
import { countersOf, ratio } from '../../../src/engines/core/tally.js';
import { SHARE, TIE, TOTAL, WIN } from '../../../src/engines/core/tally.layout.js';
import { evenBatches, standardError } from '../../../src/engines/sampler/errors.js';
import { sampler } from '../../../src/engines/sampler/sampler.js';
import { DRAWN_AT_ONCE, FROM_URNS, IN_TURN, SHELF_SLOTS } from '../../../src/engines/sampler/sampler.layout.js';
import { equitySync } from '../../../src/equity/equity-sync.js';
import { planFor, routeOf } from './route.js';

const SEEDS = 200;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The plan for a long job, dealt from urns or in turn from small pools, whatever the planner would choose. */
function dealtPlan(options, inTurn) {
  const plan = planFor(options);
  const ranges = plan.dealing.ranges.map(({ player }) => ({ player, poolSize: inTurn ? SHELF_SLOTS : DRAWN_AT_ONCE }));
  return { ...plan, batchTrials: 1, dealing: { ...plan.dealing, way: inTurn ? IN_TURN : FROM_URNS, ranges } };
}

const play = (plan, trials, seed = 1, number = 1) => sampler.play(plan, { seed, number, trials });

const HI_LO = { game: 'omaha-hilo' };
const NARROW = ['AAKK,AAQQ@20,JT98ds@5', 'AKQJds,KKQQ@50,AAJJ@1', 'AAKQ@10,KKJJ,QJT9ds@30'];
const SPOTS = [
  ['a random hand on the flop', { players: ['AhAsKhQd', 'random'], board: 'Ks9h4h' }, false],
  ['a random hi-lo hand on the turn', { ...HI_LO, players: ['Ah2s3hKd9c', 'random'], board: '4h7hQc8s' }, false],
  ['overlapping ranges before the flop', { players: ['AhAsKhKs,AhKhQdJd', 'AAKKds,AhQhJsTs@30'] }, false],
  ['hi-lo before the flop', { ...HI_LO, players: ['Ah2s3hKd', 'As2d4c5c,AdAcKhKs@40', '7h7d6h5d'] }, false],
  ['weighted, overlapping ranges', { players: NARROW, board: 'Th9h2c3d' }, false],
  ['weighted, overlapping ranges in turn', { players: NARROW, board: 'Th9h2c3d' }, true],
  [
    'a light hand that the others force',
    { players: ['AAK,JJTT:0.0001', 'AAQ,9988:0.0001', 'AA7,665:0.0002'], board: 'Jh9h6c3d2s' },
    true,
  ],
  [
    'one hand in thousands that the others force',
    { players: ['AA,KhKsQhQs', 'AAK,2c3c4c5c', 'AAQ,7c8c9cTc'], board: 'Jh9h6c3d2s' },
    true,
  ],
  [
    'a rare hand where a suit runs out',
    { players: ['hhh!A,KcKsQcQs', 'Khhh,2c3c4c5c', 'Ahhh,7c8c9cTc'], board: 'Jh9h6h3h2h' },
    true,
  ],
  ['a packed range', { players: ['Kh9c8h7d6s2c', 'AA@25,QQ'], board: 'Ks9h4h5d5c' }, false],
  ['a packed range in turn', { players: ['KhQh9c8h7d6s,AhAdQdJcTc3s', 'AA@25,QQ'], board: 'Ks9h4h5d5c' }, true],
];

describe('the Omaha sampler', () => {
  it.each(SPOTS)('is unbiased, with true standard errors: %s', (_, spot, inTurn) => {
    const options = { game: 'omaha', ...spot };
    const exact = equitySync({ ...options, method: 'exact' }).players;
    const plan = dealtPlan(options, inTurn);
    // Enough deals that the allowance for unseen ones adds little.
    const trials = Math.max(6400, 2500 * plan.boardsPerDeal);
    const tallies = Array.from({ length: SEEDS }, (_, seed) => play(plan, trials, seed));
    exact.forEach(({ equity, win, tie }, player) => {
      for (const [counter, truth] of [
        [SHARE, equity],
        [WIN, win],
        [TIE, tie],
      ]) {
        const misses = tallies.map((tally) => ratio(tally, countersOf(player) + counter) - truth);
        const spread = Math.sqrt(mean(misses.map((miss) => miss ** 2)));
        expect(Math.abs(mean(misses))).toBeLessThanOrEqual((4 * spread) / Math.sqrt(SEEDS) + 1e-12);
        if (counter !== SHARE) continue;
        const stated = Math.sqrt(mean(tallies.map((tally) => standardError(tally, countersOf(player)) ** 2)));
        expect(spread / stated).toBeGreaterThan(0.8);
        expect(spread / stated).toBeLessThan(1.2);
      }
    });
  });

  it('deals many wide ranges in turn, and agrees with rejection', () => {
    const options = { game: 'omaha', players: ['AA', 'KK,QQ@50', 'AK', 'JT9', '$ds:A'], board: 'Th9h2c' };
    const plan = planFor(options);
    expect(routeOf(plan)).toMatch('in turn');
    const [inTurn, rejected] = [plan, dealtPlan(options, false)].map((each) => play(each, 64_000));
    for (const counter of options.players.map((_, player) => countersOf(player))) {
      const error = Math.hypot(standardError(inTurn, counter), standardError(rejected, counter));
      expect(Math.abs(ratio(inTurn, counter) - ratio(rejected, counter))).toBeLessThan(4 * error);
    }
  });

  it.each([
    ['omaha', ['AA,KhKsQhQs', 'AA,KhKsQhQs', 'AA,KhKsQhQs']],
    ['omaha6', ['AA,KhKsQhQsJd2d', 'AA,2c3c4c5c6c3d', 'AA,7c8c9cTcJc4d']],
  ])('weights deals evenly where a rare hand is the only way to one, in %s', (game, players) => {
    const sample = play(planFor({ game, players }), 200_000, 1, 0);
    expect(evenBatches(sample, TOTAL)).toBeGreaterThan(0.8 * sample.spread.batches);
  });

  it('gives a unit the same counters whatever was played before it', () => {
    const plan = dealtPlan({ game: 'omaha', players: NARROW, board: 'Th9h2c' }, true);
    const first = play(plan, 5000, 1, 3);
    play(plan, 5000);
    expect(play(plan, 5000, 1, 3)).toEqual(first);
  });

  it.each([
    ['', 30_000],
    ['Ks9h4h', 30_011],
    ['Ks9h4h2c', 77],
  ])('plays just the trials asked for on "%s"', (board, trials) => {
    const plan = planFor({ game: 'omaha', players: ['AA', 'random', 'random'], board });
    expect(play(plan, trials).sums[0]).toBe(trials);
  });

  it.each(['Ks9h4h', 'Ks9h4h2c'])('fills the breakdowns as the exact engines do, on %s', (board) => {
    const options = {
      ...HI_LO,
      players: ['AA32ds,KKQJds@50', 'A2:$ds'],
      board,
      by: ['combo', 'category', 'card', 'made'],
    };
    const exact = equitySync({ ...options, method: 'exact' }).breakdown;
    const sampled = equitySync({ ...options, trials: 300_000 }).breakdown;
    for (const [rows, key] of [
      ['combos', 'combo'],
      ['categories', 'category'],
      ['cards', 'card'],
      ['made', 'made'],
    ]) {
      for (const truth of exact[rows].filter(({ probability }) => probability > 0.005)) {
        const row = sampled[rows].find((candidate) => candidate[key] === truth[key]);
        expect(Math.abs(row.probability - truth.probability)).toBeLessThan(0.015);
        expect(Math.abs(row.equity - truth.equity)).toBeLessThan(4.5 * row.stdError + 1e-9);
      }
    }
  });
});
