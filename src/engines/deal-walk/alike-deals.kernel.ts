// Plays many deals before the flop at once: the seated hands, and for some more players any of a run of hands with the same ranks.
// Flushes apart, all these deals play alike. A suit's flushes depend only on which of the ranks are held in that suit,
// its pattern, so each pattern is played once too.

import { suitRanks } from '../../evaluator/hand.kernel';
import { RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { setSubjectHand } from '../core/cells.kernel';
import { ENTRY_BYTES, ENTRY_WEIGHT, firstEntry, job, seat, seatedCards } from '../core/job.kernel';
import { partWeightOf } from '../core/rank-sets.kernel';
import { MOST_ALIKE_DEALS, MOST_RUNS, PATTERN_BITS } from './alike-deals.layout';
import { firstAlikeSuit, playRanks, playSuit, recordRanks } from './deal-walk.kernel';

/** A player's entries from `start` up to `end`. */
@unmanaged
class Run {
  player: u32;
  start: u32;
  end: u32;
}

@unmanaged
class Deal {
  weight: f64;
  /** Sixteen bits for each run: the place of its hand. */
  entries: u64;
  /** A byte for each suit, with a bit for each rank of each run. */
  patterns: u32;
}

/** The deals that have one pattern in a suit, or in another that is like it. */
@unmanaged
class Pattern {
  parts: i64;
  example: Deal;
  suit: u32;
}

const RUN_BYTES = <u32>offsetof<Run>();
const DEAL_BYTES: u32 = 24;
const PATTERN_BYTES = <u32>offsetof<Pattern>();
const RUNS = <u32>memory.data(MOST_RUNS * RUN_BYTES, 16);
const DEALS = <u32>memory.data(MOST_ALIKE_DEALS * DEAL_BYTES, 16);
const PATTERNS_BYTES: u32 = (SUIT_COUNT << PATTERN_BITS) * PATTERN_BYTES;
const PATTERNS = <u32>memory.data(PATTERNS_BYTES, 16);

let runCount: u32 = 0;
let dealsEnd: u32 = 0;

function runAt(place: u32): Run {
  return changetype<Run>(RUNS + place * RUN_BYTES);
}

/** Call for each run in order. */
export function setRun(place: u32, player: u32, from: u32, to: u32): void {
  const run = runAt(place);
  run.player = player;
  run.start = firstEntry(player) + from * ENTRY_BYTES;
  run.end = firstEntry(player) + to * ENTRY_BYTES;
  runCount = place + 1;
}

/** For each suit a byte, with a bit for each of the hand's ranks that it holds in that suit. */
function patternsOf(cards: u64): u32 {
  const held = suitRanks(cards | (cards >> 13) | (cards >> 26) | (cards >> 39), 0);
  let patterns: u32 = 0;
  for (let rest = cards; rest; rest &= rest - 1) {
    const bit = <u32>ctz(rest);
    const lowerRanks = popcnt(held & ((1 << (bit % RANK_COUNT)) - 1));
    patterns |= 1 << (8 * (bit / RANK_COUNT) + lowerRanks);
  }
  return patterns;
}

/** Returns the weight of the deals that it lists. */
function listDeals(place: u32, taken: u64, weight: f64, entries: u64, patterns: u32): f64 {
  if (place === runCount) {
    const deal = changetype<Deal>(dealsEnd);
    deal.weight = weight;
    deal.entries = entries;
    deal.patterns = patterns;
    dealsEnd += DEAL_BYTES;
    return weight;
  }
  const run = runAt(place);
  let total: f64 = 0;
  for (let entry = run.start; entry < run.end; entry += ENTRY_BYTES) {
    const cards = load<u64>(entry);
    if (cards & taken) continue;
    total += listDeals(
      place + 1,
      taken | cards,
      weight * load<f64>(entry, ENTRY_WEIGHT),
      entries | ((<u64>((entry - run.start) / ENTRY_BYTES)) << (16 * place)),
      (patterns << 2) | patternsOf(cards),
    );
  }
  return total;
}

function seatDeal(deal: Deal): void {
  for (let place: u32 = 0; place < runCount; place++) {
    const run = runAt(place);
    seat(run.player, v128.load(run.start + <u32>(<u16>(deal.entries >> (16 * place))) * ENTRY_BYTES));
  }
}

/** Returns the parts of all deals. */
function addUpPatterns(suit: u32, partWeight: f64): i64 {
  const firstAlike = firstAlikeSuit(job.board, suit);
  let allParts: i64 = 0;
  for (let at = DEALS; at < dealsEnd; at += DEAL_BYTES) {
    const deal = changetype<Deal>(at);
    const parts = <i64>nearest(deal.weight / partWeight);
    const place = (firstAlike << PATTERN_BITS) | ((deal.patterns >> (8 * suit)) & 0xff);
    const pattern = changetype<Pattern>(PATTERNS + place * PATTERN_BYTES);
    pattern.parts += parts;
    pattern.example = deal;
    pattern.suit = suit;
    allParts += parts;
  }
  return allParts;
}

/** `playEveryBoard` for every deal of the runs. All other players are seated. */
export function playAlikeDeals(subjectHand: u32, weight: f64): void {
  for (let place: u32 = 0; place < runCount; place++) seat(runAt(place).player, i64x2.splat(0));
  let taken: u64 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) taken |= seatedCards(player);
  dealsEnd = DEALS;
  const total = listDeals(0, taken, 1, 0, 0);
  if (total === 0) return;
  const partWeight = partWeightOf(total);
  let parts: i64 = 0;
  for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) parts = addUpPatterns(suit, partWeight);

  setSubjectHand(subjectHand);
  seatDeal(changetype<Deal>(DEALS));
  playRanks(job.board, parts);
  for (let at = PATTERNS; at < PATTERNS + PATTERNS_BYTES; at += PATTERN_BYTES) {
    const pattern = changetype<Pattern>(at);
    if (!pattern.parts) continue;
    seatDeal(pattern.example);
    playSuit(job.board, pattern.suit, pattern.parts, weight * partWeight);
    pattern.parts = 0;
  }
  recordRanks(job.board, weight * partWeight);
}
