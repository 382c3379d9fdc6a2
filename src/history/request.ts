// What a caller asks of histories, checked once and turned into what the run needs.
import { GAME_NAMES, gameNamed } from '../evaluator/games.js';
import { expandHome, expandPaths } from '../files/paths.js';
import { checkEncoding } from '../files/text.js';
import { quote, RunoutError } from '../support/errors.js';
import { badOption, bareName, checkOptions } from '../support/options.js';
import { siteName } from './model/record.js';
import {
  type FilterOptions,
  type OneOrMore,
  ROW_OPTIONS,
  type RowOptions,
  type ScoreOptions,
  TOTAL_OPTIONS,
  type TotalOptions,
} from './options.js';
import { STAKES } from './score/lines.js';
import { POT_TYPES, spellingsOf } from './score/scored-hand.js';
import { POSITIONS } from './score/seating.js';
import { type GameChoice, type HandFilter, isBetween, type Span } from './totals/filter.js';
import { GROUP_SORT_FIGURES, GROUPINGS, type Grouping } from './totals/groups.js';
import { type RowOrder, SORT_KEYS, type SortKey } from './totals/order.js';
import type { ScoreRequest } from './totals/scoring.js';
import type { HistorySource } from './totals/sheets.js';

export type Paths = string | readonly string[];

/** For a run that gives each hand's line, or its rows. `ignore` picks out files that are not to be read. */
export async function readRowRequest(
  paths: Paths,
  options: RowOptions,
  ignore?: HistorySource['ignore'],
): Promise<ScoreRequest> {
  checkOptions(options, ROW_OPTIONS);
  const filter = await readFilter(options);
  return { source: await readSource(paths, options, ignore), filter, records: options.rows ?? 'lines' };
}

/** For a run that gives totals. */
export async function readTotalRequest(
  paths: Paths,
  options: TotalOptions,
  ignore?: HistorySource['ignore'],
): Promise<ScoreRequest> {
  checkOptions(options, TOTAL_OPTIONS);
  const by = wordsOf('by', options.by, GROUPINGS.join(', '), among(GROUPINGS));
  const order = readOrder(options, by);
  const list = options.list ? (order ?? { sort: undefined, direction: 1, top: Infinity }) : undefined;
  const groups = by && { by, order: list ? undefined : order };
  const filter = await readFilter(options);
  return { source: await readSource(paths, options, ignore), filter, groups, list };
}

async function readSource(
  given: Paths,
  options: ScoreOptions,
  ignore: HistorySource['ignore'],
): Promise<HistorySource> {
  const { encoding, threads, signal, onProgress } = options;
  await checkEncoding(encoding);
  const paths = await expandPaths(pathList(given));
  const heroes = listOf(options.hero) ?? [];
  // Last, since it makes the folder.
  const cache =
    options.cache === undefined
      ? undefined
      : new (await import('./totals/cache.js')).Cache(expandHome(options.cache), encoding, heroes);
  return {
    paths,
    heroes,
    encoding,
    ignore,
    cache,
    threads,
    signal: signal ?? undefined,
    onProgress: onProgress ?? undefined,
  };
}

export function pathList(paths: Paths): readonly string[] {
  const list = typeof paths === 'string' ? [paths] : paths;
  if (Array.isArray(list) && list.every((path) => typeof path === 'string')) return list;
  throw new RunoutError('BAD_PATH', 'paths must be a path or a list of paths');
}

/** Undefined if the rows are to stay as they are. */
function readOrder({ list, sort, reverse, top }: TotalOptions, by: Grouping[] | undefined): RowOrder | undefined {
  const option = sort !== undefined ? 'sort' : reverse ? 'reverse' : top !== undefined && 'top';
  if (!option) return undefined;
  if (!list && !by) throw badOption(option, `\`${option}\` is for a list of hands or groups; add \`list\` or \`by\``);
  const choices = list ? SORT_KEYS : (Object.keys(GROUP_SORT_FIGURES) as SortKey[]);
  const key = sort === undefined ? undefined : among(choices)(sort);
  if (sort !== undefined && key === undefined) {
    throw badOption(
      'sort',
      `${list ? 'hands' : 'groups'} cannot be sorted by ${quote(sort)}; use ${choices.join(', ')}`,
    );
  }
  return { sort: key ?? (list && reverse ? 'time' : undefined), direction: reverse ? -1 : 1, top: top ?? Infinity };
}

const POSITION_CHOICES = 'UTG, UTG+1 and so on, LJ, HJ, CO, BTN, SB or BB';

