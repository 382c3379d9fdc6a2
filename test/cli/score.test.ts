import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { readTotalRequest } from '../../src/history/request.js';
import { totalHistories } from '../../src/history/score-histories.js';
import { Scoring } from '../../src/history/totals/scoring.js';
import { styleOf } from '../../src/report/render/terminal.js';
import { tablePrinter } from '../../src/report/score/terminal.js';
import { CLI, ROOT, scratchFolder } from '../helpers/cli.js';
import { runoutHere } from '../helpers/command.js';
import { fixture } from '../helpers/histories.js';
import { phh, saved, session } from '../history/totals/sessions.js';

const SESSION = session(1200).join('');
const SHORT = session(60).join('');

const score = (input, ...flags) => runoutHere(['score', '-', ...flags], { input });
/** What the command prints in a pipe, for the options of the library. */
async function tableOf(input, options = {}) {
  const request = await readTotalRequest(saved(input), options);
  const [scoring, printer] = [new Scoring(request), tablePrinter(request, { style: styleOf(false), width: 80 }, false)];
  let text = '';
  for await (const part of scoring.read()) text += printer.part(part);
  return text + [...printer.summary(scoring.summary())].join('');
}

const widest = (text) => Math.max(...text.split('\n').map((line) => line.length));

test.each([
  ['', {}],
  ['--by hand --by stake --list --holding 33+', { by: 'hand,stake', list: true, holding: '33+' }],
  [
    '--list --sort pot --reverse --top 600 --hero Elm --hero Hero',
    { list: true, sort: 'pot', reverse: true, top: 600, hero: ['Elm', 'Hero'] },
  ],
  ['--list --by day --big-blind 2 -g nlhe', { list: true, by: 'day', bigBlind: 2, game: 'holdem' }],
])("the JSON of score %s is the library's", async (flags, options) => {
  const path = saved(SESSION);
  const { stdout } = await runoutHere(['score', path, '--json', ...flags.split(' ').filter(Boolean)]);
  expect(stdout === `${JSON.stringify(await totalHistories(path, options), null, 2)}\n`).toBe(true);
});

describe('the table', () => {
  test('leads with the hero, keeps to a screen, and has the rest under --all', async () => {
    const crowd = session(300).map((text, at) =>
      text.replace(/Alder|Birch/g, (name) => `${name}${'_'.repeat(30)}${at}`),
    );
    const paths = [join(ROOT, 'test', 'fixtures'), saved(crowd.join(''), `${'long name '.repeat(9)}.txt`)];
    const { stdout } = await runoutHere(['score', ...paths]);
    expect(stdout).toMatch(/^Hero {2}pokerstars, USD\n.*\n.*\n\d+ rejected hands are missing from the totals/);
    expect(widest(stdout)).toBeLessThanOrEqual(80);
    expect(stdout.split('\n').length).toBeLessThan(45);
    expect((await runoutHere(['score', ...paths, '--all'])).stdout).toContain(`Birch${'_'.repeat(30)}299 `);
  });

  test('of groups and of a list fit 80 columns, and the list has what replay needs', async () => {
    const input = SHORT.replaceAll('Hand #', 'Hand #2500000000');
    const { stdout } = await runoutHere(['score', saved(input), '--by', 'position,day', '--list']);
    expect(widest(stdout)).toBeLessThanOrEqual(80);
    expect(stdout).toMatch(/^25000000001 .* 1\n/m);
    expect(stdout).toMatch(/^BTN +2025-01-01 +10 /m);
  });

  test.each([
    [{ list: true, sort: 'luck' }, ' Luck '],
    [{ list: true, sort: 'ev' }, ' EV '],
    [{ list: true, sort: 'bb' }, ' bb '],
    [{ list: true, sort: 'pot' }, ' Pot '],
    [{ list: true, sort: 'time' }, ' Time '],
    [{ by: 'hand,day', sort: 'luck' }, ' Luck '],
  ])('%j keeps the column that it is sorted by', async (options, title) => {
    const table = await tableOf(SHORT.replaceAll('Hand #', 'Hand #2500000000'), options);
    expect(/^Hand {2}.*/m.exec(table)[0]).toContain(title);
    expect(widest(table)).toBeLessThanOrEqual(80);
  });

  test('of tournaments leads with their number, and with big blinds, on one screen', async () => {
    const stdout = await tableOf(SESSION.replaceAll('$', '').replace(/#\d*(\d): {2}/g, '$&Tournament #$1, '));
    expect(stdout).toMatch(/^Hero .*\nTournaments +Chip EV each +Hands +Net .*\n +10 +\S+ ± \S+ +1,200 +\S+ bb /);
    expect(stdout.split('\n').length).toBeLessThanOrEqual(24);
    expect(widest(stdout)).toBeLessThanOrEqual(80);
  });

  test('never shows a rake that is unknown as none', async () => {
    const [first, second] = (await score(fixture('side-pot-flop.txt').repeat(2), '-f', 'jsonl')).stdout.split('\n');
    const unknown = second.replace('"id":"11"', '"id":"12"').replace('"rake":2.05', '"rake":null');
    expect(await tableOf(unknown, { hero: 'Birch' })).toContain('Rake not recorded.');
    expect(await tableOf(`${first}\n${unknown}`, { hero: 'Birch' })).toContain('Rake paid over 0.33.');
  });

  test('says when the filters match nothing', async () => {
    expect(await score(SHORT, '--position', 'LJ')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^No hand matches the filters: position LJ.\n.* 60 left out by the filters/),
    });
  });

  test('keeps the digits of amounts under a cent', async () => {
    const input = phh([1, 1, 1], 'p3 cbr 0.00005, p1 f, p2 f').replace('[1,2,0]', '[0.00001,0.00002,0]');
    expect(
      (await score(input, '--hero', 'C', '--list', '--by', 'hand')).stdout.match(/\+0\.00003 /g).length,
    ).toBeGreaterThan(3);
  });
});

