// The options of `equity`. An entry in the table is a library option, a flag of the command and a key of `batch`.

import type { CardsInput } from '../../cards/parse.js';
import { GAME_NAMES, type GameOptions, gameOf } from '../../evaluator/games.js';
import { CHIPS, PAYOUTS, STACKS } from '../../money/amounts.js';
import { MAX_THREADS } from '../../pool/task.js';
import { textOfBoth } from '../../ranges/notation/parse.js';
import type { RangeInput } from '../../ranges/types.js';
import {
  amount,
  badOption,
  checkOptions,
  count,
  decimal,
  fraction,
  listOf,
  type OptionSpec,
  type OptionTable,
  oneOf,
  readCount,
  SWITCH,
} from '../../support/options.js';
import { BREAKDOWNS, type BreakdownKind } from '../breakdowns/kinds.js';

const METHODS = ['auto', 'exact', 'monte-carlo'] as const;

export interface EquityOptions extends GameOptions {
  /** Each a hand or a range. A lone player meets one random hand. */
  players: readonly RangeInput[];
  /** Labels for the first players. */
  names?: readonly string[];
  board?: CardsInput;
  /** In the place of `board`: two flops, turns or rivers, each for half of each pot. */
  boards?: readonly CardsInput[];
  dead?: CardsInput;
  /** Random opponents to add. */
  random?: number;
  /** Omaha: the size of a random hand. */
  holeCards?: number;
  method?: (typeof METHODS)[number];
  /** Target for the largest standard error of any player, as a fraction. */
  error?: number;
  /** Most trials to sample. */
  trials?: number;
  /** Most seconds to sample for. */
  time?: number;
  seed?: number | 'random';
  threads?: number;
  /** Run an exact job of more than about an hour. */
  force?: boolean;
  by?: BreakdownKind | readonly BreakdownKind[];
  /** Whom `by` and the decision are about, counted from 1. */
  player?: number;
  /** With `call`, the pot with the bet that the player faces. With `bet`, the pot before it. */
  pot?: number;
  call?: number;
  /** What the player bets against one opponent, who calls with the hands that `keep` leaves. */
  bet?: number;
  keep?: RangeInput;
  /** Each player's chips at the start of the betting round, which all go in. Further ones are out of the hand. */
  stacks?: readonly number[];
  /** Chips from earlier streets and folded players. */
  deadMoney?: number;
  /** The part of the player's stack that is in already. */
  posted?: number;
  /** The prizes still to be paid, from first place down. */
  payouts?: readonly number[];
  /** A sampled job resolves with its estimate so far; an exact one rejects with the code `ABORTED`. */
  signal?: AbortSignal;
  onProgress?: (progress: EquityProgress) => void;
}

export interface EquityProgress {
  /** From 0 to 1. */
  fraction: number;
  /** Null in an exact job. */
  trials: number | null;
  stdError: number | null;
}

