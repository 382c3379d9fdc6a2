import { five as shortdeck } from '../../tables/shortdeck.js';
import { five as shortdeckTrips } from '../../tables/shortdeck-trips.js';
import { five as standard } from '../../tables/standard.js';
import type { RankingName } from './games.js';
import type { RankHash } from './hash.js';
import { type PackedTable, unpack } from './hash.js';

/** Where the category stands in an entry of `digits`. */
export const CATEGORY_SHIFT = 20;

export type PackedHash = Record<keyof RankHash, PackedTable>;

interface PackedRanking {
  readonly rankKeys: readonly number[];
  readonly digits: PackedTable;
  readonly flushes: PackedTable;
  readonly hash: PackedHash;
}

export function unpackHash({ displacements, values }: PackedHash): RankHash {
  return { displacements: new Uint8Array(unpack(displacements)), values: new Uint16Array(unpack(values)) };
}

/** The tables of one order of five-card hands. Those for more cards are in hashes.ts. */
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

const PACKED: Record<RankingName, PackedRanking> = { standard, shortdeck, 'shortdeck-trips': shortdeckTrips };
const unpacked: Partial<Record<RankingName, Ranking>> = {};

export function rankingOf(name: RankingName): Ranking {
  unpacked[name] ??= new Ranking(PACKED[name]);
  return unpacked[name];
}
