/** The players whose hands of equal ranks a deal walk can play together. Two ranks make at most 16 hands. */
export const MOST_GROUPED = 3;
export const MOST_ALIKE_DEALS = 16 ** MOST_GROUPED;
export const PATTERN_BITS = 2 * MOST_GROUPED;
