// Random opponents, as a field. The whole deck is dealt out in hands, and every choice of as many hands as there are
// opponents counts as a deal. Say that AhKh meets five opponents, that 21 hands hold no card of the board, and that it
// beats 17 of them. Then it wins C(17,5) of the C(21,5) deals. So a step need only count the hands below it and equal.
//
// The deck is dealt as the rounds of a tournament in which every card meets every other once. With the cards in random
// order each round is a fair deal, and together the rounds hold every hand equally often.
//
// What the field wins is credited to one of its players, and averaged later. Whether they tie with each other cannot be
// told from the counts, so that is measured on a few choices that share no hand.

import { CARD_COUNT, MAX_PLAYERS } from '../../evaluator/sizes.layout';
import { job, runoutCount, seatedCards } from '../core/job.kernel';
import { dealFromRings, ringAt } from '../sampler/rings.kernel';
import { LANES } from '../sampler/sampler.layout';
import { sampler } from '../sampler/state.kernel';
import { DRAWN, draw, gatherStub } from '../sampler/stub.kernel';
import { VOID } from './codes.kernel';
import { addHand, rowOf } from './page.kernel';
import { credit, firstLanes, setRow, settleCodes, takeWon } from './settle.kernel';
import { matrix } from './state.kernel';

const MOST_HANDS: u32 = CARD_COUNT / 2;
const MOST_TIE_CHOICES: u32 = 4;
const CHOOSE_ROW: u32 = 16;
const CHOOSE = memory.data((MOST_HANDS + 1) * CHOOSE_ROW * 8, 16);
/** By the number of hands that hold no card of the board: the weight of one choice of opponents. */
const CHOICE_WEIGHTS = memory.data((MOST_HANDS + 1) * 8, 16);

const FIELD_ROWS = <u32>memory.data(MOST_HANDS * 4, 16);
const OTHER_ROWS = <u32>memory.data(MAX_PLAYERS * 4, 16);
// By lane, a byte each: the other players' best, and how many hands of the field take part, and are below and equal.
const OTHERS_BEST = memory.data(LANES, 16);
const TAKING_PART = memory.data(LANES, 16);
const BELOW = memory.data(LANES, 16);
const EQUAL = memory.data(LANES, 16);

// Sets of lanes, written sixteen at a time.
/** For each player outside the field: the lanes in which no other such player is better. */
const LEADING = <u32>memory.data(MAX_PLAYERS * 8, 16);
const VOIDED = <u32>memory.data(8, 8);
const WITHOUT_EQUAL = <u32>memory.data(8, 8);

/** By the number of opponents who tie: the weight of the choices in which none is better. */
const NOT_BEATEN = memory.data(MAX_PLAYERS * 8, 16);

function choose(from: u32, taken: u32): f64 {
  return load<f64>((from * CHOOSE_ROW + taken) << 3, CHOOSE);
}

function addEveryHand(): void {
  for (let lows = sampler.freeCards; lows; lows &= lows - 1) {
    for (let highs = lows & (lows - 1); highs; highs &= highs - 1) addHand((highs & -highs) | (lows & -lows));
  }
}

/** Makes the next rounds independent of those so far. */
export function endRoundRobin(): void {
  matrix.roundsLeft = 0;
}

function cardInCircle(place: u32): u64 {
  return load<u64>(select<u32>(place - matrix.circle, place, place >= matrix.circle) << 4, DRAWN);
}

function shuffleCircle(): void {
  gatherStub(0);
  const count = sampler.stubSize;
  draw(DRAWN, count, 1, i32x4.splat(0));
  matrix.circle = (count - 1) | 1;
  matrix.leftOver = matrix.circle < count ? load<u64>(matrix.circle << 4, DRAWN) : 0;
  matrix.roundsLeft = matrix.circle;
}

/**
 * Lists at `rows` the rows of the next round's hands, but for those with a card of `taken`. Returns how many. The cards
 * stand in a circle, in DRAWN. One is the round's own, and meets the card left over. The others meet their mirror image.
 */
function dealRound(rows: u32, taken: u64): u32 {
  if (matrix.roundsLeft === 0) shuffleCircle();
  const round = --matrix.roundsLeft;
  let hands: u32 = 0;
  for (let step = u32(matrix.leftOver === 0); step <= matrix.circle >> 1; step++) {
    const cards = cardInCircle(round + step) | (step ? cardInCircle(round + matrix.circle - step) : matrix.leftOver);
    store<u32>(rows + (hands << 2), rowOf(cards));
    hands += u32((cards & taken) === 0);
  }
  return hands;
}

