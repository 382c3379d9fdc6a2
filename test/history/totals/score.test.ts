import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { MAX_HAND_LENGTH } from '../../../src/history/model/record.js';
import { FACT, ScoredHand } from '../../../src/history/score/scored-hand.js';
import { Accounts } from '../../../src/history/totals/accounts.js';
import { scoreHistories } from '../../../src/index.js';
import { CLI, ROOT, runout, scratchFolder } from '../../helpers/cli.js';
import { byName, dealt, fixture, jsonLines, SCORE_FIXTURES, zipOf } from '../../helpers/histories.js';

import { saved } from './sessions.js';

const SIDE_POT = fixture('side-pot-flop.txt');
const SESSION = dealt(2000);

const score = (input, ...flags) => runout(['score', '-', ...flags], { input });
const summaryOf = (input, ...flags) => JSON.parse(score(input, '--format', 'json', ...flags).stdout);

/** A folder with a file that is skipped at a glance, but large enough that threads are started at once. */
function longJob() {
  const folder = scratchFolder();
  truncateSync(saved('', 'video.mp4', folder), 30e6);
  return folder;
}

test.each(['{', '{\n', '{"schema":1,"fi'])('stored lines that stop after %j are rejected', (input) => {
  const { status, stdout } = score(input, '--format', 'json');
  expect([status, JSON.parse(stdout).hands]).toEqual([1, { scored: 0, duplicate: 0, skipped: 0, rejected: 1 }]);
});

test('the audit tells a cash-out from unknown cards', () => {
  const checked = JSON.parse(score(SIDE_POT, '--format', 'jsonl').stdout);
  const cashOut = { ...checked, id: '12', payoutMatches: null };
  const players = checked.players.map((player) => ({ ...player, cards: null, hand: null }));
  const unknown = { ...cashOut, id: '13', players };
  const tableOf = (...hands) => score(hands.map((hand) => JSON.stringify(hand)).join('\n')).stdout;
  expect(tableOf(checked, cashOut, unknown)).toContain('checked (1 more had unknown cards, 1 had a cash-out)');
  expect(tableOf(cashOut)).toContain('No showdown could be checked: 1 had a cash-out.');
});

describe('totals', () => {
  test('are the sums of the lines, and merged lines give the same', () => {
    const input = SESSION.slice(0, SESSION.indexOf('PokerStars Hand #1501:'));
    const jsonl = score(input, '--format', 'jsonl').stdout;
    const results = jsonLines(jsonl).map(({ players }) => players.find(({ name }) => name === 'Hero'));
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    const [net, evNet] = ['net', 'evNet'].map((field) => sum(results.map((result) => result[field])));
    const deviation = Math.sqrt(sum(results.map((result) => (result.net - net / 1500) ** 2)) / 1499) / 10;
    const summary = summaryOf(input);
    expect(summary.players[0]).toMatchObject({
      ...{
        name: 'Hero',
        hero: true,
        hands: 1500,
        net,
        evNet: expect.closeTo(evNet, 6),
        luck: expect.closeTo(net - evNet, 6),
      },
      bb100: expect.closeTo(net / 150, 1),
      bb100Margin: expect.closeTo((196 * deviation) / Math.sqrt(1500), 1),
      showdownsWon: results.filter(({ showdown, collected }) => showdown && collected > 0).length,
    });
    expect(Math.abs(summary.swings[0].luck)).toBeCloseTo(
      Math.max(...results.map((result) => Math.abs(result.net - result.evNet))),
      6,
    );
    expect(summaryOf(jsonl)).toEqual(summary);
    expect(score(jsonl, '--format', 'jsonl').stdout).toBe(jsonl);
    expect(summaryOf(jsonl.split('\n').reverse().join('\n')).players).toEqual(summary.players);
  });

  test('never add up different money', () => {
    const euros = SIDE_POT.replaceAll('$', '€').replace('USD', 'EUR').replace('#11', '#12');
    const chips = SIDE_POT.replaceAll('$', '').replace('#11: ', '#13: Tournament #1,');
    const birch = summaryOf(SIDE_POT + euros + chips).players.filter(({ name }) => name === 'Birch');
    expect(birch.map(({ stakes, currency, net }) => [stakes, currency, net])).toEqual([
      ['cash', 'EUR', 20.45],
      ['cash', 'USD', 20.45],
      ['tournament', null, 20.45],
    ]);
  });

  test('count each hand met, and exit 1 for a rejected one', () => {
    const { status, stdout } = score(fixture('cut-off-and-repeated.txt'), '--format', 'json');
    const { hands, leftOut, players } = JSON.parse(stdout);
    expect([status, hands, players[0].hands]).toEqual([1, { scored: 2, duplicate: 1, skipped: 0, rejected: 1 }, 2]);
    expect(leftOut).toEqual([
      { file: '-', line: 38, id: '13', status: 'rejected', reason: 'the hand is cut off before its summary' },
    ]);
  });

  test('follow --hero, and say so if there is no such player', () => {
    expect(summaryOf(SIDE_POT, '--hero', 'Cedar')).toMatchObject({
      players: [{ name: 'Cedar', hero: true }, {}, {}, {}],
      swings: [{ name: 'Cedar', luck: 6.5001 }],
    });
    expect(score(SIDE_POT, '--hero', 'cedar').stderr).toContain('did you mean "Cedar"');
  });

  test('take only the hero from hands without names', () => {
    const [hand] = jsonLines(score(SIDE_POT, '--format', 'jsonl', '--hero', 'Cedar').stdout);
    for (const player of hand.players) player.anonymous = true;
    expect(summaryOf(JSON.stringify(hand)).players).toMatchObject([{ name: 'Hero', net: 4 }]);
  });

  test('have room for a hero however many players there are', () => {
    const accounts = new Accounts(2);
    const opened = ['a', 'b', 'c', 'hero', 'a'].map((name) =>
      accounts.of(new ScoredHand(), { name, facts: name === 'hero' ? FACT.hero : 0 }),
    );
    expect([opened.map((account) => account?.name), accounts.isFull]).toEqual([
      ['a', 'b', undefined, 'hero', 'a'],
      true,
    ]);
  });

  test('keep a name as text in the terminal and in CSV', () => {
    const input = SIDE_POT.replaceAll('Birch', '\x1b[2J').replaceAll('Cedar', '=1+1');
    for (const { stdout } of [score(input), runout(['replay', '-'], { input })]) {
      expect(stdout).toContain('\\u001b[2J');
      expect(stdout).not.toContain('\x1b');
    }
    expect(score(input, '--format', 'csv').stdout).toContain("\n'=1+1,pokerstars,cash,USD,false,1,4,");
  });
});

