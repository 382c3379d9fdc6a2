import { expect, test } from 'vitest';
import { equitySync } from '../../src/equity/equity-sync.js';
import { readRequest } from '../../src/equity/query/request.js';
import { runsOf, studiesOf } from '../../src/report/study-runs.js';

const EXACT = { trials: null, seed: null };
const sampledRuns = (options, result = EXACT) => runsOf(readRequest(options), result).filter(({ plan }) => plan.limits);

test.each([
  [{ players: ['AhKh', 'QsQd'] }, []],
  [{ players: ['40%', '15%'] }, [['category,made,flop', 'category,made,flop']]],
  [{ players: ['40%', '15%'], method: 'exact' }, [['made,flop', 'made,flop']]],
])('for %j, the sampled run has %j', (options, sampled) => {
  expect(sampledRuns(options).map(({ asks }) => asks.map(({ by }) => by.join()))).toEqual(sampled);
});

test('a range too wide for its trials gets no distribution', () => {
  const [{ asks, plan }] = sampledRuns({ players: ['AA', 'random'], game: 'omaha', board: 'Ks9h4h' }, { trials: 2e7 });
  expect([asks.map(({ by }) => by.includes('combo')), plan.limits.trials]).toEqual([[true, false], 1e6]);
});

test("the user's own limit holds", () => {
  const runs = sampledRuns({ players: ['40%', '15%', '30%'], error: 0.01 }, { trials: 4096 });
  expect(runs.map(({ plan }) => plan.limits)).toEqual([{ error: 0.01, trials: Infinity, seconds: Infinity }]);
});

test.each([
  { players: ['TT+,AK', 'QQ+,AJs', '77,T9s'], game: 'shortdeck', dead: '6c6d6h6s8c8d8h8s' },
  { players: ['AAKK', 'JT98ds', 'QQJJ'], game: 'omaha-hilo', board: 'Ks7h4h' },
])("one sampled run gives each player's breakdowns, within their errors of the exact ones: %j", async (query) => {
  const options = { ...query, trials: 100_000, threads: 1 };
  const studies = await studiesOf(options, equitySync(options));
  expect(studies.map(({ breakdown }) => breakdown.player)).toEqual([1, 2, 3]);
  for (const { breakdown } of studies) {
    const by = ['combo', 'made', 'category', query.board ? 'card' : 'flop'];
    const exact = equitySync({ ...query, by, player: breakdown.player, method: 'exact' }).breakdown;
    const lists = { combos: 'combo', made: 'made', categories: 'category', [`${by[3]}s`]: by[3] };
    for (const [list, key] of Object.entries(lists)) {
      const found = new Map(breakdown[list].map((row) => [row[key], row]));
      for (const truth of exact[list].filter(({ probability }) => probability > 0)) {
        const row = found.get(truth[key]);
        expect(Math.abs(row.equity - truth.equity)).toBeLessThan(4.5 * row.stdError);
        expect(Math.abs(row.probability - truth.probability)).toBeLessThan(0.01);
      }
    }
  }
});
