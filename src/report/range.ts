// The views of a range: its grid, what it makes of a board, and its size.
import { type Card, cardsText, classIndex, className } from '../cards/card.js';
import { choose } from '../cards/card-set.js';
import { parseCards } from '../cards/parse.js';
import type { DrawName } from '../evaluator/draws.js';
import type { Game } from '../evaluator/games.js';
import { tooManyToList } from '../ranges/hands.js';
import { handsByClass } from '../ranges/holdem/terms.js';
import type { Range, RangePart, Weights } from '../ranges/types.js';
import { chance, counted, grouped } from '../support/text.js';
import { toCsv } from './render/csv.js';
import { drawBlock, rangeGridLines, type Screen, widthOf } from './render/terminal.js';
import { classGrid, figure, type RangeGrid, type Table, type Text, tableOf, toned } from './render/view.js';

type AnyRange = Range<Weights | null>;
export type NamedPart = RangePart & { name: string };

/** With less, the bars would be stubs. */
const ROOM_FOR_BARS = 116;
const ROOM_FOR_GRID = { wide: 68, narrow: 53 };
const DRAWS_IN_LINE = 3;
/** Each kind of draw comes before the narrower ones that it takes in. */
const DRAW_ORDER: readonly DrawName[] = [
  'draw',
  'combo-draw',
  'flush-draw',
  'nut-flush-draw',
  'straight-draw',
  'open-ended',
  'wrap',
  'gutshot',
  'backdoor-flush-draw',
  'overcards',
];

/** A class is filled by the mean weight of those of its combos that hold no `blocked` card. */
export function rangeGrid(game: Game, weights: Weights, blocked: readonly Card[] = []): RangeGrid {
  const byClass = handsByClass(game);
  const classes = classGrid(game, (name, index) => {
    const live = byClass[index].filter((hand) => !hand.some((card) => blocked.includes(card)));
    const weight = live.reduce((sum, hand) => sum + (weights[cardsText(hand)] ?? 0), 0);
    return { name, fill: weight && weight / live.length };
  });
  return { classes };
}

/** By title, the parts that hold a hand. */
export function partsOf({ pairs = [], suits = [], made = [], draws = [] }: AnyRange): Record<string, NamedPart[]> {
  const held = (parts: NamedPart[]): NamedPart[] => parts.filter(({ combos }) => combos > 0);
  const drawOrder = ({ name }: NamedPart): number => DRAW_ORDER.indexOf(name as DrawName);
  return {
    Pairs: held(pairs.map((part) => ({ name: part.pairs, ...part }))),
    Suits: held(suits.map((part) => ({ name: part.suits, ...part }))),
    'Made hand': held(made.map((part) => ({ name: part.made, ...part }))).reverse(),
    Draw: held(draws.map((part) => ({ name: part.draw, ...part }))).sort((a, b) => drawOrder(a) - drawOrder(b)),
  };
}

function partsTable(title: string, parts: readonly NamedPart[], digits: number): Table {
  return tableOf(parts, [
    { title, cell: ({ name }) => name },
    figure(digits > 0 ? 'Combos' : '', ({ combos }) => grouped(combos)),
    figure(digits > 0 ? 'Share' : '', ({ share }) => chance(share, digits)),
    digits > 0 && { cell: ({ share }) => ({ bar: share }) },
  ]);
}

/** One table, so that all bars have one scale. */
function allPartsTable(range: AnyRange): Table | undefined {
  const [first, ...rest] = Object.entries(partsOf(range))
    .filter(([, parts]) => parts.length > 0)
    .map(([title, parts]) => partsTable(title, parts, 2));
  const rowsOf = ({ columns, rows }: Table): (readonly Text[])[] => [
    [],
    columns.map(({ title }) => title && toned('muted', title)),
    ...rows,
  ];
  return first && { columns: first.columns, rows: [...first.rows, ...rest.flatMap(rowsOf)] };
}

function sizeLines(game: Game, { combos, weight, holeCards = 2, kept }: AnyRange, blocked: readonly Card[]): string[] {
  const possible = choose(game.deck.length - blocked.length, holeCards);
  const weighted =
    weight === combos ? '' : ` weighing ${weight < 1000 ? Number(weight.toPrecision(6)) : grouped(weight, 1)}`;
  const without = blocked.length > 0 ? ` without ${cardsText(blocked, ' ')}` : '';
  const size = `${counted(combos, 'combo')}${weighted}, ${chance(weight / possible)} of the ${grouped(possible)} hands${without}`;
  return kept === undefined ? [size] : [size, `${chance(kept)} of the range continues, and ${chance(1 - kept)} folds`];
}

function linesOf(table: Table | undefined, screen: Screen): string[] {
  return table ? drawBlock(table, screen).trimEnd().split('\n') : [];
}

/** `right` starts in the column `at`. */
function sideBySide(left: readonly string[], right: readonly string[], at: number, screen: Screen): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, line) => {
    const start = left[line] ?? '';
    return right[line] ? start + ' '.repeat(Math.max(1, at - widthOf(start, screen))) + right[line] : start;
  });
}

/** For 80 columns by 24 lines: a tighter grid, the made hands beside it, and the draws across the screen below. */
function narrowLines(grid: RangeGrid, range: AnyRange, screen: Screen): string[] {
  const { rows, key } = rangeGridLines(grid, screen.style, 4);
  const { 'Made hand': made, Draw: draws } = partsOf(range);
  const height = Math.ceil(draws.length / DRAWS_IN_LINE);
  const drawColumns = Array.from({ length: DRAWS_IN_LINE }, (_, at) => draws.slice(at * height, (at + 1) * height));
  const drawLines = drawColumns
    .map((parts) => linesOf(partsTable('', parts, 0), screen))
    .reduce((left, right) => sideBySide(left, right, Math.max(0, ...left.map((line) => line.length + 2)), screen));
  const madeLines = linesOf(partsTable('Made hand', made, 0), screen);
  return [
    ...sideBySide(rows, madeLines, ROOM_FOR_GRID.narrow, screen),
    ...key,
    '',
    ...drawLines,
    ...(height > 0 ? [''] : []),
  ];
}

export function rangeToTerminal(game: Game, range: AnyRange, blocked: readonly Card[], screen: Screen): string {
  const sizes = sizeLines(game, range, blocked);
  if (game.playsExactlyTwo)
    return `${[...linesOf(allPartsTable(range), screen), '', ...sizes].join('\n').trimStart()}\n`;
  const grid = rangeGrid(game, range.hands ?? {}, blocked);
  const { rows, key } = rangeGridLines(grid, screen.style);
  const parts = linesOf(allPartsTable(range), { ...screen, width: screen.width - ROOM_FOR_GRID.wide });
  const body =
    parts.length === 0
      ? [...rows, '', ...key]
      : screen.width < ROOM_FOR_BARS
        ? narrowLines(grid, range, screen)
        : [...sideBySide([...rows, '', ...key], parts, ROOM_FOR_GRID.wide, screen), ''];
  return `${[...body, ...sizes, screen.style.bold(range.text)].join('\n')}\n`;
}

/** An Omaha combo's `hand` is its ranks. */
export function rangeCsv(game: Game, { hands, combos }: AnyRange): string {
  if (!hands) throw tooManyToList(combos);
  const handOf = (combo: string): string => {
    if (game.playsExactlyTwo) return combo.replace(/[cdhs]/g, '');
    const [high, low] = parseCards(combo);
    return className(classIndex(high, low));
  };
  const rows = Object.entries(hands).map(([combo, weight]) => ({ combo, hand: handOf(combo), weight }));
  return toCsv(rows, ['combo', 'hand', 'weight']);
}
