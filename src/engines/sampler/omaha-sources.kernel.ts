// Draws hands from ranges of any width, each draw independent of the others and in constant time, by Walker's
// alias method. A range is a list of items: its hands, or if it is packed its blocks (see packed-hands.ts).
import { RANK_COUNT } from '../../evaluator/sizes.layout';
import { claim, job } from '../core/job.kernel';
import { fractionAt, randomBelow, randomWords } from '../core/random.kernel';
import { DRAWN_AT_ONCE, RANK_BITS, SUIT_BITS } from './omaha.layout';

@unmanaged
class Block {
  ranks: u32;
  /** The address of its choices of suits. */
  suits: u32;
  count: u32;
  /** The number of its first hand in the range. */
  firstHand: u32;
}

/** An item that is hit is kept by its chance, and else gives way to the other. */
@unmanaged
class Alias {
  chance: f32;
  other: u32;
}

/** Players with the same range share one. */
@unmanaged
export class Source {
  count: u32;
  /** Sets of cards, or Blocks. */
  items: u32;
  /** A double for each item: the weight of a hand. */
  weights: u32;
  /** The same for the draws, which differs where the range is tilted. Both have the same sum over the hands. */
  drawnWeights: u32;
  /** 0 if every item is as likely. */
  aliases: u32;
  isPacked: bool;
}

const SOURCE_BYTES: u32 = 32;

export function blockAt(source: Source, item: u32): Block {
  return changetype<Block>(source.items + item * offsetof<Block>());
}

function aliasAt(source: Source, item: u32): Alias {
  return changetype<Alias>(source.aliases + item * offsetof<Alias>());
}

export function weightOf(source: Source, item: u32): f64 {
  return load<f64>(source.weights + (item << 3));
}

export function handsOf(source: Source, item: u32): f64 {
  return source.isPacked ? <f64>blockAt(source, item).count : 1;
}

function drawnWeightOf(source: Source, item: u32): f64 {
  return load<f64>(source.drawnWeights + (item << 3));
}

/** The true chance of an item's hands over their chance to be drawn. */
export function correctionOf(source: Source, item: u32): f64 {
  return weightOf(source, item) / drawnWeightOf(source, item);
}

function massOf(source: Source, item: u32): f64 {
  return drawnWeightOf(source, item) * handsOf(source, item);
}

function nextHeavy(source: Source, from: u32, mean: f64): u32 {
  let item = from;
  while (item < source.count && massOf(source, item) < mean) item++;
  return item;
}

function setAlias(source: Source, item: u32, chance: f64, other: u32): void {
  aliasAt(source, item).chance = <f32>chance;
  aliasAt(source, item).other = other;
}

/** Tops up each light item to the mean from a heavy one. A heavy one that runs low is topped up from the next. */
function layAliases(source: Source, mean: f64): void {
  source.aliases = claim((source.count * offsetof<Alias>() + 15) & ~15);
  for (let item: u32 = 0; item < source.count; item++) setAlias(source, item, 1, item);
  let heavy = nextHeavy(source, 0, mean);
  if (heavy === source.count) return;
  let left = massOf(source, heavy);
  for (let light: u32 = 0; light < source.count; light++) {
    if (massOf(source, light) >= mean) continue;
    setAlias(source, light, massOf(source, light) / mean, heavy);
    left -= mean - massOf(source, light);
    while (left < mean) {
      const next = nextHeavy(source, heavy + 1, mean);
      if (next === source.count) return;
      setAlias(source, heavy, left / mean, next);
      left += massOf(source, next) - mean;
      heavy = next;
    }
  }
}

export function newSource(count: u32, items: u32, weights: u32, drawnWeights: u32, isPacked: bool): u32 {
  const source = changetype<Source>(claim(SOURCE_BYTES));
  source.count = count;
  source.items = items;
  source.weights = weights;
  source.drawnWeights = drawnWeights;
  source.isPacked = isPacked;
  source.aliases = 0;
  let total: f64 = 0;
  for (let item: u32 = 0; item < count; item++) total += massOf(source, item);
  if (isPacked || drawnWeights !== weights || total !== count) layAliases(source, total / count);
  return changetype<u32>(source);
}

/** `hands` and `weights` are the addresses of lists of doubles, which the source takes over. */
export function listedSource(count: u32, hands: u32, weights: u32): u32 {
  for (let at = hands; at < hands + (count << 3); at += 8) store<i64>(at, <i64>load<f64>(at));
  return newSource(count, hands, weights, weights, false);
}

/** Takes the addresses of the arrays of PackedHands. */
export function packedSource(count: u32, ranks: u32, weights: u32, starts: u32, counts: u32, suits: u32): u32 {
  const blocks = claim(count * offsetof<Block>());
  for (let at: u32 = 0, firstHand: u32 = 0; at < count << 2; at += 4) {
    const block = changetype<Block>(blocks + (at >> 2) * offsetof<Block>());
    block.ranks = load<u32>(ranks + at);
    block.suits = suits + (load<u32>(starts + at) << 1);
    block.count = load<u32>(counts + at);
    block.firstHand = firstHand;
    firstHand += block.count;
  }
  return newSource(count, blocks, weights, weights, true);
}

function unpackHand(ranks: u32, suits: u32): u64 {
  let cards: u64 = 0;
  for (let left = job.holeCards; left > 0; left--, ranks >>= RANK_BITS, suits >>= SUIT_BITS) {
    cards |= (<u64>1) << ((suits & ((1 << SUIT_BITS) - 1)) * RANK_COUNT + (ranks & ((1 << RANK_BITS) - 1)));
  }
  return cards;
}

/** Where a drawn hand came from. */
@unmanaged
export class Origin {
  item: u32;
  /** Its number in the range. */
  hand: u32;
}

/** Draws DRAWN_AT_ONCE hands, so that their loads overlap: eight bytes each into `cards` and into `origins`. */
export function drawHands(source: Source, cards: u32, origins: u32): void {
  let word = randomWords(DRAWN_AT_ONCE * (source.isPacked ? 3 : source.aliases ? 2 : 1));
  for (let at: u32 = 0; at < DRAWN_AT_ONCE << 3; at += 8, word += 4) {
    const origin = changetype<Origin>(origins + at);
    let item = randomBelow(word, source.count);
    if (source.aliases) {
      const alias = aliasAt(source, item);
      item = select<u32>(item, alias.other, fractionAt(word + 4 * DRAWN_AT_ONCE) < alias.chance);
    }
    origin.item = origin.hand = item;
    if (source.isPacked) {
      const block = blockAt(source, item);
      const choice = randomBelow(word + 8 * DRAWN_AT_ONCE, block.count);
      store<u64>(cards + at, unpackHand(block.ranks, load<u16>(block.suits + (choice << 1))));
      origin.hand = block.firstHand + choice;
    } else store<u64>(cards + at, load<u64>(source.items + (item << 3)));
  }
}
