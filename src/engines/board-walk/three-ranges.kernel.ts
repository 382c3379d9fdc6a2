// Every deal of the last three turns on one board, called A, B and C. The levels are walked upwards, keeping each
// range's hands below the level and on it. A deal is counted at its best hand, by the first turn that holds one.
import { subjectShare } from '../core/cells.kernel';
import { recordHigh } from '../core/counters.kernel';
import { job } from '../core/job.kernel';
import {
  addHand,
  addToCards,
  CARD_SUMS_BYTES,
  clearCards,
  clearHand,
  dealsWith,
  HAND_SUMS_BYTES,
  weightIn,
} from './hand-sums.kernel';
import { addLevels, clearLevels, levelsUpTo, MOST_LEVELS, numberLevels } from './levels.kernel';
import { LIVE_BYTES, liveAt, Turn, turnAt } from './turns.kernel';
import { creditHand } from './walked-focus.kernel';

const A_BELOW = <u32>memory.data(HAND_SUMS_BYTES, 16);
const B_BELOW = <u32>memory.data(HAND_SUMS_BYTES, 16);
const C_BELOW = <u32>memory.data(HAND_SUMS_BYTES, 16);
const B_LEVEL = <u32>memory.data(HAND_SUMS_BYTES, 16);
const C_LEVEL = <u32>memory.data(HAND_SUMS_BYTES, 16);
// The hands that two of those sets share. One on the level and one below it share none.
const AB_BELOW = <u32>memory.data(CARD_SUMS_BYTES, 16);
const AC_BELOW = <u32>memory.data(CARD_SUMS_BYTES, 16);
const BC_BELOW = <u32>memory.data(CARD_SUMS_BYTES, 16);
const BC_LEVEL = <u32>memory.data(CARD_SUMS_BYTES, 16);
const NONE = <u32>memory.data(CARD_SUMS_BYTES, 16);

/** One value, and the address of each turn's first live hand with it, or 0. */
@unmanaged
class Level {
  a: u32;
  b: u32;
  c: u32;
  value: u32;
}

const LEVEL_BYTES = <u32>offsetof<Level>();
const LEVELS = <u32>memory.data(MOST_LEVELS * LEVEL_BYTES, 16);
let levelsEnd: u32 = 0;

/** The weight of the deals that were played last, and the subject's share of it. */
@unmanaged
class Played {
  weight: f64;
  share: f64;
}

export const played = changetype<Played>(memory.data(offsetof<Played>(), 16));

/** 0 for A, 1 for B and 2 for C. */
function lastTurn(place: u32): Turn {
  return turnAt(job.playerCount - 3 + place);
}

function linkToLevels(turn: Turn, field: u32): void {
  for (let live = turn.liveStart, end = turn.liveEnd; live < end; live += LIVE_BYTES) {
    const level = LEVELS + (levelsUpTo(liveAt(live).value) - 1) * LEVEL_BYTES;
    changetype<Level>(level).value = liveAt(live).value;
    liveAt(live).next = load<u32>(level + field);
    store<u32>(level + field, live);
  }
}

/** Call once for a board. */
export function sortThreeRanges(): void {
  clearLevels();
  for (let place: u32 = 0; place < 3; place++) addLevels(lastTurn(place));
  levelsEnd = LEVELS + numberLevels() * LEVEL_BYTES;
  memory.fill(LEVELS, 0, levelsEnd - LEVELS);
  for (let place: u32 = 0; place < 3; place++) linkToLevels(lastTurn(place), place << 2);
}

function fillLevel(level: Level, taken: u64): void {
  for (let live = level.b; live; live = liveAt(live).next) {
    if (!(liveAt(live).hand.cards & taken)) addHand(B_LEVEL, liveAt(live).hand);
  }
  for (let live = level.c; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    addHand(C_LEVEL, hand);
    addToCards(BC_LEVEL, hand, hand.weight * weightIn(B_LEVEL, hand));
  }
}

