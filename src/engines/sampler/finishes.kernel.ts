// The weight of the ways to finish a deal, counted on a coarse model of the deck. The model knows only the most wanted
// cards, in groups such as the four aces, and of each group only how many are gone. That is the state: a number with
// a digit for each group. It takes the cards that are gone from a group to be any of them, and all others to be free.

import { claim, ENTRY_BYTES, ENTRY_ROW, ENTRY_WEIGHT, job } from '../core/job.kernel';
import { rangeAt, ranges } from './deals.kernel';
import { MOST_CARD_GROUPS } from './sample.layout';

/** The hands of a range that take as many cards from each group. */
@unmanaged
class Need {
  /** Over the ways to take those cards in order from whole groups. */
  weight: f64;
  /** What it adds to the state. */
  step: u32;
  /** For each card, four bits: its group, plus one. */
  groups: u32;
}

/** Sets of cards, as doubles. The loader fills it. */
export const CARD_GROUPS = memory.data(MOST_CARD_GROUPS * 8, 16);
/** By range: where its needs start. They end where the next one's start. */
const FIRST_NEEDS = memory.data(16 * 4, 16);
/** What an entry adds to the state. */
export const ENTRY_STEP = ENTRY_ROW;
/** The bytes of a count that is not known yet. They read as a negative number. */
const UNKNOWN: u8 = 0xc0;

let states: u32 = 0;
let counts: u32 = 0;

function groupAt(group: u32): u64 {
  return <i64>load<f64>(group << 3, CARD_GROUPS);
}

function addNeed(first: u32, entry: u32, groupCount: u32): void {
  let weight = load<f64>(entry, ENTRY_WEIGHT);
  let step: u32 = 0;
  let groups: u32 = 0;
  for (let group: u32 = 0, unit: u32 = 1; group < groupCount; group++) {
    const size = <u32>popcnt(groupAt(group));
    for (let taken: u32 = 0; taken < <u32>popcnt(groupAt(group) & load<u64>(entry)); taken++) {
      weight /= <f64>(size - taken);
      step += unit;
      groups = (groups << 4) | (group + 1);
    }
    unit *= size + 1;
  }
  store<u32>(entry, step, ENTRY_STEP);
  let at = first;
  while (at < job.heapEnd && changetype<Need>(at).step !== step) at += offsetof<Need>();
  const need = changetype<Need>(at);
  if (at === job.heapEnd) memory.fill(claim(offsetof<Need>()), 0, offsetof<Need>());
  need.weight += weight;
  need.step = step;
  need.groups = groups;
}

/** The address of the counts for the ranges from `index` on, at this state. The next states follow, a double each. */
export function finishesAt(index: u32, state: u32): u32 {
  return counts + ((index * states + state) << 3);
}

/** `left` has four bits for each group, after four spare ones: the cards that it still has. */
function countFinishes(index: u32, state: u32, left: u64): f64 {
  let total = <f64>i32(index === ranges.count);
  const end = load<u32>((index + 1) << 2, FIRST_NEEDS);
  for (let at = load<u32>(index << 2, FIRST_NEEDS); at < end; at += offsetof<Need>()) {
    const need = changetype<Need>(at);
    let ways: u32 = 1;
    let after = left;
    for (let groups = need.groups; groups; groups >>= 4) {
      const shift = <u64>((groups & 15) << 2);
      ways *= <u32>(after >> shift) & 15;
      after -= (<u64>1) << shift;
    }
    if (!ways) continue;
    const known = load<f64>(finishesAt(index + 1, state + need.step));
    total += need.weight * <f64>ways * (known >= 0 ? known : countFinishes(index + 1, state + need.step, after));
  }
  store<f64>(finishesAt(index, state), total);
  return total;
}

/** Counts the finishes of every state that can be reached. Returns those of the whole deal. */
export function prepareFinishes(groupCount: u32): f64 {
  for (let index: u32 = 0; index < ranges.count; index++) {
    const first = job.heapEnd;
    store<u32>(index << 2, first, FIRST_NEEDS);
    for (let entry = rangeAt(index).first; entry < rangeAt(index).end; entry += ENTRY_BYTES)
      addNeed(first, entry, groupCount);
  }
  store<u32>(ranges.count << 2, job.heapEnd, FIRST_NEEDS);
  store<u32>((ranges.count + 1) << 2, job.heapEnd, FIRST_NEEDS);
  let sizes: u64 = 0;
  states = 1;
  for (let group: u32 = 0; group < groupCount; group++) {
    sizes |= popcnt(groupAt(group)) << (4 * (group + 1));
    states *= <u32>popcnt(groupAt(group)) + 1;
  }
  const bytes = ((ranges.count + 1) * states) << 3;
  counts = claim(bytes);
  memory.fill(counts, UNKNOWN, bytes);
  return countFinishes(0, 0, sizes);
}
