/// <reference lib="es2024.string" />
// Cuts the input of `runout batch` into lines and records, and tells from the first ones how its rows are written.
import type { CsvError, Options } from 'csv-parse/sync';
import { tryCards } from '../cards/parse.js';
import { quote, RunoutError } from '../support/errors.js';
import {
  type CsvLayout,
  fieldOfColumn,
  fieldOfKey,
  type LineLayout,
  MAX_ROW_LENGTH,
  type RowLayout,
  seatOf,
} from './fields.js';
import { MOST_COLUMNS } from './text.layout.js';

type Text = AsyncIterable<string> | Iterable<string>;

/** A list of records, or one text of records that are a line each, with their line feeds. */
export type Records = string[] | string;

/** A longer row fails alone, but a line that runs on past this may never end. */
const LONGEST_LINE = 10 * MAX_ROW_LENGTH;

/**
 * Regroups text into blocks of whole lines, each ended by a line feed, as soon as they have arrived.
 * Of a line that is too long it keeps just enough to show that.
 */
async function* lineBlocks(text: Text, { returnEndsLine }: { returnEndsLine: boolean }): AsyncGenerator<string, void> {
  let started = '';
  let startedLength = 0;
  let afterReturn = false;
  for await (const raw of text) {
    if (raw === '') continue;
    let chunk: string = afterReturn && raw[0] === '\n' ? raw.slice(1) : raw;
    afterReturn = returnEndsLine && raw.endsWith('\r');
    if (returnEndsLine && chunk.includes('\r')) chunk = chunk.replace(/\r\n?/g, '\n');
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      // Damaged UTF-16 can hold half a character, which must read the same whether or not its line becomes bytes again.
      yield (started + chunk.slice(0, end)).toWellFormed();
      started = '';
    }
    startedLength = (end > 0 ? 0 : startedLength) + chunk.length - end;
    if (startedLength > LONGEST_LINE) {
      const cause = `the input has no line end in ${LONGEST_LINE} characters, and a row may have ${MAX_ROW_LENGTH}`;
      throw new RunoutError('TOO_LARGE', `${cause}; give text with a row on each line`);
    }
    if (started.length <= MAX_ROW_LENGTH) started += chunk.slice(end);
  }
  if (started !== '') yield `${started}\n`.toWellFormed();
}

export function linesOf(block: string): string[] {
  return block.split('\n').slice(0, -1);
}

