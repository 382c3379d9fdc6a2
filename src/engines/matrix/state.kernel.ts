@unmanaged
class Matrix {
  /** LANES if a step is one deal on 64 boards. With fewer, a step is 64 deals on one board. */
  boardsPerDeal: u32;
  /** From the flop on: the address of the list of all runouts. */
  runouts: u32;
  runoutCount: u32;
  /** The hands that have a row. */
  handCount: u32;
  /** The batch that is being played. */
  batch: u32;
  /** What a unit claims starts here. */
  unitHeap: u32;

  /** Sixteen boards of the page on their side: for each, the code of every slot of every ring. */
  strip: u32;
  slotCount: u32;

  /** The random words that the strata have not used yet. */
  words: u32;
  wordsEnd: u32;

  /** The random opponents, and the one of them who is credited with what they all win. */
  opponents: u32;
  fieldPlayer: u32;
  /** The choices of opponents in a round that are settled among themselves. */
  tieChoices: u32;
  /** The cards in the round robin's circle. Where the deck is even, one is left over. */
  circle: u32;
  leftOver: u64;
  roundsLeft: u32;
}

export const matrix = changetype<Matrix>(memory.data(offsetof<Matrix>(), 16));
