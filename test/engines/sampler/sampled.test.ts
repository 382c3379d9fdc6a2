import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equity } from '../../../src/browser.js';
import { bruteForce, optionsOf, spots } from '../../helpers/equity-oracle.js';
import { RULES } from '../../helpers/oracle.js';
import { planFor } from './route.js';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function expectConsistent(players) {
  expect(players.reduce((sum, player) => sum + player.equity, 0)).toBeCloseTo(1, 12);
  for (const { equity, win, tie } of players) {
    expect(Math.min(win, tie)).toBeGreaterThanOrEqual(0);
    expect(win + tie).toBeLessThanOrEqual(1 + 1e-12);
    expect(equity).toBeGreaterThanOrEqual(win - 1e-12);
    expect(equity).toBeLessThanOrEqual(win + tie + 1e-12);
  }
}

it.each(Object.entries(RULES))('sampling agrees with brute force on random queries: %s', async (_, rules) => {
  await fc.assert(
    fc.asyncProperty(spots(rules, { mostPlayers: rules.omaha ? 3 : 6 }), async (spot) => {
      const exact = bruteForce(spot).players;
      for (const trials of rules.omaha ? [20_000] : [3, 10_000, 100_000]) {
        const sampled = await equity({ ...optionsOf(spot), trials });
        expect(sampled.trials).toBe(trials);
        expectConsistent(sampled.players);
        sampled.players.forEach((player, at) => {
          expect(Math.abs(player.equity - exact[at].equity)).toBeLessThan(5 * player.stdError + 10 / trials);
          expect(Math.abs(player.tie - exact[at].tie)).toBeLessThan(5 / Math.sqrt(trials));
        });
      }
    }),
    { numRuns: rules.omaha ? 4 : 12, endOnFailure: true },
  );
});

it.each([
  ['straight flushes', { players: ['8h7h,Ah2h', 'KhQh,3h2h', '6h5d,QhJd'], board: 'JhTh9h' }],
  ['a flush on the board', { players: ['2h3d,8h8d', 'AsAd,Kh2d', '3h2s,KsKd'], board: 'AhJh9h6h' }],
  ['a straight flush on the board', { players: ['Ah2h,Th2d', '4h3h,AsAd', 'KhKd,QsQd'], board: '9h8h7h6h' }],
  ['the lowest straight flush', { players: ['Ah2h,Ah3h', 'KhQh,6h2h', '5s5d,KhJh'], board: '5h4h4d' }],
  ["the short deck's", { players: ['Ah6h,Ah7h', 'KhQh,Th6h', '9s9d,8s8c'], board: '9h8h8d', game: 'shortdeck' }],
  [
    'flushes before the flop',
    { players: ['Ah2h,6h5h', 'KhQh,4h3h', '9h8d,7h7d'], dead: '2c3c4c5c6c7c8c9cTc2s3s4s5s6s7s' },
  ],
  ['ten-way ties', { players: ['AhKh,2c2d', '22', '33', '44', '55', '66', '77', '88', '99', 'TT'], board: 'AsKsQsJs' }],
])('the rank matrix tells %s', async (_, query) => {
  const options = { ...query, trials: 300_000, threads: 1 };
  expect(planFor(options).engine).toBe('matrix');
  const { players } = await equity(options);
  const truth = query.players.length > 3 ? { trials: 19_999 } : { method: 'exact' };
  (await equity({ ...query, ...truth })).players.forEach((player, at) => {
    const error = Math.hypot(player.stdError, players[at].stdError);
    expect(Math.abs(players[at].equity - player.equity)).toBeLessThan(4 * error);
    expect(Math.abs(players[at].tie - player.tie)).toBeLessThan(0.002 + 4 * error);
  });
});

