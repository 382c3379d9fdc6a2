// The equity of many Omaha hands against three random hands, estimated for all of them at once.
//
// On one board a hand is worth its best pair of cards, so the pairs are graded once and a hand takes its highest grade.
// If a hand beats a random one with the chance p, it beats three with about p³. Its own cards are taken out of the hands
// that it meets, but those three are treated as independent of each other.
import { BOARD_SIZE, CARD_COUNT, type Card, RANK_COUNT, rankOf } from '../../src/cards/card.js';
import { setOf } from '../../src/cards/card-set.js';
import { BoardValues } from '../../src/evaluator/board-values.js';
import { gameOf } from '../../src/evaluator/games.js';
import { lowValue } from '../../src/evaluator/value.js';

const GAME = gameOf({ game: 'omaha-hilo' });
/** Every hand has this many slots. The last of a four-card hand holds `NO_CARD`, which changes nothing. */
export const SLOTS = 5;
export const NO_CARD = CARD_COUNT;
const ROW = CARD_COUNT + 1;
/** The grade of a hand that needs a card of the board, above all others. */
const BLOCKED = 255;

/** The hands to rate. They also stand for the random hands that they meet. */
export interface Field {
  readonly holeCards: number;
  /** `SLOTS` for each hand. */
  readonly cards: Uint8Array;
  /** How many hands each stands for. */
  readonly weights: Uint8Array;
}

/** By hand, on one board and for one half of the pot. */
class Strengths {
  readonly grades: Uint8Array;
  /** Its share of a pot that goes to the greatest value. */
  readonly shares: Float32Array;
  /** The chance that all four hands have the value 0, which is no low. */
  readonly unclaimed: Float32Array;

  constructor(count: number) {
    this.grades = new Uint8Array(count);
    this.shares = new Float32Array(count);
    this.unclaimed = new Float32Array(count);
  }
}

/** By pair of cards, the higher first. Grade 0 is for the value 0, and the next ones leave no gaps. */
function gradePairs(board: readonly Card[], rate: (pair: Card[]) => number): Uint8Array {
  const values = new Int32Array(ROW * ROW);
  for (let a = 0; a < CARD_COUNT; a++) {
    for (let b = 0; b < a; b++) values[a * ROW + b] = board.includes(a) || board.includes(b) ? -1 : rate([a, b]);
  }
  const distinct = [...new Set(values)].filter((value) => value >= 0).sort((a, b) => a - b);
  const grades = new Map(distinct.map((value, grade) => [value, grade]));
  return new Uint8Array(values.map((value) => grades.get(value) ?? BLOCKED));
}

/** `Math.max` branches, and these branches cannot be foreseen. */
function higher(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

/** Fills in `grades`. Returns, by grade and card, how many hands of the grade hold the card. */
function gradeHands({ cards, weights }: Field, pairs: Uint8Array, grades: Uint8Array): Int32Array {
  const holders = new Int32Array((BLOCKED + 1) * ROW);
  for (let hand = 0, at = 0; hand < grades.length; hand++, at += SLOTS) {
    const a = cards[at];
    const b = cards[at + 1];
    const c = cards[at + 2];
    const d = cards[at + 3];
    const e = cards[at + 4];
    const withA = higher(
      higher(pairs[a * ROW + b], pairs[a * ROW + c]),
      higher(pairs[a * ROW + d], pairs[a * ROW + e]),
    );
    const withB = higher(higher(pairs[b * ROW + c], pairs[b * ROW + d]), pairs[b * ROW + e]);
    const rest = higher(higher(pairs[c * ROW + d], pairs[c * ROW + e]), pairs[d * ROW + e]);
    const grade = higher(higher(withA, withB), rest);
    grades[hand] = grade;
    if (grade === BLOCKED) continue;
    for (let slot = 0; slot < SLOTS; slot++) holders[grade * ROW + cards[at + slot]] += weights[hand];
  }
  return holders;
}

/** By grade and card. The product over a hand's cards is the chance that a hand which it meets is below the grade. */
function chanceFactors(holeCards: number, holders: Int32Array): Float64Array {
  const factors = new Float64Array(holders.length);
  const holdersBelow = new Int32Array(CARD_COUNT);
  const live = holders.reduce((sum, count) => sum + count) / SLOTS;
  for (let grade = 1; grade <= BLOCKED; grade++) {
    for (let card = 0; card < CARD_COUNT; card++) holdersBelow[card] += holders[(grade - 1) * ROW + card];
    const below = holdersBelow.reduce((sum, count) => sum + count) / holeCards;
    const scale = (below / live) ** (1 / holeCards) / (1 - holeCards / (CARD_COUNT - BOARD_SIZE));
    for (let card = 0; card < CARD_COUNT && below > 0; card++) {
      factors[grade * ROW + card] = scale * (1 - holdersBelow[card] / below);
    }
    factors[grade * ROW + NO_CARD] = 1;
  }
  return factors;
}

function chanceBelow(factors: Float64Array, row: number, cards: Uint8Array, at: number): number {
  const ofThree = factors[row + cards[at]] * factors[row + cards[at + 1]] * factors[row + cards[at + 2]];
  return ofThree * factors[row + cards[at + 3]] * factors[row + cards[at + 4]];
}

function shareOut({ cards }: Field, factors: Float64Array, { grades, shares, unclaimed }: Strengths): void {
  for (let hand = 0; hand < grades.length; hand++) {
    const grade = grades[hand];
    if (grade === BLOCKED) continue;
    const beaten = chanceBelow(factors, grade * ROW, cards, hand * SLOTS);
    const held = chanceBelow(factors, (grade + 1) * ROW, cards, hand * SLOTS);
    // With ties broken at random, the hand stands anywhere between the two: this is the mean of the cube there.
    shares[hand] = grade === 0 ? 0 : ((held + beaten) * (held * held + beaten * beaten)) / 4;
    unclaimed[hand] = grade === 0 ? held * held * held : 0;
  }
}

function rateHands(field: Field, pairs: Uint8Array, strengths: Strengths): void {
  shareOut(field, chanceFactors(field.holeCards, gradeHands(field, pairs, strengths.grades)), strengths);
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

function addBoard([met, highSums, hiLoSums]: Float64Array[], high: Strengths, low: Strengths | undefined): void {
  for (let hand = 0; hand < met.length; hand++) {
    if (high.grades[hand] === BLOCKED) continue;
    const share = high.shares[hand];
    met[hand]++;
    highSums[hand] += share;
    hiLoSums[hand] += low ? (share + low.shares[hand] + share * low.unclaimed[hand]) / 2 : share;
  }
}

/** In high and in hi-lo, by hand: the mean share of the pot over the boards that it can be dealt with. */
export function equitiesOn(field: Field, boards: readonly Card[][]): Float64Array[] {
  const count = field.weights.length;
  const totals = Array.from({ length: 3 }, () => new Float64Array(count));
  const [high, low] = [new Strengths(count), new Strengths(count)];
  for (const board of boards) {
    const values = new BoardValues(GAME, board);
    const highPairs = gradePairs(board, (pair) => values.of(setOf(pair)));
    const lowPairs = gradePairs(board, lowsOn(board));
    const allowsLow = lowPairs.includes(1);
    rateHands(field, highPairs, high);
    if (allowsLow) rateHands(field, lowPairs, low);
    addBoard(totals, high, allowsLow ? low : undefined);
  }
  const [met, ...sums] = totals;
  return sums.map((ofGame) => ofGame.map((sum, hand) => sum / met[hand]));
}
