import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { equity } from '../../src/equity/equity.js';
import { breakdownFields, breakdownRows, breakdownView } from '../../src/report/breakdowns.js';
import { writeEquityReport } from '../../src/report/equity-report.js';
import { toCsv } from '../../src/report/render/csv.js';
import { styleOf, toTerminal } from '../../src/report/render/terminal.js';
import { CHROMIUM, fitsPhone, openPage } from '../helpers/browser.js';
import { scratchFolder } from '../helpers/cli.js';

const RANGES = { players: ['22+,ATs+,KQ', 'TT+,AQs+,AKo'], board: 'Ks9h4h', threads: 1 };
const DRAW = { players: ['AhKh', 'QsQd'], board: 'Qh7h2c3d', threads: 1 };
const [HANDS, CURVES] = ['Equity by hand, in %', 'Equity distribution'];
const MADE = 'Equity by made hand, on this board';
const FLOPPED = ['Equity by made hand, over all flops', 'Draws flopped'];
const FLOPS = ['Equity by texture of the flop', 'The best and the worst flops'];
const points = (fraction) => (fraction * 100).toFixed(1);
const renderBreakdownTable = (result, style) => toTerminal(breakdownView(result), { style, width: 80 });
const renderBreakdownCsv = (result) => toCsv(breakdownRows(result), breakdownFields(true));
const plain = (result) => renderBreakdownTable(result, styleOf(false));

/** The text in the grid under `column`, in the row that starts with `row`. */
function cellAt(text, row, column) {
  const [head, ...rows] = text
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(/ +/));
  return rows.find(([label]) => label === row)[head.indexOf(column) + 1];
}

