// How a contender is checked and set up for the equity workloads.
import type { Connection } from './connection.js';
import { Dropout } from './dropout.js';
import type { Spot } from './spots.js';
import { mean, variance } from './statistics.js';
import type { Contender, Entry, Findings, Runner, Sampling } from './types.js';

const TARGET_ERROR = 0.0001;
const EXACT_TOLERANCE = 1e-9;
/** The known equity of a sampled spot is itself an estimate, and rounded. */
const SAMPLED_TOLERANCE = 0.0001;
/** So many standard errors that an honest sampler all but never strays further. */
const MOST_ERRORS = 5.5;
const FEWEST_TRIALS = 4096;
const SHORT_RUN_TRIALS = 65_536;
const LONGEST_SHORT_RUN_MS = 25;
const FEWEST_SHORT_RUNS = 30;
/** The share of a contender's time that goes to measuring its error. */
const ERROR_BUDGET = 0.7;
/** Long enough to make set-up count for nothing. */
const TIMED_RUN_MS = 200;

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

export function exactEntry({ name, command }: Contender, spot: Spot): Entry {
  return {
    name,
    async open(session) {
      const { connection } = await session.connect(command);
      await connection.ask(`exact ${spotText(spot)}`);
      return {
        run: (times) => connection.ask(`run ${times}`),
        verify: async () => checkEquity(spot, (await connection.askNumbers('result', 1, 2))[0], EXACT_TOLERANCE),
      };
    },
  };
}

async function askForTrials(connection: Connection, spot: Spot, trials: number): Promise<void> {
  await connection.ask(`sampled ${trials} ${spotText(spot)}`);
}

async function samplingRunner(connection: Connection, spot: Spot, trials: number, error: number): Promise<Runner> {
  await askForTrials(connection, spot, trials);
  return {
    run: (times) => connection.ask(`run ${times}`),
    verify: async () => checkEstimate(spot, (await connection.askNumbers('result', 1, 2))[0], error),
  };
}

/** A fixed number of trials, to compare one sampler with itself, and to see how much memory a long job takes. */
export function trialsEntry({ name, command }: Contender, spot: Spot, trials: number): Entry {
  return {
    name,
    async open(session) {
      const { connection } = await session.connect(command);
      const { run, verify } = await samplingRunner(connection, spot, trials, 1 / Math.sqrt(trials));
      const findings: Findings = {};
      return {
        findings,
        run,
        async verify() {
          await verify();
          [findings.memory] = await connection.askNumbers('memory', 1);
        },
      };
    },
  };
}

/** Sets up runs that are short, so that there can be many, yet mostly sampling and not set-up. Returns their trials. */
async function askForShortRuns(connection: Connection, spot: Spot): Promise<number> {
  let shortestMs = Infinity;
  for (let trials = FEWEST_TRIALS; ; trials *= 2) {
    await askForTrials(connection, spot, trials);
    let ms = Infinity;
    for (let attempt = 0; attempt < 3; attempt++) ms = Math.min(ms, await connection.timeOneRun());
    shortestMs = Math.min(shortestMs, ms);
    const outgrewSetUp = ms > 2 * shortestMs;
    if (outgrewSetUp && (trials >= SHORT_RUN_TRIALS || ms > LONGEST_SHORT_RUN_MS)) return trials;
    if (trials > TARGET_ERROR ** -2) throw new Dropout('failed', 'takes no longer for more trials');
  }
}

/** The true error is the spread of independent runs, whatever the contender claims. */
async function measureError(
  connection: Connection,
  spot: Spot,
  budgetMs: number,
): Promise<{ sampling: Sampling; trialsPerMs: number }> {
  const trials = await askForShortRuns(connection, spot);
  const estimates: number[] = [];
  const claims: number[] = [];
  let spentMs = 0;
  while (spentMs < budgetMs || estimates.length < FEWEST_SHORT_RUNS) {
    spentMs += await connection.timeOneRun();
    const [equity, claim] = await connection.askNumbers('result', 1, 2);
    estimates.push(equity);
    if (claim !== undefined) claims.push(claim ** 2);
  }
  const runs = estimates.length;
  const spread = variance(estimates);
  checkEstimate(spot, mean(estimates), Math.sqrt(spread / runs));
  if (new Set(estimates).size < Math.sqrt(runs)) {
    throw new Dropout('wrong', 'repeats its estimates, so its error cannot be measured; each run needs a new seed');
  }
  const sampling = {
    trials: Math.ceil((trials * spread) / TARGET_ERROR ** 2),
    runs,
    claimedOverMeasured: claims.length > 0 ? Math.sqrt(mean(claims) / spread) : null,
    uncertainty: Math.sqrt(2 / (runs - 1)),
  };
  return { sampling, trialsPerMs: (runs * trials) / spentMs };
}

/** The time to a true standard error of TARGET_ERROR: short runs find the trials needed, and long ones their speed. */
export function sampledEntry({ name, command }: Contender, spot: Spot): Entry {
  return {
    name,
    async open(session) {
      const { connection } = await session.connect(command);
      const { sampling, trialsPerMs } = await measureError(connection, spot, session.budgetMs * ERROR_BUDGET);
      const trials = Math.min(sampling.trials, Math.ceil(trialsPerMs * TIMED_RUN_MS));
      const scale = sampling.trials / trials;
      const runner = await samplingRunner(connection, spot, trials, TARGET_ERROR * Math.sqrt(scale));
      return { ...runner, scale, findings: { sampling } };
    },
  };
}
