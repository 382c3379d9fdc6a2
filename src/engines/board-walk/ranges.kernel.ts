// What all of the board walk shares: its state, its ranges in the order in which they are dealt, and their values on
// the board at hand.
import { cardsOf, flushValue, keyOf, longSuits, plainValue7, suitRanks, suitShift } from '../../evaluator/hand.kernel';
import { COMBO_COUNT, MAX_PLAYERS, RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { ENTRY_BYTES, ENTRY_WEIGHT, firstEntry } from '../core/job.kernel';
import {
  addCell,
  cellsAt,
  creditNextCards,
  creditSubject,
  rankPairOf,
  setSubjectHand,
  subjects,
} from '../core/tally.kernel';
import { RANK_PAIRS } from '../core/tally.layout';

@unmanaged
export class Hand {
  cards: u64;
  weight: f64;
  /** What the last player's range gives these two cards, in whole grains. */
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
  /** For three-ranges.kernel.ts: the address of the range's next hand of this value, or 0. */
  next: u32;
}

/** A player's range, with the addresses at which its hands and live hands start and end. */
@unmanaged
export class Range {
  player: u32;
  /** Where the first hand of the whole range lies, or would if this walk had it. */
  wholeStart: u32;
  start: u32;
  end: u32;
  liveStart: u32;
  liveEnd: u32;
}

@unmanaged
class BoardWalk {
  /** The cards of the known hands. No range holds them, so they need not be taken out of one. */
  knownCards: u64;
  /** After a weighing: the weight of the last range's hands that are worth less than a value, as much, and more. */
  less: f64;
  equal: f64;
  more: f64;
  /** After `playThreeRanges`: the weight of its deals, and the subject's share of it. */
  playedWeight: f64;
  playedShare: f64;
  /** The first ranges, whose hands are dealt one by one. */
  walkedRanges: u32;
  symmetries: u32;
  /** The range and the hand of the subject, while it is one of the walked. */
  subjectRange: Range;
  subjectHand: LiveHand;
  /** How many runouts are listed for the set of ranks at hand. */
  runoutCount: u32;
  /** Where the suit with three cards or more on this board starts. */
  flushShift: u32;
  /** The offset of the last row of prefix weights, which holds every hand. */
  topRow: u32;
  /** The bytes that each list of heads-up.kernel.ts uses. */
  squaresBytes: u32;
  /** The end of the list of levels in three-ranges.kernel.ts. */
  levelsEnd: u32;
  creditsNext: bool;
  /** Two players, and no breakdown tells the hands of the first apart. */
  isHeadsUp: bool;
}

export const walk = changetype<BoardWalk>(memory.data(offsetof<BoardWalk>(), 16));

export const HAND_BYTES = <u32>offsetof<Hand>();
export const LIVE_BYTES = <u32>offsetof<LiveHand>();
const RANGE_BYTES = <u32>offsetof<Range>();

const RANGES = <u32>memory.data(MAX_PLAYERS * RANGE_BYTES, 16);
const HANDS = <u32>memory.data(MAX_PLAYERS * COMBO_COUNT * HAND_BYTES, 64);
const LIVE_HANDS = <u32>memory.data(MAX_PLAYERS * (COMBO_COUNT + 1) * LIVE_BYTES, 16);

export function rangeAt(place: u32): Range {
  return changetype<Range>(RANGES + place * RANGE_BYTES);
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

function indexInRange(range: Range, hand: Hand): u32 {
  return (changetype<u32>(hand) - range.wholeStart) / HAND_BYTES;
}

/** Puts a player's hands from `from` up to `to` at a place in the order of the deal. */
export function setWalkRange(place: u32, player: u32, from: u32, to: u32): void {
  const range = rangeAt(place);
  range.player = player;
  range.wholeStart = HANDS + place * COMBO_COUNT * HAND_BYTES;
  range.start = range.wholeStart + from * HAND_BYTES;
  range.end = range.wholeStart + to * HAND_BYTES;
  range.liveStart = LIVE_HANDS + place * (COMBO_COUNT + 1) * LIVE_BYTES;
  for (let index = from; index < to; index++) {
    const entry = firstEntry(player) + index * ENTRY_BYTES;
    const hand = handAt(range.wholeStart + index * HAND_BYTES);
    hand.cards = cardsOf(v128.load(entry));
    hand.key = keyOf(v128.load(entry));
    hand.weight = load<f64>(entry, ENTRY_WEIGHT);
    hand.low = <u8>ctz(byNumber(hand.cards));
    hand.high = <u8>(63 - clz(byNumber(hand.cards)));
  }
}

/** Once for all boards with the ranks of `boardKey`. */
export function rankWithoutSuits(range: Range, boardKey: u32): void {
  for (let at = range.start, end = range.end; at < end; at += HAND_BYTES) {
    handAt(at).plainValue = <u16>plainValue7(boardKey + handAt(at).key);
  }
}

/**
 * Returns where the next hand goes. One that clashes with the board is written too, to save a branch, and then
 * overwritten.
 */
function addLive(live: u32, hand: Hand, value: u32, boardCards: u64): u32 {
  const isLive = (hand.cards & boardCards) === 0;
  liveAt(live).value = value;
  liveAt(live).hand = hand;
  return select<u32>(live + LIVE_BYTES, live, isLive);
}

function listPlainHands(range: Range, boardCards: u64): void {
  let live = range.liveStart;
  for (let at = range.start, end = range.end; at < end; at += HAND_BYTES) {
    live = addLive(live, handAt(at), handAt(at).plainValue, boardCards);
  }
  range.liveEnd = live;
}

function listHandsWithFlushes(range: Range, boardCards: u64, shift: u32): void {
  let live = range.liveStart;
  for (let at = range.start, end = range.end; at < end; at += HAND_BYTES) {
    const flush = flushValue(suitRanks(boardCards | handAt(at).cards, shift));
    live = addLive(live, handAt(at), max<u32>(handAt(at).plainValue, flush), boardCards);
  }
  range.liveEnd = live;
}

export function rankLiveHands(range: Range, fullBoard: v128): void {
  if (longSuits(fullBoard, 3)) listHandsWithFlushes(range, cardsOf(fullBoard), suitShift(fullBoard, 3));
  else listPlainHands(range, cardsOf(fullBoard));
}

// Levels are the few values that the ranges make on this board, numbered from the lowest. Each value that is made sets
// a bit, and a value's level is the number of bits up to its own. That sorts the hands without comparing any.

/** A board allows 91 values without a flush, and fewer with one. */
export const MOST_LEVELS: u32 = 2 * 91;

/** For each 64 values: a bit for each that is made, and then how many (u32) lower ones are. */
const WORD_BYTES: u32 = 16;
const WORDS_BYTES: u32 = 118 * WORD_BYTES;
const MADE = memory.data(WORDS_BYTES, 16);
const BEFORE = MADE + 8;

function wordOf(value: u32): u32 {
  return (value >> 2) & -WORD_BYTES;
}

export function clearLevels(): void {
  for (let at: u32 = 0; at < WORDS_BYTES; at += 2 * WORD_BYTES) {
    store<u64>(at, 0, MADE);
    store<u64>(at, 0, MADE + WORD_BYTES);
  }
}

export function addLevels(range: Range): void {
  for (let live = range.liveStart, end = range.liveEnd; live < end; live += LIVE_BYTES) {
    const value = liveAt(live).value;
    store<u64>(wordOf(value), load<u64>(wordOf(value), MADE) | ((<u64>1) << value), MADE);
  }
}

/** Call after the last `addLevels`. Returns how many there are. */
export function numberLevels(): u32 {
  let levels: u32 = 0;
  for (let at: u32 = 0; at < WORDS_BYTES; at += 2 * WORD_BYTES) {
    store<u32>(at, levels, BEFORE);
    levels += <u32>popcnt(load<u64>(at, MADE));
    store<u32>(at, levels, BEFORE + WORD_BYTES);
    levels += <u32>popcnt(load<u64>(at, MADE + WORD_BYTES));
  }
  return levels;
}

/** The value's word, shifted so that its own bit is the top one and those of higher values are gone. */
function madeUpTo(value: u32): u64 {
  return load<u64>(wordOf(value), MADE) << ~value;
}

export function levelsUpTo(value: u32): u32 {
  return load<u32>(wordOf(value), BEFORE) + <u32>popcnt(madeUpTo(value));
}

/** 1 if the value is made, else 0. */
export function levelsAt(value: u32): u32 {
  return <u32>(madeUpTo(value) >> 63);
}

/**
 * The subject's hands of one kind, and their cell so far on this board. Hands of the same ranks flop alike, unless both
 * cards are of the board's flush suit, so what a kind flops is looked up once for a board.
 */
@unmanaged
class Kind {
  weight: f64;
  share: f64;
  /** Any one of them, or 0. */
  example: u64;
}

const KIND_BYTES: u32 = 32;
const KINDS = <u32>memory.data(2 * RANK_PAIRS * KIND_BYTES, 16);

export function creditHand(range: Range, live: LiveHand, weight: f64, share: f64): void {
  const hand = live.hand;
  setSubjectHand(indexInRange(range, hand));
  creditSubject(live.value, weight, share);
  if (!subjects.creditsFlopped) return;
  const isSuited = popcnt(suitRanks(hand.cards, walk.flushShift)) === 2;
  const kind = KINDS + (2 * rankPairOf(rankOf(hand.high), rankOf(hand.low)) + u32(isSuited)) * KIND_BYTES;
  addCell(kind, f64x2(weight, share));
  changetype<Kind>(kind).example = hand.cards;
}

export function creditRunout(cards: u64): void {
  creditNextCards(cards);
  if (!subjects.creditsFlopped) return;
  for (let at = KINDS; at < KINDS + 2 * RANK_PAIRS * KIND_BYTES; at += KIND_BYTES) {
    const kind = changetype<Kind>(at);
    if (!kind.example) continue;
    cellsAt(0).creditFlopped(kind.example, v128.load(at));
    v128.store(at, f64x2.splat(0));
    kind.example = 0;
  }
}
