// The options of the library's calls. Each table checks a call, and gives `score` or `replay` its flags.
import type { GameOptions } from '../evaluator/games.js';
import type { RangeInput } from '../ranges/types.js';
import { messageOf, RunoutError } from '../support/errors.js';
import { count, type OptionSpec, type OptionTable, oneOf, readAmount, SWITCH } from '../support/options.js';
import type { Stakes } from './model/record.js';
import { POT_TYPES, type PotType } from './score/scored-hand.js';
import { GROUPINGS, type Grouping } from './totals/groups.js';
import { SORT_KEYS, type SortKey } from './totals/order.js';
import { ROW_KINDS, type RowKind } from './totals/rows.js';
import type { ScoreProgress } from './totals/sheets.js';

export type OneOrMore<Value> = Value | readonly Value[];

interface ReadOptions {
  /** The player to mark as `hero`, or several screen names. The default is whoever was dealt the cards. */
  hero?: OneOrMore<string>;
  /** Of every file, such as `windows-1251`. The default is told from the bytes. */
  encoding?: string;
}

/** These choose the hands that count. A hand has to fit each of them, and any one item of a list. */
export interface FilterOptions {
  /** The first day, as the histories print it: `2026-01-31`. A month, a year or a time of day will do too. */
  from?: string;
  /** The last. */
  to?: string;
  game?: OneOrMore<NonNullable<GameOptions['game']>>;
  bigBlind?: OneOrMore<number>;
  site?: OneOrMore<string>;
  stakes?: OneOrMore<Stakes>;
  /** Its id. */
  tournament?: OneOrMore<string | number>;
  /** How many were dealt in: `6` or `'5-8'`. */
  players?: OneOrMore<string | number>;
  potType?: OneOrMore<PotType>;
  /** A player who was dealt in. */
  with?: OneOrMore<string>;
  /** The hero's, such as `BTN,CO`. */
  position?: OneOrMore<string>;
  /** A range that holds the hero's cards. It is for Omaha only if `game` says so. */
  holding?: RangeInput;
  /** The hero's effective stack in big blinds, inclusive: `'5-20'` or `'101-'`. */
  stack?: OneOrMore<string | number>;
  /** The hero has an all-in EV. */
  allIn?: boolean;
}

export interface ScoreOptions extends ReadOptions, FilterOptions {
  /** A folder in which to keep what was read, so that a later call reads only new and changed files. */
  cache?: string;
  /** The default is one for each core. Each takes up to 80 MB, and by default all take at most a quarter of memory. */
  threads?: number;
  /** Ends the work with an error whose code is `ABORTED`. */
  signal?: AbortSignal;
  onProgress?: (progress: ScoreProgress) => void;
}

export interface RowOptions extends ScoreOptions {
  /** Flat rows in the place of lines: one for each player of each counted hand, or for each post and action. */
  rows?: RowKind;
}

export interface TotalOptions extends ScoreOptions {
  /** Adds `groups`: the hero's totals for each position, starting hand, day and so on. */
  by?: OneOrMore<Grouping>;
  /** Adds `list`: a row for each of the hero's hands. */
  list?: boolean;
  /** Sorts the list or, without one, the groups: rising, so that the greatest loss comes first. */
  sort?: SortKey;
  reverse?: boolean;
  /** Keeps only so many of those rows, in each kind of money. */
  top?: number;
}

export interface ReplayOptions extends ReadOptions {
  /** The site's id. It is not needed if there is only one hand. */
  hand?: string | number;
  /** The line in which the hand starts. */
  line?: number;
}

/** One value or a list, which gets longer each time that its flag is given. */
function oneOrMore<Value>(
  value: string,
  kinds: string[],
  read?: (text: string) => unknown,
): OptionSpec<OneOrMore<Value>> {
  return {
    kinds: [...kinds, 'array'],
    value,
    read: read as OptionSpec<Value>['read'],
    allowed: {
      words: `a ${kinds[0]} or a list of ${kinds[0]}s`,
      holds: (given) => [given].flat().every((item) => kinds.includes(typeof item)),
    },
    join: (earlier, later) => [earlier, later].flat() as Value[],
  };
}

const words = <Word>(value: string): OptionSpec<OneOrMore<Word>> => oneOrMore(value, ['string']);
const wordsOrNumbers = (value: string): OptionSpec<OneOrMore<string | number>> =>
  oneOrMore(value, ['string', 'number']);

