// Deals out the whole deck in hands, as the rounds of a tournament in which every card meets every other once. With the
// cards in random order each round is a fair deal, and together the rounds hold every hand equally often.

import { DRAWN, draw, gatherStub, prepareStub, stubSize } from '../sampler/stub.kernel';
import { addHand, rowOf } from './block.kernel';

/** An odd number of cards stand in a circle, in DRAWN. The one whose round it is meets the card left over, if any. */
let circle: u32 = 0;
let leftOver: u64 = 0;
let roundsLeft: u32 = 0;

export function prepareRoundRobin(cards: u64): void {
  prepareStub(cards);
  for (let lows = cards; lows; lows &= lows - 1) {
    for (let highs = lows & (lows - 1); highs; highs &= highs - 1) addHand((highs & -highs) | (lows & -lows));
  }
}

/** Makes the next rounds independent of those so far. */
export function endRoundRobin(): void {
  roundsLeft = 0;
}

function cardInCircle(place: u32): u64 {
  return load<u64>(select<u32>(place - circle, place, place >= circle) << 4, DRAWN);
}

function shuffleCircle(): void {
  gatherStub(0);
  const count = stubSize();
  draw(count, 1, i32x4.splat(0));
  circle = (count - 1) | 1;
  leftOver = circle < count ? load<u64>(circle << 4, DRAWN) : 0;
  roundsLeft = circle;
}

/** Lists at `rows` the rows of the next round's hands, but for those with a card of `taken`. Returns how many. */
export function dealRound(rows: u32, taken: u64): u32 {
  if (roundsLeft === 0) shuffleCircle();
  const round = --roundsLeft;
  let hands: u32 = 0;
  for (let step = u32(leftOver === 0); step <= circle >> 1; step++) {
    const cards = cardInCircle(round + step) | (step ? cardInCircle(round + circle - step) : leftOver);
    store<u32>(rows + (hands << 2), rowOf(cards));
    hands += u32((cards & taken) === 0);
  }
  return hands;
}
