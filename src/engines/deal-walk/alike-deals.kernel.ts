// Plays many deals before the flop at once: the seated hands, and for up to three more players any hand of a group
// with the same ranks. Flushes apart, all those deals play alike, so the sets of ranks are played once for all.
//
// The flushes of a suit depend only on which cards of that suit are held, its pattern. Seen from hearts, the 16 AK are
// four patterns: both cards (1 hand), the ace (3), the king (3) and neither (9). Each pattern is played once too.

import { ranksHeld } from '../../evaluator/hand.kernel';
import { MOST_GROUPED, RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { ENTRY_BYTES, ENTRY_WEIGHT, firstEntry, job, seat, seatedCards } from '../core/job.kernel';
import { grainWeightOf } from '../core/rank-sets.kernel';
import { setSubjectHand } from '../core/tally.kernel';
import { firstAlikeSuit, playRanks, playSuit, recordRanks, walk } from './deal-walk.kernel';

/** A player's hands of the same ranks: their entries from `start` up to `end`. */
@unmanaged
class RankGroup {
  player: u32;
  start: u32;
  end: u32;
}

@unmanaged
class Deal {
  weight: f64;
  /** Sixteen bits for each group: the place of its hand. */
  entries: u64;
  /** A byte for each suit, with a bit for each rank of each group. */
  patterns: u32;
}

/** The deals that have one pattern in a suit, or in another that is like it. */
@unmanaged
class Pattern {
  grains: i64;
  example: Deal;
  suit: u32;
}

/** Two ranks make at most 16 hands. */
const MOST_ALIKE_DEALS: u32 = 1 << (4 * MOST_GROUPED);
const PATTERN_BITS: u32 = 2 * MOST_GROUPED;
const GROUP_BYTES = <u32>offsetof<RankGroup>();
const DEAL_BYTES: u32 = 24;
const PATTERN_BYTES = <u32>offsetof<Pattern>();
const GROUPS = <u32>memory.data(MOST_GROUPED * GROUP_BYTES, 16);
const DEALS = <u32>memory.data(MOST_ALIKE_DEALS * DEAL_BYTES, 16);
const PATTERNS_BYTES: u32 = (SUIT_COUNT << PATTERN_BITS) * PATTERN_BYTES;
const PATTERNS = <u32>memory.data(PATTERNS_BYTES, 16);

function groupAt(place: u32): RankGroup {
  return changetype<RankGroup>(GROUPS + place * GROUP_BYTES);
}

/** Call for each group in order. */
export function setRankGroup(place: u32, player: u32, from: u32, to: u32): void {
  const group = groupAt(place);
  group.player = player;
  group.start = firstEntry(player) + from * ENTRY_BYTES;
  group.end = firstEntry(player) + to * ENTRY_BYTES;
  walk.groupCount = place + 1;
}

/** For each suit a byte, with a bit for each of the hand's ranks that it holds in that suit. */
function patternsOf(cards: u64): u32 {
  const held = ranksHeld(cards);
  let patterns: u32 = 0;
  for (let rest = cards; rest; rest &= rest - 1) {
    const bit = <u32>ctz(rest);
    const lowerRanks = popcnt(held & ((1 << (bit % RANK_COUNT)) - 1));
    patterns |= 1 << (8 * (bit / RANK_COUNT) + lowerRanks);
  }
  return patterns;
}

/** Lists in DEALS the ways to give each group from `place` on a hand that is free. Returns their weight. */
function listDeals(place: u32, taken: u64, weight: f64, entries: u64, patterns: u32): f64 {
  if (place === walk.groupCount) {
    const deal = changetype<Deal>(walk.dealsEnd);
    deal.weight = weight;
    deal.entries = entries;
    deal.patterns = patterns;
    walk.dealsEnd += DEAL_BYTES;
    return weight;
  }
  const group = groupAt(place);
  let total: f64 = 0;
  for (let entry = group.start; entry < group.end; entry += ENTRY_BYTES) {
    const cards = load<u64>(entry);
    if (cards & taken) continue;
    total += listDeals(
      place + 1,
      taken | cards,
      weight * load<f64>(entry, ENTRY_WEIGHT),
      entries | ((<u64>((entry - group.start) / ENTRY_BYTES)) << (16 * place)),
      (patterns << 2) | patternsOf(cards),
    );
  }
  return total;
}

function seatDeal(deal: Deal): void {
  for (let place: u32 = 0; place < walk.groupCount; place++) {
    const group = groupAt(place);
    seat(group.player, v128.load(group.start + <u32>(<u16>(deal.entries >> (16 * place))) * ENTRY_BYTES));
  }
}

/** Adds each listed deal to its pattern in one suit. Returns the grains of all deals. */
function addUpPatterns(suit: u32, grainWeight: f64): i64 {
  const firstAlike = firstAlikeSuit(job.board, suit);
  let allGrains: i64 = 0;
  for (let at = DEALS; at < walk.dealsEnd; at += DEAL_BYTES) {
    const deal = changetype<Deal>(at);
    const grains = <i64>nearest(deal.weight / grainWeight);
    const place = (firstAlike << PATTERN_BITS) | ((deal.patterns >> (8 * suit)) & 0xff);
    const pattern = changetype<Pattern>(PATTERNS + place * PATTERN_BYTES);
    pattern.grains += grains;
    pattern.example = deal;
    pattern.suit = suit;
    allGrains += grains;
  }
  return allGrains;
}

/** `playEveryBoard` for every deal of the groups. All other players are seated. */
export function playAlikeDeals(subjectHand: u32, weight: f64): void {
  for (let place: u32 = 0; place < walk.groupCount; place++) seat(groupAt(place).player, i64x2.splat(0));
  let taken: u64 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) taken |= seatedCards(player);
  walk.dealsEnd = DEALS;
  const total = listDeals(0, taken, 1, 0, 0);
  if (total === 0) return;
  const grainWeight = grainWeightOf(total);
  let grains: i64 = 0;
  for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) grains = addUpPatterns(suit, grainWeight);

  setSubjectHand(subjectHand);
  seatDeal(changetype<Deal>(DEALS));
  playRanks(job.board, grains);
  for (let at = PATTERNS; at < PATTERNS + PATTERNS_BYTES; at += PATTERN_BYTES) {
    const pattern = changetype<Pattern>(at);
    if (!pattern.grains) continue;
    seatDeal(pattern.example);
    playSuit(job.board, pattern.suit, pattern.grains, weight * grainWeight);
    pattern.grains = 0;
  }
  recordRanks(job.board, weight * grainWeight);
}
