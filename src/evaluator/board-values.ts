// Ranks many hands on one board, whose share of each hand's key is added up only once.

import { CARD_COUNT, type Card, cardOf, rankOf, SUIT_COUNT, suitOf } from '../cards/card.js';
import { type CardSet, highestRank, ranksInSuit } from '../cards/card-set.js';
import { FLOP_SIZE, type Game } from './games.js';
import { type HandSize, lookUp, type RankHash } from './hash.js';
import { hashOf, type Ranking, rankingOf } from './rankings.js';
import { subsetsOf } from './value.js';

const MOST_HOLE_CARDS = 6;
const hole = new Int32Array(MOST_HOLE_CARDS);

/** Board cards that can play together: all of them, or in Omaha any three. */
interface PlayingCards {
  readonly key: number;
  /** The only suit in which two more cards might make a flush, and its ranks. */
  readonly suit: number;
  readonly suited: number;
}

/** The values of many hands on one flop, turn or river. A hand is worth what its best two cards are. */
export class BoardValues {
  readonly #ranking: Ranking;
  readonly #choices: PlayingCards[];
  readonly #size: HandSize;
  readonly #hash: RankHash;
  /** In Omaha, where the same two cards come up in many hands. */
  readonly #known: Uint16Array | undefined;

  constructor(game: Game, board: readonly Card[]) {
    const choices = game.playsExactlyTwo ? subsetsOf(board, FLOP_SIZE) : [board];
    this.#ranking = rankingOf(game.ranking);
    this.#choices = choices.map((cards) => playingCardsOf(this.#ranking, cards));
    this.#size = (choices[0].length + 2) as HandSize;
    this.#hash = hashOf(game.ranking, this.#size);
    this.#known = game.playsExactlyTwo ? new Uint16Array(CARD_COUNT * CARD_COUNT) : undefined;
  }

  of(hand: CardSet): number {
    let size = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (let ranks = ranksInSuit(hand, suit); ranks !== 0; ranks &= ranks - 1) {
        hole[size++] = cardOf(highestRank(ranks & -ranks), suit);
      }
    }
    const known = this.#known;
    if (!known) return this.#ofTwo(hole[0], hole[1]);
    let best = 0;
    for (let second = 1; second < size; second++) {
      for (let first = 0; first < second; first++) {
        const pair = hole[first] * CARD_COUNT + hole[second];
        known[pair] ||= this.#ofTwo(hole[first], hole[second]);
        best = Math.max(best, known[pair]);
      }
    }
    return best;
  }

  #ofTwo(a: Card, b: Card): number {
    const { rankKeys, flushes } = this.#ranking;
    const holeKey = rankKeys[rankOf(a)] + rankKeys[rankOf(b)];
    let best = 0;
    for (let index = 0; index < this.#choices.length; index++) {
      const { key, suit, suited } = this.#choices[index];
      const flush = flushes[suited | rankBitIn(suit, a) | rankBitIn(suit, b)];
      best = Math.max(best, flush, lookUp(this.#hash, this.#size, (key + holeKey) | 0));
    }
    return best;
  }
}

function rankBitIn(suit: number, card: Card): number {
  return suitOf(card) === suit ? 1 << rankOf(card) : 0;
}

function playingCardsOf({ rankKeys }: Ranking, cards: readonly Card[]): PlayingCards {
  const isCommon = (suit: number): boolean => cards.filter((card) => suitOf(card) === suit).length >= FLOP_SIZE;
  const suit = cards.map(suitOf).find(isCommon) ?? 0;
  return {
    key: cards.reduce((key, card) => (key + rankKeys[rankOf(card)]) | 0, 0),
    suit,
    suited: cards.reduce((ranks, card) => ranks | rankBitIn(suit, card), 0),
  };
}