/** Spreadsheets write an empty row as its delimiters. */
export function isBlank(line: string): boolean {
  return line.length <= MAX_ROW_LENGTH && !/[^\s,;|"]/.test(line);
}

// csv-parse reads the quotes. Most blocks of lines need no parser to show that each line is a record.

/** Text in which no quote waits for a later line to close it. */
const PAIRED_QUOTES = /^[^"]*(?:"[^"\n]*"[^"]*)*$/;
const LINE_FEED = 0x0a;

/** The rows of a text, or the fault that ended them. */
type Parser = (text: string | Buffer, options?: Options) => string[][] | CsvError;

/** Most files have no quotes, and need not wait for the library to load. */
async function parserFor(delimiter: string): Promise<Parser> {
  const { parse } = await import('csv-parse/sync');
  return (text, options) => {
    try {
      return parse(text, { delimiter, record_delimiter: '\n', relax_column_count: true, trim: true, ...options });
    } catch (error) {
      return error as CsvError;
    }
  };
}

/**
 * The records of whole lines, and the rest, whose quote a later line may close. Where the parser fails, one line is
 * taken for a record and it starts again, so that a stray quote costs only its own line.
 */
function cutRecords(lines: string, parse: Parser, isEnd: boolean): { records: string[]; rest: string } {
  const bytes = Buffer.from(lines);
  const records: string[] = [];
  let at = 0;
  const cutAt = (end: number): undefined => {
    records.push(bytes.toString('utf8', at, end - 1));
    at = end;
  };
  while (at < bytes.length) {
    const start = at;
    const fault = parse(bytes.subarray(start), { on_record: (_, info) => cutAt(start + info.bytes) });
    if (Array.isArray(fault)) break;
    if (fault.code === 'CSV_QUOTE_NOT_CLOSED' && !isEnd && bytes.length - at <= MAX_ROW_LENGTH) break;
    cutAt(bytes.indexOf(LINE_FEED, at) + 1);
  }
  return { records, rest: bytes.toString('utf8', at) };
}

/** Regroups blocks of lines into records, as a quoted cell can hold line breaks. */
async function* wholeRecords(blocks: AsyncIterable<string>, delimiter: string): AsyncGenerator<Records, void> {
  let held = '';
  for await (const block of blocks) {
    const hasQuotes = block.includes('"');
    if (held === '' && (!hasQuotes || PAIRED_QUOTES.test(block))) yield block;
    else if (!hasQuotes && held.length <= MAX_ROW_LENGTH) held += block;
    else {
      const { records, rest } = cutRecords(held + block, await parserFor(delimiter), false);
      held = rest;
      yield records;
    }
  }
  if (held !== '') yield cutRecords(held, await parserFor(delimiter), true).records;
}

/** The trimmed cells of each record, or undefined for one whose quotes are wrong. */
export async function splitCells(records: readonly string[], delimiter: string): Promise<(string[] | undefined)[]> {
  const quoted = records.filter((record) => record.includes('"'));
  const rows = quoted.length > 0 ? parseEach(quoted, await parserFor(delimiter)) : [];
  let next = 0;
  return records.map((record) =>
    (record.includes('"') ? rows[next++] : record.split(delimiter))?.map((cell) => cell.trim()),
  );
}

function parseEach(records: readonly string[], parse: Parser): (string[] | undefined)[] {
  const rowsOf = (some: readonly string[]): string[][] | undefined => {
    const rows = parse(some.join('\n'));
    return Array.isArray(rows) && rows.length === some.length ? rows : undefined;
  };
  // Setting up the parser costs more than a row does.
  return rowsOf(records) ?? records.map((record) => rowsOf([record])?.[0]);
}

// The first lines.

const DELIMITERS = [',', ';', '\t', '|'];
/** More than a title would start with. */
const THREE_CARDS = /^[\s"[]*(?:(?:10|[2-9tjqka])[cdhs♠-♧]\ufe0f?[\s,;]*){3}/i;

const LAYOUT_HINT =
  'give CSV with a header such as id,player1,player2,board, or JSON Lines, or one hand to rank on each line';

export function startsWithRow(text: string): boolean {
  return /^\s*\{/.test(text) || THREE_CARDS.test(text);
}

/** The header that `line` is, or the kind of rows that it is the first of; undefined if it could be a title. */
async function layoutStartedBy(line: string): Promise<CsvLayout | LineLayout['kind'] | undefined> {
  if (/^\s*\{/.test(line)) return 'json';
  if (/^\s*\[\s*(\{|$)/.test(line)) {
    throw new RunoutError(
      'BAD_ROW',
      "the input is one JSON array; put each object on a line of its own, as jq -c '.[]' does",
    );
  }
  if (THREE_CARDS.test(line) || tryCards(line)?.length) return 'hands';
  if (line.includes('\0')) {
    throw new RunoutError('BAD_ROW', 'the input is not text; save a workbook as CSV, and unpack an archive first');
  }
  return readHeader(line);
}

function asksSomething(field: string | undefined): boolean {
  return field !== undefined && (field === 'cards' || field === 'players' || seatOf(field) >= 0);
}

/** Whether every row is a hand to rank, and so quick enough to need no scheduling. */
export function onlyRanks(layout: RowLayout): boolean {
  if (layout.kind !== 'csv') return layout.kind === 'hands';
  return (
    layout.fields.length <= MOST_COLUMNS && layout.fields.every((field) => field === 'cards' || !asksSomething(field))
  );
}

async function readHeader(line: string): Promise<CsvLayout | undefined> {
  for (const delimiter of DELIMITERS) {
    const [names = []] = await splitCells([line], delimiter);
    const fields = names.slice(0, names.findLastIndex((name) => name !== '') + 1).map(fieldOfColumn);
    if (!fields.some(asksSomething)) continue;
    const known = fields.filter((field) => field !== undefined);
    const repeated = known.find((field, at) => known.indexOf(field) !== at);
    if (repeated) throw new RunoutError('BAD_ROW', `the header has the column ${quote(repeated)} twice; remove one`);
    return { kind: 'csv', delimiter, header: line, names, fields };
  }
  return undefined;
}

export const MAX_TITLE_LINES = 20;
const EXCEL_DELIMITER_HINT = /^"?sep=/i;

export interface BatchInput {
  layout: RowLayout;
  /** The lines before the first row. */
  headLines: number;
  warnings: string[];
  /** The rows, as they arrive. */
  records: AsyncIterable<Records>;
}

/** A line that stands before any header or row, with its number from 0. */
interface Title {
  text: string;
  line: number;
}

/** For input that is known to be JSON Lines: each line is a row, from the first one on. */
export function openJsonLines(text: Text): BatchInput {
  const layout: RowLayout = { kind: 'json', answersEveryLine: true };
  return { layout, headLines: 0, warnings: [], records: lineBlocks(text, { returnEndsLine: false }) };
}

/** Reads as far as the header or the first row. At the other end of a pipe, a caller may be waiting for each answer. */
export async function openBatch(chunks: Text, isPipe: boolean): Promise<BatchInput> {
  const blocks = lineBlocks(chunks, { returnEndsLine: true });
  async function* blocksFrom(first: string): AsyncGenerator<string, void> {
    yield first;
    yield* blocks;
  }
  const titles: Title[] = [];
  let line = 0;
  for (let next = await blocks.next(); !next.done; next = await blocks.next()) {
    const block = next.value;
    for (let start = 0, end = 0; start < block.length; start = end, line++) {
      end = block.indexOf('\n', start) + 1;
      const text = block.slice(start, end - 1);
      if (isBlank(text)) continue;
      const found = await layoutStartedBy(text);
      if (typeof found === 'string') {
        // With no header to stand above, what looked like a title is a bad row.
        const records = blocksFrom(asRows(titles, line) + block.slice(start));
        const layout: RowLayout = { kind: found, answersEveryLine: isPipe, hasMoney: /"(pot|stacks)"\s*:/i.test(text) };
        return { layout, headLines: titles[0]?.line ?? line, warnings: [], records };
      }
      if (found) {
        const records = wholeRecords(blocksFrom(block.slice(end)), found.delimiter);
        return { layout: found, headLines: line + 1, warnings: headWarnings(titles, found), records };
      }
      if (titles.push({ text, line }) > MAX_TITLE_LINES) {
        throw noLayout(titles[0].text, `; at most ${MAX_TITLE_LINES} lines may stand above one`);
      }
    }
  }
  if (titles.length > 0) throw noLayout(titles[0].text);
  return { layout: { kind: 'hands', answersEveryLine: isPipe }, headLines: line, warnings: [], records: blocks };
}

/** The titles again, on the lines that they had, up to the line `end`. */
function asRows(titles: readonly Title[], end: number): string {
  return titles.map(({ text, line }, at) => text + '\n'.repeat((titles[at + 1]?.line ?? end) - line)).join('');
}

function headWarnings(titles: readonly Title[], { names, fields }: CsvLayout): string[] {
  const warnings = titles
    .filter(({ text }) => !EXCEL_DELIMITER_HINT.test(text))
    .map(({ text, line }) => `line ${line + 1}: ignoring ${quote(text)}, above the header`);
  const ignored = fields.flatMap((field, at) =>
    field || names[at].startsWith('#') ? [] : [names[at] ? quote(names[at]) : `number ${at + 1}`],
  );
  if (ignored.length === 0) return warnings;
  const keys = names.filter((name) => fieldOfKey(name) && !fieldOfColumn(name)).map(quote);
  const remedy = keys.length > 0 ? `; only JSON Lines can give ${keys.join(', ')}` : '';
  return [...warnings, `ignoring the column${ignored.length === 1 ? '' : 's'} ${ignored.join(', ')}${remedy}`];
}

function noLayout(line: string, limit = ''): RunoutError {
  const cause = `cannot find a header or a row in input that starts ${quote(line)}${limit}`;
  return new RunoutError('BAD_ROW', `${cause}; ${LAYOUT_HINT}`);
}
