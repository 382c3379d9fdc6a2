// The answers of `runout batch`. No column's width or presence depends on other rows, so they stream.

import { MAX_PLAYERS } from '../cards/card.js';
import type { EquityResult, PlayerEquity } from '../equity/result-types.js';
import type { Evaluation } from '../evaluator/evaluate.js';
import { breakdownFields, breakdownRows, breakdownView } from '../report/breakdowns.js';
import { DECISION_VALUES, decisionText } from '../report/decision.js';
import { errorText, shareText } from '../report/equity.js';
import { type CsvFields, csvTable } from '../report/render/csv.js';
import { drawText, type Style, styleOf, toTerminal } from '../report/render/terminal.js';
import { shortened } from '../report/render/view.js';
import type { ErrorCode } from '../support/errors.js';
import { printable, safeJson } from '../support/text.js';
import type { RowLayout } from './fields.js';
import { seatOf } from './fields.js';
import type { RowDefaults, RowId } from './question.js';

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

const WIDTHS = { id: 10, board: 10, player: 12, share: 7, cards: 14, value: 4 };

/** One line, and under it the breakdowns that were asked for. */
function tableRow(answer: Answer, style: Style): string {
  const cells = answer.id === undefined ? [] : [style.dim(printable(String(answer.id)).padEnd(WIDTHS.id))];
  if ('error' in answer) cells.push(style.red('error: ') + printable(answer.error));
  else cells.push(...('players' in answer ? equityCells(answer, style) : rankCells(answer, style)));
  const line = `${cells.join('  ')}\n`;
  if (!('players' in answer && answer.breakdown)) return line;
  return `${line}\n${toTerminal(breakdownView({ ...answer, breakdown: answer.breakdown }), { style, width: 80 })}\n`;
}

function rankCells({ cards, board, value, description, low }: RankedRow, style: Style): string[] {
  return [
    [cards, board].filter(Boolean).join(' ').padEnd(WIDTHS.cards),
    style.bold(String(value).padStart(WIDTHS.value)),
    low ? `${description}; ${low.description}` : description,
  ];
}

function boardsText({ board, boards = [board] }: Pick<EquityRow, 'board' | 'boards'>): string {
  return boards.map((cards) => cards.join('')).join(' ');
}

function equityCells(row: EquityRow, style: Style): string[] {
  const { players, method, decision } = row;
  return [
    (boardsText(row) || 'preflop').padEnd(WIDTHS.board),
    ...players.map(({ name, input, equity }) => {
      const label = printable(shortened(name || input, WIDTHS.player));
      return `${label.padStart(WIDTHS.player)} ${style.bold(shareText(row, equity).padStart(WIDTHS.share))}`;
    }),
    ...(method === 'exact' ? [] : [style.dim(errorText(Math.max(...players.map(({ stdError }) => stdError))))]),
    ...(decision ? [drawText(decisionText(row, decision), style)] : []),
  ];
}

/** The most players that a row of this layout can have; 0 if it can only be a hand to rank. */
function seatsOf(layout: RowLayout): number {
  if (layout.kind !== 'csv') return layout.kind === 'json' ? MAX_PLAYERS : 0;
  if (layout.fields.includes('players') || layout.fields.includes('random')) return MAX_PLAYERS;
  const seats = layout.fields.filter((field) => field && seatOf(field) >= 0).length;
  return seats && Math.min(MAX_PLAYERS, Math.max(2, seats));
}

/** Any answer. Its cells are blank in the columns of the other kinds. */
type CsvRow = Partial<Omit<RankedRow & EquityRow & FailedRow, 'board'>> & { board?: string | string[] };

