// The edge: the options are checked here, once, and go no further.
import { checkOptions } from '../../support/options.js';
import { checkFeasible } from './feasibility.js';
import type { EquityOptions } from './options.js';
import { type Query, readQuery } from './query.js';
import { EQUITY_OPTIONS, readSettings, type Settings } from './settings.js';
import type { WrittenQuery } from './written-query.js';

/** What is asked, and how to answer it. */
export interface Request {
  readonly query: Query;
  readonly settings: Settings;
  readonly warnings: readonly string[];
}

export function readRequest(options: EquityOptions, written?: WrittenQuery): Request {
  checkOptions(options, EQUITY_OPTIONS);
  const query = readQuery(options, written);
  const settings = readSettings(options, query);
  checkFeasible(query);
  const warnings = [...query.warnings];
  if (settings.bet && settings.bet.call > settings.bet.pot) {
    warnings.push('the call is more than the pot, but --pot includes the bet to be called; add that bet to it');
  }
  return { query, settings, warnings };
}