describe('in the terminal', () => {
  test('each hand has its place in the grid, with or without colour, within 80 columns', async () => {
    const result = await equity({ ...RANGES, by: 'hand' });
    const equityOf = (name) => points(result.breakdown.hands.find(({ hand }) => hand === name).equity);
    const coloured = renderBreakdownTable(result, styleOf(true));
    for (const text of [plain(result), stripVTControlCharacters(coloured)]) {
      const cells = [cellAt(text, 'K', 'Q'), cellAt(text, 'Q', 'K'), cellAt(text, '9', '9'), cellAt(text, 'T', 'A')];
      expect(cells).toEqual([equityOf('KQs'), equityOf('KQo'), equityOf('99'), '·']);
      expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    }
    expect(coloured).toContain('48;5;');
  });

  test('the next cards show the outs', async () => {
    const text = plain(await equity({ ...DRAW, by: ['card', 'category'] }));
    expect([cellAt(text, 'h', 'J'), cellAt(text, 'h', '2'), cellAt(text, 'h', 'A')]).toEqual(['100', '0', '·']);
    expect(text).toContain('7 outs: Jh Th 9h 8h 6h 5h 4h\n');
    expect(text).toMatch(/^Flush +– +20\.45% +77\.78%$/m);
    expect(text).toMatch(/^Flush draw +100\.00%$/m);
  });

  test('a hand that is ahead is told so, and one that is drawing dead that it has no outs', async () => {
    const spot = { players: ['QsQd', 'AsKd'], board: 'Qh7h2c3d', by: 'card' };
    expect(plain(await equity(spot))).toMatch(/is ahead/);
    expect(plain(await equity({ ...spot, player: 2 }))).toMatch(/No outs/);
  });

  test('a hand has its outs against a range, and their chances by the turn and the river', async () => {
    // Behind 14 of 15 combos, with 12 outs, less the 7 hearts that king-queens hold, and 3 more against tens: 164.
    const text = plain(await equity({ players: ['AhJh', 'KQ,QsQd,TcTd,AcTs'], board: 'Ks9h4h', by: 'card' }));
    expect(text).toMatch(/^Behind in 93\.33% of deals now, and then with 11\.7 outs on average\.$/m);
    expect(text).toMatch(/^Always: As Ad Ac Kh Qh Th 8h 7h 6h 5h 3h 2h$/m);
    expect(text).toMatch(/out comes is 2\d\.\d\d% on the turn, and 4\d\.\d\d% by the river/);
  });

  test('a long list of combos is cut to its ends', async () => {
    const result = await equity({ ...RANGES, by: 'combo' });
    const combos = result.breakdown.combos.map(({ combo }) => combo);
    expect(plain(result).match(/^\w{4}(?= )/gm)).toEqual([...combos.slice(0, 15), ...combos.slice(-15)]);
    expect(plain(result)).toContain(`of ${combos.length} combos`);
  });

  test('made hands come strongest first, with their combos and chances', async () => {
    const text = plain(await equity({ players: ['99,AK,QQ', '2c2d'], board: 'Ks9h4h', by: 'made', names: ['Me'] }));
    // 3 sets, 12 top pairs and 6 underpairs, none of which the deuces block.
    expect(text).toMatch(
      /^Me: .*\n.*\nSet +3 .* 14\.29% +14\.29% .*\nTop pair +12 .* 71\.43% +57\.14% .*\nUnderpair +6 .* 100\.00% +28\.57% .*\n$/,
    );
  });

  test.each([{}, { trials: 200_000 }])(
    'flops show their textures and extremes within 80 columns: %j',
    async (method) => {
      const result = await equity({ players: ['AhKh', 'QsQd'], by: ['flop', 'made'], threads: 1, ...method });
      const text = stripVTControlCharacters(renderBreakdownTable(result, styleOf(true)));
      const { equity: share } = result.breakdown.textures.find(({ texture }) => texture === 'two-tone');
      expect(text).toMatch(new RegExp(`^Two-tone .* ${(share * 100).toFixed(2)}%`, 'm'));
      const equities = result.breakdown.flops.map((row) => row.equity);
      const [best, worst] = text.match(/^Best .*\n(.*)/m)[1].match(/\w\w \w\w \w\w/g);
      const equityOn = (cards) => result.breakdown.flops.find(({ flop }) => flop === cards.replaceAll(' ', '')).equity;
      expect([equityOn(best), equityOn(worst)]).toEqual([Math.max(...equities), Math.min(...equities)]);
      expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    },
  );

  test('short deck has nine ranks, and sampled figures have errors', async () => {
    const text = plain(
      await equity({ players: ['66+', 'AK'], game: 'shortdeck', trials: 20_000, by: ['hand', 'combo'] }),
    );
    expect(text).toMatch(/^ +A +K +Q +J +T +9 +8 +7 +6$/m);
    expect(text).toContain('the largest standard error is');
    expect(text).toMatch(/^AsAh .*% ±\d/m);
  });
});

test('in CSV, the rows of each breakdown add up to the equity', async () => {
  const by = ['hand', 'combo', 'card', 'category', 'made'];
  const result = await equity({ ...RANGES, by, player: 2 });
  const rows = parse(renderBreakdownCsv(result), { columns: true });
  for (const kind of by) {
    const total = rows.filter((row) => row.by === kind).reduce((sum, row) => sum + row.probability * row.equity, 0);
    expect(total).toBeCloseTo(result.players[1].equity, 9);
  }
  expect(rows).toContainEqual(expect.objectContaining({ player: '2', by: 'draw', name: 'gutshot', equity: '' }));
});

test('in CSV, the flops and each family of textures add up to the equity', async () => {
  const result = await equity({ players: ['AhKh', 'QsQd'], by: 'flop', threads: 1 });
  const rows = parse(renderBreakdownCsv(result), { columns: true });
  for (const family of ['', 'suits', 'pairs', 'straights', 'high-card']) {
    const total = rows
      .filter((row) => row.family === family)
      .reduce((sum, row) => sum + row.probability * row.equity, 0);
    expect(total).toBeCloseTo(result.players[0].equity, 9);
  }
});

