import { CARD_COUNT, RANK_COUNT } from '../../cards/card.js';
import { choose } from '../../cards/card-set.js';
import { MADE_HANDS } from '../../evaluator/made-hands.js';

// The counters that the kernel fills, each a double: the total weight, then three for each player.
export const TOTAL = 0;
export const FIRST_PLAYER = 1;
export const COUNTERS_PER_PLAYER = 3;
export const SHARE = 0;
export const WIN = 1;
export const TIE = 2;

/** A cell of a breakdown is two counters: its weight, and the subject's share of it. */
export const CELL_SIZE = 2;
export const MADE_HAND_COUNT = MADE_HANDS.length;

export const FLOP_COUNT = choose(CARD_COUNT, 3);
/** The sets of ranks that a flop and two hole cards can have. */
export const FLOP_RANK_SETS = choose(RANK_COUNT + 2, 3);
export const RANK_PAIRS = choose(RANK_COUNT + 1, 2);
/** In the table of what is flopped, the value of the five cards stands above the number of their made hand. */
export const FLOPPED_VALUE_SHIFT = 8;
