import { breakdownView } from '../report/breakdowns.js';
import { errorText, potOddsText, shareText } from '../report/equity.js';
import { drawText, type Style, toTerminal } from '../report/render/terminal.js';
import { shortened } from '../report/render/view.js';
import { printable } from '../support/text.js';
import type { Answer, EquityRow, RankedRow } from './types.js';

const WIDTHS = { id: 10, board: 10, player: 12, share: 7, cards: 14, value: 4 };

/** One line, and under it the breakdowns that were asked for. */
export function tableRow(answer: Answer, style: Style): string {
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

function equityCells(row: EquityRow, style: Style): string[] {
  const { board, players, method, potOdds } = row;
  return [
    (board.join('') || 'preflop').padEnd(WIDTHS.board),
    ...players.map(({ name, input, equity }) => {
      const label = printable(shortened(name || input, WIDTHS.player));
      return `${label.padStart(WIDTHS.player)} ${style.bold(shareText(row, equity).padStart(WIDTHS.share))}`;
    }),
    ...(method === 'exact' ? [] : [style.dim(errorText(Math.max(...players.map(({ stdError }) => stdError))))]),
    ...(potOdds ? [drawText(potOddsText(row, potOdds), style)] : []),
  ];
}
