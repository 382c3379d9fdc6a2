// Hands of seven bytes, turned on their side: a vector then holds the same card of sixteen hands, one in each byte.
import { highPairs, lowBytes, lowPairs } from '../interleave.kernel';

export const COLUMN_BYTES: u32 = 16;
/** Sixteen hands, as seven columns. */
export const GROUP_BYTES: u32 = 7 * 16;

function twoHands(at: u32, offset: u32): v128 {
  return lowBytes(v128.load64_zero(at + offset), v128.load64_zero(at + offset + 7));
}

/** Stores two columns, from the two vectors that hold them for eight hands each. */
function storeTwo(at: u32, first: v128, second: v128): void {
  v128.store(at, v128.shuffle<u64>(first, second, 0, 2));
  v128.store(at, v128.shuffle<u64>(first, second, 1, 3), 16);
}

/** Stores four columns, from the four vectors that hold them for four hands each. */
function storeFour(at: u32, a: v128, b: v128, c: v128, d: v128): void {
  storeTwo(at, v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(c, d, 0, 4, 1, 5));
  storeTwo(at + 32, v128.shuffle<u32>(a, b, 2, 6, 3, 7), v128.shuffle<u32>(c, d, 2, 6, 3, 7));
}

/** Reads one byte, and writes one column, past the end. */
export function toColumns(hands: u32, columns: u32, bytes: u32): void {
  for (let offset: u32 = 0; offset < bytes; offset += GROUP_BYTES) {
    const at = hands + offset;
    const a = twoHands(at, 0);
    const b = twoHands(at, 14);
    const c = twoHands(at, 28);
    const d = twoHands(at, 42);
    const e = twoHands(at, 56);
    const f = twoHands(at, 70);
    const g = twoHands(at, 84);
    const h = twoHands(at, 98);
    storeFour(columns + offset, lowPairs(a, b), lowPairs(c, d), lowPairs(e, f), lowPairs(g, h));
    storeFour(columns + offset + 64, highPairs(a, b), highPairs(c, d), highPairs(e, f), highPairs(g, h));
  }
}
