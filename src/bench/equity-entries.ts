// How a contender is checked and set up for the equity workloads.

import { type Findings, mean, type Sampling, variance } from './results.js';
import type { Contender, Entry, Runner } from './rounds.js';
import { connectedEntry } from './rounds.js';
import { type Connection, Dropout } from './session.js';
import type { Spot } from './spots.js';

const EXACT_TOLERANCE = 1e-9;
/** The known equity of a sampled spot is itself an estimate, and rounded. */
const SAMPLED_TOLERANCE = 0.0001;
/** So many standard errors that an honest sampler all but never strays further. */
const MOST_ERRORS = 6;

function spotText({ game = 'holdem', board = '-', dead = '-', players }: Spot): string {
  return [game, board, dead, ...players].join(' ');
}

function checkEquity(spot: Spot, equity: number, tolerance: number): void {
  if (Math.abs(equity - spot.equity) <= tolerance) return;
  throw new Dropout('wrong', `gives ${equity} for ${spot.description}, but the equity is ${spot.equity}`);
}

function checkEstimate(spot: Spot, equity: number, standardError: number): void {
  checkEquity(spot, equity, SAMPLED_TOLERANCE + MOST_ERRORS * standardError);
}

/** The equity of the last run, and its standard error if the contender reports one. */
function askEquity(connection: Connection): Promise<number[]> {
  return connection.askNumbers('result', 1, 2);
}

export function exactEntry(contender: Contender, spot: Spot): Entry {
  return connectedEntry(contender, async (connection) => {
    await connection.ask(`exact ${spotText(spot)}`);
    return {
      run: connection.run,
      verify: async () => checkEquity(spot, (await askEquity(connection))[0], EXACT_TOLERANCE),
    };
  });
}

async function askForTrials(connection: Connection, spot: Spot, trials: number): Promise<void> {
  await connection.ask(`sampled ${trials} ${spotText(spot)}`);
}

async function samplingRunner(connection: Connection, spot: Spot, trials: number, error: number): Promise<Runner> {
  await askForTrials(connection, spot, trials);
  return { run: connection.run, verify: async () => checkEstimate(spot, (await askEquity(connection))[0], error) };
}

/** A fixed number of trials, to compare one sampler with itself, and to see how much memory a long job takes. */
export function trialsEntry(contender: Contender, spot: Spot, trials: number): Entry {
  return connectedEntry(contender, async (connection) => {
    const runner = await samplingRunner(connection, spot, trials, 1 / Math.sqrt(trials));
    const findings: Findings = {};
    async function verify(): Promise<void> {
      await runner.verify();
      [findings.memory] = await connection.askNumbers('memory', 1);
    }
    return { ...runner, verify, findings };
  });
}

const TARGET_ERROR = 0.0001;
const FEWEST_TRIALS = 2 ** 12;
const SHORT_RUN_TRIALS = 2 ** 16;
const MOST_TRIALS = 2 ** 31;
/** A slow sampler's short runs are at most this part of its long ones. */
const SHORT_RUN_SHARE = 1 / 16;
const MOST_GROWTH = 16;
const CLAIMS_TO_AVERAGE = 4;
/** Claims of the variance of a trial differ by less than this factor by chance. */
const SAME_METHOD = 1.35;
const FEWEST_RUNS = 30;
/** The share of a contender's time for the rounds that it gets again for measuring its error. */
const ERROR_BUDGET = 0.7;

interface Run {
  readonly trials: number;
  readonly ms: number;
  readonly equity: number;
  /** The variance that the contender reports, for one trial; undefined if it reports none. */
  readonly claim: number | undefined;
}

async function runOnce(connection: Connection, trials: number): Promise<Run> {
  const ms = await connection.timeOneRun();
  const [equity, error] = await askEquity(connection);
  return { trials, ms, equity, claim: error === undefined ? undefined : error ** 2 * trials };
}

function meanClaim(runs: readonly Run[]): number | undefined {
  const claims = runs.flatMap(({ claim }) => claim ?? []);
  return claims.length > 0 ? mean(claims) : undefined;
}

/** The trials that take about `wantedMs`, with the variance claimed in a run of at least half of them. */
async function findLongRun(
  connection: Connection,
  spot: Spot,
  wantedMs: number,
): Promise<Pick<Run, 'trials' | 'claim'>> {
  for (let trials = FEWEST_TRIALS; trials < MOST_TRIALS; ) {
    await askForTrials(connection, spot, trials);
    // The first run of all is slow for being the first.
    if (trials === FEWEST_TRIALS) await connection.run(1);
    const { ms, claim } = await runOnce(connection, trials);
    trials = Math.max(FEWEST_TRIALS, Math.ceil(trials * Math.min(MOST_GROWTH, wantedMs / ms)));
    if (ms > wantedMs / 2) return { trials, claim };
  }
  throw new Dropout('failed', 'takes hardly longer for more trials');
}

/**
 * A sampler may take a faster but noisier method for more trials, as ours does on a flop. Its claims show where, and
 * the short runs must lie beyond that point. Nothing else rests on a claim.
 */
async function findShortRun(connection: Connection, spot: Spot, long: Pick<Run, 'trials' | 'claim'>): Promise<number> {
  let trials = SHORT_RUN_TRIALS;
  while (trials > FEWEST_TRIALS && trials > long.trials * SHORT_RUN_SHARE) trials /= 2;
  for (; trials < long.trials; trials *= 2) {
    await askForTrials(connection, spot, trials);
    const runs: Run[] = [];
    while (runs.length < CLAIMS_TO_AVERAGE) runs.push(await runOnce(connection, trials));
    if ((meanClaim(runs) ?? Infinity) * SAME_METHOD >= (long.claim ?? 0)) return trials;
  }
  return long.trials;
}

/** The true error is the spread of independent runs, whatever the contender claims. */
async function measureError(connection: Connection, spot: Spot, trials: number, budgetMs: number): Promise<Sampling> {
  await askForTrials(connection, spot, trials);
  const runs: Run[] = [];
  for (const end = performance.now() + budgetMs; performance.now() < end || runs.length < FEWEST_RUNS; ) {
    runs.push(await runOnce(connection, trials));
  }
  const estimates = runs.map(({ equity }) => equity);
  const trialVariance = variance(estimates) * trials;
  checkEstimate(spot, mean(estimates), Math.sqrt(trialVariance / trials / runs.length));
  if (new Set(estimates).size < Math.sqrt(runs.length)) {
    throw new Dropout('wrong', 'repeats its estimates, so its error cannot be measured; each run needs a new seed');
  }
  const claim = meanClaim(runs);
  return {
    trials: Math.ceil(trialVariance / TARGET_ERROR ** 2),
    runs: runs.length,
    claimedOverMeasured: claim === undefined ? null : Math.sqrt(claim / trialVariance),
    uncertainty: Math.sqrt(2 / (runs.length - 1)),
  };
}

/** The time to a true standard error. Many short runs show how many trials that takes, and long runs are timed. */
export function sampledEntry(contender: Contender, spot: Spot): Entry {
  return connectedEntry(contender, async (connection, session) => {
    const long = await findLongRun(connection, spot, session.settings.roundSeconds * 1000);
    const shortTrials = await findShortRun(connection, spot, long);
    const sampling = await measureError(connection, spot, shortTrials, session.budgetMs * ERROR_BUDGET);
    const trials = Math.max(shortTrials, Math.min(long.trials, sampling.trials));
    const scale = sampling.trials / trials;
    const runner = await samplingRunner(connection, spot, trials, TARGET_ERROR * Math.sqrt(scale));
    return { ...runner, scale, findings: { sampling } };
  });
}
