import { type Card, cardsText, className, RANK_COUNT } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';
import { handsByClass } from '../../ranges/holdem/terms.js';
import type { Weights } from '../../ranges/types.js';
import { percent } from '../../support/text.js';
import { shade, WEIGHT_RAMP } from '../shared/heat.js';
import type { Style } from '../shared/style.js';

const CELL_WIDTH = 5;
/** Without colour: up to a third, up to two thirds, and more but not all. */
const PARTIAL_MARKS = '░▒▓';

interface Cell {
  name: string;
  /** The mean weight of the combos that can be dealt. */
  fill: number;
}

export interface Grid {
  rows: string[];
  width: number;
  /** Only if some class is partly in the range. */
  key: string[];
}

export function renderGrid(game: Game, weights: Weights, blocked: readonly Card[], style: Style): Grid {
  const live = handsByClass(game).map((hands) => hands.filter((hand) => !hand.some((card) => blocked.includes(card))));
  const cells = live.map((hands, index): Cell => {
    const weight = hands.reduce((sum, hand) => sum + (weights[cardsText(hand)] ?? 0), 0);
    return { name: className(index), fill: weight && weight / hands.length };
  });
  const size = RANK_COUNT - game.lowestRank;
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * RANK_COUNT, row * RANK_COUNT + size));
  const grid = rows.map((row) =>
    row
      .map((cell) => renderCell(cell, style))
      .join('')
      .trimEnd(),
  );
  const key = cells.some(({ fill }) => fill > 0 && fill < 1) ? [renderKey(style)] : [];
  return { rows: grid, width: size * CELL_WIDTH, key };
}

function renderCell({ name, fill }: Cell, style: Style): string {
  if (style.colour) {
    const text = ` ${name}`.padEnd(CELL_WIDTH);
    return fill === 0 ? style.dim(text) : shade(text, levelOf(fill), WEIGHT_RAMP, style);
  }
  const mark = fill === 1 ? '' : PARTIAL_MARKS[Math.ceil(fill * PARTIAL_MARKS.length) - 1];
  return (fill === 0 ? ' ·' : name + mark).padEnd(CELL_WIDTH);
}

/** The last shade is kept for whole classes. */
function levelOf(fill: number): number {
  return (fill * (WEIGHT_RAMP.length - 1)) / WEIGHT_RAMP.length;
}

function renderKey(style: Style): string {
  if (!style.colour) return 'Weight: ░ up to a third  ▒ up to two thirds  ▓ more, but not all';
  const steps = WEIGHT_RAMP.length - 1;
  const swatches = WEIGHT_RAMP.map((_, step) => {
    const label = step === steps ? '100%' : `<${percent((step + 1) / steps, 0)}`;
    return shade(` ${label} `, (step + 0.5) / WEIGHT_RAMP.length, WEIGHT_RAMP, style);
  });
  return `Weight ${swatches.join('')}`;
}
