// A range as it is drawn for a deal in turn: see equity/plan/omaha-tilts.ts.
import { CARD_COUNT, RANK_COUNT, VECTOR_BYTES } from '../../evaluator/sizes.layout';
import { claim, job, release } from '../core/job.kernel';
import { RANK_BITS } from './omaha.layout';
import { blockAt, handsOf, newSource, Source, weightOf } from './omaha-sources.kernel';

// The parts of the draws. The second brings up a rare hand that the earlier players force. The third ignores tilts and
// weights, which bounds the harm where a tilt is wrong.
const FOR_LATER_PART: f64 = 0.8;
const FOR_ALL_PART: f64 = 0.1;
const EVEN_PART: f64 = 1 - FOR_LATER_PART - FOR_ALL_PART;

/** By card: both of its factors. */
const FACTORS = <u32>memory.data(CARD_COUNT * VECTOR_BYTES, 16);

function factorsOf(bit: u32): v128 {
  return v128.load(bit * VECTOR_BYTES, FACTORS);
}

function tiltsOfHand(cards: u64): v128 {
  let tilts = f64x2.splat(1);
  for (let rest = cards; rest; rest &= rest - 1) tilts = f64x2.mul(tilts, factorsOf(<u32>ctz(rest)));
  return tilts;
}

/** A block has no suits of its own, so each of its cards counts as all four. */
function tiltsOfBlock(ranks: u32): v128 {
  let tilts = f64x2.splat(1);
  for (let left = job.holeCards, rest = ranks; left > 0; left--, rest >>= RANK_BITS) {
    let sum = f64x2.splat(0);
    for (let bit = rest & ((1 << RANK_BITS) - 1); bit < CARD_COUNT; bit += RANK_COUNT) {
      sum = f64x2.add(sum, factorsOf(bit));
    }
    tilts = f64x2.mul(tilts, sum);
  }
  return tilts;
}

/** `forLater` and `forAll` are the addresses of a double for each card. */
export function tiltedSource(address: u32, forLater: u32, forAll: u32): u32 {
  for (let at: u32 = 0; at < CARD_COUNT << 3; at += 8) {
    v128.store(at << 1, f64x2(load<f64>(forLater + at), load<f64>(forAll + at)), FACTORS);
  }
  const source = changetype<Source>(address);
  const drawnWeights = claim(((source.count + 1) >> 1) * VECTOR_BYTES);
  const tiltedWeights = claim(source.count * VECTOR_BYTES);
  let hands: f64 = 0;
  let total: f64 = 0;
  let tiltedTotals = f64x2.splat(0);
  for (let item: u32 = 0; item < source.count; item++) {
    const tilts = source.isPacked
      ? tiltsOfBlock(blockAt(source, item).ranks)
      : tiltsOfHand(load<u64>(source.items + (item << 3)));
    const tilted = f64x2.mul(tilts, f64x2.splat(weightOf(source, item)));
    const count = handsOf(source, item);
    v128.store(tiltedWeights + item * VECTOR_BYTES, tilted);
    hands += count;
    total += weightOf(source, item) * count;
    tiltedTotals = f64x2.add(tiltedTotals, f64x2.mul(tilted, f64x2.splat(count)));
  }
  const forLaterScale = (FOR_LATER_PART * total) / f64x2.extract_lane(tiltedTotals, 0);
  const forAllScale = (FOR_ALL_PART * total) / f64x2.extract_lane(tiltedTotals, 1);
  const evenWeight = (EVEN_PART * total) / hands;
  for (let at: u32 = 0; at < source.count << 3; at += 8) {
    const tilted = tiltedWeights + (at << 1);
    store<f64>(drawnWeights + at, load<f64>(tilted) * forLaterScale + load<f64>(tilted, 8) * forAllScale + evenWeight);
  }
  release(tiltedWeights);
  return newSource(source.count, source.items, source.weights, drawnWeights, source.isPacked);
}
