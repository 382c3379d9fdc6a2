// The table of `score`: one screen, unless a list, groups or everything was asked for.
import stringWidth from 'string-width';
import type { HandLocation } from '../../history/score/lines.js';
import { moneyKeyOf, type PlayerTotals } from '../../history/totals/accounts.js';
import { type GroupTotals, groupKeysOf } from '../../history/totals/groups.js';
import type { ListedHand, Swing } from '../../history/totals/hand-list.js';
import { pagesOf, type SortKey } from '../../history/totals/order.js';
import type { GroupRequest, ScoreRequest, Summary } from '../../history/totals/scoring.js';
import type { StatisticName } from '../../history/totals/sums.js';
import { withFlags } from '../../support/errors.js';
import { counted, grouped, printable } from '../../support/text.js';
import { bySign, money, signed, size } from '../render/numbers.js';
import { drawBlock, drawText, type Screen, wrapped } from '../render/terminal.js';
import { type Field, type Fields, figure, type Text, tableOf, toned } from '../render/view.js';
import type { ScorePrinter } from './data.js';
import {
  cardLists,
  type FigureName,
  figureFields,
  figureOf,
  frequency,
  groupKeyField,
  handName,
  headlineOf,
  RESULTS,
  STATISTIC_NAMES,
  STATISTICS_IN_PLAY,
  SWING_FIELDS,
} from './fields.js';
import {
  auditLine,
  countsLine,
  filterLine,
  locationOf,
  missingLine,
  moneyDigits,
  type RoomPlayers,
  roomsOf,
  roomTitle,
  unitOf,
} from './wording.js';

/** Of a terminal's usual 24, the prompt takes one. */
const SCREEN_LINES = 23;
/** A long table repeats its titles after so many rows. */
const PAGE_ROWS = { list: 100, groups: 500 } as const;
const SHOWN = { others: 5, swings: 3, players: 10, rooms: 3, playersOfFurtherRooms: 3, problems: 3 } as const;
const LONGEST = { name: 24, location: 30 } as const;
const REPLAY_HINT = 'To see a hand: runout replay PATH --hand HAND --line LINE';
const HERO_HINT = 'No hand marks a hero; --hero NAME follows one player.';

/** In each of these lists, the least important comes last, and is the first to go on a narrow terminal. */
const LESSER_STATISTICS = ['wtsd', 'steal', 'foldToThreeBet', 'cbet', 'wsd', 'aggression', 'wwsf'] as const;
const LEAST_STATISTICS = ['foldToSteal', 'foldToCbet', 'rfi', 'fourBet'] as const;
const STATISTIC_ORDER = ['vpip', 'pfr', 'threeBet', ...LESSER_STATISTICS, ...LEAST_STATISTICS] as const;
const PLAYER_ORDER: readonly FigureName[] = [
  ...(['evNet', 'bb100', 'vpip', 'pfr', 'threeBet', 'luck', 'evBb100'] as const),
  ...LESSER_STATISTICS,
  ...LEAST_STATISTICS,
];
const GROUP_ORDER: readonly FigureName[] = [
  ...(['bb100', 'evPerTournament', 'vpip', 'pfr', 'evNet', 'threeBet'] as const),
  ...LESSER_STATISTICS,
  ...LEAST_STATISTICS,
];

interface ScoreScreen extends Screen {
  /** Show every row, and cut no name short. */
  all: boolean;
}

export function tablePrinter(request: ScoreRequest, terminal: Screen, all: boolean): ScorePrinter {
  const screen: ScoreScreen = { ...terminal, measure: widthOf, all };
  const waiting: ListedHand[] = [];
  const sort = request.list?.sort;
  let hasListed = false;
  return {
    part({ listed }) {
      hasListed ||= listed.length > 0;
      waiting.push(...listed);
      let text = '';
      while (waiting.length > PAGE_ROWS.list) text += `${listTable(waiting.splice(0, PAGE_ROWS.list), sort, screen)}\n`;
      return text;
    },
    *summary(summary) {
      const { filter } = request;
      const chosen = filter ? drawBlock({ line: filterLine(filter, summary.hands.scored) }, screen) : '';
      const closing = chosen + closingLines(summary, screen);
      if (hasListed) yield `${listTable(waiting, sort, screen)}${screen.style.dim(REPLAY_HINT)}\n\n`;
      for (const section of sectionsOf(summary, request, SCREEN_LINES - linesIn(closing), screen)) yield `${section}\n`;
      yield closing;
    },
  };
}

