import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { lanesOf } from '../sampler/lanes.kernel';
import { VOID } from './codes.kernel';
import { countWinners, setBestLanes } from './winners.kernel';

const ROWS = memory.data(MAX_PLAYERS * 4, 16);

/** Says where the 64 codes of a player are. */
export function setRow(player: u32, row: u32): void {
  store<u32>(player << 2, row, ROWS);
}

function lanesWith(row: u32, a: v128, b: v128, c: v128, d: v128): u64 {
  return lanesOf(
    i8x16.eq(a, v128.load(row)),
    i8x16.eq(b, v128.load(row, 16)),
    i8x16.eq(c, v128.load(row, 32)),
    i8x16.eq(d, v128.load(row, 48)),
  );
}

/** Settles the `lanes` of the rows, from `offset` on, in which no hand is void. */
export function settleCodes(players: u32, offset: u32, lanes: u64): void {
  const first = load<u32>(ROWS) + offset;
  let a = v128.load(first);
  let b = v128.load(first, 16);
  let c = v128.load(first, 32);
  let d = v128.load(first, 48);
  for (let player: u32 = 1; player < players; player++) {
    const row = load<u32>(player << 2, ROWS) + offset;
    a = i8x16.max_u(a, v128.load(row));
    b = i8x16.max_u(b, v128.load(row, 16));
    c = i8x16.max_u(c, v128.load(row, 32));
    d = i8x16.max_u(d, v128.load(row, 48));
  }
  let once: u64 = 0;
  let twice: u64 = 0;
  let thrice: u64 = 0;
  for (let player: u32 = 0; player < players; player++) {
    const best = lanesWith(load<u32>(player << 2, ROWS) + offset, a, b, c, d);
    setBestLanes(player, best);
    thrice |= twice & best;
    twice |= once & best;
    once |= best;
  }
  const voids = i8x16.splat(<i8>VOID);
  const live = lanes & ~lanesOf(i8x16.eq(a, voids), i8x16.eq(b, voids), i8x16.eq(c, voids), i8x16.eq(d, voids));
  countWinners(players, live, twice, thrice);
}
