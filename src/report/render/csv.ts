// Writes rows as CSV that a spreadsheet can open safely.
import { printable } from '../../support/text.js';
import type { CsvValue, Field, Fields } from './view.js';

const PLAIN = /^\w[\w -]*$/;

function csvCell(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  if (PLAIN.test(value)) return value;
  const line = value.replace(/[\t\r\n]+/g, ' ');
  // A leading apostrophe stops a spreadsheet from running the text as a formula.
  const text = printable(line).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(values: readonly CsvValue[]): string {
  return `${values.map(csvCell).join(',')}\n`;
}

/** The fields that have a `key`. A name alone, or a field without a `value`, is the row's property of that name. */
export type CsvFields<Row> = readonly (Fields<Row>[number] | (keyof Row & string))[];

/** For rows that are written as they come. */
export interface CsvTable<Row> {
  readonly head: string;
  line(row: Row, at?: number): string;
}

export function csvTable<Row>(fields: CsvFields<Row>): CsvTable<Row> {
  const columns = fields
    .map((field): Field<Row> => (typeof field === 'string' ? { key: field } : field || {}))
    .filter(({ key }) => key);
  return {
    head: csvLine(columns.map(({ key }) => key)),
    line: (row, at = 0) =>
      csvLine(columns.map(({ key, value }) => (value ? value(row, at) : (row[key as keyof Row] as CsvValue)))),
  };
}

export function toCsv<Row>(rows: readonly Row[], fields: CsvFields<Row>): string {
  const { head, line } = csvTable(fields);
  return head + rows.map(line).join('');
}
