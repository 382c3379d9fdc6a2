// Deals whole hands from one deck, and asks of each player in turn: with the others' cards and the board as they are,
// what would each of the 169 classes have gained by going in? A class is one fixed combo in a lane of a vector, and
// sits out the deals in which that combo's cards are gone. Strategies treat the suits alike, so the combo speaks for
// its class. tree.layout.ts has the nodes, endings and showdowns.
import { randomBelow, randomWords, seedRandom } from '../engines/core/random.kernel';
import { cardNumbered, cardsOf, keyOf, suitShift, value7 } from '../evaluator/hand.kernel';
import { BOARD_SIZE, CARD_COUNT, COMBO_COUNT, RANK_COUNT } from '../evaluator/sizes.layout';
import { CLASS_COUNT, FOLDS, MAX_ENDINGS, MAX_SEATS, MAX_SPOTS, NODES, SHOWDOWNS, STAYS } from './tree.layout';

/** Whole vectors of four. The lanes past the classes are never dealt. */
const LANES: u32 = (CLASS_COUNT + 3) & ~3;
/** The lanes' combos are all clubs and diamonds, so 32 bits of a card set tell which are gone. This one is a heart. */
const ALWAYS_GONE: u32 = 1 << 31;
const NOBODY: u32 = MAX_SEATS;

// deals.ts fills these. The last two are floats.
export const PUSH_SPOTS = memory.data(NODES);
export const PUSH_ENDINGS = memory.data(NODES);
export const PUSH_PAYOFFS = memory.data(MAX_ENDINGS * SHOWDOWNS * MAX_SEATS * 4, 16);
export const PUSH_STRATEGY = memory.data((STAYS + 1) * CLASS_COUNT * 4, 16);

// It clears these, and reads them afterwards.
/** By spot and class: the sum of the gains, a float, and the number of deals in it. */
export const PUSH_GAINS = memory.data((MAX_SPOTS * CLASS_COUNT + LANES) * 4, 16);
export const PUSH_COUNTS = memory.data((MAX_SPOTS * CLASS_COUNT + LANES) * 4, 16);
/** By spot: the deals that came to it. */
export const PUSH_VISITS = memory.data(MAX_SPOTS * 4, 16);
/** By player, as doubles: the sum of what they get by folding wherever they may. */
export const PUSH_FOLDED = memory.data(MAX_SEATS * 8, 16);

const DECK = memory.data(CARD_COUNT);
const LANE_HANDS = memory.data(LANES * 16, 16);
const LANE_CARDS = memory.data(LANES * 4, 16);
const LANE_VALUES = memory.data(LANES * 4, 16);

@unmanaged
class Seat {
  cards: u64;
  handClass: u32;
  /** On the board. */
  value: u32;
  /** The player goes in where the hand's frequency is above this. */
  roll: f32;
  /** If not 0, the hand is drawn from so many combos of the seat's list. */
  listed: u32;
}

@unmanaged
class Deal {
  board: v128;
  /** The board and the hands. */
  gone: u64;
  players: u32;
}

const deal = changetype<Deal>(memory.data(offsetof<Deal>(), 16));
const SEATS = memory.data((MAX_SEATS + 1) * 32, 16);
/** For each seat, combos as two bytes. */
const LISTS = memory.data(MAX_SEATS * COMBO_COUNT * 2, 16);

function seatOf(player: u32): Seat {
  return changetype<Seat>(SEATS + (player << 5));
}

/** As `classIndex` in cards/card.ts. */
function classOf(a: u32, b: u32): u32 {
  const high = RANK_COUNT - 1 - (max(a, b) >> 2);
  const low = RANK_COUNT - 1 - (min(a, b) >> 2);
  return select<u32>(low * RANK_COUNT + high, high * RANK_COUNT + low, (a ^ b) & 3);
}

