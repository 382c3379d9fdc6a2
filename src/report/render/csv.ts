import { printable } from '../../support/text.js';
import { type CsvValue, type Fields, fieldsWith } from './view.js';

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

/** A field without a `value` has the row's property of the name of its `key`. */
export function csvValues<Row>(row: Row, fields: Fields<Row>, at = 0): CsvValue[] {
  return fieldsWith('key', fields).map(({ key, value }) =>
    value ? value(row, at) : (row[key as keyof Row] as CsvValue),
  );
}

export function csvKeys(fields: Fields<never>): string[] {
  return fieldsWith('key', fields).map(({ key }) => String(key));
}

/** A header and a line for each row, of the fields that have a `key`. */
export function toCsv<Row>(rows: readonly Row[], fields: Fields<Row>): string {
  return [csvKeys(fields), ...rows.map((row, at) => csvValues(row, fields, at))].map(csvLine).join('');
}
