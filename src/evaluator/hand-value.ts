import { CARD_COUNT, type Card, cardOf } from '../cards/card.js';
import { type CardList, type CardsInput, isCardList } from '../cards/input.js';
import { RunoutError } from '../support/errors.js';
import { evaluate } from './evaluate.js';
import { type Game, type GameOptions, gameOf, isBoardSize, makesHand } from './games.js';
import { highValue } from './value.js';

const NO_CARDS: readonly Card[] = [];
const NO_OPTIONS: GameOptions = {};

function isPlain(options: GameOptions): boolean {
  if (typeof options !== 'object' || options === null) return false;
  for (const name in options) if (name !== 'game' && name !== 'tripsBeatStraight') return false;
  return typeof (options.tripsBeatStraight ?? false) === 'boolean';
}

function areDistinctCards(game: Game, hole: CardList, board: CardList): boolean {
  const lowest = cardOf(game.lowestRank, 0);
  // A bit for each card seen: 26 cards to a word, so that both stay small integers.
  const half = CARD_COUNT / 2;
  let lower = 0;
  let upper = 0;
  for (let index = 0; index < hole.length + board.length; index++) {
    const card = index < hole.length ? hole[index] : board[index - hole.length];
    if (typeof card !== 'number' || (card | 0) !== card || card < lowest || card >= CARD_COUNT) return false;
    const isUpper = (half - 1 - card) >>> 31;
    const bit = 1 << (card - half * isUpper);
    if (((lower & (isUpper - 1)) | (upper & -isUpper)) & bit) return false;
    lower |= bit & (isUpper - 1);
    upper |= bit & -isUpper;
  }
  return true;
}

function valueOfAnything(hole: CardsInput, board: CardsInput, options: GameOptions): number {
  if (typeof options !== 'object')
    throw new RunoutError('BAD_OPTION', `options must be an object, not ${typeof options}`);
  return evaluate(hole, { board, ...options }).value;
}

/**
 * The `value` of `evaluate`, in any game and from the flop on. Card numbers are checked, and nothing is allocated.
 * In hi-lo it is the high hand's.
 */
export function handValue(hole: CardsInput, board: CardsInput = NO_CARDS, options: GameOptions = NO_OPTIONS): number {
  if (isCardList(hole) && isCardList(board) && isPlain(options)) {
    const game = gameOf(options);
    if (
      isBoardSize(board.length) &&
      makesHand(game, hole.length, board.length) &&
      areDistinctCards(game, hole, board)
    ) {
      return highValue(game, hole as readonly Card[], board as readonly Card[]);
    }
  }
  // Text, or a fault that has to be named.
  return valueOfAnything(hole, board, options);
}
