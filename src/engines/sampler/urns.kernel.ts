// An urn draws hands from a range of any width in constant time, by Walker's alias method.
//
// It holds items: the range's hands, or if the range is packed its blocks (see ranges/omaha). Every item gets a column
// of the same height. A light item fills only a part of its column, and a heavy one the rest. A draw picks a column,
// and then one of its two items. For weights of 3, 2 and 1:
//
//   │ A │ B │ A │
//   │ A │ B │ C │

import { RANK_COUNT } from '../../evaluator/sizes.layout';
import { claim, job } from '../core/job.kernel';
import { fractionAt, randomBelow, randomWords } from '../core/random.kernel';
import { DRAWN_AT_ONCE, RANK_BITS, SUIT_BITS } from './sampler.layout';

/** Packed hands of the same ranks and weight. */
@unmanaged
class Block {
  ranks: u32;
  /** The address of its choices of suits. */
  suits: u32;
  count: u32;
  /** The number of its first hand in the range. */
  firstHand: u32;
}

/** A drawn hand. */
@unmanaged
export class Slot {
  cards: u64;
  /** Its place in the range. */
  number: u32;
  /** The high half of a double. A float would lack the range, as a weight may be 1e-200. */
  shortCorrection: u32;

  /** The hand's true chance over its chance of being drawn, which a tilt makes differ. */
  get correction(): f64 {
    return reinterpret<f64>((<u64>this.shortCorrection) << 32);
  }

  set correction(value: f64) {
    this.shortCorrection = <u32>((reinterpret<u64>(value) + ((<u64>1) << 31)) >> 32);
  }
}

export const SLOT_BYTES: u32 = offsetof<Slot>();
/**
 * A column is the slots of its own item and of the other, so that a draw waits for memory only once. The first has no
 * need of its number, and holds there the part of the column that it fills, as a float.
 */
const COLUMN_BYTES: u32 = 2 * SLOT_BYTES;
const OWN_PART: u32 = offsetof<Slot>('number');
const NUMBER_LANE: u8 = 2;

@unmanaged
export class Urn {
  count: u32;
  /** Sets of cards, or Blocks. */
  items: u32;
  /** A double for each item: the weight of one of its hands. */
  weights: u32;
  /** 0 where the hands are listed and equally likely, as a plain draw then does. */
  columns: u32;
  isPacked: bool;

  blockAt(item: u32): Block {
    return changetype<Block>(this.items + item * offsetof<Block>());
  }

  handsIn(item: u32): f64 {
    return this.isPacked ? <f64>this.blockAt(item).count : 1;
  }

  massOf(item: u32): f64 {
    return load<f64>(this.weights + (item << 3)) * this.handsIn(item);
  }
}

const URN_BYTES: u32 = 32;

function newUrn(count: u32, items: u32, weights: u32, isPacked: bool): Urn {
  const urn = changetype<Urn>(claim(URN_BYTES));
  urn.count = count;
  urn.items = items;
  urn.weights = weights;
  urn.isPacked = isPacked;
  urn.columns = 0;
  return urn;
}

function nextHeavy(masses: u32, count: u32, from: u32, height: f64): u32 {
  let item = from;
  while (item < count && load<f64>(masses + (item << 3)) < height) item++;
  return item;
}

function shareColumn(columns: u32, item: u32, ownPart: f64, other: u32): void {
  const column = columns + item * COLUMN_BYTES;
  store<f32>(column, <f32>ownPart, OWN_PART);
  v128.store(column, i32x4.replace_lane(v128.load(columns + other * COLUMN_BYTES), NUMBER_LANE, other), SLOT_BYTES);
}

/** Tops up each light item's column from a heavy item. When that runs low, its own column is topped up from the next. */
function levelColumns(columns: u32, masses: u32, count: u32, height: f64): void {
  let heavy = nextHeavy(masses, count, 0, height);
  if (heavy === count) return;
  let left = load<f64>(masses + (heavy << 3));
  for (let light: u32 = 0; light < count; light++) {
    const mass = load<f64>(masses + (light << 3));
    if (mass >= height) continue;
    shareColumn(columns, light, mass / height, heavy);
    left -= height - mass;
    while (left < height) {
      const next = nextHeavy(masses, count, heavy + 1, height);
      if (next === count) return;
      shareColumn(columns, heavy, left / height, next);
      left += load<f64>(masses + (next << 3)) - height;
      heavy = next;
    }
  }
}

/** A copy of the urn that draws its items by `masses`: a double for each, with the same sum as their true masses. */
export function drawingBy(given: Urn, masses: u32): Urn {
  const urn = newUrn(given.count, given.items, given.weights, given.isPacked);
  urn.columns = (claim((urn.count + 1) * COLUMN_BYTES) + COLUMN_BYTES - 1) & ~(COLUMN_BYTES - 1);
  let total: f64 = 0;
  for (let item: u32 = 0, column = urn.columns; item < urn.count; item++, column += COLUMN_BYTES) {
    const mass = load<f64>(masses + (item << 3));
    const own = changetype<Slot>(column);
    own.cards = urn.isPacked ? 0 : load<u64>(urn.items + (item << 3));
    own.correction = urn.massOf(item) / mass;
    store<f32>(column, 1, OWN_PART);
    total += mass;
  }
  levelColumns(urn.columns, masses, urn.count, total / urn.count);
  return urn;
}