export function startPushDeals(players: u32, seed: f64, stream: u32): void {
  seedRandom(seed, stream);
  deal.players = players;
  memory.fill(SEATS, 0, (MAX_SEATS + 1) * 32);
  for (let card: u32 = 0; card < CARD_COUNT; card++) store<u8>(card, card, DECK);
  for (let lane: u32 = 0; lane < CLASS_COUNT; lane++) {
    const row = lane / RANK_COUNT;
    const column = lane % RANK_COUNT;
    // Neighbours take other suits, so that they do not all meet the same luck.
    const suit = lane & 1;
    const first = cardNumbered(4 * (RANK_COUNT - 1 - row) + suit);
    const second = cardNumbered(4 * (RANK_COUNT - 1 - column) + (row < column ? suit : suit ^ 1));
    v128.store(lane << 4, i32x4.add(first, second), LANE_HANDS);
    store<u32>(lane << 2, <u32>(cardsOf(first) | cardsOf(second)), LANE_CARDS);
  }
  for (let lane = CLASS_COUNT; lane < LANES; lane++) store<u32>(lane << 2, ALWAYS_GONE, LANE_CARDS);
}

// Dealing.

/** One step of a shuffle: swaps a random card from `at` on into that place. */
function draw(at: u32, random: u32): u32 {
  const from = at + randomBelow(random, CARD_COUNT - at);
  const card = load<u8>(from, DECK);
  store<u8>(from, load<u8>(at, DECK), DECK);
  store<u8>(at, card, DECK);
  return card;
}

/** The value of a hand, doubled so that there is a number between any two values. */
function valueOn(board: v128, hand: v128): u32 {
  return value7(keyOf(board) + keyOf(hand), cardsOf(board) | cardsOf(hand), suitShift(board, 3)) << 1;
}

function dealBoard(): void {
  const random = randomWords(BOARD_SIZE);
  let board = i32x4.splat(0);
  for (let at: u32 = 0; at < BOARD_SIZE; at++) board = i32x4.add(board, cardNumbered(draw(at, random + (at << 2))));
  deal.board = board;
  for (let lane: u32 = 0; lane < CLASS_COUNT; lane++) {
    store<u32>(lane << 2, valueOn(board, v128.load(lane << 4, LANE_HANDS)), LANE_VALUES);
  }
}

/** Gives two cards to a seat, and tells whether both were free. */
function give(seat: Seat, a: u32, b: u32): bool {
  const hand = i32x4.add(cardNumbered(a), cardNumbered(b));
  const isFree = (deal.gone & cardsOf(hand)) === 0;
  seat.cards = cardsOf(hand);
  seat.handClass = classOf(a, b);
  seat.value = valueOn(deal.board, hand);
  deal.gone |= seat.cards;
  return isFree;
}

/** False if listed hands clash. Then the whole deal is dropped, as drawing one again would favour some deals. */
function dealHands(): bool {
  // Each seat has a roll and two cards, and as many as four cards may come up that a listed hand holds.
  let random = randomWords(3 * deal.players + 4);
  deal.gone = cardsOf(deal.board);
  for (let player: u32 = 0; player < deal.players; player++, random += 4) {
    const seat = seatOf(player);
    seat.roll = <f32>(load<u32>(random) >> 8) / <f32>(1 << 24);
    if (seat.listed === 0) continue;
    random += 4;
    const combo = (player * COMBO_COUNT + randomBelow(random, seat.listed)) << 1;
    if (!give(seat, load<u8>(combo, LISTS), load<u8>(combo + 1, LISTS))) return false;
  }
  const listedCards = deal.gone;
  for (let player: u32 = 0, at = BOARD_SIZE; player < deal.players; player++) {
    if (seatOf(player).listed > 0) continue;
    let a: u32, b: u32;
    do a = draw(at, random + ((at++ - BOARD_SIZE) << 2));
    while (cardsOf(cardNumbered(a)) & listedCards);
    do b = draw(at, random + ((at++ - BOARD_SIZE) << 2));
    while (cardsOf(cardNumbered(b)) & listedCards);
    give(seatOf(player), a, b);
  }
  return true;
}

// Playing.

function spotAt(player: u32, facing: u32): u32 {
  return load<u8>((1 << player) | facing, PUSH_SPOTS);
}

function frequencyOf(spot: u32, handClass: u32): f32 {
  return load<f32>((spot * CLASS_COUNT + handClass) << 2, PUSH_STRATEGY);
}

