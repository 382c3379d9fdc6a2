import type { GameName } from '../evaluator/games.js';

/** An equity question with a known answer. */
export interface Spot {
  readonly description: string;
  readonly game?: GameName;
  readonly players: readonly string[];
  readonly board?: string;
  readonly dead?: string;
  /** The first player's: to twelve places in an exact spot, to four in a sampled one. */
  readonly equity: number;
}

const WIDE = '22+,A2s+,K2s+,Q2s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s,A2o+,K8o+,Q9o+,J9o+,T9o';
const MID = '55+,A2s+,K9s+,QTs+,JTs,ATo+,KQo';
const TIGHT = 'TT+,AQs+,AKo';
const FLOP = 'Ks9h4h';

export const EXACT_SPOTS = {
  // The dead card keeps the answer out of any table of heads-up match-ups.
  'known-2': { description: 'two known hands preflop', players: ['AhKh', 'QsQd'], dead: '2c', equity: 0.46791691195 },
  'known-3': { description: 'three known hands preflop', players: ['AhKh', 'QsQd', '7c6c'], equity: 0.377943088257 },
  'known-6': {
    description: 'six known hands preflop',
    players: ['AhKh', 'QsQd', '7c6c', 'JdTd', '5s5h', 'Ac2s'],
    equity: 0.228488863357,
  },
  'preflop-2': { description: 'two ranges preflop', players: [TIGHT, MID], equity: 0.648942501392 },
  'preflop-2-dead': {
    description: 'two ranges preflop, two dead cards',
    players: [TIGHT, MID],
    dead: '2c7d',
    equity: 0.646725295729,
  },
  'preflop-3': { description: 'a hand and two ranges preflop', players: ['AhKh', MID, TIGHT], equity: 0.330350949406 },
  'flop-2': { description: 'two ranges on a flop', players: [WIDE, MID], board: FLOP, equity: 0.433314382882 },
  'flop-2-any': { description: 'two random hands on a flop', players: ['random', 'random'], board: FLOP, equity: 0.5 },
  'flop-3': { description: 'three ranges on a flop', players: [WIDE, MID, TIGHT], board: FLOP, equity: 0.20803856949 },
  'omaha-2': {
    description: 'two known Omaha hands preflop',
    game: 'omaha',
    players: ['AhAsKhQs', 'JdTd9c8c'],
    equity: 0.585546791552,
  },
} satisfies Record<string, Spot>;

export const SAMPLED_SPOTS = {
  'sampled-flop-4': {
    description: 'four ranges on a flop',
    players: [WIDE, MID, TIGHT, WIDE],
    board: FLOP,
    equity: 0.1779,
  },
  'sampled-preflop-3': { description: 'three ranges preflop', players: [WIDE, MID, TIGHT], equity: 0.2213 },
  'sampled-preflop-6': {
    description: 'six ranges preflop',
    players: [WIDE, MID, TIGHT, WIDE, MID, WIDE],
    equity: 0.1329,
  },
  'sampled-5-random': {
    description: 'a hand and five random ones preflop',
    players: ['AhKh', 'random', 'random', 'random', 'random', 'random'],
    equity: 0.3106,
  },
} satisfies Record<string, Spot>;

/** Exact jobs that are long enough to repay more threads. */
export const LONG_SPOT: Spot = {
  description: 'three ranges on a flop, two of them wide',
  players: [WIDE, WIDE, MID],
  board: FLOP,
  equity: 0.3073537124,
};

export const LONGER_SPOT: Spot = {
  description: 'three wide ranges on a flop',
  players: [WIDE, WIDE, WIDE],
  board: FLOP,
  equity: 1 / 3,
};
