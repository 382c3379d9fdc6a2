// Where the built programs lie, and how one is timed as a whole Node process, from launch to exit.
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Findings } from '../src/bench/results.js';
import type { Entry } from '../src/bench/rounds.js';
import { Dropout, endProcess, type Session, watchEnd } from '../src/bench/session.js';
import { EXIT } from '../src/cli/shared/terminal.js';

export const BENCH_FOLDER = fileURLToPath(new URL('.', import.meta.url));
export const ROOT = join(BENCH_FOLDER, '..');
export const CLI = join(ROOT, 'dist', 'cli.cjs');
export const LIBRARY = join(ROOT, 'dist', 'index.js');

/** Where a file of adapters/ or programs/ is compiled to. */
export function builtPath(name: string): string {
  return join(BENCH_FOLDER, 'dist', `${name}.js`);
}

interface Output {
  stdout: Buffer[];
  stderr: Buffer[];
}

export async function runNode(session: Session, args: readonly string[]): Promise<Output> {
  const { timeoutSeconds } = session.settings;
  const child = session.start([process.execPath, ...args]);
  const output: Output = { stdout: [], stderr: [] };
  const ended = watchEnd(child);
  child.stdout.on('data', (chunk) => output.stdout.push(chunk));
  child.stderr.on('data', (text) => output.stderr.push(Buffer.from(text)));
  const timer = setTimeout(() => endProcess(child), timeoutSeconds * 1000);
  const { clean, account } = await ended;
  clearTimeout(timer);
  if (clean) return output;
  // An older build refuses a command or a flag that came later.
  if (child.exitCode === EXIT.badInput && !args.includes(CLI)) throw new Dropout('declined', account);
  throw child.killed
    ? new Dropout('too-slow', `did not end within ${timeoutSeconds} s`)
    : new Dropout('failed', account);
}

export function expectSame(what: string, found: unknown, wanted: unknown): void {
  if (found !== wanted) throw new Dropout('wrong', `gives ${found} for ${what}, not ${wanted}`);
}

export interface ProgramEntry extends Entry {
  /** The same command, as another built checkout runs it. */
  onBuild(folder: string): Entry;
}

/** `check` throws a Dropout if the program's output is wrong. */
export function programEntry(
  name: string,
  args: (session: Session) => Promise<string[]> | string[],
  check: (stdout: string) => void,
): ProgramEntry {
  return {
    name,
    onBuild: (folder) =>
      programEntry(
        `${name}, baseline`,
        async (session) => {
          const [program, ...rest] = await args(session);
          if (program !== CLI) throw new Dropout('declined', 'is not runout');
          return [join(folder, relative(ROOT, CLI)), ...rest];
        },
        check,
      ),
    async open(session) {
      const plain = await args(session);
      const findings: Findings = {};
      let last: Output | undefined;
      return {
        findings,
        async run(times) {
          // Only the first run reports its memory: it is timed only if it is too long for that to matter.
          const probe = last ? [] : ['--import', pathToFileURL(builtPath('report-memory')).href];
          for (let time = 0; time < times; time++) last = await runNode(session, [...probe, ...plain]);
          if (last && probe.length > 0) findings.memory = Number(last.stderr.join('').split('\n').at(-1));
        },
        verify: async () => check(Buffer.concat(last?.stdout ?? []).toString()),
      };
    },
  };
}
