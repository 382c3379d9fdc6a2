// The job at hand: its rules, its board, each player's range, and the deal being played.

import { cardNumbered, cardsOf, FULL_DECK, handOf } from '../../evaluator/hand.kernel';
import { preparePairs } from '../../evaluator/omaha.kernel';
import { BOARD_SIZE, MAX_PLAYERS } from '../../evaluator/sizes.layout';

/** Only this file writes to it. */
@unmanaged
class Job {
  board: u64;
  /** The cards that are neither dead nor on the board. */
  deck: u64;
  playerCount: u32;
  holeCards: u32;
  /** The player whose results are broken down, or -1. */
  subject: i32;
  /** The end of the memory that this job has claimed. */
  heapEnd: u32;
  playsExactlyTwo: bool;
  splitsLow: bool;
}

export const job = changetype<Job>(memory.data(offsetof<Job>(), 16));

/** The hand that each player holds now. */
const SEATS = memory.data(MAX_PLAYERS * 16, 16);

// A range is a run of entries: a hand (16 bytes), its weight (f64), and a chance (f32) for the sampler.
export const ENTRY_BYTES: u32 = 32;
export const ENTRY_WEIGHT: u32 = 16;
export const ENTRY_CHANCE: u32 = 24;
/** By player: where the entries start. They end where the next player's start. */
const FIRST_ENTRIES = memory.data((MAX_PLAYERS + 1) * 4, 16);

function endLastRange(): void {
  store<u32>(job.playerCount << 2, job.heapEnd, FIRST_ENTRIES);
}

/** Card sets cross from JavaScript as doubles, which hold 52 bits exactly. */
export function startJob(holeCards: u32, splitsLow: bool, board: f64, dead: f64, subject: i32): void {
  job.holeCards = holeCards;
  job.playsExactlyTwo = holeCards > 2;
  job.splitsLow = splitsLow;
  job.subject = subject;
  job.board = <i64>board;
  job.deck = FULL_DECK & ~job.board & ~(<i64>dead);
  job.playerCount = 0;
  job.heapEnd = (<u32>__heap_base + 63) & ~63;
  endLastRange();
  if (job.playsExactlyTwo) preparePairs();
}

/** Moves a card, by its number, out of the deck. Returns false if the deck does not have it. */
export function takeCard(number: u8, toBoard: bool): bool {
  const card = cardsOf(cardNumbered(number)) & job.deck;
  job.deck ^= card;
  if (toBoard) job.board |= card;
  return card !== 0;
}

export function cardsToCome(shown: u64): u32 {
  return BOARD_SIZE - <u32>popcnt(shown);
}

export function choose(total: u32, count: u32): u32 {
  let ways: u32 = 1;
  for (let chosen: u32 = 0; chosen < count; chosen++) ways = (ways * (total - chosen)) / (chosen + 1);
  return ways;
}

/** The ways to finish the board out of so many cards. */
export function runoutCount(cards: u32): u32 {
  return choose(cards, cardsToCome(job.board));
}

/** Memory that lasts until the next job, or until `release`. One claim follows another without a gap. */
export function claim(bytes: u32): u32 {
  const start = job.heapEnd;
  job.heapEnd += bytes;
  const missingPages = <i32>(job.heapEnd >> 16) + 1 - memory.size();
  if (missingPages > 0) memory.grow(missingPages);
  return start;
}

export function release(from: u32): void {
  job.heapEnd = from;
}

/** A player who is given no entries holds a random hand. */
export function addPlayer(): void {
  job.playerCount++;
  endLastRange();
}

export function addEntry(cards: f64, weight: f64): void {
  const entry = claim(ENTRY_BYTES);
  v128.store(entry, handOf(<i64>cards));
  store<f64>(entry, weight, ENTRY_WEIGHT);
  endLastRange();
}

export function firstEntry(player: u32): u32 {
  return load<u32>(player << 2, FIRST_ENTRIES);
}

export function endOfEntries(player: u32): u32 {
  return firstEntry(player + 1);
}

export function entryCount(player: u32): u32 {
  return (endOfEntries(player) - firstEntry(player)) / ENTRY_BYTES;
}

export function seat(player: u32, hand: v128): void {
  v128.store(player << 4, hand, SEATS);
}

/** An Omaha hand is ranked by its pairs of cards, so it needs no key. */
export function seatHand(player: u32, cards: u64): void {
  seat(player, job.playsExactlyTwo ? i64x2(cards, 0) : handOf(cards));
}

export function seatCards(player: u32, cards: f64): void {
  seatHand(player, <i64>cards);
}

export function seatedCards(player: u32): u64 {
  return load<u64>(player << 4, SEATS);
}

export function seatedKey(player: u32): u32 {
  return load<u32>(player << 4, SEATS + 8);
}

/** By player, in a sampled deal: the place in their range of the hand that they hold. */
const HAND_NUMBERS = memory.data(MAX_PLAYERS * 4, 16);

export function handNumber(player: u32): u32 {
  return load<u32>(player << 2, HAND_NUMBERS);
}

export function setHandNumber(player: u32, number: u32): void {
  store<u32>(player << 2, number, HAND_NUMBERS);
}

/** The winners so far, as a mask of players, once `player` has shown `value` against the `best` before it. */
export function winnersAfter(winners: u32, best: u32, player: u32, value: u32): u32 {
  return select<u32>(0, winners, value > best) | (u32(value >= best) << player);
}
