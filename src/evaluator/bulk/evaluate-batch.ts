// The library's call for many hands at once. It checks what it is given, and feeds the kernels a batch at a time.
import { BOARD_SIZE, CARD_COUNT, type Card, cardName, cardsText } from '../../cards/card.js';
import { choose, setOf } from '../../cards/card-set.js';
import { repeatedCard } from '../../cards/parse.js';
import { RunoutError } from '../../support/errors.js';
import { badOption, checkOptions, isArrayOf, type OptionKinds } from '../../support/options.js';
import {
  GAME_OPTIONS,
  type Game,
  type GameOptions,
  gameOf,
  handRule,
  isBoardSize,
  looksLikeOmaha,
  makesHand,
  statedHoleCards,
} from '../games.js';
import { type Kernel, kernelOf } from '../kernel.js';
import { BATCH_SIZE, HAND_BYTES } from '../sizes.layout.js';

export interface BatchOptions extends GameOptions {
  /** The cards that start each row. By default 2, or in Omaha 4. */
  holeCards?: number;
  /** The cards that follow them: 3, 4 or, by default, 5. It may be 0 where the hole cards are a whole hand. */
  boardCards?: number;
}

const OPTIONS: OptionKinds<BatchOptions> = { ...GAME_OPTIONS, holeCards: ['number'], boardCards: ['number'] };

interface RowShape {
  readonly game: Game;
  readonly holeCards: number;
  readonly boardCards: number;
}

function shapeOf(options: BatchOptions): RowShape {
  checkOptions(options, OPTIONS);
  const game = gameOf(options);
  const holeCards = statedHoleCards(options) ?? game.holeCards[0];
  const { boardCards = BOARD_SIZE } = options;
  if (!Number.isInteger(boardCards) || !isBoardSize(boardCards)) {
    throw badOption('boardCards', `\`boardCards\` must be 0, 3, 4 or 5, not ${boardCards}`);
  }
  if (looksLikeOmaha(options, holeCards, boardCards)) {
    throw badOption(
      'game',
      `${holeCards} hole cards are Omaha's; give \`game\` omaha, or \`game\` holdem for any five`,
    );
  }
  if (!Number.isInteger(holeCards) || holeCards < 0 || !makesHand(game, holeCards, boardCards)) {
    const message = `\`holeCards\` ${holeCards} and \`boardCards\` ${boardCards} make no hand: ${handRule(game)}`;
    throw badOption('holeCards', message);
  }
  return { game, holeCards, boardCards };
}

/** What ranks so many rows in the kernel's memory, and returns how many it ranked before it met a bad one. */
function rankerOf(kernel: Kernel, { game, holeCards, boardCards }: RowShape): (rows: number) => number {
  const size = holeCards + boardCards;
  if (game === gameOf() && size === HAND_BYTES) return kernel.evaluateBatch;
  if (size === BOARD_SIZE) return (rows) => kernel.evaluateFives(rows, game.deck[0]);
  const deck = setOf(game.deck);
  if (game.playsExactlyTwo) return (rows) => kernel.evaluateOmahaRows(rows, holeCards, boardCards, deck);
  return (rows) => kernel.evaluateRows(rows, size, deck);
}

function badRow(game: Game, row: Card[], index: number): RunoutError {
  const stray = row.find((card) => !game.deck.includes(card));
  if (stray !== undefined) {
    const shown = stray < CARD_COUNT ? `${stray} (${cardName(stray)})` : stray;
    const message = `row ${index} holds ${shown}; a card of ${game.label} is from ${game.deck[0]} to ${CARD_COUNT - 1}`;
    return new RunoutError('BAD_CARD', message, { index });
  }
  const repeated = cardName(repeatedCard(row) as Card);
  return new RunoutError('DUPLICATE_CARD', `row ${index} (${cardsText(row, ' ')}) holds ${repeated} twice`, { index });
}

/**
 * Ranks many hands into `out`, and returns it. A row of `cards` is the hole cards and then the board: by default the
 * seven cards of Hold'em. The values are those of `handValue`. An error names a bad row, counted from 0.
 */
export function evaluateBatch(cards: Uint8Array, out?: Uint16Array, options: BatchOptions = {}): Uint16Array {
  const shape = shapeOf(options);
  const size = shape.holeCards + shape.boardCards;
  if (!isArrayOf('Uint8Array', cards)) {
    throw new RunoutError('BAD_HAND', `cards must be a Uint8Array with ${size} cards in each row`);
  }
  const count = Math.floor(cards.length / size);
  if (cards.length > count * size) {
    const message = `row ${count}, the last, has ${cards.length % size} of its ${size} cards`;
    throw new RunoutError('BAD_HAND', `${message}; \`holeCards\` and \`boardCards\` set the size of a row`, {
      index: count,
    });
  }
  const values = out ?? new Uint16Array(count);
  if (!isArrayOf('Uint16Array', values) || values.length < count) {
    const message = `\`out\` must be a Uint16Array with room for ${count} values, or undefined; the options come third`;
    throw badOption('out', message);
  }
  const kernel = kernelOf(shape.game.ranking);
  const rank = rankerOf(kernel, shape);
  const input = new Uint8Array(kernel.memory.buffer, kernel.BATCH_CARDS.value);
  const output = new Uint16Array(kernel.memory.buffer, kernel.BATCH_VALUES.value);
  for (let done = 0; done < count; done += BATCH_SIZE) {
    const rows = Math.min(BATCH_SIZE, count - done);
    input.set(cards.subarray(done * size, (done + rows) * size));
    const end = done + rank(rows);
    if (end < done + rows) throw badRow(shape.game, [...cards.subarray(end * size, (end + 1) * size)], end);
    values.set(output.subarray(0, rows), done);
  }
  return values;
}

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
