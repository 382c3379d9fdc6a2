// Every seven-card hand in turn, for benchmarks: four cards, with each three that lie below them. As in a batch,
// every hand is looked up by its key, and those that hold a flush are then corrected.

import { cardNumbered, cardsOf, flushValue, keyOf, plainValue7, suitRanks } from '../hand.kernel';
import { CARD_COUNT, RANK_COUNT, SUIT_COUNT } from '../sizes.layout';

/** All lists of triples are ordered by their highest card. */
const TRIPLE_COUNT: u32 = 22100;
const TRIPLE_KEYS = memory.data(TRIPLE_COUNT * 4, 16);

// For each suit, and for one, two and three cards of it: the triples that have at least as many. A list starts with
// where the triples below each card end. An entry is a key and the ranks in the suit.
const LIST_HEAD_BYTES: u32 = (CARD_COUNT + 1) * 4;
const LIST_BYTES: u32 = LIST_HEAD_BYTES + 12961 * 8;
const LISTS = <u32>memory.data(SUIT_COUNT * 3 * LIST_BYTES, 16);

function listOf(suit: u32, fewest: u32): u32 {
  return LISTS + (suit * 3 + fewest - 1) * LIST_BYTES;
}

function addTriple(triple: v128, high: u32): void {
  for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) {
    const ranks = suitRanks(cardsOf(triple), suit * RANK_COUNT);
    for (let fewest: u32 = 1; fewest <= popcnt(ranks); fewest++) {
      const endAt = listOf(suit, fewest) + ((high + 1) << 2);
      const end = load<u32>(endAt);
      store<u32>(end, keyOf(triple));
      store<u32>(end, ranks, 4);
      store<u32>(endAt, end + 8);
    }
  }
}

export function prepareAllHands(): void {
  for (let high: u32 = 0, at: u32 = 0; high < CARD_COUNT; high++) {
    for (let list = LISTS; list < listOf(SUIT_COUNT, 1); list += LIST_BYTES) {
      store<u32>(list + ((high + 1) << 2), high ? load<u32>(list + (high << 2)) : list + LIST_HEAD_BYTES);
    }
    for (let middle: u32 = 0; middle < high; middle++) {
      for (let low: u32 = 0; low < middle; low++, at += 4) {
        const triple = i32x4.add(i32x4.add(cardNumbered(high), cardNumbered(middle)), cardNumbered(low));
        store<u32>(at, keyOf(triple), TRIPLE_KEYS);
        addTriple(triple, high);
      }
    }
  }
}

function sumOfFour(key: u32, at: u32): u32 {
  const two = plainValue7(key + load<u32>(at, TRIPLE_KEYS)) + plainValue7(key + load<u32>(at, TRIPLE_KEYS + 4));
  return two + plainValue7(key + load<u32>(at, TRIPLE_KEYS + 8)) + plainValue7(key + load<u32>(at, TRIPLE_KEYS + 12));
}

function sumOfPlainValues(key: u32, below: u32): u32 {
  const bytes = ((below * (below - 1) * (below - 2)) / 6) * 4;
  let sum: u32 = 0;
  let at: u32 = 0;
  for (; at < (bytes & ~31); at += 32) sum += sumOfFour(key, at) + sumOfFour(key, at + 16);
  for (; at < bytes; at += 4) sum += plainValue7(key + load<u32>(at, TRIPLE_KEYS));
  return sum;
}

/** What their flushes add to the plain values of the hands that a list completes. */
function gainFromFlushes(key: u32, ranks: u32, list: u32, below: u32): u32 {
  let gain: u32 = 0;
  for (let entry = list + LIST_HEAD_BYTES, end = load<u32>(list + (below << 2)); entry < end; entry += 8) {
    gain += flushValue(ranks | load<u32>(entry, 4)) - plainValue7(key + load<u32>(entry));
  }
  return gain;
}

/** Evaluates, one by one, every hand whose two highest cards are these, and adds up the values. */
export function sumHandsUnder(first: u32, second: u32): f64 {
  const two = i32x4.add(cardNumbered(first), cardNumbered(second));
  let sum: u64 = 0;
  for (let third: u32 = 4; third < second; third++) {
    for (let fourth: u32 = 3; fourth < third; fourth++) {
      const four = i32x4.add(two, i32x4.add(cardNumbered(third), cardNumbered(fourth)));
      sum += sumOfPlainValues(keyOf(four), fourth);
      for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) {
        const ranks = suitRanks(cardsOf(four), suit * RANK_COUNT);
        if (popcnt(ranks) >= 2) sum += gainFromFlushes(keyOf(four), ranks, listOf(suit, 5 - popcnt(ranks)), fourth);
      }
    }
  }
  return <f64>sum;
}
