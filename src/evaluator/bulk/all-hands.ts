import { CARD_COUNT } from '../../cards/card.js';
import { choose } from '../../cards/card-set.js';
import { kernelOf } from '../kernel.js';
import { HAND_BYTES } from '../sizes.layout.js';

/** Evaluates each of the 133,784,560 hands of seven cards in turn. The checksum is the sum of their values. */
export function evaluateAllHands(): { hands: number; checksum: number } {
  const kernel = kernelOf('standard');
  kernel.prepareAllHands();
  let hands = 0;
  let checksum = 0;
  for (let first = 0; first < CARD_COUNT; first++) {
    for (let second = 0; second < first; second++) {
      checksum += kernel.sumHandsUnder(first, second);
      hands += choose(second, HAND_BYTES - 2);
    }
  }
  return { hands, checksum };
}
