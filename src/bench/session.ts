// The contenders' processes, and our end of the line protocol that docs/benchmarking.md describes.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quote } from '../support/errors.js';
import type { Untimed } from './results.js';

/** Room for a million values of any length. */
const LONGEST_REPLY = 1 << 25;
const KEPT_STDERR = 400;

/** Why a contender gets no time in a workload. The others carry on. */
export class Dropout extends Error {
  readonly status: Untimed['status'];

  constructor(status: Untimed['status'], reason: string) {
    super(reason);
    this.status = status;
  }
}

/** The answer, or undefined if the contender declined. */
export async function unlessDeclined<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof Dropout && error.status === 'declined') return undefined;
    throw error;
  }
}

/** Splits off the first word. */
function firstWord(line: string): [word: string, rest: string] {
  const gap = line.indexOf(' ');
  return gap < 0 ? [line, ''] : [line.slice(0, gap), line.slice(gap + 1)];
}

/** Says how a process ended, with the end of what it wrote to stderr. */
export function watchEnd(child: ChildProcessWithoutNullStreams): Promise<{ clean: boolean; account: string }> {
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ clean: false, account: `could not be run (${error.message})` }));
    child.on('close', (code, signal) => {
      const lastWords = stderr.trim().replace(/\s+/g, ' ');
      const account = `ended with ${signal ?? `exit code ${code}`}${lastWords && `: ${lastWords}`}`;
      resolve({ clean: code === 0, account });
    });
  });
}

export class Connection {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #timeoutSeconds: number;
  #partial = '';
  #waiting: ((reply: string | Dropout) => void) | undefined;
  #failure: Dropout | undefined;

  constructor(child: ChildProcessWithoutNullStreams, timeoutSeconds: number) {
    this.#child = child;
    this.#timeoutSeconds = timeoutSeconds;
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
    // A write fails only when the process has ended, and its end tells more.
    child.stdin.on('error', () => {});
    watchEnd(child).then(({ account }) => this.#fail(new Dropout('failed', account)));
  }

  /** Sends a request, and returns what follows `ok` in the reply. */
  async ask(request: string): Promise<string> {
    const verb = firstWord(request)[0];
    const seconds = this.#timeoutSeconds;
    const hint = verb === 'hello' ? ' (does it flush its output?)' : '; raise --timeout to wait longer';
    const giveUp = (): void =>
      this.#fail(new Dropout('too-slow', `did not answer "${verb}" within ${seconds} s${hint}`));
    const timer = setTimeout(giveUp, seconds * 1000);
    const reply =
      this.#failure ??
      (await new Promise<string | Dropout>((resolve) => {
        this.#waiting = resolve;
        this.#child.stdin.write(`${request}\n`);
      }));
    clearTimeout(timer);
    if (reply instanceof Dropout) throw reply;
    const [word, rest] = firstWord(reply);
    if (word === 'ok') return rest;
    if (word === 'skip') throw new Dropout('declined', rest || `skips "${verb}"`);
    throw new Dropout('failed', `answered "${verb}" with ${quote(reply)}; a reply starts with ok or skip`);
  }

  /** Asks for a reply of `fewest` to `most` numbers. */
  async askNumbers(request: string, fewest: number, most = fewest): Promise<number[]> {
    const words = (await this.ask(request)).match(/\S+/g) ?? [];
    const numbers = words.map(Number);
    const stray = numbers.findIndex((number) => !Number.isFinite(number));
    if (stray >= 0) throw new Dropout('failed', `answered "${request}" with ${quote(words[stray])} for a number`);
    if (numbers.length >= fewest && numbers.length <= most) return numbers;
    throw new Dropout('failed', `answered "${request}" with ${numbers.length} numbers, not ${fewest}`);
  }

  /** Has the current job done `times` times. */
  readonly run = (times: number): Promise<unknown> => this.ask(`run ${times}`);

  /** How many milliseconds one run of the current job takes. */
  async timeOneRun(): Promise<number> {
    const start = performance.now();
    await this.run(1);
    return performance.now() - start;
  }

  close(): void {
    this.#fail(new Dropout('failed', 'was closed'));
  }

  #receive(text: string): void {
    const [first, ...later] = text.split('\n');
    this.#partial += first;
    for (const next of later) {
      const line = this.#partial.trim();
      this.#partial = next;
      if (this.#waiting) this.#settle(line);
      else this.#fail(new Dropout('failed', `wrote ${quote(line)} unasked; anything but replies belongs on stderr`));
    }
    if (this.#partial.length > LONGEST_REPLY) {
      this.#fail(new Dropout('failed', `wrote a line of more than ${LONGEST_REPLY} characters`));
    }
  }

  #settle(reply: string | Dropout): void {
    this.#waiting?.(reply);
    this.#waiting = undefined;
  }

  #fail(failure: Dropout): void {
    this.#failure ??= failure;
    this.#settle(this.#failure);
    endProcess(this.#child);
  }
}

/** The pipes are closed too, as a process that was started by a wrapper outlives the wrapper. */
export function endProcess(child: ChildProcessWithoutNullStreams): void {
  child.kill('SIGKILL');
  for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
}

export interface Settings {
  readonly rounds: number;
  /** A contender that takes longer than this for a round sits out some of the later ones. */
  readonly roundSeconds: number;
  /** The longest wait for one reply. */
  readonly timeoutSeconds: number;
  readonly signal?: AbortSignal;
}

// Extra certificates can double the time that Node takes to start, and no contender needs them.
const { NODE_EXTRA_CA_CERTS: _, ...ENVIRONMENT } = process.env;

/** What one run of the benchmark owns: its processes, its scratch folder, and work that workloads share. */
export class Session {
  readonly settings: Settings;
  readonly #folder = mkdtempSync(join(tmpdir(), 'runout-bench-'));
  readonly #children = new Set<ChildProcessWithoutNullStreams>();
  readonly #made = new Map<string, Promise<unknown>>();

  constructor(settings: Settings) {
    this.settings = settings;
    settings.signal?.addEventListener('abort', () => this.endProcesses());
  }

  /** The time that one contender may spend on the rounds of one workload. */
  get budgetMs(): number {
    return this.settings.rounds * this.settings.roundSeconds * 1000;
  }

  path(name: string): string {
    return join(this.#folder, name);
  }

  /** Calls `make` only the first time that it is given `key`. */
  once<T>(key: string, make: () => Promise<T>): Promise<T> {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as Promise<T>;
  }

  start([program, ...args]: readonly string[]): ChildProcessWithoutNullStreams {
    this.settings.signal?.throwIfAborted();
    const child = spawn(program, args, { env: ENVIRONMENT, windowsHide: true });
    this.#children.add(child);
    return child;
  }

  /** Starts a contender, and waits until it has said its name. */
  async connect(command: readonly string[]): Promise<{ connection: Connection; name: string }> {
    const connection = new Connection(this.start(command), this.settings.timeoutSeconds);
    return { connection, name: await connection.ask('hello') };
  }

  endProcesses(): void {
    for (const child of this.#children) endProcess(child);
    this.#children.clear();
  }

  close(): void {
    this.endProcesses();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
