// What `score` writes for programs: JSON, CSV and JSON Lines. Each goes out a part at a time, since the whole can be
// longer than a string may be.
import type { PlayerTotals } from '../../history/totals/accounts.js';
import { type GroupTotals, groupKeysOf } from '../../history/totals/groups.js';
import type { ListedHand } from '../../history/totals/hand-list.js';
import { pagesOf } from '../../history/totals/order.js';
import { columnsOf, type RowKind } from '../../history/totals/rows.js';
import type { ScorePart, ScoreRequest, Summary } from '../../history/totals/scoring.js';
import { STATISTICS } from '../../history/totals/sums.js';
import { safeJson } from '../../support/text.js';
import { csvLine } from '../render/csv.js';
import type { CsvValue } from '../render/view.js';

/** Writes a run of `score` in one format: first what comes hand by hand, and then the rest. */
export interface ScorePrinter {
  part(part: ScorePart): string;
  summary(summary: Summary): Iterable<string>;
  /** What has to follow if the run is interrupted. */
  cutShort?(): string;
}

export function jsonLinesPrinter(): ScorePrinter {
  return { part: ({ records }) => records.map((record) => `${safeJson(record)}\n`).join(''), summary: () => [] };
}

/** The text of a much longer page would count as a large object, which V8 keeps until a full collection. */
const PAGE_ROWS = 30;

/** One list in an object. */
class ListWriter {
  isOpen = false;
  private readonly start: string;

  constructor(key: string) {
    this.start = `\n  "${key}": [`;
  }

  add(rows: readonly unknown[]): string {
    if (rows.length === 0) return '';
    const before = this.isOpen ? ',' : this.start;
    this.isOpen = true;
    return before + indented(rows).slice('['.length, -'\n  ]'.length);
  }

  end(): string {
    return this.isOpen ? '\n  ]' : `${this.start}]`;
  }
}

function indented(value: unknown): string {
  return safeJson(value, 2).replaceAll('\n', '\n  ');
}

export function jsonPrinter(hasList: boolean): ScorePrinter {
  const list = new ListWriter('list');
  let isListing = false;
  return {
    part({ listed: hands }) {
      if (hands.length === 0) return '';
      const start = isListing ? '' : '{';
      isListing = true;
      return start + list.add(hands);
    },
    cutShort: () => (isListing ? `${list.end()},\n  "complete": false\n}\n` : ''),
    *summary(summary) {
      const start = `${isListing ? '' : '{'}${hasList ? `${list.end()},` : ''}`;
      isListing = false;
      for (const [at, [key, value]] of Object.entries(summary).entries()) {
        yield at === 0 ? start : ',';
        if (Symbol.iterator in value) {
          const rows = new ListWriter(key);
          for (const page of pagesOf(value, PAGE_ROWS)) yield rows.add(page);
          yield rows.end();
        } else yield `\n  "${key}": ${indented(value)}`;
      }
      yield '\n}\n';
    },
  };
}

const TOTALS_COLUMNS = [
  ...(['name', 'site', 'stakes', 'currency', 'hero', 'hands', 'net', 'evNet', 'luck'] as const),
  ...(['bb100', 'bb100Margin', 'evBb100', 'evBb100Margin'] as const),
  ...(['showdowns', 'showdownsWon', 'allIns', 'showdownNet', 'rake'] as const),
];

/** After the statistics. */
const LAST_TOTALS_COLUMNS = [
  ...(['rakeUnknown', 'netBb', 'evNetBb', 'showdownNetBb'] as const),
  ...(['tournaments', 'evPerTournament', 'evPerTournamentMargin'] as const),
];

const LIST_COLUMNS = [
  ...(['id', 'time', 'position', 'cards', 'board', 'pot', 'net', 'evNet', 'file', 'line', 'luck'] as const),
  ...(['name', 'site', 'stakes', 'currency', 'bigBlind', 'game', 'limit', 'table', 'tournament'] as const),
];

/** One table: the rows, the list, the groups or else the players. */
export function csvPrinter({ records, list, groups }: ScoreRequest): ScorePrinter {
  if (records) {
    const linesOf = ({ records: rows }: ScorePart): string[] => rows.map((row) => csvLine(Object.values(row)));
    return streamedCsv(columnsOf(records as RowKind), linesOf);
  }
  if (list) return streamedCsv(LIST_COLUMNS, ({ listed }) => listed.map(listLine));
  return { part: () => '', summary: (summary) => totalsCsv(summary.groups ?? summary.players, groups?.by ?? []) };
}

function streamedCsv(columns: readonly string[], linesOf: (part: ScorePart) => string[]): ScorePrinter {
  let header = csvLine(columns);
  return {
    part(part) {
      const lines = linesOf(part);
      if (lines.length === 0) return '';
      const text = header + lines.join('');
      header = '';
      return text;
    },
    summary: () => [header],
  };
}

function listLine(hand: ListedHand): string {
  const cellOf = (column: (typeof LIST_COLUMNS)[number]): CsvValue => {
    if (column === 'cards') return hand.cards?.join('');
    return column === 'board'
      ? [hand.board, ...hand.otherBoards].map((board) => board.join('')).join(' ')
      : hand[column];
  };
  return csvLine(LIST_COLUMNS.map(cellOf));
}

function* totalsCsv(
  rows: Iterable<PlayerTotals | GroupTotals>,
  by: NonNullable<ScoreRequest['groups']>['by'],
): Generator<string, void> {
  const columns = [...new Set([...groupKeysOf(by), ...TOTALS_COLUMNS])];
  yield csvLine([...columns, ...STATISTICS.flatMap((name) => [name, `${name}Chances`]), ...LAST_TOTALS_COLUMNS]);
  const lineOf = (row: Omit<GroupTotals, 'hero'> & { hero: boolean }): string =>
    csvLine([
      ...columns.map((column) => row[column]),
      ...STATISTICS.flatMap((name) => [row.stats[name].count, row.stats[name].chances]),
      ...LAST_TOTALS_COLUMNS.map((column) => row[column]),
    ]);
  for (const page of pagesOf(rows)) yield page.map(lineOf).join('');
}
