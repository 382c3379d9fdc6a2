import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { runBenchmark } from '../../src/bench/harness.js';
import { handWorkloads, pickWorkloads } from '../../src/bench/workloads.js';
import { evaluateAllHands } from '../../src/evaluator/bulk/evaluate-batch.js';
import { CLI, ROOT, runout, scratchFolder } from '../helpers/cli.js';

const LIBRARY = `import * as runout from '${pathToFileURL(join(ROOT, 'dist', 'index.js'))}';`;

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** `replies` is the source of an object: for each verb, a function from the request's words to the reply. */
function peerSource(name, replies) {
  return `import { createInterface } from 'node:readline';
    const replies = { hello: () => 'ok ${name}', ...${replies} };
    for await (const line of createInterface({ input: process.stdin })) {
      const [verb, ...words] = line.split(' ');
      console.log((await replies[verb]?.(words)) ?? 'skip');
    }`;
}

const peerFlag = (file) => ['--peer', `"${process.execPath}" '${file}'`];

/** One quick round of one workload, with outcomes by contender. */
function bench(workload, { adapters = {}, peers = {}, files = {} }, ...flags) {
  const sources = { ...files };
  for (const [name, body] of Object.entries(adapters)) {
    sources[`${name}.mjs`] = `${LIBRARY} export default ${body};`;
    flags.push('--evaluator', `${name}.mjs`);
  }
  for (const [name, replies] of Object.entries(peers)) {
    sources[`the ${name}.mjs`] = peerSource(name, replies);
    flags.push(...peerFlag(`the ${name}.mjs`));
  }
  const args = ['bench', workload, '--rounds=1', '--round-time=0.2', '--format=json', ...flags];
  const { status, stdout, stderr } = runout(args, { cwd: folderWith(sources) });
  const { results } = JSON.parse(stdout).workloads[0];
  return { status, stderr, ...Object.fromEntries(results.map((outcome) => [outcome.contender, outcome])) };
}

test('a right evaluator is timed, and a wrong one gets a counter-example instead', () => {
  const run = bench('batch', {
    adapters: {
      // It prints, and its values fall with strength.
      right: `(console.log('loaded'), { card: (text) => runout.parseCards(text)[0], evaluate7: (...cards) => -runout.evaluate7(...cards) })`,
      // No seven cards make the two weakest classes.
      fives: `{ evaluate: (cards) => Math.max(2, runout.evaluate(cards.join('')).value) }`,
      royal: `{ card: (_, code) => code, evaluate7: (...cards) => Math.min(7461, runout.evaluate7(...cards)) }`,
    },
  });
  expect(run.status).toBe(1);
  expect(run.runout.handsPerSecond).toBeCloseTo(1e9 / run.runout.milliseconds);
  expect(run.right.ratio.median).toBeCloseTo(run.right.milliseconds / run.runout.milliseconds);
  expect(run.fives).toEqual({ contender: 'fives', status: 'wrong', reason: expect.stringMatching(/High card, seven/) });
  expect(run.royal.reason).toMatch(/gives 7461 to .*Royal flush.* and 7461 to .*Straight flush, king high/);
});

test('an evaluator that is wrong on one pattern gets no speed, whatever the workload', () => {
  const wrongWhere = (condition, value) => `{
    card: (_, code) => code,
    evaluate7: (...cards) => (${condition} ? ${value} : runout.evaluate7(...cards)),
    equity: () => 0.46791691195,
  }`;
  const ranks = `cards.map((card) => '23456789TJQKA'[card >> 2]).sort().join('')`;
  const run = bench('known-2', {
    adapters: {
      trips: wrongWhere(`${ranks} === '222333A'`, `runout.handValue('3c3d3hAs2c')`),
      straight: wrongWhere(`${ranks} === '456789K' && runout.evaluate7(...cards) > 5863`, 7460),
    },
  });
  expect(run.trips).toMatchObject({ status: 'wrong', reason: expect.stringMatching(/Full house, threes/) });
  expect(run.straight.status).toBe('wrong');
});

