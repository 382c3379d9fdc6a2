// From one term to the two-card hands that it names. Most terms are a span between two shapes, and a shape is two ranks
// with the suits that they may have: `A5s-A2s` runs from (A, 5, suited) to (A, 2, suited), and `QQ+` from QQ to AA.

import { CLASS_ORDER } from '../../../tables/class-order.js';
import {
  ACE,
  type Card,
  CLASS_COUNT,
  COMBO_COUNT,
  classIndex,
  RANK_LETTERS,
  rankOf,
  SUIT_COUNT,
  SUITS,
  suitOf,
} from '../../cards/card.js';
import { choose } from '../../cards/card-set.js';
import { describeCharacter, rankAt, suitAt, tryCards } from '../../cards/parse.js';
import type { Game, RankingName } from '../../evaluator/games.js';
import { cached } from '../../support/collections.js';
import type { RunoutError } from '../../support/errors.js';
import { checkSpelling } from '../notation/board-words.js';
import type { Term, TermReader } from '../notation/expression.js';
import { DASH, placesInShare } from '../notation/numbers.js';
import { checkHand, fault, withSuitsInPlace, wrongSize } from '../notation/source.js';
import { Gatherer, type HandSet, HandUnion, onlyChoice, onlyHand } from '../sets/hand-set.js';
import { RANK_BITS } from '../sets/packed-hands.js';

type RankPair = readonly [high: number, low: number];
type Fail = (cause: string) => RunoutError;

const WILD_SPAN = '"x" already stands for every rank, so it cannot be part of a span';
/** `AAxx`, `JT98`, `KKds` or `AA$ds`. */
const OMAHA_TALK = /^[2-9TJQKA](?:[2-9TJQKAx]{3}|[2-9TJQKAx]+\$?[ds]s)/i;
const REMEDY_BY_SIZE: Readonly<Record<number, string>> = {
  1: "within a range, write each hand's cards together",
  3: 'if it is the flop, give it as the board',
};

/** Enough to name every combo several times over. */
export const MAX_RANGE_TERMS = 10_000;

export function holdemTermReader(game: Game, terms: readonly Term[]): TermReader {
  if (terms.length <= MAX_RANGE_TERMS) return (term) => handsOfTerm(game, term);
  throw fault(terms[MAX_RANGE_TERMS], `a range has at most ${MAX_RANGE_TERMS} terms; shorten it`, 'TOO_LARGE');
}

function handsOfTerm(game: Game, term: Term): HandSet {
  if (term.weights) return weightedHands(term.weights);
  const cards = tryCards(term.text) ?? tryCards(withSuitsInPlace(term.text));
  if (cards) return knownCombo(game, term, cards);
  if (term.text.endsWith('%')) return topShare(game, term);
  const { suits, ranks } = readSpan(term);
  const found = new Gatherer();
  for (const [high, low] of ranks) if (Math.min(high, low) >= game.lowestRank) addShape(found, high, low, suits);
  if (found.hands.size > 0) return found.hands;
  if (ranks.every(([high]) => high === game.lowestRank)) throw fault(term, 'x is a lower kicker, and there is none');
  throw fault(term, `${game.label} has no such hand; it uses the ranks ${RANK_LETTERS[game.lowestRank]} to A`);
}

function knownCombo(game: Game, term: Term, cards: readonly Card[]): HandSet {
  if (cards.length !== 2) {
    const remedy = REMEDY_BY_SIZE[cards.length] ?? 'put commas between hands, or choose the game omaha';
    throw fault(term, `${wrongSize(game, cards.length)}; ${remedy}`, 'BAD_HAND');
  }
  checkHand(game, cards, term);
  return onlyHand(cards);
}

function weightedHands(weights: Float64Array): HandSet {
  const union = new HandUnion();
  for (let high = 1, combo = 0; combo < COMBO_COUNT; high++) {
    for (let low = 0; low < high; low++, combo++) {
      const suits = onlyChoice(suitOf(high) * SUIT_COUNT + suitOf(low));
      if (weights[combo] > 0) union.addSuits((rankOf(high) << RANK_BITS) | rankOf(low), suits, weights[combo]);
    }
  }
  return union.result();
}

/** A set of hands has the higher card first. That can be either card of a pair, and the second card of `QhXx`. */
function addShape(found: Gatherer, first: number, second: number, suits: number): void {
  const ranks = (Math.max(first, second) << RANK_BITS) | Math.min(first, second);
  const inOrder = (first >= second ? suits : 0) | (first <= second ? withCardsSwapped(suits) : 0);
  found.add(ranks, BigInt(first === second ? inOrder & HIGHER_SUIT_FIRST : inOrder));
}

