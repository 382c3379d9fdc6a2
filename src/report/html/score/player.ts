// One player's panel: the graph, the statistics, and a hero's results by position and by starting hand.

import { className, RANK_COUNT } from '../../../cards/card.js';
import type { Chart } from '../../../history/totals/hero/charts.js';
import type { GroupTotals } from '../../../history/totals/hero/groups.js';
import type { PlayerTotals } from '../../../history/totals/players/account.js';
import { STATISTICS, type StatisticName } from '../../../history/totals/players/statistics.js';
import { grouped, percent } from '../../../support/text.js';
import { lineChart } from '../../render/chart.js';
import { type Content, columns, dataTable, figures, type Html, heatMap, html, section } from '../../render/html.js';
import type { HeatCell } from '../../render/view.js';
import { money, moneyDigits, unitOf } from '../../shared/score/amounts.js';
import { FIGURES, type FigureName, frequency, HEADLINE, STATISTIC_TITLES } from '../../shared/score/figures.js';
import { counted, roomTitle } from '../../shared/score/wording.js';
import { cellsOf, figureColumns } from './cells.js';

/** The numbers of the colours that trackers give these lines. */
const [BLUE, ORANGE, GREEN, RED] = [0, 1, 2, 7];
const POSITION_FIGURES: readonly FigureName[] = ['hands', 'net', 'evNet', 'bb100', 'vpip', 'pfr', 'threeBet', 'wtsd'];
/** This share of the starting hands is within the colour scale, so that one great pot does not pale the rest. */
const SHARE_ON_SCALE = 0.95;

const THOUSANDS = ['n', 'µ', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];

const MEANINGS: Record<StatisticName, string> = {
  vpip: 'Called or raised preflop',
  pfr: 'Raised preflop',
  threeBet: 'Raised, facing one raise',
  cbet: 'Bet the flop as last raiser',
  wtsd: 'Showed down, after a flop',
  wwsf: 'Won, after a flop',
  wsd: 'Won at the showdown',
};

export const PLAYER_CSS = html`
  .figures + .chart, .missing + .chart, .chart + h3, .scroll + .columns { margin-top: 22px; }
  .heat .value { font-size: 11.5px; }
  .figures small { font-size: 0.9rem; font-weight: 400; }
  .missing { margin: 12px 0 0; color: var(--bad); font-weight: 550; }
  .bar { display: block; min-width: 120px; height: 10px; background: linear-gradient(var(--rule) 0 0) 50% / 1px 100% no-repeat; }
  .bar span { display: block; height: 100%; border-radius: 2px; background: currentColor; }
  @media (max-width: 520px) { .bar { min-width: 40px; } }
  .columns .note { margin: -6px 0 8px; }
`;

/** `missing` says how many hands the totals lack. */
export function playerSection({ player, timeline, byPosition, byHand }: Chart, missing: string | undefined): Html {
  const digits = moneyDigits([player]);
  const days = [...new Set([timeline.from, timeline.to].map((time) => time?.slice(0, 10)))].join(' to ');
  const hint = !player.hero && '. No player is marked as the hero; choose one with --hero';
  const cells = cellsOf(player, HEADLINE, digits);
  const points = timeline.points();
  const graph = lineChart({
    description: `${player.name}'s net, all-in EV, and net with and without showdown, in ${unitOf(player)}`,
    series: [
      { name: FIGURES.net.title, colour: GREEN, points: points.map(({ hands, net }) => [hands, net]) },
      { name: FIGURES.evNet.title, colour: ORANGE, points: points.map(({ hands, evNet }) => [hands, evNet]) },
      {
        name: FIGURES.showdownNet.title,
        colour: BLUE,
        thin: true,
        points: points.map(({ hands, showdownNet }) => [hands, showdownNet]),
      },
      {
        name: FIGURES.otherNet.title,
        colour: RED,
        thin: true,
        points: points.map(({ hands, net, showdownNet }) => [hands, net - showdownNet]),
      },
    ],
    x: { label: 'Hands, in order of time', minStep: 1 },
  });
  const statistics = statisticsPart(player, digits);
  return section(
    player.name,
    [roomTitle(player), days && `, ${days}`, hint],
    [
      figures(HEADLINE.map((name, at) => [FIGURES[name].title, cells[at]])),
      missing && html`<p class="missing">${missing}</p>`,
      graph,
      byPosition.length > 0 && positionsPart(byPosition, digits),
      byHand.some(({ hand }) => hand) ? columns([gridPart(byHand, player, digits), statistics]) : statistics,
    ],
  );
}

