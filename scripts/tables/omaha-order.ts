// Writes the orders behind Omaha's top shares: the four-card hands by their equity against three random hands.
// That takes some minutes, so --check plays only a few of the boards, and compares what they give.
import { BOARD_SIZE, CARD_COUNT, type Card, RANK_COUNT, rankOf, SUIT_COUNT, suitOf } from '../../src/cards/card.js';
import { choose, setOf } from '../../src/cards/card-set.js';
import { BoardValues } from '../../src/evaluator/board-values.js';
import { gameOf } from '../../src/evaluator/games.js';
import { checksumOf, unpack } from '../../src/evaluator/hash.js';
import { lowValue } from '../../src/evaluator/value.js';
import { CODE_COUNT, handsOfCodes, ORDERED_CARDS } from '../../src/ranges/omaha/classes.js';
import { seededRandom } from '../../src/support/random.js';
import { OMAHA_ORDERS } from '../../tables/omaha-order.js';
import { moduleText, publish } from './module.js';
import { HAND_COUNT, rateHands, type Strengths } from './omaha-strength.js';

const SEED = 1;
const BOARD_COUNT = 16_000;
const PROBED_BOARDS = 20;
const GAME = gameOf({ game: 'omaha-hilo' });
const CARD_SPAN = 64;

/** Each choice of `count` cards, from the highest card down, in the order of omaha-strength.ts. */
function forEachChoice(count: number, visit: (cards: readonly Card[]) => void): void {
  const cards = Array<Card>(count).fill(0);
  const extend = (at: number, below: Card): void => {
    if (at === count) visit(cards);
    else for (cards[at] = 0; cards[at] < below; cards[at]++) extend(at + 1, cards[at]);
  };
  extend(0, CARD_COUNT);
}

/** Sorts by the length of a possible flush, then by ranks. The cards themselves are its last digits. */
function sortKeyOf(board: readonly Card[]): number {
  const suits = [0, 0, 0, 0];
  let key = 0;
  for (const card of board) key = Math.max(key, ++suits[suitOf(card)] - 2);
  for (const card of board) key = key * 16 + rankOf(card);
  for (const card of board) key = key * CARD_SPAN + card;
  return key;
}

/** One board from each run of boards that are alike, which leaves far less to chance than drawing them freely. */
function sampleBoards(): Card[][] {
  const keys = new Float64Array(choose(CARD_COUNT, BOARD_SIZE));
  let count = 0;
  forEachChoice(BOARD_SIZE, (board) => {
    keys[count++] = sortKeyOf(board);
  });
  keys.sort();
  const random = seededRandom(SEED);
  return Array.from({ length: BOARD_COUNT }, (_, run) => {
    const key = keys[Math.floor(((run + random()) * keys.length) / BOARD_COUNT)];
    return Array.from({ length: BOARD_SIZE }, (_, at) => Math.floor(key / CARD_SPAN ** at) % CARD_SPAN);
  });
}

/** The same for hands that differ only by suits. */
function classNameOf(hand: Iterable<Card>): string {
  const ranksBySuit = new Uint16Array(SUIT_COUNT);
  for (const card of hand) ranksBySuit[suitOf(card)] |= 1 << rankOf(card);
  return ranksBySuit.sort().join();
}

/** A code for each class, with the numbers of its hands. */
function listClasses(): { code: number; hands: number[] }[] {
  const everyCode = handsOfCodes(Uint16Array.from({ length: CODE_COUNT }, (_, code) => code));
  const classes = new Map<string, { code: number; hands: number[] }>();
  for (let code = 0; code < CODE_COUNT; code++) {
    const name = classNameOf(everyCode.subarray(ORDERED_CARDS * code, ORDERED_CARDS * (code + 1)));
    if (!classes.has(name)) classes.set(name, { code, hands: [] });
  }
  let hand = 0;
  forEachChoice(ORDERED_CARDS, (cards) => classes.get(classNameOf(cards))?.hands.push(hand++));
  // Some codes name a card twice.
  return [...classes.values()].filter(({ hands }) => hands.length > 0);
}

function noStrengths(): Strengths {
  return { shares: new Float32Array(HAND_COUNT), unclaimed: new Float32Array(HAND_COUNT) };
}

/** A low depends on nothing but ranks. */
function lowsOn(board: readonly Card[]): (pair: Card[]) => number {
  const lows: number[] = [];
  return (pair) => {
    const ranks = rankOf(pair[0]) * RANK_COUNT + rankOf(pair[1]);
    lows[ranks] ??= lowValue(GAME, pair, board);
    return lows[ranks];
  };
}

function addBoard([met, highSums, hiLoSums]: Float64Array[], high: Strengths, low: Strengths): void {
  for (let hand = 0; hand < met.length; hand++) {
    const share = high.shares[hand];
    if (low.shares[hand] + low.unclaimed[hand] > 0) met[hand]++;
    highSums[hand] += share;
    hiLoSums[hand] += (share + low.shares[hand] + share * low.unclaimed[hand]) / 2;
  }
}

/** By hand, in high and in hi-lo: the mean share of the pot over the boards that it can be dealt with. */
function equitiesOn(boards: readonly Card[][]): Float64Array[] {
  const totals = Array.from({ length: 3 }, () => new Float64Array(HAND_COUNT));
  const [high, low] = [noStrengths(), noStrengths()];
  for (const board of boards) {
    const values = new BoardValues(GAME, board);
    rateHands(board, (pair) => values.of(setOf(pair)), high);
    rateHands(board, lowsOn(board), low);
    addBoard(totals, high, low);
  }
  const [met, ...sums] = totals;
  return sums.map((ofGame) => ofGame.map((sum, hand) => sum / met[hand]));
}

const classes = listClasses();

function ordersOn(boards: readonly Card[][]): Uint16Array[] {
  return equitiesOn(boards).map((equities) => {
    const rated = classes.map(({ code, hands }) => {
      return { code, equity: hands.reduce((sum, hand) => sum + equities[hand], 0) / hands.length };
    });
    return Uint16Array.from(
      rated.sort((a, b) => b.equity - a.equity),
      ({ code }) => code,
    );
  });
}

const boards = sampleBoards();
const probed = ordersOn(boards.filter((_, at) => at % (BOARD_COUNT / PROBED_BOARDS) === 0));
const probe = checksumOf(Uint16Array.from(probed.flatMap((order) => [...order])).buffer);
const [high, hiLo] = process.argv.includes('--check')
  ? [OMAHA_ORDERS.high, OMAHA_ORDERS.hiLo].map((table) => new Uint16Array(unpack(table)))
  : ordersOn(boards);
publish('tables/omaha-order.ts', moduleText('tables:omaha', { high, hiLo, probe }, 'export const OMAHA_ORDERS ='));
