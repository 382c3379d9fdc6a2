// The usual way to write evaluate7, on the same tables: count the suits, and branch off for the 3% of hands with a flush.

import type { Adapter } from '../../src/bench/host/adapter.js';
import { CARD_COUNT, type Card, rankOf, suitOf } from '../../src/cards/card.js';
import { BUCKET_SHIFTS } from '../../src/evaluator/hash.js';
import { hashOf, rankingOf } from '../../src/evaluator/rankings.js';

const SLOT_MASK = 0xffff;
const BUCKET_SHIFT = BUCKET_SHIFTS[7];
/** Each suit has a counter of four bits that starts at 3, so that its fifth card sets the top bit. */
const NO_SUITS = 0x3333;
const FLUSH_BITS = 0x8888;

const ranking = rankingOf('standard');
const FLUSHES = ranking.flushes;
const { displacements: DISPLACEMENTS, values: VALUES } = hashOf('standard', 7);
const KEYS = Int32Array.from({ length: CARD_COUNT }, (_, card) => ranking.rankKeys[rankOf(card)]);
const SUITS = Int32Array.from({ length: CARD_COUNT }, (_, card) => 1 << (4 * suitOf(card)));
/** By 4 * card + suit: the bit of the card's rank, if it is of that suit. */
const RANK_BITS = Int32Array.from({ length: CARD_COUNT * 4 }, (_, at) =>
  suitOf(at >> 2) === (at & 3) ? 1 << rankOf(at >> 2) : 0,
);

function flushValue(suit: number, a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card): number {
  const firstFour =
    RANK_BITS[4 * a + suit] | RANK_BITS[4 * b + suit] | RANK_BITS[4 * c + suit] | RANK_BITS[4 * d + suit];
  return FLUSHES[firstFour | RANK_BITS[4 * e + suit] | RANK_BITS[4 * f + suit] | RANK_BITS[4 * g + suit]];
}

function evaluate7(a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card): number {
  const flush = (NO_SUITS + SUITS[a] + SUITS[b] + SUITS[c] + SUITS[d] + SUITS[e] + SUITS[f] + SUITS[g]) & FLUSH_BITS;
  if (flush !== 0) return flushValue((31 - Math.clz32(flush)) >> 2, a, b, c, d, e, f, g);
  const key = (KEYS[a] + KEYS[b] + KEYS[c] + KEYS[d] + KEYS[e] + KEYS[f] + KEYS[g]) | 0;
  return VALUES[((key + DISPLACEMENTS[key >>> BUCKET_SHIFT]) >> 1) & SLOT_MASK];
}

export default { card: (_, code) => code, evaluate7 } satisfies Adapter<Card>;
