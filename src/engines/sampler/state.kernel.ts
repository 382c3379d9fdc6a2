@unmanaged
export class Sampler {
  /** The cards that are neither dead, nor on the board, nor in a known hand. */
  freeCards: u64;
  /** The seated deal's cards, apart from the known hands, and how much the deal counts. */
  dealtCards: u64;
  weight: f64;

  /** Keeps the weights of deals in turn near 1, so that their squares cannot underflow. */
  weightScale: f64;
  /** The rings' latest attempts that are deals, and have not been handed out. */
  waitingDeals: u64;

  /** FROM_RINGS, FROM_URNS or IN_TURN. */
  dealing: u32;
  /** The number of rings or of pools. */
  rangeCount: u32;
  /** A mask of players. */
  randomPlayers: u32;
  /** In turn: the attempts from which one deal is picked. */
  attemptsPerDeal: u32;
  /** The rings before this one hold a single hand, which cannot clash. */
  firstOpenRing: u32;
  hasWeightedRings: u32;
  stubSize: u32;

  boardsPerDeal: u32;
  /** 0 without panels. */
  panelsPerDeal: u32;
  panelCount: u32;
  panelBytes: u32;
  panels: u32;
  /** What a unit claims starts here. */
  unitHeap: u32;
}

export const sampler = changetype<Sampler>(memory.data(offsetof<Sampler>(), 16));
