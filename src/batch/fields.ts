// From the text of one record, in CSV or JSON, to its named values.
import { formatCards } from '../cards/parse.js';
import { EQUITY_OPTIONS } from '../equity/query/options.js';
import { MISFIT, MISFIT_REASON } from '../files/problem.js';
import { messageOf, quote, RunoutError, withFlags } from '../support/errors.js';
import { bareName, type OptionSpec } from '../support/options.js';

/** Twice the longest range. */
export const MAX_ROW_LENGTH = 2_000_000;

/** How the rows of an input are written. */
export type RowLayout = LineLayout | CsvLayout;

export interface LineLayout {
  kind: 'hands' | 'json';
  /** A caller may be waiting for a reply, so even a spreadsheet's empty row, such as `,,,`, gets one. */
  answersEveryLine: boolean;
  /** The first row has amounts, so CSV gets columns for chips, prizes and the decision. */
  hasMoney?: boolean;
}

export interface CsvLayout {
  kind: 'csv';
  delimiter: string;
  /** The header as it was written, to know it if it comes again. */
  header: string;
  names: string[];
  /** The field of each column, or undefined for a column that is ignored. */
  fields: (string | undefined)[];
}

/** A row's values. Blank cells and nulls are left out. */
export interface Fields {
  /** By the name of an option, or one of `OWN_FIELDS`, or a seat such as `player3`. */
  readonly known: Map<string, unknown>;
  /** People's own columns and keys, by their names as written. */
  readonly ignored: [name: string, value: unknown][];
}

export const OPTIONS: Readonly<Record<string, OptionSpec | undefined>> = EQUITY_OPTIONS;
export const STREETS = ['flop', 'turn', 'river'];
/** What a row has that is no flag of `runout equity`. */
const OWN_FIELDS = ['id', 'players', 'cards', ...STREETS];
const FIELDS = [...OWN_FIELDS, ...Object.keys(OPTIONS).filter((name) => OPTIONS[name]?.help && name !== 'threads')];
export const FIELD_BY_KEY = new Map([
  ...FIELDS.map((field) => [bareName(field), field] as const),
  ['deadcards', 'dead'],
]);
const SEAT = /^player\d{1,2}$/;

export function badRow(message: string): RunoutError {
  return new RunoutError('BAD_ROW', message);
}

/** The 3 of `player3`, or NaN. */
export function seatOf(field: string): number {
  return SEAT.test(field) ? Number(field.slice('player'.length)) : Number.NaN;
}

/** The field that a key stands for, however it is cased or spaced. */
export function fieldOfKey(name: string): string | undefined {
  const key = bareName(name);
  return FIELD_BY_KEY.get(key) ?? (SEAT.test(key) ? `player${seatOf(key)}` : undefined);
}

export function fieldOfColumn(name: string): string | undefined {
  const field = fieldOfKey(name);
  return field && (!OPTIONS[field]?.help || OPTIONS[field].isColumn) ? field : undefined;
}

function readCells({ known, ignored }: Fields, layout: CsvLayout, cells: readonly string[] | undefined): void {
  if (!cells) throw badRow('a quote is not closed, or stands inside a cell; put quotes around whole cells only');
  // Under the lone header `cards`, commas can only lie between cards.
  const values = layout.fields.length === 1 && layout.fields[0] === 'cards' ? [cells.join(' ').trim()] : cells;
  layout.fields.forEach((field, at) => {
    if (!values[at]) return;
    if (field) known.set(field, values[at]);
    else ignored.push([layout.names[at] || `column ${at + 1}`, values[at]]);
  });
  if (values.findLastIndex((value) => value !== '') >= layout.fields.length) {
    const counts = `the row has ${cells.length} cells and the header ${layout.fields.length}`;
    throw badRow(`${counts}; put quotes around a cell that holds ${quote(layout.delimiter)}`);
  }
}

function parseObject(line: string): object {
  const remedy = 'write one object on each line, such as {"players":["AhKh","QQ+"]}';
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch (error) {
    throw badRow(`the row is not JSON (${messageOf(error)}); ${remedy}`);
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw badRow(`the row is not a JSON object; ${remedy}`);
}

function readObject({ known, ignored }: Fields, line: string): void {
  for (const [key, raw] of Object.entries(parseObject(line))) {
    const field = fieldOfKey(key);
    const value = typeof raw === 'string' && field !== 'id' ? raw.trim() : raw;
    if (value === null || value === '' || (Array.isArray(value) && value.length === 0)) continue;
    if (!field) ignored.push([key, value]);
    else if (known.has(field)) throw badRow(`the row gives ${quote(field)} twice; remove one`);
    else known.set(field, value);
  }
}

/** Fills `fields`, so that a row which is refused halfway still has its id. `cells` are those of a CSV record. */
export function readRecord(fields: Fields, layout: RowLayout, record: string, cells: string[] | undefined): void {
  if (record.length > MAX_ROW_LENGTH) {
    throw new RunoutError('TOO_LARGE', `a row may have ${MAX_ROW_LENGTH} characters; check the file's line ends`);
  }
  if (record.includes(MISFIT)) throw badRow(withFlags(MISFIT_REASON));
  if (layout.kind === 'csv') readCells(fields, layout, cells);
  else if (layout.kind === 'json') readObject(fields, record);
  // A spreadsheet may have quoted the hand, or spread it over cells.
  else fields.known.set('cards', record.replace(/[";]/g, ' ').trim());
}

/** Cards as text. They can also come as a list, of names as runout writes them or of card numbers. */
export function asCards(value: unknown): string | undefined {
  if (!Array.isArray(value)) return typeof value === 'string' ? value : undefined;
  return value.every((item) => typeof item === 'string') ? value.join(' ') : formatCards(value);
}
