// A range as a test of the hero's cards.
import type { Card } from '../../../cards/card.js';
import { type CardSet, setOf } from '../../../cards/card-set.js';
import { type GameName, gameOf } from '../../../evaluator/games.js';
import { membershipOf } from '../../../ranges/hands.js';
import { readRange } from '../../../ranges/read.js';
import type { RangeInput } from '../../../ranges/types.js';
import { isBadInput, RunoutError } from '../../../support/errors.js';

export interface Holding {
  /** Every unit of a run brings a copy of the range, which a thread knows again by this. */
  id: number;
  range: RangeInput;
  /** What to call it. */
  text: string;
  /** The games that it is written for. */
  games: readonly GameName[];
}

interface Reading {
  holds(hand: CardSet): boolean;
  text: string;
}

let nextId = 0;
/** The last range that was used, as it reads for each game and size of hand. */
let known = { id: -1, readings: new Map<string, Reading | RunoutError>() };

function read(range: RangeInput, game: GameName, holeCards: number): Reading | RunoutError {
  try {
    const { text, holeCards: size = holeCards, handsAt } = readRange(gameOf({ game }), range);
    const hands = handsAt([], size);
    return { holds: hands === 'random' ? () => size === holeCards : membershipOf(hands), text };
  } catch (error) {
    if (error instanceof RunoutError && isBadInput(error)) return error;
    throw error;
  }
}

/**
 * Throws unless `range` can be read for each of `games`, with some size of hand. The same letters mean other hands in
 * Omaha, so without `games` it is a range of two cards.
 */
export function holdingOf(range: RangeInput, games: readonly GameName[] | undefined): Holding {
  const readings = (games ?? ['holdem' as const]).map((game) => firstReading(range, game));
  return { id: nextId++, range, text: readings[0].text, games: games ?? ['holdem', 'shortdeck'] };
}

function firstReading(range: RangeInput, game: GameName): Reading {
  const refusals: RunoutError[] = [];
  for (const size of gameOf({ game }).holeCards) {
    const reading = read(range, game, size);
    if (!(reading instanceof RunoutError)) return reading;
    refusals.push(reading);
  }
  const [{ code, message }] = refusals;
  const scope = "--holding is for starting hands, without a board, and for Hold'em unless --game names Omaha";
  throw new RunoutError(code, `${message}\n${scope}`);
}

/** A hand is not held if its cards are unknown, or if the range cannot describe it, as `22` cannot in short deck. */
export function holdingTest({ id, range, games }: Holding): (game: GameName | null, cards: readonly Card[]) => boolean {
  if (known.id !== id) known = { id, readings: new Map() };
  const { readings } = known;
  return (game, cards) => {
    if (game === null || !games.includes(game) || !gameOf({ game }).holeCards.includes(cards.length)) return false;
    const key = game + cards.length;
    const reading = readings.get(key) ?? read(range, game, cards.length);
    readings.set(key, reading);
    return !(reading instanceof RunoutError) && reading.holds(setOf(cards));
  };
}
