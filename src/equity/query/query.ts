import { BOARD_SIZE, type Card } from '../../cards/card.js';
import { choose, setOf } from '../../cards/card-set.js';
import { ANY_HAND, type Holding, holdingOf, isKnown, isRandom, sizeOf } from '../../engines/core/holding.js';
import type { Game } from '../../evaluator/games.js';
import { RunoutError } from '../../support/errors.js';
import { checkKnownHands, removeCards, type Seat } from './card-removal.js';
import type { EquityOptions } from './options.js';
import { handsOfRange, writtenQueryOf } from './written-query.js';

export interface Player extends Holding {
  readonly input: string;
  /** How many hands the board and the dead cards leave. */
  readonly combos: number;
}

/** A checked question. No player's hands hold a card of the board, a dead card or a card of a known hand. */
export interface Query {
  readonly game: Game;
  readonly board: readonly Card[];
  readonly dead: readonly Card[];
  readonly holeCards: number;
  readonly players: readonly Player[];
  readonly warnings: readonly string[];
}

function checkSupply(game: Game, playerCount: number, holeCards: number, deadCount: number): void {
  const needed = playerCount * holeCards + BOARD_SIZE;
  if (needed + deadCount <= game.deck.length) return;
  const supply = `the deck has ${game.deck.length - deadCount}${deadCount ? ' that are not dead' : ''}`;
  throw new RunoutError('IMPOSSIBLE_DEAL', `${playerCount} players and the board need ${needed} cards, but ${supply}`);
}

function playerOf({ input, combos, hands: range }: Seat): Player {
  const { hands, weights, packed } = range ? holdingOf(range) : ANY_HAND;
  return { input, combos, hands, weights, packed };
}

export function readQuery(options: EquityOptions, written = writtenQueryOf(options)): Query {
  const { game, board, dead, holeCards, ranges } = written;
  const warnings: string[] = [];
  const seats = ranges.map((range, player): Seat => {
    const { hands, warnings: own } = handsOfRange(written, range);
    for (const text of own) warnings.push(`player ${player + 1}: ${text}`);
    if (hands !== 'random') return { input: range.text, hands, combos: 1 };
    const combos = choose(game.deck.length - board.length - dead.length, holeCards);
    return { input: range.text, hands: undefined, combos };
  });
  checkKnownHands(seats, board, dead);
  checkSupply(game, seats.length, holeCards, dead.length);
  removeCards(seats, setOf(board) + setOf(dead));
  return { game, board, dead, holeCards, players: seats.map(playerOf), warnings };
}

/** How many hands the other players' known hands leave to a player. */
export function liveCombosOf({ game, board, dead, holeCards, players }: Query, player: Player): number {
  if (!isRandom(player)) return sizeOf(player);
  return choose(game.deck.length - board.length - dead.length - holeCards * players.filter(isKnown).length, holeCards);
}
