import { BOARD_SIZE, type Card, MAX_PLAYERS } from '../../cards/card.js';
import { choose, setOf } from '../../cards/card-set.js';
import { ANY_HAND, type Holding, holdingOf } from '../../engines/core/holding.js';
import { type Game, gameOf, readCards } from '../../evaluator/games.js';
import { boardBeside } from '../../ranges/flop-by-ranks.js';
import { holeCardsOf, isRangeInput, readRange } from '../../ranges/read.js';
import { placed, RunoutError } from '../../support/errors.js';
import { checkKnownHands, removeCards, type Seat } from './card-removal.js';
import type { EquityOptions } from './options.js';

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

function playerCountOf({ players, random }: EquityOptions): number {
  if (!Array.isArray(players) || !players.every(isRangeInput)) {
    const message = '`players` must be a list of hands or ranges, such as ["AhKh", "QQ+"]';
    throw new RunoutError('BAD_PLAYERS', message, { option: 'players' });
  }
  const count = players.length + (random ?? (players.length === 1 ? 1 : 0));
  if (count >= 2 && count <= MAX_PLAYERS) return count;
  throw new RunoutError('BAD_PLAYERS', `a hand takes 2 to ${MAX_PLAYERS} players, not ${count}`, { option: 'players' });
}

function boardAndDead(game: Game, options: EquityOptions): [Card[], Card[]] {
  let option = 'dead';
  try {
    const dead = readCards(game, options.dead ?? '');
    option = 'board';
    return [boardBeside(game, options.keep ? [...options.players, options.keep] : options.players, options), dead];
  } catch (error) {
    throw placed(error, { option });
  }
}

/** `make` of each player's item. Players with the same item share what is made of it, and a fault names its player. */
function onceEach<Item, Made>(items: readonly Item[], make: (item: Item) => Made): Made[] {
  const made: Made[] = [];
  try {
    for (const item of items) made.push(made[items.indexOf(item)] ?? make(item));
  } catch (error) {
    throw placed(error, { option: 'players', index: made.length });
  }
  return made;
}

export function readQuery(options: EquityOptions): Query {
  const game = gameOf(options);
  const added = playerCountOf(options) - options.players.length;
  const inputs = added > 0 ? options.players.concat(Array(added).fill('random')) : options.players;
  const ranges = onceEach(inputs, (input) => readRange(game, input));
  const [board, dead] = boardAndDead(game, options);
  const holeCards = holeCardsOf(game, ranges, options);
  const seats = onceEach(ranges, (range) => range.handsAt(board, holeCards)).map((hands, player): Seat => {
    const input = ranges[player].text;
    if (hands !== 'random') return { input, hands, combos: 1 };
    return { input, hands: undefined, combos: choose(game.deck.length - board.length - dead.length, holeCards) };
  });
  checkKnownHands(seats, board, dead);
  checkSupply(game, seats.length, holeCards, dead.length);
  removeCards(seats, setOf(board) + setOf(dead));
  return { game, board, dead, holeCards, players: seats.map(playerOf) };
}
