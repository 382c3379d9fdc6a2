import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Connection, endProcess } from './connection.js';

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
