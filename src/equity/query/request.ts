// From checked options to what is asked and how to answer it.

import { badOption } from '../../support/options.js';
import { freshSeed } from '../../support/random.js';
import { refusalOf } from '../breakdowns/breakdowns.js';
import type { BreakdownKind } from '../breakdowns/kinds.js';
import { checkFeasible } from './feasibility.js';
import type { EquityOptions } from './options.js';
import { type Query, readQuery } from './query.js';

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
  readonly method: NonNullable<EquityOptions['method']>;
  readonly force: boolean;
  readonly limits: Limits;
  readonly seed: number;
  readonly by: readonly BreakdownKind[];
  /** Counted from 0. */
  readonly player: number;
  readonly names: readonly string[];
}

export interface Request {
  /** As they were given, for an option that needs no default. */
  readonly options: EquityOptions;
  readonly query: Query;
  readonly settings: Settings;
}

export function readSettings(options: EquityOptions, query: Query): Settings {
  const { method = 'auto', error, trials, time, seed = DEFAULT_SEED, player = 1, names = [] } = options;
  const count = query.players.length;
  if (player > count) throw badOption('player', `\`player\` must be from 1 to ${count}, not ${player}`);
  if (names.length > count) {
    throw badOption('names', `there are ${names.length} \`names\` for ${count} players; give one each`);
  }
  const limited = trials !== undefined || time !== undefined;
  const by = options.by === undefined ? [] : [options.by].flat();
  for (const kind of by) {
    const refusal = refusalOf(kind, query, player - 1);
    if (refusal) throw refusal;
  }
  return {
    method: limited ? 'monte-carlo' : method,
    force: options.force === true,
    limits: { error: error ?? (limited ? 0 : DEFAULT_ERROR), trials: trials ?? Infinity, seconds: time ?? Infinity },
    seed: seed === 'random' ? freshSeed() : seed,
    by,
    player: player - 1,
    names,
  };
}

/** `options` have been through `checkEquityOptions`. */
export function readRequest(options: EquityOptions): Request {
  const query = readQuery(options);
  const settings = readSettings(options, query);
  checkFeasible(query);
  return { options, query, settings };
}
