// Plans the further runs of a query that a report needs.

import type { BreakdownKind } from '../engines/core/breakdown-kinds.js';
import { isKnown } from '../engines/core/holding.js';
import { planOf } from '../equity/plan/plan.js';
import { checkBreakdown } from '../equity/query/breakdown-check.js';
import type { EquityOptions } from '../equity/query/options.js';
import type { Query } from '../equity/query/query.js';
import { readRequest } from '../equity/query/request.js';
import type { EquityResult } from '../equity/results/types.js';
import { RunoutError } from '../support/errors.js';

/** The breakdowns of each run for one player. Before the flop their costs are far apart, and so are their methods. */
const ON_A_BOARD: readonly BreakdownKind[][] = [['hand', 'combo', 'made', 'card', 'category']];
const BEFORE_THE_FLOP: readonly BreakdownKind[][] = [['hand', 'combo'], ['category'], ['made', 'flop']];
const MOST_DETAILED_PLAYERS = 6;
/** The counted work, in nanoseconds, of which each run gets an equal part to be exact in. */
const EXACT_COST = 3e9;
/** For each run that samples. A page shows tenths of a percent, and more than two players share twice this. */
const DEFAULT_TRIALS = 1_000_000;
/** With fewer, a range's distribution would show nothing but luck. Omaha's trials share each deal many times. */
const LEAST_TRIALS_A_COMBO = { holdem: 10, omaha: 50 };

/** `result` is the answer to `asked`. */
export function studyRuns(asked: EquityOptions, result: EquityResult): EquityOptions[] {
  const options = { ...asked, seed: result.seed ?? asked.seed };
  const { query } = readRequest(options);
  const players = detailedPlayers(options, query);
  const ownTrials = Math.round(DEFAULT_TRIALS * Math.min(1, 2 / players.length));
  const trials = options.method === 'exact' || hasLimit(options) ? (result.trials ?? Infinity) : ownTrials;
  const mostCombos = trials / LEAST_TRIALS_A_COMBO[query.game.playsExactlyTwo ? 'omaha' : 'holdem'];
  const runs = players.flatMap((player) => {
    const holding = query.players[player - 1];
    const isWanted = (kind: BreakdownKind): boolean =>
      (kind !== 'combo' || holding.combos <= mostCombos) && (kind !== 'hand' || !isKnown(holding));
    return (query.board.length > 0 ? ON_A_BOARD : BEFORE_THE_FLOP)
      .map((kinds) => ({
        ...options,
        player,
        by: kinds.filter((kind) => isWanted(kind) && applies(kind, query, player)),
      }))
      .filter(({ by }) => by.length > 0);
  });
  return runs.map((run) => withinCost(run, EXACT_COST / runs.length, ownTrials));
}

function hasLimit({ error, trials, time }: EquityOptions): boolean {
  return (error ?? trials ?? time) !== undefined;
}

/** A run whose exact answer would cost more is sampled. Asking for exactness does not reach as far as every flop. */
function withinCost(asked: EquityOptions & { by: BreakdownKind[] }, cost: number, trials: number): EquityOptions {
  if (asked.method === 'exact' && !asked.by.includes('flop')) return asked;
  const run = asked.method === 'exact' ? { ...asked, method: undefined } : asked;
  const plan = planOf(readRequest(run));
  if (!('limits' in plan) && !('cost' in plan && plan.cost > cost)) return run;
  return hasLimit(run) ? { ...run, method: 'monte-carlo' } : { ...run, trials };
}

/** Counted from 1. Players with the same range have the same breakdowns, so one stands for them all. */
function detailedPlayers({ player = 1, force, time }: EquityOptions, { players }: Query): number[] {
  if (force || time !== undefined) return [player];
  const inputOf = (number: number): string => players[number - 1].input;
  return [player, ...players.map((_, at) => at + 1)]
    .filter((number, at, all) => all.findIndex((other) => inputOf(other) === inputOf(number)) === at)
    .slice(0, MOST_DETAILED_PLAYERS)
    .sort((a, b) => a - b);
}

/** Whether `--by` would take it for this game, street and player. */
function applies(kind: BreakdownKind, query: Query, player: number): boolean {
  try {
    checkBreakdown(kind, query, player - 1);
    return true;
  } catch (error) {
    if (error instanceof RunoutError) return false;
    throw error;
  }
}
