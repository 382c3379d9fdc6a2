// Lines up all five-card boards so that neighbours favour the same players: by texture, by how many ranks they have,
// and then by those ranks. The line is kept as the number of boards in each cell, a texture with a set of ranks.

import { rankKey } from '../../evaluator/hand.kernel';
import { BOARD_SIZE, RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { plainCodes } from './codes.kernel';

@unmanaged
class RankSet {
  /** A byte each. */
  ranks: u64;
  plainCodes: u64;
}

/** For each suit, exactly three cards of it, then four or five. Last, the boards without a flush. */
export const TEXTURES: u32 = 2 * SUIT_COUNT + 1;
export const NO_FLUSH = TEXTURES - 1;
export const RANK_SET_COUNT: u32 = 6175;

/** By the number of different ranks: where those sets start. A smaller deck leaves gaps. */
const FIRST_SETS = memory.data<u16>([0, 0, 5863, 4147, 1287, 0]);
const NEXT_SETS = memory.data((BOARD_SIZE + 1) * 2, 16);
const RANK_SETS = memory.data(RANK_SET_COUNT * offsetof<RankSet>(), 16);
const CELLS = memory.data(TEXTURES * RANK_SET_COUNT * 2, 16);

const WAYS_BYTES: u32 = (BOARD_SIZE + 1) * 16;
/** By the cards chosen so far, then by how many are of a suit: the ways to choose them, with a lane for each suit. */
const WAYS = <u32>memory.data((BOARD_SIZE + 1) * WAYS_BYTES, 16);
const ONE_RANK: u64 = 1 | (1 << RANK_COUNT) | (1 << (2 * RANK_COUNT)) | ((<u64>1) << (3 * RANK_COUNT));
/** Pascal's triangle, in rows of five. */
const CHOOSE = memory.data<u8>([1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 2, 1, 0, 0, 1, 3, 3, 1, 0, 1, 4, 6, 4, 1]);

export function rankSetAt(set: u32): RankSet {
  return changetype<RankSet>(RANK_SETS + set * offsetof<RankSet>());
}

/** A cell's number is its texture times RANK_SET_COUNT, plus its set of ranks. */
export function boardsInCell(cell: u32): u32 {
  return load<u16>(cell << 1, CELLS);
}

function setCell(texture: u32, set: u32, boards: u32): void {
  store<u16>((texture * RANK_SET_COUNT + set) << 1, boards, CELLS);
}

function choose(from: u32, taken: u32): u32 {
  return load<u8>(from * (SUIT_COUNT + 1) + taken, CHOOSE);
}

function addRankSet(different: u32, ranks: u64, key: u32): void {
  const set = <u32>load<u16>(different << 1, NEXT_SETS);
  store<u16>(different << 1, set + 1, NEXT_SETS);
  rankSetAt(set).ranks = ranks;
  rankSetAt(set).plainCodes = plainCodes(key);
  const ways = WAYS + BOARD_SIZE * WAYS_BYTES;
  let plain: u32 = 0;
  for (let suited: u32 = 0; suited <= BOARD_SIZE; suited++) plain += load<u32>(ways + (suited << 4));
  for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) {
    const three = load<u32>(ways + (suit << 2), 3 * 16);
    const more = load<u32>(ways + (suit << 2), 4 * 16) + load<u32>(ways + (suit << 2), 5 * 16);
    setCell(2 * suit, set, three);
    setCell(2 * suit + 1, set, more);
    plain -= three + more;
  }
  setCell(NO_FLUSH, set, plain);
}

/** Works out the ways after `size` cards and `copies` of one more rank. `live` are its cards, moved down to the twos. */
function addCopies(size: u32, copies: u32, live: u64): void {
  const shifted = i32x4(
    <i32>live,
    <i32>(live >> RANK_COUNT),
    <i32>(live >> (2 * RANK_COUNT)),
    <i32>(live >> (3 * RANK_COUNT)),
  );
  const hasSuit = v128.and(shifted, i32x4.splat(1));
  const withSuit = i32x4.mul(hasSuit, i32x4.splat(choose(<u32>popcnt(live) - 1, copies - 1)));
  const withoutSuit = i32x4.sub(i32x4.splat(choose(<u32>popcnt(live), copies)), withSuit);
  let oneFewer = i32x4.splat(0);
  for (let at = WAYS + size * WAYS_BYTES, end = at + WAYS_BYTES; at < end; at += 16) {
    v128.store(
      at + copies * WAYS_BYTES,
      i32x4.add(i32x4.mul(v128.load(at), withoutSuit), i32x4.mul(oneFewer, withSuit)),
    );
    oneFewer = v128.load(at);
  }
}

/** Lists the sets that go on from `size` chosen cards of `different` ranks, with ranks under `below`. */
function addRanks(deck: u64, size: u32, different: u32, below: u32, ranks: u64, key: u32): void {
  for (let rank = <i32>below - 1; rank >= 0; rank--) {
    const live = (deck >> rank) & ONE_RANK;
    let longer = ranks;
    for (let copies: u32 = 1; copies <= min(<u32>popcnt(live), BOARD_SIZE - size); copies++) {
      addCopies(size, copies, live);
      longer = (longer << 8) | <u64>rank;
      const longerKey = key + copies * rankKey(rank);
      if (size + copies === BOARD_SIZE) addRankSet(different + 1, longer, longerKey);
      else addRanks(deck, size + copies, different + 1, rank, longer, longerKey);
    }
  }
}

export function lineUpBoards(deck: u64): void {
  memory.copy(NEXT_SETS, FIRST_SETS, (BOARD_SIZE + 1) * 2);
  memory.fill(CELLS, 0, TEXTURES * RANK_SET_COUNT * 2);
  v128.store(WAYS, i32x4.splat(1));
  addRanks(deck, 0, 0, RANK_COUNT, 0, 0);
}
