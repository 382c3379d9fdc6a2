export {
  DISPLACEMENTS_5,
  DISPLACEMENTS_7,
  FLUSHES,
  prepareCards,
  RANK_KEYS,
  VALUES_5,
  VALUES_7,
} from '../../evaluator/hand.kernel';
export { firstCell, reserveCells } from './cells.kernel';
export { CATEGORIES, readCounters, TOTALS } from './counters.kernel';
export { FLOP_CELLS, FLOPPED } from './flops.kernel';
export { addEntry, addPlayer, seatCards, startJob } from './job.kernel';
