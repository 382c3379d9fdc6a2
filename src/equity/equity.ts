// A query flows one way: a request, a plan, units of work, a result.

import { isCardList } from '../cards/parse.js';
import { JobQueue } from '../pool/task.js';
import { mapUnits } from '../pool/units.js';
import { RunoutError } from '../support/errors.js';
import { type Plan, planOf } from './plan.js';
import { checkEquityOptions, type EquityOptions, isAboutMoney } from './query/options.js';
import { readRequest } from './query/request.js';
import type { EquityResult } from './result-types.js';
import { loadWork, type Outcome, resultOf } from './work.js';

/** Workers take about a tenth of a second to start, so less counted work than this runs inline. */
const WORTH_WORKERS_COST = 400e6;

/** Enough that a few endless jobs do not hold up a short one, and few enough to bound memory. */
const JOBS_AT_ONCE = 8;

const queue = new JobQueue(JOBS_AT_ONCE);

type Control = Pick<EquityOptions, 'threads' | 'signal' | 'onProgress'>;

/** Hears of each unit of work. `estimate` gives the answer so far, where there is one, and costs only when it is called. */
type Watcher<Answer> = (fraction: number, estimate: () => Answer | undefined) => void;

export async function carryOut(
  plan: Plan,
  { threads, signal, onProgress }: Control,
  watch?: Watcher<Outcome>,
): Promise<Outcome> {
  const work = await loadWork(plan);
  const task = { worker: 'equity', workerData: plan, run: work.play };
  const wantsWorkers = (): boolean => work.costLeft() >= WORTH_WORKERS_COST;
  try {
    for await (const part of mapUnits(task, work.units(), { threads, signal, wantsWorkers })) {
      work.merge(part);
      const progress = work.progress();
      onProgress?.(progress);
      watch?.(progress.fraction, () => work.outcome());
      if (progress.fraction === 1) break;
    }
  } catch (failure) {
    if (!(failure instanceof RunoutError && failure.code === 'ABORTED' && work.outcome())) throw failure;
  }
  return work.outcome() as Outcome;
}

function watcherOf(
  watch: Watcher<EquityResult> | undefined,
  answer: (outcome: Outcome) => EquityResult | undefined,
): Watcher<Outcome> | undefined {
  const estimateFrom = (outcome: Outcome | undefined): EquityResult | undefined => outcome && answer(outcome);
  return watch && ((fraction, soFar) => watch(fraction, () => estimateFrom(soFar())));
}

async function equityWithMoney(options: EquityOptions, watch?: Watcher<EquityResult>): Promise<EquityResult> {
  const { answerOf, readQuestion } = await import('./money-answer.js');
  const question = readQuestion(options);
  const outcomes: Outcome[] = [];
  const estimates = watcherOf(watch, (last) =>
    outcomes.length === question.plans.length - 1 ? answerOf(question, [...outcomes, last]) : undefined,
  );
  for (const plan of question.plans) {
    if (outcomes.every(({ complete }) => complete)) outcomes.push(await carryOut(plan, options, estimates));
  }
  return answerOf(question, outcomes);
}

/** A call may have to wait, and its caller may use the same options for the next one meanwhile. */
function snapshotOf(options: EquityOptions): EquityOptions {
  const copy = (value: unknown): unknown => (isCardList(value) ? Array.from(value, copy) : value);
  const snapshot: Record<string, unknown> = {};
  for (const name in options) snapshot[name] = copy(options[name as keyof EquityOptions]);
  return snapshot as unknown as EquityOptions;
}

/** Each player's share of the pot at showdown, exactly where that is quick, else by seeded sampling. */
export function equity(options: EquityOptions): Promise<EquityResult> {
  return equityWithEstimates(options);
}

export async function equityWithEstimates(given: EquityOptions, watch?: Watcher<EquityResult>): Promise<EquityResult> {
  checkEquityOptions(given);
  const options = snapshotOf(given);
  await queue.enter(options.signal);
  try {
    if (isAboutMoney(options)) return await equityWithMoney(options, watch);
    const request = readRequest(options);
    const answer = (outcome: Outcome): EquityResult => resultOf(request, outcome);
    return answer(await carryOut(planOf(request), options, watcherOf(watch, answer)));
  } finally {
    queue.leave();
  }
}
