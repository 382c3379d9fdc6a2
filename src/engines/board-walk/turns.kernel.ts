// The ranges of a board walk, in the order in which they are dealt, and their values on the board at hand.

import { cardsOf, flushValue, keyOf, longSuits, plainValue7, suitRanks, suitShift } from '../../evaluator/hand.kernel';
import { COMBO_COUNT, MAX_PLAYERS, RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { ENTRY_BYTES, ENTRY_WEIGHT, firstEntry } from '../core/job.kernel';

@unmanaged
export class Hand {
  cards: u64;
  weight: f64;
  /** What the last player's range gives these two cards, in the parts of prefix-weights.ts. */
  lastWeight: f64;
  key: u32;
  /** On the board's ranks, flushes apart. */
  plainValue: u16;
  /** Its cards, as 4 * rank + suit. */
  low: u8;
  high: u8;
}

/** A hand that the board leaves possible. */
@unmanaged
export class LiveHand {
  hand: Hand;
  value: u32;
  /** For three-ranges.ts: the address of the turn's next hand of this value, or 0. */
  next: u32;
}

/** A player's place in the walk, with the addresses at which their hands and live hands start and end. */
@unmanaged
export class Turn {
  player: u32;
  /** Where the first hand of the whole range lies, or would if this walk had it. */
  rangeStart: u32;
  start: u32;
  end: u32;
  liveStart: u32;
  liveEnd: u32;
}

export const HAND_BYTES = <u32>offsetof<Hand>();
export const LIVE_BYTES = <u32>offsetof<LiveHand>();
const TURN_BYTES = <u32>offsetof<Turn>();

const TURNS = <u32>memory.data(MAX_PLAYERS * TURN_BYTES, 16);
const HANDS = <u32>memory.data(MAX_PLAYERS * COMBO_COUNT * HAND_BYTES, 64);
const LIVE_HANDS = <u32>memory.data(MAX_PLAYERS * (COMBO_COUNT + 1) * LIVE_BYTES, 16);

export function turnAt(place: u32): Turn {
  return changetype<Turn>(TURNS + place * TURN_BYTES);
}

export function handAt(address: u32): Hand {
  return changetype<Hand>(address);
}

export function liveAt(address: u32): LiveHand {
  return changetype<LiveHand>(address);
}

export function rankOf(card: u32): u32 {
  return card / SUIT_COUNT;
}

export function suitOf(card: u32): u32 {
  return card % SUIT_COUNT;
}

/** A set of cards with each at the bit 4 * rank + suit. */
export function byNumber(cards: u64): u64 {
  let numbered: u64 = 0;
  for (let rest = cards; rest; rest &= rest - 1) {
    const bit = <u32>ctz(rest);
    numbered |= (<u64>1) << ((bit % RANK_COUNT) * SUIT_COUNT + bit / RANK_COUNT);
  }
  return numbered;
}

export function indexInRange(turn: Turn, hand: Hand): u32 {
  return (changetype<u32>(hand) - turn.rangeStart) / HAND_BYTES;
}

/** Gives a turn to a player's hands from `from` up to `to`. */
export function setWalkTurn(place: u32, player: u32, from: u32, to: u32): void {
  const turn = turnAt(place);
  turn.player = player;
  turn.rangeStart = HANDS + place * COMBO_COUNT * HAND_BYTES;
  turn.start = turn.rangeStart + from * HAND_BYTES;
  turn.end = turn.rangeStart + to * HAND_BYTES;
  turn.liveStart = LIVE_HANDS + place * (COMBO_COUNT + 1) * LIVE_BYTES;
  for (let index = from; index < to; index++) {
    const entry = firstEntry(player) + index * ENTRY_BYTES;
    const hand = handAt(turn.rangeStart + index * HAND_BYTES);
    hand.cards = cardsOf(v128.load(entry));
    hand.key = keyOf(v128.load(entry));
    hand.weight = load<f64>(entry, ENTRY_WEIGHT);
    hand.low = <u8>ctz(byNumber(hand.cards));
    hand.high = <u8>(63 - clz(byNumber(hand.cards)));
  }
}

/** Once for all boards with the ranks of `boardKey`. */
export function rankWithoutSuits(turn: Turn, boardKey: u32): void {
  for (let at = turn.start, end = turn.end; at < end; at += HAND_BYTES) {
    handAt(at).plainValue = <u16>plainValue7(boardKey + handAt(at).key);
  }
}

/** A hand that clashes with the board is overwritten by the next. */
function addLive(live: u32, hand: Hand, value: u32, boardCards: u64): u32 {
  const isLive = (hand.cards & boardCards) === 0;
  liveAt(live).value = value;
  liveAt(live).hand = hand;
  return select<u32>(live + LIVE_BYTES, live, isLive);
}

function listPlainHands(turn: Turn, boardCards: u64): void {
  let live = turn.liveStart;
  for (let at = turn.start, end = turn.end; at < end; at += HAND_BYTES) {
    live = addLive(live, handAt(at), handAt(at).plainValue, boardCards);
  }
  turn.liveEnd = live;
}

function listHandsWithFlushes(turn: Turn, boardCards: u64, shift: u32): void {
  let live = turn.liveStart;
  for (let at = turn.start, end = turn.end; at < end; at += HAND_BYTES) {
    const flush = flushValue(suitRanks(boardCards | handAt(at).cards, shift));
    live = addLive(live, handAt(at), max<u32>(handAt(at).plainValue, flush), boardCards);
  }
  turn.liveEnd = live;
}

export function rankLiveHands(turn: Turn, fullBoard: v128): void {
  if (longSuits(fullBoard, 3)) listHandsWithFlushes(turn, cardsOf(fullBoard), suitShift(fullBoard, 3));
  else listPlainHands(turn, cardsOf(fullBoard));
}
