// The dealer seats a hand for every player, and says how much the deal counts. It knows nothing of boards or pots.
//
// With `AA,KK` against `AA,QQ`, it would be wrong to draw only the second hand again after a clash: the first player
// would keep aces half of the time, though aces leave the second 7 hands and kings 12. There are two fair ways.
//
// By rejection, a clash throws out the whole deal, and every deal that passes counts 1. Two-card hands come from rings,
// and larger ones from urns.
//
// Where too few would pass, the players are dealt in turn. Each takes a free hand from their pool, and the deal counts
// for the part of each pool that was free: 7/12 after aces, and 12/12 after kings.

import { MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { job, seat, seatHand, setHandNumber } from '../core/job.kernel';
import { fractionAt, randomBelow, randomWords, seedRandom } from '../core/random.kernel';
import { emptyPools, freeSlotFrom, markClashes, nextSlot, poolAt, renewPools } from './pools.kernel';
import { dealFromRings } from './rings.kernel';
import { FROM_RINGS, FROM_URNS } from './sampler.layout';
import { Sampler, sampler } from './state.kernel';
import { DRAWN, draw, gatherStub, prepareStub } from './stub.kernel';
import { tiltPools } from './tilts.kernel';
import { SLOT_BYTES, Slot } from './urns.kernel';

/** Sampling gives up after so many failures in a row, which take a few seconds. */
const MOST_REJECTIONS: u32 = 50000000;
const MOST_EMPTY_DEALS: u32 = 100000;
/** The attempts that show how uneven the weights of deals in turn are. */
const TRIAL_ATTEMPTS: u32 = 512;
const MOST_ATTEMPTS_PER_DEAL: f64 = 16;

/** By place in the order of the deal: a copy of the slot that the latest attempt took. */
const ATTEMPT = <u32>memory.data(MAX_PLAYERS * SLOT_BYTES, 16);

/** Call first, then add the rings or the pools. `known` is the cards of the players whom the dealer leaves alone. */
export function startDealer(dealing: u32, known: f64, randomPlayers: u32): void {
  memory.fill(changetype<u32>(sampler), 0, offsetof<Sampler>());
  sampler.dealing = dealing;
  sampler.randomPlayers = randomPlayers;
  sampler.weight = 1;
  prepareStub(job.deck & ~(<i64>known));
}

function seatSlot(player: u32, slot: Slot): void {
  seatHand(player, slot.cards);
  setHandNumber(player, slot.number);
}

/** Draws a hand from each pool until none clash. The deal is then the slots drawn last. Returns false if it gave up. */
function drawUntilFree(): bool {
  let taken: u64 = 0;
  for (let place: u32 = 0, rejections: u32 = 0; place < sampler.rangeCount; ) {
    const cards = nextSlot(poolAt(place)).cards;
    // A clash starts the deal again. Which attempt clashes cannot be predicted, so there is no branch on it.
    const clashes = (cards & taken) !== 0;
    place = select<u32>(0, place + 1, clashes);
    taken = select<u64>(0, taken | cards, clashes);
    rejections += u32(clashes);
    if (rejections === MOST_REJECTIONS) return false;
  }
  sampler.dealtCards = taken;
  return true;
}

function dealFromUrns(): bool {
  if (!drawUntilFree()) return false;
  for (let place: u32 = 0; place < sampler.rangeCount; place++) {
    const pool = poolAt(place);
    seatSlot(pool.player, pool.slotAt(pool.usesLeft));
  }
  return true;
}

/** Fills ATTEMPT. Returns its weight, which is 0 if some pool had no free hand. */
function attemptInTurn(): f64 {
  const words = randomWords(sampler.rangeCount);
  let taken: u64 = 0;
  let weight = sampler.weightScale;
  for (let place: u32 = 0; place < sampler.rangeCount; place++) {
    const pool = poolAt(place);
    const free = markClashes(pool, taken);
    if (free === 0) return 0;
    const slot = freeSlotFrom(pool, randomBelow(words + (place << 2), pool.size));
    v128.store(ATTEMPT + place * SLOT_BYTES, v128.load(changetype<u32>(slot)));
    taken |= slot.cards;
    weight *= (slot.correction * free) / pool.size;
  }
  return weight;
}

function seatAttempt(): void {
  sampler.dealtCards = 0;
  for (let place: u32 = 0; place < sampler.rangeCount; place++) {
    const slot = changetype<Slot>(ATTEMPT + place * SLOT_BYTES);
    seatSlot(poolAt(place).player, slot);
    sampler.dealtCards |= slot.cards;
  }
}

/** A light deal is not worth its boards. So one of several attempts is picked by weight, and counts for them all. */
function pickInTurn(): void {
  renewPools();
  let total: f64 = 0;
  for (let attempt: u32 = 0; attempt < sampler.attemptsPerDeal; attempt++) {
    const weight = attemptInTurn();
    total += weight;
    if (weight > total * fractionAt(randomWords(1))) seatAttempt();
  }
  sampler.weight = total / sampler.attemptsPerDeal;
}

/**
 * A failed deal counts as one of weight 0, since trying again would use a poor pool for longer than a good one. Only a
 * deal that `mustCount`, the first of its batch, is tried until it succeeds.
 */
function dealInTurn(mustCount: bool): bool {
  for (let empty: u32 = 0; empty < MOST_EMPTY_DEALS; empty++) {
    pickInTurn();
    if (sampler.weight > 0 || !mustCount) return true;
  }
  return false;
}

/** Call once the pools are added. `boardsToAttempt` is the cost of a deal's boards over that of one attempt. */
export function prepareInTurn(boardsToAttempt: f64): void {
  tiltPools();
  // A stream that no unit uses, and the same on every thread.
  seedRandom(0, u32.MAX_VALUE);
  emptyPools();
  sampler.weightScale = 1;
  sampler.attemptsPerDeal = <u32>MOST_ATTEMPTS_PER_DEAL;
  if (!dealInTurn(true)) return;
  sampler.weightScale = min(f64.MAX_VALUE, 1 / sampler.weight);
  let sum: f64 = 1;
  let squares: f64 = 1;
  for (let attempt: u32 = 1; attempt < TRIAL_ATTEMPTS; attempt++) {
    const weight = attemptInTurn();
    sum += weight;
    squares += weight * weight;
  }
  // Picking from n attempts leaves a variance of 1 + unevenness / n, at a cost of n + boardsToAttempt.
  const unevenness = max(0, (squares * TRIAL_ATTEMPTS) / (sum * sum) - 1);
  sampler.attemptsPerDeal = <u32>min(MOST_ATTEMPTS_PER_DEAL, max(1, nearest(sqrt(unevenness * boardsToAttempt))));
}

function seatRandomHands(): void {
  draw(DRAWN, popcnt(sampler.randomPlayers), job.holeCards, i32x4.splat(0));
  for (let rest = sampler.randomPlayers, at = DRAWN; rest; rest &= rest - 1, at += 16) {
    seat(ctz(rest), v128.load(at));
    sampler.dealtCards |= load<u64>(at);
  }
}

/**
 * Seats the next deal, and sets its `weight` and `dealtCards`. The weight may be 0 unless it `mustCount`, and the seats
 * then mean nothing. With `needsStub`, the stub is what the deal leaves. Returns false if it gave up for want of deals.
 */
export function nextDeal(mustCount: bool, needsStub: bool): bool {
  if (sampler.rangeCount === 0) sampler.dealtCards = 0;
  else if (sampler.dealing === FROM_RINGS) {
    if (!dealFromRings()) return false;
  } else if (!(sampler.dealing === FROM_URNS ? dealFromUrns() : dealInTurn(mustCount))) return false;
  if (sampler.weight === 0) return true;
  if (needsStub || sampler.randomPlayers) gatherStub(sampler.dealtCards);
  if (sampler.randomPlayers) seatRandomHands();
  return true;
}
