// The library's calls that rank hands: `evaluate`, `handValue` and `showdown`. Each checks what it is given.
import { CARD_COUNT, type Card, cardName, cardOf, rankOf } from '../cards/card.js';
import { type CardList, type CardsInput, isCardList, textOf } from '../cards/parse.js';
import { quote, RunoutError } from '../support/errors.js';
import { checkOptions, type OptionKinds } from '../support/options.js';
import {
  type Category,
  checkDistinct,
  GAME_OPTIONS,
  type Game,
  type GameOptions,
  gameOf,
  handRule,
  isBoardSize,
  looksLikeOmaha,
  makesHand,
  readBoard,
  readCards,
} from './games.js';
import { bestOfLegal, categoryOf, describeLow, describeValue, highValue, lowRankOf, ranksOf } from './value.js';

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
  const size = `${hole.length} ${hole.length === 1 ? 'card' : 'cards'}${board.length ? `, and the board ${board.length}` : ''}`;
  throw new RunoutError('BAD_HAND', `${quote(text)} has ${size}; ${handRule(game)}`);
}

function lowHand(game: Game, hole: readonly Card[], board: readonly Card[]): LowHand | null {
  const cards: Card[] = [];
  const value = bestOfLegal(game, hole, board, 'low', cards);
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
  if (looksLikeOmaha(options, hole.length, board.length)) {
    const remedy = 'give `game` omaha, or `game` holdem to rank any five of the cards';
    throw new RunoutError('BAD_HAND', `${quote(text)} has ${hole.length} hole cards, as in Omaha; ${remedy}`);
  }
  checkSize(game, text, hole, board);
  const five: Card[] = [];
  const value = bestOfLegal(game, hole, board, 'high', five);
  const ranks = ranksOf(game, value);
  return {
    value,
    category: categoryOf(game, value),
    description: describeValue(game, value),
    best: five.sort((a, b) => ranks.indexOf(rankOf(a)) - ranks.indexOf(rankOf(b))).map(cardName),
    ...(game.splitsLow && { low: lowHand(game, hole, board) }),
  };
}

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
      !looksLikeOmaha(options, hole.length, board.length) &&
      areDistinctCards(game, hole, board)
    ) {
      return highValue(game, hole as readonly Card[], board as readonly Card[]);
    }
  }
  // Text, or a fault that has to be named.
  checkOptions(options, GAME_OPTIONS);
  return evaluate(hole, { ...options, board }).value;
}

export interface Showdown {
  hands: ({ input: string } & Evaluation)[];
  /** Indexes into `hands`. */
  winners: number[];
  /** Only in hi-lo: empty if nobody has a low. */
  lowWinners?: number[];
}

function indexesOfBest(values: readonly number[]): number[] {
  const best = values.reduce((most, value) => Math.max(most, value), 1);
  return [...values.keys()].filter((index) => values[index] === best);
}

/** Ranks hands against each other. Those that share a board come from one deck; others are compared as they are. */
export function showdown(inputs: readonly CardsInput[], options: EvaluateOptions = {}): Showdown {
  if (!Array.isArray(inputs) || inputs.length === 0) {
    throw new RunoutError('BAD_PLAYERS', 'a showdown takes a list of hands, such as ["AhKh", "QsQd"]');
  }
  const hands = inputs.map((input) => {
    const evaluation = evaluate(input, options);
    return { input: textOf(input), ...evaluation };
  });
  const game = gameOf(options);
  if (options.board?.length) checkDistinct(hands.map(({ input }) => [quote(input), readCards(game, input)]));
  return {
    hands,
    winners: indexesOfBest(hands.map(({ value }) => value)),
    ...(game.splitsLow && { lowWinners: indexesOfBest(hands.map(({ low }) => low?.value ?? 0)) }),
  };
}
