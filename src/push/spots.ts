// Spots and their ranges as text: naming a spot, finding one by its name, and reading and writing what is played there.
import { CLASS_COUNT, cardsText, className } from '../cards/card.js';
import { setOf } from '../cards/card-set.js';
import { gameOf } from '../evaluator/games.js';
import { handsByClass } from '../ranges/holdem/terms.js';
import { parseRange } from '../ranges/range.js';
import { asksOfBoard, expressionOf } from '../ranges/read.js';
import type { RangeFormat, RangeInput } from '../ranges/types.js';
import { shortestText, textFor } from '../ranges/write.js';
import { placed, quote, type RunoutError } from '../support/errors.js';
import { badOption } from '../support/options.js';
import type { PushFoldOptions } from './options.js';
import type { Table } from './table.js';
import { type Locks, membersOf, type Spot, type Turns } from './tree.js';
import { MOST_ALL_IN } from './tree.layout.js';

/** The range of a player who always folds, for which the notation has no word. */
const NO_HANDS = 'none';

export function spotName({ positions }: Table, { player, facing }: Spot): string {
  const faced = membersOf(facing).map((earlier) => positions[earlier]);
  return faced.length > 0 ? `${positions[player]} vs ${faced.join(',')}` : positions[player];
}

/** Reads a spot's name in any letter case, and those who are faced in any order. */
export function findSpot(table: Table, { spots }: Turns, name: string, option: string): number {
  const { positions, allInByPost } = table;
  const refuse = (cause: string): RunoutError => badOption(option, `there is no spot ${quote(name)}: ${cause}`);
  const words = name
    .toUpperCase()
    .split(/(?:[\s,]|\b(?:VS?|VERSUS|AND)\b\.?)+/)
    .filter(Boolean);
  const [player = -1, ...faced] = words.map((word) => positions.indexOf(word));
  if (Math.min(player, ...faced) < 0) {
    throw refuse(`the positions are ${positions.join(', ')}, and a spot is such as "SB" or "BB vs SB"`);
  }
  // Those whom a post put all in are faced whether they are named or not.
  const facing = faced.reduce((set, earlier) => set | (1 << earlier), allInByPost & ((1 << player) - 1));
  const index = spots.findIndex((spot) => spot.player === player && spot.facing === facing);
  if (index >= 0) return index;
  if (allInByPost & (1 << player)) throw refuse(`${positions[player]} is all in by the post, and has no choice`);
  if (facing >> player) throw refuse('name the player, then those who went in before, as in "BB vs SB"');
  if (facing === 0) throw refuse('the big blind wins when all fold; name who went in, as in "BB vs SB"');
  throw refuse(`at most ${MOST_ALL_IN} players go in, and after that the rest fold`);
}

/** A strategy is by class, so a range that tells suits apart is refused. */
function frequenciesOf(range: RangeInput): Float64Array {
  if (typeof range === 'string' && ['', NO_HANDS].includes(range.trim().toLowerCase()))
    return new Float64Array(CLASS_COUNT);
  if (asksOfBoard(expressionOf(gameOf(), range))) {
    throw badOption('lock', 'push or fold has no board; give `lock` a range before the flop, such as 22+,A2s+ or 30%');
  }
  const { hands: weights } = parseRange(range);
  return Float64Array.from(handsByClass(gameOf()), (hands, index) => {
    const own = hands.map((hand) => weights[cardsText(hand)] ?? 0);
    if (own.every((weight) => weight === own[0])) return own[0];
    const name = className(index);
    throw badOption(
      'lock',
      `\`lock\` takes whole classes, but this range tells the suits of ${name} apart; write ${name}, or ${name}:0.5 for half the time`,
    );
  });
}

export function locksOf(table: Table, turns: Turns, lock: PushFoldOptions['lock'] = {}): Locks {
  const locks: (Float64Array | undefined)[] = turns.spots.map(() => undefined);
  for (const [index, [name, range]] of Object.entries(lock).entries()) {
    const spot = findSpot(table, turns, name, 'lock');
    if (locks[spot])
      throw badOption('lock', `${spotName(table, turns.spots[spot])} is locked twice; give it one range`);
    try {
      locks[spot] = frequenciesOf(range);
    } catch (error) {
      throw placed(error, { option: 'lock', index });
    }
  }
  return locks;
}

/** In its shortest form, or in another tool's notation. Empty if no hand goes in. */
export function rangeText(frequencies: ArrayLike<number>, format?: RangeFormat): string {
  const game = gameOf();
  const combos = handsByClass(game).flatMap((hands, index) =>
    frequencies[index] > 0 ? hands.map((hand) => [setOf(hand), frequencies[index]]) : [],
  );
  const [hands, weights] = [0, 1].map((part) => Float64Array.from(combos, (combo) => combo[part]));
  return format ? textFor(format, game, { hands, weights }) : shortestText(game, { hands, weights }, []);
}
