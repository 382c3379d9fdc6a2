// The stub: the cards that a deal leaves, from which random hands and boards are drawn without being put back.

import { cardAt } from '../../evaluator/hand.kernel';
import { CARD_COUNT } from '../../evaluator/sizes.layout';
import { randomWords } from '../core/random.kernel';

/** The bits of the cards that no known hand holds, in order. */
const FRESH_STUB = memory.data(64, 16);
const STUB = memory.data(64, 16);

/** What `draw` made: a hand every 16 bytes. */
export const DRAWN = <u32>memory.data(CARD_COUNT * 16, 16);

let freshCards: u64 = 0;
let cardsLeft: u32 = 0;

export function stubSize(): u32 {
  return cardsLeft;
}

export function prepareStub(cards: u64): void {
  freshCards = cards;
  for (let rest = cards, at: u32 = 0; rest; rest &= rest - 1, at++) store<u8>(at, <u32>ctz(rest), FRESH_STUB);
}

/** Makes the stub afresh, without `taken`. */
export function gatherStub(taken: u64): void {
  v128.store(STUB, v128.load(FRESH_STUB));
  v128.store(STUB + 16, v128.load(FRESH_STUB + 16));
  v128.store(STUB + 32, v128.load(FRESH_STUB + 32));
  v128.store(STUB + 48, v128.load(FRESH_STUB + 48));
  const fresh = freshCards;
  let size = <u32>popcnt(fresh);
  // From the highest down, so that the card which fills a gap is never one that is still to go.
  for (let rest = taken; rest; ) {
    const card = (<u64>1) << (63 - clz(rest));
    store<u8>(<u32>popcnt(fresh & (card - 1)), load<u8>(--size, STUB), STUB);
    rest ^= card;
  }
  cardsLeft = size;
}

/** Takes the card that a random word, once multiplied by the stub's `size`, has in its high half. */
function take(product: u64, size: u32): v128 {
  const index = <u32>(product >> 32);
  const card = cardAt(load<u8>(index, STUB));
  store<u8>(index, load<u8>(size, STUB - 1), STUB);
  return card;
}

/** A word has bits enough for two cards: what is left of it after the first draws the second. */
function takeTwo(word: u64, size: u32): v128 {
  const product = word * <u64>size;
  const first = take(product, size);
  return i32x4.add(first, take(<u64>(<u32>product) * <u64>(size - 1), size - 1));
}

/** Draws `hands` lots of `cards` (six at most) into DRAWN, each added to `base`. */
export function draw(hands: u32, cards: u32, base: v128): void {
  let words = randomWords(hands * 3);
  let size = cardsLeft;
  for (let at: u32 = 0; at < hands << 4; at += 16, size -= cards, words += 12) {
    // Read before any card is taken, as a load can have to wait until the address of each earlier store is known.
    const first = <u64>load<u32>(words);
    const second = <u64>load<u32>(words, 4);
    const third = <u64>load<u32>(words, 8);
    let hand = base;
    if (cards >= 2) hand = i32x4.add(hand, takeTwo(first, size));
    if (cards >= 4) hand = i32x4.add(hand, takeTwo(second, size - 2));
    if (cards >= 6) hand = i32x4.add(hand, takeTwo(third, size - 4));
    if (cards & 1) hand = i32x4.add(hand, take(third * <u64>(size - cards + 1), size - cards + 1));
    v128.store(at, hand, DRAWN);
  }
  cardsLeft = size;
}
