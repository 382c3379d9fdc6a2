/** The boards that are turned on their side together, where the lanes are deals. */
export const STRIP = 16;
/** The pairs of batches in a unit. */
export const PAIRS = 32;
