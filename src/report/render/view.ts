// What a result looks like, as plain data: sections of tables, grids and sentences. terminal.ts, csv.ts and html.ts
// draw it, and each escapes the text for its own medium, so a view puts a user's text in as it is.
import { className, RANK_COUNT } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';

export type Tone = 'strong' | 'muted' | 'good' | 'bad';

/** A cell of a table, or a sentence. A list is its parts one after the other, and `false` leaves nothing. */
export type Text =
  | string
  | false
  | undefined
  | readonly Text[]
  | { readonly tone: Tone; readonly text: Text }
  /** Names such as `Ah`. A page shows their faces, and a terminal writes `gap` between them. */
  | { readonly cards: readonly string[]; readonly gap?: string }
  /** The colour that a page gives a player, counted from 0. */
  | { readonly swatch: number }
  | Bar;

/** Stands alone in its cell, and takes what room the table leaves. */
export interface Bar {
  /** From 0 to 1, or from -1 to 1 about the middle where it `isSigned`. */
  readonly bar: number;
  readonly isSigned?: boolean;
  /** The player whose colour it has. */
  readonly series?: number;
  readonly tone?: Tone;
}

export interface Column {
  title: string;
  align?: 'left' | 'right';
  /** For long text, which a page may break. Other cells stay on one line. */
  wrap?: boolean;
  /** If the table is too wide for a terminal, the column with the greatest number goes first. One without stays. */
  spare?: number;
  /** A terminal shows it only in colour. */
  isDecoration?: boolean;
}

export interface Table {
  /** If none has a title, a terminal has no line for them. */
  readonly columns: readonly Column[];
  /** An empty row sets those before it apart from those after. */
  readonly rows: readonly (readonly Text[])[];
}

export interface HeatCell {
  name: string;
  /** From 0 to 1: where the cell lies on the colour scale. */
  level: number;
  /** About four characters; a cell without them is empty. */
  value?: string;
  /** Shown under the pointer. */
  title?: string;
  outlined?: boolean;
}

/** Figures on a grid, from red through pale to blue. */
export interface HeatMap {
  /** What the map shows, for a screen reader. */
  readonly description: string;
  readonly rows: readonly (readonly HeatCell[])[];
  /** The words at the two ends of the colour scale. */
  readonly ends: readonly [low: string, high: string];
  /** A terminal has no room for the names in the cells, and labels the edges with these. */
  readonly across?: readonly string[];
  readonly down?: readonly string[];
}

/** A range on the grid of starting hands. `fill` is the share of a class that is in it. */
export interface RangeGrid {
  readonly classes: readonly (readonly { name: string; fill: number }[])[];
}

export type Block = Table | HeatMap | RangeGrid | { readonly line: Text } | { readonly note: Text };

export interface Section {
  readonly title?: Text;
  /** How to read it, where there is room to say so. */
  readonly note?: Text;
  readonly blocks: readonly (Block | false | undefined)[];
}

export type CsvValue = string | number | boolean | null | undefined;

/** A column, with what it shows of a row: `cell` in a table, and `value` in CSV, where `key` is its title. */
export interface Field<Row> extends Partial<Column> {
  cell?(row: Row, at: number): Text;
  key?: string;
  value?(row: Row, at: number): CsvValue;
}

/** One that is `false` is left out, as in `isSampled && { title: 'Error', … }`. */
export type Fields<Row> = readonly (Field<Row> | false | undefined)[];

export function tableOf<Row>(rows: readonly Row[], fields: Fields<Row>): Table {
  const shown = fields.flatMap((field) => field || []).filter(({ cell }) => cell);
  return {
    columns: shown.map(({ title = '', cell: _cell, key: _key, value: _value, ...column }) => ({ title, ...column })),
    rows: rows.map((row, at) => shown.map(({ cell }) => cell?.(row, at))),
  };
}

/** A column of numbers. */
export function figure<Row>(title: string, cell: (row: Row, at: number) => Text): Field<Row> {
  return { title, align: 'right', cell };
}

export function toned(tone: Tone | false, text: Text): Text {
  return tone ? { tone, text } : text;
}

/** Cards that are written together, such as `AhKh`. */
export function cardsIn(text: string, gap = ''): Text {
  return { cards: text.match(/../g) ?? [], gap };
}

/** The game's starting hands as they lie on the grid. `index` is that of `className`. */
export function classGrid<Cell>(game: Game, cellOf: (name: string, index: number) => Cell): Cell[][] {
  const ranks = [...Array(RANK_COUNT - game.lowestRank).keys()];
  return ranks.map((row) =>
    ranks.map((column) => row * RANK_COUNT + column).map((index) => cellOf(className(index), index)),
  );
}

/** One line of at most `longest` characters. */
export function shortened(text: string, longest: number): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return line.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}
