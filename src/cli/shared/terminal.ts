// All that a command prints: results, remarks and progress, and how it ends on Ctrl-C.
import { fstatSync, writeSync } from 'node:fs';
import type { Screen } from '../../report/render/terminal.js';
import { type Style, styleOf } from '../../report/render/terminal.js';
import { withFlags } from '../../support/errors.js';
import { printable } from '../../support/text.js';

export const EXIT = { done: 0, fault: 1, badInput: 2, interrupted: 130 } as const;

const STDOUT = 1;

const output = fstatSync(STDOUT);

/** Node takes longer to set up `process.stdout` than a small job takes to run, so it is left alone where it can be. */
function terminal(): NodeJS.WriteStream | undefined {
  return output.isCharacterDevice() ? process.stdout : undefined;
}

export function styleFor(screen = terminal()): Style {
  return styleOf(Boolean(screen?.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

let outlivesReader = false;
let hasEnded = false;

/** For a command that has a file still to write: if the reader closes the pipe, the work goes on without output. */
export function outliveReader(): void {
  outlivesReader = true;
  // With 2>&1, warnings go down the same pipe.
  process.stderr.on('error', () => {});
}

function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') {
    reportError(`cannot write the output: ${error.message}`);
    process.exit(EXIT.fault);
  }
  if (!outlivesReader) process.exit(EXIT.done);
}

let stream: NodeJS.WriteStream | undefined;
let hasBegun = false;

/** Returns what a pipe has no room for yet. */
function writeDirectly(text: string | Uint8Array): Uint8Array {
  let rest = typeof text === 'string' ? Buffer.from(text) : text;
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(STDOUT, rest));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') onOutputError(error as NodeJS.ErrnoException);
  }
  return rest;
}

/**
 * Writes results, and waits until they are out of our hands. A failure goes to `onOutputError`. Node's stream is only
 * for a terminal and for a pipe that has to be waited for: into a file it takes a short write for a whole one.
 */
export function write(text: string | Uint8Array): Promise<void> {
  if (hasEnded) return new Promise(() => {});
  const rest = output.isFile() || !(hasBegun || output.isCharacterDevice()) ? writeDirectly(text) : text;
  hasBegun = true;
  if (rest.length === 0) return Promise.resolve();
  stream ??= process.stdout.on('error', onOutputError);
  return new Promise((resume) => stream?.write(rest, () => resume()));
}

/** After this text, every `write` waits for the end of the process. */
function writeLast(text: string): Promise<void> {
  const written = write(text);
  hasEnded = true;
  return written;
}

/** A line on stderr. Line breaks in `text` are kept; all other controls are spelled out. */
export function note(text: string, label = ''): void {
  process.stderr.write(`${label}${text.split('\n').map(printable).join('\n')}\n`);
}

/** A line on stderr whose options are left as the keys that a row of `batch` has. */
export function remark(kind: 'warning' | 'error', text: string): void {
  const { yellow, red } = styleFor(process.stderr);
  note(text, (kind === 'error' ? red : yellow)(`${kind}: `));
}

export function warn(text: string): void {
  remark('warning', withFlags(text));
}

export function reportError(text: string): void {
  remark('error', withFlags(text));
}

/** Aborts at the first Ctrl-C. A second one ends the process at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  process.on('SIGINT', () => {
    if (controller.signal.aborted) process.exit(EXIT.interrupted);
    process.exitCode = EXIT.interrupted;
    controller.abort();
  });
  return controller.signal;
}

/**
 * For commands with no partial answer to give: Ctrl-C ends them at once, even while they wait for input.
 * `ending` gives the text that would close what has been written so far.
 */
export function exitOnInterrupt(bar?: ProgressBar, ending?: () => string): void {
  process.once('SIGINT', async () => {
    bar?.clear();
    const text = ending?.();
    if (text) await writeLast(text);
    process.exit(EXIT.interrupted);
  });
}

const QUIET_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

export interface ProgressBar {
  /** `fraction` is undefined where the size of the job is unknown. */
  update(fraction: number | undefined, detail?: string): void;
  /** Call before printing anything else. A later `update` draws the bar again. */
  clear(): void;
}

/** A bar on stderr that shows only on a terminal, and only once a job has kept the user waiting. */
export function progressBar(): ProgressBar {
  let nextDraw = Date.now() + QUIET_MS;
  let drawn = false;
  return {
    update(fraction, detail = '') {
      if (Date.now() < nextDraw || !process.stderr.isTTY || process.env.TERM === 'dumb') return;
      nextDraw = Date.now() + REDRAW_MS;
      const line = fraction === undefined ? detail : `${bar(Math.min(1, Math.max(0, fraction)))}  ${detail}`;
      process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
      drawn = true;
    },
    clear() {
      if (drawn) process.stderr.write(ERASE_LINE);
      drawn = false;
    },
  };
}

function bar(fraction: number): string {
  const filled = '█'.repeat(Math.round(fraction * BAR_WIDTH));
  return `${filled.padEnd(BAR_WIDTH, '░')} ${String(Math.floor(fraction * 100)).padStart(3)}%`;
}

const USUAL_WIDTH = 80;

export function screenFor(): Screen {
  return { style: styleFor(), width: terminal()?.columns || USUAL_WIDTH };
}
