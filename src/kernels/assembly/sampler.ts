// Monte Carlo. A deal costs more than a board, so each deal meets several. They come off one shuffled stub without
// being put back: each is still a fair board, and together they cover the cards evenly, which lowers the variance.
import {
  addRanged,
  clearRanged,
  DEAL_BYTES,
  DEAL_CARDS,
  DEAL_ENTRIES,
  DEAL_WEIGHT,
  DEALS,
  drawByRejection,
  drawInTurn,
  MOST_ATTEMPTS,
  rangedCount,
  rangedPlayer,
} from './deals';
import { BOARD_SIZE, cardAt, cardsOf, handOf } from './hand';
import { prepareOmahaHands } from './omaha';
import { randomWords, scaled } from './random';
import { anyShowdown, plainShowdown } from './showdown';
import {
  board,
  deck,
  ENTRY_BYTES,
  entryCount,
  firstEntry,
  focus,
  holeCardCount,
  playerCount,
  playsExactlyTwo,
  seat,
} from './table';
import { creditDeal } from './tally';

/** Sampling gives up after this many draws in a row, each of up to MOST_ATTEMPTS, have made no deal. */
const MOST_EMPTY_DRAWS: u32 = 50000;
const FEWEST_ATTEMPTS: u32 = 8;

/** The places of the cards that no known hand holds, in order, and where each place stands in that list. */
const FRESH_STUB = memory.data(64, 16);
const STUB_INDEXES = memory.data(64, 16);
const STUB = memory.data(64, 16);
const SHOWN = memory.data(16, 16);

let freshSize: u32 = 0;
let randomPlayers: u32 = 0;
let focusHand: u32 = 0;
let inTurn: bool = false;
let creditCards: bool = false;
let boardsPerDeal: u32 = 0;

/** `order` lists the players, four bits each: those with ranges are drawn in that order. */
export function prepareSampler(order: f64, drawsInTurn: bool, boards: u32, byCard: bool): void {
  inTurn = drawsInTurn;
  boardsPerDeal = boards;
  creditCards = byCard;
  randomPlayers = 0;
  focusHand = 0;
  clearRanged();
  let free = deck;
  for (let turn: u32 = 0; turn < playerCount; turn++) {
    const player = <u32>(<i64>order >> (4 * turn)) & 15;
    if (entryCount(player) === 0) randomPlayers |= 1 << player;
    else if (entryCount(player) > 1) addRanged(player);
    else {
      seat(player, v128.load(firstEntry(player)));
      free &= ~load<u64>(firstEntry(player));
    }
  }
  for (freshSize = 0; free; free &= free - 1, freshSize++) {
    store<u8>(freshSize, <u32>ctz(free), FRESH_STUB);
    store<u8>(<u32>ctz(free), freshSize, STUB_INDEXES);
  }
  v128.store(SHOWN, handOf(board));
}

/** Makes the stub afresh without `taken`, and returns its size. */
function gatherStub(taken: u64): u32 {
  for (let at: u32 = 0; at < 64; at += 16) v128.store(at, v128.load(at, FRESH_STUB), STUB);
  let size = freshSize;
  // From the highest down, so that the card which fills a gap is never one that is still to go.
  for (let rest = taken; rest; ) {
    const place = 63 - <u32>clz(rest);
    store<u8>(load<u8>(place, STUB_INDEXES), load<u8>(--size, STUB), STUB);
    rest ^= (<u64>1) << place;
  }
  return size;
}

/** Adds `count` cards off a stub of `size` to `hand`. The stub's own size picks the random word for each. */
function drawCards(hand: v128, words: u32, size: u32, count: u32): v128 {
  let drawn = hand;
  for (let left = size; left > size - count; left--) {
    const index = <u32>(scaled(words + ((left - 1) << 2), left) >> 32);
    drawn = i32x4.add(drawn, cardAt(load<u8>(index, STUB)));
    store<u8>(index, load<u8>(left, STUB - 1), STUB);
  }
  return drawn;
}

/** Deals the random hands, then plays up to `most` boards off the same stub. Returns how many it played. */
function playStub(taken: u64, most: u32, weight: f64): u32 {
  let size = gatherStub(taken);
  const words = randomWords(size);
  for (let rest = randomPlayers; rest; rest &= rest - 1) {
    const count = holeCardCount(ctz(rest));
    seat(ctz(rest), inline.always(drawCards(i32x4.splat(0), words, size, count)));
    size -= count;
  }
  if (playsExactlyTwo) prepareOmahaHands();

  const players = playerCount;
  const toCome = BOARD_SIZE - <u32>popcnt(board);
  const plain = !playsExactlyTwo && focus < 0;
  let played: u32 = 0;
  for (; played < most && size >= toCome; played++, size -= toCome) {
    const fullBoard = inline.always(drawCards(v128.load(SHOWN), words, size, toCome));
    if (plain) inline.always(plainShowdown(fullBoard, players, weight));
    else {
      anyShowdown(fullBoard, players, weight);
      if (focus >= 0) creditDeal(focusHand, creditCards ? cardsOf(fullBoard) ^ board : 0);
    }
  }
  return played;
}

function playDeal(deal: u32, boards: u32): void {
  for (let index: u32 = 0; index < rangedCount; index++) {
    const entry = load<u32>(deal + (index << 2), DEAL_ENTRIES);
    seat(rangedPlayer(index), v128.load(entry));
    if (rangedPlayer(index) === <u32>focus) focusHand = (entry - firstEntry(focus)) / ENTRY_BYTES;
  }
  for (let left = boards; left > 0; ) left -= playStub(load<u64>(deal, DEAL_CARDS), left, load<f64>(deal, DEAL_WEIGHT));
}

/** Plays exactly `trials` showdowns. Returns false if it had to give up for want of deals. */
export function sample(trials: u32): bool {
  let emptyDraws: u32 = 0;
  for (let left = trials; left > 0; ) {
    const attempts = min(MOST_ATTEMPTS, max(inTurn ? 1 : FEWEST_ATTEMPTS, left / boardsPerDeal));
    const end = inTurn ? drawInTurn(attempts) : drawByRejection(attempts);
    emptyDraws = end === DEALS ? emptyDraws + 1 : 0;
    if (emptyDraws > MOST_EMPTY_DRAWS) return false;
    for (let deal = DEALS; deal < end && left > 0; deal += DEAL_BYTES) {
      const boards = min(left, boardsPerDeal);
      playDeal(deal, boards);
      left -= boards;
    }
  }
  return true;
}
