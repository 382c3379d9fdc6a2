// From the typed spot to the options of `equity` and `pushFold`, and to the command that asks the same.
import type { Card } from '../cards/card.js';
import { EQUITY_OPTIONS, type EquityOptions } from '../equity/query/options.js';
import { gameOf } from '../evaluator/games.js';
import { checkThousands } from '../money/amounts.js';
import { PUSH_OPTIONS, type PushFoldOptions } from '../push/options.js';
import { boardBeside } from '../ranges/flop-by-ranks.js';
import { STREETS } from '../ranges/notation/board-words.js';
import { textOfBoth } from '../ranges/notation/parse.js';
import { flagOf, placed } from '../support/errors.js';
import { badOption, type OptionSpec } from '../support/options.js';
import { DECISIONS, PUSH_TEXTS, type Seat, type Spot, STREET_NAMES, type Street, typedText } from './spot.js';

/** None while the board cannot be read. `equity` names that fault, which must not hide the ranges. */
export function boardOf({ game, board }: Spot): Card[] {
  try {
    return boardBeside(gameOf({ game }), [], { game, board: board?.trim() });
  } catch {
    return [];
  }
}

/** The streets that a board has reached. */
export function streetsOf(board: readonly Card[]): Street[] {
  return STREET_NAMES.filter((street) => (STREETS.get(street) as number) <= board.length);
}

/** A seat's range with what was ticked on those streets: `(15%) & flop(set,draw)`. */
export function narrowed(seat: Seat, streets: readonly Street[]): string {
  const filters = streets.flatMap((street) => (seat[street] ? `${street}(${seat[street]})` : []));
  const text = seat.text.trim().replace(/,$/, '');
  return filters.length > 0 ? `${textOfBoth(text, '')}${filters.join(' & ')}` : text;
}

/** Each text is read as its flag reads it. */
function readTexts<Options>(
  table: Record<string, OptionSpec>,
  texts: (readonly [string, string | undefined])[],
): Options {
  const options: Record<string, unknown> = {};
  for (const [option, typed] of texts) {
    const { read = String } = table[option];
    const text = typed?.trim();
    try {
      if (text) options[option] = read(text);
    } catch (error) {
      throw placed(error, { option });
    }
  }
  return options as Options;
}

/** A decision is asked for once all that it needs is filled in. */
export function equityOptionsOf(spot: Spot): EquityOptions {
  const { game, board, secondBoard } = spot;
  const { needs, takes } = DECISIONS[spot.decision];
  const money = needs.every((name) => spot[name]?.trim()) ? [...needs, ...takes] : [];
  return {
    players: spot.seats.map((seat) => narrowed(seat, streetsOf(boardOf(spot)))),
    game,
    ...(game === 'shortdeck' && spot.tripsBeatStraight && { tripsBeatStraight: true }),
    ...(secondBoard?.trim() ? { boards: [board ?? '', secondBoard] } : board?.trim() && { board }),
    ...readTexts<object>(
      EQUITY_OPTIONS,
      (['dead', ...money] as const).map((name) => [name, spot[name]]),
    ),
  };
}

export function pushOptionsOf(spot: Spot): PushFoldOptions {
  const options = readTexts<PushFoldOptions>(
    { ...PUSH_OPTIONS, stacks: PUSH_OPTIONS.others },
    PUSH_TEXTS.map((name) => [name, spot[`push.${name}`]]),
  );
  if (!options.stacks) throw badOption('stacks', 'give one stack for all, or one for each player');
  for (const option of ['stacks', 'others'] as const) {
    try {
      checkThousands(spot[`push.${option}`] ?? '', options.blinds);
    } catch (error) {
      throw placed(error, { option });
    }
  }
  return { ...options, lock: spot.locks };
}

function shellWord(word: string): string {
  return /^[\w%+,./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function commandOf(words: readonly string[], flags: readonly (readonly [string, unknown])[]): string {
  const flagWords = flags.flatMap(([option, value]) =>
    value === true ? flagOf(option) : [flagOf(option), typedText(value)],
  );
  return ['runout', ...words, ...flagWords].map(shellWord).join(' ');
}

export function equityCommand({ players, boards = [], game, ...rest }: EquityOptions): string {
  const flags = [...boards.map((board) => ['board', board] as const), ...Object.entries(rest)];
  // Without `vs`, the command would join neighbours such as `flush` and `draw`.
  const words = (players as string[]).flatMap((player) => ['vs', player]).slice(1);
  return commandOf(words, game === 'holdem' ? flags : [['game', game], ...flags]);
}

export function pushCommand({ stacks, blinds, lock = {}, ...rest }: PushFoldOptions): string {
  const locks = Object.entries(lock).map(([spot, range]) => ['lock', `${spot}=${range}`] as const);
  const flags = Object.entries({ ...(blinds && { blinds: [blinds].flat().join('/') }), ...rest });
  return commandOf(['push', typedText(stacks)], [...flags, ...locks]);
}