/** Undefined if every hand counts. */
async function readFilter(options: FilterOptions): Promise<HandFilter | undefined> {
  const [from, to] = [readDate('from', options.from), readDate('to', options.to)];
  if (from !== undefined && !isBetween(from, undefined, to)) {
    throw badOption('from', `\`from\` ${from} is after \`to\` ${to}; swap them`);
  }
  const games = wordsOf('game', options.game, GAME_NAMES.join(', '), readGame);
  const bigBlinds = listOf(options.bigBlind);
  if (bigBlinds?.some((size) => !(size > 0))) throw badOption('bigBlind', '`bigBlind` must be above 0, such as 0.25');
  const filter: HandFilter = {
    from,
    to,
    games,
    bigBlinds,
    sites: wordsOf('site', options.site, 'a name, such as pokerstars', (word) => siteName(word) || undefined),
    stakes: wordsOf('stakes', options.stakes, `${STAKES.join(', ')}; a size goes in \`bigBlind\``, readStakes),
    tournaments: wordsOf('tournament', options.tournament, 'an id', (word) => word.replace(/^#/, '') || undefined),
    players: wordsOf('players', options.players, 'a number from 2, or a span such as 5-8', readPlayerCount),
    potTypes: wordsOf('potType', options.potType, POT_TYPES.join(', '), among(POT_TYPES)),
    with: listOf(spellingsOf(listOf(options.with) ?? [])),
    positions: wordsOf('position', options.position, POSITION_CHOICES, readPosition),
    stacks: readStacks(options.stack),
    allIn: options.allIn || undefined,
  };
  if (options.holding !== undefined) {
    const { holdingOf } = await import('./totals/holding.js');
    filter.holding = holdingOf(
      options.holding,
      games?.map(({ name }) => name),
    );
  }
  return Object.values(filter).some((part) => part !== undefined) ? filter : undefined;
}

const DATE = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ](\d\d?):(\d\d)(?::(\d\d))?)?)?)?$/;
/** As the rooms write it in the names of their files. */
const DATE_IN_DIGITS = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const DATE_SEPARATORS = ['', '-', '-', 'T', ':', ':'];
const FIRST_MOMENT = '0000-01-01T00:00:00';

/** A year, month, day or time, written as the start of `2026-01-31T20:15:00`. */
function readDate(option: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const parts = DATE.exec(text.trim().replace(DATE_IN_DIGITS, '$1-$2-$3'))?.slice(1).filter(Boolean);
  if (!parts) {
    const remedy = "give the year first and no time zone, as in 2026-01-31, 2026-01 or '2026-01-31 20:00'";
    throw badOption(option, `\`${option}\` takes a date, not ${quote(text)}; ${remedy}`);
  }
  const date = parts.map((part, at) => DATE_SEPARATORS[at] + part.padStart(2, '0')).join('');
  // A day that its month lacks comes back as one of the next.
  if (new Date(`${date}${FIRST_MOMENT.slice(date.length)}Z`).toJSON()?.startsWith(date)) return date;
  const remedy = 'give the year, the month and the day, as in 2026-01-31';
  throw badOption(option, `\`${option}\` ${quote(text)} is no date in the calendar; ${remedy}`);
}

function readGame(word: string): GameChoice | undefined {
  const named = gameNamed(word);
  return named && { name: named.game.name, holeCards: named.holeCards };
}

function readStakes(word: string): (typeof STAKES)[number] | undefined {
  return among(STAKES)(word.replace(/^(tournament)s$/i, '$1'));
}

function readPosition(word: string): string | undefined {
  return among(POSITIONS)(word.replace(/^(bu|button)$/i, 'BTN').replace(/^utg ?\+? ?(?=\d)/i, 'UTG+'));
}

/** `6`, `5-8`, `-20`, and `101-` or `101+`. */
const SPAN = /^(\d+(?:\.\d+)?)? ?(?:([-–+]) ?(\d+(?:\.\d+)?)?)?$/;

function readSpan(word: string): Span | undefined {
  const [, low, sign, high] = SPAN.exec(word) ?? [];
  if ((low ?? high) === undefined || (sign === '+' && high !== undefined)) return undefined;
  const span = { least: Number(low ?? 0), most: Number(sign ? (high ?? Infinity) : low) };
  return span.least <= span.most ? span : undefined;
}

function readPlayerCount(word: string): Span | undefined {
  const span = word.includes('.') ? undefined : readSpan(word);
  return span && span.most >= 2 ? span : undefined;
}

function readStacks(given: FilterOptions['stack']): Span[] | undefined {
  const choices = 'big blinds from the fewest to the most, such as 5-20, 7.5-10 or 101-';
  // `7,5-10` is not 7 and 5 to 10.
  const mistyped = listOf(given)?.find((text) => /(?:^|,)\s*\d+,\d|\d,\d+\s*(?:,|$)/.test(String(text)));
  if (mistyped !== undefined)
    throw badOption('stack', `\`stack\` cannot be ${quote(String(mistyped))}; use ${choices}`);
  return wordsOf('stack', given, choices, (word) => readSpan(word.replace(/ ?bb/gi, '')));
}

/** One value or several, as a list without repeats. Undefined if there is none. */
export function listOf<Value>(given: OneOrMore<Value> | undefined): Value[] | undefined {
  const values = [given ?? []].flat() as Value[];
  return values.length > 0 ? [...new Set(values)] : undefined;
}

/** Also takes lists with commas. `read` returns undefined for a word that is none of `choices`. */
function wordsOf<Meaning>(
  option: string,
  given: OneOrMore<string | number> | undefined,
  choices: string,
  read: (word: string) => Meaning | undefined,
): Meaning[] | undefined {
  const words = listOf(given)?.flatMap((text) => String(text).replace(/,\s*$/, '').split(','));
  return listOf(
    words?.map((word) => {
      const meaning = read(word.trim());
      if (meaning !== undefined) return meaning;
      throw badOption(option, `\`${option}\` cannot be ${quote(word.trim())}; use ${choices}`);
    }),
  );
}

/** For `wordsOf`, where a word is one of `choices`, in any letter case and with or without hyphens. */
function among<Word extends string>(choices: readonly Word[]): (word: string) => Word | undefined {
  return (word) => choices.find((choice) => bareName(choice) === bareName(word));
}
