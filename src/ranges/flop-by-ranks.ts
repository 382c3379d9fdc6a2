// `K72r` is any rainbow flop of these ranks, and `K72m` any monotone one. Where nothing else names a suit all of them
// play alike, so one stands for them all.
import { type Card, cardOf, RANK_LETTERS, rankOf, SUIT_COUNT, suitOf } from '../cards/card.js';
import { type CardSet, setOf, withSuits } from '../cards/card-set.js';
import { checkInDeck, type Game, type GameOptions, readBoard } from '../evaluator/games.js';
import { quote, RunoutError } from '../support/errors.js';
import { countOf, type Hands, isPacked, withoutCards } from './hands.js';
import { type Expression, expressionOf, handsOf, holeCardsOf } from './read.js';
import type { RangeInput, RangeOptions } from './types.js';

export const FLOP_BY_RANKS = /^\s*((?:(?:10|[2-9tjqka])\s*){3})([rm])\s*$/i;

const SPADES = SUIT_COUNT - 1;
/** What each suit becomes. Any exchange of suits is made of these: swap two, and move all on by one. */
const EXCHANGES = [
  [1, 0, 2, 3],
  [1, 2, 3, 0],
];

/** Whether `after` is `before` with its suits exchanged. Hands too many to list are compared by their count without each suit. */
function isExchanged(game: Game, before: Hands, after: Hands, suits: readonly number[]): boolean {
  if (countOf(before) !== countOf(after)) return false;
  if (isPacked(before) || isPacked(after)) {
    const countWithout = (hands: Hands, suit: number): number =>
      countOf(withoutCards(hands, setOf(game.deck.filter((card) => suitOf(card) === suit))));
    return suits.every((to, from) => countWithout(before, from) === countWithout(after, to));
  }
  const weights = new Map<CardSet, number>(Array.from(after.hands, (hand, at) => [hand, after.weights[at]]));
  return before.hands.every((hand, at) => weights.get(withSuits(hand, suits)) === before.weights[at]);
}

/** A word such as `flush-draw` names no suit: its hands follow the board's. */
function namesSuit(game: Game, range: Expression, flop: readonly Card[], holeCards: number): boolean {
  const handsOn = (board: readonly Card[]): Hands => withoutCards(handsOf(game, range, board, holeCards), setOf(board));
  const hands = handsOn(flop);
  return EXCHANGES.some((suits) => {
    const exchanged = flop.map((card) => cardOf(rankOf(card), suits[suitOf(card)]));
    return !isExchanged(game, hands, handsOn(exchanged), suits);
  });
}

/** The cards of `board`, which may be a flop by its ranks if none of `ranges` and no dead card names a suit. */
export function boardBeside(
  game: Game,
  ranges: readonly RangeInput[],
  options: GameOptions & Pick<RangeOptions, 'board' | 'dead' | 'holeCards'>,
): Card[] {
  const { board, dead } = options;
  const match = typeof board === 'string' && FLOP_BY_RANKS.exec(board);
  if (!match) return readBoard(game, board ?? '');
  const refuse = (message: string): never => {
    throw new RunoutError('BAD_BOARD', `${quote(board)} ${message}`, { option: 'board' });
  };
  const ranks = [...match[1].replaceAll('10', 'T').replace(/\s/g, '').toUpperCase()];
  const isMonotone = /m/i.test(match[2]);
  if (isMonotone && new Set(ranks).size < ranks.length) refuse('cannot be of one suit, as it is paired');
  const flop = ranks.map((rank, at) => cardOf(RANK_LETTERS.indexOf(rank), isMonotone ? SPADES : SPADES - at));
  checkInDeck(game, flop);
  const written = [...new Set(ranges)].map((range) => expressionOf(game, range));
  const holeCards = holeCardsOf(game, written, options);
  const suited = written.find((range) => namesSuit(game, range, flop, holeCards));
  if (!suited && !dead?.length) return flop;
  const example = ranks.map((rank, at) => rank + 'shd'[isMonotone ? 0 : at]).join('');
  return refuse(
    `leaves its suits open, but ${suited ? quote(suited.text) : 'a dead card'} names a suit; give each card its suit, as in ${example}`,
  );
}
