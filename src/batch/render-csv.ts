import { MAX_PLAYERS } from '../cards/card.js';
import type { EquityResult } from '../equity/results/types.js';
import { breakdownFields, breakdownRows } from '../report/breakdowns.js';
import { csvKeys, csvLine, csvValues } from '../report/render/csv.js';
import type { CsvValue } from '../report/render/view.js';
import { seatOf } from './fields.js';
import type { Answer, BatchRenderer, EquityRow, Layout, RankedRow, RowDefaults } from './types.js';

/** The most players that a row of this layout can have; 0 if it can only be a hand to rank. */
function seatsOf(layout: Layout): number {
  if (layout.kind !== 'csv') return layout.kind === 'json' ? MAX_PLAYERS : 0;
  if (layout.fields.includes('players') || layout.fields.includes('random')) return MAX_PLAYERS;
  const seats = layout.fields.filter((field) => field && seatOf(field) >= 0).length;
  return seats && Math.min(MAX_PLAYERS, Math.max(2, seats));
}

type CsvColumn<Row> = readonly [title: string, valueIn: (row: Row) => CsvValue];

const RANK_COLUMNS: CsvColumn<RankedRow>[] = [
  ['cards', (row) => row.cards],
  ['value', (row) => row.value],
  ['category', (row) => row.category],
  ['description', (row) => row.description],
];
const LOW_COLUMNS: CsvColumn<RankedRow>[] = [
  ['lowValue', (row) => row.low?.value],
  ['lowDescription', (row) => row.low?.description],
];
const QUERY_COLUMNS: CsvColumn<EquityRow>[] = [
  ['dead', (row) => row.dead.join('')],
  ['game', (row) => row.game],
  ['method', (row) => row.method],
  ['trials', (row) => row.trials],
  ['seed', (row) => row.seed],
];
const ROW_COLUMNS: CsvColumn<Answer>[] = [
  ['id', (row) => row.id],
  ['board', (row) => ('players' in row ? row.board.join('') : 'cards' in row ? row.board : undefined)],
];

function seatColumns(at: number): CsvColumn<EquityRow>[] {
  const shares = (['equity', 'win', 'tie', 'stdError'] as const).map(
    (field): CsvColumn<EquityRow> => [`${field}${at + 1}`, (row) => row.players[at]?.[field]],
  );
  return [[`player${at + 1}`, (row) => row.players[at]?.input], ...shares];
}

/** What a JSON row can ask for, and a header that is written before any row has no column for. */
function omissions({ breakdown, potOdds, players }: EquityResult): string[] {
  const asked = breakdown || potOdds || players[0].name !== undefined;
  return asked ? ['the CSV has no column for the "by", "pot" or "names" of a row; use --format jsonl'] : [];
}

function answerRenderer(layout: Layout): BatchRenderer {
  const isBare = layout.kind === 'hands';
  const seats = Array.from({ length: seatsOf(layout) }, (_, at) => seatColumns(at));
  const canRank = layout.kind !== 'csv' || layout.fields.includes('cards');
  const common = isBare ? [] : ROW_COLUMNS;
  const ranking = canRank ? [...RANK_COLUMNS, ...(isBare ? [] : LOW_COLUMNS)] : [];
  const query = seats.length > 0 ? [...QUERY_COLUMNS, ...seats.flat()] : [];
  const row = (answer: Answer): string => {
    const values = common.map(([, valueIn]) => valueIn(answer));
    for (const [, valueIn] of ranking) values.push('cards' in answer ? valueIn(answer) : undefined);
    for (const [, valueIn] of query) values.push('players' in answer ? valueIn(answer) : undefined);
    values.push('error' in answer ? answer.error : undefined);
    return csvLine(values);
  };
  return {
    head: csvLine([...[...common, ...ranking, ...query].map(([title]) => title), 'error']),
    row,
    omissions,
    foot: '',
  };
}

/** The table that `runout equity --by` writes, with the id of each query before its rows. */
function breakdownRenderer(hasFlops: boolean): BatchRenderer {
  const fields = breakdownFields(hasFlops);
  const columns = csvKeys(fields);
  const blanks = columns.map(() => undefined);
  const row = (answer: Answer): string => {
    if ('players' in answer && answer.breakdown) {
      const rows = breakdownRows({ ...answer, breakdown: answer.breakdown });
      return rows.map((row) => csvLine([answer.id, ...csvValues(row, fields), ''])).join('');
    }
    return csvLine([answer.id, ...blanks, 'error' in answer ? answer.error : 'a hand to rank has no breakdown']);
  };
  return { head: csvLine(['id', ...columns, 'error']), row, omissions: () => [], foot: '' };
}

export function csvRenderer(layout: Layout, by: RowDefaults['by']): BatchRenderer {
  return by ? breakdownRenderer(by.includes('flop')) : answerRenderer(layout);
}
