// Ranks a batch of any game and street, a row at a time. A row is the hole cards and then the board, a byte for each.
import {
  cardNumbered,
  cardsOf,
  flushValue,
  keyOf,
  plainValue5,
  plainValue7,
  suitRanks,
  suitShift,
} from '../hand.kernel';
import { highRowOfCards, omahaFlushValue, pairOffset, preparePairs } from '../omaha.kernel';
import { BOARD_SIZE, SUIT_COUNT } from '../sizes.layout';
import { BATCH_CARDS, BATCH_VALUES } from './many-hands.kernel';

function cardIn(at: u32): v128 {
  return cardNumbered(load<u8>(at));
}

function rankIn(at: u32): u32 {
  return <u32>load<u8>(at) / SUIT_COUNT;
}

function sumOfThree(at: u32): v128 {
  return i32x4.add(i32x4.add(cardIn(at), cardIn(at + 1)), cardIn(at + 2));
}

/** The hand of three to seven cards. It has no loop, so that it is inlined. */
function sumOf(at: u32, size: u32): v128 {
  let hand = sumOfThree(at);
  if (size >= 4) hand = i32x4.add(hand, cardIn(at + 3));
  if (size >= 5) hand = i32x4.add(hand, cardIn(at + 4));
  if (size >= 6) hand = i32x4.add(hand, cardIn(at + 5));
  if (size >= 7) hand = i32x4.add(hand, cardIn(at + 6));
  return hand;
}

/** A repeated card carries, and a byte that is no card of the deck adds nothing: either leaves too few bits. */
function isSound(hand: v128, size: u32, deck: u64): bool {
  return <u32>popcnt(cardsOf(hand) & deck) === size;
}

/** The best five ranks that are left of the six in `key` when one of the `count` cards at `at` is left out. */
function bestWithoutOne(key: u32, at: u32, count: u32): u32 {
  let best: u32 = 0;
  for (let card = at; card < at + count; card++) best = max(best, plainValue5(key - keyOf(cardIn(card))));
  return best;
}

/** Ranks the best five of six or seven cards. Returns how many rows it ranked: fewer if it met a bad one. */
export function evaluateRows(count: u32, size: u32, deckCards: f64): u32 {
  const deck = <i64>deckCards;
  for (let row: u32 = 0, at = BATCH_CARDS; row < count; row++, at += size) {
    const hand = sumOf(at, size);
    if (!isSound(hand, size, deck)) return row;
    const key = keyOf(hand);
    const plain = size === 7 ? plainValue7(key) : bestWithoutOne(key, at, size);
    store<u16>(row << 1, max(plain, flushValue(suitRanks(cardsOf(hand), suitShift(hand, 5)))), BATCH_VALUES);
  }
  return count;
}

/** What the hole cards at `one` and `other` make in the row of a board. A rank is also the bit of its club. */
function pairIn(row: u32, one: u32, other: u32): u32 {
  return load<u16>(row + pairOffset(rankIn(one), rankIn(other)));
}

/** The best that the hole card at `card` makes with one of the first three. */
function bestWithThree(row: u32, hole: u32, card: u32): u32 {
  return max(max(pairIn(row, card, hole), pairIn(row, card, hole + 1)), pairIn(row, card, hole + 2));
}

/** Flushes apart, the best of a hand's pairs in the row of a whole board. */
function bestOnRiver(hole: u32, holeCards: u32, row: u32): u32 {
  const ofThree = max(max(pairIn(row, hole, hole + 1), pairIn(row, hole, hole + 2)), pairIn(row, hole + 1, hole + 2));
  const ofFour = max(ofThree, bestWithThree(row, hole, hole + 3));
  if (holeCards === 4) return ofFour;
  const ofFive = max(max(ofFour, bestWithThree(row, hole, hole + 4)), pairIn(row, hole + 4, hole + 3));
  if (holeCards === 5) return ofFive;
  const withLater = max(pairIn(row, hole + 5, hole + 3), pairIn(row, hole + 5, hole + 4));
  return max(max(ofFive, bestWithThree(row, hole, hole + 5)), withLater);
}

/** The same on a flop, which plays whole, or on a turn, of which one card is left out. */
function bestBeforeRiver(hole: u32, holeCards: u32, boardKey: u32, boardCards: u32): u32 {
  let best: u32 = 0;
  for (let second = hole + 1; second < hole + holeCards; second++) {
    for (let first = hole; first < second; first++) {
      const key = boardKey + keyOf(cardIn(first)) + keyOf(cardIn(second));
      best = max(best, boardCards === 3 ? plainValue5(key) : bestWithoutOne(key, hole + holeCards, boardCards));
    }
  }
  return best;
}

/** Ranks exactly two hole cards with three of the board. Returns how many rows it ranked. */
export function evaluateOmahaRows(count: u32, holeCards: u32, boardCards: u32, deckCards: f64): u32 {
  const deck = <i64>deckCards;
  const size = holeCards + boardCards;
  preparePairs();
  for (let row: u32 = 0, at = BATCH_CARDS; row < count; row++, at += size) {
    const hole = sumOf(at, holeCards);
    const board = sumOf(at + holeCards, boardCards);
    if (!isSound(i32x4.add(hole, board), size, deck)) return row;
    const plain =
      boardCards === BOARD_SIZE
        ? inline.always(bestOnRiver(at, holeCards, inline.always(highRowOfCards(keyOf(board), cardsOf(board)))))
        : bestBeforeRiver(at, holeCards, keyOf(board), boardCards);
    const shift = suitShift(board, 3);
    const flush = inline.always(omahaFlushValue(suitRanks(cardsOf(hole), shift), suitRanks(cardsOf(board), shift)));
    store<u16>(row << 1, max(plain, flush), BATCH_VALUES);
  }
  return count;
}
