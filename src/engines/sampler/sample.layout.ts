export const MOST_BOARDS_PER_DEAL = 48;

/** The attempts at a deal that are made at once, and the showdowns that the rank matrix settles at once. */
export const LANES = 64;
/** The boards that are turned on their side together, where the lanes are deals. */
export const STRIP = 16;
/** The pairs of batches in a unit of the rank matrix. */
export const PAIRS = 32;

/** A group of cards takes four bits of 64, and four are spare. */
export const MOST_CARD_GROUPS = 15;
