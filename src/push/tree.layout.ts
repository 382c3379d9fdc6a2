// How a push-or-fold tree is laid out, for the solvers and the kernel.
//
// Players count from 0 in order of play, and a set of players has a bit for each. A node is a player's turn: their bit,
// and under it the set of those who went in before. So 0b1010 is the turn of player 3, who faces player 1.
export { CLASS_COUNT } from '../cards/card.js';

export const MAX_SEATS = 9;
export const MOST_ALL_IN = 3;
export const NODES = 1 << MAX_SEATS;

/**
 * A strategy has a row for each spot, and in it the frequency of each class of hands. Nine seats have 129 nodes that
 * face two players at most, and all but the big blind's walk are spots.
 */
export const MAX_SPOTS = 128;
/** Two more rows of a strategy, which stand in for a spot at a node that has no choice. */
export const [FOLDS, STAYS] = [MAX_SPOTS, MAX_SPOTS + 1];

/** An ending is a set of players who stayed in. Nine seats have 9 + 36 + 84 of them. */
export const MAX_ENDINGS = 129;
/** A showdown is a digit in base 3 for each who stayed in, the first player's lowest. The greater digit wins. */
export const SHOWDOWNS = 27;
