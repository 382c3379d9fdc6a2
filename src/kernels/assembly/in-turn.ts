// Deals for ranges that nearly always clash. Each player is drawn from the hands still free,
// and the deal is weighted by its true probability over its chance of being drawn.
import {
  DEAL_BYTES,
  DEAL_CARDS,
  DEAL_ENTRIES,
  DEAL_WEIGHT,
  DEALS,
  rangedCount,
  rangedPlayer,
  rangedWeight,
} from './deals';
import { fractionAt, randomWords } from './random';
import { ENTRY_BYTES, ENTRY_WEIGHT, endOfEntries, entryCount, firstEntry } from './table';

/** Each weight is lifted by this part of the mean, so that a rare hand which the others force is still seen. */
const LIFT: f64 = 0.25;

function chanceOf(entry: u32, taken: u64, lift: f64): f64 {
  return (load<f64>(entry, ENTRY_WEIGHT) + lift) * <f64>i32((load<u64>(entry) & taken) === 0);
}

/** Tries for one deal. Returns the end of the deals: DEALS if some player had no hand left. */
export function drawInTurn(): u32 {
  const words = randomWords(rangedCount);
  let taken: u64 = 0;
  let weight: f64 = 1;
  for (let index: u32 = 0; index < rangedCount; index++) {
    const player = rangedPlayer(index);
    const end = endOfEntries(player);
    const lift = (LIFT * rangedWeight(index)) / <f64>entryCount(player);
    let total: f64 = 0;
    for (let entry = firstEntry(player); entry < end; entry += ENTRY_BYTES) total += chanceOf(entry, taken, lift);
    if (total === 0) return DEALS;

    const target = total * fractionAt(words + (index << 2));
    let chosen = firstEntry(player) - ENTRY_BYTES;
    for (let passed: f64 = 0; passed <= target; passed += chanceOf(chosen, taken, lift)) chosen += ENTRY_BYTES;
    weight *= (total * load<f64>(chosen, ENTRY_WEIGHT)) / chanceOf(chosen, taken, lift);
    taken |= load<u64>(chosen);
    store<u32>(index << 2, chosen, DEALS + DEAL_ENTRIES);
  }
  store<u64>(DEALS, taken, DEAL_CARDS);
  store<f64>(DEALS, weight, DEAL_WEIGHT);
  return DEALS + DEAL_BYTES;
}
