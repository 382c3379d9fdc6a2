// The stub is the cards that a deal leaves. Random hands and boards are drawn from it as in a Fisher-Yates shuffle: a
// drawn card changes places with the last, and the stub ends before it. So lengthening it again puts the cards back.
//
//   2c 7d Jh Ks 9c │      draw 7d:      2c 9c Jh Ks │ 7d

import { cardAt } from '../../evaluator/hand.kernel';
import { CARD_COUNT } from '../../evaluator/sizes.layout';
import { randomWords } from '../core/random.kernel';
import { sampler } from './state.kernel';

/** A byte for each card, with the number of its bit. The fresh stub has the free cards in order. */
const FRESH_STUB = memory.data(64, 16);
const STUB = memory.data(64, 16);

/** Room for what `draw` makes: a hand every 16 bytes. */
export const DRAWN = <u32>memory.data(CARD_COUNT * 16, 16);

export function prepareStub(freeCards: u64): void {
  sampler.freeCards = freeCards;
  for (let rest = freeCards, at: u32 = 0; rest; rest &= rest - 1, at++) store<u8>(at, <u32>ctz(rest), FRESH_STUB);
}

/** Makes the stub afresh, of the free cards without `taken`. */
export function gatherStub(taken: u64): void {
  v128.store(STUB, v128.load(FRESH_STUB));
  v128.store(STUB + 16, v128.load(FRESH_STUB + 16));
  v128.store(STUB + 32, v128.load(FRESH_STUB + 32));
  v128.store(STUB + 48, v128.load(FRESH_STUB + 48));
  const fresh = sampler.freeCards;
  let size = <u32>popcnt(fresh);
  // From the highest down, so that the card which fills a gap is never one that is still to go.
  for (let rest = taken; rest; ) {
    const card = (<u64>1) << (63 - clz(rest));
    store<u8>(<u32>popcnt(fresh & (card - 1)), load<u8>(--size, STUB), STUB);
    rest ^= card;
  }
  sampler.stubSize = size;
}

/** `product` is a random word times the stub's `size`, so its high half is a place in the stub. */
function take(product: u64, size: u32): v128 {
  const place = <u32>(product >> 32);
  const bit = load<u8>(place, STUB);
  store<u8>(place, load<u8>(size, STUB - 1), STUB);
  store<u8>(size, bit, STUB - 1);
  return cardAt(bit);
}

/** A word has bits enough for two cards: the low half of the first product draws the second. */
function takeTwo(word: u64, size: u32): v128 {
  const product = word * <u64>size;
  const first = take(product, size);
  return i32x4.add(first, take(<u64>(<u32>product) * <u64>(size - 1), size - 1));
}

/** Draws `hands` lots of `cards` (six at most) to the address `into`, each added to `base`. */
export function draw(into: u32, hands: u32, cards: u32, base: v128): void {
  let words = randomWords(hands * 3);
  let size = sampler.stubSize;
  for (let at = into; at < into + (hands << 4); at += 16, size -= cards, words += 12) {
    // Read before any card is taken, as a load can have to wait until the address of each earlier store is known.
    const first = <u64>load<u32>(words);
    const second = <u64>load<u32>(words, 4);
    const third = <u64>load<u32>(words, 8);
    let hand = base;
    if (cards >= 2) hand = i32x4.add(hand, takeTwo(first, size));
    if (cards >= 4) hand = i32x4.add(hand, takeTwo(second, size - 2));
    if (cards >= 6) hand = i32x4.add(hand, takeTwo(third, size - 4));
    if (cards & 1) hand = i32x4.add(hand, take(third * <u64>(size - cards + 1), size - cards + 1));
    v128.store(at, hand);
  }
  sampler.stubSize = size;
}

/**
 * Draws `count` ways to finish the board `shown` into DRAWN. They share no card until the stub runs out and is put
 * back. Each is still a fair board, and together they cover the cards more evenly than independent ones would.
 */
export function drawBoards(count: u32, toCome: u32, shown: v128): void {
  const size = sampler.stubSize;
  for (let drawn: u32 = 0; drawn < count; ) {
    const boards = (count - drawn) * toCome <= size ? count - drawn : size / toCome;
    draw(DRAWN + (drawn << 4), boards, toCome, shown);
    sampler.stubSize = size;
    drawn += boards;
  }
}
