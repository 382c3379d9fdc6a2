// Where something rare decides the pot, a sample often misses it, and then its batches all agree.
import { describe, expect, it } from 'vitest';
import { ratio } from '../../../src/engines/core/tally.js';
import { playerError } from '../../../src/engines/sampler/errors.js';
import { equitySync } from '../../../src/equity/equity-sync.js';
import { planFor, routeOf, runnerOf, sampledBreakdowns } from './route.js';

const SEEDS = Array.from({ length: 300 }, (_, at) => at + 1);
const FIRST_SHARE = 1;

/** Each is how many of its own errors an estimate lies from the truth. */
function expectCovered(distances) {
  expect(distances.filter((distance) => !(distance <= 3)).length).toBeLessThanOrEqual(distances.length / 100);
  expect(Math.max(...distances)).toBeLessThan(5);
}

// Of the 990 hands that are left, one beats each of these, and each opponent holds it once in 990 deals.
const FULL_HOUSE = { players: ['AhAd'], random: 5, board: 'AcKh7dTc7s' };
const QUADS = { players: ['7h7d'], random: 6, board: '7s7cAdAhKc' };
const OMAHA_QUADS = { game: 'omaha', players: ['7h7d2c3c', 'random'], board: '7s7cAdAhKc' };

describe('over 300 seeds, at most 1% of estimates are three errors off, and none five', () => {
  it.each([
    ['a rare loss', 'field', FULL_HOUSE, 1 - 5 / 990],
    ['a rare loss to quads', 'field', QUADS, 1 - 6 / 990],
    ['a rare loss in 10 trials', 'rings', { ...QUADS, trials: 10 }, 1 - 6 / 990],
    ['a rare loss in 500 trials', 'rings', { ...QUADS, trials: 500 }, 1 - 6 / 990],
    ['a rare loss in 2,000 trials', 'rings', { ...QUADS, trials: 2000 }, 1 - 6 / 990],
    ['a rare tie', 'rings', { players: ['AhKd', 'QQ,AK:0.002'], board: 'Ac9d5s3h3c', trials: 2000 }],
    [
      'a light hand that wins',
      'across deals',
      { players: ['KK', 'QQ,AA:0.0002'], board: '9d7c5s3h2c', trials: 20_000 },
    ],
    [
      'a light hand that wins on every runout',
      'rings',
      { players: ['9h9d', '22,AA:0.003'], board: 'Ad9c9s', trials: 1000 },
    ],
    [
      'a light hand among tight ranges',
      'across boards',
      { players: ['32s,TT:0.0005', 'QQ+,AK', 'JJ+,AK', 'KK+,AQ+', 'QQ+,AJs+'], board: 'TsTh9d', trials: 20_000 },
    ],
    // The opponent holds AsAc with two of 41 other cards.
    ['a rare loss in Omaha', 'urns', { ...OMAHA_QUADS, trials: 500 }, 1 - 820 / 123_410],
    [
      'a light Omaha hand',
      'urns, panels',
      { game: 'omaha', players: ['7h7d2c3c', 'KKQQ,AAJJ@1'], board: '7s7cAd', trials: 20_000 },
    ],
    [
      'a light hand that is forced',
      'in turn',
      { players: ['AA,22:0.00001', 'AA,83s:0.003', 'AA,T9s:0.002'], board: 'Ks7h2h2d', trials: 1000 },
    ],
    [
      'one hand in thousands, which any of three players may be forced to hold',
      'in turn',
      {
        game: 'omaha',
        players: ['AAK,JhJsQhQs', 'AAT,JhJsQhQs@50', 'AA9,JhJsQhQs@25'],
        board: 'Jd8h6c3d2s',
        trials: 500,
      },
    ],
  ])('%s: %s', (_, route, { trials, ...query }, known) => {
    const truth = known ?? equitySync({ ...query, method: 'exact' }).players[0].equity;
    const plan = planFor({ ...query, trials });
    expect(routeOf(plan)).toBe(route);
    const outcomes = SEEDS.map(runnerOf(plan));
    expectCovered(
      outcomes.map(({ job, tally }) => Math.abs(ratio(tally, FIRST_SHARE) - truth) / playerError(tally, job, 0)),
    );
  });

  it('in every row of a breakdown, however seldom it came up', () => {
    const by = ['combo', 'card', 'category', 'made'];
    const options = { players: ['99,AhKh:0.01,77:0.1', '22+,ATs+'], board: 'Qh9h7c', by };
    const exact = equitySync(options).breakdown;
    const samples = sampledBreakdowns({ ...options, trials: 1000 }, SEEDS);
    for (const [list, key] of Object.entries({
      combos: 'combo',
      cards: 'card',
      categories: 'category',
      made: 'made',
    })) {
      const pairs = exact[list]
        .filter(({ probability }) => probability > 0)
        .flatMap((truth) => samples.map((sample) => [truth, sample[list].find((row) => row[key] === truth[key])]));
      expectCovered(pairs.map(([truth, row]) => Math.abs(row.equity - truth.equity) / row.stdError));
      if (list === 'combos' || list === 'cards') continue;
      expectCovered(
        pairs.map(([truth, row]) => Math.abs(row.probability - truth.probability) / row.probabilityStdError),
      );
    }
  });
});
