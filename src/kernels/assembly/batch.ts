import {
  CARDS_BY_NUMBER,
  cardsOf,
  flushValue,
  keyOf,
  longSuits,
  PLACES,
  plainValue7,
  suitRanks,
  suitShift,
  value7,
} from './hand';

export const BATCH_SIZE: u32 = 2048;
export const BATCH_CARDS = memory.data(2048 * 7, 16);
export const BATCH_VALUES = memory.data(2048 * 2, 16);

function card(number: u32): v128 {
  return v128.load(number << 4, CARDS_BY_NUMBER);
}

/** Ranks hands from BATCH_CARDS into BATCH_VALUES. Returns how many it ranked: fewer if it met a bad hand. */
export function evaluateBatch(count: u32): u32 {
  for (let index: u32 = 0, at: u32 = 0; index < count; index++, at += 7) {
    let hand = i32x4.add(card(load<u8>(at, BATCH_CARDS)), card(load<u8>(at, BATCH_CARDS + 1)));
    hand = i32x4.add(hand, card(load<u8>(at, BATCH_CARDS + 2)));
    hand = i32x4.add(hand, card(load<u8>(at, BATCH_CARDS + 3)));
    hand = i32x4.add(hand, card(load<u8>(at, BATCH_CARDS + 4)));
    hand = i32x4.add(hand, card(load<u8>(at, BATCH_CARDS + 5)));
    hand = i32x4.add(hand, card(load<u8>(at, BATCH_CARDS + 6)));
    // A repeated card carries, and a byte that is no card adds nothing: either leaves fewer than seven bits.
    if (popcnt(cardsOf(hand)) !== 7) return index;
    let value = plainValue7(keyOf(hand));
    if (longSuits(hand, 5)) value = flushValue(suitRanks(cardsOf(hand), suitShift(hand, 5)));
    store<u16>(index << 1, value, BATCH_VALUES);
  }
  return count;
}

/** Every two cards, ordered so that those below any card come first. */
const PAIRS = memory.data(1326 * 16, 16);

export function preparePairs(): void {
  let at: u32 = 0;
  for (let high: u32 = 0; high < PLACES; high++) {
    for (let low: u32 = 0; low < high; low++, at += 16) v128.store(at, i32x4.add(card(high), card(low)), PAIRS);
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
  const two = i32x4.add(card(first), card(second));
  let sum: u64 = 0;
  for (let third: u32 = 4; third < second; third++) {
    for (let fourth: u32 = 3; fourth < third; fourth++) {
      const four = i32x4.add(two, i32x4.add(card(third), card(fourth)));
      for (let fifth: u32 = 2; fifth < fourth; fifth++) {
        sum += sumOverPairs(i32x4.add(four, card(fifth)), fifth);
      }
    }
  }
  return <f64>sum;
}
