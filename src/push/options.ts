// What `pushFold` takes and gives. An entry in the table is a library option and a flag of `runout push`.
import { EQUITY_OPTIONS } from '../equity/query/options.js';
import { CHIPS, PAYOUTS, STACKS } from '../money/amounts.js';
import type { RangeInput } from '../ranges/types.js';
import { badOption, count, decimal, type OptionTable, readAmount } from '../support/options.js';
import { MAX_SEATS } from './tree.layout.js';

export interface PushFoldOptions {
  /** Before any post and in order of play, so the blinds come last. A lone stack is each player's. */
  stacks: number | readonly number[];
  /** With a lone stack: from 2, the default, to 9. */
  players?: number;
  /** The small and the big blind, or the big one alone. Without them, all amounts are in big blinds. */
  blinds?: number | readonly number[];
  /** Each player's. */
  ante?: number;
  /** What the big blind posts for the table. */
  bbAnte?: number;
  /** The prizes still to be paid, from first place down. */
  payouts?: readonly number[];
  /** The stacks at other tables. */
  others?: readonly number[];
  /** By spot, the range that goes in there, as in `{ 'BB vs SB': '30%' }`. `none` always folds. */
  lock?: Readonly<Record<string, RangeInput>>;
  /** The exploitability to get below, in big blinds. */
  target?: number;
  seed?: number | 'random';
  threads?: number;
  /** The call then resolves with the ranges so far, and `complete` is false. */
  signal?: AbortSignal;
  onProgress?: (progress: PushFoldProgress) => void;
}

export interface PushFoldProgress {
  /** From 0 to 1. It falls back if the ranges miss the target and need more deals. */
  fraction: number;
  deals: number;
}

export interface PushFoldPlayer {
  position: string;
  stack: number;
  /** The expected stack after the hand, or with `payouts` the expected prize. */
  value: number;
  stdError: number;
}

export interface PushFoldHand {
  /** A class, such as `AKs`. */
  hand: string;
  /** How often it goes in, from 0 to 1. */
  frequency: number;
  /** Of going in over folding, in the unit of `value`. Null if no deal brought the hand to the spot. */
  gain: number | null;
  /** Of `gain`. */
  stdError: number | null;
}

export interface PushFoldSpot {
  /** Such as `BTN` or `BB vs BTN,SB`. */
  spot: string;
  /** Counted from 1, as are those in `facing`, who went in before. */
  player: number;
  facing: number[];
  locked: boolean;
  /** How often a hand comes to this spot. */
  probability: number;
  /** Of the 1,326 combos, those that go in. */
  share: number;
  /** Reads back as the same range, and is empty if no hand goes in. */
  text: string;
  /** The 169 classes, in the order of the grid. */
  hands: PushFoldHand[];
}

export interface PushFoldResult {
  method: 'exact' | 'monte-carlo';
  /** False if the call was interrupted, or `exploitability` stayed above `target`. A warning says which. */
  complete: boolean;
  deals: number | null;
  seed: number | null;
  /** Of `value`, `gain`, `exploitability` and `target`. */
  unit: 'big blinds' | 'chips' | 'prizes';
  /** What a big blind is worth in that unit. With prizes, the prize pool over the big blinds in play. */
  bigBlind: number;
  /** The most that any one player gains by changing their unlocked spots. */
  exploitability: number;
  target: number;
  players: PushFoldPlayer[];
  spots: PushFoldSpot[];
  warnings: string[];
}

function readBlinds(text: string): number[] {
  if (!/^\d+,\d+$/.test(text)) return text.split(/[/-]/).map(readAmount);
  const [two, one] = ['/', /,\d{3}$/.test(text) ? '' : '.'].map((mark) => text.replace(',', mark));
  throw badOption('blinds', `write ${two} for the small and the big blind, or ${one} for the big one alone`);
}

const [TABLE, METHOD] = ['Table:', 'Method:'];

export const PUSH_OPTIONS: OptionTable<PushFoldOptions> = {
  stacks: { kinds: ['array', 'number'] },
  players: { ...count(2, MAX_SEATS), group: TABLE, help: 'how many have the one stack that is given (default: 2)' },
  blinds: {
    kinds: ['array', 'number'],
    allowed: STACKS.allowed,
    value: 'blinds',
    read: readBlinds,
    group: TABLE,
    help: 'such as 200/400 (default: amounts are in big blinds)',
  },
  ante: { ...CHIPS, group: TABLE, help: "each player's ante" },
  bbAnte: { ...CHIPS, group: TABLE, help: 'the ante that the big blind posts for the table' },
  payouts: { ...PAYOUTS, help: undefined },
  others: STACKS,
  lock: { kinds: ['object'], allowed: { words: 'a plain object', holds: (lock) => !(Symbol.iterator in lock) } },
  target: {
    ...decimal('a number of big blinds above 0, such as 0.001', (value) => value > 0),
    group: METHOD,
    help: 'the exploitability to get below, in big blinds (default: 0.002; heads-up 0.00001)',
  },
  seed: EQUITY_OPTIONS.seed,
  threads: EQUITY_OPTIONS.threads,
  signal: EQUITY_OPTIONS.signal,
  onProgress: { kinds: ['function'] },
};