/** The name is handed on as it was typed, since `plo5` also says how many cards a hand has. */
function readGame(text: string): string {
  const game = text.replace(/['’]/g, '');
  gameOf({ game });
  return game;
}

const CARDS: OptionSpec<CardsInput> = { kinds: ['string', 'array', 'null'], value: 'cards', isColumn: true };
const POSITIVE_AMOUNT = amount('an amount above 0', (value) => value > 0);
const IN_BATCH = { isColumn: true, isForAllRows: true };
const [METHOD, STUDY, MONEY] = ['Method:', 'Study:', 'Chips and prizes:'];

export const EQUITY_OPTIONS: OptionTable<EquityOptions> = {
  players: { kinds: ['array'] },
  board: { ...CARDS, short: 'b', help: 'the flop, turn or river, such as Ks9h4h, or K72r beside ranges without suits' },
  boards: { ...listOf('boards', CARDS), help: 'two boards, with a comma between them; or give -b twice' },
  dead: {
    ...CARDS,
    short: 'd',
    help: 'cards that are out of the deck',
    join: (earlier, later) => `${earlier} ${later}`,
  },
  random: { ...count(0), isColumn: true, help: 'add random opponents' },
  names: { ...listOf<string>('names', { kinds: ['string'] }), help: 'labels for the players, such as Me,Button' },
  game: {
    kinds: ['string'],
    value: 'game',
    choices: GAME_NAMES,
    read: readGame,
    ...IN_BATCH,
    short: 'g',
    help: 'the game (default: omaha for hands of 4 to 6 cards, else holdem); also nlhe, 6+, plo, plo5, plo8',
  },
  holeCards: { ...count(2), ...IN_BATCH, help: 'Omaha: the cards in a hand (default: as the known hands, else 4)' },
  tripsBeatStraight: { ...SWITCH, ...IN_BATCH, help: 'short deck: three of a kind beats a straight' },

  by: {
    ...(listOf('kinds', oneOf('kind', BREAKDOWNS)) as OptionSpec<NonNullable<EquityOptions['by']>>),
    kinds: ['string', 'array'],
    isForAllRows: true,
    group: STUDY,
    help: 'break equity down by one or several',
  },
  player: { ...count(1), group: STUDY, help: 'whom --by and the decision are about (default: 1)' },

  pot: { ...POSITIVE_AMOUNT, group: MONEY, help: 'the pot, with the bet to be called, or before the bet to be made' },
  call: { ...POSITIVE_AMOUNT, group: MONEY, help: 'the price of calling' },
  bet: { ...POSITIVE_AMOUNT, group: MONEY, help: 'a bet against one opponent' },
  keep: {
    kinds: ['string', 'array', 'object'],
    value: 'filter',
    join: (earlier, later) => textOfBoth(String(earlier), String(later)),
    group: MONEY,
    help: 'the hands that call the bet, such as "top-pair+,draw"',
  },
  stacks: { ...STACKS, group: MONEY, help: "each player's chips, which all go in; then those out of the hand" },
  deadMoney: { ...CHIPS, group: MONEY, help: 'chips from earlier streets and folded players' },
  posted: { ...CHIPS, group: MONEY, help: "the part of the player's stack that is in already" },
  payouts: { ...PAYOUTS, group: MONEY },

  method: {
    ...oneOf('method', METHODS),
    ...IN_BATCH,
    group: METHOD,
    help: 'auto, the default, is exact where that is quick',
  },
  error: {
    ...fraction('a fraction between 0 and 1, such as 0.0001', (value) => value > 0 && value < 1),
    ...IN_BATCH,
    group: METHOD,
    help: 'sample until no standard error is above this (default: 0.025%)',
  },
  trials: { ...count(1), ...IN_BATCH, group: METHOD, help: 'sample this many trials' },
  time: {
    ...decimal('a number of seconds above 0', (value) => value > 0),
    value: 'seconds',
    group: METHOD,
    help: 'sample for this long',
  },
  seed: {
    kinds: ['number', 'string'],
    value: 'seed',
    read: (text) => (text.toLowerCase() === 'random' ? 'random' : readCount(text)),
    allowed: {
      words: 'a whole number or "random"',
      holds: (seed) => seed === 'random' || (Number.isSafeInteger(seed) && seed >= 0),
    },
    ...IN_BATCH,
    group: METHOD,
    help: 'a whole number, or "random" (default: 1)',
  },
  threads: {
    ...count(1, MAX_THREADS),
    short: 'j',
    isForAllRows: true,
    group: METHOD,
    help: 'most threads to use (default: one for each core)',
  },
  force: { ...SWITCH, group: METHOD, help: 'run an exact job of more than about an hour' },
  signal: { kinds: ['AbortSignal'] },
  onProgress: { kinds: ['function'] },
};

/** Such a query is read by money-question.ts, which no other loads. */
export function isAboutMoney({
  boards,
  pot,
  call,
  bet,
  keep,
  stacks,
  deadMoney,
  posted,
  payouts,
}: EquityOptions): boolean {
  return (boards ?? pot ?? call ?? bet ?? keep ?? stacks ?? deadMoney ?? posted ?? payouts) !== undefined;
}

/** Each option, and the method against its limits. */
export function checkEquityOptions(options: Partial<EquityOptions>): void {
  checkOptions(options as EquityOptions, EQUITY_OPTIONS);
  const { method, trials, time } = options;
  if (method === 'exact' && (trials ?? time) !== undefined) {
    throw badOption('method', '`trials` and `time` limit a sampled job; leave them out, or use `method` monte-carlo');
  }
}
