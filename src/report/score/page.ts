// The report of `score`: a panel for each hero, then the totals, the swings and what was left out.
import { gameOf } from '../../evaluator/games.js';
import type { HandReference } from '../../history/score/lines.js';
import type { PlayerTotals } from '../../history/totals/accounts.js';
import type { Chart, TimelinePoint } from '../../history/totals/charts.js';
import type { HandFilter } from '../../history/totals/filter.js';
import type { GroupKey, GroupTotals } from '../../history/totals/groups.js';
import type { LeftOut } from '../../history/totals/hand-counts.js';
import type { Swing } from '../../history/totals/hand-list.js';
import type { Summary } from '../../history/totals/scoring.js';
import type { StatisticName } from '../../history/totals/sums.js';
import { withFlags } from '../../support/errors.js';
import { counted, grouped } from '../../support/text.js';
import { lineChart } from '../render/chart.js';
import {
  blockToHtml,
  type Content,
  columns,
  figures,
  type Html,
  heatMap,
  html,
  renderPage,
  section,
  textToHtml,
  toHtml,
} from '../render/html.js';
import { money, signed } from '../render/numbers.js';
import { type Block, classGrid, figure, type HeatCell, type Section, tableOf, toned } from '../render/view.js';
import {
  type FigureName,
  figureFields,
  figureOf,
  frequency,
  groupKeyField,
  headlineOf,
  RESULTS,
  STATISTIC_NAMES,
  STATISTICS_IN_PLAY,
  SWING_FIELDS,
  titleOf,
} from './fields.js';
import {
  auditLine,
  countsLine,
  filterLine,
  locationOf,
  missingLine,
  moneyDigits,
  roomsOf,
  roomTitle,
  unitOf,
} from './wording.js';

const PLAYERS_SHOWN = 25;
const ROOMS_SHOWN = 30;
const PLAYER_FIGURES: readonly FigureName[] = [...RESULTS, 'vpip', 'pfr', 'threeBet', 'wtsd'];
const GROUP_FIGURES: readonly FigureName[] = ['evNet', 'evBb100', 'vpip', 'pfr', 'rfi', 'threeBet', 'wtsd'];
/** The numbers of the colours that trackers give these lines. */
const [BLUE, ORANGE, GREEN, RED] = [0, 1, 2, 7];
/** This share of the starting hands is within the colour scale, so that one great pot does not pale the rest. */
const SHARE_ON_SCALE = 0.95;
const THOUSANDS = ['n', 'µ', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];

const CSS = html`
  h3 { margin-top: 22px; }
  .columns h3:first-child { margin-top: 0; }
  .figures + .chart, .missing + .chart, .scroll + .columns { margin-top: 22px; }
  .figures .muted { font-size: 0.9rem; font-weight: 400; }
  .heat .value { font-size: 11.5px; }
  .missing { margin: 12px 0 0; color: var(--bad); font-weight: 550; }
  .data td:has(.bar) { width: 14%; }
  h3 + .note { margin: -6px 0 8px; }
`;

export function scorePage(summary: Summary, charts: readonly Chart[], filter: HandFilter | undefined): string {
  const { hands, warnings, swings, audit } = summary;
  const warned: Section = { title: 'Warnings', blocks: warnings.map((warning) => ({ line: withFlags(warning) })) };
  return renderPage({
    title: 'Hand history report',
    subtitle: [
      filter && html`<b>${filterLine(filter, hands.scored)}</b> `,
      countsLine(summary),
      ' ',
      auditLine(summary),
    ],
    css: CSS,
    body: [
      warnings.length > 0 && toHtml([warned]),
      charts.map((chart) => playerPanel(chart, missingLine(summary))),
      totalsPanel(summary),
      swings.length > 0 && toHtml([swingsSection(swings)]),
      audit.mismatched > 0 && toHtml([mismatchSection(summary)]),
      toHtml([leftOutSection(summary)]),
    ],
  });
}

