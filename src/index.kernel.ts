// What JavaScript can reach in the WebAssembly module. The build writes its types to evaluator/kernel.generated.ts.
// Card sets cross as doubles. Flags cross as booleans, and come back as 0 or 1.
export {
  ANSWERS,
  BYTE_FLAGS,
  CARDS_BY_NAME,
  COLUMN_KINDS,
  firstWithoutTemplate,
  LINE_ENDS,
  LINES,
  NAMES,
  rankLines,
  TEMPLATE_LENGTHS,
  TEMPLATES,
  writeAnswers,
} from './batch/text.kernel';
export { playRankSet, SUIT_MAPS, startBoardWalk } from './engines/board-walk/board-walk.kernel';
export { setWalkRange } from './engines/board-walk/ranges.kernel';
export { playVector, VECTOR } from './engines/board-walk/vector.kernel';
export { addEntry, addPlayer, claim, handNumber, seatCards, startJob, takeCard } from './engines/core/job.kernel';
export {
  addSubject,
  CATEGORIES,
  FLOPPED,
  firstCell,
  NEXT_CELLS,
  readCounters,
  startSubjects,
  TOTALS,
} from './engines/core/tally.kernel';
export { playAlikeDeals, setRankGroup } from './engines/deal-walk/alike-deals.kernel';
export { playEveryBoard } from './engines/deal-walk/deal-walk.kernel';
export { playAgainstRandom } from './engines/known/against-random.kernel';
export { prepareMatrix, sampleMatrix } from './engines/matrix/matrix.kernel';
export { BATCHES } from './engines/matrix/settle.kernel';
export { addToHandSets, endBand, startHandSets } from './engines/omaha-walk/hand-sets.kernel';
export { meetLastPlayer, startOmahaBoard, startOmahaWalk } from './engines/omaha-walk/omaha-walk.kernel';
export {
  cardsOfSeat,
  DEEPEST_FIRST,
  dealForOutcomes,
  sampleOutcomes,
  startOutcomes,
  walkOutcomes,
} from './engines/outcomes/outcomes.kernel';
export { prepareInTurn, startDealer } from './engines/sampler/dealer.kernel';
export { addPool } from './engines/sampler/pools.kernel';
export { addRing } from './engines/sampler/rings.kernel';
export { prepareSampler, sampleBatch, startUnit } from './engines/sampler/sampler.kernel';
export { listedUrn, packedUrn, untiltedUrn } from './engines/sampler/urns.kernel';
export { prepareAllHands, sumHandsUnder } from './evaluator/bulk/all-hands.kernel';
export { evaluateOmahaRows, evaluateRows } from './evaluator/bulk/any-rows.kernel';
export { evaluateFives } from './evaluator/bulk/five-cards.kernel';
export { BATCH_CARDS, BATCH_VALUES, evaluateBatch } from './evaluator/bulk/many-hands.kernel';
export {
  DISPLACEMENTS_5,
  DISPLACEMENTS_7,
  FLUSHES,
  prepareCards,
  RANK_KEYS,
  VALUES_5,
  VALUES_7,
} from './evaluator/hand.kernel';
export * from './push/deals.kernel';
