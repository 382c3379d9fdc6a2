import { classIndex, className } from '../../cards/card.js';
import { parseCards } from '../../cards/parse.js';
import type { Game } from '../../evaluator/games.js';
import { tooManyToList } from '../../ranges/hands.js';
import type { Range, Weights } from '../../ranges/types.js';
import { csvLine } from './line.js';

/** An Omaha combo's `hand` is its ranks. */
export function renderRangeCsv(game: Game, { hands, combos }: Range<Weights | null>): string {
  if (!hands) throw tooManyToList(combos);
  const handOf = (combo: string): string => {
    if (game.playsExactlyTwo) return combo.replace(/[cdhs]/g, '');
    const [high, low] = parseCards(combo);
    return className(classIndex(high, low));
  };
  const rows = Object.entries(hands).map(([combo, weight]) => [combo, handOf(combo), weight]);
  return [['combo', 'hand', 'weight'], ...rows].map(csvLine).join('');
}