describe('stopping', () => {
  const query = { players: ['AhKh', 'QQ+', 'random'], threads: 1 };

  it.each([1, 7, 129, 10_001])('plays exactly %i trials', async (trials) => {
    const result = await equity({ players: ['AhKh', '22+'], board: 'Ks9h4h', trials });
    expect(result).toMatchObject({ method: 'monte-carlo', trials, seed: 1, complete: true });
    expect(result.players[0].win * trials).toBeCloseTo(Math.round(result.players[0].win * trials), 6);
    expect(result.warnings).toEqual([]);
  });

  it('stops soon after the largest error is small enough', async () => {
    const { players } = await equity({ ...query, method: 'monte-carlo', error: 0.0002 });
    const largest = Math.max(...players.map((player) => player.stdError));
    expect(largest).toBeLessThanOrEqual(0.0002);
    expect(largest).toBeGreaterThan(0.00015);
  });

  it('stops when the time is up', async () => {
    expect(await equity({ ...query, time: 0.01 })).toMatchObject({ method: 'monte-carlo', complete: true });
  });

  it('gives the estimate so far when aborted, but never a part of an enumeration', async () => {
    const aborting = () => {
      const controller = new AbortController();
      return { signal: controller.signal, onProgress: () => controller.abort() };
    };
    const partial = await equity({ ...query, trials: 1e12, ...aborting() });
    expect(partial.complete).toBe(false);
    expect(partial.trials).toBeLessThan(1e6);
    await expect(equity({ ...query, method: 'exact', ...aborting() })).rejects.toMatchObject({ code: 'ABORTED' });
  });

  it('reports the seed that it drew, which repeats the run', async () => {
    const first = await equity({ ...query, trials: 5000, seed: 'random' });
    expect(await equity({ ...query, trials: 5000, seed: first.seed })).toEqual(first);
    expect((await equity({ ...query, trials: 5000, seed: first.seed + 1 })).players).not.toEqual(first.players);
  });

  it('keeps jobs apart that run at the same time', async () => {
    const jobs = [
      { ...query, trials: 300_000 },
      { players: ['22+', 'random', 'AK'], board: 'Ks9h4h', trials: 900_000, threads: 1 },
    ];
    expect(await Promise.all(jobs.map(equity))).toEqual([await equity(jobs[0]), await equity(jobs[1])]);
  });
});

it.each([2, 3, 6, 7])('gives true errors when every player wants one heavy hand: seed %i', async (seed) => {
  const players = [1, 2, 3, 1, 2, 3].map((weight) => `${['TT+', '99-77', '66-44'][weight - 1]}:0.000${weight},AhAs`);
  const query = { players, board: '9s8h4h2c2d', threads: 1 };
  const [exact, sampled] = [
    await equity({ ...query, method: 'exact' }),
    await equity({ ...query, trials: 50_000, seed }),
  ];
  sampled.players.forEach((player, at) => {
    expect(Math.abs(player.equity - exact.players[at].equity)).toBeLessThan(3.5 * player.stdError);
  });
});

it('samples deals whose weights are all tiny', async () => {
  const tiny = `0.${'0'.repeat(199)}1`;
  const query = { players: [`AhAs,KK:${tiny}`, `AhAs,QQ:${tiny}`], threads: 1 };
  const [{ equity: exact }] = (await equity(query)).players;
  expect((await equity({ ...query, method: 'monte-carlo', error: 0.002 })).players[0].equity).toBeCloseTo(exact, 1.8);
});

it('claims no certainty for a combo that it met only a few times', async () => {
  const query = { players: ['random', '22+,AT+'], board: '2h7h9c', by: 'combo' };
  const exact = new Map((await equity(query)).breakdown.combos.map((row) => [row.combo, row.equity]));
  const { breakdown, warnings } = await equity({ ...query, trials: 10_000 });
  const covered = breakdown.combos.map((row) =>
    Number(Math.abs(row.equity - exact.get(row.combo)) <= 2 * row.stdError),
  );
  expect(mean(covered)).toBeGreaterThan(0.93);
  expect([covered.length, warnings]).toEqual([exact.size, []]);
});

it('gives ten players on one tight range a tenth each', async () => {
  // The subject of a breakdown is not averaged with the others, so this is a real estimate.
  const { players, warnings } = await equity({
    players: Array(10).fill('TT+,AQs+'),
    by: 'hand',
    error: 0.002,
    threads: 1,
  });
  expect(warnings).toEqual([]);
  expect(players[0].equity).not.toBe(players[1].equity);
  expect(new Set(players.slice(1).map((player) => player.equity)).size).toBe(1);
  for (const player of players) expect(Math.abs(player.equity - 0.1)).toBeLessThan(4 * player.stdError);
});
