import type { Figures } from '../../../history/totals/players/sums.js';
import { type Content, html } from '../../render/html.js';
import type { Column } from '../../render/view.js';
import { FIGURES, type FigureName, figureCells } from '../../shared/score/figures.js';

export function bySign(text: string): Content {
  return /^[+-]/.test(text) ? html`<span class="${text[0] === '+' ? 'good' : 'bad'}">${text}</span>` : text;
}

export function figureColumns(names: readonly FigureName[]): Column[] {
  return names.map((name) => ({ title: FIGURES[name].title, align: 'right' }));
}

/** A margin of error is set smaller than its figure. */
export function cellsOf(figures: Figures, names: readonly FigureName[], digits: number): Content[] {
  return figureCells(figures, names, digits, bySign).map((cell) => {
    const [value, margin] = typeof cell === 'string' ? cell.split(' ± ') : [];
    return margin ? html`${value} <small class="muted">± ${margin}</small>` : cell;
  });
}
