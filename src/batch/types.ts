import type { EquityOptions } from '../equity/query/options.js';
import type { EquityResult } from '../equity/result-types.js';
import type { Evaluation } from '../evaluator/evaluate.js';
import type { ErrorCode } from '../support/errors.js';

/** Twice the longest range. */
export const MAX_ROW_LENGTH = 2_000_000;

/** What the command line says of every row. A row's own fields come first. */
export type RowDefaults = Partial<EquityOptions>;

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

/** A list of records, or one text of records that are a line each, with their line feeds. */
export type Records = string[] | string;

export type RowId = string | number;

export interface RankedRow extends Omit<Evaluation, 'best'> {
  id?: RowId;
  cards: string;
  board?: string;
}

export interface EquityRow extends EquityResult {
  id?: RowId;
}

export interface FailedRow {
  id?: RowId;
  /** The start of the row. */
  input: string;
  error: string;
  code: ErrorCode;
}

export type Answer = RankedRow | EquityRow | FailedRow;

/** Writes one answer. The text depends on nothing else, so the outputs of a file's parts add up to that of the whole. */
export type AnswerFormat = (answer: Answer) => string;

export type BatchFormat = 'table' | 'json' | 'jsonl' | 'csv';

/** All that a thread needs to know to answer rows. */
export interface BatchSetup {
  layout: RowLayout;
  defaults: RowDefaults;
  format: BatchFormat;
  colour: boolean;
}

export interface BatchRenderer {
  head: string;
  /** In `json`, each row starts with a comma, which the first one must lose. */
  row: AnswerFormat;
  /** Warnings for what `row` has no place for. */
  omissions(result: EquityResult): string[];
  foot: string;
}

export interface Remark {
  /** Counted from 0 at the first line of its records. */
  line: number;
  kind: 'error' | 'warning';
  text: string;
}

export interface Answers {
  /** Bytes are only lent: the next rows that this thread answers overwrite them. */
  output: Uint8Array | string;
  lines: number;
  rows: number;
  failed: number;
  /** The first few. */
  remarks: Remark[];
}