/** `room` is the number of lines that the first screen has left. */
function* sectionsOf(
  summary: Summary,
  request: ScoreRequest,
  room: number,
  screen: ScoreScreen,
): Generator<string, void> {
  const { style, all } = screen;
  const { groups, list } = request;
  const rooms = roomsOf(summary.players, all ? Infinity : SHOWN.players);
  const heroes = rooms.flatMap(({ players }) => players.filter(({ hero }) => hero)).sort((a, b) => b.hands - a.hands);
  const missing = missingLine(summary);
  const warning = missing ? `${style.yellow(missing)}\n` : '';
  const isFocused = Boolean(groups ?? list) && heroes.length > 0;
  let sections: Iterable<string>;
  if (heroes.length === 0) sections = roomTables(rooms, `${warning}${style.dim(HERO_HINT)}\n`, screen);
  else if (all) {
    yield* heroes.map((hero) => heroBlock(hero, warning, screen));
    sections = roomTables(rooms, '', screen);
  } else {
    const block = heroBlock(heroes[0], warning, screen);
    const rows = Math.min(SHOWN.others, Math.max(2, room - linesIn(block) - 3));
    const opponents = isFocused ? 0 : playersIn(rooms) - heroes.length;
    const others = heroes.length > 1 ? otherAccounts(heroes.slice(1), opponents, rows, screen) : '';
    sections = [block, others || mostMetOpponents(rooms[0], opponents, rows, screen)].filter(Boolean);
  }
  let linesLeft = room;
  for (const section of sections) {
    linesLeft -= linesIn(section) + 1;
    yield section;
  }
  if (groups && summary.groups) yield* groupTables(summary.groups, groups, screen);
  const fitting = isFocused ? 0 : Math.max(0, Math.min(SHOWN.swings, linesLeft - 2));
  const swings = all ? summary.swings : summary.swings.slice(0, fitting);
  if (swings.length > 0) yield swingsTable(swings, screen);
}

function linesIn(text: string): number {
  return text.split('\n').length - 1;
}

/** Beyond ASCII, string-width takes much time and memory, which the tables' own signs need not cost. */
function widthOf(text: string): number {
  return stringWidth(text.replace(/[±–…]/g, '-'));
}