/** The player's bit if they go in, else 0. */
function act(player: u32, facing: u32): u32 {
  const seat = seatOf(player);
  return u32(seat.roll < frequencyOf(spotAt(player, facing), seat.handClass)) << player;
}

/** The ending, once the players from `next` on have acted. */
function playOn(next: u32, facing: u32): u32 {
  for (let player = next; player < deal.players; player++) facing |= act(player, facing);
  return facing;
}

/** The hand value of the first of these players, or 0 if there is none. */
function firstValue(players: u32): u32 {
  return seatOf(ctz(players | (1 << NOBODY))).value;
}

function withoutFirst(players: u32): u32 {
  return players & (players - 1);
}

/** What the player gets at an ending, if their hand has this value. */
function payoff(player: u32, value: u32, ending: u32): f32 {
  seatOf(player).value = value;
  const a = firstValue(ending);
  const b = firstValue(withoutFirst(ending));
  const c = firstValue(withoutFirst(withoutFirst(ending)));
  const showdown = u32(a > b) + u32(a > c) + 3 * (u32(b > a) + u32(b > c)) + 9 * (u32(c > a) + u32(c > b));
  return load<f32>(((load<u8>(ending, PUSH_ENDINGS) * SHOWDOWNS + showdown) * MAX_SEATS + player) << 2, PUSH_PAYOFFS);
}

/** `step` in the lanes whose value is above `threshold`. */
function above(lane: u32, threshold: v128, step: v128): v128 {
  return v128.and(i32x4.gt_s(v128.load(lane, LANE_VALUES), threshold), step);
}

/** Counts `gain` for the four classes at `lane`, but for those that hold a card which is `gone`. */
function addGain(row: u32, lane: u32, gone: v128, gain: v128): void {
  const isDealt = i32x4.eq(v128.and(v128.load(lane, LANE_CARDS), gone), i32x4.splat(0));
  v128.store(row + lane, f32x4.add(v128.load(row + lane, PUSH_GAINS), v128.and(gain, isDealt)), PUSH_GAINS);
  v128.store(row + lane, i32x4.sub(v128.load(row + lane, PUSH_COUNTS), isDealt), PUSH_COUNTS);
}

function creditSteal(row: u32, gone: v128, gain: f32): void {
  for (let lane: u32 = 0; lane < LANES << 2; lane += 16) addGain(row, lane, gone, f32x4.splat(gain));
}

/** Against a hand of this value, the gain steps up from `lost` to `tied` to `won`. */
function creditShowdown(row: u32, gone: v128, value: u32, lost: f32, tied: f32, won: f32): void {
  const ties = i32x4.splat(value - 1);
  const beats = i32x4.splat(value);
  const least = f32x4.splat(lost);
  const toTie = f32x4.splat(tied - lost);
  const toWin = f32x4.splat(won - tied);
  for (let lane: u32 = 0; lane < LANES << 2; lane += 16) {
    addGain(row, lane, gone, f32x4.add(least, f32x4.add(above(lane, ties, toTie), above(lane, beats, toWin))));
  }
}

/** The same against two hands, with two more steps. `low` and `high` may be equal. */
function creditThreeWay(row: u32, gone: v128, player: u32, ending: u32, low: u32, high: u32, folded: f32): void {
  const lost = payoff(player, low - 1, ending);
  const tiedLow = payoff(player, low, ending);
  const between = payoff(player, min(low + 1, high), ending);
  const tiedHigh = payoff(player, high, ending);
  const least = f32x4.splat(lost - folded);
  const toTieLow = f32x4.splat(tiedLow - lost);
  const toBeatLow = f32x4.splat(between - tiedLow);
  const toTieHigh = f32x4.splat(tiedHigh - between);
  const toWin = f32x4.splat(payoff(player, high + 1, ending) - tiedHigh);
  const tiesLow = i32x4.splat(low - 1);
  const beatsLow = i32x4.splat(low);
  const tiesHigh = i32x4.splat(high - 1);
  const beatsHigh = i32x4.splat(high);
  for (let lane: u32 = 0; lane < LANES << 2; lane += 16) {
    const overLow = f32x4.add(above(lane, tiesLow, toTieLow), above(lane, beatsLow, toBeatLow));
    const overHigh = f32x4.add(above(lane, tiesHigh, toTieHigh), above(lane, beatsHigh, toWin));
    addGain(row, lane, gone, f32x4.add(least, f32x4.add(overLow, overHigh)));
  }
}