/** An urn that draws by the range's own weights. */
export function untiltedUrn(address: u32): u32 {
  const urn = changetype<Urn>(address);
  const masses = claim(((urn.count << 3) + 15) & ~15);
  let total: f64 = 0;
  for (let item: u32 = 0; item < urn.count; item++) {
    store<f64>(masses + (item << 3), urn.massOf(item));
    total += urn.massOf(item);
  }
  return !urn.isPacked && total === urn.count ? address : changetype<u32>(drawingBy(urn, masses));
}

/** `hands` and `weights` are the addresses of lists of doubles, which the urn takes over. */
export function listedUrn(count: u32, hands: u32, weights: u32): u32 {
  for (let at = hands; at < hands + (count << 3); at += 8) store<i64>(at, <i64>load<f64>(at));
  return changetype<u32>(newUrn(count, hands, weights, false));
}

/** Takes the addresses of the arrays of PackedHands. */
export function packedUrn(count: u32, ranks: u32, weights: u32, starts: u32, counts: u32, suits: u32): u32 {
  const blocks = claim(count * offsetof<Block>());
  for (let at: u32 = 0, firstHand: u32 = 0; at < count << 2; at += 4) {
    const block = changetype<Block>(blocks + (at >> 2) * offsetof<Block>());
    block.ranks = load<u32>(ranks + at);
    block.suits = suits + (load<u32>(starts + at) << 1);
    block.count = load<u32>(counts + at);
    block.firstHand = firstHand;
    firstHand += block.count;
  }
  return changetype<u32>(newUrn(count, blocks, weights, true));
}

function cardOfBlock(ranks: u32, suits: u32, position: u32): u64 {
  const rank = (ranks >> (position * RANK_BITS)) & ((1 << RANK_BITS) - 1);
  const suit = (suits >> (position * SUIT_BITS)) & ((1 << SUIT_BITS) - 1);
  return (<u64>1) << (suit * RANK_COUNT + rank);
}

/** Only hands of five or six cards are so many that they are packed. */
function handOfBlock(block: Block, choice: u32): u64 {
  const ranks = block.ranks;
  const suits = <u32>load<u16>(block.suits + (choice << 1));
  const three = cardOfBlock(ranks, suits, 0) | cardOfBlock(ranks, suits, 1) | cardOfBlock(ranks, suits, 2);
  return (
    three | cardOfBlock(ranks, suits, 3) | cardOfBlock(ranks, suits, 4) | cardOfBlock(ranks, suits, job.holeCards - 1)
  );
}

/** One of an item's hands, picked by a 32-bit `word`. */
export function handOfItem(urn: Urn, item: u32, word: u32): u64 {
  if (!urn.isPacked) return load<u64>(urn.items + (item << 3));
  return handOfBlock(urn.blockAt(item), <u32>((<u64>word * <u64>urn.blockAt(item).count) >> 32));
}

function drawEvenly(hands: u32, count: u32, slots: u32): void {
  let word = randomWords(DRAWN_AT_ONCE);
  for (let at = slots; at < slots + DRAWN_AT_ONCE * SLOT_BYTES; at += SLOT_BYTES, word += 4) {
    const item = randomBelow(word, count);
    changetype<Slot>(at).number = item;
    changetype<Slot>(at).cards = load<u64>(hands + (item << 3));
  }
}

function drawColumns(columns: u32, count: u32, slots: u32): void {
  let word = randomWords(2 * DRAWN_AT_ONCE);
  for (let at = slots; at < slots + DRAWN_AT_ONCE * SLOT_BYTES; at += SLOT_BYTES, word += 8) {
    const item = randomBelow(word, count);
    const column = columns + item * COLUMN_BYTES;
    // Without a branch, which would wait for the load.
    const isOwn = i32x4.splat(-i32(fractionAt(word + 4) < load<f32>(column, OWN_PART)));
    const own = i32x4.replace_lane(v128.load(column), NUMBER_LANE, item);
    v128.store(at, v128.bitselect(own, v128.load(column, SLOT_BYTES), isOwn));
  }
}

/** Turns each slot's block into one of its hands. */
function drawSuits(urn: Urn, slots: u32): void {
  let word = randomWords(DRAWN_AT_ONCE);
  for (let at = slots; at < slots + DRAWN_AT_ONCE * SLOT_BYTES; at += SLOT_BYTES, word += 4) {
    const slot = changetype<Slot>(at);
    const block = urn.blockAt(slot.number);
    const choice = randomBelow(word, block.count);
    slot.cards = handOfBlock(block, choice);
    slot.number = block.firstHand + choice;
  }
}

/** Fills DRAWN_AT_ONCE slots together, so that their waits for memory overlap. */
export function drawHands(urn: Urn, slots: u32): void {
  if (urn.columns) drawColumns(urn.columns, urn.count, slots);
  else drawEvenly(urn.items, urn.count, slots);
  if (urn.isPacked) drawSuits(urn, slots);
}
