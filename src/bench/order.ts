import { type Card, cardsText } from '../cards/card.js';
import { describeValue } from '../evaluator/describe.js';
import { bestOfAny } from '../evaluator/value.js';
import { Dropout } from './dropout.js';
import { HOLDEM } from './hands.js';

/**
 * Throws a counter-example unless `values` order the hands as we do. They may be on any scale, and may fall as
 * hands get stronger.
 */
export function checkOrder(cards: Uint8Array, size: number, values: readonly number[]): void {
  const hand: Card[] = Array(size).fill(0);
  const ourValue = (index: number): number => {
    for (let place = 0; place < size; place++) hand[place] = cards[index * size + place];
    return bestOfAny(HOLDEM, hand);
  };
  const shown = (index: number): string => {
    const description = describeValue(HOLDEM, ourValue(index));
    return `${values[index]} to ${cardsText(hand, ' ')} (${description})`;
  };
  const refute = (one: number, other: number, truth: string): never => {
    throw new Dropout('wrong', `gives ${shown(one)} and ${shown(other)}, but ${truth}`);
  };

  const firstByValue: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = ourValue(index);
    firstByValue[value] ??= index;
    if (values[index] !== values[firstByValue[value]]) refute(firstByValue[value], index, 'they tie');
  }
  const ascending = Object.values(firstByValue);
  const steps = ascending.slice(1).map((index, below) => Math.sign(values[index] - values[ascending[below]]));
  const direction = steps.reduce((sum, step) => sum + step, 0) < 0 ? -1 : 1;
  const fault = steps.findIndex((step) => step !== direction);
  const scale = `its values mostly ${direction > 0 ? 'rise' : 'fall'} with strength`;
  if (fault >= 0) refute(ascending[fault + 1], ascending[fault], `the first wins, and ${scale}`);
}
