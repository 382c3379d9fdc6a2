import type { HandFilter } from '../../../history/totals/filter/hand-filter.js';
import type { Chart } from '../../../history/totals/hero/charts.js';
import type { Swing } from '../../../history/totals/players/swings.js';
import type { Summary } from '../../../history/totals/scoring.js';
import { chance } from '../../../support/text.js';
import { type Content, cardFaces, dataTable, type Html, html, renderPage, section } from '../../render/html.js';
import { money, moneyDigits, signed } from '../../shared/score/amounts.js';
import { type FigureName, HEADLINE } from '../../shared/score/figures.js';
import {
  auditLine,
  counted,
  countsLine,
  filterLine,
  locationOf,
  missingLine,
  roomsOf,
  roomTitle,
} from '../../shared/score/wording.js';
import { bySign, cellsOf, figureColumns } from './cells.js';
import { PLAYER_CSS, playerSection } from './player.js';

const PLAYERS_SHOWN = 25;
const ROOMS_SHOWN = 30;
const PLAYER_FIGURES: readonly FigureName[] = [...HEADLINE, 'vpip', 'pfr', 'threeBet', 'wtsd'];

export function scorePage(summary: Summary, charts: readonly Chart[], filter: HandFilter | undefined): string {
  const { hands, warnings, swings } = summary;
  return renderPage({
    title: 'Hand history report',
    subtitle: [
      filter && html`<b>${filterLine(filter, hands.scored)}</b> `,
      countsLine(summary),
      ' ',
      auditLine(summary),
    ],
    css: html`${PLAYER_CSS} h3 { margin-top: 18px; } .columns h3:first-child { margin-top: 0; }`,
    body: [
      warnings.length > 0 &&
        section(
          'Warnings',
          null,
          warnings.map((warning) => html`<p>${warning}</p>`),
        ),
      charts.map((chart) => playerSection(chart, missingLine(summary))),
      totalsSection(summary),
      swings.length > 0 && swingsSection(swings),
      mismatchSection(summary),
      leftOutSection(summary),
    ],
  });
}

function andMore(count: number, noun: string, format: string): Content {
  return count > 0 && html`<p class="note">And ${counted(count, `more ${noun}`)}: --format ${format} lists them.</p>`;
}

function totalsSection(summary: Summary): Content {
  const rooms = roomsOf(summary.players, PLAYERS_SHOWN);
  const shown = rooms.slice(0, ROOMS_SHOWN).map(({ players }) => players.slice(0, PLAYERS_SHOWN));
  const tables = shown.map((players) => {
    const digits = moneyDigits(players);
    const rows = players.map((player) => [
      player.hero ? html`<b>${player.name}</b>` : player.name,
      ...cellsOf(player, PLAYER_FIGURES, digits),
    ]);
    const columns = [{ title: 'Player' }, ...figureColumns(PLAYER_FIGURES)];
    return [html`<h3>${roomTitle(players[0])}</h3>`, dataTable(columns, rows)];
  });
  const hidden = rooms.reduce((sum, { count }) => sum + count, 0) - shown.flat().length;
  const note = [
    'Luck is net less all-in EV. Win rates come with their 95% confidence intervals. ',
    missingLine(summary),
  ];
  return rooms.length > 0 && section('Totals', note, [tables, andMore(hidden, 'player', 'csv')]);
}

function swingsSection(swings: readonly Swing[]): Html {
  // What matters most comes first, where a phone shows it.
  const numbers = ['Luck', 'bb', 'Equity'].map((title) => ({ title, align: 'right' as const }));
  const titles = ['Cards', 'Against', 'Board', 'All in', 'Player', 'Hand'].map((title) => ({ title }));
  const stacked = (lists: readonly string[][]): Content => lists.map((cards) => html`<div>${cardFaces(cards)}</div>`);
  const rows = swings.map((swing) => [
    bySign(money(swing.luck, moneyDigits([swing]))),
    swing.luckBb === null ? '' : signed(swing.luckBb, 0),
    chance(swing.equity, 1),
    cardFaces(swing.cards),
    stacked(swing.against),
    stacked(swing.boards),
    swing.street,
    swing.name,
    html`<span title="${locationOf(swing)}">${swing.id ?? locationOf(swing)}</span>`,
  ]);
  const note = 'Where the cards that came after the betting made the most difference, in big blinds.';
  return section('Biggest all-in swings', note, dataTable([...numbers, ...titles], rows));
}

function mismatchSection({ audit: { mismatches, mismatched } }: Summary): Content {
  if (mismatched === 0) return null;
  const rows = mismatches.map((hand) => [locationOf(hand), hand.id]);
  return section('Pots not paid as the cards say', 'They are counted as they were paid.', [
    dataTable([{ title: 'File and line', wrap: true }, { title: 'Hand' }], rows),
    andMore(mismatched - rows.length, 'hand', 'jsonl'),
  ]);
}

function leftOutSection({ hands, leftOut }: Summary): Html {
  const duplicates =
    hands.duplicate > 0 && `${counted(hands.duplicate, 'duplicate')}: a hand that is met again counts once.`;
  if (leftOut.length === 0) return section('Left out', duplicates || 'Nothing.', null);
  const rejectedFirst = leftOut.toSorted((a, b) => Number(a.status === 'skipped') - Number(b.status === 'skipped'));
  const rows = rejectedFirst.map((hand) => [locationOf(hand), hand.status, hand.reason]);
  return section('Left out', duplicates, [
    dataTable([{ title: 'File and line', wrap: true }, { title: 'Status' }, { title: 'Reason', wrap: true }], rows),
    andMore(hands.skipped + hands.rejected - rows.length, 'hand', 'jsonl'),
  ]);
}