function withCardsSwapped(suits: number): number {
  let swapped = 0;
  for (const a of SUITS) for (const b of SUITS) if (suits & suitsBit(a, b)) swapped |= suitsBit(b, a);
  return swapped;
}

function readSpan(term: Term): { suits: number; ranks: RankPair[] } {
  const fail: Fail = (cause) => {
    checkSpelling(term);
    return fault(term, OMAHA_TALK.test(term.text) ? `${cause}; for an Omaha range, choose the game omaha` : cause);
  };
  const ends = term.text.split(DASH);
  if (ends.length > 2 || ends.includes('')) throw fail('a span has two ends and no spaces, as in 99-22');
  const rises = ends.length === 1 && term.text.endsWith('+');
  const shape = readShape(rises ? term.text.slice(0, -1) : ends[0], fail);
  if (ends.length === 2) return spanBetween(shape, readShape(ends[1], fail), fail);
  if (shape.low === ANY_RANK)
    return { suits: shape.suits, ranks: rises ? wildRanksFrom(shape, fail) : wildRanks(shape) };
  return spanBetween(shape, rises ? topOf(shape) : shape, fail);
}

/** Where `+` stops: pairs and connectors rise to the ace, and with a gap the low card rises to the high one. */
function topOf(shape: Shape): Shape {
  const gap = shape.high - shape.low;
  return gap <= 1 ? { ...shape, high: ACE, low: ACE - gap } : { ...shape, low: shape.high - 1 };
}

/** A suffix on the last end alone serves both: `KQ-76s`. */
function spanBetween(a: Shape, b: Shape, fail: Fail): { suits: number; ranks: RankPair[] } {
  if (a.low === ANY_RANK || b.low === ANY_RANK) throw fail(WILD_SPAN);
  if (a.high === a.low && !(a.suits & OFFSUIT)) throw fail('the two cards are the same; change a suit');
  if (a.suits !== b.suits && (a.suits !== ANY_SUITS || b.namesSuits)) {
    throw fail('both ends of a span need the same suits, as in A5s-A2s or KQo-K9o');
  }
  return { suits: b.suits, ranks: ranksBetween(a, b, fail) };
}

function ranksBetween(a: Shape, b: Shape, fail: Fail): RankPair[] {
  const [from, to] = a.low <= b.low ? [a, b] : [b, a];
  const keepsGap = to.high - to.low === from.high - from.low;
  if (!keepsGap && (to.high !== from.high || to.high === to.low)) {
    throw fail('the ends of a span must share the high card (A5s-A2s) or the gap (T9s-54s, 99-22)');
  }
  const ranks: RankPair[] = [];
  for (let step = 0; step <= to.low - from.low; step++)
    ranks.push([from.high + (keepsGap ? step : 0), from.low + step]);
  return ranks;
}

/** In a class, `x` is any lower rank, so that `Qx` is `Q2+`. In `XX` and `QhXx` it is any rank at all. */
function wildRanks({ high, suits, namesSuits }: Shape): RankPair[] {
  const isAnyRank = namesSuits || (high === ANY_RANK && suits === ANY_SUITS);
  const ranks: RankPair[] = [];
  for (let first = Math.max(high, 0); first <= (high === ANY_RANK ? ACE : high); first++) {
    for (let second = 0; second <= (isAnyRank ? ACE : first - 1); second++) ranks.push([first, second]);
  }
  return ranks;
}

/** `Kx+` is `Kx,Ax`, as push-fold charts mean it. */
function wildRanksFrom(shape: Shape, fail: Fail): RankPair[] {
  if (shape.high === ANY_RANK || shape.namesSuits) throw fail(WILD_SPAN);
  return Array.from({ length: ACE - shape.high + 1 }, (_, step) => wildRanks({ ...shape, high: ACE - step })).flat();
}

/** The rank that `x` stands for. It sorts below the others. */
const ANY_RANK = -1;

/** Two ranks and the suits that they may have: `AK`, `AKs`, `AhKh`, `Axs`, `AhXh`. */
interface Shape {
  high: number;
  low: number;
  /** Bit `4 * a + b` is set if the high card may have suit a while the low card has suit b. */
  suits: number;
  /** Written as two cards, not as a class. */
  namesSuits: boolean;
}

const ANY_SUITS = 0xffff;
const SUITED = 0x8421;
const OFFSUIT = ANY_SUITS ^ SUITED;
/** The six hands of a pair: dc, hc, hd, sc, sd and sh. */
const HIGHER_SUIT_FIRST = 0x7310;
const ONE_SUIT_WITH_ANY = 0xf;

