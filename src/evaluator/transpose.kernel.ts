// Turns a block of bytes on its side, so that one vector holds the same byte of sixteen rows:
//
//   rows   a0 a1 a2 …        columns   a0 b0 c0 …
//          b0 b1 b2 …                  a1 b1 c1 …
//
// Each step interleaves the low or the high halves of two vectors: by bytes, then by two, four and eight at a time.

export function lowBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

export function highBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

function lowPairs(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highPairs(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Stores two columns, from the two vectors that hold them for eight rows each. */
function storeTwo(at: u32, stride: u32, a: v128, b: v128): void {
  v128.store(at, v128.shuffle<u64>(a, b, 0, 2));
  v128.store(at + stride, v128.shuffle<u64>(a, b, 1, 3));
}

/** Stores four columns, from the four vectors that hold them for four rows each. */
function storeFour(at: u32, stride: u32, a: v128, b: v128, c: v128, d: v128): void {
  storeTwo(at, stride, v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(c, d, 0, 4, 1, 5));
  storeTwo(at + 2 * stride, stride, v128.shuffle<u32>(a, b, 2, 6, 3, 7), v128.shuffle<u32>(c, d, 2, 6, 3, 7));
}

function twoHands(at: u32, size: u32, first: u32): v128 {
  return lowBytes(v128.load64_zero(at + first * size), v128.load64_zero(at + (first + 1) * size));
}

/** Turns sixteen hands of `size` cards. Whatever the size, it reads eight bytes of each, and writes eight columns. */
export function groupToColumns(at: u32, size: u32, columns: u32): void {
  const a = twoHands(at, size, 0);
  const b = twoHands(at, size, 2);
  const c = twoHands(at, size, 4);
  const d = twoHands(at, size, 6);
  const e = twoHands(at, size, 8);
  const f = twoHands(at, size, 10);
  const g = twoHands(at, size, 12);
  const h = twoHands(at, size, 14);
  storeFour(columns, 16, lowPairs(a, b), lowPairs(c, d), lowPairs(e, f), lowPairs(g, h));
  storeFour(columns + 64, 16, highPairs(a, b), highPairs(c, d), highPairs(e, f), highPairs(g, h));
}

const QUARTERS = <u32>memory.data(256, 16);

function storePairs(at: u32, a: v128, b: v128): void {
  v128.store(at, lowPairs(a, b));
  v128.store(at, highPairs(a, b), 64);
}

/** Makes four rows into four vectors, each with four columns of four bytes. */
function turnRows(rows: u32, offset: u32, quarter: u32): void {
  const a = v128.load(load<u32>(rows) + offset);
  const b = v128.load(load<u32>(rows, 4) + offset);
  const c = v128.load(load<u32>(rows, 8) + offset);
  const d = v128.load(load<u32>(rows, 12) + offset);
  storePairs(quarter, lowBytes(a, b), lowBytes(c, d));
  storePairs(quarter + 128, highBytes(a, b), highBytes(c, d));
}

/** Turns 16 by 16 bytes. They are at `offset` from the addresses listed at `rows`; the columns go `stride` apart. */
export function transpose(rows: u32, offset: u32, columns: u32, stride: u32): void {
  for (let at: u32 = 0; at < 64; at += 16) turnRows(rows + at, offset, QUARTERS + at);
  for (let four: u32 = 0; four < 4; four++) {
    const at = QUARTERS + (four << 6);
    storeFour(
      columns + 4 * four * stride,
      stride,
      v128.load(at),
      v128.load(at, 16),
      v128.load(at, 32),
      v128.load(at, 48),
    );
  }
}