/** Puts the player's own cards back, and credits every class with what it gains. Returns what folding gets. */
function creditSpot(player: u32, facing: u32): f32 {
  const seat = seatOf(player);
  const own = seat.value;
  const spot = spotAt(player, facing);
  const row = (spot * CLASS_COUNT) << 2;
  const gone = i32x4.splat(<u32>(deal.gone ^ seat.cards) | ALWAYS_GONE);
  const folded = payoff(player, own, playOn(player + 1, facing));
  const ending = playOn(player + 1, facing | (1 << player));
  const others = ending ^ (1 << player);
  const a = firstValue(others);
  const b = firstValue(withoutFirst(others));
  if (b > 0) creditThreeWay(row, gone, player, ending, min(a, b), max(a, b), folded);
  else if (a > 0) {
    const lost = payoff(player, a - 1, ending) - folded;
    const tied = payoff(player, a, ending) - folded;
    creditShowdown(row, gone, a, lost, tied, payoff(player, a + 1, ending) - folded);
  } else creditSteal(row, gone, payoff(player, own, ending) - folded);
  seat.value = own;
  store<u32>(spot << 2, load<u32>(spot << 2, PUSH_VISITS) + 1, PUSH_VISITS);
  return folded;
}

/** Deals as they come. Each is a visit for every player who has a choice in it. */
export function playPushDeals(boards: u32, dealsPerBoard: u32): void {
  for (let dealt: u32 = 0; dealt < boards * dealsPerBoard; dealt++) {
    if (dealt % dealsPerBoard === 0) dealBoard();
    dealHands();
    for (let player: u32 = 0, facing: u32 = 0; player < deal.players; player++) {
      const folded =
        spotAt(player, facing) < FOLDS
          ? creditSpot(player, facing)
          : payoff(player, seatOf(player).value, playOn(player, facing));
      store<f64>(player << 3, load<f64>(player << 3, PUSH_FOLDED) + folded, PUSH_FOLDED);
      facing |= act(player, facing);
    }
  }
}

// Aimed deals, for a spot that seldom comes up. Up to two earlier players draw only from the hands that can lead to it.
// All then act as usual and a deal that goes elsewhere is dropped, so those that are left are a fair sample of the spot.

/** For the next `playAimedDeals`: the player holds a hand that may do what `facing` says they did. */
export function aimHand(player: u32, facing: u32): void {
  const spot = spotAt(player, facing & ((1 << player) - 1));
  const never: f32 = facing & (1 << player) ? 0 : 1;
  let listed: u32 = 0;
  for (let a: u32 = 1; a < CARD_COUNT; a++) {
    for (let b: u32 = 0; b < a; b++) {
      store<u16>((player * COMBO_COUNT + listed) << 1, a | (b << 8), LISTS);
      listed += u32(frequencyOf(spot, classOf(a, b)) !== never);
    }
  }
  seatOf(player).listed = listed;
}

/** Whether those before the player act as `facing` says. The `excused` never would, and may hold any hand. */
function leadsTo(player: u32, facing: u32, excused: u32): bool {
  let acted: u32 = 0;
  for (let earlier: u32 = 0; earlier < player; earlier++) acted |= act(earlier, facing & ((1 << earlier) - 1));
  return ((acted ^ facing) & ~excused) === 0;
}

export function playAimedDeals(boards: u32, dealsPerBoard: u32, player: u32, facing: u32, excused: u32): void {
  for (let dealt: u32 = 0; dealt < boards * dealsPerBoard; dealt++) {
    if (dealt % dealsPerBoard === 0) dealBoard();
    if (dealHands() && leadsTo(player, facing, excused)) creditSpot(player, facing);
  }
  for (let earlier: u32 = 0; earlier < player; earlier++) seatOf(earlier).listed = 0;
}
