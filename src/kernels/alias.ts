const CERTAIN = 2 ** 32 - 1;

/**
 * Walker's alias table, which makes a weighted draw one uniform draw and one comparison:
 * pick a cell, keep it if a random 32-bit word is under its threshold, else take its alias.
 */
export function aliasTable(weights: readonly number[]): { thresholds: Uint32Array; aliases: Uint32Array } {
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  const heights = weights.map((weight) => weight / mean);
  const thresholds = new Uint32Array(weights.length).fill(CERTAIN);
  const aliases = thresholds.map((_, cell) => cell);
  const short: number[] = [];
  const tall: number[] = [];
  for (let cell = 0; cell < heights.length; cell++) (heights[cell] < 1 ? short : tall).push(cell);
  // A tall cell that gives away too much joins the short ones, which this loop goes on to visit.
  for (const cell of short) {
    const donor = tall.pop();
    if (donor === undefined) break;
    thresholds[cell] = Math.round(heights[cell] * CERTAIN);
    aliases[cell] = donor;
    heights[donor] -= 1 - heights[cell];
    (heights[donor] < 1 ? short : tall).push(donor);
  }
  return { thresholds, aliases };
}