/** Call after the rings of all other players are added. `player` is any of the opponents. */
export function prepareField(player: u32): void {
  addEveryHand();
  matrix.fieldPlayer = player;
  matrix.opponents = job.playerCount - sampler.rangeCount;
  const fewestHands = <i32>popcnt(job.deck) / 2 - 2 * <i32>sampler.rangeCount;
  matrix.tieChoices = max(1, min(<i32>MOST_TIE_CHOICES, fewestHands / <i32>matrix.opponents));
  for (let from: u32 = 0; from <= MOST_HANDS; from++) {
    for (let taken: u32 = 0; taken <= min(from, matrix.opponents); taken++) {
      const ways = taken === 0 ? 1 : choose(from - 1, taken - 1) + choose(from - 1, taken);
      store<f64>((from * CHOOSE_ROW + taken) << 3, ways, CHOOSE);
    }
    store<f64>(from << 3, 1 / choose(from, matrix.opponents), CHOICE_WEIGHTS);
  }
}

function dealField(): u32 {
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    store<u32>(index << 2, rowOf(seatedCards(ringAt(index).player)), OTHER_ROWS);
  }
  return dealRound(FIELD_ROWS, sampler.dealtCards);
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
  const best = bestOf(OTHER_ROWS, sampler.rangeCount, lane);
  const voids = i8x16.splat(<i8>VOID);
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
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
  const count = matrix.opponents;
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
  for (let index: u32 = 0; index < sampler.rangeCount; index++) {
    const leads = (load<u64>(index << 3, LEADING) >> ctz(lanes)) & 1;
    alike &= ~(load<u64>(index << 3, LEADING) ^ -leads);
    leaders |= (<u32>leads) << ringAt(index).player;
  }
  weighChoices(alike);
  let beaten = <f64>popcnt(alike);
  for (let tied: u32 = 0; tied <= matrix.opponents; tied++) {
    const weight = load<f64>(tied << 3, NOT_BEATEN);
    if (weight === 0) continue;
    for (let rest = leaders; rest; rest &= rest - 1) credit(ctz(rest), popcnt(leaders) + tied, weight);
    if (tied) credit(matrix.fieldPlayer, popcnt(leaders) + tied, weight * <f64>tied);
    beaten -= weight;
  }
  credit(matrix.fieldPlayer, 1, max(0, beaten));
  return alike;
}

/** Settles one choice of opponents among themselves, in the `live` lanes in which they beat the other players. */
function settleChoice(rows: u32, live: u64): void {
  let beating: u64 = 0;
  for (let lane: u32 = 0; lane < LANES; lane += 16) {
    beating |=
      (<u64>i8x16.bitmask(i8x16.gt_u(bestOf(rows, matrix.opponents, lane), v128.load(lane, OTHERS_BEST)))) << lane;
  }
  for (let hand: u32 = 0; hand < matrix.opponents; hand++) setRow(hand, load<u32>(rows + (hand << 2)));
  settleCodes(matrix.opponents, 0, live & beating);
}

/** Turns the wins that the settled choices shared into ties. They count only on the boards that they leave free. */
function creditFieldTies(): void {
  const stub = <u32>popcnt(job.deck) - 2 * sampler.rangeCount;
  const scale = <f64>runoutCount(stub) / <f64>runoutCount(stub - 2 * matrix.opponents) / <f64>matrix.tieChoices;
  for (let ways: u32 = 1; ways <= matrix.opponents; ways++) {
    let won: f64 = 0;
    for (let hand: u32 = 0; hand < matrix.opponents; hand++) won += scale * takeWon(hand, ways);
    if (ways === 1) continue;
    credit(matrix.fieldPlayer, ways, won);
    credit(matrix.fieldPlayer, 1, -won / <f64>ways);
  }
}

/** Each deal meets the first `boards` of the page. Returns false if it had to give up for want of deals. */
export function playField(deals: u32, boards: u32): bool {
  let left = deals;
  for (; left > 0 && dealFromRings(); left--) {
    const hands = dealField();
    for (let lane: u32 = 0; lane < boards; lane += 16) compareField(hands, lane);
    const live = firstLanes(boards) & ~load<u64>(VOIDED);
    for (let rest = live; rest; ) rest ^= creditAlike(rest);
    for (let choice: u32 = 0; choice < matrix.tieChoices && matrix.opponents > 1; choice++) {
      settleChoice(FIELD_ROWS + ((choice * matrix.opponents) << 2), live);
    }
  }
  creditFieldTies();
  return left === 0;
}
