import type { Draw } from '../../evaluator/draws.js';
import type { Category, GameName } from '../../evaluator/games.js';
import type { MadeHand } from '../../evaluator/made-hands.js';
import type { Texture, TextureFamily } from '../breakdowns/textures.js';

export interface PlayerEquity {
  input: string;
  /** Only with `names`. */
  name?: string;
  /** The hands that the board and the dead cards leave. */
  combos: number;
  /** The hands that the other players' known hands leave too. */
  liveCombos: number;
  /** The expected share of the pot. */
  equity: number;
  /** The chance of taking all of the pot. */
  win: number;
  /** The chance of taking a part of it. */
  tie: number;
  stdError: number;
}

/** The deals that have something in common. Over a breakdown, probability × equity adds up to the player's equity. */
export interface Slice {
  probability: number;
  equity: number;
  /** Of `equity`; 0 when exact. */
  stdError: number;
}

export interface Breakdown {
  /** Counted from 1. */
  player: number;
  /** `by: 'hand'`: the classes, such as `AKs`, in the order of the grid. */
  hands?: ({ hand: string; combos: number } & Slice)[];
  /** `by: 'combo'`: the strongest first. */
  combos?: ({ combo: string } & Slice)[];
  /** `by: 'card'`: each card that can come next. */
  cards?: ({ card: string } & Slice)[];
  /** `by: 'card'` with known hands: the cards that take a player who is not best now to best or joint best. */
  outs?: string[];
  /** With `outs`: whether the player is best or joint best now, in hi-lo for either half. */
  ahead?: boolean;
  /** `by: 'category'`: the slice is the deals that end in the category; `now` is how often it is held already. */
  categories?: ({ category: Category; now: number; nowStdError: number; probabilityStdError: number } & Slice)[];
  /** `by: 'category'` on the flop or turn. A hand can hold several draws, or none. */
  draws?: { draw: Draw; probability: number; probabilityStdError: number }[];
  /**
   * `by: 'made'`: every made hand, the weakest first, as held on the board. Without a board it is what the player
   * flops, and `combos` is that share of the player's combos.
   */
  made?: ({ made: MadeHand; combos: number; probabilityStdError: number } & Slice)[];
  /** `by: 'flop'`: one row for all flops that the query's suit symmetry makes alike, from the highest cards down. */
  flops?: ({ flop: string; probabilityStdError: number } & Slice)[];
  /** `by: 'flop'`: every texture of the game. Each family of them is a breakdown of its own. */
  textures?: ({ texture: Texture; family: TextureFamily; probabilityStdError: number } & Slice)[];
}

export interface PotOdds {
  player: number;
  pot: number;
  call: number;
  /** call / (pot + call) */
  equityNeeded: number;
  /** What calling gains over folding, with no more betting. */
  callValue: number;
  stdError: number;
}

export interface EquityResult {
  game: GameName;
  board: string[];
  dead: string[];
  method: 'exact' | 'monte-carlo';
  /** False when a sampled job was interrupted. */
  complete: boolean;
  trials: number | null;
  seed: number | null;
  players: PlayerEquity[];
  breakdown?: Breakdown;
  potOdds?: PotOdds;
  warnings: string[];
}