/** `missing` says how many hands the totals lack. */
function playerPanel(
  { player, from, to, points, byPosition, byStack, byHand }: Chart,
  missing: string | undefined,
): Html {
  const days = [...new Set([from, to].map((time) => time?.slice(0, 10)))].join(' to ');
  const hint = !player.hero && '. No player is marked as the hero; choose one with --hero';
  const statistics = statisticsPart(player);
  return section(
    player.name,
    [roomTitle(player), days && `, ${days}`, hint],
    [
      tiles(player, headlineOf(player)),
      missing && html`<p class="missing">${missing}</p>`,
      graph(player, points),
      groupsPart('By position', 'position', byPosition),
      byStack.some(({ stack }) => stack) && groupsPart('By stack depth', 'stack', byStack),
      byHand.some(({ hand }) => hand) ? columns([gridPart(byHand, player), statistics]) : statistics,
    ],
  );
}

function tiles(player: PlayerTotals, names: readonly FigureName[]): Html {
  return figures(names.map((name) => [titleOf(name), textToHtml(figureOf(player, name))]));
}

function resultUnit(player: PlayerTotals): string {
  return player.stakes === 'tournament' ? 'big blinds' : unitOf(player);
}

function netOf({ stakes, net, netBb }: GroupTotals): number {
  return stakes === 'tournament' ? (netBb ?? 0) : net;
}

function graph(player: PlayerTotals, points: readonly TimelinePoint[]): Html {
  const line = (name: FigureName, colour: number, thin: boolean, amountOf: (point: TimelinePoint) => number) => ({
    name: titleOf(name),
    colour,
    thin,
    points: points.map((point) => [point.hands, amountOf(point)] as const),
  });
  return lineChart({
    description: `${player.name}'s net, all-in EV, and net with and without showdown, in ${resultUnit(player)}`,
    series: [
      line('net', GREEN, false, ({ net }) => net),
      line('evNet', ORANGE, false, ({ evNet }) => evNet),
      line('showdownNet', BLUE, true, ({ showdownNet }) => showdownNet),
      line('otherNet', RED, true, ({ net, showdownNet }) => net - showdownNet),
    ],
    x: { label: `Hands, in order of time; results in ${resultUnit(player)}`, minStep: 1 },
  });
}

function groupsPart(title: string, key: GroupKey, groups: readonly GroupTotals[]): Content {
  const amounts = { digits: moneyDigits(groups) };
  const greatest = Math.max(...groups.map((group) => Math.abs(netOf(group)))) || 1;
  const table = tableOf(groups, [
    groupKeyField(key),
    ...figureFields(['hands', 'net'], amounts),
    { cell: (group) => ({ bar: netOf(group) / greatest, isSigned: true }) },
    ...figureFields(GROUP_FIGURES, amounts),
  ]);
  return groups.length > 0 && [html`<h3>${title}</h3>`, blockToHtml(table)];
}

function gridPart(groups: readonly GroupTotals[], player: PlayerTotals): Content {
  const byName = new Map(groups.map((group) => [group.hand, group]));
  const sizes = groups.map((group) => Math.abs(netOf(group))).sort((a, b) => a - b);
  const fullColour = sizes[Math.floor(sizes.length * SHARE_ON_SCALE)] || sizes[sizes.length - 1] || 1;
  const cellOf = (name: string): HeatCell => {
    const group = byName.get(name);
    if (!group) return { name, level: 0.5 };
    const net = netOf(group);
    const amount = player.stakes === 'tournament' ? `${signed(net, 1)} bb` : money(net, moneyDigits([player]));
    const title = `${name}: ${amount} in ${counted(group.hands, 'hand')}, VPIP ${frequency(group.stats.vpip, 0)}`;
    return { name, level: 0.5 + net / fullColour / 2, value: brief(net), title };
  };
  const description = `${player.name}'s net with each starting hand`;
  return [
    html`<h3>By starting hand</h3><p class="note">Net, in ${resultUnit(player)}. Point at a hand for its sample.</p>`,
    heatMap({ description, rows: classGrid(gameOf(), cellOf), ends: ['Lost', 'Won'] }),
  ];
}

/** An amount in about four characters: `1.2`, `-.25`, `-340`, `12k`. */
function brief(amount: number): string {
  const size = Math.abs(Number(amount.toPrecision(3)));
  if (size === 0) return '0';
  if (size >= 0.01 && size < 1) return amount.toFixed(2).replace('0.', '.');
  const thousands = Math.floor(Math.log10(size) / 3);
  const scaled = amount / 1000 ** thousands;
  return Number(scaled.toFixed(Math.abs(scaled) < 10 ? 1 : 0)) + THOUSANDS[thousands + THOUSANDS.indexOf('')];
}

