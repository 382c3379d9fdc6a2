import { cardCount } from '../cards/parse.js';
import { FLOP_SIZE } from '../evaluator/games.js';
import { isCardOrUnknown, withoutInnerSpaces } from '../ranges/notation/source.js';
import type { Range } from '../ranges/types.js';
import { quote } from '../support/errors.js';
import { asCards, badRow, type Fields, seatOf } from './fields.js';

/** Spaces, unless they lie beside a mark that joins the terms of one range. */
const PLAYER_GAP = /(?<![\s,:=@!&([{]|\btop)\s+(?![\s,:=@!&)\]}])/i;

export type Player = string | Range;

export function playersOf(fields: Fields): Player[] {
  const seats = [...fields.keys()].filter((field) => seatOf(field) >= 0).sort((a, b) => seatOf(a) - seatOf(b));
  const list = fields.get('players');
  if (list === undefined) return seats.map((seat) => playerOf(fields.get(seat), seat));
  if (seats.length > 0) throw badRow(`the row has both "players" and "${seats[0]}"; give one or the other`);
  const players = typeof list === 'string' ? splitPlayers(list) : list;
  if (Array.isArray(players)) return players.map((player) => playerOf(player, 'players'));
  throw badRow('"players" must be a list of hands or ranges, such as ["AhKh","QQ+"]');
}

/** Text, a list of cards, or the JSON of `runout range`. */
function playerOf(value: unknown, field: string): Player {
  const text = asCards(value);
  if (text !== undefined) return text;
  const { text: name, hands } = Object(value);
  if (typeof name === 'string' && hands !== undefined) return value as Range;
  throw badRow(`a player in "${field}" must be text such as "QQ+", or a list of card numbers such as [48,44]`);
}

/** What shows the size of a player's hands. */
export function sampleOf(player: Player): string {
  return typeof player === 'string' ? player : (Object.keys(player.hands ?? {})[0] ?? player.text);
}

/** Moves the board of `AK vs QQ on Qh7h2c` to its own field. Without cards after it, `on` is a pattern of Omaha's. */
export function takeBoardFromPlayers(fields: Fields): void {
  const cell = fields.get('players');
  const [players, board = '', ...more] = typeof cell === 'string' ? cell.split(/\son\s/i) : [];
  if (more.length > 0 || cardCount(board) < FLOP_SIZE) return;
  if (fields.has('board')) throw badRow('the row has two boards; give either "on" or "board"');
  fields.set('players', players.trim()).set('board', board);
}

/** The players in one cell. */
function splitPlayers(cell: string): unknown {
  if (/^\[\s*["']/.test(cell)) return parseList(cell);
  const parts = cell.split(/[|;]|\bvs\b\.?|\s(?:v\.?|versus)\s/i);
  if (parts.length > 1) return parts.map((part) => part.trim());
  const words = withoutInnerSpaces(cell).split(PLAYER_GAP);
  if (words.length > 1 && !words.some(isCardOrUnknown)) return words;
  const terms = cell.split(/,|(?<=\])(?=\s*\[)/).map((term) => term.trim());
  if (terms.every((term) => cardCount(term) > 1)) return terms;
  const isOneHand = cardCount(cell) === 2 || (words.length === 2 && words.every(isCardOrUnknown));
  if ((words.length === 1 && terms.length === 1) || isOneHand) return [cell];
  throw badRow(`cannot tell the players in ${quote(cell)} apart; put "|" between them, as in AhKh | QQ+,AK`);
}

/** As JSON or Python writes one. */
function parseList(cell: string): unknown {
  try {
    return JSON.parse(cell.replaceAll("'", '"'));
  } catch {
    return undefined;
  }
}
