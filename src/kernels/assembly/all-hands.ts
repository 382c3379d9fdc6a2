// Every seven-card hand in turn, for benchmarks.
import { cardNumbered, cardsOf, keyOf, longSuits, PLACES, plainValue7, suitShift, value7 } from './hand';

/** Every two cards, ordered so that those below any card come first. */
const PAIRS = memory.data(1326 * 16, 16);

export function preparePairs(): void {
  let at: u32 = 0;
  for (let high: u32 = 0; high < PLACES; high++) {
    for (let low: u32 = 0; low < high; low++, at += 16)
      v128.store(at, i32x4.add(cardNumbered(high), cardNumbered(low)), PAIRS);
  }
}

function sumOverPairs(five: v128, below: u32): u32 {
  const end = below * (below - 1) * 8;
  const key = keyOf(five);
  let sum: u32 = 0;
  if (longSuits(five, 3)) {
    const cards = cardsOf(five);
    const shift = suitShift(five, 3);
    for (let at: u32 = 0; at < end; at += 16) {
      sum += value7(key + load<u32>(at, PAIRS + 8), cards | load<u64>(at, PAIRS), shift);
    }
  } else {
    for (let at: u32 = 0; at < end; at += 16) sum += plainValue7(key + load<u32>(at, PAIRS + 8));
  }
  return sum;
}

/** Evaluates, one by one, every hand whose two highest cards are these, and adds up the values. */
export function sumHandsUnder(first: u32, second: u32): f64 {
  const two = i32x4.add(cardNumbered(first), cardNumbered(second));
  let sum: u64 = 0;
  for (let third: u32 = 4; third < second; third++) {
    for (let fourth: u32 = 3; fourth < third; fourth++) {
      const four = i32x4.add(two, i32x4.add(cardNumbered(third), cardNumbered(fourth)));
      for (let fifth: u32 = 2; fifth < fourth; fifth++) {
        sum += sumOverPairs(i32x4.add(four, cardNumbered(fifth)), fifth);
      }
    }
  }
  return <f64>sum;
}
