// The generated tables of each order of hands, unpacked when they are first needed.
//
// The hashes of six and seven cards are most of the bytes. Only `hashOf` names them, so that a program which ranks
// through five cards, as `evaluate` does, is bundled without them.
import * as shortdeck from '../../tables/shortdeck.js';
import * as shortdeckTrips from '../../tables/shortdeck-trips.js';
import * as standard from '../../tables/standard.js';
import type { RankingName } from './games.js';
import { type HandSize, type PackedTable, type RankHash, unpack } from './hash.js';

/** Where the category stands in an entry of `digits`. */
export const CATEGORY_SHIFT = 20;

type PackedHash = Record<keyof RankHash, PackedTable>;

interface PackedRanking {
  readonly rankKeys: readonly number[];
  readonly digits: PackedTable;
  readonly flushes: PackedTable;
  readonly hash: PackedHash;
}

export function unpackHash({ displacements, values }: PackedHash): RankHash {
  return { displacements: new Uint8Array(unpack(displacements)), values: new Uint16Array(unpack(values)) };
}

/** The tables of one order of five-card hands. */
export class Ranking {
  /** What a card of each rank adds to a hand's key. */
  readonly rankKeys: Int32Array;
  /** The best flush, by the 13-bit mask of the ranks held in one suit; 0 under five cards. */
  readonly flushes: Uint16Array;
  readonly hashOfFive: RankHash;
  readonly #packed: PackedRanking;
  #digits: Uint32Array | undefined;

  constructor(packed: PackedRanking) {
    this.#packed = packed;
    this.rankKeys = new Int32Array(packed.rankKeys);
    this.flushes = new Uint16Array(unpack(packed.flushes));
    this.hashOfFive = unpackHash(packed.hash);
  }

  /** By value, six hexadecimal digits: the category, then the five ranks from the most significant. */
  get digits(): Uint32Array {
    this.#digits ??= new Uint32Array(unpack(this.#packed.digits));
    return this.#digits;
  }
}

const FIVE_CARDS: Record<RankingName, PackedRanking> = {
  standard: standard.five,
  shortdeck: shortdeck.five,
  'shortdeck-trips': shortdeckTrips.five,
};
const rankings: Partial<Record<RankingName, Ranking>> = {};

export function rankingOf(name: RankingName): Ranking {
  rankings[name] ??= new Ranking(FIVE_CARDS[name]);
  return rankings[name];
}

const MORE_CARDS: Record<RankingName, Record<6 | 7, PackedHash>> = {
  standard: { 6: standard.six, 7: standard.seven },
  shortdeck: { 6: shortdeck.six, 7: shortdeck.seven },
  'shortdeck-trips': { 6: shortdeckTrips.six, 7: shortdeckTrips.seven },
};
type HashesBySize = Partial<Record<HandSize, RankHash>>;
const hashes: Record<RankingName, HashesBySize> = { standard: {}, shortdeck: {}, 'shortdeck-trips': {} };

export function hashOf(name: RankingName, size: HandSize): RankHash {
  const bySize = hashes[name];
  bySize[size] ??= size === 5 ? rankingOf(name).hashOfFive : unpackHash(MORE_CARDS[name][size]);
  return bySize[size];
}
