// One hand street by street, for the terminal and as CSV.

import stringWidth from 'string-width';
import { MAX_PLAYERS } from '../cards/card.js';
import { gameOf } from '../evaluator/games.js';
import type { Replay, ReplayAction, ReplayStreet } from '../history/replay.js';
import type { PlayerScore } from '../history/score/lines.js';
import { difference } from '../history/totals/sums.js';
import { chance, counted, grouped, printable } from '../support/text.js';
import { toCsv } from './render/csv.js';
import { bySign, digitsFor, money, signed } from './render/numbers.js';
import { drawBlock, type Screen, wrapped } from './render/terminal.js';
import { type CsvValue, type Fields, figure, tableOf, toned } from './render/view.js';
import { unitOf } from './score/wording.js';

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

export function replayTable(replay: Replay, terminal: Screen): string {
  const screen = { ...terminal, measure: stringWidth };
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
  const nameWidth = Math.max(...players.map(({ name }) => stringWidth(printable(name))));
  const padded = (name: string): string => printable(name) + ' '.repeat(nameWidth - stringWidth(printable(name)));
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

function resultText(replay: Replay, digits: number, screen: Screen): string {
  const { players, pot, rake, payoutMatches } = replay;
  const { style } = screen;
  const takings = `pot ${grouped(pot ?? 0, digits)}, rake ${rake === null ? 'not recorded' : grouped(rake, digits)}`;
  return [
    `${style.bold('Result')}  ${style.dim(takings)}\n`,
    resultTable(replay, digits, screen),
    ...players.map((player) => besideThePot(player, digits, screen)),
    payoutMatches === false ? `${style.red('The pot was not paid as the cards say.')}\n` : '',
  ].join('');
}

/** The hands that were made are the last column or, where that is too wide, a line under each player. */
function resultTable({ players, allInStreet }: Replay, digits: number, screen: Screen): string {
  const fields: Fields<PlayerScore> = [
    { title: '  Player', cell: (player) => [`${markOf(player)} `, toned(player.hero && 'strong', player.name)] },
    { cell: ({ position }) => position ?? '' },
    { title: 'Cards', cell: ({ cards }) => cards?.join('') },
    figure('Stack', ({ stack }) => stack !== null && grouped(stack, digits)),
    figure('Put in', ({ invested }) => grouped(invested, digits)),
    figure('Net', ({ net }) => bySign(signed(net, digits))),
    Boolean(allInStreet) && figure('All-in EV', ({ evNet }) => bySign(money(evNet, Math.max(2, digits)))),
  ];
  const table = drawBlock(tableOf(players, [...fields, { cell: ({ hand }) => hand ?? '' }]), screen);
  if (table.split('\n').every((line) => stringWidth(line) <= screen.width)) return table;
  const [titles, ...lines] = drawBlock(tableOf(players, fields), screen).split('\n');
  const rows = players.map(({ hand }, at) => `${lines[at]}\n${hand ? wrapped(hand, screen, '    ') : ''}`);
  return `${titles}\n${rows.join('')}`;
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
  const rows = streets.flatMap(({ street, boards, pot: potBefore, actions, equities }) => {
    const board = boards.map((cards) => cards.join('')).join(' ');
    const pot = actions.at(-1)?.pot ?? potBefore;
    const shares = equities.map((known) => ({ ...known, action: 'equity', pot, cards: known.cards.join('') }));
    return [...actions, ...shares].map((row): Record<string, CsvValue> => ({ street, board, ...row }));
  });
  return toCsv(rows, CSV_COLUMNS);
}
