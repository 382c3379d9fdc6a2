// What a player's own cards make of a board. On KK7, A7 has two pair by the rules, but everyone has the kings, so to a
// player it is second pair. The finder ranks the best five cards, and then sets aside what the board alone holds.
import { ACE, BOARD_SIZE, type Card, RANK_COUNT, rankOf } from '../cards/card.js';
import { type CardSet, countRanks, ranksIn, setOf } from '../cards/card-set.js';
import { BoardValues } from './board-values.js';
import type { Game } from './games.js';
import { CATEGORIES, CATEGORY_ORDERS, type Category } from './games.js';
import { CATEGORY_SHIFT, rankingOf } from './rankings.js';
import { bestOfAny } from './value.js';

/** From weakest to strongest in Hold'em. */
export const MADE_HANDS = [
  'nothing',
  'king-high',
  'ace-high',
  'low-pair',
  'third-pair',
  'second-pair',
  'underpair',
  'top-pair',
  'overpair',
  'two-pair',
  'trips',
  'set',
  'straight',
  'flush',
  'full-house',
  'quads',
  'straight-flush',
] as const;

export type MadeHand = (typeof MADE_HANDS)[number];

const BY_CATEGORY: Record<Category, readonly MadeHand[]> = {
  'high-card': ['nothing', 'king-high', 'ace-high'],
  pair: ['low-pair', 'third-pair', 'second-pair', 'underpair', 'top-pair', 'overpair'],
  'two-pair': ['two-pair'],
  'three-of-a-kind': ['trips', 'set'],
  straight: ['straight'],
  flush: ['flush'],
  'full-house': ['full-house'],
  'four-of-a-kind': ['quads'],
  'straight-flush': ['straight-flush'],
  'royal-flush': [],
};

/** From weakest to strongest in this game. */
export function madeHandOrder(game: Game): MadeHand[] {
  return CATEGORY_ORDERS[game.ranking].flatMap((category) => BY_CATEGORY[category]);
}

/** By the number of the board's ranks that are higher. */
const PAIRED_BOARD_CARDS: readonly MadeHand[] = ['top-pair', 'second-pair', 'third-pair', 'low-pair'];
const POCKET_PAIRS: readonly MadeHand[] = ['overpair', 'underpair', 'third-pair', 'low-pair'];

const KING = ACE - 1;

/** Says which made hand each of many hands is on one flop, turn or river. */
export class MadeHandFinder {
  readonly #values: BoardValues;
  readonly #digits: Uint32Array;
  readonly #boardRanks: number;
  readonly #onBoard: number[] = new Array(RANK_COUNT).fill(0);
  /** The value of a hand that plays the whole board, where one can. */
  readonly #boardValue: number;

  constructor(game: Game, board: readonly Card[]) {
    this.#values = new BoardValues(game, board);
    this.#digits = rankingOf(game.ranking).digits;
    this.#boardRanks = ranksIn(setOf(board));
    for (const card of board) this.#onBoard[rankOf(card)]++;
    this.#boardValue = board.length === BOARD_SIZE && !game.playsExactlyTwo ? bestOfAny(game, board) : 0;
  }

  /** `hand` holds no card of the board. Nothing is allocated. */
  of(hand: CardSet): MadeHand {
    const value = this.#values.of(hand);
    if (value === this.#boardValue) return 'nothing';
    return this.#ownPart(this.#digits[value]) ?? highCardOf(ranksIn(hand));
  }

  /** What the best five cards hold that the board alone does not. */
  #ownPart(digits: number): MadeHand | undefined {
    const category = CATEGORIES[digits >> CATEGORY_SHIFT];
    // The five ranks follow the category, the most significant first: KK77A has its pairs first and third.
    const first = (digits >> 16) & 15;
    const third = (digits >> 8) & 15;
    const shared = this.#onBoard[first];
    switch (category) {
      case 'high-card':
        return undefined;
      case 'pair':
        return this.#ownPair(first);
      case 'two-pair':
        return shared < 2 && this.#onBoard[third] < 2 ? 'two-pair' : (this.#ownPair(first) ?? this.#ownPair(third));
      case 'three-of-a-kind':
        return shared === 1 ? 'set' : shared === 2 ? 'trips' : undefined;
      case 'four-of-a-kind':
        return shared < 4 ? 'quads' : undefined;
      case 'royal-flush':
        return 'straight-flush';
      default:
        return category;
    }
  }

  #ownPair(rank: number): MadeHand | undefined {
    if (this.#onBoard[rank] > 1) return undefined;
    const pairs = this.#onBoard[rank] === 1 ? PAIRED_BOARD_CARDS : POCKET_PAIRS;
    return pairs[Math.min(countRanks(this.#boardRanks >> (rank + 1)), pairs.length - 1)];
  }
}

function highCardOf(ranks: number): MadeHand {
  return ranks & (1 << ACE) ? 'ace-high' : ranks & (1 << KING) ? 'king-high' : 'nothing';
}
