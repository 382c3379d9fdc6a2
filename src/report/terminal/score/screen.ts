// Tables and sentences that keep within the width of the screen.

import stringWidth from 'string-width';
import type { Style } from '../../render/terminal.js';
import { renderTable } from '../../render/terminal.js';
import type { Column } from '../../render/view.js';
import { FIGURES, type FigureName } from '../../shared/score/figures.js';

const COLUMN_GAP = 2;

export interface Screen {
  style: Style;
  width: number;
  /** Show every row, and cut no name short. */
  all: boolean;
}

export interface FittedColumn extends Column {
  /** If the table is too wide, the column with the greatest number goes first. One without a number stays. */
  spare?: number;
}

/** Beyond ASCII, string-width takes much time and memory, which the tables' own signs need not cost. */
export function widthOf(text: string): number {
  return stringWidth(text.replace(/[±–…]/g, '-'));
}

export function bySign(style: Style, text: string): string {
  return text.startsWith('+') ? style.green(text) : text.startsWith('-') ? style.red(text) : text;
}

/** `spare` are those that may go, the least important last. */
export function figureColumns(names: readonly FigureName[], spare: readonly FigureName[]): FittedColumn[] {
  return names.map((name) => ({ title: FIGURES[name].title, align: 'right', spare: spare.indexOf(name) + 1 }));
}

/** Leaves out as few spare columns as it has to. */
export function fittedTable(columns: readonly FittedColumn[], rows: readonly string[][], screen: Screen): string {
  const widths = columns.map(({ title }, at) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[at])), title.length),
  );
  let excess = widths.reduce((sum, width) => sum + width + COLUMN_GAP, -COLUMN_GAP) - screen.width;
  const dropped = new Set<number>();
  const spares = columns.map(({ spare = 0 }, at) => ({ spare, at })).sort((a, b) => b.spare - a.spare);
  for (const { spare, at } of spares) {
    if (excess <= 0 || spare === 0) break;
    dropped.add(at);
    excess -= widths[at] + COLUMN_GAP;
  }
  const kept = <Cell>(cells: readonly Cell[]): Cell[] => cells.filter((_, at) => !dropped.has(at));
  return renderTable(kept(columns), rows.map(kept), screen.style, widthOf);
}

/** At most `width` columns of printable `text`, from its start or from its end. */
export function clipped(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  if (widthOf(text) <= width) return text;
  const letters = keep === 'start' ? [...text] : [...text].reverse();
  let room = width - '…'.length;
  const end = letters.findIndex((letter) => {
    room -= widthOf(letter);
    return room < 0;
  });
  const kept = letters.slice(0, end);
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

/** Printable `text` as lines, broken between words, or between the parts of a list. */
export function wrapped(text: string | readonly string[], { width }: Screen, indent = ''): string {
  const lines: string[] = [];
  for (const word of typeof text === 'string' ? text.split(' ') : text) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines.map((line) => `${line}\n`).join('');
}
