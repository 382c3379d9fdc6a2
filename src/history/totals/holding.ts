// A range as a test of the hero's cards. It is a file of its own so that only `holding` loads the range parser.
import { type CardSet, setOf } from '../../cards/card-set.js';
import { type GameName, gameOf } from '../../evaluator/games.js';
import { membershipOf } from '../../ranges/hands.js';
import { readRange } from '../../ranges/read.js';
import type { RangeInput } from '../../ranges/types.js';
import { isBadInput, RunoutError } from '../../support/errors.js';
import type { Holding } from './filter.js';

type Reading = { holds(hand: CardSet): boolean; text: string } | RunoutError;

/**
 * Throws unless `range` can be read for each of `games`, with some size of hand. The same letters mean other hands in
 * Omaha, so without `games` it is a range of two cards.
 */
export function holdingOf(range: RangeInput, games: readonly GameName[] | undefined): Holding {
  const readings = new Map<GameName | null, (Reading | undefined)[]>();
  for (const game of games ?? (['holdem', 'shortdeck'] as const)) readings.set(game, []);
  const readingFor = (game: GameName, holeCards: number): Reading | undefined => {
    const bySize = readings.get(game);
    if (bySize && !bySize[holeCards] && gameOf({ game }).holeCards.includes(holeCards)) {
      bySize[holeCards] = read(range, game, holeCards);
    }
    return bySize?.[holeCards];
  };
  const textFor = (game: GameName): string => {
    const sizes = gameOf({ game }).holeCards;
    for (const size of sizes) {
      const reading = readingFor(game, size);
      if (reading && 'holds' in reading) return reading.text;
    }
    const { code, message, start, end } = readingFor(game, sizes[0]) as RunoutError;
    const scope = "`holding` is for starting hands, without a board, and for Hold'em unless `game` names Omaha";
    throw new RunoutError(code, `${message}\n${scope}`, { option: 'holding', start, end });
  };
  return {
    text: (games ?? (['holdem'] as const)).map(textFor)[0],
    // A hand is not held if its cards are unknown, or if the range cannot describe it, as `22` cannot in short deck.
    holds(game, cards) {
      const reading = game === null ? undefined : readingFor(game, cards.length);
      return reading !== undefined && 'holds' in reading && reading.holds(setOf(cards));
    },
  };
}

function read(range: RangeInput, game: GameName, holeCards: number): Reading {
  try {
    const { text, holeCards: size = holeCards, handsAt } = readRange(gameOf({ game }), range);
    const hands = handsAt([], size);
    return { holds: hands === 'random' ? () => size === holeCards : membershipOf(hands), text };
  } catch (error) {
    if (error instanceof RunoutError && isBadInput(error)) return error;
    throw error;
  }
}
