import { type Card, MAX_PLAYERS } from '../../cards/card.js';
import { type Game, gameOf, readBoard, readCards } from '../../evaluator/games.js';
import { holeCardsOf, isRangeInput, type RangeHands, readRange, type WrittenRange } from '../../ranges/read.js';
import { RunoutError } from '../../support/errors.js';
import type { EquityOptions } from './options.js';

/** A question whose text is read. Its ranges are worked out one by one, as a wide Omaha range takes a while. */
export interface WrittenQuery {
  readonly game: Game;
  readonly board: readonly Card[];
  readonly dead: readonly Card[];
  readonly holeCards: number;
  readonly ranges: readonly WrittenRange[];
  /** Of the ranges that are worked out. */
  readonly hands: RangeHands[];
}

function playerCountOf({ players, random }: EquityOptions): number {
  if (!Array.isArray(players) || players.some((player) => !isRangeInput(player))) {
    throw new RunoutError('BAD_PLAYERS', 'players must be a list of hands or ranges, such as ["AhKh", "QQ+"]');
  }
  const added = random ?? (players.length === 1 ? 1 : 0);
  if (!Number.isInteger(added) || added < 0) {
    throw new RunoutError('BAD_OPTION', `random must be a whole number of opponents, not ${added}`);
  }
  const count = players.length + added;
  if (count < 2 || count > MAX_PLAYERS) {
    throw new RunoutError('BAD_PLAYERS', `a hand takes 2 to ${MAX_PLAYERS} players, not ${count}`);
  }
  return count;
}

/** Those who are not named hold random hands. A range that is given twice is read once. */
function readRanges(game: Game, inputs: EquityOptions['players'], count: number): WrittenRange[] {
  const ranges: WrittenRange[] = [];
  for (let player = 0; player < inputs.length; player++) {
    ranges.push(ranges[inputs.indexOf(inputs[player])] ?? readRange(game, inputs[player]));
  }
  if (ranges.length === count) return ranges;
  return ranges.concat(Array(count - ranges.length).fill(readRange(game, 'random')));
}

export function writtenQueryOf(options: EquityOptions): WrittenQuery {
  const game = gameOf(options);
  const count = playerCountOf(options);
  const board = readBoard(game, options.board ?? '');
  const dead = readCards(game, options.dead ?? '');
  const ranges = readRanges(game, options.players, count);
  return { game, board, dead, holeCards: holeCardsOf(game, ranges, options), ranges, hands: [] };
}

export function handsOfRange({ board, holeCards, ranges, hands }: WrittenQuery, range: WrittenRange): RangeHands {
  const first = ranges.indexOf(range);
  hands[first] ??= range.handsAt(board, holeCards);
  return hands[first];
}
