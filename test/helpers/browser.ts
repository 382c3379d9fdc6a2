import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import { findProgram } from './programs.js';

export const CHROMIUM = findProgram('chromium', 'chromium-browser', 'google-chrome', 'chrome.exe');

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1200, height: 800 };

/** One headless Chromium from PATH serves all the tests of a file. */
let browser: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a file. `problems` gathers errors, dialogs and every request for anything but that file and its blobs. */
export async function openPage(file: string, options = {}) {
  browser ??= chromium.launch({ executablePath: CHROMIUM });
  const page = await (await browser).newPage({ viewport: DESKTOP, ...options });
  onTestFinished(() => page.close());
  const url = pathToFileURL(file).href;
  const problems: string[] = [];
  page.on(
    'request',
    (request) =>
      !request.url().startsWith(url) &&
      !request.url().startsWith('blob:') &&
      problems.push(`request: ${request.url()}`),
  );
  page.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => problems.push(`error: ${error.message}`));
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(url);
  return { page, problems };
}

/** Whether the page fits a phone's width without scrolling sideways. */
export async function fitsPhone(page) {
  await page.setViewportSize(PHONE);
  return page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth);
}
