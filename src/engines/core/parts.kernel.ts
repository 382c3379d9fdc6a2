/** A double holds whole numbers up to 2^53, and an i64 has room for this many times the 1,024 boards of five ranks. */
const PARTS_EXPONENT: u64 = 51;

/** The power of two that makes `total` from 2^51 to 2^52 parts. Weights that are whole parts subtract exactly. */
export function partWeightOf(total: f64): f64 {
  const exponent = reinterpret<u64>(total) >> 52;
  return reinterpret<f64>((max(exponent, PARTS_EXPONENT + 1) - PARTS_EXPONENT) << 52);
}

/** 2^-48. */
const ROUNDING: f64 = 3.552713678800501e-15;

/** What is left of a subtraction, or 0 if that is no more than the rounding of its terms. */
export function withoutRounding(left: f64, terms: f64): f64 {
  return left > terms * ROUNDING ? left : 0;
}
