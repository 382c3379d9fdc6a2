import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { beforeEach, expect, test, vi } from 'vitest';
import { chunksIn } from '../../../src/history/read/chunks.js';
import { totalHistories } from '../../../src/history/score-histories.js';
import { playSession } from '../../../src/rules/session.js';
import { writePhh } from '../../../src/rules/write-history.js';
import { CLI, scratchFolder } from '../../helpers/cli.js';
import { fixture } from '../../helpers/histories.js';
import { linesOf, saved, session, store } from './sessions.js';

vi.mock('../../../src/history/read/chunks.js', { spy: true });

const [FIRST, SECOND] = [session(120).join(''), session(60, { seed: 2 }).join('')];
/** A file that was written a moment ago is not kept. */
const settled = () => sleep(30);

let folder: string;
let cache: string;

beforeEach(async () => {
  [folder, cache] = [scratchFolder(), join(scratchFolder(), 'cache')];
  saved(FIRST + fixture('cut-off-and-repeated.txt') + fixture('run-twice.txt'), 'a.txt', folder);
  saved(SECOND, 'b.txt', folder);
  await settled();
});

const entries = () => fs.readdirSync(cache).map((name) => join(cache, name));

/** Checks that the cache changes no answer, and returns the files that were read in spite of it. */
async function filesRead(options = {}, paths = folder) {
  const expected = await totalHistories(paths, options);
  chunksIn.mockClear();
  expect(await totalHistories(paths, { ...options, cache })).toEqual(expected);
  return chunksIn.mock.calls.map(([{ name }]) => relative(folder, name));
}

test('answers any later question without reading the histories', async () => {
  expect(await filesRead()).toEqual(['a.txt', 'b.txt']);
  expect(await filesRead({ by: 'hand,stack', list: true, hero: 'Birch', potType: 'raised' })).toEqual([]);
  expect(await filesRead({ list: true }, relative('.', folder))).toEqual([]);
  for (const rows of [undefined, 'players', 'actions']) {
    expect(await linesOf(folder, { cache, rows })).toEqual(await linesOf(folder, { rows }));
  }
  expect(await filesRead({ encoding: 'latin1' })).toEqual(['a.txt', 'b.txt']);
});

test('reads new and changed files, and forgets removed ones', async () => {
  await filesRead();
  const path = join(folder, 'b.txt');
  const { atime, mtime } = fs.statSync(path);
  // The same size, and the same time of modification.
  fs.writeFileSync(path, SECOND.replaceAll('Birch', 'Larch'));
  fs.utimesSync(path, atime, mtime);
  saved(gzipSync(session(60, { seed: 3 }).join('')), 'aa.gz', folder);
  await settled();
  expect(await filesRead()).toEqual(['aa.gz', 'b.txt']);
  fs.rmSync(join(folder, 'a.txt'));
  expect([await filesRead(), entries().length]).toEqual([[], 2]);
});

test('keeps the entries of another folder, and files that are not its own', async () => {
  await filesRead();
  saved('mine', 'notes.txt', cache);
  await filesRead({}, join(folder, 'b.txt'));
  expect([await filesRead(), entries().length]).toEqual([[], 3]);
});

test('does not keep a file that could change unseen within the tick of the clock', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(fs.statSync(join(folder, 'b.txt')).ctimeMs + 1);
  await filesRead({}, join(folder, 'b.txt'));
  now.mockRestore();
  expect(entries()).toEqual([]);
});

test('never trusts an entry that is damaged or cut off', async () => {
  const path = join(folder, 'b.txt');
  await filesRead({}, path);
  const [entry] = entries();
  const whole = fs.readFileSync(entry);
  const places = [0, 1, 900, whole.length >> 1, ...[200, 23, 21, 1].map((back) => whole.length - back)];
  for (const at of places) {
    for (const damaged of [whole.subarray(0, at), whole.with(at, whole[at] ^ 1)]) {
      fs.writeFileSync(entry, damaged);
      expect(await filesRead({}, path)).toEqual(['b.txt']);
    }
  }
  expect(await filesRead({}, path)).toEqual([]);
});

test("nor a sound one of another version, or another file's", async () => {
  await filesRead();
  const [one, other] = entries();
  fs.copyFileSync(one, other);
  const text = fs.readFileSync(one, 'latin1').slice(0, -20);
  const body = Buffer.from(text.replace(/"version":"\d/, '"version":"x'), 'latin1');
  fs.writeFileSync(one, Buffer.concat([body, createHash('sha1').update(body).digest()]));
  expect(await filesRead()).toEqual(['a.txt', 'b.txt']);
});

test('is right after a run that was killed while it wrote', async () => {
  saved(FIRST.repeat(40), 'a.txt', folder);
  await settled();
  // Nobody reads the output, so the run stalls with its entry half written.
  const child = spawn(process.execPath, [CLI, 'score', folder, '--cache', cache, '--format', 'jsonl', '-j', '1']);
  await once(child.stdout, 'readable');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(entries()).toHaveLength(1);
  expect([await filesRead(), entries().length]).toEqual([['a.txt', 'b.txt'], 2]);
});

test('can be shared by runs at the same time', async () => {
  const expected = await totalHistories(folder);
  const answers = await Promise.all(
    [0, 2, 9].map((delay) => sleep(delay).then(() => totalHistories(folder, { cache }))),
  );
  expect(answers).toEqual([expected, expected, expected]);
  await filesRead();
  expect([await filesRead(), entries().length]).toEqual([[], 2]);
});

test.skipIf(process.platform === 'win32')('is written only where it is asked for, for its owner alone', async () => {
  await totalHistories(folder);
  expect([fs.existsSync(cache), fs.readdirSync(folder)]).toEqual([false, ['a.txt', 'b.txt']]);
  await filesRead();
  expect([cache, ...entries()].map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o700, 0o600, 0o600]);
});

test('may lie among the histories', async () => {
  const expected = await totalHistories(folder);
  cache = join(folder, 'cache');
  await filesRead();
  expect([await filesRead(), await totalHistories(folder)]).toEqual([[], expected]);
});

test('takes at most a third of the text, whatever the format', async () => {
  const terse = [...playSession({ hands: 300, players: 2, seed: 4, game: 'holdem' })].map(writePhh).join('');
  const texts = [FIRST, terse, store(await linesOf(folder)), session(2).join(''), 'no history\n'.repeat(200)];
  const paths = texts.map((text) => saved(text));
  await settled();
  for (const [at, path] of paths.entries()) {
    cache = scratchFolder();
    await filesRead({}, path);
    const size = entries().reduce((sum, entry) => sum + fs.statSync(entry).size, 0);
    expect(size).toBeLessThanOrEqual(texts[at].length / 3);
    if (at < 3) expect(await filesRead({ list: true }, path)).toEqual([]);
  }
});

test('a place that cannot be a cache is refused before any work', async () => {
  await expect(totalHistories(folder, { cache: join(folder, 'a.txt') })).rejects.toMatchObject({
    code: 'BAD_PATH',
    message: expect.stringContaining('it is a file'),
  });
});
