// One hand street by street, for the terminal and as CSV.
import { MAX_PLAYERS } from '../cards/card.js';
import { gameOf } from '../evaluator/games.js';
import type { Replay, ReplayAction, ReplayStreet } from '../history/replay.js';
import type { PlayerScore } from '../history/score/lines.js';
import { difference } from '../history/totals/sums.js';
import { chance, grouped, printable } from '../support/text.js';
import { csvLine } from './render/csv.js';
import { bySign, digitsFor, money, signed } from './render/numbers.js';
import { drawText, renderTable, type Screen } from './render/terminal.js';
import type { Column } from './render/view.js';
import { widthOf, wrapped } from './score/fitting.js';
import { counted, unitOf } from './score/wording.js';

/** Stands before the hero's name, in the place of an indent. */
const HERO_MARK = '>';

const VERBS: Record<ReplayAction['action'], string> = {
  ante: 'posts an ante of',
  dead: 'posts a dead',
  'small-blind': 'posts the small blind',
  'big-blind': 'posts the big blind',
  straddle: 'straddles',
  fold: 'folds',
  check: 'checks',
  call: 'calls',
  bet: 'bets',
  raise: 'raises to',
  uncalled: 'takes back',
};

export function replayTable(replay: Replay, screen: Screen): string {
  const amounts = replay.streets.flatMap(({ actions }) => actions.map(({ amount }) => amount));
  const digits = digitsFor([...amounts, ...replay.players.flatMap(({ net, stack }) => [net, stack ?? 0])]);
  const streets = replay.streets.map((street) => streetText(street, replay, digits, screen));
  return [heading(replay, digits, screen), ...streets, resultText(replay, digits, screen)].join('\n');
}

function heading(replay: Replay, digits: number, screen: Screen): string {
  const { id, site, game, bigBlind, time, zone } = replay;
  const stakes = bigBlind === null ? unitOf(replay) : `big blind ${grouped(bigBlind, digits)} ${unitOf(replay)}`;
  const when = time && [time.replace('T', ' '), zone].filter(Boolean).join(' ');
  const details = [site, game && gameOf({ game }).label, stakes, when].flatMap((detail) =>
    detail ? printable(detail) : [],
  );
  const heroes = replay.players
    .filter(({ hero }) => hero)
    .map(({ name, position, cards }) => {
      const seat = [name, position && `(${position})`, cards && `with ${cards.join(' ')}`];
      return `${HERO_MARK} marks the hero: ${printable(seat.filter(Boolean).join(' '))}\n`;
    });
  const title = screen.style.bold(printable(id === null ? 'Hand' : `Hand ${id}`));
  return wrapped([`${title} `, ...withCommas(details)], screen) + heroes.join('');
}

function withCommas(parts: readonly string[]): string[] {
  return parts.map((part, at) => (at < parts.length - 1 ? `${part},` : part));
}

function streetText(street: ReplayStreet, replay: Replay, digits: number, screen: Screen): string {
  const { players } = replay;
  const { style } = screen;
  const nameWidth = Math.max(...players.map(({ name }) => widthOf(printable(name))));
  const padded = (name: string): string => printable(name) + ' '.repeat(nameWidth - widthOf(printable(name)));
  const title = [
    style.bold(street.street[0].toUpperCase() + street.street.slice(1)),
    street.boards.map((board) => board.join(' ')).join('  |  '),
    street.pot > 0 && style.dim(`pot ${grouped(street.pot, digits)}`),
  ];
  const lines = street.actions.map(({ name, action, amount, to, allIn }) => {
    const size = amount > 0 ? ` ${grouped(action === 'raise' || action === 'straddle' ? to : amount, digits)}` : '';
    const text = `${markOf(players.find((player) => player.name === name))} ${padded(name)}  ${VERBS[action]}${size}${allIn ? ', all in' : ''}`;
    return action === 'fold' ? style.dim(text) : text;
  });
  const shares = street.equities.map(
    ({ name, cards, equity }) => `${printable(name)} ${cards.join('')} ${style.bold(chance(equity, 1))}`,
  );
  const against = street.unknownHands > 0 ? [`against ${counted(street.unknownHands, 'random hand')}`] : [];
  if (shares.length > 0) {
    lines.push(wrapped([style.dim('Equity:'), ...withCommas([...shares, ...against])], screen, '  ').trimEnd());
  } else if (stayersAfter(street, replay) > MAX_PLAYERS) {
    lines.push(style.dim(`  No equities: they are for at most ${MAX_PLAYERS} players.`));
  }
  return `${[title.filter(Boolean).join('  '), ...lines].join('\n')}\n`;
}