function suitsBit(highSuit: number, lowSuit: number): number {
  return 1 << (highSuit * SUIT_COUNT + lowSuit);
}

const FORMS = 'write terms such as QQ+, AKs, A5s-A2s, AhKh or 15%';

function letterAt(text: string, at: number): string {
  return text.charAt(at).toLowerCase();
}

function readRank(text: string, at: number, fail: Fail): number {
  if (letterAt(text, at) === 'x') return ANY_RANK;
  const rank = rankAt(text, at);
  if (rank >= 0) return rank;
  throw fail(`${at < text.length ? `${describeCharacter(text, at)} is not a rank` : 'a rank is missing'}; ${FORMS}`);
}

function checkEnd(text: string, at: number, fail: Fail): void {
  if (at < text.length) throw fail(`${describeCharacter(text, at)} cannot follow ${text.slice(0, at)}; ${FORMS}`);
}

/** `10` is T, `AKhh` is `AhKh`, `??` is any card, and `ATC` is any two. */
function plainSpelling(written: string): string {
  if (['atc', 'any'].includes(written.toLowerCase())) return 'XX';
  const text = withSuitsInPlace(written.replaceAll('10', 'T').replace(/\ufe0e|\ufe0f/g, ''));
  return text.includes('??') ? text.replace(/^\?\?(..)$|^(..)\?\?$/, '$1$2Xx') : text;
}

function readShape(written: string, fail: Fail): Shape {
  const text = plainSpelling(written);
  const first = readRank(text, 0, fail);
  return text.length > 1 && suitAt(text, 1) >= 0 ? readTwoCards(text, first, fail) : readClass(text, first, fail);
}

function readClass(text: string, first: number, fail: Fail): Shape {
  const second = readRank(text, 1, fail);
  const letter = letterAt(text, 2);
  const suits = letter === 's' ? SUITED : letter === 'o' ? OFFSUIT : ANY_SUITS;
  checkEnd(text, suits === ANY_SUITS ? 2 : 3, fail);
  if (first === second && first !== ANY_RANK && suits !== ANY_SUITS) {
    throw fail(`a pair takes no "${letter}"; write ${text.slice(0, 2)}`);
  }
  return { high: Math.max(first, second), low: Math.min(first, second), suits, namesSuits: false };
}

function readTwoCards(text: string, first: number, fail: Fail): Shape {
  const second = readRank(text, 2, fail);
  const firstSuit = suitAt(text, 1);
  let suits = ONE_SUIT_WITH_ANY << (firstSuit * SUIT_COUNT);
  if (second !== ANY_RANK || letterAt(text, 3) !== 'x') {
    const secondSuit = text.length > 3 ? suitAt(text, 3) : -1;
    if (secondSuit < 0) {
      const found = text.length > 3 ? `${describeCharacter(text, 3)} is not a suit` : 'the second card has no suit';
      throw fail(`${found}; suits are c, d, h and s`);
    }
    suits = first >= second ? suitsBit(firstSuit, secondSuit) : suitsBit(secondSuit, firstSuit);
  }
  checkEnd(text, 4, fail);
  return { high: Math.max(first, second), low: Math.min(first, second), suits, namesSuits: true };
}

const orders = new Map<RankingName, Shape[]>();

function topShare(game: Game, term: Term): HandSet {
  const readName = (name: string): Shape => readClass(name, rankAt(name, 0), (cause) => fault(term, cause));
  const order = cached(orders, game.ranking, () => CLASS_ORDER[game.ranking].split(' ').map(readName));
  const { start, end } = placesInShare(term, choose(game.deck.length, 2), (place) => comboCount(order[place]));
  const found = new Gatherer();
  for (const { high, low, suits } of order.slice(start, end)) addShape(found, high, low, suits);
  return found.hands;
}

function comboCount({ high, low, suits }: Shape): number {
  return high === low ? 6 : suits === SUITED ? 4 : 12;
}

export type TwoCards = readonly [high: Card, low: Card];

export type Classes = readonly (readonly TwoCards[])[];

const classesByGame = new Map<Game, Classes>();

/** The hands of each cell of the grid, the highest cards first. A class that is not in the deck has none. */
export function handsByClass(game: Game): Classes {
  return cached(classesByGame, game, sortIntoClasses);
}

function sortIntoClasses(game: Game): Classes {
  const classes: TwoCards[][] = Array.from({ length: CLASS_COUNT }, () => []);
  const deck = game.deck.toReversed();
  deck.forEach((high, at) => {
    for (const low of deck.slice(at + 1)) classes[classIndex(high, low)].push([high, low]);
  });
  return classes;
}