function statisticsPart(player: PlayerTotals): Content {
  const { stats } = player;
  const table = tableOf<StatisticName>(STATISTICS_IN_PLAY, [
    { cell: (name) => toned('strong', STATISTIC_NAMES[name][0]) },
    { cell: (name) => STATISTIC_NAMES[name][1], wrap: true },
    figure('Rate', (name) => frequency(stats[name], 1)),
    figure('Sample', (name) => toned('muted', `${grouped(stats[name].count)} of ${grouped(stats[name].chances)}`)),
  ]);
  const amounts: FigureName[] = ['showdownNet', 'otherNet'];
  if (player.stakes !== 'tournament') amounts.push('rake');
  return [html`<h3>Statistics</h3>`, blockToHtml(table), html`<h3>Where the money went</h3>`, tiles(player, amounts)];
}

function andMore(count: number, noun: string, format: string): Block | false {
  return count > 0 && { note: `And ${counted(count, `more ${noun}`)}: --format ${format} lists them.` };
}

function totalsPanel(summary: Summary): Content {
  const rooms = roomsOf(summary.players, PLAYERS_SHOWN);
  const shown = rooms.slice(0, ROOMS_SHOWN).map(({ players }) => players.slice(0, PLAYERS_SHOWN));
  const tables = shown.map((players) => {
    const table = tableOf<PlayerTotals>(players, [
      { title: 'Player', cell: ({ name, hero }) => toned(hero && 'strong', name) },
      ...figureFields(PLAYER_FIGURES, { digits: moneyDigits(players) }),
    ]);
    return [html`<h3>${roomTitle(players[0])}</h3>`, blockToHtml(table)];
  });
  const hidden = rooms.reduce((sum, { count }) => sum + count, 0) - shown.flat().length;
  const note = [
    'Luck is net less all-in EV. Win rates come with their 95% confidence intervals. ',
    missingLine(summary),
  ];
  return rooms.length > 0 && section('Totals', note, [tables, blockToHtml(andMore(hidden, 'player', 'csv'))]);
}

function swingsSection(swings: readonly Swing[]): Section {
  const { luck, luckBb, equity, cards, against, boards, street } = SWING_FIELDS;
  // What matters most comes first, where a phone shows it.
  const table = tableOf<Swing>(swings, [
    ...[luck, luckBb, equity, cards, against, boards, street],
    { title: 'Player', cell: ({ name }) => name },
    { title: 'Hand', cell: (swing) => swing.id ?? locationOf(swing) },
  ]);
  const note = 'Where the cards that came after the betting made the most difference, in big blinds.';
  return { title: 'Biggest all-in swings', note, blocks: [table] };
}

const PLACE = { title: 'File and line', wrap: true, cell: locationOf };

function mismatchSection({ audit: { mismatches, mismatched } }: Summary): Section {
  const table = tableOf<HandReference>(mismatches, [PLACE, { title: 'Hand', cell: ({ id }) => id ?? '' }]);
  return {
    title: 'Pots not paid as the cards say',
    note: 'They are counted as they were paid.',
    blocks: [table, andMore(mismatched - mismatches.length, 'hand', 'jsonl')],
  };
}

function leftOutSection({ hands, leftOut }: Summary): Section {
  const duplicates =
    hands.duplicate > 0 && `${counted(hands.duplicate, 'duplicate')}: a hand that is met again counts once.`;
  if (leftOut.length === 0) return { title: 'Left out', note: duplicates || 'Nothing.', blocks: [] };
  const rejectedFirst = leftOut.toSorted((a, b) => Number(a.status === 'skipped') - Number(b.status === 'skipped'));
  const table = tableOf<LeftOut>(rejectedFirst, [
    PLACE,
    { title: 'Status', cell: ({ status }) => status },
    { title: 'Reason', wrap: true, cell: ({ reason }) => withFlags(reason) },
  ]);
  const rest = andMore(hands.skipped + hands.rejected - leftOut.length, 'hand', 'jsonl');
  return { title: 'Left out', note: duplicates, blocks: [table, rest] };
}
