// Writes the orders behind Omaha's top shares: the classes of hands by their equity against three random hands.
// The argument 4 or 5 picks one size of hand. Each takes minutes, so a table also holds a `probe`, the checksum of what
// twenty of its boards give, and --check plays only those.
import { BOARD_SIZE, CARD_COUNT, type Card, rankOf, suitOf } from '../../src/cards/card.js';
import { cardsIn, choose } from '../../src/cards/card-set.js';
import { checksumOf } from '../../src/evaluator/hash.js';
import { type Classes, listClasses } from '../../src/ranges/omaha/classes.js';
import { choiceLister } from '../../src/ranges/sets/hand-set.js';
import { handOf } from '../../src/ranges/sets/packed-hands.js';
import { seededRandom } from '../../src/support/random.js';
import { OMAHA_ORDERS } from '../../tables/omaha-order.js';
import { OMAHA5_FORMULAS } from '../../tables/omaha5-order.js';
import { moduleText, publish } from './module.js';
import { fitFormula, stepsOf } from './omaha-fit.js';
import { equitiesOn, type Field, NO_CARD, SLOTS } from './omaha-strength.js';

const SEED = 1;
const BOARD_COUNT = 16_000;
const PROBED_BOARDS = 20;
const CARD_SPAN = 64;

interface Size {
  readonly holeCards: number;
  /** One hand of each class is played, not all. That pays for more boards, which is where the error comes from. */
  readonly playsOneHand: boolean;
  readonly file: string;
  readonly name: string;
  /** What --check takes on trust. Its checksums are tested whenever it is read. */
  readonly published: { high: unknown; hiLo: unknown };
  tableOf(order: number[], classes: Classes): unknown;
}

const SIZES: readonly Size[] = [
  {
    holeCards: 4,
    playsOneHand: false,
    file: 'tables/omaha-order.ts',
    name: 'OMAHA_ORDERS',
    published: OMAHA_ORDERS,
    tableOf: (order) => Uint16Array.from(order),
  },
  {
    holeCards: 5,
    playsOneHand: true,
    file: 'tables/omaha5-order.ts',
    name: 'OMAHA5_FORMULAS',
    published: OMAHA5_FORMULAS,
    tableOf: (order, classes) => fitFormula(stepsOf(order, classes), classes),
  },
];

/** Sorts by the length of a possible flush, then by ranks. The cards themselves are its last digits. */
function sortKeyOf(board: readonly Card[]): number {
  const suits = [0, 0, 0, 0];
  let key = 0;
  for (const card of board) key = Math.max(key, ++suits[suitOf(card)] - 2);
  for (const card of board) key = key * 16 + rankOf(card);
  for (const card of board) key = key * CARD_SPAN + card;
  return key;
}

/** The sort keys of all boards, in order. */
function lineUpBoards(): Float64Array {
  const keys = new Float64Array(choose(CARD_COUNT, BOARD_SIZE));
  const board = Array<Card>(BOARD_SIZE).fill(0);
  let count = 0;
  const extend = (at: number, below: Card): void => {
    if (at === BOARD_SIZE) keys[count++] = sortKeyOf(board);
    else for (board[at] = 0; board[at] < below; board[at]++) extend(at + 1, board[at]);
  };
  extend(0, CARD_COUNT);
  return keys.sort();
}

/** One board from each run of boards that are alike, which leaves far less to chance than drawing them freely. */
function sampleBoards(): Card[][] {
  const keys = lineUpBoards();
  const random = seededRandom(SEED);
  return Array.from({ length: BOARD_COUNT }, (_, run) => {
    const key = keys[Math.floor(((run + random()) * keys.length) / BOARD_COUNT)];
    return Array.from({ length: BOARD_SIZE }, (_, at) => Math.floor(key / CARD_SPAN ** at) % CARD_SPAN);
  });
}

/** The hands that are played, and the class of each. */
function fieldOf({ holeCards, playsOneHand }: Size, { ranks, suits }: Classes): Field & { places: number[] } {
  const [random, listOf] = [seededRandom(SEED + 1), choiceLister()];
  const [cards, weights, places]: number[][] = [[], [], []];
  suits.forEach(({ suits: choices, count }, place) => {
    const played = playsOneHand ? [listOf(choices)[Math.floor(random() * count)]] : listOf(choices);
    for (const choice of played) {
      cards.push(...cardsIn(handOf(holeCards, ranks[place], choice)), ...Array(SLOTS - holeCards).fill(NO_CARD));
      weights.push(count / played.length);
      places.push(place);
    }
  });
  return { holeCards, cards: Uint8Array.from(cards), weights: Uint8Array.from(weights), places };
}

function writeTable(size: Size, boards: readonly Card[][]): void {
  const classes = listClasses(size.holeCards);
  const field = fieldOf(size, classes);
  const ordersOn = (some: readonly Card[][]): number[][] =>
    equitiesOn(field, some).map((byHand) => {
      const byClass = new Float64Array(classes.ranks.length);
      for (const [hand, place] of field.places.entries()) {
        // A hand that met none of the probe's boards has no equity.
        byClass[place] += ((byHand[hand] || 0) * field.weights[hand]) / classes.suits[place].count;
      }
      return [...byClass.keys()].sort((a, b) => byClass[b] - byClass[a]);
    });
  const probed = ordersOn(boards.filter((_, at) => at % (BOARD_COUNT / PROBED_BOARDS) === 0));
  const probe = checksumOf(new TextEncoder().encode(JSON.stringify([probed, size.tableOf(probed[0], classes)])).buffer);
  const [high, hiLo] = process.argv.includes('--check')
    ? [size.published.high, size.published.hiLo]
    : ordersOn(boards).map((order) => size.tableOf(order, classes));
  publish(size.file, moduleText('tables:omaha', { high, hiLo, probe }, `export const ${size.name} =`));
}

const boards = sampleBoards();
const asked = SIZES.filter(({ holeCards }) => process.argv.includes(String(holeCards)));
for (const size of asked.length > 0 ? asked : SIZES) writeTable(size, boards);
