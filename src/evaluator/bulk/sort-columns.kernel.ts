import { COLUMN_BYTES, GROUP_BYTES } from './columns.kernel';

/** Puts each hand's cards in rising order, by a network of sixteen exchanges. A name is a column and its last round. */
export function sortColumns(columns: u32, bytes: u32): void {
  for (let group = columns; group < columns + bytes; group += GROUP_BYTES) {
    const a0 = v128.load(group, 0 * COLUMN_BYTES);
    const b0 = v128.load(group, 1 * COLUMN_BYTES);
    const c0 = v128.load(group, 2 * COLUMN_BYTES);
    const d0 = v128.load(group, 3 * COLUMN_BYTES);
    const e0 = v128.load(group, 4 * COLUMN_BYTES);
    const f0 = v128.load(group, 5 * COLUMN_BYTES);
    const g0 = v128.load(group, 6 * COLUMN_BYTES);

    const a1 = i8x16.min_u(a0, g0);
    const g1 = i8x16.max_u(a0, g0);
    const c1 = i8x16.min_u(c0, d0);
    const d1 = i8x16.max_u(c0, d0);
    const e1 = i8x16.min_u(e0, f0);
    const f1 = i8x16.max_u(e0, f0);

    const a2 = i8x16.min_u(a1, c1);
    const c2 = i8x16.max_u(a1, c1);
    const b2 = i8x16.min_u(b0, e1);
    const e2 = i8x16.max_u(b0, e1);
    const d2 = i8x16.min_u(d1, g1);
    const g2 = i8x16.max_u(d1, g1);

    const a3 = i8x16.min_u(a2, b2);
    const b3 = i8x16.max_u(a2, b2);
    const c3 = i8x16.min_u(c2, f1);
    const f3 = i8x16.max_u(c2, f1);
    const d3 = i8x16.min_u(d2, e2);
    const e3 = i8x16.max_u(d2, e2);

    const b4 = i8x16.min_u(b3, c3);
    const c4 = i8x16.max_u(b3, c3);
    const e4 = i8x16.min_u(e3, g2);
    const g4 = i8x16.max_u(e3, g2);

    const c5 = i8x16.min_u(c4, d3);
    const d5 = i8x16.max_u(c4, d3);
    const e5 = i8x16.min_u(e4, f3);
    const f5 = i8x16.max_u(e4, f3);

    const b6 = i8x16.min_u(b4, c5);
    const c6 = i8x16.max_u(b4, c5);
    const d6 = i8x16.min_u(d5, e5);
    const e6 = i8x16.max_u(d5, e5);
    const f6 = i8x16.min_u(f5, g4);
    const g6 = i8x16.max_u(f5, g4);

    v128.store(group, a3, 0 * COLUMN_BYTES);
    v128.store(group, b6, 1 * COLUMN_BYTES);
    v128.store(group, c6, 2 * COLUMN_BYTES);
    v128.store(group, d6, 3 * COLUMN_BYTES);
    v128.store(group, e6, 4 * COLUMN_BYTES);
    v128.store(group, f6, 5 * COLUMN_BYTES);
    v128.store(group, g6, 6 * COLUMN_BYTES);
  }
}
