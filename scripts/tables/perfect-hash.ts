import { BUCKET_SHIFTS, type HandSize } from '../../src/evaluator/hash.js';

/** The fullest that a table of slots may be. Beyond it, the last buckets find no room. */
const MOST_LOAD = 0.8;

export function slotCountFor(keyCount: number): number {
  return 2 ** Math.ceil(Math.log2(keyCount / MOST_LOAD));
}

/**
 * Finds for each bucket the least displacement that moves its keys into empty slots. The largest buckets go first,
 * while there is most room. Gives undefined if these keys allow no perfect hash.
 */
export function findDisplacements(keys: readonly number[], size: HandSize): Uint16Array | undefined {
  const slotMask = slotCountFor(keys.length) - 1;
  const buckets = Array.from({ length: 2 ** (32 - BUCKET_SHIFTS[size]) }, (): number[] => []);
  for (const key of keys) buckets[key >>> BUCKET_SHIFTS[size]].push(key & slotMask);
  if (buckets.some((slots) => new Set(slots).size < slots.length)) return undefined;

  const displacements = new Uint16Array(buckets.length);
  const taken = new Uint8Array(slotMask + 1);
  for (const bucket of [...buckets.keys()].sort((a, b) => buckets[b].length - buckets[a].length)) {
    let shift = 0;
    while (shift <= slotMask && buckets[bucket].some((slot) => taken[(slot + shift) & slotMask])) shift++;
    if (shift > slotMask) return undefined;
    for (const slot of buckets[bucket]) taken[(slot + shift) & slotMask] = 1;
    displacements[bucket] = shift;
  }
  return displacements;
}
