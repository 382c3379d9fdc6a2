// csv-parse reads the quotes. Most blocks of lines need no parser to show that each line is a record.
import type { CsvError, Options } from 'csv-parse/sync';
import { MAX_ROW_LENGTH, type Records } from './types.js';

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
export async function* wholeRecords(blocks: AsyncIterable<string>, delimiter: string): AsyncGenerator<Records, void> {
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
