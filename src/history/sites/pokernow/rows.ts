// The rows of a PokerNow log, oldest first, however a spreadsheet has saved them again.
import { parse } from 'csv-parse/sync';
import { countLines } from '../shared/search.js';
import { ENDING_ROW, STACKS_ROW, STARTING_ROW } from './entries.js';

export interface Row {
  entry: string;
  /** The cell `at`, or the moment that `order` stands for. */
  time: string;
  order: number;
  /** Counted from 0. */
  line: number;
}

/** Lines that are no rows. */
export interface OtherText {
  text: string;
  line: number;
}

const USUAL_HEADER = 'entry,at,order';
const DELIMITER = /[,;\t|]/;
const TIME_OR_ORDER = /^\d[\d.,:+/TZE -]{7,}(?:[AP]M)?$/i;
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d/;
/** `order` counts hundredths of a millisecond since 1970. A spreadsheet may have rounded it. */
const EXACT_ORDER = /^\d{15}$(?<!0{8})/;
const ORDERS_IN_MILLISECOND = 100;
/** What a spreadsheet puts before text that looks like a formula. */
const FORMULA_GUARD = /^['=](?=--)/;
/** A spreadsheet that expects semicolons puts a whole row in one cell, with or without the quotes of its entry. */
const UNDIVIDED_ROW = /^(?:"(.*)"|(.*)),(\d{4}-[^,]+),(\d+);*$/s;
const LENIENTLY = {
  relax_quotes: true,
  relax_column_count: true,
  skip_empty_lines: true,
  skip_records_with_error: true,
};

/** `header` is the line that names the columns, which `text` may begin with. */
export function rowsOf(text: string, header = USUAL_HEADER): { rows: Row[]; others: OtherText[] } {
  const delimiter = DELIMITER.exec(header)?.[0] ?? '\t';
  const names = header.split(delimiter).map((name) => name.replaceAll('"', '').trim().toLowerCase());
  const columns = ['entry', 'at', 'order'].map((name) => names.indexOf(name));
  const plain = text.replaceAll('\r\n', '\n');
  const lines = plain.split('\n');
  const rows: Row[] = [];
  const others: OtherText[] = [];
  let next = lines[0] === header ? 1 : 0;
  const passOthers = (end: number): void => {
    const rest = lines.slice(next, end).map((line) => (/^[\s",;|]*$/.test(line) ? '' : line));
    if (rest.some(Boolean)) others.push({ text: rest.join('\n'), line: next });
  };
  // The parser can count the lines too, but that doubles its time.
  let end = 0;
  for (const cells of parse(plain, { delimiter, record_delimiter: '\n', ...LENIENTLY })) {
    while (lines[end] === '') end++;
    const line = end;
    end += cells.reduce((count, cell) => count + countLines(cell), 1);
    const [entry, at, order] = fieldsOf(cells, columns);
    const isRow = names.length === 1 || TIME_OR_ORDER.test(at) || TIME_OR_ORDER.test(order) || STARTING_ROW.test(entry);
    if (!isRow) continue;
    if (line > next) passOthers(line);
    next = end;
    rows.push({ entry, time: timeOf(at, order), order: Number(order || NaN), line });
  }
  passOthers(lines.length);
  return { rows: oldestFirst(rows), others };
}

/** The cells `entry`, `at` and `order`, which stand in `columns`. */
function fieldsOf(cells: readonly string[], columns: readonly number[]): string[] {
  const mayBeUndivided = cells.length !== 3 && columns.join() === '0,1,2';
  const row = mayBeUndivided ? UNDIVIDED_ROW.exec(cells.join()) : null;
  const fields = row ? [row[1]?.replaceAll('""', '"') ?? row[2], row[3], row[4]] : columns.map((at) => cells[at] ?? '');
  return [fields[0].trim().replace(FORMULA_GUARD, '').replaceAll('\n', ' '), fields[1].trim(), fields[2].trim()];
}

function timeOf(at: string, order: string): string {
  const isLost = !ISO_TIME.test(at) && EXACT_ORDER.test(order);
  return isLost ? new Date(Number(order) / ORDERS_IN_MILLISECOND).toISOString() : at;
}

function oldestFirst(rows: Row[]): Row[] {
  // The stacks come right after the start of a hand, which shows the direction even where `order` is spoilt.
  let lead = 0;
  for (const [at, { entry }] of rows.entries()) {
    if (!STARTING_ROW.test(entry)) continue;
    if (STACKS_ROW.test(rows[at + 1]?.entry ?? '')) lead++;
    if (STACKS_ROW.test(rows[at - 1]?.entry ?? '')) lead--;
  }
  if (lead <= 0) rows.reverse();
  if (!rows.every(({ order }) => order > 0) || !rows.some(({ order }, at) => order < rows[at - 1]?.order)) return rows;
  // Sorting would mix the hands of logs that cover the same time, and were joined without a header.
  const sorted = rows.toSorted((a, b) => a.order - b.order);
  return overlapsIn(sorted) <= overlapsIn(rows) ? sorted : rows;
}

/** How many hands start before the last has ended, and how many rows are repeated. */
function overlapsIn(rows: readonly Row[]): number {
  const marks = rows.filter(({ entry }) => STARTING_ROW.test(entry) || ENDING_ROW.test(entry));
  const starts = marks.map(({ entry }) => STARTING_ROW.test(entry));
  const repeated = rows.filter(({ order }, at) => order === rows[at - 1]?.order);
  return starts.filter((isStart, at) => isStart && starts[at - 1]).length + repeated.length;
}
