import { CARD_COUNT, type Card, rankOf, suitOf } from '../cards/card.js';
import { BUCKET_SHIFTS } from './hash.js';
import { rankingOf } from './rankings.js';

// A card is three words, and a hand is the sum of its cards:
//
//   KEYS         the constant of the card's rank
//   MINOR_SUITS  ...AKQJT98765432 ...AKQJT98765432     diamonds, clubs
//   MAJOR_SUITS  ...AKQJT98765432 ...AKQJT98765432     spades, hearts
const SUIT_BITS = 16;
const SUIT_MASK = 0x1fff;
const SLOT_MASK = 0xffff;
const BUCKET_SHIFT = BUCKET_SHIFTS[7];

// Constants of this module, so that the optimiser can build their addresses into the code.
const ranking = rankingOf('standard');
const FLUSHES = ranking.flushes;
const { displacements: DISPLACEMENTS, values: VALUES } = ranking.hash(7);
const KEYS = cardTable((card) => ranking.rankKeys[rankOf(card)]);
const MINOR_SUITS = cardTable((card) => (suitOf(card) < 2 ? suitBit(card) : 0));
const MAJOR_SUITS = cardTable((card) => (suitOf(card) < 2 ? 0 : suitBit(card)));

function cardTable(word: (card: Card) => number): Int32Array {
  return Int32Array.from({ length: CARD_COUNT }, (_, card) => word(card));
}

function suitBit(card: Card): number {
  return 1 << (rankOf(card) + (suitOf(card) & 1) * SUIT_BITS);
}

/**
 * The Hold'em value of seven cards, from 1 to 7462; greater is stronger. It neither branches nor allocates,
 * and checks nothing: the cards must be distinct, and from 0 to 51.
 */
export function evaluate7(a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card): number {
  const key = (KEYS[a] + KEYS[b] + KEYS[c] + KEYS[d] + KEYS[e] + KEYS[f] + KEYS[g]) | 0;
  const minor =
    MINOR_SUITS[a] |
    MINOR_SUITS[b] |
    MINOR_SUITS[c] |
    MINOR_SUITS[d] |
    MINOR_SUITS[e] |
    MINOR_SUITS[f] |
    MINOR_SUITS[g];
  const major =
    MAJOR_SUITS[a] |
    MAJOR_SUITS[b] |
    MAJOR_SUITS[c] |
    MAJOR_SUITS[d] |
    MAJOR_SUITS[e] |
    MAJOR_SUITS[f] |
    MAJOR_SUITS[g];
  const plain = VALUES[(key + DISPLACEMENTS[key >>> BUCKET_SHIFT]) & SLOT_MASK];
  // Seven cards hold at most one flush, so the other three lookups give zero.
  const flush =
    FLUSHES[minor & SUIT_MASK] | FLUSHES[minor >> SUIT_BITS] | FLUSHES[major & SUIT_MASK] | FLUSHES[major >> SUIT_BITS];
  const lead = plain - flush;
  return plain - (lead & (lead >> 31));
}
