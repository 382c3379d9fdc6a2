// From the named values of a row to the question that it asks.
import { cardCount } from '../cards/parse.js';
import type { EquityOptions } from '../equity/query/options.js';
import { gameOfHands, gameOfSpot, type SpotSettings, splitSpot } from '../equity/query/spot.js';
import type { EvaluateOptions } from '../evaluator/evaluate.js';
import { FLOP_SIZE, gameNamed, gameOf } from '../evaluator/games.js';
import { isWeightList } from '../ranges/read.js';
import type { Range } from '../ranges/types.js';
import { quote, RunoutError } from '../support/errors.js';
import { asCards, badRow, type Fields, OPTIONS, STREETS, seatOf } from './fields.js';
import { checkIgnored } from './ignored.js';

/** What the command line says of every row. A row's own fields come first. */
export type RowDefaults = Partial<EquityOptions>;

export type RowId = string | number;

type Question = { cards: string; options: EvaluateOptions } | EquityOptions;
type Known = Fields['known'];
type Player = string | Range | number[];

interface RowSpot {
  players: Player[];
  board: string | undefined;
}

/** All that bears on how a hand ranks. */
const RANKING_OPTIONS = ['board', 'game', 'tripsBeatStraight'];

export function idOf({ known }: Fields): RowId | undefined {
  const id = known.get('id');
  if (id === undefined || typeof id === 'string') return id;
  if (typeof id === 'number' && Math.abs(id) <= Number.MAX_SAFE_INTEGER) return id;
  throw badRow('"id" must be text, or a number below 2^53; put it in quotes');
}

function cardsIn(known: Known, field: string): string | undefined {
  const cards = asCards(known.get(field));
  if (cards !== undefined || !known.has(field)) return cards;
  throw badRow(`"${field}" must be text in quotes, or a list of card numbers`);
}

function boardIn(known: Known): string | undefined {
  if (!STREETS.some((street) => known.has(street))) return cardsIn(known, 'board');
  if (known.has('board') && known.has('flop')) throw badRow('the row has both "board" and "flop"; give only one');
  const [board, flop, turn] = ['board', ...STREETS].map((street) => cardCount(cardsIn(known, street) ?? ''));
  if (known.has('river') && board + flop + turn === FLOP_SIZE) {
    throw badRow('the row has a "river" but no "turn"; give the fourth card as "turn"');
  }
  return ['board', ...STREETS].flatMap((street) => cardsIn(known, street) ?? []).join(' ');
}

/** Text is read as the option's flag reads it. Any other value is the library's to check. */
function optionsIn(known: Known): Partial<EquityOptions> {
  const options: Record<string, unknown> = {};
  for (const [field, value] of known) {
    const { help, read } = OPTIONS[field] ?? {};
    try {
      if (help) options[field] = read && typeof value === 'string' ? read(value) : value;
    } catch (error) {
      if (!(error instanceof RunoutError)) throw error;
      throw badRow(`"${field}" cannot be ${quote(String(value))}: ${error.message}`);
    }
  }
  return options;
}

/** Text, a list of cards or of weights, or the JSON of `runout range`. */
function playerOf(value: unknown, field: string): Player {
  if (isWeightList(value)) return value as number[];
  const text = asCards(value);
  if (text !== undefined) return text;
  const { text: name, hands } = Object(value);
  if (typeof name === 'string' && hands !== undefined) return value as Range;
  throw badRow(`a player in "${field}" must be text such as "QQ+", or a list of card numbers such as [48,44]`);
}

/** As JSON or Python writes one. */
function parseList(cell: string): unknown {
  try {
    return JSON.parse(cell.replaceAll("'", '"'));
  } catch {
    return undefined;
  }
}

/** A cell is read as a command line is. It can also list its players, with `|`, `;` or commas between whole hands. */
function spotInCell(cell: string, given: SpotSettings): RowSpot {
  const terms = cell.split(/,|(?<=\])(?=\s*\[)/).map((term) => term.trim());
  if (terms.length > 1 && terms.every((term) => cardCount(term) > 1)) return { players: terms, board: given.board };
  const parts = cell.split(/[|;]/).map((part) => part.trim());
  const spot = splitSpot(parts.length > 1 ? parts : cell, given);
  const isInDoubt =
    spot.players.length === 1 && terms.length > 1 && given.random === undefined && cardCount(spot.players[0]) === 0;
  if (!isInDoubt) return spot;
  throw badRow(`cannot tell the players in ${quote(cell)} apart; put "|" between them, as in AhKh | QQ+,AK`);
}

