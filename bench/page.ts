// Times the calculator in headless Chromium: how soon a heads-up answer follows a change, and the longest task.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Locator, type Page } from 'playwright-core';
import { CLI } from './program-entry.js';

const ROUNDS = 7;
/** Long enough for the heat map that follows an answer to be drawn. */
const REST_MS = 700;

interface Timing {
  /** From the last input to the frame that shows its equity. */
  answer: number;
  /** 0 if none took 50 ms, below which the browser does not report. */
  longestTask: number;
}

declare const timing: Timing;

const rangeBox = (page: Page, player: number): Locator => page.getByLabel(`Hand or range of player ${player}`);
const click = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();

/** Each starts where the one before has left the page. */
const STEPS: Record<string, (page: Page, url: string) => Promise<unknown>> = {
  'open the page': (page, url) => page.goto(url),
  'paint a hand': (page) => click(page, '72o'),
  'type a range': (page) => rangeBox(page, 2).fill('40%'),
  'a range against a range': (page) => rangeBox(page, 1).fill('15%'),
  'tick a made hand': (page) => page.getByRole('checkbox', { name: /top pair/ }).click(),
  'pick the turn': (page) => click(page, 'two of spades'),
  'clear the board': (page) => page.getByLabel('Board', { exact: true }).last().fill(''),
  'another range before the flop': (page) => rangeBox(page, 1).fill('30%'),
  'push or fold': (page) => click(page, 'Push or fold'),
};

/** Runs in the page. */
function watch(): void {
  const seen = Object.assign(globalThis, { timing: { answer: NaN, longestTask: 0 } }).timing;
  let changedAt = 0;
  for (const type of ['pointerdown', 'input']) addEventListener(type, (event) => (changedAt = event.timeStamp), true);
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) seen.longestTask = Math.max(seen.longestTask, duration);
  }).observe({ type: 'longtask' });
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => (target as Element).matches('.players .equity[aria-busy=false]'))) return;
    requestAnimationFrame(() => (seen.answer ||= performance.now() - changedAt));
  }).observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
}

async function timeSteps(page: Page, url: string): Promise<Timing[]> {
  await page.addInitScript(watch);
  const timings: Timing[] = [];
  for (const step of Object.values(STEPS)) {
    await step(page, url);
    await page.waitForTimeout(REST_MS);
    await page.waitForFunction(() => !document.querySelector('progress:not(.done)'));
    timings.push(await page.evaluate(() => ({ ...timing })));
    await page.evaluate(() => Object.assign(timing, { answer: NaN, longestTask: 0 }));
  }
  return timings;
}

function spreadOf(values: number[]): string {
  const sorted = values.map(Math.round).sort((a, b) => a - b);
  return Number.isNaN(sorted[0]) ? '' : `${sorted[sorted.length >> 1]} (${sorted[0]}–${sorted.at(-1)})`;
}

const folder = mkdtempSync(join(tmpdir(), 'runout-page-'));
const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' });
try {
  const file = join(folder, 'runout.html');
  execFileSync(process.execPath, [CLI, 'page', '--out', file]);
  const rounds: Timing[][] = [];
  while (rounds.length < ROUNDS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    rounds.push(await timeSteps(page, pathToFileURL(file).href));
    await page.close();
  }
  const rows = Object.keys(STEPS).map((step, at) => ({
    step,
    'answer, ms': spreadOf(rounds.map((timings) => timings[at].answer)),
    'longest task over 50 ms': spreadOf(rounds.map((timings) => timings[at].longestTask)),
  }));
  console.table(rows);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
