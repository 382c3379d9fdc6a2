// Draws deals for the players who have a range, each deal with its true probability.
import { randomWords, scaled } from './random';
import {
  ENTRY_ALIAS,
  ENTRY_BYTES,
  ENTRY_THRESHOLD,
  ENTRY_WEIGHT,
  endOfEntries,
  entryCount,
  firstEntry,
  holeCardCount,
} from './table';

// A deal: its cards, its weight, and an entry for each ranged player.
export const DEAL_BYTES: u32 = 64;
export const DEAL_CARDS: u32 = 0;
export const DEAL_WEIGHT: u32 = 8;
export const DEAL_ENTRIES: u32 = 16;
export const MOST_ATTEMPTS: u32 = 128;
export const DEALS = <u32>memory.data(129 * 64, 16);

/** For each ranged player, 32 bytes. */
const RANGED_PLAYER = memory.data(10 * 32, 16);
const RANGED_FIRST = RANGED_PLAYER + 4;
const RANGED_COUNT = RANGED_PLAYER + 8;
const RANGED_IS_WEIGHTED = RANGED_PLAYER + 12;
const RANGED_LIFT = RANGED_PLAYER + 16;
/** Drawing in turn lifts each weight by this part of the mean, so that a rare hand that others force is still seen. */
const LIFT: f64 = 0.25;

export let rangedCount: u32 = 0;
let rangedCards: u32 = 0;

export function clearRanged(): void {
  rangedCount = 0;
  rangedCards = 0;
}

export function addRanged(player: u32): void {
  const count = entryCount(player);
  let total: f64 = 0;
  for (let entry = firstEntry(player); entry < endOfEntries(player); entry += ENTRY_BYTES) {
    total += load<f64>(entry, ENTRY_WEIGHT);
  }
  const at = rangedCount++ << 5;
  v128.store(at, i32x4(player, firstEntry(player), count, i32(total !== <f64>count)), RANGED_PLAYER);
  store<f64>(at, (LIFT * total) / <f64>count, RANGED_LIFT);
  rangedCards += holeCardCount(player);
}

export function rangedPlayer(index: u32): u32 {
  return load<u32>(index << 5, RANGED_PLAYER);
}

/**
 * Draws every player's hand at once, and keeps the deal only if no card repeats: drawing one player again
 * would favour some deals. Returns the end of the deals that it kept.
 */
export function drawByRejection(attempts: u32): u32 {
  const players = rangedCount;
  const cardCount = <u64>rangedCards;
  let word = randomWords(attempts * players);
  let deal = DEALS;
  for (let attempt: u32 = 0; attempt < attempts; attempt++) {
    let cards: u64 = 0;
    for (let index: u32 = 0; index < players; index++, word += 4) {
      const draw = scaled(word, load<u32>(index << 5, RANGED_COUNT));
      let entry = load<u32>(index << 5, RANGED_FIRST) + <u32>(draw >> 32) * ENTRY_BYTES;
      if (load<u32>(index << 5, RANGED_IS_WEIGHTED)) {
        entry = select<u32>(entry, load<u32>(entry, ENTRY_ALIAS), <u32>draw < load<u32>(entry, ENTRY_THRESHOLD));
      }
      store<u32>(deal + (index << 2), entry, DEAL_ENTRIES);
      cards += load<u64>(entry);
    }
    store<u64>(deal, cards, DEAL_CARDS);
    store<f64>(deal, 1, DEAL_WEIGHT);
    // A repeated card carries, and leaves fewer bits. The next attempt then overwrites this one.
    deal += u32(popcnt(cards) === cardCount) * DEAL_BYTES;
  }
  return deal;
}

function chanceOf(entry: u32, taken: u64, lift: f64): f64 {
  return (load<f64>(entry, ENTRY_WEIGHT) + lift) * f64((load<u64>(entry) & taken) === 0);
}

/** Draws one deal player by player. Returns its weight, or 0 if some player had no hand left. */
function drawOneInTurn(deal: u32): f64 {
  const words = randomWords(rangedCount);
  let taken: u64 = 0;
  let weight: f64 = 1;
  for (let index: u32 = 0; index < rangedCount; index++) {
    const first = load<u32>(index << 5, RANGED_FIRST);
    const end = endOfEntries(rangedPlayer(index));
    const lift = load<f64>(index << 5, RANGED_LIFT);
    let total: f64 = 0;
    for (let entry = first; entry < end; entry += ENTRY_BYTES) total += inline.always(chanceOf(entry, taken, lift));
    if (total === 0) return 0;

    const target = (total * <f64>load<u32>(words + (index << 2))) / 4294967296;
    let chosen = first - ENTRY_BYTES;
    for (let passed: f64 = 0; passed <= target; passed += inline.always(chanceOf(chosen, taken, lift)))
      chosen += ENTRY_BYTES;
    weight *= (total * load<f64>(chosen, ENTRY_WEIGHT)) / chanceOf(chosen, taken, lift);
    taken |= load<u64>(chosen);
    store<u32>(deal + (index << 2), chosen, DEAL_ENTRIES);
  }
  store<u64>(deal, taken, DEAL_CARDS);
  return weight;
}

/**
 * For ranges that nearly always clash: draws each player from the hands still free, and weights the deal
 * by its true probability over its chance of being drawn. Returns the end of the deals that it made.
 */
export function drawInTurn(attempts: u32): u32 {
  let deal = DEALS;
  for (let attempt: u32 = 0; attempt < attempts; attempt++) {
    const weight = drawOneInTurn(deal);
    store<f64>(deal, weight, DEAL_WEIGHT);
    if (weight > 0) deal += DEAL_BYTES;
  }
  return deal;
}