/** Empty seats are passed over, after which a place in a list could mean a seat or a player. */
function checkSeats(known: Known, seats: readonly string[]): void {
  const gap = seats.findIndex((seat, at) => seatOf(seat) !== at + 1);
  const isBySeat = (field: string): boolean =>
    known.has(field) && (field !== 'player' || Number(known.get(field)) > gap);
  const field = gap < 0 ? undefined : ['player', 'stacks', 'names'].find(isBySeat);
  if (field)
    throw badRow(`"${field}" counts the players, but there is no "player${gap + 1}"; number them from 1, with no gap`);
}

function spotIn(known: Known, given: SpotSettings): RowSpot {
  const { board } = given;
  const seats = [...known.keys()].filter((field) => seatOf(field) >= 0).sort((a, b) => seatOf(a) - seatOf(b));
  const cell = known.get('players');
  if (cell === undefined) {
    checkSeats(known, seats);
    return { players: seats.map((seat) => playerOf(known.get(seat), seat)), board };
  }
  if (seats.length > 0) throw badRow(`the row has both "players" and "${seats[0]}"; give one or the other`);
  if (typeof cell === 'string' && !/^\[\s*["']/.test(cell)) return spotInCell(cell, given);
  const list = typeof cell === 'string' ? parseList(cell) : cell;
  if (Array.isArray(list)) return { players: list.map((player) => playerOf(player, 'players')), board };
  throw badRow('"players" must be a list of hands or ranges, such as ["AhKh","QQ+"]');
}

/** What shows the size of a player's hands. */
function sampleOf(player: Player): string {
  if (Array.isArray(player)) return 'random';
  return typeof player === 'string' ? player : (Object.keys(player.hands ?? {})[0] ?? player.text);
}

/** A file can mix games, so the command's rule of short deck and size of an Omaha hand are only for such rows. */
function rulesOf(game: string, own: Partial<EquityOptions>, defaults: RowDefaults): Partial<EquityOptions> {
  const { name, playsExactlyTwo } = gameOf({ game });
  const tripsBeatStraight = own.tripsBeatStraight ?? (defaults.tripsBeatStraight && name === 'shortdeck');
  // A size can come from a game's name, `plo5`, or from `holeCards`. The row's own comes first either way.
  if (own.game !== undefined && gameNamed(game)?.holeCards)
    return { game, tripsBeatStraight, holeCards: own.holeCards };
  if (own.holeCards !== undefined) return { game: name, tripsBeatStraight, holeCards: own.holeCards };
  return { game, tripsBeatStraight, holeCards: playsExactlyTwo ? defaults.holeCards : undefined };
}

function rankingOf(
  cards: string,
  board: string | undefined,
  own: Partial<EquityOptions>,
  defaults: RowDefaults,
): Question {
  // A method or a seed may be filled in down a whole column.
  const unused = Object.keys(own).find((name) => !RANKING_OPTIONS.includes(name) && !OPTIONS[name]?.isForAllRows);
  if (unused) throw badRow(`"${unused}" does not change how "cards" rank; remove it, or give players`);
  const { game, tripsBeatStraight } = rulesOf(own.game ?? defaults.game ?? gameOfHands([cards], board), own, defaults);
  return { cards, options: { game, tripsBeatStraight, board } };
}

export function questionOf(fields: Fields, defaults: RowDefaults): Question {
  const { known } = fields;
  const own = optionsIn(known);
  const game = own.game ?? defaults.game;
  const { players, board } = spotIn(known, { board: boardIn(known), game, random: own.random });
  checkIgnored(fields, players.length);
  const cards = cardsIn(known, 'cards');
  if (cards !== undefined && players.length > 0)
    throw badRow('the row has both "cards" and players; give one or the other');
  if (cards !== undefined) return rankingOf(cards, board, own, defaults);
  if (players.length === 0) throw badRow('the row has no players and no "cards"; give one or the other');
  const rules = rulesOf(gameOfSpot({ players: players.map(sampleOf), board }, game), own, defaults);
  return { ...defaults, ...own, ...rules, players, board, dead: cardsIn(known, 'dead'), threads: 1 };
}
