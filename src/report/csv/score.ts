import { type GroupTotals, groupKeysOf } from '../../history/totals/hero/groups.js';
import type { ListedHand } from '../../history/totals/hero/hand-list.js';
import type { PlayerTotals } from '../../history/totals/players/account.js';
import { pagesOf } from '../../history/totals/players/rows.js';
import { STATISTICS } from '../../history/totals/players/statistics.js';
import type { ScoreRequest } from '../../history/totals/scoring.js';
import { csvLine } from '../render/csv.js';
import type { CsvValue } from '../render/view.js';
import type { ScorePrinter } from '../shared/score/printer.js';

const TOTALS_FIELDS = [
  ...(['name', 'site', 'stakes', 'currency', 'hero', 'hands', 'net', 'evNet', 'luck'] as const),
  ...(['bb100', 'bb100Margin', 'evBb100', 'evBb100Margin'] as const),
  ...(['showdowns', 'showdownsWon', 'allIns', 'showdownNet', 'rake'] as const),
];

const LIST_FIELDS = [
  ...(['id', 'time', 'position', 'cards', 'board', 'pot', 'net', 'evNet', 'file', 'line', 'luck'] as const),
  ...(['name', 'site', 'stakes', 'currency', 'bigBlind', 'game', 'limit', 'table', 'tournament'] as const),
];

/** One table: the list, or else the groups, or else the players. */
export function csvPrinter({ list, groups }: ScoreRequest): ScorePrinter {
  let header = list ? csvLine(LIST_FIELDS) : '';
  const listed = (hands: readonly ListedHand[]): string => {
    const text = header + hands.map(listLine).join('');
    header = '';
    return text;
  };
  return {
    listed: (hands) => (hands.length > 0 ? listed(hands) : ''),
    summary: (summary) => (list ? [listed([])] : totalsCsv(summary.groups ?? summary.players, groups?.by ?? [])),
  };
}

function listLine(hand: ListedHand): string {
  const cellOf = (field: (typeof LIST_FIELDS)[number]): CsvValue => {
    if (field === 'cards') return hand.cards?.join('');
    return field === 'board' ? [hand.board, ...hand.otherBoards].map((board) => board.join('')).join(' ') : hand[field];
  };
  return csvLine(LIST_FIELDS.map(cellOf));
}

function* totalsCsv(
  rows: Iterable<PlayerTotals | GroupTotals>,
  by: NonNullable<ScoreRequest['groups']>['by'],
): Generator<string, void> {
  const fields = [...new Set([...groupKeysOf(by), ...TOTALS_FIELDS])];
  yield csvLine([...fields, ...STATISTICS.flatMap((name) => [name, `${name}Chances`])]);
  const lineOf = (row: Omit<GroupTotals, 'hero'> & { hero: boolean }): string =>
    csvLine([
      ...fields.map((field) => row[field]),
      ...STATISTICS.flatMap((name) => [row.stats[name].count, row.stats[name].chances]),
    ]);
  for (const page of pagesOf(rows)) yield page.map(lineOf).join('');
}