test.each([
  ['--holding AA --holding KK', 'give it once'],
  ['--rows players --by day', 'cannot go with --by'],
  ['--by day --list -f csv', 'CSV holds one table'],
  ['--big-blind 1/2', 'one big blind alone'],
])('%s is refused with the remedy', async (flags, remedy) => {
  expect(await score(SHORT, ...flags.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(remedy) });
});

test('CSV is the list, or else the groups, and keeps names as text', async () => {
  const input = SHORT.replace(/Table '.*'/g, "Table '=cmd()'").replaceAll('Hero', '@me');
  const rows = async (...flags) => parse((await score(input, '--format', 'csv', ...flags)).stdout, { columns: true });
  const list = await rows('--list');
  expect([list.length, list[0]]).toMatchObject([
    60,
    { id: '1', name: "'@me", table: "'=cmd()", file: "'-", line: '1' },
  ]);
  expect((await rows('--by', 'position'))[0]).toMatchObject({ position: 'UTG', hands: '10', vpipChances: '10' });
});

test('no format lets a control or a direction override through', async () => {
  const input = SHORT.replaceAll('Hero', 'He\u009b\u202ero').replace(/Table '/g, "Table '\u202e");
  for (const flags of ['-f jsonl', '-f json --list --by day', '-f csv --list', '--all --list']) {
    const { stdout } = await score(input, ...flags.split(' '));
    expect(stdout).toContain('He\\u009b\\u202ero');
    expect(stdout).not.toMatch(/[\u009b\u202e]/);
  }
});

test('a part that is cut off in mid-line is named, with exit code 1', async () => {
  expect(await score((await score(SHORT, '-f', 'jsonl')).stdout.slice(0, -200), '--json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/-:60 is rejected: .*cut off/),
  });
});

test('--encoding names the encoding', async () => {
  const input = Buffer.from(SHORT.replaceAll('Hero', 'ÅÄÖ'), 'latin1');
  expect(await score(input, '--encoding', 'windows-1251')).toMatchObject({
    stdout: expect.stringMatching(/^ЕДЦ /),
    stderr: '',
  });
  expect((await runoutHere(['replay', '-', '--hand', '1', '--encoding', 'latin1'], { input })).stdout).toContain(
    'hero: ÅÄÖ',
  );
});

/** Starts `score` and waits for its first output, with its input still open. A named encoding spares it the detector. */
async function started(...flags) {
  const child = spawn(process.execPath, [CLI, 'score', '-', '--encoding=utf-8', ...flags]);
  child.stdin.write(SESSION);
  await once(child.stdout, 'readable');
  return child;
}

test.skipIf(process.platform === 'win32')('an unsorted list streams, and Ctrl-C closes its JSON', async () => {
  const child = await started('--list', '--json');
  child.stdin.on('error', () => {});
  child.kill('SIGINT');
  const [stdout, [status]] = await Promise.all([textOf(child.stdout), once(child, 'close')]);
  expect([status, JSON.parse(stdout).complete]).toEqual([130, false]);
});

describe('the report', () => {
  test.each(['--format=jsonl', '--list'])('outlives a reader of %s who closes the pipe', async (flag) => {
    const report = join(scratchFolder(), 'report.html');
    const child = await started(flag, '--report', report);
    child.stdout.destroy();
    child.stdin.end(SESSION.replaceAll('Hand #', 'Hand #9000'));
    expect((await once(child, 'close'))[0]).toBe(0);
    expect(readFileSync(report, 'utf8')).toContain('2,400 scored');
  });

  test('is left alone by a run that scored nothing', async () => {
    const report = saved('precious', 'report.html');
    for (const [input, ...flags] of [['no hand'], [fixture('chips-do-not-add-up.txt')], [SHORT, '--from', '2031']]) {
      expect((await score(input, '--report', report, ...flags)).stderr).toContain('left as it was');
    }
    expect(readFileSync(report, 'utf8')).toBe('precious');
  });
});
