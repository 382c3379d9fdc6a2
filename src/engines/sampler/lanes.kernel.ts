// Attempts and showdowns are handled 64 at a time, one in each lane. A set of lanes is the bits of a u64.

/** The lanes of four vectors of bytes that are all ones. */
export function lanesOf(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  const high = <u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
  return <u64>low | ((<u64>high) << 32);
}

/** The first `count` lanes, from 1 to 64. */
export function firstLanes(count: u32): u64 {
  return u64.MAX_VALUE >> (64 - count);
}