function markOf(player: PlayerScore | undefined): string {
  return player?.hero ? HERO_MARK : ' ';
}

function stayersAfter(street: ReplayStreet, { players, streets }: Replay): number {
  const actions = streets.slice(0, streets.indexOf(street) + 1).flatMap(({ actions }) => actions);
  return players.length - actions.filter(({ action }) => action === 'fold').length;
}

function resultText(
  { players, pot, rake, payoutMatches, allInStreet }: Replay,
  digits: number,
  screen: Screen,
): string {
  const { style } = screen;
  const numbers = ['Stack', 'Put in', 'Net', ...(allInStreet ? ['All-in EV'] : [])];
  const columns: Column[] = [
    ...['  Player', '', 'Cards'].map((title) => ({ title })),
    ...numbers.map((title) => ({ title, align: 'right' as const })),
    { title: '' },
  ];
  const rows = players.map((player) => [
    `${markOf(player)} ${player.hero ? style.bold(printable(player.name)) : printable(player.name)}`,
    player.position ?? '',
    player.cards?.join('') ?? '',
    player.stack === null ? '' : grouped(player.stack, digits),
    grouped(player.invested, digits),
    drawText(bySign(signed(player.net, digits)), style),
    ...(allInStreet ? [drawText(bySign(money(player.evNet, Math.max(2, digits))), style)] : []),
    player.hand ?? '',
  ]);
  const takings = `pot ${grouped(pot ?? 0, digits)}, rake ${rake === null ? 'not recorded' : grouped(rake, digits)}`;
  const table = resultTable(columns, rows, screen);
  const verdict = payoutMatches === false ? `${style.red('The pot was not paid as the cards say.')}\n` : '';
  return `${style.bold('Result')}  ${style.dim(takings)}\n${table}${players.map((player) => besideThePot(player, digits, screen)).join('')}${verdict}`;
}

/** The hands that were made are the last column or, where that is too wide, a line under each player. */
function resultTable(columns: readonly Column[], rows: readonly string[][], screen: Screen): string {
  const table = renderTable(columns, rows, screen.style, widthOf);
  if (table.split('\n').every((line) => widthOf(line) <= screen.width)) return table;
  const figures = rows.map((row) => row.slice(0, -1));
  const [titles, ...lines] = renderTable(columns.slice(0, -1), figures, screen.style, widthOf).split('\n');
  const hands = rows.map((row) => row[row.length - 1]);
  return `${titles}\n${hands.map((hand, at) => `${lines[at]}\n${hand && wrapped(hand, screen, '    ')}`).join('')}`;
}

/** Without this line, a cash-out would look like a wrong sum. */
function besideThePot({ name, net, invested, collected }: PlayerScore, digits: number, screen: Screen): string {
  const amount = difference(net + invested, collected);
  if (amount === 0) return '';
  const verb = amount > 0 ? 'was paid' : 'paid';
  const text = `${verb} ${grouped(Math.abs(amount), digits)} beside the pot, for a cash-out or insurance.`;
  return wrapped(`${printable(name)} ${text}`, screen);
}

const CSV_COLUMNS = ['street', 'board', 'name', 'action', 'amount', 'to', 'allIn', 'pot', 'cards', 'equity'];

/** A row for each action; a street's equities follow as rows whose action is `equity`. */
export function replayCsv({ streets }: Replay): string {
  const lines = streets.flatMap(({ street, boards, pot: potBefore, actions, equities }) => {
    const start = [street, boards.map((cards) => cards.join('')).join(' ')];
    const potAfter = actions.at(-1)?.pot ?? potBefore;
    return [
      ...actions.map(({ name, action, amount, to, allIn, pot }) =>
        csvLine([...start, name, action, amount, to, allIn, pot, null, null]),
      ),
      ...equities.map(({ name, cards, equity }) =>
        csvLine([...start, name, 'equity', null, null, null, potAfter, cards.join(''), equity]),
      ),
    ];
  });
  return csvLine(CSV_COLUMNS) + lines.join('');
}
