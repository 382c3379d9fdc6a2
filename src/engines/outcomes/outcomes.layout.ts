// An outcome says all that decides the pots of one board. Each side pot is among the deepest few players, so the players
// are taken from the deepest down, and each gets a digit for how their hand compares with the best before it:
//
//   stacks   80    60    20    15
//   hands    KK    QQ    AA    AA
//   digits   BEATS LOSES BEATS TIES       KK takes the side pot, and the aces share the main one
//
// The digits make a number in base 3. In hi-lo the digits of the lows follow, where a hand with no low LOSES.
export const LOSES = 0;
export const TIES = 1;
export const BEATS = 2;
export const OUTCOME_BASE = 3;

// The kernel lists a deal's outcomes in rows of 32-bit words. Each board has its outcome, and then the one that it would
// have had if the deciding player had folded. The last word is how many runouts end so.
export const WORDS_PER_BOARD = 2;
export const RUNOUTS_WORD = 4;
export const ROW_WORDS = 5;
