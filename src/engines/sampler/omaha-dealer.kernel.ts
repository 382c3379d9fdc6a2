// Seats a hand from each range. A whole deal is rejected at its first clash, as drawing one player again would favour
// some deals. Where too few would pass, each player in turn takes a free hand from a pool of draws, and the deal is
// weighted by the part of each pool that was free: on average, that is the chance that rejection would have had.
import { MAX_PLAYERS, VECTOR_BYTES } from '../../evaluator/sizes.layout';
import { setSubjectHand } from '../core/cells.kernel';
import { claim, job, seat } from '../core/job.kernel';
import { randomBelow, randomWords } from '../core/random.kernel';
import { DEALS_PER_POOL, DRAWN_AT_ONCE } from './omaha.layout';
import { correctionOf, drawHands, Origin, Source } from './omaha-sources.kernel';

/** Only this file writes to it. */
@unmanaged
class Dealer {
  /** Of the last deal. */
  cards: u64;
  weight: f64;
  /** Keeps the weights of deals near 1, so that their squares cannot underflow. */
  weightScale: f64;
  poolCount: u32;
  /** In turn: the attempts that the pools will still serve. */
  attemptsLeft: u32;
  inTurn: bool;
}

/** A player's drawn hands: slots that hold their cards, and after those as many Origins. */
@unmanaged
class Pool {
  player: u32;
  source: Source;
  first: u32;
  end: u32;
  /** By rejection: the first slot that has not been used. */
  next: u32;
}

const SLOT_BYTES: u32 = 8;
const POOLS = memory.data(MAX_PLAYERS * offsetof<Pool>(), 16);

export const dealer = changetype<Dealer>(memory.data(offsetof<Dealer>(), 16));

function poolAt(turn: u32): Pool {
  return changetype<Pool>(POOLS + turn * offsetof<Pool>());
}

function originOf(pool: Pool, slot: u32): Origin {
  return changetype<Origin>(slot + pool.end - pool.first);
}

export function startDealer(inTurn: bool, weightScale: f64): void {
  dealer.poolCount = 0;
  dealer.inTurn = inTurn;
  dealer.weightScale = weightScale;
}

/** The players are dealt in the order in which they are added. */
export function addPool(player: u32, source: u32, size: u32): void {
  const pool = poolAt(dealer.poolCount++);
  pool.player = player;
  pool.source = changetype<Source>(source);
  pool.first = claim(2 * size * SLOT_BYTES);
  pool.end = pool.first + size * SLOT_BYTES;
}

function refill(pool: Pool): void {
  for (let slot = pool.first; slot < pool.end; slot += DRAWN_AT_ONCE * SLOT_BYTES) {
    drawHands(pool.source, slot, changetype<u32>(originOf(pool, slot)));
  }
  pool.next = pool.first;
}

/** The deals that follow are independent of those before. */
export function refillPools(): void {
  for (let turn: u32 = 0; turn < dealer.poolCount; turn++) refill(poolAt(turn));
  dealer.attemptsLeft = DEALS_PER_POOL;
}

function seatSlot(pool: Pool, slot: u32): void {
  seat(pool.player, v128.load64_zero(slot));
  if (pool.player === <u32>job.subject) setSubjectHand(originOf(pool, slot).hand);
}

function dealByRejection(): bool {
  let taken: u64 = 0;
  for (let turn: u32 = 0; turn < dealer.poolCount; turn++) {
    const pool = poolAt(turn);
    if (pool.next === pool.end) refill(pool);
    const slot = pool.next;
    pool.next += SLOT_BYTES;
    if (load<u64>(slot) & taken) return false;
    taken |= load<u64>(slot);
    seatSlot(pool, slot);
  }
  dealer.cards = taken;
  dealer.weight = 1;
  return true;
}

function countFree(pool: Pool, taken: u64): u32 {
  const cards = i64x2.splat(taken);
  const none = i64x2.splat(0);
  let count = none;
  for (let slot = pool.first, end = pool.end; slot < end; slot += 2 * VECTOR_BYTES) {
    count = i64x2.sub(count, i64x2.eq(v128.and(v128.load(slot), cards), none));
    count = i64x2.sub(count, i64x2.eq(v128.and(v128.load(slot, VECTOR_BYTES), cards), none));
  }
  return <u32>(i64x2.extract_lane(count, 0) + i64x2.extract_lane(count, 1));
}

/** The pool's draws are independent, so the first free one after any slot is as fair as another. */
function findFree(pool: Pool, taken: u64, start: u32): u32 {
  let slot = start;
  while (load<u64>(slot) & taken) slot = select<u32>(pool.first, slot + SLOT_BYTES, slot + SLOT_BYTES === pool.end);
  return slot;
}

function dealInTurn(): bool {
  if (dealer.attemptsLeft === 0) refillPools();
  dealer.attemptsLeft--;
  const words = randomWords(dealer.poolCount);
  dealer.cards = 0;
  dealer.weight = dealer.weightScale;
  for (let turn: u32 = 0; turn < dealer.poolCount; turn++) {
    const pool = poolAt(turn);
    const size = (pool.end - pool.first) / SLOT_BYTES;
    const free = countFree(pool, dealer.cards);
    if (free === 0) return false;
    const slot = findFree(pool, dealer.cards, pool.first + randomBelow(words + (turn << 2), size) * SLOT_BYTES);
    seatSlot(pool, slot);
    dealer.cards |= load<u64>(slot);
    dealer.weight *= (correctionOf(pool.source, originOf(pool, slot).item) * free) / size;
  }
  return true;
}

/** Returns whether the attempt made a deal. */
export function tryToDeal(): bool {
  return dealer.inTurn ? dealInTurn() : dealByRejection();
}
