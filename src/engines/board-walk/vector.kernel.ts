// The equity of every combo against one range, from the flop on. All the combos that the board leaves are one list,
// which plays both sides: on each runout it is ranked once, gives the prefix weights, and is weighed against them.
import { cardNumbered, cardsOf, handOf, keyOf } from '../../evaluator/hand.kernel';
import { BOARD_SIZE, CARD_COUNT, COMBO_COUNT } from '../../evaluator/sizes.layout';
import { job } from '../core/job.kernel';
import { grainWeightOf } from '../core/rank-sets.kernel';
import { addWeight } from '../core/tally.kernel';
import { buildPrefixWeights, weighAgainstOneHand } from './prefix-weights.kernel';
import {
  HAND_BYTES,
  Hand,
  handAt,
  LIVE_BYTES,
  liveAt,
  Range,
  rangeAt,
  rankLiveHands,
  rankWithoutSuits,
  setWalkRange,
  walk,
} from './ranges.kernel';

/** By combo, doubles. The caller writes the range's weights here, and finds the equities in their place. */
export const VECTOR = memory.data(COMBO_COUNT * 8, 16);
/** By combo: the weight of its showdowns, and its share of that. */
const TOTALS = memory.data(COMBO_COUNT * 8, 16);
const SHARES = memory.data(COMBO_COUNT * 8, 16);

/** Weight that is left over is ignored once it is this small a part of what every combo meets. */
const NEGLIGIBLE: f64 = 1e-12;
/** 2^128. It changes no equity, and lifts the least of doubles above the finest grain. */
const WEIGHT_SCALE: f64 = 3.402823669209385e38;

/** Where a hand's double lies in each of the three arrays. */
function offsetOf(hand: Hand): u32 {
  return (((<u32>hand.high * (<u32>hand.high - 1)) >> 1) + hand.low) << 3;
}

/** Lists the combos that the deck has. Returns their weight. */
function listCombos(range: Range): f64 {
  let total: f64 = 0;
  let end = range.start;
  for (let high: u32 = 1, offset: u32 = 0; high < CARD_COUNT; high++) {
    for (let low: u32 = 0; low < high; low++, offset += 8) {
      const both = i32x4.add(cardNumbered(high), cardNumbered(low));
      if (cardsOf(both) & ~job.deck) continue;
      const hand = handAt(end);
      hand.cards = cardsOf(both);
      hand.key = keyOf(both);
      hand.high = <u8>high;
      hand.low = <u8>low;
      hand.weight = load<f64>(offset, VECTOR) * WEIGHT_SCALE;
      total += hand.weight;
      end += HAND_BYTES;
    }
  }
  range.end = end;
  return total;
}

/** Moves the whole grains of each hand's weight to `lastWeight`. Returns the weight that is left. */
function takeGrains(range: Range, grainWeight: f64): f64 {
  const grainsInOne = 1 / grainWeight;
  let left: f64 = 0;
  for (let at = range.start, end = range.end; at < end; at += HAND_BYTES) {
    const hand = handAt(at);
    hand.lastWeight = floor(hand.weight * grainsInOne);
    hand.weight -= hand.lastWeight * grainWeight;
    left += hand.weight;
  }
  return left;
}

function playBoard(range: Range, cards: u64, grainWeight: f64): void {
  const fullBoard = handOf(cards);
  rankWithoutSuits(range, keyOf(fullBoard));
  rankLiveHands(range, fullBoard);
  buildPrefixWeights(range);
  for (let at = range.liveStart, end = range.liveEnd; at < end; at += LIVE_BYTES) {
    const live = liveAt(at);
    const offset = offsetOf(live.hand);
    weighAgainstOneHand(live.value, live.hand, live.value);
    addWeight(TOTALS + offset, (walk.less + walk.equal + walk.more) * grainWeight);
    addWeight(SHARES + offset, (walk.less + walk.equal / 2) * grainWeight);
  }
}

/** Plays the boards that start with `cards` and end with some of `free`. Returns how many there are. */
function playBoards(range: Range, cards: u64, free: u64, grainWeight: f64): u32 {
  if (<u32>popcnt(cards) === BOARD_SIZE) {
    playBoard(range, cards, grainWeight);
    return 1;
  }
  let boards: u32 = 0;
  for (let rest = free; rest; rest &= rest - 1)
    boards += playBoards(range, cards | (rest & -rest), rest & (rest - 1), grainWeight);
  return boards;
}

function lightestTotal(range: Range): f64 {
  let lightest = Infinity;
  for (let at = range.start, end = range.end; at < end; at += HAND_BYTES) {
    const total = load<f64>(offsetOf(handAt(at)), TOTALS);
    if (total < lightest) lightest = total;
  }
  return lightest;
}

/**
 * Turns the weights in VECTOR into equities, with NaN for a combo that has no showdown. Returns false if the deck
 * leaves the range no weight.
 *
 * Grains cannot hold a weight of 1 beside one of 1e-20, and yet the second decides for a combo that blocks the first.
 * So what the grains leave over is played again, with finer grains, for as long as it could matter.
 */
export function playVector(): bool {
  const range = rangeAt(0);
  setWalkRange(0, 0, 0, 0);
  memory.fill(TOTALS, 0, COMBO_COUNT * 8);
  memory.fill(SHARES, 0, COMBO_COUNT * 8);
  let left = listCombos(range);
  if (left === 0) return false;
  for (let matters = true; matters; ) {
    const before = left;
    const grainWeight = grainWeightOf(before);
    left = takeGrains(range, grainWeight);
    const boards = playBoards(range, job.board, job.deck, grainWeight);
    matters = left > 0 && left < before && left * <f64>boards > NEGLIGIBLE * lightestTotal(range);
  }
  for (let offset: u32 = 0; offset < COMBO_COUNT * 8; offset += 16) {
    v128.store(offset, f64x2.div(v128.load(offset, SHARES), v128.load(offset, TOTALS)), VECTOR);
  }
  return true;
}
