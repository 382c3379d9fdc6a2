import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lineChart } from '../../src/report/render/chart.js';
import { dataTable, html, renderPage, section } from '../../src/report/render/html.js';
import { CHROMIUM, fitsPhone, openPage } from '../helpers/browser.js';
import { scratchFolder } from '../helpers/cli.js';

const chartOf = (points) => String(lineChart({ description: '', series: [{ name: 'a', points }], x: { label: 'x' } }));

test('markup nests, and lists are joined', () => {
  expect(String(html`<p>${[html`<b>${0}</b>`, false, null, ['<', '\x1b']]}</p>`)).toBe('<p><b>0</b>&#60;\\u001b</p>');
});

test('a long line is thinned, and keeps a peak of one point', () => {
  const chart = chartOf(Array.from({ length: 200_000 }, (_, x) => [x, x === 77_777 ? 1000 : x % 100]));
  expect(chart.length).toBeLessThan(25_000);
  expect(chart).toContain(' 778 0 ');
});

test.each([
  [[]],
  [[[3, 0]]],
  [
    [
      [0, -0.03],
      [1, -0.03],
    ],
  ],
])('the points %j still make a chart', (points) => {
  expect(chartOf(points)).toContain('class="zero"');
  expect(chartOf(points)).not.toMatch(/NaN|Infinity/);
});

test.runIf(CHROMIUM)("a user's text stays text, in light and dark and on a phone", async () => {
  const name = `"'></title></svg><img src=x onerror=alert(1)>&amp;${'W'.repeat(80)}`;
  const chart = lineChart({
    description: name,
    series: [
      {
        name,
        points: [
          [0, 0],
          [9, 5],
        ],
      },
    ],
    x: { label: 'Hands' },
  });
  const file = join(scratchFolder(), 'page.html');
  writeFileSync(
    file,
    renderPage({ title: name, body: section(name, name, [chart, dataTable([{ title: name }], [[name]])]) }),
  );
  const { page, problems } = await openPage(file);
  expect([await page.title(), await page.textContent('td'), await page.getAttribute('svg', 'aria-label')]).toEqual([
    name,
    name,
    name,
  ]);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  expect(await fitsPhone(page)).toBe(true);
  expect(problems).toEqual([]);
});
