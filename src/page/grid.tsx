// The grid of starting hands, to paint by dragging. A range here is a weight for each combo, by `comboIndex`.
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Card, COMBO_COUNT, comboIndex, suitOf } from '../cards/card.js';
import { parseCards } from '../cards/parse.js';
import type { Game } from '../evaluator/games.js';
import { handsByClass, type TwoCards } from '../ranges/holdem/terms.js';
import { shortestForm } from '../ranges/write.js';
import { classGrid } from '../report/render/view.js';
import { percent } from '../support/text.js';
import { moveByArrow } from './controls.js';

export interface Brush {
  readonly weight: number;
  /** The suits that it paints, for the higher card and for the lower one. */
  readonly suits: readonly [high: readonly number[], low: readonly number[]];
}

export const PLAIN_BRUSH: Brush = {
  weight: 1,
  suits: [
    [0, 1, 2, 3],
    [0, 1, 2, 3],
  ],
};
export const NO_HANDS = new Float64Array(COMBO_COUNT);

interface GridProps {
  label: string;
  game: Game;
  weights: Float64Array;
  /** What a filter leaves of them. The rest is drawn hatched. */
  kept?: Float64Array;
  /** Combos with these cards can be painted, but do not count in a cell's fill. */
  blocked?: string;
  brush?: Brush;
  /** The text is empty if no hand is left. */
  onPaint(text: string, weights: Float64Array): void;
}

/** A drag paints, or rubs out if it starts on a cell that is painted already. */
interface Stroke {
  readonly weights: Float64Array;
  readonly weight: number;
  row: number;
  column: number;
}

function isUnder({ suits: [highSuits, lowSuits] }: Brush, [high, low]: TwoCards, isPair: boolean): boolean {
  const fits = (a: Card, b: Card): boolean => highSuits.includes(suitOf(a)) && lowSuits.includes(suitOf(b));
  return fits(high, low) || (isPair && fits(low, high));
}

function cellsOf(game: Game, weights: Float64Array, kept: Float64Array, blocked: string): JSX.Element[] {
  const gone = parseCards(blocked);
  const cellOf = (name: string, index: number): JSX.Element => {
    const live = handsByClass(game)[index].filter(([high, low]) => !gone.includes(high) && !gone.includes(low));
    const [fill, keptFill] = [weights, kept].map(
      (all) => live.reduce((sum, [high, low]) => sum + all[comboIndex(high, low)], 0) / (live.length || 1),
    );
    const isPartial = fill > 0 && keptFill < 1;
    return (
      <button
        key={name}
        type="button"
        class={`${name.length === 2 ? 'pair' : ''} ${isPartial ? 'partial' : ''}`}
        tabIndex={index === 0 ? 0 : -1}
        aria-label={fill > 0 && fill < 1 ? `${name}, ${percent(fill, 0)}` : name}
        aria-pressed={fill === 1 || (fill > 0 && 'mixed')}
        style={isPartial ? `--fill:${percent(fill, 1)};--kept:${percent(keptFill, 1)}` : undefined}
      >
        {name}
      </button>
    );
  };
  return classGrid(game, cellOf).flat();
}

export function Grid({
  label,
  game,
  weights,
  kept = weights,
  blocked = '',
  brush = PLAIN_BRUSH,
  onPaint,
}: GridProps): JSX.Element {
  // Most answers leave the range as it was, and Preact skips the cells that it is handed again.
  const cells = useMemo(() => cellsOf(game, weights, kept, blocked), [game, weights, kept, blocked]);
  const classes = classGrid(game, (_, index) => handsByClass(game)[index]);
  const size = classes.length;
  const brushed = (row: number, column: number): number[] =>
    classes[row][column].filter((hand) => isUnder(brush, hand, row === column)).map((hand) => comboIndex(...hand));
  const stroke = useRef<Stroke | undefined>(undefined);

  /** Paints every cell on the way, as a quick pointer skips some. */
  function dragTo(row: number, column: number): void {
    const isPainted = brushed(row, column).every((combo) => weights[combo] === brush.weight);
    const isNew = !stroke.current;
    stroke.current ??= { weights: weights.slice(), weight: isPainted ? 0 : brush.weight, row, column };
    const from = stroke.current;
    const steps = Math.max(Math.abs(row - from.row), Math.abs(column - from.column));
    if (steps === 0 && !isNew) return;
    for (let step = 0; step <= steps; step++) {
      const between = (start: number, end: number): number => Math.round(start + ((end - start) * step) / (steps || 1));
      for (const combo of brushed(between(from.row, row), between(from.column, column)))
        from.weights[combo] = from.weight;
    }
    Object.assign(from, { row, column });
    onPaint(from.weights.some(Boolean) ? shortestForm(game, from.weights, []) : '', from.weights.slice());
  }

  function followPointer({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    const cellAt = (fraction: number): number => Math.max(0, Math.min(size - 1, Math.floor(fraction * size)));
    dragTo(cellAt((clientY - top) / height), cellAt((clientX - left) / width));
  }

  function endStroke(): void {
    stroke.current = undefined;
  }

  function toggle(at: number): void {
    dragTo(Math.floor(at / size), at % size);
    endStroke();
  }

  return (
    <fieldset
      class="grid"
      aria-label={`${label}. Arrow keys move; Space, or Shift with an arrow, paints.`}
      style={{ '--across': size }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        followPointer(event);
      }}
      onPointerMove={(event) => stroke.current && followPointer(event)}
      // A click without a pointer is a key's or a screen reader's.
      onClick={({ detail, currentTarget, target }) =>
        detail === 0 && toggle([...currentTarget.children].indexOf(target as Element))
      }
      onPointerUp={endStroke}
      onPointerCancel={endStroke}
      onKeyDown={(event) => {
        const at = moveByArrow(event, size);
        if (at !== undefined && event.shiftKey) toggle(at);
      }}
    >
      {cells}
    </fieldset>
  );
}
