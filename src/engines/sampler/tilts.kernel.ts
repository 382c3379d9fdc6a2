// Players who are dealt in turn should leave alone the cards that later ones need. Take `AA,KK` against `AA` and `AA`:
// left to itself the first player holds aces half of the time, and then no deal can follow. So its urn is tilted. Each
// card has a factor, its chance of being left free by the others, and a hand is drawn in proportion to the product of
// its cards' factors. Deals are weighted to undo the tilt, so a poor one costs time, but gives no bias.
//
// The factors are found as in Sinkhorn's scaling of a matrix. A card's weight is shared between the players who may hold
// it and staying free. Each player in turn sees how often they would hold each card at the present factors, the factors
// of cards that are wanted too often fall, and the round is repeated until they settle.

import { CARD_COUNT, MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { claim, release } from '../core/job.kernel';
import { GOLDEN_STEP } from '../core/random.kernel';
import { poolAt } from './pools.kernel';
import { sampler } from './state.kernel';
import { drawingBy, handOfItem, Urn } from './urns.kernel';

// The parts of the draws. The first is tilted away from the later players. The second, by what all players want, brings up
// a rare hand that the earlier players force. The third ignores tilts and weights, which bounds the harm of a bad tilt.
const FOR_LATER_PART: f64 = 0.8;
const FOR_ALL_PART: f64 = 0.1;
const EVEN_PART: f64 = 1 - FOR_LATER_PART - FOR_ALL_PART;

/** Where ranges want more cards than there are, the odds grow in every round, until a way out gets its share. */
const MOST_ROUNDS: u32 = 48;
/** The odds have settled when no card's chance of being free changes by this factor. */
const SETTLED: f64 = 1.1;
/** Keeps a product of six factors far from underflow. */
const MOST_ODDS: f64 = 1e12;
/** This many hands of a block of packed hands stand for it in its tilt. In a round, one does. */
const HANDS_PER_BLOCK: u32 = 16;

// Each is a double for every card.
const BY_CARD_BYTES: u32 = CARD_COUNT * 8;
/** By place in the order of the deal: the odds that the player holds the card, were it sure to be free. */
const ODDS = <u32>memory.data(MAX_PLAYERS * BY_CARD_BYTES, 16);
const FREE = <u32>memory.data(BY_CARD_BYTES, 16);
const HELD = <u32>memory.data(BY_CARD_BYTES, 16);

/** Fills FREE with the chances that the players from `firstPlace` on leave each card. */
function weighFreedom(firstPlace: u32): void {
  for (let at: u32 = 0; at < BY_CARD_BYTES; at += 8) {
    let odds: f64 = 0;
    for (let place = firstPlace; place < sampler.rangeCount; place++) {
      odds += load<f64>(ODDS + place * BY_CARD_BYTES + at);
    }
    store<f64>(FREE + at, 1 / (1 + odds));
  }
}

function tiltOf(hand: u64): f64 {
  let tilt: f64 = 1;
  for (let rest = hand; rest; rest &= rest - 1) tilt *= load<f64>((<u32>ctz(rest)) << 3, FREE);
  return tilt;
}

/** Fills HELD with the tilted weight of the hands that hold each card. Returns that of all hands. */
function weighHolders(urn: Urn): f64 {
  memory.fill(HELD, 0, BY_CARD_BYTES);
  let total: f64 = 0;
  for (let item: u32 = 0; item < urn.count; item++) {
    const hand = handOfItem(urn, item, item * GOLDEN_STEP);
    const weight = urn.massOf(item) * tiltOf(hand);
    total += weight;
    for (let rest = hand; rest; rest &= rest - 1) {
      const at = (<u32>ctz(rest)) << 3;
      store<f64>(at, load<f64>(at, HELD) + weight, HELD);
    }
  }
  return total;
}

/** Returns whether the player's odds have settled. */
function updateOdds(place: u32): bool {
  weighFreedom(0);
  const total = weighHolders(poolAt(place).urn);
  let isSettled = true;
  for (let at: u32 = 0, own = ODDS + place * BY_CARD_BYTES; at < BY_CARD_BYTES; at += 8, own += 8) {
    const odds = min(MOST_ODDS, load<f64>(HELD + at) / total / load<f64>(FREE + at));
    const change = (1 + odds) / (1 + load<f64>(own));
    if (max(change, 1 / change) > SETTLED) isSettled = false;
    store<f64>(own, odds);
  }
  return isSettled;
}

/** Adds the urn's masses, tilted by FREE, to `masses`, scaled so that they sum to `part`. */
function addTilted(urn: Urn, masses: u32, part: f64): void {
  const tilted = claim(urn.count << 3);
  const looks = urn.isPacked ? HANDS_PER_BLOCK : 1;
  let total: f64 = 0;
  for (let item: u32 = 0; item < urn.count; item++) {
    let tilt: f64 = 0;
    for (let look: u32 = 0; look < looks; look++) tilt += tiltOf(handOfItem(urn, item, look * GOLDEN_STEP));
    store<f64>(tilted + (item << 3), tilt * urn.massOf(item));
    total += tilt * urn.massOf(item);
  }
  for (let at: u32 = 0; at < urn.count << 3; at += 8) {
    store<f64>(masses + at, load<f64>(masses + at) + (load<f64>(tilted + at) / total) * part);
  }
  release(tilted);
}

function tiltedUrn(place: u32): Urn {
  const urn = poolAt(place).urn;
  const masses = claim(((urn.count << 3) + 15) & ~15);
  let hands: f64 = 0;
  let total: f64 = 0;
  for (let item: u32 = 0; item < urn.count; item++) {
    hands += urn.handsIn(item);
    total += urn.massOf(item);
  }
  const evenWeight = (EVEN_PART * total) / hands;
  for (let item: u32 = 0; item < urn.count; item++) store<f64>(masses + (item << 3), evenWeight * urn.handsIn(item));
  weighFreedom(place + 1);
  addTilted(urn, masses, FOR_LATER_PART * total);
  weighFreedom(0);
  addTilted(urn, masses, FOR_ALL_PART * total);
  return drawingBy(urn, masses);
}

/** Gives every pool a tilted copy of its urn. */
export function tiltPools(): void {
  memory.fill(ODDS, 0, MAX_PLAYERS * BY_CARD_BYTES);
  for (let round: u32 = 0, settled: u32 = 0; round < MOST_ROUNDS && settled < sampler.rangeCount; round++) {
    settled = 0;
    for (let place: u32 = 0; place < sampler.rangeCount; place++) settled += u32(updateOdds(place));
  }
  for (let place: u32 = 0; place < sampler.rangeCount; place++) poolAt(place).urn = tiltedUrn(place);
}
