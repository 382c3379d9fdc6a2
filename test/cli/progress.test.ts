import { spawnSync } from 'node:child_process';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { progressBar } from '../../src/cli/shared/terminal.js';
import { CLI, runout } from '../helpers/cli.js';
import { findProgram } from '../helpers/programs.js';

const ERASE = '\r\x1b[K';
const LONG_JOB = ['AK', 'QQ+', 'random', '--time', '1', '-j', '1'];
// Other systems have a `script` with other flags.
const HAS_SCRIPT = process.platform === 'linux' && findProgram('script');

/** All that the command sends to a pseudo-terminal. */
function onTerminal(args, env = {}) {
  return spawnSync('script', ['-qec', `"$NODE" "$CLI" ${args.join(' ')}`, '/dev/null'], {
    encoding: 'utf8',
    env: { ...process.env, NODE: process.execPath, CLI, SHELL: '/bin/sh', TERM: 'xterm', NO_COLOR: '1', ...env },
  }).stdout;
}

describe.runIf(HAS_SCRIPT)('on a terminal', () => {
  test('a long job draws a bar, and erases it before the answer', () => {
    const [before, ...frames] = onTerminal(LONG_JOB).split(ERASE);
    expect(before).toBe('');
    expect(frames.pop()).toMatch(/^Player +Combos +Equity/);
    expect(frames.length).toBeGreaterThan(0);
    for (const frame of frames) expect(frame).toMatch(/^[█░]{24} +\d+% {2}[\d,]+ trials, ±[\d.]+%$/);
  });

  test('a dumb one gets no bar', () => {
    expect(onTerminal(LONG_JOB, { TERM: 'dumb' })).toMatch(/^Player[^█░]*$/);
  });
});

test('a pipe gets no bar', () => {
  expect(runout(LONG_JOB)).toMatchObject({ status: 0, stderr: '' });
});

test('a bar waits, is not redrawn at once, and fits the line', () => {
  const written = [];
  let now = 0;
  const stderr = { isTTY: true, columns: 40, write: (text) => written.push(text) };
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr);
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  vi.stubEnv('TERM', 'xterm');
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const bar = progressBar();
  for (now of [100, 400, 450]) bar.update(now / 800, 'a detail that is too long');
  bar.clear();
  bar.clear();
  expect(written).toEqual([`${ERASE}${'█'.repeat(12)}${'░'.repeat(12)}  50%  a detail`, ERASE]);
});