function positionsPart(groups: readonly GroupTotals[], digits: number): Content {
  const greatest = Math.max(...groups.map(({ net }) => Math.abs(net))) || 1;
  const rows = groups.map((group) => {
    const [hands, net, ...rest] = cellsOf(group, POSITION_FIGURES, digits);
    return [group.position ?? 'Unknown', hands, net, bar(group.net / greatest), ...rest];
  });
  const [hands, net, ...rest] = figureColumns(POSITION_FIGURES);
  return [html`<h3>By position</h3>`, dataTable([{ title: 'Position' }, hands, net, { title: '' }, ...rest], rows)];
}

/** From the middle, to the left for a loss. `length` runs from -1 to 1. */
function bar(length: number): Html {
  const extent = `margin-left:${percent(0.5 + Math.min(0, length) / 2, 1)};width:${percent(Math.abs(length) / 2, 1)}`;
  return html`<span class="bar"><span class="${length < 0 ? 'bad' : 'good'}" style="${extent}"></span></span>`;
}

function gridPart(groups: readonly GroupTotals[], player: PlayerTotals, digits: number): Content {
  const byName = new Map(groups.map((group) => [group.hand, group]));
  const sizes = groups.map(({ net }) => Math.abs(net)).sort((a, b) => a - b);
  const fullColour = sizes[Math.floor(sizes.length * SHARE_ON_SCALE)] || sizes[sizes.length - 1] || 1;
  const cellOf = (name: string): HeatCell => {
    const group = byName.get(name);
    if (!group) return { name, level: 0.5 };
    const { net, hands, stats } = group;
    const title = `${name}: ${money(net, digits)} in ${counted(hands, 'hand')}, VPIP ${frequency(stats.vpip, 0)}`;
    return { name, level: 0.5 + net / fullColour / 2, value: brief(net), title };
  };
  const ranks = Array.from({ length: RANK_COUNT }, (_, rank) => rank);
  const rows = ranks.map((row) => ranks.map((column) => cellOf(className(row * RANK_COUNT + column))));
  return [
    html`<h3>By starting hand</h3><p class="note">Net, in ${unitOf(player)}. Point at a hand for its sample.</p>`,
    heatMap({ description: `${player.name}'s net with each starting hand`, rows, ends: ['Lost', 'Won'] }),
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

function statisticsPart(player: PlayerTotals, digits: number): Content {
  const rows = STATISTICS.map((name) => {
    const statistic = player.stats[name];
    const sample = html`<span class="muted">${grouped(statistic.count)} of ${grouped(statistic.chances)}</span>`;
    return [html`<b>${STATISTIC_TITLES[name]}</b>`, MEANINGS[name], frequency(statistic, 1), sample];
  });
  const amounts: readonly FigureName[] = ['showdownNet', 'otherNet', 'rake'];
  const cells = cellsOf(player, amounts, digits);
  return [
    html`<h3>Statistics</h3>`,
    dataTable(
      [
        { title: '' },
        { title: '', wrap: true },
        { title: 'Rate', align: 'right' },
        { title: 'Sample', align: 'right' },
      ],
      rows,
    ),
    html`<h3>Where the money went</h3>`,
    figures(amounts.map((name, at) => [FIGURES[name].title, cells[at]])),
  ];
}
