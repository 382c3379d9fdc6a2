// From the named values of a row to the question that it asks.
import type { BreakdownKind } from '../engines/core/breakdown-kinds.js';
import { impliedGame } from '../equity/query/implied-game.js';
import type { EquityOptions } from '../equity/query/options.js';
import type { EvaluateOptions } from '../evaluator/evaluate.js';
import { gameNamed, gameOf } from '../evaluator/games.js';
import {
  asNumber,
  badRow,
  COUNTS,
  cardsOf,
  type Fields,
  ignoredKey,
  JSON_ONLY,
  listOf,
  numberOf,
  STREETS,
  textOf,
} from './fields.js';
import { playersOf, sampleOf, takeBoardFromPlayers } from './players.js';
import type { RowDefaults } from './types.js';

type Question = { cards: string; options: EvaluateOptions } | EquityOptions;

/** A larger `time` is a date. */
const MOST_SECONDS = 86_400;

/** Adds to `warnings` what it leaves out or has to assume. */
export function questionOf(fields: Fields, defaults: RowDefaults, warnings: string[]): Question {
  takeBoardFromPlayers(fields);
  const board = boardOf(fields);
  const players = playersOf(fields);
  const cards = cardsOf(fields, 'cards');
  let game = textOf(fields, 'game')?.replace(/['’]/g, '') ?? defaults.game;
  if (game === undefined) {
    const implied = impliedGame(players.map(sampleOf));
    game = implied.game;
    warnings.push(...implied.warnings);
  }
  const { name, playsExactlyTwo } = gameOf({ game });
  // A file can mix games, and these flags are for its short-deck and its Omaha rows.
  const tripsBeatStraight =
    switchOf(fields, 'tripsBeatStraight') ?? (defaults.tripsBeatStraight && name === 'shortdeck');
  // A size can come from a game's name, `plo5`, or from `holeCards`. The row's own comes first either way.
  const rowNamesSize = fields.has('game') && gameNamed(game)?.holeCards !== undefined;
  const holeCards = playsExactlyTwo && !rowNamesSize ? defaults.holeCards : undefined;
  if (fields.has('holeCards') && !rowNamesSize) game = name;
  if (cards !== undefined) {
    if (players.length > 0) throw badRow('the row has both "cards" and players; give one or the other');
    if (fields.has('dead')) throw badRow('dead cards do not change how "cards" rank; remove them, or give players');
    for (const key of JSON_ONLY) if (fields.has(key) && key !== 'tripsBeatStraight') warnings.push(ignoredKey(key));
    return { cards, options: { game, tripsBeatStraight, board } };
  }
  if (players.length === 0) throw badRow('the row has no players and no "cards"; give one or the other');
  const dead = cardsOf(fields, 'dead');
  const query: EquityOptions = { ...defaults, game, tripsBeatStraight, holeCards, players, board, dead, threads: 1 };
  addMethod(query, fields);
  addStudy(query, fields);
  addAmounts(query, fields, warnings);
  return query;
}

function boardOf(fields: Fields): string | undefined {
  if (!STREETS.some((street) => fields.has(street))) return cardsOf(fields, 'board');
  const start = fields.has('board') ? 'board' : 'flop';
  if (fields.has('board') && fields.has('flop')) throw badRow('the row has both "board" and "flop"; give only one');
  return [start, 'turn', 'river']
    .map((street) => cardsOf(fields, street) ?? '')
    .join(' ')
    .trim();
}

function switchOf(fields: Fields, field: string): boolean | undefined {
  const value = fields.get(field);
  if (value === undefined || typeof value === 'boolean') return value;
  throw badRow(`"${field}" must be true or false`);
}

function addMethod(query: EquityOptions, fields: Fields): void {
  if (fields.has('method')) query.method = textOf(fields, 'method')?.toLowerCase() as EquityOptions['method'];
  for (const field of COUNTS) if (fields.has(field)) query[field] = numberOf(fields, field, 'count');
  if (fields.has('error')) query.error = numberOf(fields, 'error', 'fraction');
  if (fields.has('seed')) query.seed = fields.get('seed') === 'random' ? 'random' : numberOf(fields, 'seed', 'count');
  if (fields.has('force')) query.force = switchOf(fields, 'force');
}

function addStudy(query: EquityOptions, fields: Fields): void {
  if (fields.has('by')) query.by = listOf(fields, 'by').map((kind) => kind.toLowerCase() as BreakdownKind);
  if (fields.has('names')) query.names = listOf(fields, 'names');
}

/** Rows also use these keys for notes of their own, such as a date or a person. Those are left out, not refused. */
function addAmounts(query: EquityOptions, fields: Fields, warnings: string[]): void {
  for (const field of ['time', 'player', 'pot', 'call'] as const) {
    if (!fields.has(field)) continue;
    const amount = asNumber(fields.get(field), 'measure');
    const objection = objectionTo(field, amount, query, fields);
    if (objection) warnings.push(ignoredKey(field, objection));
    else query[field] = amount;
  }
}

function objectionTo(field: string, amount: number, query: EquityOptions, fields: Fields): string | undefined {
  if (Number.isNaN(amount)) return 'it is not a plain number';
  if (field === 'time') return amount > MOST_SECONDS ? `a row may sample for ${MOST_SECONDS} seconds` : undefined;
  if (['pot', 'call'].every((key) => !Number.isNaN(asNumber(fields.get(key), 'measure')))) return undefined;
  if (field === 'player') return query.by ? undefined : 'it says whom "by" and "pot" are about';
  return 'pot odds need both "pot" and "call"';
}

/** Refuses, once and for all rows, settings that no row could run with. */
export async function checkDefaults({ method, error, trials }: RowDefaults): Promise<void> {
  if (error === undefined && trials === undefined) return;
  (await import('../equity/query/request.js')).readRequest({ method, error, trials, players: ['random'] });
}
