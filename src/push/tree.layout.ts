// How a push-or-fold tree is laid out, for the solvers and the kernel.
//
// Players count from 0 in order of play, and a set of players has a bit for each. A node is a player's turn: their bit,
// and under it the set of those who went in before. So 0b1010 is the turn of player 3, who faces player 1.

export const MAX_SEATS = 9;
export const MOST_ALL_IN = 3;
export const NODES = 1 << MAX_SEATS;

/** A strategy has a row for each spot, and in it the frequency of each class of hands. */
export const CLASSES = 169;
/** At nine seats: the 129 nodes that face two players at most, less the big blind's walk. */
export const MAX_SPOTS = 128;
/** In the place of a spot, at a node that has no choice. */
export const FOLDS = MAX_SPOTS;
export const STAYS = MAX_SPOTS + 1;

/** An ending is a set of players who stayed in. Nine seats have 9 + 36 + 84 of them. */
export const MAX_ENDINGS = 129;
/** A showdown is a digit in base 3 for each who stayed in, the first player's lowest. The greater digit wins. */
export const SHOWDOWNS = 27;