describe('the report', () => {
  test.each([[{}], [{ trials: 2000 }]])('shows only a certainty as 0% or 100%: %j', async (method) => {
    const file = join(scratchFolder(), 'report.html');
    const options = { players: ['AsKs', 'JsTs,2c2d:0.000001'], names: ['<b>'], board: 'Qs9s8s', pot: 1e9, call: 1 };
    await writeEquityReport(file, { ...options, ...method }, []);
    const [, players, odds] = readFileSync(file, 'utf8').split('<section>');
    expect(players).toContain('&#60;b&#62;');
    // An exact tie is impossible here.
    expect((players + odds).match(/>(100|0)\.00%/g) ?? []).toEqual(method.trials ? [] : ['>0.00%', '>0.00%']);
  });

  test.runIf(CHROMIUM)("shows each player's numbers, needs no network and fits a phone", async () => {
    const file = join(scratchFolder(), 'report.html');
    expect(await writeEquityReport(file, RANGES, [])).toEqual(await equity(RANGES));
    const { breakdown } = await equity({ ...RANGES, by: ['hand', 'card'], player: 2 });
    const { page, problems } = await openPage(file, { colorScheme: 'dark' });
    const cell = (map, name) =>
      page.getByRole('img', { name: map }).locator('g', { has: page.getByText(name, { exact: true }) });
    const queens = cell('each hand of player 2', 'QQ');
    expect(await queens.locator('.value').textContent()).toBe(
      points(breakdown.hands.find(({ hand }) => hand === 'QQ').equity),
    );
    const ace = cell('player 2 after each card', 'A♥').locator('.value');
    expect(await ace.textContent()).toBe(points(breakdown.cards.find(({ card }) => card === 'Ah').equity));
    const fillOf = (name) =>
      cell('each hand of player 2', name)
        .locator('rect')
        .evaluate((rect) => getComputedStyle(rect).fill);
    expect(await fillOf('KK')).not.toBe(await fillOf('AQs'));
    expect(await page.locator('.chart path').count()).toBe(2);
    expect(await fitsPhone(page)).toBe(true);
    expect(problems).toEqual([]);
  });

  test.each([
    [DRAW, [MADE, 'Equity after each river card, in %', 'Hands made', 'Draws']],
    [{ players: ['AhKh', 'QQ'], pot: 10, call: 5 }, ['Decision', ...FLOPPED, HANDS, CURVES, 'Hands made', ...FLOPS]],
    [{ players: ['66+', 'AK'], game: 'shortdeck', board: '6c7d8hTsTd' }, [MADE, HANDS, CURVES, 'Hands made']],
    [
      { players: ['AhKhQd2d', 'KK22,QQJ'], game: 'omaha-hilo', board: '3h4h9c', trials: 2000 },
      [MADE, 'Equity after each turn card, in %', 'Hands made', 'Draws'],
    ],
    [{ players: ['AAKK', 'QQJJ'], game: 'omaha', trials: 300 }, [...FLOPPED, 'Hands made', ...FLOPS]],
  ])('for %j has the sections that apply', async (options, sections) => {
    const file = join(scratchFolder(), 'report.html');
    await writeEquityReport(file, { ...options, threads: 1 }, []);
    const page = readFileSync(file, 'utf8');
    expect([...page.matchAll(/<h2>(.*?)<\/h2>/g)].map(([, title]) => title)).toEqual(['Players', ...sections]);
    expect(page).not.toMatch(/NaN|undefined|Infinity/);
  });

  test('is refused over an input before any work', async () => {
    const file = join(scratchFolder(), 'range.html');
    writeFileSync(file, 'QQ+');
    await expect(writeEquityReport(file, { players: [] }, [file])).rejects.toThrow('one of the inputs');
  });

  test('is not written after an interruption', async () => {
    const file = join(scratchFolder(), 'report.html');
    const controller = new AbortController();
    const options = { ...RANGES, trials: 1e10, signal: controller.signal, onProgress: () => controller.abort() };
    expect(await writeEquityReport(file, options, [])).toMatchObject({
      complete: false,
      warnings: [expect.stringContaining('not written')],
    });
    expect(existsSync(file)).toBe(false);
  });
});