/** At most `width` columns of printable `text`, from its start or from its end. */
function clipped(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  if (widthOf(text) <= width) return text;
  const letters = keep === 'start' ? [...text] : [...text].reverse();
  let room = width - '…'.length;
  const end = letters.findIndex((letter) => {
    room -= widthOf(letter);
    return room < 0;
  });
  const kept = letters.slice(0, end);
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

function table<Row>(rows: readonly Row[], fields: Fields<Row>, screen: Screen): string {
  return drawBlock(tableOf(rows, fields), screen);
}

function heading(title: Text, details: string, { style }: Screen): string {
  return `${drawText([toned('strong', title), details && `  ${details}`], style)}\n`;
}

function nameCell({ name }: { name: string }, { all }: ScoreScreen): string {
  return all ? name : clipped(printable(name), LONGEST.name);
}

/** A hero's results and statistics. `warning` stands beside the results. */
function heroBlock(hero: PlayerTotals, warning: string, screen: ScoreScreen): string {
  const spare: FigureName[] = hero.tournaments === null ? ['luck', 'evBb100'] : ['evBb100', 'evNet', 'bb100'];
  const rake: Text = hero.stakes !== 'tournament' && [
    hero.rake === null ? ' Rake ' : ' Rake paid ',
    figureOf(hero, 'rake'),
    '.',
  ];
  const line = ['With showdown ', figureOf(hero, 'showdownNet'), ', without ', figureOf(hero, 'otherNet'), '.', rake];
  const rows = screen.all ? [...pagesOf(STATISTICS_IN_PLAY, STATISTICS_IN_PLAY.length / 2)] : [STATISTICS_IN_PLAY];
  return [
    heading(nameCell(hero, screen), roomTitle(hero), screen),
    table([hero], figureFields(headlineOf(hero), {}, spare), screen),
    warning,
    drawBlock({ line }, screen),
    ...rows.map((names) => `\n${statisticsTable(hero, names, screen)}`),
  ].join('');
}

function statisticsTable({ stats }: PlayerTotals, names: readonly StatisticName[], screen: Screen): string {
  const fields = names.map(
    (name): Field<'rate' | 'sample'> => ({
      ...figure(STATISTIC_NAMES[name][0], (row) =>
        row === 'rate' ? frequency(stats[name], 1) : toned('muted', grouped(stats[name].chances)),
      ),
      spare: STATISTIC_ORDER.indexOf(name),
    }),
  );
  return table(
    ['rate', 'sample'],
    [{ cell: (row) => row === 'sample' && toned('muted', 'out of') }, ...fields],
    screen,
  );
}

/** Heroes, each in their own money, in at most `rows` lines below the titles. */
function otherAccounts(heroes: readonly PlayerTotals[], opponents: number, rows: number, screen: ScoreScreen): string {
  const shown = heroes.slice(0, heroes.length > rows || opponents > 0 ? rows - 1 : rows);
  const fields: Fields<PlayerTotals> = [
    { title: 'Also as', cell: (hero) => nameCell(hero, screen) },
    { title: 'Site', cell: ({ site }) => site ?? '' },
    { title: 'Money', cell: (hero) => (hero.stakes === 'tournament' ? tournamentsOf(hero) : unitOf(hero)) },
    ...figureFields([...RESULTS, ...STATISTICS_IN_PLAY], {}, PLAYER_ORDER),
  ];
  return (
    table(shown, fields, screen) + moreLine({ account: heroes.length - shown.length, opponent: opponents }, screen)
  );
}

function tournamentsOf({ tournaments }: PlayerTotals): string {
  return tournaments === null ? 'tournament' : counted(tournaments, 'tournament');
}

/** `room` is that of the only hero, who comes first in it. */
function mostMetOpponents(room: RoomPlayers, opponents: number, rows: number, screen: ScoreScreen): string {
  const shown = room.players.slice(1, 1 + (opponents > rows ? rows - 1 : opponents));
  const text = shown.length > 0 ? playersTable('Opponent', shown, screen) : '';
  return text + moreLine({ player: opponents - shown.length }, screen);
}

/** Players who share a site and a kind of money. */
function playersTable(title: string, players: readonly PlayerTotals[], screen: ScoreScreen): string {
  const name: Field<PlayerTotals> = {
    title,
    cell: (player) => toned(player.hero && 'strong', nameCell(player, screen)),
  };
  const figures = figureFields([...RESULTS, ...STATISTICS_IN_PLAY], { digits: moneyDigits(players) }, PLAYER_ORDER);
  return table(players, [name, ...figures], screen);
}

function* roomTables(rooms: readonly RoomPlayers[], notes: string, screen: ScoreScreen): Generator<string, void> {
  const { all } = screen;
  const first = rooms.length > 1 ? SHOWN.playersOfFurtherRooms : undefined;
  const shown = rooms
    .slice(0, all ? undefined : SHOWN.rooms)
    .map(({ players }, at) => (all ? players : players.slice(0, at === 0 ? first : SHOWN.playersOfFurtherRooms)));
  const rest = moreLine({ player: playersIn(rooms) - shown.flat().length }, screen);
  for (const [at, players] of shown.entries()) {
    const tables = [...pagesOf(players)].map((page) => playersTable('Player', page, screen));
    const title = heading(roomTitle(players[0]), '', screen);
    yield `${title}${tables.join('\n')}${at === 0 ? notes : ''}${at === shown.length - 1 ? rest : ''}`;
  }
}

function playersIn(rooms: readonly RoomPlayers[]): number {
  return rooms.reduce((sum, { count }) => sum + count, 0);
}

/** `hidden` has the number of rows that are not shown, by their noun. */
function moreLine(hidden: Record<string, number>, { style }: Screen): string {
  const parts = Object.entries(hidden).filter(([, count]) => count > 0);
  const text = parts.map(([noun, count], at) => counted(count, at === 0 ? `more ${noun}` : noun)).join(' and ');
  return text && `${style.dim(`… and ${text}; --all lists them`)}\n`;
}

/** A table for each kind of money. */
function* groupTables(groups: Iterable<GroupTotals>, request: GroupRequest, screen: Screen): Generator<string, void> {
  let page: GroupTotals[] = [];
  for (const group of groups) {
    if (page.length === PAGE_ROWS.groups || (page.length > 0 && moneyKeyOf(page[0]) !== moneyKeyOf(group))) {
      yield groupTable(page, request, screen);
      page = [];
    }
    page.push(group);
  }
  if (page.length > 0) yield groupTable(page, request, screen);
}

function groupTable(groups: readonly GroupTotals[], { by, order }: GroupRequest, screen: Screen): string {
  const [first] = groups;
  const sort = order?.sort;
  const isEachOne = by.includes('tournament');
  const names: FigureName[] = ['hands', 'net', 'evNet', 'bb100', ...STATISTICS_IN_PLAY];
  if (sort === 'luck') names.splice(names.indexOf('bb100'), 0, 'luck');
  if (first.tournaments !== null && !isEachOne) names.splice(names.indexOf('vpip'), 0, 'evPerTournament');
  // Groups are sorted by their chips, and within one tournament those do compare.
  const amounts = { digits: moneyDigits(groups), inChips: isEachOne || (sort !== undefined && sort !== 'bb') };
  const spare = GROUP_ORDER.filter((name) => name !== (sort === 'ev' ? 'evNet' : sort === 'bb' && 'bb100'));
  const details = [groups.every(({ site }) => site === first.site) && first.site, unitOf(first)];
  return (
    heading(`By ${by.join(' and ').replace('-', ' ')}`, details.filter(Boolean).join(', '), screen) +
    table(groups, [...groupKeysOf(by).map(groupKeyField), ...figureFields(names, amounts, spare)], screen)
  );
}

/**
 * What the list is sorted by is never left out. Nor is what `replay` needs: the id and the line or, for a hand without
 * an id, the file.
 */
function listTable(hands: readonly ListedHand[], sort: SortKey | undefined, screen: ScoreScreen): string {
  const digits = moneyDigits(hands);
  const isMixed = hands.some((hand) => moneyKeyOf(hand) !== moneyKeyOf(hands[0]));
  const unit = (hand: ListedHand): string => printable(unitOf(hand).replace('tournament ', ''));
  const result = (title: string, amountOf: (hand: ListedHand) => number): Field<ListedHand> =>
    figure(title, (hand) => bySign(money(amountOf(hand), digits)));
  const spareUnless = (key: SortKey, spare: number): { spare: number } => ({ spare: sort === key ? 0 : spare });
  const fields: Fields<ListedHand> = [
    hands.some(({ id }) => id !== null) && { title: 'Hand', cell: ({ id }) => id ?? '' },
    hands.some(({ name }) => name !== hands[0].name) && {
      title: 'Player',
      cell: (hand) => nameCell(hand, screen),
      spare: 2,
    },
    { title: 'Day', cell: ({ time }) => time?.split('T')[0], ...spareUnless('time', 4) },
    { title: 'Time', cell: ({ time }) => time?.split('T')[1]?.slice(0, 'hh:mm'.length), ...spareUnless('time', 8) },
    { title: 'Pos', cell: ({ position }) => position ?? '', spare: 1 },
    { title: 'Cards', cell: ({ cards }) => cardLists([cards ?? []]) },
    { title: 'Board', cell: ({ board, otherBoards }) => [cardLists([board]), otherBoards.length > 0 && '…'], spare: 3 },
    { ...figure('Pot', ({ pot }: ListedHand) => pot !== null && size(pot, digits)), ...spareUnless('pot', 6) },
    result(isMixed ? 'Net' : `Net ${unit(hands[0])}`, ({ net }) => net),
    { ...result('EV', ({ evNet }) => evNet), ...spareUnless('ev', 5) },
    sort === 'luck' && result('Luck', ({ luck }) => luck),
    isMixed && { title: 'Money', cell: unit },
    sort === 'bb' && figure('bb', ({ net, bigBlind }) => (bigBlind ? signed(net / bigBlind, 1) : '')),
    { title: 'File', cell: ({ file }) => file, spare: screen.all || hands.some(({ id }) => id === null) ? 0 : 7 },
    figure('Line', ({ line }) => String(line)),
  ];
  return table(hands, fields, screen);
}

function swingsTable(swings: readonly Swing[], screen: ScoreScreen): string {
  const { street, cards, against, equity, luck, luckBb } = SWING_FIELDS;
  const nameOf = (swing: Swing): string =>
    clipped(printable(handName(swing)), screen.all ? Infinity : LONGEST.location, 'end');
  const fields: Fields<Swing> = [
    { title: 'All-in swings', cell: nameOf },
    { title: 'Player', cell: (swing) => nameCell(swing, screen), spare: swings.every(({ hero }) => hero) ? 5 : 1 },
    ...[street, cards, against, equity, luck, luckBb],
  ];
  return table(swings, fields, screen);
}

type Problem = HandLocation & { reason: string };

/** How many hands were met and checked, and which were left out or paid wrongly. */
function closingLines(summary: Summary, screen: ScoreScreen): string {
  const { audit, hands, leftOut } = summary;
  const { red, yellow } = screen.style;
  const withStatus = (status: string): Problem[] => leftOut.filter((hand) => hand.status === status);
  const mismatches = audit.mismatches.map((hand) => ({ ...hand, reason: hand.id === null ? '' : `hand ${hand.id}` }));
  const checked = auditLine(summary);
  // Where hands were rejected, those are what the room is for.
  const mostSkipped = hands.rejected > 0 ? 1 : SHOWN.problems;
  return [
    wrapped(countsLine(summary), screen),
    problemLines(red('rejected'), withStatus('rejected'), hands.rejected, SHOWN.problems, screen),
    problemLines(yellow('skipped'), withStatus('skipped'), hands.skipped, mostSkipped, screen),
    checked ? wrapped(checked, screen) : '',
    problemLines(red('mismatch'), mismatches, audit.mismatched, SHOWN.problems, screen),
  ].join('');
}

function problemLines(
  label: string,
  problems: readonly Problem[],
  count: number,
  most: number,
  screen: ScoreScreen,
): string {
  const shown = screen.all ? problems : problems.slice(0, most);
  const lines = shown.map((problem) => problemLine(`  ${label} `, problem, screen)).join('');
  if (count === shown.length) return lines;
  const flag = screen.all || count > problems.length ? '--format jsonl' : '--all';
  return `${lines}${screen.style.dim(`  … and ${grouped(count - shown.length)} more; ${flag} lists them`)}\n`;
}

function problemLine(start: string, problem: Problem, screen: ScoreScreen): string {
  const [location, reason] = [printable(locationOf(problem)), printable(withFlags(problem.reason))];
  const line = start + [location, reason].filter(Boolean).join(': ');
  if (widthOf(line) <= screen.width) return `${line}\n`;
  const fitted = screen.all ? location : clipped(location, screen.width - widthOf(start), 'end');
  return `${start}${fitted}\n${reason && wrapped(reason, screen, '    ')}`;
}
