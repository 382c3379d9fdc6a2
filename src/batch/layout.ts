import { tryCards } from '../cards/parse.js';
import { quote, RunoutError } from '../support/errors.js';
import { splitCells } from './csv.js';
import { fieldOfColumn, seatOf } from './fields.js';
import { MOST_COLUMNS } from './text.layout.js';
import type { CsvLayout, Layout, LineLayout } from './types.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** More than a title would start with. */
const THREE_CARDS = /^[\s"[]*(?:(?:10|[2-9tjqka])[cdhs♠-♧]\ufe0f?[\s,;]*){3}/i;

export const LAYOUT_HINT =
  'give CSV with a header such as id,player1,player2,board, or JSON Lines, or one hand to rank on each line';

interface Header {
  layout: CsvLayout;
  /** The columns that are not read, for a message. */
  ignored: string[];
}

/** The header that `line` is, or the kind of rows that it is the first of; undefined if it could be a title. */
export async function layoutStartedBy(line: string): Promise<Header | LineLayout['kind'] | undefined> {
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
export function onlyRanks(layout: Layout): boolean {
  if (layout.kind !== 'csv') return layout.kind === 'hands';
  return (
    layout.fields.length <= MOST_COLUMNS && layout.fields.every((field) => field === 'cards' || !asksSomething(field))
  );
}

async function readHeader(line: string): Promise<Header | undefined> {
  for (const delimiter of DELIMITERS) {
    const [names = []] = await splitCells([line], delimiter);
    const fields = names.slice(0, names.findLastIndex((name) => name !== '') + 1).map(fieldOfColumn);
    if (!fields.some(asksSomething)) continue;
    const known = fields.filter((field) => field !== undefined);
    const repeated = known.find((field, at) => known.indexOf(field) !== at);
    if (repeated) throw new RunoutError('BAD_ROW', `the header has the column ${quote(repeated)} twice; remove one`);
    const ignored = fields.flatMap((field, at) =>
      field || names[at].startsWith('#') ? [] : [names[at] ? quote(names[at]) : `number ${at + 1}`],
    );
    return { layout: { kind: 'csv', delimiter, header: line, names, fields }, ignored };
  }
  return undefined;
}
