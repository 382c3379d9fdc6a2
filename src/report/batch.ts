// The answers of `runout batch`, a line each. No column's width or presence depends on other rows, so they stream.
import { seatOf } from '../batch/fields.js';
import type { Answer, AnswerFormat, EquityRow, Layout, RankedRow } from '../batch/types.js';
import { type CsvValue, csvLine } from './csv.js';
import type { Style } from './style.js';
import { percent, printable } from './text.js';

export type BatchFormat = 'table' | 'json' | 'jsonl' | 'csv';

export interface BatchRenderer {
  head: string;
  /** In `json`, each row starts with a comma, which the first one must lose. */
  row: AnswerFormat;
  foot: string;
}

const MOST_PLAYERS = 10;
const WIDTHS = { id: 10, board: 10, player: 12, share: 7, cards: 14, value: 4 };

export function batchRenderer(format: BatchFormat, layout: Layout, style: Style): BatchRenderer {
  if (format === 'jsonl') return { head: '', row: (answer) => `${JSON.stringify(answer)}\n`, foot: '' };
  if (format === 'json') return { head: '[', row: (answer) => `,\n  ${JSON.stringify(answer)}`, foot: '\n]\n' };
  if (format === 'csv') return csvRenderer(layout);
  return { head: '', row: (answer) => tableLine(answer, style), foot: '' };
}

function tableLine(answer: Answer, style: Style): string {
  const cells = answer.id === undefined ? [] : [style.dim(printable(String(answer.id)).padEnd(WIDTHS.id))];
  if ('error' in answer) cells.push(style.red('error: ') + printable(answer.error));
  else cells.push(...('players' in answer ? equityCells(answer, style) : rankCells(answer, style)));
  return `${cells.join('  ')}\n`;
}

function rankCells({ cards, board, value, description, low }: RankedRow, style: Style): string[] {
  return [
    [cards, board].filter(Boolean).join(' ').padEnd(WIDTHS.cards),
    style.bold(String(value).padStart(WIDTHS.value)),
    low ? `${description}; ${low.description}` : description,
  ];
}

function equityCells({ board, players, method }: EquityRow, style: Style): string[] {
  const largestError = Math.max(...players.map(({ stdError }) => stdError));
  return [
    (board.join('') || 'preflop').padEnd(WIDTHS.board),
    ...players.map(({ input, equity }) => {
      const text = printable(input.replace(/\s+/g, ' '));
      const name = text.length > WIDTHS.player ? `${text.slice(0, WIDTHS.player - 1)}…` : text;
      return `${name.padStart(WIDTHS.player)} ${style.bold(percent(equity).padStart(WIDTHS.share))}`;
    }),
    ...(method === 'exact' ? [] : [style.dim(`±${percent(largestError, 3)}`)]),
  ];
}

/** The most players that a row of this layout can have; 0 if it can only be a hand to rank. */
function seatsOf(layout: Layout): number {
  if (layout.kind !== 'csv') return layout.kind === 'json' ? MOST_PLAYERS : 0;
  if (layout.fields.includes('players') || layout.fields.includes('random')) return MOST_PLAYERS;
  const seats = layout.fields.filter((field) => field && seatOf(field) >= 0).length;
  return seats && Math.min(MOST_PLAYERS, Math.max(2, seats));
}

function csvRenderer(layout: Layout): BatchRenderer {
  const seats = Array.from({ length: seatsOf(layout) }, (_, at) => at + 1);
  const ranks = layout.kind !== 'csv' || layout.fields.includes('cards');
  const titles = [
    ...(layout.kind === 'hands' ? [] : ['id']),
    ...(ranks ? ['cards'] : []),
    ...(layout.kind === 'hands' ? [] : ['board']),
    ...(ranks ? ['value', 'category', 'description'] : []),
    ...(ranks && layout.kind !== 'hands' ? ['lowValue', 'lowDescription'] : []),
    ...(seats.length > 0 ? ['dead', 'game', 'method', 'trials', 'seed'] : []),
    ...seats.flatMap((seat) => ['player', 'equity', 'win', 'tie', 'stdError'].map((title) => title + seat)),
    'error',
  ];
  const row = (answer: Answer): string => {
    const values = csvValues(answer);
    return csvLine(titles.map((title) => values[title]));
  };
  return { head: csvLine(titles), row, foot: '' };
}

function csvValues(answer: Answer): Record<string, CsvValue> {
  if ('error' in answer) return { id: answer.id, error: answer.error };
  if (!('players' in answer)) {
    const { low, ...values } = answer;
    return { ...values, lowValue: low?.value, lowDescription: low?.description };
  }
  const { id, board, dead, game, method, trials, seed, players } = answer;
  const values: Record<string, CsvValue> = {
    id,
    board: board.join(''),
    dead: dead.join(''),
    game,
    method,
    trials,
    seed,
  };
  players.forEach(({ input, equity, win, tie, stdError }, at) => {
    const seat = at + 1;
    values[`player${seat}`] = input.replace(/\s+/g, ' ');
    values[`equity${seat}`] = equity;
    values[`win${seat}`] = win;
    values[`tie${seat}`] = tie;
    values[`stdError${seat}`] = stdError;
  });
  return values;
}
