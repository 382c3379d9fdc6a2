// What JavaScript can reach. ../kernel.ts declares its types.
export { prepareAllHands, sumHandsUnder } from './all-hands';
export { BATCH_CARDS, BATCH_SIZE, BATCH_VALUES, evaluateBatch, KEY_FACTOR, RANK_BYTES } from './batch';
export {
  DISPLACEMENTS_5,
  DISPLACEMENTS_7,
  FLUSHES,
  prepareCards,
  RANK_KEYS,
  SLOTS_5,
  SLOTS_7,
  VALUES_5,
  VALUES_7,
} from './hand';
export {
  ANSWERS,
  CARDS_BY_NAME,
  firstWithoutTemplate,
  LINE_ENDS,
  LINES,
  LINES_ROOM,
  NAMES,
  rankLines,
  TEMPLATE_BYTES,
  TEMPLATE_LENGTHS,
  TEMPLATES,
  writeAnswers,
} from './lines';
export { playRankClasses } from './rank-classes';
export { prepareSampler, sample, startStream } from './sampler';
export { setSweepTurn, sweepBoard } from './sweep';
export { addEntry, addPlayer, seatCards, startJob } from './table';
export { CARD_CELLS, CATEGORIES, CATEGORY_CELLS, HAND_CELLS, readTally, TOTALS } from './tally';
