// Walks the boards, and plays all deals on each. The widest ranges cost least: see assembly/exact/board-walk.ts.

import { kernelWith } from '../core/engine.js';
import type { Box, ExactPlan } from '../core/exact.js';
import { takeCounters } from '../core/tally.js';
import { creditsHands } from './plan.js';

export function walkBoards(plan: ExactPlan, box: Box): Float64Array {
  const { job, symmetries, order, sizes } = plan;
  const [[firstSet, endSet], [firstPart, endPart], ...walked] = box;
  const kernel = kernelWith(plan);
  order.forEach((player, turn) => {
    const [from, to] = walked[turn] ?? [0, job.players[player].hands.length];
    kernel.setWalkTurn(turn, player, from, to);
  });
  new Uint8Array(kernel.memory.buffer, kernel.SUIT_MAPS.value).set(symmetries.flat());
  kernel.startBoardWalk(walked.length, symmetries.length, job.subject?.creditsNext ?? false, creditsHands(job));
  for (let set = firstSet; set < endSet; set++) kernel.playRankSet(set, firstPart, endPart, sizes[1]);
  return takeCounters(kernel, job);
}
