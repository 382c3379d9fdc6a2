import { BUCKET_SHIFTS, type HandSize, slotOf } from '../../src/evaluator/hash.js';

/** The fullest that a table of slots may be. Beyond it, the last buckets find no room. */
const MOST_LOAD = 0.8;
const DISPLACEMENTS = [...Array(256).keys()];

export function slotCountFor(keyCount: number): number {
  return 2 ** Math.ceil(Math.log2(keyCount / MOST_LOAD));
}

/**
 * Finds for each bucket the least displacement that moves its keys into empty slots. The largest buckets go first,
 * while there is most room. Gives undefined if these keys allow no perfect hash.
 */
export function findDisplacements(keys: readonly number[], size: HandSize): Uint8Array | undefined {
  const slotCount = slotCountFor(keys.length);
  const buckets = Array.from({ length: 2 ** (32 - BUCKET_SHIFTS[size]) }, (): number[] => []);
  for (const key of keys) buckets[key >>> BUCKET_SHIFTS[size]].push(key);

  const displacements = new Uint8Array(buckets.length);
  const taken = new Uint8Array(slotCount);
  for (const bucket of [...buckets.keys()].sort((a, b) => buckets[b].length - buckets[a].length)) {
    const slotsAt = (displacement: number): number[] =>
      buckets[bucket].map((key) => slotOf(key, displacement, slotCount));
    const fits = (slots: number[]): boolean => slots.every((slot, at) => !taken[slot] && slots.indexOf(slot) === at);
    const found = DISPLACEMENTS.find((displacement) => fits(slotsAt(displacement)));
    if (found === undefined) return undefined;
    for (const slot of slotsAt(found)) taken[slot] = 1;
    displacements[bucket] = found;
  }
  return displacements;
}