test('a wrong equity takes away the speeds of earlier workloads', () => {
  const cwd = folderWith({ 'fixed.mjs': 'export default { equity: () => 0.46791691195 };' });
  const { stdout } = runout(['bench', 'known-2,known-3', '--rounds=1', '--json', '--evaluator=fixed.mjs'], { cwd });
  expect(JSON.parse(stdout).workloads.map(({ results }) => results[1].status)).toEqual(['wrong', 'wrong']);
});

test('evaluators of five cards and of Omaha are checked and timed', async () => {
  const omaha = (body) => `{ card: (_, code) => code, evaluateOmaha: (hole, board) => ${body} }`;
  const adapters = {
    right: omaha(`runout.handValue(hole, board, { game: 'omaha' })`),
    lenient: omaha(`Math.max(runout.handValue(hole, board, { game: 'omaha' }), runout.handValue(board))`),
    fives: '{ card: (_, code) => code, evaluate5: (...cards) => runout.handValue(cards) }',
  };
  const files = Object.entries(adapters).map(([name, body]) => [`${name}.mjs`, `${LIBRARY} export default ${body};`]);
  const folder = folderWith(Object.fromEntries(files));
  // The command would time a million hands, and checking those takes most of its time.
  const { workloads } = await runBenchmark(
    pickWorkloads(handWorkloads(10_000), ['five-card', 'omaha-hands']),
    { folder, evaluators: files.map(([name]) => join(folder, name)), peers: [] },
    { rounds: 1, roundSeconds: 0.2, timeoutSeconds: 60 },
    () => {},
  );
  expect(workloads.map(({ results }) => results.map(({ status }) => status))).toEqual([
    ['ok', 'declined', 'wrong', 'ok'],
    ['ok', 'ok', 'wrong', 'declined'],
  ]);
  expect(workloads[1].results[2].reason).toMatch(/to (\w\w ){4}on (\w\w ){5}/);
});

test("a sweep must add up to the contender's own values", () => {
  const { checksum } = evaluateAllHands();
  const adapter = (sum) =>
    `{ card: (_, code) => code, evaluate7: (...cards) => 2 * runout.evaluate7(...cards), sweep: () => ${sum} }`;
  const run = bench('sweep', { adapters: { whole: adapter(2 * checksum), short: adapter(2 * checksum - 2) } });
  expect([run.runout.status, run.whole.status, run.short.status]).toEqual(['ok', 'ok', 'wrong']);
});

test('a package that is installed in the folder takes part, and a broken one stops nobody else', () => {
  const run = bench('start-up', { files: { 'node_modules/phe/index.js': 'throw new Error("no tables");' } });
  expect(run.runout.memory).toBeGreaterThan(1e7);
  expect(run.phe).toMatchObject({ status: 'failed', reason: 'ended with exit code 1: Error: no tables' });
  expect(run.pokersolver).toBeUndefined();
});

test('a peer is timed, declines, or is told what it did wrong', () => {
  const willing = `exact: () => 'ok', run: () => 'ok'`;
  const run = bench('known-2', {
    peers: {
      right: `{ exact: (words) => words.join() === 'holdem,-,2c,AhKh,QsQd' ? 'ok' : 'skip', run: () => 'ok', result: () => 'ok 0.4679169119\\r' }`,
      near: `{ ${willing}, result: () => 'ok 0.467917' }`,
      shy: '{}',
      wordy: `{ ${willing}, result: () => 'ok half' }`,
      chatty: `{ exact: () => 'thinking' }`,
      dying: `{ ${willing}, run: () => { console.error('out of cards'); process.exit(3); } }`,
    },
  });
  expect(run.right.status).toBe('ok');
  expect(run.near).toMatchObject({ status: 'wrong', reason: expect.stringMatching(/0\.467917 .* 0\.46791691195/) });
  expect(run.shy.status).toBe('declined');
  expect(run.stderr).toContain('shy took part in none');
  expect(run.wordy.reason).toBe('answered "result" with "half" for a number');
  expect(run.chatty.reason).toMatch(/"thinking"; a reply starts with ok or skip/);
  expect(run.dying.reason).toBe('ended with exit code 3: out of cards');
});

