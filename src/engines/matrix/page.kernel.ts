// A page of the matrix: a row for each hand, with its codes on 64 boards. No hand is evaluated for it. Its row is the
// greatest of three shared rows, one for its pair of ranks and one for each of its cards:
//
//                   Ks9h4h2c7d   Kh9h4h2h7d   AhJd8c5s2d …
//   ranks A and Q   ace high     ace high     a pair
//   the card Ah     -            a flush      void
//   the card Qs     -            -            -
//   the hand AhQs   ace high     a flush      void

import { suitRanks } from '../../evaluator/hand.kernel';
import { CARD_COUNT, COMBO_COUNT, RANK_COUNT } from '../../evaluator/sizes.layout';
import { transpose } from '../../evaluator/transpose.kernel';
import { rankPairOf } from '../core/tally.kernel';
import { LANES } from '../sampler/sampler.layout';
import { Board, boardAt } from './boards.kernel';
import { CODE_BYTES, flushCode, flushCodeWith, VOID } from './codes.kernel';
import { matrix } from './state.kernel';

/** The addresses of the rows that a hand's row is made from. */
@unmanaged
class Recipe {
  ranks: u32;
  high: u32;
  low: u32;
}

const PAIR_ROWS = <u32>memory.data(CODE_BYTES * LANES, 64);
/** By card: void if it is on the board, else the flush that it makes by itself. */
const CARD_ROWS = <u32>memory.data(2 * CARD_COUNT * LANES, 64);
/** The same for the higher card of a suited hand, which needs only three of its suit. */
const SUITED_ROWS = CARD_ROWS + CARD_COUNT * LANES;
const HAND_ROWS = <u32>memory.data(COMBO_COUNT * LANES, 64);
const RECIPES = <u32>memory.data(COMBO_COUNT * offsetof<Recipe>(), 16);
/** By a hand's two bits, the higher first: its row, or 0. */
const ROWS_BY_CARDS = memory.data(CARD_COUNT * CARD_COUNT * 4, 16);
const PLAIN_CODES = <u32>memory.data(LANES * 4, 16);
const STRAIGHT_COUNT: u32 = 11;
/** The ranks of every straight, with the lowest of the short deck. */
const STRAIGHTS = memory.data<u16>([0x100f, 0x1f, 0x3e, 0x7c, 0xf8, 0x10f0, 0x1f0, 0x3e0, 0x7c0, 0xf80, 0x1f00]);

export function clearHands(): void {
  matrix.handCount = 0;
  memory.fill(ROWS_BY_CARDS, 0, CARD_COUNT * CARD_COUNT * 4);
}

function placeOf(cards: u64): u32 {
  return ((63 - <u32>clz(cards)) * CARD_COUNT + <u32>ctz(cards)) << 2;
}

export function rowOf(cards: u64): u32 {
  return load<u32>(placeOf(cards), ROWS_BY_CARDS);
}

/** Players with the same hand share its row. */
export function addHand(cards: u64): void {
  if (rowOf(cards)) return;
  const high = 63 - <u32>clz(cards);
  const low = <u32>ctz(cards);
  const recipe = changetype<Recipe>(RECIPES + matrix.handCount * offsetof<Recipe>());
  const pair = rankPairOf(high % RANK_COUNT, low % RANK_COUNT);
  recipe.ranks = PAIR_ROWS + pair * LANES;
  recipe.high = (high / RANK_COUNT === low / RANK_COUNT ? SUITED_ROWS : CARD_ROWS) + high * LANES;
  recipe.low = CARD_ROWS + low * LANES;
  store<u32>(placeOf(cards), HAND_ROWS + matrix.handCount++ * LANES, ROWS_BY_CARDS);
}

function markCard(lane: u32, card: u32, code: u32): void {
  store<u8>(lane + card * LANES, code, CARD_ROWS);
  store<u8>(lane + card * LANES, code, SUITED_ROWS);
}

function markCards(lane: u32, board: Board): void {
  const shift = board.flushShift;
  const suited = suitRanks(board.cards, shift);
  if (popcnt(suited) === 3) {
    for (let rank: u32 = 0; rank < RANK_COUNT; rank++) {
      store<u8>(lane + (shift + rank) * LANES, flushCodeWith(rank), SUITED_ROWS);
    }
  } else if (suited) {
    if (popcnt(suited) === 5)
      for (let card: u32 = 0; card < CARD_COUNT; card++) markCard(lane, card, flushCode(suited, 0));
    for (let rank: u32 = 0; rank < RANK_COUNT; rank++) markCard(lane, shift + rank, flushCode(suited, 1 << rank));
  }
  for (let rest = board.cards; rest; rest &= rest - 1) markCard(lane, <u32>ctz(rest), VOID);
}

function greatest(ranks: u32, high: u32, low: u32, offset: u32): v128 {
  return i8x16.max_u(v128.load(ranks + offset), i8x16.max_u(v128.load(high + offset), v128.load(low + offset)));
}

function joinRows(): void {
  const end = HAND_ROWS + matrix.handCount * LANES;
  for (let row = HAND_ROWS, at = RECIPES; row < end; row += LANES, at += offsetof<Recipe>()) {
    const ranks = changetype<Recipe>(at).ranks;
    const high = changetype<Recipe>(at).high;
    const low = changetype<Recipe>(at).low;
    v128.store(row, greatest(ranks, high, low, 0));
    v128.store(row, greatest(ranks, high, low, 16), 16);
    v128.store(row, greatest(ranks, high, low, 32), 32);
    v128.store(row, greatest(ranks, high, low, 48), 48);
  }
}

/** Only a straight flush that takes both hole cards cannot be told from the cards one by one. */
function markStraightFlushes(lane: u32, board: Board): void {
  const suited = suitRanks(board.cards, board.flushShift);
  for (let straight: u32 = 0; straight < STRAIGHT_COUNT; straight++) {
    const hole = <u32>load<u16>(straight << 1, STRAIGHTS) & ~suited;
    if (popcnt(hole) !== 2) continue;
    const row = rowOf((<u64>hole) << board.flushShift);
    if (row) store<u8>(row + lane, max(<u32>load<u8>(row + lane), flushCode(suited, hole)));
  }
}

/** Fills the first `count` lanes from the boards that lie `stride` bytes apart. */
export function rankPage(boards: u32, stride: u32, count: u32): void {
  memory.fill(CARD_ROWS, 0, 2 * CARD_COUNT * LANES);
  for (let lane: u32 = 0; lane < count; lane++) {
    store<u32>(PLAIN_CODES + (lane << 2), boardAt(boards + lane * stride).plainCodes);
    markCards(lane, boardAt(boards + lane * stride));
  }
  for (let lane: u32 = 0; lane < count; lane += 16) {
    for (let pair: u32 = 0; pair < CODE_BYTES; pair += 16) {
      transpose(PLAIN_CODES + (lane << 2), pair, PAIR_ROWS + pair * LANES + lane, LANES);
    }
  }
  joinRows();
  for (let lane: u32 = 0; lane < count; lane++) {
    const board = boardAt(boards + lane * stride);
    if (board.flushShift < CARD_COUNT) markStraightFlushes(lane, board);
  }
}
