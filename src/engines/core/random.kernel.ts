// Two SFC64 generators (Chris Doty-Humphrey's design) side by side, in the lanes of a vector.

const STATE = memory.data(64, 16);
const WORDS = <u32>memory.data(160 * 4, 16);
const WARM_UP_WORDS: u32 = 80;
/** 2^32 over the golden ratio. Its multiples spread evenly over all words, which is cheaper than drawing more. */
export const GOLDEN_STEP: u32 = 0x1e3779b9 | (1 << 31);

/** The same seed and stream always give the same words, and other streams give unrelated ones. */
export function seedRandom(seed: f64, stream: u32): void {
  v128.store(STATE, i64x2.splat(<i64>seed));
  v128.store(STATE + 16, i64x2(2 * <i64>stream, 2 * <i64>stream + 1));
  v128.store(STATE + 32, i64x2.splat(0x1e3779b97f4a7c15));
  v128.store(STATE + 48, i64x2.splat(1));
  randomWords(WARM_UP_WORDS);
}

/** The address of `count` (160 at most) random 32-bit words, which last until the next call. */
export function randomWords(count: u32): u32 {
  let a = v128.load(STATE);
  let b = v128.load(STATE + 16);
  let c = v128.load(STATE + 32);
  let counter = v128.load(STATE + 48);
  const one = i64x2.splat(1);
  for (let at: u32 = 0; at < count << 2; at += 16) {
    const output = i64x2.add(i64x2.add(a, b), counter);
    counter = i64x2.add(counter, one);
    a = v128.xor(b, i64x2.shr_u(b, 11));
    b = i64x2.add(c, i64x2.shl(c, 3));
    c = i64x2.add(v128.or(i64x2.shl(c, 24), i64x2.shr_u(c, 40)), output);
    v128.store(at, output, WORDS);
  }
  v128.store(STATE, a);
  v128.store(STATE + 16, b);
  v128.store(STATE + 32, c);
  v128.store(STATE + 48, counter);
  return WORDS;
}

/** The random word at `address` as a whole number below `bound`. */
export function randomBelow(address: u32, bound: u32): u32 {
  return <u32>((<u64>load<u32>(address) * <u64>bound) >> 32);
}

/** The random word at `address` as a number in [0, 1). */
export function fractionAt(address: u32): f64 {
  return <f64>load<u32>(address) * (1.0 / 4294967296);
}