/** Moves the level's hands to those below the next. A shared hand is counted when its second range adds it. */
function leaveLevel(level: Level, taken: u64): void {
  for (let live = level.a; live; live = liveAt(live).next) {
    if (!(liveAt(live).hand.cards & taken)) addHand(A_BELOW, liveAt(live).hand);
  }
  for (let live = level.b; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    clearHand(B_LEVEL, hand);
    addHand(B_BELOW, hand);
    addToCards(AB_BELOW, hand, hand.weight * weightIn(A_BELOW, hand));
  }
  for (let live = level.c; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    clearHand(C_LEVEL, hand);
    clearCards(BC_LEVEL, hand);
    addHand(C_BELOW, hand);
    addToCards(AC_BELOW, hand, hand.weight * weightIn(A_BELOW, hand));
    addToCards(BC_BELOW, hand, hand.weight * weightIn(B_BELOW, hand));
  }
}

/** Returns the subject's share. */
function recordDeals(winners: u32, weight: f64): f64 {
  recordHigh(winners, weight);
  if (job.subject < 0) return 0;
  const share = weight * subjectShare(winners);
  played.weight += weight;
  played.share += share;
  return share;
}

/** `a`, `b` and `c` are the masks of who wins when that turn holds a hand of the level. */
function playLevel(level: Level, taken: u64, a: u32, b: u32, c: u32, weight: f64): void {
  for (let live = level.a; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    const share =
      recordDeals(a, weight * dealsWith(hand, B_BELOW, C_BELOW, BC_BELOW)) +
      recordDeals(a | b, weight * dealsWith(hand, B_LEVEL, C_BELOW, NONE)) +
      recordDeals(a | c, weight * dealsWith(hand, B_BELOW, C_LEVEL, NONE)) +
      recordDeals(a | b | c, weight * dealsWith(hand, B_LEVEL, C_LEVEL, BC_LEVEL));
    if (lastTurn(0).player === <u32>job.subject) creditHand(lastTurn(0), liveAt(live), 0, share);
  }
  for (let live = level.b; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (hand.cards & taken) continue;
    recordDeals(b, weight * dealsWith(hand, A_BELOW, C_BELOW, AC_BELOW));
    recordDeals(b | c, weight * dealsWith(hand, A_BELOW, C_LEVEL, NONE));
  }
  for (let live = level.c; live; live = liveAt(live).next) {
    const hand = liveAt(live).hand;
    if (!(hand.cards & taken)) recordDeals(c, weight * dealsWith(hand, A_BELOW, B_BELOW, AB_BELOW));
  }
}

/** Once every hand is below, each of A's gets the weight of all its deals. */
function creditWeights(turn: Turn, taken: u64, weight: f64): void {
  for (let live = turn.liveStart; live < turn.liveEnd; live += LIVE_BYTES) {
    const hand = liveAt(live).hand;
    if (!(hand.cards & taken)) creditHand(turn, liveAt(live), weight * dealsWith(hand, B_BELOW, C_BELOW, BC_BELOW), 0);
  }
}

function clearBelow(turn: Turn, sums: u32, shared: u32): void {
  for (let live = turn.liveStart, end = turn.liveEnd; live < end; live += LIVE_BYTES) {
    clearHand(sums, liveAt(live).hand);
  }
  memory.fill(shared, 0, CARD_SUMS_BYTES);
}

/** Who wins when the turn at `place` holds the best of the three hands, and it is worth `value`. */
function winnersWith(place: u32, value: u32, best: u32, winners: u32): u32 {
  return select<u32>(winners, 0, value <= best) | (u32(value >= best) << lastTurn(place).player);
}

/** The earlier turns hold `taken`, and their `winners` the value `best`. A subject has one of them, or is A. */
export function playThreeRanges(taken: u64, best: u32, winners: u32, weight: f64): void {
  played.weight = 0;
  played.share = 0;
  for (let at = LEVELS; at < levelsEnd; at += LEVEL_BYTES) {
    const level = changetype<Level>(at);
    const a = winnersWith(0, level.value, best, winners);
    const b = winnersWith(1, level.value, best, winners);
    const c = winnersWith(2, level.value, best, winners);
    fillLevel(level, taken);
    playLevel(level, taken, a, b, c, weight);
    leaveLevel(level, taken);
  }
  if (lastTurn(0).player === <u32>job.subject) creditWeights(lastTurn(0), taken, weight);
  clearBelow(lastTurn(0), A_BELOW, AB_BELOW);
  clearBelow(lastTurn(1), B_BELOW, BC_BELOW);
  clearBelow(lastTurn(2), C_BELOW, AC_BELOW);
}
