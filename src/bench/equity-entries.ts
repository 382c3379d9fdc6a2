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
const MOST_ERRORS = 6;
const FEWEST_TRIALS = 4096;
/** Shorter runs may not show a sampler's best method. */
const AMPLE_TRIALS = 2 ** 18;
const SHORTEST_RUN_MS = 10;
const AMPLE_RUN_MS = 60;
/** If twice the trials take this much longer, set-up is about a tenth of the time or less. */
const STEADY_GROWTH = 1.8;
const FEWEST_RUNS = 30;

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

/** The trials of a run that is short, so that there can be many, yet mostly sampling and not set-up. */
async function chooseTrials(connection: Connection, spot: Spot): Promise<number> {
  let halfMs = Infinity;
  for (let trials = FEWEST_TRIALS; trials < TARGET_ERROR ** -2; trials *= 2) {
    await askForTrials(connection, spot, trials);
    let ms = Infinity;
    for (let attempt = 0; attempt < 3; attempt++) ms = Math.min(ms, await connection.timeOneRun());
    const isSteady = trials >= AMPLE_TRIALS && ms > SHORTEST_RUN_MS && ms > STEADY_GROWTH * halfMs;
    if (isSteady || ms > AMPLE_RUN_MS) return trials;
    halfMs = ms;
  }
  throw new Dropout('failed', 'takes hardly longer for more trials');
}

/** The true error is the spread of independent runs, whatever the contender claims. */
async function measureError(connection: Connection, spot: Spot, trials: number, budgetMs: number): Promise<Sampling> {
  const estimates: number[] = [];
  const claims: number[] = [];
  for (let spentMs = 0; spentMs < budgetMs || estimates.length < FEWEST_RUNS; ) {
    spentMs += await connection.timeOneRun();
    const [equity, claim] = await connection.askNumbers('result', 1, 2);
    estimates.push(equity);
    if (claim !== undefined) claims.push(claim ** 2);
  }
  const runs = estimates.length;
  const standardError = Math.sqrt(variance(estimates));
  checkEstimate(spot, mean(estimates), standardError / Math.sqrt(runs));
  if (new Set(estimates).size < Math.sqrt(runs)) {
    throw new Dropout('wrong', 'repeats its estimates, so its error cannot be measured; each run needs a new seed');
  }
  return {
    runs,
    trials,
    standardError,
    claimedOverMeasured: claims.length > 0 ? Math.sqrt(mean(claims)) / standardError : null,
    uncertainty: Math.sqrt(2 / (runs - 1)),
  };
}

/**
 * The time of as many runs as it takes for their mean to have a true standard error of TARGET_ERROR. The error and the
 * time come from runs of one length, since a sampler may choose a faster but noisier method for more trials.
 */
export function sampledEntry({ name, command }: Contender, spot: Spot): Entry {
  return {
    name,
    async open(session) {
      const { connection } = await session.connect(command);
      const trials = await chooseTrials(connection, spot);
      const sampling = await measureError(connection, spot, trials, session.budgetMs);
      const runner = await samplingRunner(connection, spot, trials, sampling.standardError);
      return { ...runner, scale: (sampling.standardError / TARGET_ERROR) ** 2, findings: { sampling } };
    },
  };
}
