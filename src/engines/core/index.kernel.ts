export {
  DISPLACEMENTS_5,
  DISPLACEMENTS_7,
  FLUSHES,
  prepareCards,
  RANK_KEYS,
  VALUES_5,
  VALUES_7,
} from '../../evaluator/hand.kernel';
export { FLOP_CELLS, FLOPPED, firstCell, reserveCells } from './cells.kernel';
export { CATEGORIES, readCounters, TOTALS } from './counters.kernel';
export { addEntry, addPlayer, seatCards, startJob } from './job.kernel';
