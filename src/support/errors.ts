/** The caller can mend these: the command exits 2. */
type InputCode =
  | 'BAD_CARD'
  | 'DUPLICATE_CARD'
  | 'BAD_HAND'
  | 'BAD_BOARD'
  | 'BAD_RANGE'
  | 'EMPTY_RANGE'
  | 'BAD_PLAYERS'
  | 'IMPOSSIBLE_DEAL'
  | 'BAD_OPTION'
  | 'BAD_PATH'
  | 'BAD_ROW'
  | 'BAD_HISTORY'
  | 'ILLEGAL_ACTION'
  | 'TOO_LARGE';

const FAULT_CODES = [
  'ABORTED',
  'WORKER_FAILED',
  'DAMAGED_TABLE',
  'NO_WEBASSEMBLY',
  'IO_ERROR',
  'CONTENDER_FAILED',
] as const;

export type ErrorCode = InputCode | (typeof FAULT_CODES)[number];

/** Where a fault lies: the library's name of the option, and the offsets in its text. */
export interface ErrorPlace {
  option?: string;
  /** Which of the option's values, from 0, where it is a list such as `players`. */
  index?: number;
  start?: number;
  end?: number;
}

/**
 * Every error that runout means to throw. `code` is stable; the message is for people.
 * A message writes an option in backticks, as `holeCards`, which the command prints as --hole-cards.
 */
export class RunoutError extends Error {
  override readonly name = 'RunoutError';
  readonly code: ErrorCode;
  declare readonly option?: string;
  declare readonly index?: number;
  declare readonly start?: number;
  declare readonly end?: number;

  constructor(code: ErrorCode, message: string, { cause, ...place }: ErrorPlace & { cause?: unknown } = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, place);
  }
}

/** For a caller that knows more of a fault's place than the thrower did: `throw placed(error, { option: 'board' })`. */
export function placed(error: unknown, place: ErrorPlace): unknown {
  return error instanceof RunoutError && error.option === undefined ? Object.assign(error, place) : error;
}

/** `holeCards` is --hole-cards. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** A message as the command prints it, with flags for options. The user's own text, in quotes, stays as it is. */
export function withFlags(message: string): string {
  return message.replace(/"[^"\n]*"|`([a-z][a-zA-Z]*)`/g, (text, option?: string) => (option ? flagOf(option) : text));
}

export function isBadInput(error: RunoutError): boolean {
  return !(FAULT_CODES as readonly string[]).includes(error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LONGEST_QUOTE = 60;

/** A user's text, shortened and quoted for a message. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

const warned = new Set<string>();

/** A process warning in Node, and a line on the console elsewhere. */
export function warnOnce(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  if (typeof globalThis.process?.emitWarning === 'function') process.emitWarning(message, 'RunoutWarning');
  else console.warn(`runout: ${message}`);
}
