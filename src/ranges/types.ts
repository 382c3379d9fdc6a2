import type { CardsInput } from '../cards/parse.js';
import type { DrawName } from '../evaluator/draws.js';
import type { GameOptions } from '../evaluator/games.js';
import type { MadeHand } from '../evaluator/made-hands.js';
import type { RangeWithFiles } from './notation/text.js';

/** A range as text, one hand as a list of cards, 1,326 weights in PioSOLVER's order, or what `parseRange` returned. */
export type RangeInput = CardsInput | Range<Weights | null> | RangeWithFiles;

/** Other tools' notations. */
export const RANGE_FORMATS = ['pio', 'gto+', 'combos'] as const;
export type RangeFormat = (typeof RANGE_FORMATS)[number];

export interface RangeOptions extends GameOptions {
  board?: CardsInput;
  dead?: CardsInput;
  /** Omaha: 4, 5 or 6. By default, that of the known hands, else 4. */
  holeCards?: number;
  /** Leaves only the hands that are in this range too, such as `top-pair+,draw`. */
  keep?: RangeInput;
  /** The notation of `text`. */
  as?: RangeFormat;
}

/** The weight of each combo, from the highest down. Its higher card comes first: `AhKh`, `AsAh`. */
export type Weights = Record<string, number>;

/** Some of a range's hands. */
export interface RangePart {
  combos: number;
  weight: number;
  /** Of the range's weight. */
  share: number;
}

export type Pairing = 'unpaired' | 'one-pair' | 'two-pair' | 'three-pair' | 'trips' | 'quads';
export type Suiting = 'rainbow' | 'single-suited' | 'double-suited' | 'triple-suited';

export interface Range<Hands extends Weights | null = Weights> {
  /** With two cards, a shortest form that reads back as the same hands and weights. In Omaha, the range as written. */
  text: string;
  combos: number;
  /** The sum of the weights. */
  weight: number;
  /** In Omaha, null above 300,000 combos. */
  hands: Hands;
  /** Empty: a range that may be misread is refused. */
  warnings: string[];
  /** With `keep`: the share of the weight that is left. */
  kept?: number;
  /** With a board: every made hand, the weakest first. */
  made?: ({ made: MadeHand } & RangePart)[];
  /** On the flop or turn. A hand can have several. */
  draws?: ({ draw: DrawName } & RangePart)[];
  /** Omaha only, as are the rest. */
  holeCards?: number;
  /** Of all the hands that the board and the dead cards leave. */
  share?: number;
  pairs?: ({ pairs: Pairing } & RangePart)[];
  suits?: ({ suits: Suiting } & RangePart)[];
}