const ROW_FIELDS: CsvFields<CsvRow> = [
  'id',
  { key: 'board', value: ({ board, boards }) => (Array.isArray(board) ? boardsText({ board, boards }) : board) },
];
const RANK_FIELDS: CsvFields<CsvRow> = ['cards', 'value', 'category', 'description'];
const LOW_FIELDS: CsvFields<CsvRow> = [
  { key: 'lowValue', value: ({ low }) => low?.value },
  { key: 'lowDescription', value: ({ low }) => low?.description },
];
const QUERY_FIELDS: CsvFields<CsvRow> = [
  { key: 'dead', value: ({ dead }) => dead?.join('') },
  'game',
  'method',
  'trials',
  'seed',
];
const DECISION_FIELDS: CsvFields<CsvRow> = (
  ['action', 'gain', 'gainStdError', 'equityNeeded', 'folds', 'calledEquity', 'best', 'bestGain'] as const
).map((key) => ({ key, value: ({ decision }) => decision && DECISION_VALUES[key](decision) }));

/** `player1`, `equity1` and so on. */
function seatFields(seats: number, names: readonly Exclude<keyof PlayerEquity, `board${string}`>[]): CsvFields<CsvRow> {
  return [...Array(seats).keys()].flatMap((at) =>
    names.map((name) => ({
      key: `${name === 'input' ? 'player' : name}${at + 1}`,
      value: ({ players }: CsvRow) => players?.[at]?.[name],
    })),
  );
}

/** What a JSON row can ask for, and a header that is written before it has no column for. */
function omissions({ breakdown, decision, players }: EquityResult, hasMoney: boolean): string[] {
  const asked = breakdown || (decision && !hasMoney) || players[0].name !== undefined;
  const lacking = `"by" or "names" of a row${hasMoney ? '' : ', nor for its amounts unless the first row has some'}`;
  return asked ? [`the CSV has no column for the ${lacking}; use --format jsonl`] : [];
}

function answerRenderer(layout: RowLayout): BatchRenderer {
  const isBare = layout.kind === 'hands';
  const hasMoney = layout.kind === 'json' && layout.hasMoney === true;
  const canRank = layout.kind !== 'csv' || layout.fields.includes('cards');
  const seats = seatsOf(layout);
  const { head, line } = csvTable<CsvRow>([
    ...(isBare ? RANK_FIELDS : canRank ? [...ROW_FIELDS, ...RANK_FIELDS, ...LOW_FIELDS] : ROW_FIELDS),
    ...(seats > 0 ? [...QUERY_FIELDS, ...seatFields(seats, ['input', 'equity', 'win', 'tie', 'stdError'])] : []),
    ...(hasMoney ? [...DECISION_FIELDS, ...seatFields(seats, ['chips', 'prize'])] : []),
    'error',
  ]);
  return { head, row: line, omissions: (result) => omissions(result, hasMoney), foot: '' };
}

/** The table that `runout equity --by` writes, with the id of each query before its rows. */
function breakdownRenderer(hasFlops: boolean): BatchRenderer {
  const { head, line } = csvTable(['id', ...breakdownFields(hasFlops), 'error']);
  const row = (answer: Answer): string => {
    const { id } = answer;
    if ('players' in answer && answer.breakdown) {
      const rows = breakdownRows({ ...answer, breakdown: answer.breakdown });
      return rows.map((row) => line({ id, ...row })).join('');
    }
    return line({ id, error: 'error' in answer ? answer.error : 'a hand to rank has no breakdown' });
  };
  return { head, row, omissions: () => [], foot: '' };
}

export function batchRenderer({ format, layout, defaults, colour }: BatchSetup): BatchRenderer {
  if (format === 'csv') return defaults.by ? breakdownRenderer(defaults.by.includes('flop')) : answerRenderer(layout);
  const bare = { head: '', foot: '', omissions: () => [] };
  if (format === 'jsonl') return { ...bare, row: (answer) => `${safeJson(answer)}\n` };
  if (format === 'json') return { ...bare, head: '[', row: (answer) => `,\n  ${safeJson(answer)}`, foot: '\n]\n' };
  const style = styleOf(colour);
  return { ...bare, row: (answer) => tableRow(answer, style) };
}
