import { highBytes, highPairs, lowBytes, lowPairs } from '../../evaluator/interleave.kernel';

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

function storeTwo(at: u32, stride: u32, a: v128, b: v128): void {
  v128.store(at, v128.shuffle<u64>(a, b, 0, 2));
  v128.store(at + stride, v128.shuffle<u64>(a, b, 1, 3));
}

/** Joins the four quarters of four columns. */
function joinColumns(quarters: u32, at: u32, stride: u32): void {
  const a = v128.load(quarters);
  const b = v128.load(quarters, 16);
  const c = v128.load(quarters, 32);
  const d = v128.load(quarters, 48);
  storeTwo(at, stride, v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(c, d, 0, 4, 1, 5));
  storeTwo(at + 2 * stride, stride, v128.shuffle<u32>(a, b, 2, 6, 3, 7), v128.shuffle<u32>(c, d, 2, 6, 3, 7));
}

/** Turns 16 by 16 bytes. They are at `offset` from the addresses listed at `rows`; the columns go `stride` apart. */
export function transpose(rows: u32, offset: u32, columns: u32, stride: u32): void {
  for (let at: u32 = 0; at < 64; at += 16) turnRows(rows + at, offset, QUARTERS + at);
  for (let four: u32 = 0; four < 4; four++) joinColumns(QUARTERS + (four << 6), columns + 4 * four * stride, stride);
}
