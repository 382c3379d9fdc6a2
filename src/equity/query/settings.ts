import type { BreakdownKind } from '../../engines/core/breakdown-kinds.js';
import { GAME_OPTIONS } from '../../evaluator/games.js';
import { checkThreads } from '../../pool/units.js';
import { quote, RunoutError } from '../../support/errors.js';
import type { OptionKinds } from '../../support/options.js';
import { freshSeed } from '../../support/random.js';
import { checkBreakdown } from './breakdown-check.js';
import { type EquityOptions, METHODS } from './options.js';
import type { Query } from './query.js';

const DEFAULT_ERROR = 0.00025;
const DEFAULT_SEED = 1;

/** Where sampling ends. A limit that does not apply is 0 or Infinity. */
export interface Limits {
  readonly error: number;
  readonly trials: number;
  readonly seconds: number;
}

/** How to answer a query, with the defaults filled in. */
export interface Settings {
  readonly method: (typeof METHODS)[number];
  readonly force: boolean;
  readonly limits: Limits;
  readonly seed: number;
  readonly by: readonly BreakdownKind[];
  /** Counted from 0. */
  readonly player: number;
  readonly names: readonly string[];
  /** The bet that the player faces. */
  readonly bet?: { readonly pot: number; readonly call: number };
}

const NUMBER = ['number'];
export const EQUITY_OPTIONS: OptionKinds<EquityOptions> = {
  players: ['array'],
  names: ['array'],
  board: ['string', 'array', 'null'],
  dead: ['string', 'array', 'null'],
  ...GAME_OPTIONS,
  random: NUMBER,
  holeCards: NUMBER,
  method: ['string'],
  error: NUMBER,
  trials: NUMBER,
  time: NUMBER,
  seed: ['number', 'string'],
  threads: NUMBER,
  force: ['boolean'],
  by: ['string', 'array'],
  player: NUMBER,
  pot: NUMBER,
  call: NUMBER,
  signal: ['AbortSignal'],
  onProgress: ['function'],
};

function refuse(message: string): never {
  throw new RunoutError('BAD_OPTION', message);
}

function checkNumber(name: string, value: number | undefined, wanted: string, holds: (value: number) => boolean): void {
  if (value !== undefined && !(Number.isFinite(value) && holds(value)))
    refuse(`${name} must be ${wanted}, not ${value}`);
}

function checkNumbers({ error, trials, time, seed, player, pot, call }: EquityOptions, playerCount: number): void {
  checkNumber('error', error, 'a fraction between 0 and 1, such as 0.0001', (value) => value > 0 && value < 1);
  checkNumber('trials', trials, 'a whole number, 1 or more', (value) => Number.isSafeInteger(value) && value > 0);
  checkNumber('time', time, 'a number of seconds above 0', (value) => value > 0);
  if (seed !== 'random') {
    if (typeof seed === 'string') refuse(`seed must be a number or "random", not the text ${quote(seed)}`);
    checkNumber('seed', seed, 'a whole number or "random"', (value) => Number.isSafeInteger(value) && value >= 0);
  }
  const isSeat = (value: number): boolean => Number.isInteger(value) && value >= 1 && value <= playerCount;
  checkNumber('player', player, `from 1 to ${playerCount}`, isSeat);
  checkNumber('pot', pot, 'an amount above 0', (value) => value > 0);
  checkNumber('call', call, 'an amount above 0', (value) => value > 0);
  if ((pot === undefined) !== (call === undefined)) refuse('pot odds need both pot and call');
}

function checkNames(names: readonly string[], playerCount: number): void {
  if (names.some((name) => typeof name !== 'string')) refuse('names must be a list of text, such as ["Me", "Button"]');
  if (names.length > playerCount) refuse(`there are ${names.length} names for ${playerCount} players; give one each`);
}

export function readSettings(options: EquityOptions, query: Query): Settings {
  const { method = 'auto', error, trials, time, seed = DEFAULT_SEED, names = [], pot, call } = options;
  if (!METHODS.includes(method)) refuse(`there is no method ${quote(method)}; use ${METHODS.join(', ')}`);
  checkNumbers(options, query.players.length);
  checkNames(names, query.players.length);
  checkThreads(options.threads);
  const limited = trials !== undefined || time !== undefined;
  if (limited && method === 'exact') refuse('trials and time limit a sampled job; leave them out, or use monte-carlo');
  const player = (options.player ?? 1) - 1;
  const by = options.by === undefined ? [] : [options.by].flat();
  for (const kind of by) checkBreakdown(kind, query, player);
  return {
    method: limited ? 'monte-carlo' : method,
    force: options.force === true,
    limits: { error: error ?? (limited ? 0 : DEFAULT_ERROR), trials: trials ?? Infinity, seconds: time ?? Infinity },
    seed: seed === 'random' ? freshSeed() : seed,
    by,
    player,
    names,
    bet: pot && call ? { pot, call } : undefined,
  };
}