test('threads change no byte, on one big file or many small ones', () => {
  const folder = longJob();
  // Enough hands that the workers start in time to take some.
  saved(SESSION.repeat(12) + SESSION.slice(0, SESSION.indexOf('PokerStars Hand #501:')), 'big.txt', folder);
  for (const [at, hand] of dealt(300, '--seed', '2').split('\n\n\n', 300).entries())
    saved(hand, `small ${at}.txt`, folder);
  const [one, three] = ['1', '3'].map((threads) => {
    const report = join(scratchFolder(), 'report.html');
    return (
      runout(['score', folder, '--format', 'jsonl', '--report', report, '-j', threads]).stdout +
      readFileSync(report, 'utf8')
    );
  });
  expect(three === one).toBe(true);
  expect(one.includes('24,801 hands met: 2,300 scored, 22,500 duplicate, 1 skipped.')).toBe(true);
});

describe('the library', () => {
  test('yields the lines of the command, from archives and any encoding', async () => {
    const folder = scratchFolder();
    saved(zipOf({ 'a.txt.gz': gzipSync(Buffer.from(SIDE_POT, 'utf16le')), 'notes.md': 'hello' }), 'a.zip', folder);
    cpSync(join(SCORE_FIXTURES, 'cp1252.txt'), join(folder, 'b.txt'));
    const hands = [];
    const progress = [];
    for await (const hand of scoreHistories([folder], { onProgress: (step) => progress.push(step) })) hands.push(hand);
    expect(hands).toEqual(jsonLines(runout(['score', folder, '--format', 'jsonl']).stdout));
    expect(hands.map(({ status }) => status)).toEqual(['scored', 'skipped', 'scored', 'scored']);
    expect(byName(hands[2])).toEqual({ Zoé_77: 3.95, Bjørk: -0.5, Añil: -3.8 });
    expect(progress.at(-1)).toEqual({ fraction: 1, hands: 4 });
  });

  test('throws coded errors', async () => {
    await expect(scoreHistories('no such path').next()).rejects.toMatchObject({ code: 'BAD_PATH' });
    await expect(scoreHistories(SCORE_FIXTURES, { threads: 0 }).next()).rejects.toMatchObject({ code: 'BAD_OPTION' });
    await expect(scoreHistories(SCORE_FIXTURES, { signal: AbortSignal.abort() }).next()).rejects.toMatchObject({
      code: 'ABORTED',
    });
  });
});

