// Every seven-card hand in turn, for benchmarks.
import { cardNumbered, cardsOf, keyOf, longSuits, PLACES, plainValue7, RANKS, SUITS, suitShift, value7 } from './hand';

// Every two cards, every two of each suit, and every three, ordered so that those below any card come first.
const PAIRS = <u32>memory.data(1326 * 16, 16);
const SUITED_PAIRS = <u32>memory.data(4 * 78 * 16, 16);
const SUITED_PAIRS_BYTES: u32 = 78 * 16;
const TRIPLE_KEYS = memory.data(22100 * 4, 16);

function listPairs(list: u32, first: u32, step: u32): void {
  for (let high = first, at = list; high < PLACES; high += step) {
    for (let low = first; low < high; low += step, at += 16)
      v128.store(at, i32x4.add(cardNumbered(high), cardNumbered(low)));
  }
}

export function prepareAllHands(): void {
  listPairs(PAIRS, 0, 1);
  for (let high: u32 = 2, at: u32 = 0; high < PLACES; high++) {
    for (let pair: u32 = 0; pair < bytesOfPairs(high); pair += 16, at += 4) {
      store<u32>(at, keyOf(cardNumbered(high)) + load<u32>(pair, PAIRS + 8), TRIPLE_KEYS);
    }
  }
  for (let suit: u32 = 0; suit < SUITS; suit++) listPairs(SUITED_PAIRS + suit * SUITED_PAIRS_BYTES, suit, SUITS);
}

function bytesOfPairs(cards: u32): u32 {
  return cards * (cards - 1) * 8;
}

function sumOfFour(key: u32, at: u32): u32 {
  const two = plainValue7(key + load<u32>(at, TRIPLE_KEYS)) + plainValue7(key + load<u32>(at, TRIPLE_KEYS + 4));
  return two + plainValue7(key + load<u32>(at, TRIPLE_KEYS + 8)) + plainValue7(key + load<u32>(at, TRIPLE_KEYS + 12));
}

/** The values, flushes apart, of four cards with every three below the card `below`. */
function sumOfPlainValues(key: u32, below: u32): u32 {
  const bytes = (bytesOfPairs(below) * (below - 2)) / 12;
  let sum: u32 = 0;
  let at: u32 = 0;
  for (; at < (bytes & ~31); at += 32) sum += sumOfFour(key, at) + sumOfFour(key, at + 16);
  for (; at < bytes; at += 4) sum += plainValue7(key + load<u32>(at, TRIPLE_KEYS));
  return sum;
}

/** What flushes add to the plain values of five cards with each of some pairs. */
function gainFromFlushes(key: u32, cards: u64, shift: u32, pairs: u32, bytes: u32): u32 {
  let gain: u32 = 0;
  for (let pair = pairs; pair < pairs + bytes; pair += 16) {
    const fullKey = key + load<u32>(pair, 8);
    gain += value7(fullKey, cards | load<u64>(pair), shift) - plainValue7(fullKey);
  }
  return gain;
}

function gainOverPairs(five: v128, below: u32): u32 {
  const shift = suitShift(five, 3);
  if (longSuits(five, 4)) return gainFromFlushes(keyOf(five), cardsOf(five), shift, PAIRS, bytesOfPairs(below));
  const suit = shift / RANKS;
  const suitedBytes = bytesOfPairs((below + SUITS - 1 - suit) / SUITS);
  return gainFromFlushes(keyOf(five), cardsOf(five), shift, SUITED_PAIRS + suit * SUITED_PAIRS_BYTES, suitedBytes);
}

/** Evaluates, one by one, every hand whose two highest cards are these, and adds up the values. */
export function sumHandsUnder(first: u32, second: u32): f64 {
  const two = i32x4.add(cardNumbered(first), cardNumbered(second));
  let sum: u64 = 0;
  for (let third: u32 = 4; third < second; third++) {
    for (let fourth: u32 = 3; fourth < third; fourth++) {
      const four = i32x4.add(two, i32x4.add(cardNumbered(third), cardNumbered(fourth)));
      sum += sumOfPlainValues(keyOf(four), fourth);
      for (let fifth: u32 = 2; fifth < fourth; fifth++) {
        const five = i32x4.add(four, cardNumbered(fifth));
        if (longSuits(five, 3)) sum += gainOverPairs(five, fifth);
      }
    }
  }
  return <f64>sum;
}
