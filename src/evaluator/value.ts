// The value of checked cards, as a high hand or a low, and what a value means in words.
import { ACE, BOARD_SIZE, type Card, rankOf, SUIT_COUNT, suitOf } from '../cards/card.js';
import { CATEGORIES, type Category, type Game } from './games.js';
import { type HandSize, lookUp, type RankHash } from './hash.js';
import { CATEGORY_SHIFT, hashOf, type Ranking, rankingOf } from './rankings.js';

export const HAND_SIZE = BOARD_SIZE;
/** A low is a set of five out of these ranks: A, 2, 3, 4, 5, 6, 7, 8. */
const LOW_RANK_COUNT = 8;
/** A low's value is this less the mask of its ranks, so that greater is better. */
export const LOW_BASE = 1 << LOW_RANK_COUNT;

const NO_CARDS: readonly Card[] = [];
const five: Card[] = [0, 0, 0, 0, 0];
const suits = new Int32Array(SUIT_COUNT);

function bestByHash(ranking: Ranking, hash: RankHash, some: readonly Card[], others: readonly Card[]): number {
  const size = (some.length + others.length) as HandSize;
  let key = 0;
  suits[0] = suits[1] = suits[2] = suits[3] = 0;
  for (let index = 0; index < size; index++) {
    const card = index < some.length ? some[index] : others[index - some.length];
    key = (key + ranking.rankKeys[rankOf(card)]) | 0;
    suits[suitOf(card)] |= 1 << rankOf(card);
  }
  const { flushes } = ranking;
  const flush = flushes[suits[0]] | flushes[suits[1]] | flushes[suits[2]] | flushes[suits[3]];
  return Math.max(flush, lookUp(hash, size, key));
}

function valueOfFive(game: Game, five: readonly Card[]): number {
  const ranking = rankingOf(game.ranking);
  return bestByHash(ranking, ranking.hashOfFive, five, NO_CARDS);
}

/** The value of the best five out of five to seven cards, however they are split between the two lists. */
export function bestOfAny(game: Game, some: readonly Card[], others = NO_CARDS): number {
  const size = (some.length + others.length) as HandSize;
  return bestByHash(rankingOf(game.ranking), hashOf(game.ranking, size), some, others);
}

/** A card's position among the low ranks: 0 for an ace, 1 for a two. */
export function lowRankOf(card: Card): number {
  return rankOf(card) === ACE ? 0 : rankOf(card) + 1;
}

/** The value of five cards as a low, or 0 if they are paired or above an eight. */
function lowOfFive(five: readonly Card[]): number {
  let mask = 0;
  for (const card of five) {
    const bit = 1 << lowRankOf(card);
    if (bit >= LOW_BASE || mask & bit) return 0;
    mask |= bit;
  }
  return LOW_BASE - mask;
}

export function subsetsOf(cards: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, at) => subsetsOf(cards.slice(at + 1), count - 1).map((rest) => [card, ...rest]));
}

const indexesBySize: number[][][] = [];

function listLegalIndexes(game: Game, holeSize: number, boardSize: number): number[][] {
  const all = subsetsOf([...Array(holeSize + boardSize).keys()], HAND_SIZE);
  return game.playsExactlyTwo ? all.filter((indexes) => indexes[1] < holeSize && indexes[2] >= holeSize) : all;
}

/** Every legal choice of five, as indexes into the hole cards followed by the board. */
function legalIndexes(game: Game, holeSize: number, boardSize: number): number[][] {
  const id = (holeSize * 8 + boardSize) * 2 + Number(game.playsExactlyTwo);
  indexesBySize[id] ??= listLegalIndexes(game, holeSize, boardSize);
  return indexesBySize[id];
}

/** The best value of any five cards that the game allows, or 0 if they make no low. It copies those cards to `playing`. */
export function bestOfLegal(
  game: Game,
  hole: readonly Card[],
  board: readonly Card[],
  half: 'high' | 'low',
  playing?: Card[],
): number {
  const legal = legalIndexes(game, hole.length, board.length);
  let best = 0;
  for (let choice = 0; choice < legal.length; choice++) {
    for (let at = 0; at < HAND_SIZE; at++) {
      const index = legal[choice][at];
      five[at] = index < hole.length ? hole[index] : board[index - hole.length];
    }
    const value = half === 'low' ? lowOfFive(five) : valueOfFive(game, five);
    if (playing && value > best) for (let at = 0; at < HAND_SIZE; at++) playing[at] = five[at];
    best = Math.max(best, value);
  }
  return best;
}

/** Greater is stronger. The cards must be distinct, in the deck and enough to make a hand. It allocates nothing. */
export function highValue(game: Game, hole: readonly Card[], board: readonly Card[]): number {
  return game.playsExactlyTwo ? bestOfLegal(game, hole, board, 'high') : bestOfAny(game, hole, board);
}

/** Greater is a better low; 0 for none. */
export function lowValue(game: Game, hole: readonly Card[], board: readonly Card[]): number {
  return game.splitsLow ? bestOfLegal(game, hole, board, 'low') : 0;
}

const RANK_WORDS = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');
const LOW_LETTERS = 'A2345678';
const RANK_SHIFTS = [16, 12, 8, 4, 0];

export function categoryOf(game: Game, value: number): Category {
  return CATEGORIES[rankingOf(game.ranking).digits[value] >> CATEGORY_SHIFT];
}

/** The five ranks of a value, from the most significant. */
export function ranksOf(game: Game, value: number): number[] {
  const digits = rankingOf(game.ranking).digits[value];
  return RANK_SHIFTS.map((shift) => (digits >> shift) & 15);
}

function plural(word: string): string {
  return word === 'six' ? 'sixes' : `${word}s`;
}

const PHRASES: Record<Category, (ranks: string[]) => string> = {
  'high-card': ([top]) => `High card, ${top}`,
  pair: ([pair]) => `Pair of ${plural(pair)}`,
  'two-pair': ([high, , low]) => `Two pair, ${plural(high)} and ${plural(low)}`,
  'three-of-a-kind': ([trips]) => `Three of a kind, ${plural(trips)}`,
  straight: ([top]) => `Straight, ${top} high`,
  flush: ([top]) => `Flush, ${top} high`,
  'full-house': ([trips, , , pair]) => `Full house, ${plural(trips)} over ${plural(pair)}`,
  'four-of-a-kind': ([quads]) => `Four of a kind, ${plural(quads)}`,
  'straight-flush': ([top]) => `Straight flush, ${top} high`,
  'royal-flush': () => 'Royal flush',
};

export function describeValue(game: Game, value: number): string {
  return PHRASES[categoryOf(game, value)](ranksOf(game, value).map((rank) => RANK_WORDS[rank]));
}

/** Such as `8-6-4-2-A low`. */
export function describeLow(value: number): string {
  const letters = [...LOW_LETTERS].filter((_, bit) => (LOW_BASE - value) & (1 << bit));
  return `${letters.reverse().join('-')} low`;
}
