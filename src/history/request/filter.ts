import { GAME_NAMES, gameNamed } from '../../evaluator/games.js';
import type { RangeInput } from '../../ranges/types.js';
import { quote, RunoutError } from '../../support/errors.js';
import type { FilterOptions } from '../model/options.js';
import { type GameChoice, type HandFilter, isBetween } from '../totals/filter/hand-filter.js';
import { POSITIONS } from '../totals/filter/positions.js';
import { oneOf, valuesOf, wordsOf } from './words.js';

const DATE = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ](\d\d?):(\d\d)(?::(\d\d))?)?)?)?$/;
/** As the rooms write it in the names of their files. */
const DATE_IN_DIGITS = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const DATE_SEPARATORS = ['', '-', '-', 'T', ':', ':'];
const FIRST_MOMENT = '0000-01-01T00:00:00';
const POSITION_CHOICES = 'UTG, UTG+1 and so on, LJ, HJ, CO, BTN, SB or BB';

/** Undefined if every hand counts. */
export async function readFilter(options: FilterOptions): Promise<HandFilter | undefined> {
  const [from, to] = [readDate('--from', options.from), readDate('--to', options.to)];
  if (from !== undefined && !isBetween(from, undefined, to)) {
    throw new RunoutError('BAD_OPTION', `--from ${from} is after --to ${to}; swap them`);
  }
  const games = wordsOf('game', options.game, GAME_NAMES.join(', '), readGame);
  const bigBlinds = valuesOf('bigBlind', options.bigBlind, 'number');
  if (bigBlinds?.some((size) => !(size > 0))) {
    throw new RunoutError('BAD_OPTION', '--big-blind must be above 0, such as 0.25');
  }
  const positions = wordsOf('position', options.position, POSITION_CHOICES, readPosition);
  const holding = options.holding === undefined ? undefined : await readHolding(options.holding, games);
  const filter = { from, to, games, bigBlinds, positions, holding };
  return Object.values(filter).some((part) => part !== undefined) ? filter : undefined;
}

/** A year, month, day or time, written as the start of `2026-01-31T20:15:00`. */
function readDate(flag: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const parts = DATE.exec(text.trim().replace(DATE_IN_DIGITS, '$1-$2-$3'))?.slice(1).filter(Boolean);
  if (!parts) {
    const remedy = "give the year first and no time zone, as in 2026-01-31, 2026-01 or '2026-01-31 20:00'";
    throw new RunoutError('BAD_OPTION', `${flag} takes a date, not ${quote(text)}; ${remedy}`);
  }
  const date = parts.map((part, at) => DATE_SEPARATORS[at] + part.padStart(2, '0')).join('');
  // A day that its month lacks comes back as one of the next.
  if (new Date(`${date}${FIRST_MOMENT.slice(date.length)}Z`).toJSON()?.startsWith(date)) return date;
  const remedy = 'give the year, the month and the day, as in 2026-01-31';
  throw new RunoutError('BAD_OPTION', `${flag} ${quote(text)} is no date in the calendar; ${remedy}`);
}

function readGame(word: string): GameChoice | undefined {
  const named = gameNamed(word);
  return named && { name: named.game.name, holeCards: named.holeCards };
}

function readPosition(word: string): string | undefined {
  return oneOf(POSITIONS)(word.replace(/^(bu|button)$/i, 'BTN').replace(/^utg ?\+? ?(?=\d)/i, 'UTG+'));
}

async function readHolding(
  range: RangeInput,
  games: readonly GameChoice[] | undefined,
): Promise<HandFilter['holding']> {
  const { holdingOf } = await import('../totals/filter/holding.js');
  // An Omaha range lists too many hands to be sent with every unit, and its text says the same.
  const portable = typeof range === 'object' && 'holeCards' in range ? range.text : range;
  return holdingOf(
    portable,
    games?.map(({ name }) => name),
  );
}
