import { fstatSync, writeSync } from 'node:fs';
import { type Style, styleOf } from '../../report/shared/style.js';
import { withFlags } from '../../support/errors.js';
import { printable } from '../../support/text.js';

export const EXIT = { done: 0, fault: 1, badInput: 2, interrupted: 130 } as const;

const STDOUT = 1;

// Node takes longer to set up `process.stdout` than a small job takes to run, so it is left alone for as long as can be.
function mayBeTerminal(): boolean {
  return fstatSync(STDOUT).isCharacterDevice();
}

export function styleFor(stream: NodeJS.WriteStream | undefined = mayBeTerminal() ? process.stdout : undefined): Style {
  return styleOf(Boolean(stream?.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

let outlivesReader = false;
let hasBegun = false;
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

/** Returns what is left for the stream, which meets the same fault, if there was one, and reports it. */
function writeDirectly(text: string | Uint8Array): Uint8Array {
  const bytes = Buffer.from(text);
  try {
    return bytes.subarray(writeSync(STDOUT, bytes));
  } catch {
    return bytes;
  }
}

/** Writes results, and waits until they are out of our hands. A failure goes to `onOutputError`. */
export function write(text: string | Uint8Array): Promise<void> {
  if (hasEnded) return new Promise(() => {});
  const rest = hasBegun || mayBeTerminal() ? text : writeDirectly(text);
  hasBegun = true;
  if (rest.length === 0) return Promise.resolve();
  if (!process.stdout.listeners('error').includes(onOutputError)) process.stdout.on('error', onOutputError);
  return new Promise((resume) => process.stdout.write(rest, () => resume()));
}

/** After this text, every `write` waits for the end of the process. */
export function writeLast(text: string): Promise<void> {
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
