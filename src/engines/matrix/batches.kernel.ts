// The counters of a unit's batches, laid out as in layout/counters.ts. Batches come in pairs that are drawn alike.
import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { addWeight } from '../core/counters.kernel';
import { COUNTERS_PER_PLAYER, FIRST_PLAYER, SHARE, TIE, TOTAL, WIN } from '../core/counters.layout';
import { job } from '../core/job.kernel';
import { PAIRS } from '../sampler/sample.layout';

const BYTES = (2 * PAIRS * (FIRST_PLAYER + COUNTERS_PER_PLAYER * MAX_PLAYERS)) << 3;
export const BATCHES = memory.data(BYTES, 16);

let batch: u32 = 0;

export function clearBatches(): void {
  memory.fill(BATCHES, 0, BYTES);
  batch = 0;
}

/** After the last batch, the first is added to again. */
export function nextBatch(): void {
  batch = (batch + 1) % (2 * PAIRS);
}

/** Adds the weight of showdowns that a player won, as one of `ways` winners. */
export function credit(player: u32, ways: u32, won: f64): void {
  const counters = BATCHES + ((batch * (FIRST_PLAYER + COUNTERS_PER_PLAYER * job.playerCount)) << 3);
  const own = counters + ((FIRST_PLAYER + COUNTERS_PER_PLAYER * player) << 3);
  addWeight(counters + (TOTAL << 3), won / <f64>ways);
  addWeight(own + (SHARE << 3), won / <f64>ways);
  addWeight(own + ((ways === 1 ? WIN : TIE) << 3), won);
}
