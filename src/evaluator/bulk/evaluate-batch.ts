import { CARD_COUNT, cardName, cardsText } from '../../cards/card.js';
import { repeatedCard } from '../../cards/parse.js';
import { RunoutError } from '../../support/errors.js';
import { kernelOf } from '../kernel.js';
import { BATCH_SIZE, HAND_BYTES } from '../sizes.layout.js';

function badHand(cards: Uint8Array, index: number): RunoutError {
  const hand = [...cards.subarray(index * HAND_BYTES, (index + 1) * HAND_BYTES)];
  const stray = hand.find((card) => card >= CARD_COUNT);
  if (stray !== undefined) return new RunoutError('BAD_CARD', `hand ${index} holds ${stray}; a card is from 0 to 51`);
  const repeated = cardName(repeatedCard(hand) ?? hand[0]);
  return new RunoutError('DUPLICATE_CARD', `hand ${index} (${cardsText(hand, ' ')}) holds ${repeated} twice`);
}

/** Unlike `instanceof`, this also knows arrays from another frame or context. */
function isArrayOf(kind: string, array: unknown): boolean {
  return ArrayBuffer.isView(array) && (array as Uint8Array)[Symbol.toStringTag] === kind;
}

/**
 * Ranks Hold'em hands of seven cards each into `out`, and returns it. The values are those of `evaluate7`.
 * A repeated card or a byte above 51 throws an error that names the hand, counted from 0.
 */
export function evaluateBatch(cards: Uint8Array, out?: Uint16Array): Uint16Array {
  if (!isArrayOf('Uint8Array', cards) || cards.length % HAND_BYTES !== 0) {
    throw new RunoutError('BAD_HAND', 'cards must be a Uint8Array with seven cards for each hand');
  }
  const count = cards.length / HAND_BYTES;
  const values = out ?? new Uint16Array(count);
  if (!isArrayOf('Uint16Array', values) || values.length < count) {
    throw new RunoutError('BAD_OPTION', `out must be a Uint16Array with room for ${count} values`);
  }
  const kernel = kernelOf('standard');
  const input = new Uint8Array(kernel.memory.buffer, kernel.BATCH_CARDS.value);
  const output = new Uint16Array(kernel.memory.buffer, kernel.BATCH_VALUES.value);
  for (let done = 0; done < count; done += BATCH_SIZE) {
    const size = Math.min(BATCH_SIZE, count - done);
    input.set(cards.subarray(done * HAND_BYTES, (done + size) * HAND_BYTES));
    const ranked = kernel.evaluateBatch(size);
    if (ranked < size) throw badHand(cards, done + ranked);
    values.set(output.subarray(0, size), done);
  }
  return values;
}
