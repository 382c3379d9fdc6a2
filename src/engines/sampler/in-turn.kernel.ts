// Deals for ranges that nearly always clash. Each player is drawn from the hands still free, and the deal is weighted
// by its true probability over its chance of being drawn. Any chances give the right mean, but only chances near the
// truth give a small and trustworthy error: by its own weights, the first player would take a hand that all want nearly
// every time. So a hand's chance is its weight times that of the ways to finish the deal after it.

import { claim, ENTRY_BYTES, ENTRY_WEIGHT } from '../core/job.kernel';
import { fractionAt, randomWords, seedRandom } from '../core/random.kernel';
import { deal, MOST_EMPTY_DRAWS, Range, rangeAt, ranges } from './deals.kernel';
import { ENTRY_STEP, finishesAt, prepareFinishes } from './finishes.kernel';

/** This much of the chances is spread evenly, so that a rare hand is seen where the model misses that it is forced. */
const EVEN_PART: f64 = 0.2;
const TRIAL_DEALS: u32 = 256;

/** The running sums of the chances of a range's hands. */
let sums: u32 = 0;
/** Keeps the weights of deals near 1, so that their squares cannot underflow. */
let weightScale: f64 = 1;
/** A lighter deal is not worth its boards, so it is either dropped or raised to this weight. */
let lightest: f64 = 0;

function chanceOf(entry: u32, taken: u64, finishes: u32, even: f64): f64 {
  const isFree = u32((load<u64>(entry) & taken) === 0);
  const ways = load<f64>(finishes + ((load<u32>(entry, ENTRY_STEP) * isFree) << 3));
  return (load<f64>(entry, ENTRY_WEIGHT) * ways + even) * <f64>(isFree & u32(ways > 0));
}

function addUpChances(range: Range, taken: u64, finishes: u32, even: f64): f64 {
  let total: f64 = 0;
  for (let entry = range.first, end = range.end, at = sums; entry < end; entry += ENTRY_BYTES, at += 8) {
    total += chanceOf(entry, taken, finishes, even);
    store<f64>(at, total);
  }
  return total;
}

/** The first hand whose running sum is above `target`. */
function handAbove(size: u32, target: f64): u32 {
  let hand: u32 = 0;
  for (let span = size; span > 1; span -= span >> 1) {
    hand += (span >> 1) * u32(load<f64>(sums + ((hand + (span >> 1) - 1) << 3)) <= target);
  }
  return hand;
}

/** Fails if some player had no hand left or the deal was dropped. */
function attemptDeal(): bool {
  const words = randomWords(ranges.count + 1);
  let taken: u64 = 0;
  let state: u32 = 0;
  let weight = weightScale;
  for (let index: u32 = 0; index < ranges.count; index++) {
    const range = rangeAt(index);
    const finishes = finishesAt(index + 1, state);
    const even = (EVEN_PART * load<f64>(finishesAt(index, state))) / <f64>range.size;
    const total = addUpChances(range, taken, finishes, even);
    if (total < f64.MIN_NORMAL_VALUE) return false;
    const chosen = range.first + handAbove(range.size, total * fractionAt(words + 4 + (index << 2))) * ENTRY_BYTES;
    weight *= (total / chanceOf(chosen, taken, finishes, even)) * load<f64>(chosen, ENTRY_WEIGHT);
    taken |= load<u64>(chosen);
    state += load<u32>(chosen, ENTRY_STEP);
    deal.setEntry(index, chosen);
  }
  deal.cards = taken;
  deal.weight = max(weight, lightest);
  return weight > lightest * fractionAt(words);
}

/** Returns false if there seem to be no deals. */
export function drawInTurn(): bool {
  for (let draws: u32 = 0; draws < MOST_EMPTY_DRAWS; draws++) if (attemptDeal()) return true;
  return false;
}

export function prepareInTurn(groupCount: u32): void {
  let largest: u32 = 0;
  for (let index: u32 = 0; index < ranges.count; index++) largest = max(largest, rangeAt(index).size);
  sums = claim(largest << 3);
  weightScale = 1 / max(f64.MIN_NORMAL_VALUE, prepareFinishes(groupCount));
  lightest = 0;
  // A stream that no unit uses, and the same on every thread.
  seedRandom(0, u32.MAX_VALUE);
  let total: f64 = 0;
  let found: u32 = 0;
  for (let attempt: u32 = 0; attempt < TRIAL_DEALS; attempt++) {
    if (!attemptDeal()) continue;
    total += deal.weight;
    found++;
  }
  if (!Number.isFinite((weightScale * <f64>found) / total)) return;
  weightScale *= <f64>found / total;
  lightest = 1;
}