function readBigBlind(text: string): number {
  try {
    return readAmount(text);
  } catch (error) {
    throw new RunoutError('BAD_OPTION', `${messageOf(error)}. It is one big blind alone; repeat the flag for several`);
  }
}

const READ_OPTIONS: OptionTable<ReadOptions> = {
  hero: { ...words('name'), help: 'the player to follow; can be repeated (default: whoever was dealt the cards)' },
  encoding: { kinds: ['string'], value: 'name', help: 'the encoding of the files read, such as windows-1251' },
};

const FILTERS = 'Filters:';
const HERO_FILTERS = 'Filters on the hero:';
const HERO_HANDS = "The hero's hands:";

const FILTER_OPTIONS: OptionTable<FilterOptions> = {
  from: { kinds: ['string'], value: 'date', group: FILTERS, help: 'the first day, such as 2026-01-31, or month' },
  to: { kinds: ['string'], value: 'date', group: FILTERS, help: 'the last day or month' },
  game: { ...words('games'), short: 'g', group: FILTERS, help: 'such as holdem or omaha' },
  bigBlind: { ...oneOrMore('amount', ['number'], readBigBlind), group: FILTERS, help: 'such as 0.25; can be repeated' },
  site: { ...words('sites'), group: FILTERS, help: 'such as pokerstars' },
  stakes: { ...words('kinds'), group: FILTERS, help: 'cash, tournament or play' },
  tournament: { ...wordsOrNumbers('ids'), group: FILTERS, help: "the tournament's id" },
  players: { ...wordsOrNumbers('n'), group: FILTERS, help: 'how many were dealt in, such as 6 or 5-8' },
  potType: { ...words('types'), group: FILTERS, help: POT_TYPES.join(', ') },
  with: { ...words('name'), group: FILTERS, help: 'a player who was dealt in; can be repeated' },
  position: { ...words('positions'), group: HERO_FILTERS, help: 'such as BTN,CO' },
  holding: {
    kinds: ['string', 'object', 'array'],
    value: 'range',
    group: HERO_FILTERS,
    help: 'such as QQ+,AK; for Omaha, add --game',
  },
  stack: { ...wordsOrNumbers('bb'), group: HERO_FILTERS, help: 'effective, in big blinds, such as 5-20 or 101-' },
  allIn: { ...SWITCH, group: HERO_FILTERS, help: 'all in with cards to come' },
};

const SCORE_OPTIONS: OptionTable<ScoreOptions> = {
  ...READ_OPTIONS,
  cache: { kinds: ['string'], value: 'folder', help: 'keep what was read there, for the next question' },
  threads: { ...count(1, 256), short: 'j', help: 'most threads to use (default: every core)' },
  ...FILTER_OPTIONS,
  signal: { kinds: ['AbortSignal', 'null'] },
  onProgress: { kinds: ['function', 'null'] },
};

export const ROW_OPTIONS: OptionTable<RowOptions> = {
  ...SCORE_OPTIONS,
  rows: { ...oneOf('table', ROW_KINDS), help: 'a flat row for each player or action, in CSV or jsonl' },
};

export const TOTAL_OPTIONS: OptionTable<TotalOptions> = {
  ...SCORE_OPTIONS,
  by: { ...words('keys'), group: HERO_HANDS, help: `totals by one or more of ${GROUPINGS.join(', ')}` },
  list: { ...SWITCH, group: HERO_HANDS, help: 'a row for each hand' },
  sort: {
    ...oneOf('key', SORT_KEYS),
    // Which keys are allowed depends on what is sorted.
    allowed: undefined,
    group: HERO_HANDS,
    help: 'sort the list, or else the groups, rising',
  },
  reverse: { ...SWITCH, group: HERO_HANDS, help: 'sort falling' },
  top: { ...count(1), group: HERO_HANDS, help: 'keep only the first rows' },
};

export const REPLAY_OPTIONS: OptionTable<ReplayOptions> = {
  hand: {
    kinds: ['string', 'number'],
    value: 'id',
    help: "the site's id of the hand; not needed if there is only one",
  },
  line: { ...count(0), help: 'the line in which the hand starts, where ids are missing or repeated' },
  ...READ_OPTIONS,
};
