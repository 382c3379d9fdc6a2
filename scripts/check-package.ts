// Packs the project, installs the tarball outside the checkout, locally and globally, and uses it as a user would: on
// the Node that built it, on two from conda-forge, and on any that are given as arguments.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { publint } from 'publint';
import manifest from '../package.json' with { type: 'json' };

const MOST_BYTES = 3_200_000;
const OLDEST_NODE = manifest.engines.node.replace('>=', '');
const NEWEST_LONG_TERM_NODE = '26';

/** Between them, these load the kernels, the tables, a worker and the libraries that load on demand. */
const COMMANDS: [args: string[], shows: RegExp][] = [
  [['AhKh', 'QsQd'], /46\.21%/],
  [['22+', 'QQ+', 'random', '--trials', '3e7', '--threads', '2'], /30,000,000 trials/],
  [['score', 'hands.txt', '--report', 'score.html'], /20 hands/],
  [['batch', 'spots.csv', '--format', 'csv'], /0\.4621/],
  [['push', '10', '--players', '3'], /BTN pushes/],
  [['page', 'AK', 'vs', 'QQ'], /runout\.html/],
  [['bench', 'known-2', '--rounds', '1'], /known-2/],
];

const PROGRAM = `
import { equity, evaluate, evaluateBatch, parseCards, RunoutError, scoreHistories, type EquityResult } from 'runout';

const result: EquityResult = await equity({ players: ['22+', 'QQ+', 'random'], trials: 3e7, threads: 2 });
const values: Uint16Array = evaluateBatch(Uint8Array.from(parseCards('AsKsQsJsTs2c3d')));
let scored = 0;
for await (const hand of scoreHistories(['hands.txt'])) if (hand.status === 'scored') scored++;
const code = await equity({ players: ['AhAh'] }).catch((error: unknown) => error instanceof RunoutError && error.code);
console.log(result.trials, values[0], evaluate('AhAdKc2s3s').category, scored, code);
`;

const COMMONJS_PROGRAM = `
import { evaluate7, parseCards } from 'runout';

// @ts-expect-error Three cards are too few.
void (() => evaluate7(0, 1, 2));
console.log(evaluate7(...parseCards('AsKsQsJsTs2c3d')));
`;

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function npm(cwd: string, ...args: string[]): string {
  const command = process.env.npm_execpath ?? assert.fail('run this through npm: npm run check:package');
  return run(
    cwd,
    process.execPath,
    command,
    '--loglevel=error',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    ...args,
  );
}

function nodesFromCondaForge(): string[] {
  if (spawnSync('micromamba', ['--version']).error) {
    assert.ok(!process.env.RUNOUT_SKIP_NO_TEST, 'micromamba is not on PATH');
    console.log('micromamba is not on PATH, so no other Node is fetched; give their paths as arguments');
    return [];
  }
  return [OLDEST_NODE, NEWEST_LONG_TERM_NODE].map((version) => {
    const prefix = resolve('node_modules/.cache', `node-${version}`);
    if (!existsSync(prefix))
      run('.', 'micromamba', 'create', '-qy', '-p', prefix, '-c', 'conda-forge', `nodejs=${version}`);
    return join(prefix, 'bin/node');
  });
}

/** Leaves `folder` with the package installed, and with the files that the programs and COMMANDS need. */
function installLocally(folder: string, tarball: string): void {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm(folder, 'install', tarball);
  writeFileSync(join(folder, 'hands.txt'), npm(folder, 'exec', '--no', '--', 'runout', 'deal', '--hands=20'));
  writeFileSync(join(folder, 'spots.csv'), 'player1,player2\nAhKh,QsQd\n');
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  writeFileSync(join(folder, 'required.cts'), COMMONJS_PROGRAM);
  const compiler = [resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'node16', '--target', 'es2022'];
  run(folder, process.execPath, ...compiler, 'program.ts', 'required.cts');
  assert.equal(run(folder, process.execPath, 'required.cjs'), '7462');
}

/** Returns the path of the command. */
function installGlobally(folder: string, tarball: string): string {
  const prefix = join(folder, 'global prefix');
  npm(folder, 'install', '--global', '--prefix', prefix, tarball);
  return join(prefix, process.platform === 'win32' ? `node_modules/runout/${manifest.bin.runout}` : 'bin/runout');
}

const folder = mkdtempSync(join(tmpdir(), 'runout package-'));
try {
  const [{ filename, unpackedSize }] = JSON.parse(
    npm('.', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder),
  );
  const tarball = join(folder, filename);
  assert.ok(unpackedSize < MOST_BYTES, `the package unpacks to ${unpackedSize} bytes`);
  assert.deepEqual((await publint({ level: 'warning', pack: false })).messages, []);
  console.log(npm('.', 'exec', '--no', '--', 'attw', '--format=ascii', tarball));
  installLocally(folder, tarball);
  const command = installGlobally(folder, tarball);
  for (const node of [process.execPath, ...nodesFromCondaForge(), ...process.argv.slice(2)]) {
    assert.equal(run(folder, node, 'program.js'), '30000000 7462 pair 20 DUPLICATE_CARD');
    for (const [args, shows] of COMMANDS) assert.match(run(folder, node, command, ...args), shows);
    console.log(`${filename} (${unpackedSize} bytes unpacked) runs on Node ${run('.', node, '--version')}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
