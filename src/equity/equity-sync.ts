import packedPreflopTable from '../../tables/preflop.js';
import { playOutcomes } from '../engines/outcomes/outcomes.js';
import { usePreflopTable } from '../engines/preflop/preflop.js';
import { throwIfAborted } from '../pool/task.js';
import { answerOf, readQuestion } from './money-answer.js';
import { plainHandsResult } from './plain-hands.js';
import { type Plan, planOf } from './plan.js';
import { checkEquityOptions, type EquityOptions, isAboutMoney } from './query/options.js';
import { readRequest } from './query/request.js';
import type { EquityResult } from './result-types.js';
import { type Outcome, resultOf, workOf } from './work.js';

function carryOut(plan: Plan, { signal, onProgress }: EquityOptions): Outcome {
  throwIfAborted(signal);
  if (plan.usesPreflopTable) usePreflopTable(packedPreflopTable);
  const work = workOf(plan, plan.stakes && playOutcomes);
  for (const unit of work.units()) {
    work.merge(work.play(unit));
    const progress = work.progress();
    onProgress?.(progress);
    if (progress.fraction === 1 || signal?.aborted) break;
  }
  const outcome = work.outcome();
  if (!outcome) throwIfAborted(signal);
  return outcome as Outcome;
}

/** What `equity` gives, worked out on this thread before it returns. */
export function equitySync(options: EquityOptions): EquityResult {
  const plain = plainHandsResult(options);
  if (plain) return plain;
  checkEquityOptions(options);
  if (!isAboutMoney(options)) {
    const request = readRequest(options);
    return resultOf(request, carryOut(planOf(request), options));
  }
  const question = readQuestion(options);
  const outcomes: Outcome[] = [];
  for (const plan of question.plans) {
    if (outcomes.every(({ complete }) => complete)) outcomes.push(carryOut(plan, options));
  }
  return answerOf(question, outcomes);
}
