import { MAX_PLAYERS } from '../../evaluator/sizes.layout';

@unmanaged
export class Sampler {
  /** The cards that are neither dead, nor on the board, nor in a known hand. */
  freeCards: u64;
  /** Of the seated deal: its cards, but for the known hands, and how much it counts. */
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

/** By player: the place in their range of the hand that they hold. */
const HAND_NUMBERS = memory.data(MAX_PLAYERS * 4, 16);

export function handNumber(player: u32): u32 {
  return load<u32>(player << 2, HAND_NUMBERS);
}

export function setHandNumber(player: u32, number: u32): void {
  store<u32>(player << 2, number, HAND_NUMBERS);
}
