import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { CLI, ROOT, runout, scratchFolder } from '../helpers/cli.js';

const ENDLESS_SAMPLE = ['22+', 'QQ+', 'random', '--trials', '1e13', '-f', 'json'];
const LONG_ENUMERATION = ['22+', 'QQ+', 'random', '--method', 'exact', '--force'];

/** An environment in which every thread first runs `code`. */
function preloading(code) {
  const file = join(scratchFolder(), 'preload.cjs');
  writeFileSync(file, `const { isMainThread } = require('node:worker_threads');\n${code}`);
  return { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
}

describe('a worker that dies is an error, not a hang or a short count', () => {
  const inItsFirstUnit = `WebAssembly.Instance = function () { process.exit(9); }`;
  it.each([
    ['at its start', 'process.exit(9)', ENDLESS_SAMPLE],
    ['in a sampled unit', inItsFirstUnit, ENDLESS_SAMPLE],
    ['in an exact unit', inItsFirstUnit, LONG_ENUMERATION],
  ])('%s', (_, death, args) => {
    const result = runout([...args, '-j', '2'], {
      env: preloading(`if (!isMainThread) { ${death} }`),
      timeout: 30_000,
    });
    expect(result).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: a worker thread died/),
    });
  });
});

describe.skipIf(process.platform === 'win32').each(['1', '2'])('Ctrl-C on %s thread(s)', (threads) => {
  // The signal comes a moment after the command starts to listen for it, however slow the machine is.
  const interrupted = (args) => {
    const env = preloading(`if (isMainThread) process.on('newListener', (name) => {
      if (name === 'SIGINT') setTimeout(() => process.kill(process.pid, 'SIGINT'), 700);
    });`);
    return runout([...args, '-j', threads], { env, timeout: 30_000 });
  };

  it('prints a sampled estimate as incomplete', () => {
    const { status, stdout } = interrupted(ENDLESS_SAMPLE);
    expect([status, JSON.parse(stdout).complete]).toEqual([130, false]);
  });

  it('prints no part of an enumeration', () => {
    expect(interrupted(LONG_ENUMERATION)).toMatchObject({ status: 130, stdout: '' });
  });
});

it('a closed pipe ends quietly', async () => {
  const child = spawn(process.execPath, [CLI, 'random', 'random', '-b', 'Ks9h4h', '--by', 'combo', '-f', 'json']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([status, stderr]).toEqual([0, '']);
});

it.skipIf(!existsSync('/dev/full'))('a full disk is an error', () => {
  const { status, stderr } = runout(['AhKh', 'QsQd'], { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: cannot write the output: .*no space left/)]);
});

it('a damaged table is an error, not a wrong answer', () => {
  const copy = scratchFolder();
  for (const part of ['dist', 'package.json']) cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const chunks = join(copy, 'dist', 'chunks');
  for (const file of readdirSync(chunks).map((name) => join(chunks, name))) {
    const damage = (_, start, letter) => start + (letter === 'A' ? 'B' : 'A');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(["`][\w+/]{100})([\w+/])(?=[\w+/]{20000})/g, damage));
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(copy, 'dist', 'cli.cjs'), 'AhKh', 'QsQd'], {
    encoding: 'utf8',
  });
  expect([status, stdout, stderr]).toEqual([1, '', 'error: a lookup table is damaged; install runout again\n']);
});

it('the library prints nothing, and lets the process end after work on threads', () => {
  const program = `
    const { equity } = await import(${JSON.stringify(pathToFileURL(join(ROOT, 'dist', 'index.js')).href)});
    await equity({ players: ['22+', 'QQ+', 'random'], trials: 3e7, threads: 2 });`;
  const result = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    encoding: 'utf8',
    timeout: 40_000,
  });
  expect(result).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

describe.skipIf(process.platform === 'win32')('with a limit on the size of a file', () => {
  const limited = (cwd, line) =>
    spawnSync('sh', ['-c', `ulimit -f 8; "$0" "$1" ${line}`, process.execPath, CLI], { cwd, encoding: 'utf8' });

  it('a report that does not fit leaves the one before it', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'spot.html'), 'the good one');
    const { status, stderr } = limited(folder, 'AK QQ -b Ks9h4h --report spot.html');
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot write')]);
    expect([readdirSync(folder), readFileSync(join(folder, 'spot.html'), 'utf8')]).toEqual([
      ['spot.html'],
      'the good one',
    ]);
  });

  it('output that is cut short is an error', () => {
    const { status, stderr } = limited(scratchFolder(), 'range random --json > out.json');
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot write the output')]);
  });
});
