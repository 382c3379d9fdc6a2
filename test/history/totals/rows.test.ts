import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { expect, test } from 'vitest';
import { totalHistories } from '../../../src/history/score-histories.js';
import { ROOT, runout, scratchFolder } from '../../helpers/cli.js';
import { fixture } from '../../helpers/histories.js';
import { linesOf, phh, saved, session, store } from './sessions.js';

const TEXT = session(400).join('').replaceAll('Birch', 'B"ir,ch');
/** With copies, a hand that is cut off, one that was run twice, and two that have no id and the same fingerprint. */
const WALK = phh([99, 99, 99], 'p3 f, p1 f', []);
const histories = () => [
  saved(TEXT + TEXT + fixture('cut-off-and-repeated.txt') + fixture('run-twice.txt')),
  saved(`[1]\n${WALK}\n[2]\n${WALK}`),
];
const MANUAL = readFileSync(join(ROOT, 'docs', 'histories.md'), 'utf8');

test.each(['csv', 'jsonl'])("the manual's recipe runs on DuckDB, and agrees with the totals: %s", async (format) => {
  const [folder, paths] = [scratchFolder(), histories()];
  for (const rows of ['players', 'actions']) {
    const flags = ['--rows', rows, ...(format === 'csv' ? [] : ['--format', format])];
    const { status, stdout, stderr } = runout(['score', ...paths, ...flags]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('1 rejected')]);
    saved(stdout, `${rows}.${format}`, folder);
  }
  const options = { file_search_path: folder, autoinstall_known_extensions: 'false' };
  const database = await (await DuckDBInstance.create(':memory:', options)).connect();
  const ask = async (sql) => (await database.runAndReadAll(sql)).getRowObjectsJson();
  const recipe = /```sql\n(.*?)```/s
    .exec(MANUAL)[1]
    .replaceAll('.csv', `.${format}`)
    .replaceAll('read_csv', format === 'csv' ? 'read_csv' : 'read_json');
  const answers = [];
  for (const statement of recipe.split(/;\n/).filter((text) => text.trim())) answers.push(await ask(statement));
  const [byPosition, checkRaises] = answers.slice(-2);

  const { hands, players, groups } = await totalHistories(paths, { by: 'position' });
  const nets = await ask('SELECT name, site, SUM(net) AS net FROM players GROUP BY ALL');
  const netOf = ({ name, site }) => Number(nets.find((row) => row.name === name && row.site === site).net);
  expect(players.map(netOf)).toEqual(players.map(({ net }) => expect.closeTo(net, 6)));
  expect(Object.fromEntries(byPosition.map((row) => [row.position, Number(row.net)]))).toEqual(
    Object.fromEntries(groups.map(({ position, net }) => [position, net])),
  );
  expect(checkRaises.length).toBeGreaterThan(0);
  expect(await ask('SELECT COUNT(DISTINCT handKey)::INT AS hands FROM players')).toEqual([{ hands: hands.scored }]);
  const unbalanced = await ask(`
    SELECT handKey FROM players JOIN actions USING (handKey, name)
    GROUP BY handKey, name HAVING ABS(SUM(amount - returned) - ANY_VALUE(invested)) > 1e-9`);
  expect(unbalanced).toEqual([]);
  for (const table of ['players', 'actions']) {
    const columns = (await ask(`DESCRIBE ${table}`)).map((column) => column.column_name);
    expect(Object.keys((await ask(`SELECT ${columns.join(', ')} FROM ${table} LIMIT 1`))[0])).toEqual(columns);
  }
});

test('rows obey the filters, and come from stored lines too', async () => {
  const paths = histories();
  const options = { rows: 'players', position: 'BTN' };
  const rows = await linesOf(paths, options);
  const { hands } = await totalHistories(paths, { position: 'BTN' });
  expect(rows.filter(({ hero }) => hero).map(({ position }) => position)).toEqual(Array(hands.scored).fill('BTN'));
  expect(await linesOf(saved(store(await linesOf(paths))), options)).toEqual(rows);
});

test('stored lines have no actions, which is said beside an empty table', async () => {
  const input = store(await linesOf(saved(fixture('run-twice.txt'))));
  expect(runout(['score', '-', '--rows', 'actions'], { input })).toMatchObject({
    stdout: expect.stringMatching(/^handKey,.*,allIn\n$/),
    stderr: expect.stringContaining('hold no actions'),
  });
});
