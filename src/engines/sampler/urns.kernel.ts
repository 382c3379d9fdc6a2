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

@unmanaged
class Column {
  /** The part that the column's own item fills. */
  chance: f32;
  other: u32;
}

@unmanaged
export class Urn {
  count: u32;
  /** Sets of cards, or Blocks. */
  items: u32;
  /** A double for each item: the weight of one of its hands. */
  weights: u32;
  /** The weights that the draws go by, which a tilt changes. Both have the same sum over the hands. */
  drawnWeights: u32;
  /** 0 if every item is as likely. */
  columns: u32;
  isPacked: bool;

  blockAt(item: u32): Block {
    return changetype<Block>(this.items + item * offsetof<Block>());
  }

  columnAt(item: u32): Column {
    return changetype<Column>(this.columns + item * offsetof<Column>());
  }

  handsIn(item: u32): f64 {
    return this.isPacked ? <f64>this.blockAt(item).count : 1;
  }

  weightOf(item: u32): f64 {
    return load<f64>(this.weights + (item << 3));
  }

  drawnWeightOf(item: u32): f64 {
    return load<f64>(this.drawnWeights + (item << 3));
  }

  massOf(item: u32): f64 {
    return this.drawnWeightOf(item) * this.handsIn(item);
  }
}

const URN_BYTES: u32 = 32;

function nextHeavy(urn: Urn, from: u32, height: f64): u32 {
  let item = from;
  while (item < urn.count && urn.massOf(item) < height) item++;
  return item;
}

function setColumn(urn: Urn, item: u32, chance: f64, other: u32): void {
  urn.columnAt(item).chance = <f32>chance;
  urn.columnAt(item).other = other;
}

/** Tops up each light item's column from a heavy item. When that runs low, its own column is topped up from the next. */
function layColumns(urn: Urn, height: f64): void {
  urn.columns = claim((urn.count * offsetof<Column>() + 15) & ~15);
  for (let item: u32 = 0; item < urn.count; item++) setColumn(urn, item, 1, item);
  let heavy = nextHeavy(urn, 0, height);
  if (heavy === urn.count) return;
  let left = urn.massOf(heavy);
  for (let light: u32 = 0; light < urn.count; light++) {
    if (urn.massOf(light) >= height) continue;
    setColumn(urn, light, urn.massOf(light) / height, heavy);
    left -= height - urn.massOf(light);
    while (left < height) {
      const next = nextHeavy(urn, heavy + 1, height);
      if (next === urn.count) return;
      setColumn(urn, heavy, left / height, next);
      left += urn.massOf(next) - height;
      heavy = next;
    }
  }
}

export function newUrn(count: u32, items: u32, weights: u32, drawnWeights: u32, isPacked: bool): u32 {
  const urn = changetype<Urn>(claim(URN_BYTES));
  urn.count = count;
  urn.items = items;
  urn.weights = weights;
  urn.drawnWeights = drawnWeights;
  urn.isPacked = isPacked;
  urn.columns = 0;
  let total: f64 = 0;
  for (let item: u32 = 0; item < count; item++) total += urn.massOf(item);
  if (isPacked || drawnWeights !== weights || total !== count) layColumns(urn, total / count);
  return changetype<u32>(urn);
}

/** `hands` and `weights` are the addresses of lists of doubles, which the urn takes over. */
export function listedUrn(count: u32, hands: u32, weights: u32): u32 {
  for (let at = hands; at < hands + (count << 3); at += 8) store<i64>(at, <i64>load<f64>(at));
  return newUrn(count, hands, weights, weights, false);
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
  return newUrn(count, blocks, weights, weights, true);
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

/** A drawn hand. */
@unmanaged
export class Slot {
  cards: u64;
  item: u32;
  /** Its place in the range. */
  number: u32;
}

export const SLOT_BYTES: u32 = offsetof<Slot>();

/** Fills DRAWN_AT_ONCE slots together, so that their waits for memory overlap. */
export function drawHands(urn: Urn, slots: u32): void {
  let word = randomWords(DRAWN_AT_ONCE * (urn.isPacked ? 3 : urn.columns ? 2 : 1));
  for (let at = slots; at < slots + DRAWN_AT_ONCE * SLOT_BYTES; at += SLOT_BYTES, word += 4) {
    const slot = changetype<Slot>(at);
    let item = randomBelow(word, urn.count);
    if (urn.columns) {
      const column = urn.columnAt(item);
      item = select<u32>(item, column.other, fractionAt(word + 4 * DRAWN_AT_ONCE) < column.chance);
    }
    slot.item = slot.number = item;
    if (urn.isPacked) {
      const block = urn.blockAt(item);
      const choice = randomBelow(word + 8 * DRAWN_AT_ONCE, block.count);
      slot.cards = handOfBlock(block, choice);
      slot.number = block.firstHand + choice;
    } else slot.cards = load<u64>(urn.items + (item << 3));
  }
}
