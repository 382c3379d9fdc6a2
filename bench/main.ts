// `npm run bench`: installs the peers if they are missing, builds, and runs the suite.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { build } from 'rolldown';
import { examples } from '../src/cli/shared/flags.js';
import { EXIT, reportError } from '../src/cli/shared/terminal.js';
import { isBadInput, RunoutError } from '../src/support/errors.js';
import manifest from './package.json' with { type: 'json' };
import { BENCH_FOLDER, builtPath, ROOT } from './program-entry.js';

const ROUNDS = 5;
const ROUND_SECONDS = 1;

/** npm's output goes to stderr, which leaves stdout to the results. */
function npm(folder: string, ...args: string[]): void {
  const program = process.env.npm_execpath;
  if (!program) throw new RunoutError('BAD_OPTION', 'start the benchmark with "npm run bench"');
  execFileSync(process.execPath, [program, ...args, '--prefix', folder], { cwd: folder, stdio: ['ignore', 2, 2] });
}

function isInstalled([name, version]: [string, string]): boolean {
  const file = join(BENCH_FOLDER, 'node_modules', name, 'package.json');
  return existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).version === version;
}

/** What is timed runs as plain JavaScript, with no loader in the way. */
async function compile(folder: string): Promise<void> {
  for (const file of readdirSync(join(BENCH_FOLDER, folder))) {
    await build({
      input: join(BENCH_FOLDER, folder, file),
      platform: 'node',
      output: { file: builtPath(file.replace(/\.ts$/, '')), format: 'esm' },
    });
  }
}

async function prepare(): Promise<void> {
  if (!Object.entries(manifest.dependencies).every(isInstalled)) npm(BENCH_FOLDER, 'ci', '--ignore-scripts');
  npm(ROOT, 'run', '--silent', 'build');
  await compile('adapters');
  await compile('programs');
}

try {
  // npm has moved to the project's folder, but the user's paths start from where they were.
  process.chdir(process.env.INIT_CWD ?? '.');
  await prepare();
  // These need the kernels, which the build has only now compiled.
  const { runBench, withBenchOptions } = await import('../src/cli/commands/bench.js');
  const { SUITE } = await import('./suite.js');
  const command = withBenchOptions(new Command('npm run bench --'), ROUNDS, ROUND_SECONDS)
    .addHelpText('after', examples('npm run bench -- exact', "npm run -s bench -- --peer './peer' --format json"))
    .parse();
  await runBench(command.args, command.opts(), { workloads: SUITE, folder: BENCH_FOLDER });
} catch (error) {
  if (!(error instanceof RunoutError)) throw error;
  if (error.code !== 'ABORTED') reportError(error.message);
  process.exitCode ??= isBadInput(error) ? EXIT.badInput : EXIT.fault;
}
