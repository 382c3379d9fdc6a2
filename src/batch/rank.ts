import { cardsText } from '../cards/card.js';
import { cardsOf, parseCards, repeatedCard, tryCards } from '../cards/parse.js';
import { type EvaluateOptions, evaluate } from '../evaluator/evaluate.js';
import { gameOf } from '../evaluator/games.js';
import { categoryOf, describeValue, highValue } from '../evaluator/value.js';
import type { RankedRow } from './types.js';

export const SEVEN = 7;
export const HOLDEM = gameOf();

export function rankRow(text: string, options: EvaluateOptions): RankedRow {
  const seven = gameOf(options) === HOLDEM && !options.board ? tryCards(text) : undefined;
  if (seven?.length === SEVEN && repeatedCard(seven) === undefined)
    return holdemRow(cardsText(seven), highValue(HOLDEM, seven, []));
  const { value, category, description, low } = evaluate(text, options);
  const board = options.board ? cardsText(cardsOf(options.board)) : undefined;
  return { cards: cardsText(parseCards(text)), board, value, category, description, low };
}

export function holdemRow(cards: string, value: number): RankedRow {
  return { cards, value, category: categoryOf(HOLDEM, value), description: describeValue(HOLDEM, value) };
}
