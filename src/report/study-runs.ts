// Works out the breakdowns that a report shows. Those that are quick are exact, a run each. One sampled run gives the rest.
import { isKnown, jobOf } from '../engines/core/job.js';
import { type Ask, breakdownsOf, jobWithBreakdowns, refusalOf } from '../equity/breakdowns/breakdowns.js';
import type { BreakdownKind } from '../equity/breakdowns/kinds.js';
import { carryOut } from '../equity/equity.js';
import { type Plan, planExact, planSampling } from '../equity/plan.js';
import type { EquityOptions, EquityProgress } from '../equity/query/options.js';
import { type Request, readRequest } from '../equity/query/request.js';
import type { EquityResult } from '../equity/result-types.js';
import { resultOf } from '../equity/work.js';
import { RunoutError } from '../support/errors.js';
import type { Study } from './breakdowns.js';

/** The breakdowns that share an exact run. Before the flop their costs are far apart. */
const ON_A_BOARD: readonly BreakdownKind[][] = [['hand', 'combo', 'made', 'card', 'category']];
const BEFORE_THE_FLOP: readonly BreakdownKind[][] = [['hand', 'combo'], ['category'], ['made', 'flop']];
const MOST_DETAILED_PLAYERS = 6;
/** The counted work, in nanoseconds, of which each run gets an equal part to be exact in. */
const EXACT_COST = 3e9;
/** A page shows tenths of a percent. Each trial is credited to every player who is shown, so more get fewer. */
const DEFAULT_TRIALS = { headsUp: 1_000_000, multiway: 500_000 };
/** With fewer, a range's distribution would show nothing but luck. Omaha's trials share each deal many times. */
const LEAST_TRIALS_A_COMBO = { holdem: 10, omaha: 50 };

interface Run {
  readonly asks: readonly Ask[];
  readonly plan: Plan;
}

/** Players with the same range have the same breakdowns, so one stands for them all. */
function detailedPlayers({ query, settings }: Request): number[] {
  if (settings.force) return [settings.player];
  const inputOf = (player: number): string => query.players[player].input;
  return [settings.player, ...query.players.keys()]
    .filter((player, at, all) => all.findIndex((other) => inputOf(other) === inputOf(player)) === at)
    .slice(0, MOST_DETAILED_PLAYERS)
    .sort((a, b) => a - b);
}

function asksOf(request: Request, trials: number): Ask[] {
  const { query } = request;
  const mostCombos = trials / LEAST_TRIALS_A_COMBO[query.game.playsExactlyTwo ? 'omaha' : 'holdem'];
  return detailedPlayers(request).flatMap((player) => {
    const isWanted = (kind: BreakdownKind): boolean =>
      (kind !== 'combo' || query.players[player].combos <= mostCombos) &&
      (kind !== 'hand' || !isKnown(query.players[player])) &&
      !refusalOf(kind, query, player);
    return (query.board.length > 0 ? ON_A_BOARD : BEFORE_THE_FLOP)
      .map((kinds) => ({ player, by: kinds.filter(isWanted) }))
      .filter(({ by }) => by.length > 0);
  });
}

/** One for each player, with all that is asked of them. */
function joined(asks: readonly Ask[]): Ask[] {
  const players = [...new Set(asks.map(({ player }) => player))];
  return players.map((player) => ({ player, by: asks.flatMap((ask) => (ask.player === player ? ask.by : [])) }));
}

export function runsOf(request: Request, result: EquityResult): Run[] {
  const { options, query, settings } = request;
  const hasLimit = (options.error ?? options.trials ?? options.time) !== undefined;
  const trials = DEFAULT_TRIALS[detailedPlayers(request).length > 2 ? 'multiway' : 'headsUp'];
  const asks = asksOf(request, settings.method === 'exact' || hasLimit ? (result.trials ?? Infinity) : trials);
  const share = EXACT_COST / asks.length;
  // No breakdown costs less than the plain query.
  const mayBeExact =
    settings.method === 'exact' || (settings.method === 'auto' && planExact(jobOf(query)).cost <= share);
  const runs: Run[] = [];
  const left: Ask[] = [];
  for (const ask of asks) {
    const plan = mayBeExact ? planExact(jobWithBreakdowns(query, [ask])) : undefined;
    // Asking for exactness does not reach as far as every flop.
    const mustBeExact = settings.method === 'exact' && !ask.by.includes('flop');
    if (plan && (mustBeExact || plan.cost <= share)) runs.push({ asks: [ask], plan });
    else left.push(ask);
  }
  if (left.length === 0) return runs;
  const limits = hasLimit ? settings.limits : { error: 0, trials, seconds: Infinity };
  const sampled = joined(left);
  return [...runs, { asks: sampled, plan: planSampling(jobWithBreakdowns(query, sampled), settings.seed, limits) }];
}

/** In the order of their players. `result` is the answer to `options`. Undefined if the work was interrupted. */
export async function studiesOf(options: EquityOptions, result: EquityResult): Promise<Study[] | undefined> {
  // Two boards have only the breakdowns that were asked for.
  if (result.boards) return result.breakdown ? [{ ...result, breakdown: result.breakdown }] : [];
  const request = readRequest({ ...options, by: undefined, seed: result.seed ?? options.seed });
  const runs = runsOf(request, result);
  const studies: Study[] = [];
  try {
    for (const [done, { asks, plan }] of runs.entries()) {
      const onProgress = (progress: EquityProgress): void =>
        options.onProgress?.({ ...progress, fraction: (done + progress.fraction) / runs.length });
      const outcome = await carryOut(plan, { ...options, onProgress });
      if (!outcome.complete) return undefined;
      const own = resultOf(request, outcome);
      const breakdowns = breakdownsOf(request.query, asks, outcome.job, outcome.tally);
      studies.push(...breakdowns.map((breakdown) => ({ ...own, breakdown, decision: result.decision })));
    }
  } catch (error) {
    if (error instanceof RunoutError && error.code === 'ABORTED') return undefined;
    throw error;
  }
  return studies.sort((a, b) => a.breakdown.player - b.breakdown.player);
}
