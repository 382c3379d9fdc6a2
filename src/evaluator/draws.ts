// The draws of a hand, as a bit for each name. Flush draws come from counting each suit, and straight draws from trying
// each rank on the board: on T94, QJ makes a straight with a king or an eight, which is two ranks and so open-ended.
import { ACE, BOARD_SIZE, type Card, SUIT_COUNT } from '../cards/card.js';
import { ALL_RANKS, type CardSet, countRanks, highestRank, ranksIn, ranksInSuit, setOf } from '../cards/card-set.js';
import { BoardValues } from './board-values.js';
import { CATEGORIES, CATEGORY_ORDERS, type Category, FLOP_SIZE, type Game } from './games.js';
import { CATEGORY_SHIFT, rankingOf } from './rankings.js';
import { HAND_SIZE } from './value.js';

/** The rows of the breakdown by category. `open-ended` is two or more ranks that make a straight. */
export const CATEGORY_DRAWS = ['flush-draw', 'open-ended', 'gutshot', 'backdoor-flush-draw', 'overcards'] as const;
export type Draw = (typeof CATEGORY_DRAWS)[number];

/** Every draw that a range can name. */
export const DRAW_NAMES = [...CATEGORY_DRAWS, 'nut-flush-draw', 'wrap', 'straight-draw', 'draw', 'combo-draw'] as const;
export type DrawName = (typeof DRAW_NAMES)[number];

export function drawBit(name: DrawName): number {
  return 1 << DRAW_NAMES.indexOf(name);
}

const FLUSH_DRAW = drawBit('flush-draw') | drawBit('draw');
const NUT_FLUSH_DRAW = drawBit('nut-flush-draw');
const BACKDOOR_FLUSH_DRAW = drawBit('backdoor-flush-draw');
const STRAIGHT_DRAW = drawBit('straight-draw') | drawBit('draw');
const COMBO_DRAW = drawBit('combo-draw');
const BOTH_DRAWS = FLUSH_DRAW | STRAIGHT_DRAW;
const OVERCARDS = drawBit('overcards');
/** By the number of ranks that make a straight. */
const STRAIGHT_DRAWS = [
  0,
  STRAIGHT_DRAW | drawBit('gutshot'),
  STRAIGHT_DRAW | drawBit('open-ended'),
  STRAIGHT_DRAW | drawBit('open-ended') | drawBit('wrap'),
];

const NO_STRAIGHT = -1;
const NOT_COUNTED = -1;
const UNMADE: readonly Category[] = ['high-card', 'pair', 'two-pair', 'three-of-a-kind'];

export function canDraw(board: readonly Card[]): boolean {
  return board.length >= FLOP_SIZE && board.length < BOARD_SIZE;
}

/** Finds the draws of many hands on one flop or turn. A draw needs a hole card, and leads to more than the hand has. */
export class DrawFinder {
  readonly #game: Game;
  readonly #values: BoardValues;
  readonly #digits: Uint32Array;
  /** By category, what would still be an improvement. */
  readonly #seeks: { flush: boolean; straight: boolean; pair: boolean }[];
  readonly #board: CardSet;
  readonly #isFlop: boolean;
  /** By the ranks in the hole, how many ranks make a straight. */
  readonly #straightOuts = new Int8Array(ALL_RANKS + 1).fill(NOT_COUNTED);

  constructor(game: Game, board: readonly Card[]) {
    this.#game = game;
    this.#values = new BoardValues(game, board);
    this.#digits = rankingOf(game.ranking).digits;
    const order = CATEGORY_ORDERS[game.ranking];
    this.#seeks = CATEGORIES.map((held) => ({
      flush: order.indexOf(held) < order.indexOf('flush'),
      straight: order.indexOf(held) < order.indexOf('straight'),
      pair: UNMADE.includes(held),
    }));
    this.#board = setOf(board);
    this.#isFlop = board.length === FLOP_SIZE;
  }

  /** The `drawBit` of each draw that `hand` has. It holds no card of the board. Nothing is allocated. */
  of(hand: CardSet): number {
    const flush = this.#flushDraws(hand);
    const straight = this.#straightDraws(ranksIn(hand));
    const pair = hasOvercards(hand, ranksIn(this.#board)) ? OVERCARDS : 0;
    if ((flush | straight | pair) === 0) return 0;
    const seeks = this.#seeks[this.#digits[this.#values.of(hand)] >> CATEGORY_SHIFT];
    const draws = (seeks.flush ? flush : 0) | (seeks.straight ? straight : 0) | (seeks.pair ? pair : 0);
    return (draws & BOTH_DRAWS) === BOTH_DRAWS ? draws | COMBO_DRAW : draws;
  }

  #flushDraws(hand: CardSet): number {
    let draws = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const hole = ranksInSuit(hand, suit);
      if (hole === 0) continue;
      const playing = Math.min(countRanks(hole), 2);
      if (playing < (this.#game.playsExactlyTwo ? 2 : 1)) continue;
      const board = ranksInSuit(this.#board, suit);
      const missing = HAND_SIZE - playing - countRanks(board);
      if (missing === 1) draws |= FLUSH_DRAW | (hole >> highestRank(ALL_RANKS ^ board) ? NUT_FLUSH_DRAW : 0);
      if (missing === 2 && this.#isFlop) draws |= BACKDOOR_FLUSH_DRAW;
    }
    return draws;
  }

  #straightDraws(hole: number): number {
    const outs = this.#straightOuts;
    if (outs[hole] === NOT_COUNTED) outs[hole] = ranksToStraight(this.#game, hole, ranksIn(this.#board));
    return STRAIGHT_DRAWS[Math.min(outs[hole], STRAIGHT_DRAWS.length - 1)];
  }
}

/** How many ranks give the hand a straight that is better than any on the board itself. */
function ranksToStraight(game: Game, hole: number, board: number): number {
  let count = 0;
  for (let rank = game.lowestRank; rank <= ACE; rank++) {
    const next = board | (1 << rank);
    const own = bestStraight(game, hole, next);
    if (own !== NO_STRAIGHT && (game.playsExactlyTwo || own > bestStraight(game, 0, next))) count++;
  }
  return count;
}

/** The top rank of the best straight. `hole` and `board` have a bit for each rank. */
function bestStraight(game: Game, hole: number, board: number): number {
  // Every rank moves up one place, which leaves room for the ace below the lowest.
  const all = hole | board;
  const ranks = (all << 1) | ((all >> ACE) << game.lowestRank);
  let tops = ranks & (ranks << 1) & (ranks << 2) & (ranks << 3) & (ranks << 4);
  for (; tops !== 0; tops ^= 1 << highestRank(tops)) {
    const top = highestRank(tops) - 1;
    if (!game.playsExactlyTwo) return top;
    const bottom = top - (HAND_SIZE - 1);
    const straight = bottom < game.lowestRank ? (0b1111 << game.lowestRank) | (1 << ACE) : 0b11111 << bottom;
    if (countRanks(straight & hole) >= 2 && countRanks(straight & board) >= FLOP_SIZE) return top;
  }
  return NO_STRAIGHT;
}

/** Two or more hole cards above the board, and no hole card paired. */
function hasOvercards(hand: CardSet, board: number): boolean {
  let seen = board;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    if (seen & ranksInSuit(hand, suit)) return false;
    seen |= ranksInSuit(hand, suit);
  }
  return countRanks(seen >> (highestRank(board) + 1)) >= 2;
}
