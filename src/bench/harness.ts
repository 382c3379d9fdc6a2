// A whole run of the benchmark, from the workloads to the figures that are reported.
import { availableParallelism, cpus } from 'node:os';
import { throwIfAborted } from '../pool/task.js';
import { quote, RunoutError } from '../support/errors.js';
import { gatherContenders, type Lineup } from './contenders.js';
import { findWrongRanking } from './hand-entries.js';
import { type BenchResult, median, type Outcome, type Timed, type WorkloadResult } from './results.js';
import { type Lane, laneOf, runRounds, type Workload } from './rounds.js';
import { type Dropout, Session, type Settings } from './session.js';

/** Rounds of the same job that typically differ by more than this mean a noisy machine. */
const NOISY_SPREAD = 0.15;

function outcomeOf({ name, dropout, runner, times }: Lane, hands: number | undefined): Outcome {
  if (dropout) return { contender: name, status: dropout.status, reason: dropout.message };
  const rounds = times.map((ms) => ms * (runner?.scale ?? 1));
  const milliseconds = median(rounds);
  const rate = hands && { handsPerSecond: (hands / milliseconds) * 1000 };
  return { contender: name, status: 'ok', milliseconds, ...rate, rounds, ...runner?.findings };
}

/** Only times from the same round are compared. A measured sampling error widens the spread by its own error. */
function ratioOf(timed: Timed, reference: Timed): Timed['ratio'] {
  const ratios = timed.rounds.slice(0, reference.rounds.length).map((ms, round) => ms / reference.rounds[round]);
  const margin = 1 + Math.hypot(timed.sampling?.uncertainty ?? 0, reference.sampling?.uncertainty ?? 0);
  return {
    median: median(ratios),
    low: Math.min(...ratios) / margin,
    high: Math.max(...ratios) * margin,
    rounds: ratios.length,
  };
}

export function outcomesOf(lanes: readonly Lane[], hands: number | undefined): Outcome[] {
  const [first, ...others] = lanes.map((lane) => outcomeOf(lane, hands));
  const compared = (other: Outcome): Outcome =>
    first.status === 'ok' && other.status === 'ok' ? { ...other, ratio: ratioOf(other, first) } : other;
  return [first, ...others.map(compared)];
}

export function noiseWarnings(workloads: readonly WorkloadResult[]): string[] {
  const spreads = workloads
    .flatMap(({ results }) => results)
    .flatMap((outcome) => (outcome.status === 'ok' && outcome.rounds.length > 1 ? [outcome.rounds] : []))
    .map((rounds) => (Math.max(...rounds) - Math.min(...rounds)) / median(rounds));
  const typical = spreads.length > 0 ? median(spreads) : 0;
  if (typical <= NOISY_SPREAD) return [];
  const differ = `rounds of the same job typically differ by ${Math.round(typical * 100)}%`;
  return [`the machine is noisy: ${differ}; close other programs, or use more --rounds`];
}

/** A declined workload has no row in the table, so a contender that declines them all would vanish. */
function absenceWarnings(workloads: readonly WorkloadResult[], names: readonly string[]): string[] {
  const outcomes = workloads.flatMap(({ results }) => results);
  const tookPart = new Set(outcomes.filter(({ status }) => status !== 'declined').map(({ contender }) => contender));
  return names.filter((name) => !tookPart.has(name)).map((name) => `${name} took part in none of these workloads`);
}

function machine(): BenchResult['machine'] {
  return {
    cpu: cpus()[0]?.model.trim() ?? 'unknown processor',
    cores: availableParallelism(),
    system: `${process.platform} ${process.arch}`,
    node: process.versions.node,
  };
}

/** Runs each workload in fresh processes, so that none is helped or hindered by the one before. */
export async function runBenchmark(
  workloads: readonly Workload[],
  lineup: Lineup,
  settings: Settings,
  onProgress: (fraction: number, detail: string) => void,
): Promise<BenchResult> {
  const session = new Session(settings);
  try {
    const contenders = await gatherContenders(session, lineup);
    // A contender that is wrong anywhere gets no speed, not even in the workloads that it has finished.
    const refuted = new Map<string, Dropout | undefined>();
    for (const contender of contenders.slice(1)) {
      onProgress(0, `checking ${contender.name}`);
      refuted.set(contender.name, await findWrongRanking(session, contender));
    }
    const raced: Lane[][] = [];
    for (const { name, entries } of workloads) {
      const lanes = entries(contenders).map((entry) => laneOf(entry, refuted.get(entry.name)));
      await runRounds(session, lanes, (fraction, contender) =>
        onProgress((raced.length + fraction) / workloads.length, `${name}: ${contender}`),
      );
      session.endProcesses();
      for (const { name, dropout } of lanes)
        if (dropout?.status === 'wrong' && refuted.has(name)) refuted.set(name, dropout);
      raced.push(lanes);
    }
    for (const lane of raced.flat()) lane.dropout ??= refuted.get(lane.name);
    const done = workloads.map(
      ({ name, group, description, hands }, at): WorkloadResult => ({
        name,
        group,
        description,
        results: outcomesOf(raced[at], hands),
      }),
    );
    const named = contenders.slice(1, 1 + lineup.peers.length + lineup.evaluators.length).map(({ name }) => name);
    const warnings = [...absenceWarnings(done, named), ...noiseWarnings(done)];
    return { machine: machine(), rounds: settings.rounds, workloads: done, warnings };
  } catch (error) {
    throwIfAborted(settings.signal);
    throw error;
  } finally {
    session.close();
  }
}

/** Throws if a contender was wrong, crashed or timed out. Declining a workload is no fault. */
export function checkAllWereTimed({ workloads }: BenchResult): void {
  const failed = workloads
    .flatMap(({ results }) => results)
    .filter(({ status }) => status !== 'ok' && status !== 'declined');
  const names = [...new Set(failed.map(({ contender }) => quote(contender)))].join(', ');
  if (names)
    throw new RunoutError('CONTENDER_FAILED', `${names} could not be timed in every workload; the results say why`);
}
