import { type Card, cardName, rankOf } from '../cards/card.js';
import { type CardsInput, textOf } from '../cards/input.js';
import { quote, RunoutError } from '../support/errors.js';
import { checkOptions, type OptionKinds } from '../support/options.js';
import type { Category } from './categories.js';
import { categoryOf, describeLow, describeValue, ranksOf } from './describe.js';
import {
  checkDistinct,
  GAME_OPTIONS,
  type Game,
  type GameOptions,
  gameOf,
  makesHand,
  readBoard,
  readCards,
} from './games.js';
import { bestFive, lowOfFive, lowRankOf, valueOfFive } from './value.js';

export interface EvaluateOptions extends GameOptions {
  board?: CardsInput;
}

const OPTIONS: OptionKinds<EvaluateOptions> = { ...GAME_OPTIONS, board: ['string', 'array'] };

export interface LowHand {
  /** Greater is a better low. */
  value: number;
  description: string;
  /** From the highest card down. */
  best: string[];
}

export interface Evaluation {
  /** Greater is stronger: from 1 to 7462, or to 1404 in short deck. */
  value: number;
  category: Category;
  description: string;
  /** The five cards that play, from the most significant. */
  best: string[];
  /** Only in hi-lo: null without a low. */
  low?: LowHand | null;
}

function checkSize(game: Game, text: string, hole: readonly Card[], board: readonly Card[]): void {
  if (makesHand(game, hole.length, board.length)) return;
  const total = hole.length + board.length;
  let fault = `needs a board: ${game.label} plays two hole cards with three from the board`;
  if (!game.playsExactlyTwo) {
    fault = `has ${total} ${total === 1 ? 'card' : 'cards'}${board.length ? ' with the board' : ''}; a hand needs 5 to 7`;
  } else if (!game.holeCards.includes(hole.length)) {
    fault = `has ${hole.length} cards; ${game.label} takes 4, 5 or 6 hole cards, and the board apart`;
  }
  throw new RunoutError('BAD_HAND', `${quote(text)} ${fault}`);
}

function lowHand(game: Game, hole: readonly Card[], board: readonly Card[]): LowHand | null {
  const { value, cards } = bestFive(game, hole, board, lowOfFive);
  if (value === 0) return null;
  const best = cards.sort((a, b) => lowRankOf(b) - lowRankOf(a)).map(cardName);
  return { value, description: describeLow(value), best };
}

/** Ranks a hand of five to seven cards, counting the board; in Omaha, hole cards with a board. */
export function evaluate(cards: CardsInput, options: EvaluateOptions = {}): Evaluation {
  checkOptions(options, OPTIONS);
  const game = gameOf(options);
  const board = readBoard(game, options.board);
  const hole = readCards(game, cards);
  const text = textOf(cards ?? '');
  checkDistinct([
    [quote(text), hole],
    ['the board', board],
  ]);
  checkSize(game, text, hole, board);
  const { value, cards: five } = bestFive(game, hole, board, (candidate) => valueOfFive(game, candidate));
  const ranks = ranksOf(game, value);
  return {
    value,
    category: categoryOf(game, value),
    description: describeValue(game, value),
    best: five.sort((a, b) => ranks.indexOf(rankOf(a)) - ranks.indexOf(rankOf(b))).map(cardName),
    ...(game.splitsLow && { low: lowHand(game, hole, board) }),
  };
}
