import { type GroupTotals, groupKeysOf } from '../../history/totals/groups.js';
import type { ListedHand } from '../../history/totals/hand-list.js';
import { pagesOf } from '../../history/totals/order.js';
import { columnsOf, type RowKind } from '../../history/totals/rows.js';
import type { ScorePart, ScoreRequest, Summary } from '../../history/totals/scoring.js';
import { STATISTICS } from '../../history/totals/sums.js';
import { safeJson } from '../../support/text.js';
import { type CsvFields, csvLine, csvTable } from '../render/csv.js';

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

type TotalsRow = Omit<GroupTotals, 'hero'> & { hero: boolean };

const TOTALS_FIELDS: CsvFields<TotalsRow> = [
  ...(['name', 'site', 'stakes', 'currency', 'hero', 'hands', 'net', 'evNet', 'luck'] as const),
  ...(['bb100', 'bb100Margin', 'evBb100', 'evBb100Margin'] as const),
  ...(['showdowns', 'showdownsWon', 'allIns', 'showdownNet', 'rake'] as const),
  ...STATISTICS.flatMap(
    (name): CsvFields<TotalsRow> => [
      { key: name, value: ({ stats }) => stats[name].count },
      { key: `${name}Chances`, value: ({ stats }) => stats[name].chances },
    ],
  ),
  ...(['rakeUnknown', 'netBb', 'evNetBb', 'showdownNetBb'] as const),
  ...(['tournaments', 'evPerTournament', 'evPerTournamentMargin'] as const),
];

const LIST_FIELDS: CsvFields<ListedHand> = [
  ...(['id', 'time', 'position'] as const),
  { key: 'cards', value: ({ cards }) => cards?.join('') },
  { key: 'board', value: ({ board, otherBoards }) => [board, ...otherBoards].map((cards) => cards.join('')).join(' ') },
  ...(['pot', 'net', 'evNet', 'file', 'line', 'luck'] as const),
  ...(['name', 'site', 'stakes', 'currency', 'bigBlind', 'game', 'limit', 'table', 'tournament'] as const),
];

/** One table: the rows, the list, the groups or else the players. */
export function csvPrinter({ records, list, groups }: ScoreRequest): ScorePrinter {
  if (records) {
    const linesOf = ({ records: rows }: ScorePart): string[] => rows.map((row) => csvLine(Object.values(row)));
    return streamedCsv(csvLine(columnsOf(records as RowKind)), linesOf);
  }
  if (list) {
    const { head, line } = csvTable(LIST_FIELDS);
    return streamedCsv(head, ({ listed }) => listed.map(line));
  }
  const { head, line } = csvTable<TotalsRow>([...new Set([...groupKeysOf(groups?.by ?? []), ...TOTALS_FIELDS])]);
  return {
    part: () => '',
    *summary(summary) {
      yield head;
      for (const page of pagesOf<TotalsRow>(summary.groups ?? summary.players)) yield page.map(line).join('');
    },
  };
}

/** The header waits for the first row, so that a run that is refused writes nothing. */
function streamedCsv(head: string, linesOf: (part: ScorePart) => string[]): ScorePrinter {
  let waiting = head;
  return {
    part(part) {
      const lines = linesOf(part);
      if (lines.length === 0) return '';
      const text = waiting + lines.join('');
      waiting = '';
      return text;
    },
    summary: () => [waiting],
  };
}
