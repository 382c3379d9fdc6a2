import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTotalRequest } from '../../src/history/request.js';
import { Charts, Timeline } from '../../src/history/totals/charts.js';
import { Scoring } from '../../src/history/totals/scoring.js';
import { CHROMIUM, fitsPhone, openPage } from '../helpers/browser.js';
import { runout, scratchFolder } from '../helpers/cli.js';
import { dealt, fixture } from '../helpers/histories.js';
import { saved, session } from '../history/totals/sessions.js';

test.runIf(CHROMIUM)(
  'the page shows the results, keeps names as text, and fits a phone in light and dark',
  async () => {
    const file = join(scratchFolder(), 'report.html');
    const name = '<img src=x onerror=alert(1)>';
    const input =
      dealt(3000).replaceAll('Hero', name) + fixture('cut-off-and-repeated.txt') + fixture('wrong-player-paid.txt');
    const { players, swings } = JSON.parse(
      runout(['score', '-', '--report', file, '--format', 'json'], { input }).stdout,
    );
    const { page, problems } = await openPage(file);
    expect(await page.locator('h2').allTextContents()).toEqual([
      name,
      'Totals',
      'Biggest all-in swings',
      'Pots not paid as the cards say',
      'Left out',
    ]);
    expect(Number((await page.locator('.figures dd').nth(1).textContent()).replaceAll(',', ''))).toBe(players[0].net);
    expect(await page.locator('section', { hasText: 'Biggest' }).locator('td:last-child').first().textContent()).toBe(
      swings[0].id,
    );
    expect(await page.locator('section').last().textContent()).toContain('the hand is cut off');
    expect(await page.locator('.chart path').count()).toBe(4);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
    expect([await fitsPhone(page), problems]).toEqual([true, []]);
    expect(statSync(file).size).toBeLessThan(160_000);
  },
);

test.runIf(CHROMIUM)('the positions, the grid and the statistics are those of the filtered hands', async () => {
  const file = join(scratchFolder(), 'report.html');
  const flags = ['--position', 'BTN,SB', '--holding', '22+', '--by', 'hand', '--json', '--report', file];
  const { players, groups } = JSON.parse(runout(['score', '-', ...flags], { input: dealt(900) }).stdout);
  const { page } = await openPage(file);
  const firstCells = page.locator('table', { hasText: 'Position' }).locator('td:first-child');
  expect(await page.locator('header').textContent()).toContain('position BTN or SB, holding "22+"');
  expect(await firstCells.allTextContents()).toEqual(['BTN', 'SB']);
  expect(await page.locator('.heat g').count()).toBe(169);
  expect(await page.locator('.heat title').allTextContents()).toEqual(
    groups.map(({ hand, hands }) => expect.stringMatching(`^${hand}: .* in ${hands} hand`)),
  );
  const { count, chances } = players[0].stats.pfr;
  expect(await page.locator('tr', { hasText: 'Raised preflop' }).last().textContent()).toContain(
    `${count} of ${chances}`,
  );
});

test('the report never replaces an input', () => {
  const file = join(scratchFolder(), 'hands.html');
  writeFileSync(file, fixture('side-pot-flop.txt'));
  expect(runout(['score', file, '--report', file])).toMatchObject({ status: 2, stdout: '' });
  expect(readFileSync(file, 'utf8')).toBe(fixture('side-pot-flop.txt'));
});

test('a timeline sorts by time, and stays small and exact', () => {
  const timeline = new Timeline();
  const count = 100_000;
  for (let step = 0; step < count; step++) {
    const minute = (step * 7919) % count;
    timeline.add(new Date(Date.UTC(2024, 0, 1, 0, minute)).toISOString().slice(0, 19), {
      hands: 1,
      showdownNet: 0,
      net: minute,
      evNet: 1,
    });
  }
  const points = timeline.points();
  expect(points.length).toBeGreaterThan(1000);
  expect(points.length).toBeLessThan(2100);
  expect(points).toEqual(
    points.map(({ hands }) => ({ hands, net: Math.abs(hands * (hands - 1)) / 2, evNet: hands, showdownNet: 0 })),
  );
  expect([timeline.from, points.at(-1).hands]).toEqual(['2024-01-01T00:00:00', count]);
});

test("a hero's graph ends at their totals, though they began as an opponent", async () => {
  const friend = session(30, { seed: 2 }).join('').replaceAll('Hero', 'Friend').replaceAll('Alder', 'Hero');
  const charts = new Charts();
  const request = await readTotalRequest(saved(friend + session(50).join('')), {});
  for await (const _ of new Scoring(request, charts).read());
  const [{ player, points }] = charts.busiest();
  expect(points.at(-1)).toMatchObject({ hands: 80, net: player.net, showdownNet: player.showdownNet });
});

test('hands without a time keep their order', () => {
  const timeline = new Timeline();
  for (const net of [5, -2, 7]) timeline.add(null, { hands: 1, showdownNet: 0, net, evNet: net });
  expect(timeline.points().map(({ net }) => net)).toEqual([0, 5, 3, 10]);
});
