// Random opponents, as a field. The whole deck is dealt out in hands, and every choice of as many hands as there are
// opponents counts as a deal. How many choices the other players win or tie follows from how many hands they beat and
// tie on a board, so a step counts just those. Hands that have a card of the board stand aside.
//
// What the field wins is credited to one of its players; the caller averages them. Whether they tie with each other
// cannot be told from the counts, so that is measured on a few choices that share no hand.

import { CARD_COUNT, MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { job } from '../core/job.kernel';
import { deal, rangeAt, ranges } from '../sampler/deals.kernel';
import { firstLanes } from '../sampler/lanes.kernel';
import { drawByRejection } from '../sampler/rejection.kernel';
import { LANES } from '../sampler/sample.layout';
import { credit } from './batches.kernel';
import { rowOf } from './block.kernel';
import { runoutCount } from './boards.kernel';
import { VOID } from './codes.kernel';
import { dealRound } from './round-robin.kernel';
import { setRow, settleCodes } from './settle.kernel';
import { takeWon } from './winners.kernel';

const MOST_HANDS: u32 = CARD_COUNT / 2;
const MOST_TIE_CHOICES: u32 = 4;
const CHOOSE_ROW: u32 = 16;
const CHOOSE = memory.data((MOST_HANDS + 1) * CHOOSE_ROW * 8, 16);
/** By the hands that do not stand aside: the weight of one choice of opponents. */
const CHOICE_WEIGHTS = memory.data((MOST_HANDS + 1) * 8, 16);

const FIELD_ROWS = <u32>memory.data(MOST_HANDS * 4, 16);
const OTHER_ROWS = <u32>memory.data(MAX_PLAYERS * 4, 16);
// By lane, a byte each: the other players' best, and how many hands of the field take part, and are below and equal.
const OTHERS_BEST = memory.data(LANES, 16);
const TAKING_PART = memory.data(LANES, 16);
const BELOW = memory.data(LANES, 16);
const EQUAL = memory.data(LANES, 16);

// Sets of lanes, written sixteen at a time.
/** For each of the other players: where none of them is better. */
const LEADING = <u32>memory.data(MAX_PLAYERS * 8, 16);
const VOIDED = <u32>memory.data(8, 8);
const WITHOUT_EQUAL = <u32>memory.data(8, 8);

/** By the number of opponents who tie: the weight of the choices in which none is better. */
const NOT_BEATEN = memory.data(MAX_PLAYERS * 8, 16);

let opponents: u32 = 0;
let fieldPlayer: u32 = 0;
let tieChoices: u32 = 0;

function choose(from: u32, taken: u32): f64 {
  return load<f64>((from * CHOOSE_ROW + taken) << 3, CHOOSE);
}

/** Call after the ranges of all other players are added. `player` is any of the opponents. */
export function prepareField(player: u32): void {
  fieldPlayer = player;
  opponents = job.playerCount - ranges.count;
  const fewestHands = <i32>popcnt(job.deck) / 2 - 2 * <i32>ranges.count;
  tieChoices = max(1, min(<i32>MOST_TIE_CHOICES, fewestHands / <i32>opponents));
  for (let from: u32 = 0; from <= MOST_HANDS; from++) {
    for (let taken: u32 = 0; taken <= min(from, opponents); taken++) {
      const ways = taken === 0 ? 1 : choose(from - 1, taken - 1) + choose(from - 1, taken);
      store<f64>((from * CHOOSE_ROW + taken) << 3, ways, CHOOSE);
    }
    store<f64>(from << 3, 1 / choose(from, opponents), CHOICE_WEIGHTS);
  }
}

function dealField(): u32 {
  for (let index: u32 = 0; index < ranges.count; index++) {
    store<u32>(index << 2, rowOf(load<u64>(deal.entry(index))), OTHER_ROWS);
  }
  return dealRound(FIELD_ROWS, deal.cards);
}

function bestOf(rows: u32, count: u32, lane: u32): v128 {
  let best = i8x16.splat(0);
  for (let at = rows; at < rows + (count << 2); at += 4) best = i8x16.max_u(best, v128.load(load<u32>(at) + lane));
  return best;
}

function markLanes(set: u32, lane: u32, marks: v128): void {
  store<u16>(set + (lane >> 3), i8x16.bitmask(marks));
}

/** Compares the field with the other players on sixteen boards. */
function compareField(hands: u32, lane: u32): void {
  const best = bestOf(OTHER_ROWS, ranges.count, lane);
  const voids = i8x16.splat(<i8>VOID);
  for (let index: u32 = 0; index < ranges.count; index++) {
    markLanes(LEADING + (index << 3), lane, i8x16.eq(best, v128.load(load<u32>(index << 2, OTHER_ROWS) + lane)));
  }
  markLanes(VOIDED, lane, i8x16.eq(best, voids));
  v128.store(lane, best, OTHERS_BEST);
  let takingPart = i8x16.splat(<i8>hands);
  let notAbove = i8x16.splat(0);
  let equal = notAbove;
  for (let at: u32 = 0; at < hands << 2; at += 4) {
    const codes = v128.load(load<u32>(at, FIELD_ROWS) + lane);
    takingPart = i8x16.add(takingPart, i8x16.eq(codes, voids));
    notAbove = i8x16.sub(notAbove, i8x16.le_u(codes, best));
    equal = i8x16.sub(equal, i8x16.eq(codes, best));
  }
  v128.store(lane, takingPart, TAKING_PART);
  v128.store(lane, i8x16.sub(notAbove, equal), BELOW);
  v128.store(lane, equal, EQUAL);
  markLanes(WITHOUT_EQUAL, lane, i8x16.eq(equal, i8x16.splat(0)));
}

function choiceWeight(lane: u32): f64 {
  return load<f64>((<u32>load<u8>(lane, TAKING_PART)) << 3, CHOICE_WEIGHTS);
}

function weighChoices(lanes: u64): void {
  const count = opponents;
  let allBelow: f64 = 0;
  for (let rest = lanes; rest; rest &= rest - 1) {
    allBelow += choiceWeight(<u32>ctz(rest)) * choose(load<u8>(<u32>ctz(rest), BELOW), count);
  }
  store<f64>(NOT_BEATEN, allBelow);
  let enoughEqual = lanes & ~load<u64>(WITHOUT_EQUAL);
  for (let tied: u32 = 1; tied <= count; tied++) {
    let weight: f64 = 0;
    for (let rest = enoughEqual; rest; rest &= rest - 1) {
      const lane = <u32>ctz(rest);
      weight += choiceWeight(lane) * choose(load<u8>(lane, EQUAL), tied) * choose(load<u8>(lane, BELOW), count - tied);
      enoughEqual ^= u64(<u32>load<u8>(lane, EQUAL) === tied) << lane;
    }
    store<f64>(tied << 3, weight, NOT_BEATEN);
  }
}

/** Credits the lanes in which the same of the other players lead as in the first. Returns those. */
function creditAlike(lanes: u64): u64 {
  let alike = lanes;
  let leaders: u32 = 0;
  for (let index: u32 = 0; index < ranges.count; index++) {
    const leads = (load<u64>(index << 3, LEADING) >> ctz(lanes)) & 1;
    alike &= ~(load<u64>(index << 3, LEADING) ^ -leads);
    leaders |= (<u32>leads) << rangeAt(index).player;
  }
  weighChoices(alike);
  let beaten = <f64>popcnt(alike);
  for (let tied: u32 = 0; tied <= opponents; tied++) {
    const weight = load<f64>(tied << 3, NOT_BEATEN);
    if (weight === 0) continue;
    for (let rest = leaders; rest; rest &= rest - 1) credit(ctz(rest), popcnt(leaders) + tied, weight);
    if (tied) credit(fieldPlayer, popcnt(leaders) + tied, weight * <f64>tied);
    beaten -= weight;
  }
  credit(fieldPlayer, 1, max(0, beaten));
  return alike;
}

/** Settles one choice of opponents among themselves, in the `live` lanes in which they beat the other players. */
function settleChoice(rows: u32, live: u64): void {
  let beating: u64 = 0;
  for (let lane: u32 = 0; lane < LANES; lane += 16) {
    beating |= (<u64>i8x16.bitmask(i8x16.gt_u(bestOf(rows, opponents, lane), v128.load(lane, OTHERS_BEST)))) << lane;
  }
  for (let hand: u32 = 0; hand < opponents; hand++) setRow(hand, load<u32>(rows + (hand << 2)));
  settleCodes(opponents, 0, live & beating);
}

/** Turns the wins that the settled choices shared into ties. They count only on the boards that they leave free. */
function creditFieldTies(): void {
  const stub = <u32>popcnt(job.deck) - 2 * ranges.count;
  const scale = <f64>runoutCount(stub) / <f64>runoutCount(stub - 2 * opponents) / <f64>tieChoices;
  for (let ways: u32 = 1; ways <= opponents; ways++) {
    let won: f64 = 0;
    for (let hand: u32 = 0; hand < opponents; hand++) won += scale * takeWon(hand, ways);
    if (ways === 1) continue;
    credit(fieldPlayer, ways, won);
    credit(fieldPlayer, 1, -won / <f64>ways);
  }
}

/** Each deal meets the first `boards` of the block. Returns false if it had to give up for want of deals. */
export function playField(deals: u32, boards: u32): bool {
  let left = deals;
  for (; left > 0 && drawByRejection(); left--) {
    const hands = dealField();
    for (let lane: u32 = 0; lane < boards; lane += 16) compareField(hands, lane);
    const live = firstLanes(boards) & ~load<u64>(VOIDED);
    for (let rest = live; rest; ) rest ^= creditAlike(rest);
    for (let choice: u32 = 0; choice < tieChoices && opponents > 1; choice++) {
      settleChoice(FIELD_ROWS + ((choice * opponents) << 2), live);
    }
  }
  creditFieldTies();
  return left === 0;
}
