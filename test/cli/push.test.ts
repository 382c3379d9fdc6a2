import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pushFold } from '../../src/index.js';
import { pushView } from '../../src/report/push.js';
import { styleOf, toTerminal } from '../../src/report/render/terminal.js';
import { CHROMIUM, fitsPhone, openPage } from '../helpers/browser.js';
import { runout, scratchFolder } from '../helpers/cli.js';
import { runoutHere } from '../helpers/command.js';

const push = (line: string, ...more: string[]) => runout(['push', ...line.split(' '), ...more]);

test('the flags are the options of the library', async () => {
  const file = join(scratchFolder(), 'calls.txt');
  writeFileSync(file, '22+, A8+\n');
  const flags = '6k, 3000 --blinds 200/400 --ante 25 --bb-ante 400 --others 3500,1000 --payouts 50%,30%,20% --json';
  const options = { stacks: [6000, 3000], blinds: [200, 400], ante: 25, bbAnte: 400, others: [3500, 1000] };
  const result = await pushFold({ ...options, payouts: [50, 30, 20], lock: { 'BB vs SB': '22+,A8+' } });
  expect(JSON.parse(push(flags, '--lock', `BB vs SB=@${file}`).stdout)).toEqual(JSON.parse(JSON.stringify(result)));
});

test('CSV has a row for each spot and class, and the report a grid for each spot', () => {
  const report = join(scratchFolder(), 'push.html');
  const rows = push('10bb --lock SB=any -f csv --report', report).stdout.trimEnd().split('\n');
  expect([rows.length, rows[0]]).toEqual([1 + 2 * 169, 'spot,hand,frequency,gain,stdError']);
  expect(rows).toContainEqual(expect.stringMatching(/^BB vs SB,K5o,1,1\.66279\d+,0$/));
  const page = readFileSync(report, 'utf8');
  expect(page.match(/<svg/g)).toHaveLength(2);
  expect(page).toContain('SB pushes 100.0% (locked)');
});

test.runIf(CHROMIUM)('the report fits a phone', async () => {
  const report = join(scratchFolder(), 'push.html');
  push('3000,5000 --blinds 100/200 --report', report);
  const { page, problems } = await openPage(report);
  expect(await page.locator('h2').allTextContents()).toEqual([
    expect.stringMatching(/^SB pushes/),
    expect.stringMatching(/^BB vs SB calls/),
  ]);
  expect([await fitsPhone(page), problems]).toEqual([true, []]);
});

test.each([
  ['10,100', [10, 100]],
  ['50,900 --blinds 200/400', [50, 900]],
  ['12, 500 --blinds 200/400', [12, 500]],
])('push %s has two stacks', async (line, stacks) => {
  const { stdout } = await runoutHere(['push', ...line.split(' '), '--json']);
  expect(JSON.parse(stdout).players.map(({ stack }) => stack)).toEqual(stacks);
});

test('--as prints the range alone', () => {
  expect(push('10 --spot sb --as pio --lock SB=KK+,AKs:0.5').stdout).toBe('AA,AKs:0.5,KK\n');
});

test('nine players fit 80 columns, as a summary and the first-in grids', async () => {
  const controller = new AbortController();
  const result = await pushFold({
    stacks: 8,
    players: 9,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  const lines = toTerminal(pushView(result), { style: styleOf(false), width: 80 }).split('\n');
  expect(lines.filter((line) => / pushes | calls /.test(line))).toHaveLength(8);
  expect(lines.find((line) => line.startsWith('BB')).match(/%/g)).toHaveLength(8);
  expect(lines.join(' ')).toContain('--spot "BB vs SB"');
  // A range stays on one line, to be copied.
  expect(lines.filter((line) => line.length > 80 && line.includes(' '))).toEqual([]);
});

test.each([
  ['10 --spot CO', /"CO".*SB, BB/],
  ['10 --spot BB vs SB', /write --spot "BB vs SB"/],
  ['10 -5', /a stack must be/],
  ['10 --as pio', /--spot SB/],
  ['10 --lock SB', /"BB vs SB=30%"/],
  ['10 --lock SB=AA --lock SB=KK', /twice/],
  ['6000,3000', /--blinds/],
  ['1,500 2,500 --blinds 100', /write 1500/],
  ['12,500 --blinds 200/400', /write 12500/],
  ['900,4,500 --blinds 200/400', /write 4500/],
  ['6000,3000 --blinds 400 --payouts 5,3,2 --others 3,500', /write 3500/],
  ['4000 --blinds 200,400', /200\/400 for the small and the big blind, or 200400/],
])('push %s is refused', async (line, message) => {
  expect(await runoutHere(['push', ...line.split(' ')])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
