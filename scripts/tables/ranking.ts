// Builds the tables of one ranking, and proves them before anything is written.
import assert from 'node:assert/strict';
import { RANK_COUNT } from '../../src/cards/card.js';
import { CATEGORIES } from '../../src/evaluator/games.js';
import { BUCKET_SHIFTS, type HandSize, lookUp, type RankHash, slotOf } from '../../src/evaluator/hash.js';
import { seededRandom } from '../../src/support/random.js';
import { type HandClass, handClasses, hexDigits, type Rules, rankSets } from './hand-classes.js';
import { findDisplacements, slotCountFor } from './perfect-hash.js';

const SEED = 1;
const HAND_SIZES: readonly HandSize[] = [5, 6, 7];

export interface RankingTables {
  rankKeys: number[];
  classes: Uint32Array;
  flushes: Uint16Array;
  hashes: Record<number, RankHash>;
}

interface ValuedSet {
  ranks: number[];
  value: number;
}

/** The best flush in more than five cards is the best with one card left out. */
function flushTable(classes: readonly HandClass[]): Uint16Array {
  const flushes = new Uint16Array(1 << RANK_COUNT);
  classes.forEach(({ ranks, suited }, index) => {
    if (suited) flushes[ranks.reduce((mask, rank) => mask | (1 << rank), 0)] = index + 1;
  });
  for (let mask = 0; mask < flushes.length; mask++) {
    for (let bit = 1; bit <= mask; bit <<= 1) flushes[mask] = Math.max(flushes[mask], flushes[mask & ~bit]);
  }
  return flushes;
}

/** The best value without a flush of every set of five, six and seven ranks, found in the same way. */
function valuedSets(classes: readonly HandClass[], lowestRank: number): ValuedSet[][] {
  const values = new Map<string, number>();
  classes.forEach(({ ranks, suited }, index) => {
    if (!suited) values.set(String(ranks.toSorted((a, b) => b - a)), index + 1);
  });
  const known = (ranks: number[]): number => values.get(String(ranks)) ?? assert.fail(`no value for ${ranks}`);
  return HAND_SIZES.map((size) =>
    rankSets(size, lowestRank).map((ranks) => {
      const value = size === 5 ? known(ranks) : Math.max(...ranks.map((_, at) => known(ranks.toSpliced(at, 1))));
      values.set(String(ranks), value);
      return { ranks, value };
    }),
  );
}

function hashOf(sets: readonly ValuedSet[], size: HandSize, rankKeys: readonly number[]): RankHash | undefined {
  const keys = sets.map(({ ranks }) => ranks.reduce((key, rank) => (key + rankKeys[rank]) | 0, 0));
  const displacements = findDisplacements(keys, size);
  if (!displacements) return undefined;
  const values = new Uint16Array(slotCountFor(keys.length));
  keys.forEach((key, index) => {
    values[slotOf(key, displacements[key >>> BUCKET_SHIFTS[size]], values.length)] = sets[index].value;
  });
  const hash = { displacements, values };
  assert.equal(values.filter(Boolean).length, sets.length, 'two sets of ranks share a slot');
  assert.ok(
    keys.every((key, index) => lookUp(hash, size, key) === sets[index].value),
    'a value does not read back',
  );
  return hash;
}

/** Tries random rank keys until the hands of every size have a perfect hash. */
function findHashes(setsBySize: readonly ValuedSet[][]): Pick<RankingTables, 'rankKeys' | 'hashes'> {
  const random = seededRandom(SEED);
  for (;;) {
    const rankKeys = Array.from({ length: RANK_COUNT }, () => (random() * 2 ** 32) | 0);
    const hashes: Record<number, RankHash> = {};
    const found = HAND_SIZES.every((size, index) => {
      const hash = hashOf(setsBySize[index], size, rankKeys);
      if (hash) hashes[size] = hash;
      return hash;
    });
    if (found) return { rankKeys, hashes };
  }
}

export function rankingTables(rules: Rules): RankingTables {
  const classes = handClasses(rules);
  const digits = classes.map(({ category, ranks }) => hexDigits([CATEGORIES.indexOf(category), ...ranks]));
  assert.equal(new Set(digits).size, rules.classCount, 'the number of distinct hands is wrong');
  return {
    ...findHashes(valuedSets(classes, rules.lowestRank)),
    flushes: flushTable(classes),
    classes: Uint32Array.from([0, ...digits]),
  };
}
