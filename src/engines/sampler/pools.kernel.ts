// A pool is a batch of hands drawn from one player's urn. It answers a question that is too slow to ask of the whole
// range: which hands are free of the cards that are taken, and what part of the range are they?
//
// For that it keeps a bit for each card and slot. The rows of the taken cards, joined, are the slots that clash:
//
//   slot   0 1 2 3 4 5 …
//   Ah     1 0 0 1 0 0        With Ah and Kd taken, slots 2 and 5 are free:
//   Kd     0 1 0 1 1 0        about a third of the range.
//
// The rows are cut into shelves of 512 slots, so that a card's part of a shelf is one cache line.

import { CARD_COUNT, MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { claim } from '../core/job.kernel';
import { DRAWN_AT_ONCE, SHELF_SLOTS, SLOTS_PER_DEAL } from './sampler.layout';
import { sampler } from './state.kernel';
import { drawHands, SLOT_BYTES, Slot, Urn } from './urns.kernel';

const LINE_BYTES: u32 = SHELF_SLOTS / 8;
const SHELF_BYTES: u32 = CARD_COUNT * LINE_BYTES;

@unmanaged
export class Pool {
  player: u32;
  urn: Urn;
  size: u32;
  slots: u32;
  shelves: u32;
  /** A bit for each slot that `markClashes` found not to be free. */
  clashes: u32;
  /** The deals or the draws that it will serve before it is drawn again. */
  usesLeft: u32;

  slotAt(number: u32): Slot {
    return changetype<Slot>(this.slots + number * SLOT_BYTES);
  }
}

const POOLS = memory.data(MAX_PLAYERS * offsetof<Pool>(), 16);

export function poolAt(place: u32): Pool {
  return changetype<Pool>(POOLS + place * offsetof<Pool>());
}

/** The players are dealt in the order in which they are added. A pool of DRAWN_AT_ONCE slots has no shelves. */
export function addPool(player: u32, urn: u32, size: u32): void {
  const pool = poolAt(sampler.rangeCount++);
  const shelfCount = size / SHELF_SLOTS;
  pool.player = player;
  pool.urn = changetype<Urn>(urn);
  pool.size = size;
  pool.slots = claim(size * SLOT_BYTES);
  pool.shelves = (claim(shelfCount * SHELF_BYTES + LINE_BYTES) + LINE_BYTES - 1) & ~(LINE_BYTES - 1);
  pool.clashes = claim(shelfCount * LINE_BYTES);
}

/** What is dealt after this is independent of what was dealt before. */
export function emptyPools(): void {
  for (let place: u32 = 0; place < sampler.rangeCount; place++) poolAt(place).usesLeft = 0;
}

/** A hand that has not been used yet. */
export function nextSlot(pool: Pool): Slot {
  if (pool.usesLeft === 0) {
    drawHands(pool.urn, pool.slots);
    pool.usesLeft = DRAWN_AT_ONCE;
  }
  return pool.slotAt(--pool.usesLeft);
}

function fillShelf(shelf: u32, slots: u32): void {
  memory.fill(shelf, 0, SHELF_BYTES);
  for (let slot: u32 = 0; slot < SHELF_SLOTS; slot++) {
    for (let rest = changetype<Slot>(slots + slot * SLOT_BYTES).cards; rest; rest &= rest - 1) {
      const byte = shelf + <u32>ctz(rest) * LINE_BYTES + (slot >> 3);
      store<u8>(byte, <u32>load<u8>(byte) | (1 << (slot & 7)));
    }
  }
}

function refill(pool: Pool): void {
  for (let slot: u32 = 0; slot < pool.size; slot += DRAWN_AT_ONCE) drawHands(pool.urn, pool.slots + slot * SLOT_BYTES);
  for (let shelf: u32 = 0; shelf < pool.size / SHELF_SLOTS; shelf++) {
    fillShelf(pool.shelves + shelf * SHELF_BYTES, pool.slots + shelf * SHELF_SLOTS * SLOT_BYTES);
  }
  pool.usesLeft = pool.size / SLOTS_PER_DEAL;
}

/** Call before each deal in turn. */
export function renewPools(): void {
  for (let place: u32 = 0; place < sampler.rangeCount; place++) {
    if (poolAt(place).usesLeft === 0) refill(poolAt(place));
    poolAt(place).usesLeft--;
  }
}

/** Returns the number of bits that are set. */
function storeBits(at: u32, bits: v128): u32 {
  v128.store(at, bits);
  return <u32>(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
}

/** Notes which slots hold a card of `taken`. Returns how many do not. */
export function markClashes(pool: Pool, taken: u64): u32 {
  let free = pool.size;
  const end = pool.clashes + (pool.size >> 3);
  for (let at = pool.clashes, shelf = pool.shelves; at < end; at += LINE_BYTES, shelf += SHELF_BYTES) {
    let a = i64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let rest = taken; rest; rest &= rest - 1) {
      const line = shelf + <u32>ctz(rest) * LINE_BYTES;
      a = v128.or(a, v128.load(line));
      b = v128.or(b, v128.load(line, 16));
      c = v128.or(c, v128.load(line, 32));
      d = v128.or(d, v128.load(line, 48));
    }
    free -= storeBits(at, a) + storeBits(at + 16, b) + storeBits(at + 32, c) + storeBits(at + 48, d);
  }
  return free;
}

/** The first free slot from `start` on, round the pool. The draws are independent, so it is as fair as any other. */
export function freeSlotFrom(pool: Pool, start: u32): Slot {
  let word = start >> 6;
  // A shift looks only at its low six bits.
  let free = ~load<u64>(pool.clashes + (word << 3)) & (u64.MAX_VALUE << start);
  while (!free) {
    word = select<u32>(0, word + 1, word + 1 === pool.size >> 6);
    free = ~load<u64>(pool.clashes + (word << 3));
  }
  return pool.slotAt((word << 6) + <u32>ctz(free));
}