test('a peer that hangs is given up on', () => {
  const stuck = `{ exact: () => 'ok', run: () => new Promise(() => {}) }`;
  expect(bench('known-2', { peers: { stuck } }, '--timeout=3').stuck.status).toBe('too-slow');
});

test("a sampler's error is measured, not believed", () => {
  // Its estimates step through an even spread of standard deviation `deviation / sqrt(trials)`.
  const sampler = (centre, deviation, claimed) => `(() => {
    let runs = 0;
    return { async equity({ trials }) {
      await new Promise((resume) => setTimeout(resume, trials / 20000));
      const noise = Math.sqrt(12) * ((++runs * 0.618034) % 1 - 0.5);
      return { equity: ${centre} + (noise * ${deviation}) / Math.sqrt(trials), stdError: ${claimed} / Math.sqrt(trials) };
    } };
  })()`;
  const noisierWhenLong = '(trials < 1e5 ? 0.2 : 0.4)';
  const adapters = {
    switching: sampler(0.3106, noisierWhenLong, noisierWhenLong),
    boastful: sampler(0.3106, 0.4, 0.1),
    biased: sampler(0.32, 0.4, 0.4),
    frozen: sampler(0.3106, 0, 0),
  };
  const run = bench('sampled-5-random', { adapters });
  expect(run.runout.sampling.runs).toBeGreaterThanOrEqual(30);
  expect(run.boastful.sampling.trials / (0.4 / 0.0001) ** 2).toBeCloseTo(1, 0.5);
  expect(run.switching.sampling.trials / (0.4 / 0.0001) ** 2).toBeCloseTo(1, 0.5);
  // Each run sleeps, so the 16 million trials that its true error calls for cannot take less.
  expect(run.boastful.milliseconds).toBeGreaterThan((0.7 * 16e6) / 20000);
  expect(run.boastful.sampling.claimedOverMeasured).toBeCloseTo(0.25, 1);
  expect(run.biased.reason).toMatch(/but the equity is 0\.3106/);
  expect(run.frozen.reason).toMatch(/new seed/);
});

test.each([
  [['river-9'], /no workload "river-9"/],
  [['--rounds', '0'], /--rounds must be from 1/],
  [['--timeout', '0'], /--timeout must be above 0/],
  [['--evaluator', 'missing.mjs'], /"missing.mjs" is not a file/],
  [['--evaluator', 'empty.mjs'], /must export an object with one of evaluate/],
  [['--evaluator', 'native'], /not a JavaScript module; give a program with --peer/],
  [['--peer', './empty.mjs'], /give an adapter module with --evaluator/],
  [['--peer', './missing'], /could not be run/],
  [['--peer', '"open'], /lacks a closing "/],
])('bench %j is refused', (args, message) => {
  const { status, stdout, stderr } = runout(['bench', ...args], {
    cwd: folderWith({ 'empty.mjs': '', native: '\x7fELF' }),
  });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test.skipIf(process.platform === 'win32')('Ctrl-C leaves no process and no file behind', async () => {
  const busy = `{ exact: () => 'ok', run: async () => { (await import('node:fs')).writeFileSync('pid', String(process.pid)); for (;;); } }`;
  const cwd = folderWith({ 'busy.mjs': peerSource('busy', busy) });
  const env = { ...process.env, TMPDIR: scratchFolder() };
  const child = spawn(process.execPath, [CLI, 'bench', 'known-2', ...peerFlag('busy.mjs')], { cwd, env });
  const pid = () => (existsSync(join(cwd, 'pid')) ? Number(readFileSync(join(cwd, 'pid'), 'utf8')) : 0);
  await vi.waitUntil(pid, { timeout: 30_000 });
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
  expect(() => process.kill(pid(), 0)).toThrow(/ESRCH/);
});
