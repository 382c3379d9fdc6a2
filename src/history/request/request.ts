// The one place where what a caller asks of histories is checked.

import { expandHome, expandPaths } from '../../files/paths.js';
import { checkEncoding } from '../../files/text.js';
import { checkThreads } from '../../pool/units.js';
import { quote, RunoutError } from '../../support/errors.js';
import { checkOptions, type OptionKinds } from '../../support/options.js';
import {
  GROUPINGS,
  type Grouping,
  type ReplayOptions,
  type ScoreOptions,
  SORT_KEYS,
  type TotalOptions,
} from '../model/options.js';
import { type HandQuery, locate } from '../replay/find-hand.js';
import { GROUP_SORT_KEYS } from '../totals/hero/groups.js';
import type { RowOrder } from '../totals/hero/hand-list.js';
import type { ScoreRequest } from '../totals/scoring.js';
import { readFilter } from './filter.js';
import { oneOf, valuesOf, wordsOf } from './words.js';

export type Paths = string | readonly string[];

const READ_OPTIONS = { hero: ['string', 'array'], encoding: ['string'] };

const SCORE_OPTIONS: OptionKinds<ScoreOptions> = {
  ...READ_OPTIONS,
  from: ['string'],
  to: ['string'],
  game: ['string', 'array'],
  bigBlind: ['number', 'array'],
  position: ['string', 'array'],
  holding: ['string', 'object', 'array'],
  threads: ['number'],
  signal: ['AbortSignal', 'null'],
  onProgress: ['function', 'null'],
};

const TOTAL_OPTIONS: OptionKinds<TotalOptions> = {
  ...SCORE_OPTIONS,
  by: ['string', 'array'],
  list: ['boolean'],
  sort: ['string'],
  reverse: ['boolean'],
  top: ['number'],
};

const REPLAY_OPTIONS: OptionKinds<ReplayOptions> = { ...READ_OPTIONS, hand: ['string', 'number'], line: ['number'] };

/** For a run that gives each hand's line. */
export function readScoreRequest(paths: Paths, options: ScoreOptions): Promise<ScoreRequest> {
  checkOptions(options, SCORE_OPTIONS);
  return readHandsRequest(paths, options);
}

/** For a run that gives totals. */
export async function readTotalRequest(paths: Paths, options: TotalOptions): Promise<ScoreRequest> {
  checkOptions(options, TOTAL_OPTIONS);
  const by = wordsOf('by', options.by, GROUPINGS.join(', '), oneOf(GROUPINGS));
  const order = readOrder(options, by);
  const list = options.list ? (order ?? { sort: undefined, direction: 1, top: Infinity }) : undefined;
  return { ...(await readHandsRequest(paths, options)), groups: by && { by, order: list ? undefined : order }, list };
}

export async function readHandQuery(paths: Paths, options: ReplayOptions): Promise<HandQuery> {
  checkOptions(options, REPLAY_OPTIONS);
  const { hand, hero, encoding } = options;
  const located = locate(pathList(paths).map(expandHome));
  located.paths = await expandPaths(located.paths);
  checkEncoding(encoding);
  const id = hand === undefined ? undefined : String(hand).replace(/^#/, '');
  return { ...located, encoding, id, line: options.line ?? located.line, heroes: heroesOf(hero) };
}

async function readHandsRequest(given: Paths, options: ScoreOptions): Promise<ScoreRequest> {
  const { hero, encoding, threads, signal, onProgress } = options;
  const paths = pathList(given);
  const warnings: string[] = [];
  const filter = await readFilter(options);
  checkThreads(threads);
  checkEncoding(encoding);
  const source = {
    paths: await expandPaths(paths),
    encoding,
    threads,
    signal: signal ?? undefined,
    onProgress: onProgress ?? undefined,
  };
  return { source, heroes: heroesOf(hero), filter, warnings };
}

function pathList(paths: Paths): readonly string[] {
  const list = typeof paths === 'string' ? [paths] : paths;
  if (Array.isArray(list) && list.every((path) => typeof path === 'string')) return list;
  throw new RunoutError('BAD_PATH', 'paths must be a path or a list of paths');
}

function heroesOf(hero: ScoreOptions['hero']): string[] {
  return [...new Set(valuesOf('hero', hero, 'string'))];
}

/** Undefined if the rows are to stay as they are. */
function readOrder({ list, sort, reverse, top }: TotalOptions, by: Grouping[] | undefined): RowOrder | undefined {
  const flag = sort !== undefined ? '--sort' : reverse ? '--reverse' : top !== undefined && '--top';
  if (!flag) return undefined;
  if (!list && !by) throw new RunoutError('BAD_OPTION', `${flag} is for a list of hands or groups; add --list or --by`);
  if (top !== undefined && !(Number.isInteger(top) && top > 0)) {
    throw new RunoutError('BAD_OPTION', `--top must be a whole number, 1 or more, not ${top}`);
  }
  const choices = list ? SORT_KEYS : GROUP_SORT_KEYS;
  const key = sort === undefined ? undefined : oneOf(choices)(sort);
  if (sort !== undefined && key === undefined) {
    const rows = list ? 'hands' : 'groups';
    throw new RunoutError('BAD_OPTION', `${rows} cannot be sorted by ${quote(sort)}; use ${choices.join(', ')}`);
  }
  return { sort: key ?? (list && reverse ? 'time' : undefined), direction: reverse ? -1 : 1, top: top ?? Infinity };
}
