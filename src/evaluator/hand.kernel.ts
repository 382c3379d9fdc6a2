// A card is one 128-bit vector, and a hand is the sum of its cards:
//
//   127        96 95        64 63   52 51      39 38      26 25      13 12       0
//   ┌────────────┬────────────┬───────┬──────────┬──────────┬──────────┬──────────┐
//   │ suit counts│  rank key  │   0   │  spades  │  hearts  │ diamonds │  clubs   │
//   └────────────┴────────────┴───────┴──────────┴──────────┴──────────┴──────────┘
//     4 bits each               the set of cards: a card's bit is 13 * suit + rank
import { BUCKET_SHIFT_5, BUCKET_SHIFT_7, CARD_COUNT, RANK_COUNT, SLOTS_5, SLOTS_7, SUIT_COUNT } from './sizes.layout';

export const FULL_DECK: u64 = ((<u64>1) << CARD_COUNT) - 1;
const SUIT_MASK: u32 = 0x1fff;
/** The four twos, as a set of cards. */
export const TWOS: u64 = 0x8004002001;
const ONE_OF_EACH_SUIT: u32 = 0x1111;
const EIGHT_OF_ANY_SUIT: u32 = 0x8888;

// kernel.ts fills these from tables/. hash.ts describes the hash.
export const RANK_KEYS = memory.data(RANK_COUNT * 4, 16);
export const FLUSHES = memory.data((1 << RANK_COUNT) * 2, 16);
export const DISPLACEMENTS_7 = memory.data(1 << (32 - BUCKET_SHIFT_7), 16);
export const VALUES_7 = memory.data(SLOTS_7 * 2, 16);
export const DISPLACEMENTS_5 = memory.data(1 << (32 - BUCKET_SHIFT_5), 16);
export const VALUES_5 = memory.data(SLOTS_5 * 2, 16);

const CARDS_BY_BIT = memory.data(CARD_COUNT * 16, 16);
/** By 4 * rank + suit. The bytes that are no card have an empty hand. */
const CARDS_BY_NUMBER = memory.data(256 * 16, 16);

export function prepareCards(): void {
  for (let bit: u32 = 0; bit < CARD_COUNT; bit++) {
    const rank = bit % RANK_COUNT;
    const suit = bit / RANK_COUNT;
    const card = i64x2((<i64>1) << bit, ((<i64>1) << (32 + 4 * suit)) | rankKey(rank));
    v128.store(bit << 4, card, CARDS_BY_BIT);
    v128.store((rank * SUIT_COUNT + suit) << 4, card, CARDS_BY_NUMBER);
  }
}

export function rankKey(rank: u32): u32 {
  return load<u32>(rank << 2, RANK_KEYS);
}

export function cardAt(bit: u32): v128 {
  return v128.load(bit << 4, CARDS_BY_BIT);
}

export function cardNumbered(number: u32): v128 {
  return v128.load(number << 4, CARDS_BY_NUMBER);
}

export function handOf(cards: u64): v128 {
  let hand = i32x4.splat(0);
  for (let rest = cards; rest; rest &= rest - 1) hand = i32x4.add(hand, cardAt(<u32>ctz(rest)));
  return hand;
}

export function cardsOf(hand: v128): u64 {
  return i64x2.extract_lane(hand, 0);
}

export function keyOf(hand: v128): u32 {
  return i32x4.extract_lane(hand, 2);
}

/** Not zero if the hand has `count` cards or more of one suit. */
export function longSuits(hand: v128, count: u32): u32 {
  return (i32x4.extract_lane(hand, 3) + (8 - count) * ONE_OF_EACH_SUIT) & EIGHT_OF_ANY_SUIT;
}

/** Where the suit with `count` cards or more starts; without one, the empty bits above the spades. */
export function suitShift(hand: v128, count: u32): u32 {
  return (ctz(longSuits(hand, count) | 0x10000) >> 2) * RANK_COUNT;
}

export function suitRanks(cards: u64, shift: u32): u32 {
  return <u32>(cards >> shift) & SUIT_MASK;
}

/** The ranks that `cards` holds in any suit, a bit for each. */
export function ranksHeld(cards: u64): u32 {
  return suitRanks(cards | (cards >> 13) | (cards >> 26) | (cards >> 39), 0);
}

export function cardsOfRank(rank: u32): u64 {
  return TWOS << rank;
}

export function flushValue(ranks: u32): u32 {
  return load<u16>(ranks << 1, FLUSHES);
}

/** The value of seven cards, flushes apart. */
export function plainValue7(key: u32): u32 {
  return load<u16>((key + load<u8>(key >> BUCKET_SHIFT_7, DISPLACEMENTS_7)) & (2 * SLOTS_7 - 2), VALUES_7);
}

/** An even number of its own for each set of five ranks: twice its slot. */
export function offset5(key: u32): u32 {
  return (key + load<u8>(key >> BUCKET_SHIFT_5, DISPLACEMENTS_5)) & (2 * SLOTS_5 - 2);
}

export function plainValue5(key: u32): u32 {
  return load<u16>(offset5(key), VALUES_5);
}

/** The value of seven cards. Only the suit at `shift` can hold a flush. */
export function value7(key: u32, cards: u64, shift: u32): u32 {
  return max(plainValue7(key), flushValue(suitRanks(cards, shift)));
}