describe('bad days', () => {
  test('a path that does not exist is refused before any output', () => {
    expect(runout(['score', SCORE_FIXTURES, 'typo.txt', '--format', 'jsonl'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('"typo.txt"'),
    });
  });

  test.skipIf(process.platform === 'win32')('an unreadable file costs no other', () => {
    const folder = scratchFolder();
    chmodSync(folder, 0o755);
    chmodSync(saved(SIDE_POT, 'a.txt', folder), 0);
    saved(SIDE_POT, 'b.txt', folder);
    // Root can read anything.
    const { status, stdout } = runout(
      ['score', folder, '--format', 'jsonl'],
      process.getuid() === 0 ? { uid: 65534 } : {},
    );
    expect([status, jsonLines(stdout).map((hand) => hand.reason)]).toEqual([
      1,
      ['cannot be read: permission denied', undefined],
    ]);
  });

  test('a bomb is refused within a small heap', () => {
    const zeros = gzipSync(Buffer.alloc(32 * MAX_HAND_LENGTH, '#'));
    const file = saved(Buffer.concat(new Array(300).fill(zeros)), 'bomb.gz');
    const { stdout } = runout(['score', file, '--format', 'jsonl'], {
      env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' },
    });
    expect(jsonLines(stdout)).toMatchObject([{ status: 'skipped', reason: expect.stringContaining('no hand') }]);
  });

  test('the output is not read as an input', () => {
    const folder = scratchFolder();
    saved(dealt(600), 'a.txt', folder);
    const output = openSync(join(folder, 'z.jsonl'), 'w');
    runout(['score', folder, '--format', 'jsonl'], { stdio: ['ignore', output, 'pipe'] });
    closeSync(output);
    expect(jsonLines(readFileSync(join(folder, 'z.jsonl'), 'utf8'))).toHaveLength(600);
  });

  test('a worker that is killed ends the run with a plain message', async () => {
    const killer = saved(
      "if (!require('node:worker_threads').isMainThread) WebAssembly.Instance = function () { process.exit(9); };",
      'kill.cjs',
    );
    const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(killer)}` };
    // Endless input, so that the job cannot be done before the worker starts.
    const child = spawn(process.execPath, [CLI, 'score', '-', '-j', '2'], { env });
    const feed = (error?) => error || child.stdin.write(SESSION, feed);
    child.stdin.on('error', () => {});
    feed();
    const [stdout, stderr, [status]] = await Promise.all([
      textOf(child.stdout),
      textOf(child.stderr),
      once(child, 'close'),
    ]);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^error: a worker thread died.*\n$/)]);
  });

  test('a damaged table ends the run, and is not blamed on a hand', () => {
    const copy = scratchFolder();
    mkdirSync(join(copy, 'dist'));
    cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true });
    cpSync(join(ROOT, 'package.json'), join(copy, 'package.json'));
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
    for (const name of readdirSync(join(copy, 'dist', 'chunks'))) {
      const path = join(copy, 'dist', 'chunks', name);
      writeFileSync(
        path,
        readFileSync(path, 'utf8').replace(
          /`[A-Za-z0-9+/=]{5000,}`/g,
          (data) => `${data.slice(0, 999)}AAAABBBB${data.slice(1007)}`,
        ),
      );
    }
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(copy, 'dist', 'cli.cjs'), 'score', '-'], {
      input: SIDE_POT,
      encoding: 'utf8',
    });
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^error: .*damaged/)]);
  });

  const WRITERS = [
    ['deal', '--hands', '100000'],
    ['score', '-', '--format', 'jsonl'],
  ];

  /** Starts a command that has much to write, and waits for its first output. Its input is left open. */
  async function started(args) {
    const child = spawn(process.execPath, [CLI, ...args]);
    const stderr = [];
    child.stderr.on('data', (data) => stderr.push(data));
    child.stdin.on('error', () => {}).write(SESSION);
    await once(child.stdout, 'data');
    return { child, ended: async () => [(await once(child, 'close'))[0], stderr.join('')] };
  }

  test.each(WRITERS)('a closed pipe ends %s quietly', async (...args) => {
    const { child, ended } = await started(args);
    child.stdout.destroy();
    expect(await ended()).toEqual([0, '']);
  });

  test.skipIf(process.platform === 'win32').each(WRITERS)('Ctrl-C ends %s with 130', async (...args) => {
    const { child, ended } = await started(args);
    child.kill('SIGINT');
    expect(await ended()).toEqual([130, '']);
  });

  test.runIf(existsSync('/dev/full')).each([...WRITERS, ['replay', '-']])(
    'a full disk ends %s with a message',
    (...args) => {
      const full = openSync('/dev/full', 'w');
      const { status, stderr } = runout(args, { input: SIDE_POT, stdio: ['pipe', full, 'pipe'] });
      closeSync(full);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*no space left.*\n$/)]);
    },
  );
});
