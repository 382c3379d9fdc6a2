// `K72r` is any rainbow flop of these ranks, and `K72m` any monotone one. Where nothing else names a suit all of them
// play alike, so one stands for them all.

import { type Card, cardOf, RANK_LETTERS, rankOf, SUIT_COUNT, suitOf } from '../cards/card.js';
import { type SuitMap, withSuits } from '../cards/card-set.js';
import { checkInDeck, type Game, type GameOptions, readBoard } from '../evaluator/games.js';
import { cached } from '../support/collections.js';
import { quote, RunoutError } from '../support/errors.js';
import { countOf, type Hands, isPacked, weightsIn } from './hands.js';
import { type Expression, expressionOf, handsOf, holeCardsOf } from './read.js';
import { handsOfBlock, type PackedHands, suitsKeyOf } from './sets/packed-hands.js';
import type { RangeInput, RangeOptions } from './types.js';

export const FLOP_BY_RANKS = /^\s*((?:(?:10|[2-9tjqka])[\s-]*){3})(r|rainbow|m|mono|monotone)\s*$/i;
/** `K72`, `K72ss` and `K72r5`. */
const STARTS_WITH_RANKS = /^\s*(?:(?:10|[2-9tjqka])[\s-]*){3}/i;

const SPADES = SUIT_COUNT - 1;
/** Any exchange of suits is made of these: swap two, and move all on by one. */
const EXCHANGES: readonly SuitMap[] = [
  [1, 0, 2, 3],
  [1, 2, 3, 0],
];

/** Whether `after` is `before` with its suits exchanged. */
function isExchanged(before: Hands, after: Hands, suits: SuitMap): boolean {
  if (countOf(before) !== countOf(after)) return false;
  if (isPacked(before)) return isPacked(after) && areBlocksExchanged(before, after, suits);
  const weightAfter = weightsIn(after);
  return before.hands.every((hand, at) => weightAfter(withSuits(hand, suits)) === before.weights[at]);
}

/** Blocks go by their ranks and weights, which an exchange leaves as they are. */
function areBlocksExchanged(before: PackedHands, after: PackedHands, suits: SuitMap): boolean {
  const verdicts = new Map<string, boolean>();
  return before.ranks.every((ranks, block) => {
    if (ranks !== after.ranks[block] || before.weights[block] !== after.weights[block]) return false;
    return cached(verdicts, `${suitsKeyOf(before, block)} ${after.starts[block]}`, () => {
      const wanted = new Set(handsOfBlock(after, block));
      return handsOfBlock(before, block).every((hand) => wanted.has(withSuits(hand, suits)));
    });
  });
}

/** A word such as `flush-draw` names no suit: its hands follow the board's. */
function namesSuit(game: Game, range: Expression, flop: readonly Card[], holeCards: number): boolean {
  const handsOn = (board: readonly Card[]): Hands => handsOf(game, range, board, holeCards);
  const hands = handsOn(flop);
  return EXCHANGES.some((suits) => {
    const exchanged = flop.map((card) => cardOf(rankOf(card), suits[suitOf(card)]));
    return !isExchanged(hands, handsOn(exchanged), suits);
  });
}

/** The cards of `board`, which may be a flop by its ranks if none of `ranges` and no dead card names a suit. */
export function boardBeside(
  game: Game,
  ranges: readonly RangeInput[],
  options: GameOptions & Pick<RangeOptions, 'board' | 'dead' | 'holeCards'>,
): Card[] {
  const { board, dead } = options;
  if (typeof board !== 'string' || !STARTS_WITH_RANKS.test(board)) return readBoard(game, board ?? '');
  const refuse = (message: string): never => {
    throw new RunoutError('BAD_BOARD', `${quote(board)} ${message}`, { option: 'board' });
  };
  const match =
    FLOP_BY_RANKS.exec(board) ??
    refuse(
      'lacks suits; give each card its own, as in Ks7h2h, or write K72r for a rainbow flop and K72m for a monotone one',
    );
  const ranks = [...match[1].replaceAll('10', 'T').replace(/[\s-]/g, '').toUpperCase()];
  const isMonotone = /^m/i.test(match[2]);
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
