// How the generated tables are laid out and stored.
//
// The ranks of a hand are found by a perfect hash of its key, the 32-bit sum of one constant for each card's rank:
//
//   key   bbbbbbbb bbbbbb.s ssssssss sssssss.     (seven cards)
//         └── bucket ───┘ └────── slot ─────┘     once the bucket's displacement is added to the key
//
// The generator chose each bucket's displacement, a byte, so that no two sets of ranks share a slot.
// The slot starts at bit 1, which makes it the address of a 16-bit value without a shift.
import { RunoutError } from '../support/errors.js';

/** How far a key is shifted to give its bucket, by the number of cards. */
export const BUCKET_SHIFTS = { 5: 20, 6: 19, 7: 18 } as const;

export type HandSize = keyof typeof BUCKET_SHIFTS;

export interface RankHash {
  readonly displacements: Uint8Array;
  /** The best value without a flush, by slot. The length is a power of two. */
  readonly values: Uint16Array;
}

export function slotOf(key: number, displacement: number, slotCount: number): number {
  return ((key + displacement) >> 1) & (slotCount - 1);
}

export function lookUp({ displacements, values }: RankHash, size: HandSize, key: number): number {
  return values[slotOf(key, displacements[key >>> BUCKET_SHIFTS[size]], values.length)];
}

/** A typed array as a module in tables/ holds it: little-endian bytes. */
export interface PackedTable {
  readonly checksum: number;
  readonly base64: string;
}

const FNV_PRIME = 0x01000193;

export function checksumOf(bytes: ArrayBuffer): number {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  const mix = (sum: number, word: number): number => Math.imul(sum ^ word, FNV_PRIME);
  return new Uint8Array(bytes, words.byteLength).reduce(mix, words.reduce(mix, bytes.byteLength));
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  if (globalThis.Buffer) {
    const bytes = Buffer.alloc(Buffer.byteLength(base64, 'base64'));
    bytes.write(base64, 'base64');
    return bytes;
  }
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** A damaged table would give wrong answers in silence, so each is checked as it is read. */
export function unpack({ checksum, base64 }: PackedTable): ArrayBuffer {
  let cause: unknown;
  try {
    const bytes = decode(base64).buffer;
    if (checksumOf(bytes) === checksum) return bytes;
  } catch (error) {
    cause = error;
  }
  throw new RunoutError('DAMAGED_TABLE', 'a lookup table is damaged; install runout again', { cause });
}
