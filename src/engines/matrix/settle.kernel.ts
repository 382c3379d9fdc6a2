// One step settles 64 showdowns. The greatest of the players' rows is the winning code in each lane, and comparing a
// row with it gives the lanes that the player won, as the bits of a word:
//
//   player 1    17   90   255   40 …      0 1 - 1
//   player 2    52   11    63   40 …      1 0 - 1      the third lane is void, and the fourth a tie

import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { job } from '../core/job.kernel';
import { addWeight } from '../core/tally.kernel';
import { COUNTERS_PER_PLAYER, FIRST_PLAYER, SHARE, TIE, TOTAL, WIN } from '../core/tally.layout';
import { lanesOf } from '../sampler/rings.kernel';
import { PAIRS } from '../sampler/sampler.layout';
import { VOID } from './codes.kernel';
import { matrix } from './state.kernel';

/** The first `count` lanes, from 1 to 64. */
export function firstLanes(count: u32): u64 {
  return u64.MAX_VALUE >> (64 - count);
}

/** The counters of each batch of a unit, laid out as in core/tally.layout.ts. */
const BYTES = (2 * PAIRS * (FIRST_PLAYER + COUNTERS_PER_PLAYER * MAX_PLAYERS)) << 3;
export const BATCHES = memory.data(BYTES, 16);

export function clearBatches(): void {
  memory.fill(BATCHES, 0, BYTES);
  matrix.batch = 0;
}

/** After the last batch, the first is added to again. */
export function nextBatch(): void {
  matrix.batch = (matrix.batch + 1) % (2 * PAIRS);
}

/** Adds the weight of showdowns that a player won, as one of `ways` winners. */
export function credit(player: u32, ways: u32, won: f64): void {
  const counters = BATCHES + ((matrix.batch * (FIRST_PLAYER + COUNTERS_PER_PLAYER * job.playerCount)) << 3);
  const own = counters + ((FIRST_PLAYER + COUNTERS_PER_PLAYER * player) << 3);
  addWeight(counters + (TOTAL << 3), won / <f64>ways);
  addWeight(own + (SHARE << 3), won / <f64>ways);
  addWeight(own + ((ways === 1 ? WIN : TIE) << 3), won);
}

/** For each player, the lanes of the latest showdowns in which nobody has a better hand. */
const BEST_LANES = memory.data(MAX_PLAYERS * 8, 16);
/** For each player, by the number of winners: the showdowns in which they were one. */
const WAYS: u32 = 16;
const WON = memory.data(MAX_PLAYERS * WAYS * 4, 16);

function bestLanes(player: u32): u64 {
  return load<u64>(player << 3, BEST_LANES);
}

function setBestLanes(player: u32, lanes: u64): void {
  store<u64>(player << 3, lanes, BEST_LANES);
}

function addWon(player: u32, ways: u32, lanes: u64): void {
  const at = player * WAYS * 4 + (ways << 2);
  store<u32>(at, load<u32>(at, WON) + <u32>popcnt(lanes), WON);
}

/**
 * For lanes with three winners or more. It adds up the winners of all lanes at once, in four words that each hold one
 * binary digit of the 64 sums, and then takes together the lanes that have the same sum.
 */
function countWideTies(players: u32, lanes: u64): void {
  let ones: u64 = 0;
  let twos: u64 = 0;
  let fours: u64 = 0;
  let eights: u64 = 0;
  for (let player: u32 = 0; player < players; player++) {
    const best = bestLanes(player);
    eights ^= fours & twos & ones & best;
    fours ^= twos & ones & best;
    twos ^= ones & best;
    ones ^= best;
  }
  for (let rest = lanes; rest; ) {
    const lane = ctz(rest);
    const one = (ones >> lane) & 1;
    const two = (twos >> lane) & 1;
    const four = (fours >> lane) & 1;
    const eight = (eights >> lane) & 1;
    const alike = rest & ~((ones ^ -one) | (twos ^ -two) | (fours ^ -four) | (eights ^ -eight));
    const ways = <u32>(one + 2 * two + 4 * four + 8 * eight);
    for (let player: u32 = 0; player < players; player++) addWon(player, ways, bestLanes(player) & alike);
    rest ^= alike;
  }
}

/** Counts the `live` lanes, given those that have at least two and at least three winners. */
function countWinners(players: u32, live: u64, twice: u64, thrice: u64): void {
  const alone = live & ~twice;
  const paired = live & (twice ^ thrice);
  for (let player: u32 = 0; player < players; player++) {
    const best = bestLanes(player);
    addWon(player, 1, best & alone);
    addWon(player, 2, best & paired);
  }
  if (live & thrice) countWideTies(players, live & thrice);
}

/** How many showdowns a player has won with `ways - 1` others since this was last asked. */
export function takeWon(player: u32, ways: u32): f64 {
  const at = player * WAYS * 4 + (ways << 2);
  const count = load<u32>(at, WON);
  store<u32>(at, 0, WON);
  return <f64>count;
}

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
