// Draws a view for a terminal. A shaded cell's text carries its value, so nothing is lost without colour.
import { percent, printable } from '../../support/text.js';
import type { Bar, Block, Column, HeatMap, RangeGrid, Section, Table, Text } from './view.js';
import { toned } from './view.js';

type Paint = (text: string) => string;

/** Terminal styling. With colour off, every function returns its text unchanged. */
export interface Style {
  readonly colour: boolean;
  readonly bold: Paint;
  readonly dim: Paint;
  readonly red: Paint;
  readonly green: Paint;
  readonly yellow: Paint;
  /** Applies any SGR parameters, such as `48;5;22`. */
  sgr(parameters: string, text: string): string;
}

export function styleOf(colour: boolean): Style {
  const sgr = (parameters: string, text: string): string => (colour ? `\x1b[${parameters}m${text}\x1b[0m` : text);
  const paint =
    (parameters: string): Paint =>
    (text) =>
      sgr(parameters, text);
  return { colour, sgr, bold: paint('1'), dim: paint('2'), red: paint('31'), green: paint('32'), yellow: paint('33') };
}

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** `fraction` of `width` characters, to an eighth of one. Anything at all shows. */
export function bar(fraction: number, width: number): string {
  const eighths = Math.max(1, Math.round(fraction * width * 8));
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

/** Colours of the 256-colour palette, as [background, text], from low to high. */
type Ramp = readonly (readonly [number, number])[];

const [BLACK, WHITE] = [16, 231];

const WEIGHT_RAMP: Ramp = [
  [195, BLACK],
  [153, BLACK],
  [117, BLACK],
  [75, BLACK],
  [33, WHITE],
  [26, WHITE],
];

/** Red through pale to blue, which the colour-blind can tell apart too. */
const EQUITY_RAMP: Ramp = [
  [124, WHITE],
  [167, BLACK],
  [209, BLACK],
  [216, BLACK],
  [223, BLACK],
  [255, BLACK],
  [153, BLACK],
  [117, BLACK],
  [75, BLACK],
  [32, WHITE],
  [25, WHITE],
];

/** `level` runs from 0 to 1. */
function shade(text: string, level: number, ramp: Ramp, style: Style): string {
  const [background, foreground] = ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(level * ramp.length)))];
  return style.sgr(`48;5;${background};38;5;${foreground}`, text);
}

export interface Screen {
  readonly style: Style;
  readonly width: number;
  /** The columns that a text takes. Pass string-width, which is slow to load, where a user's text is beyond ASCII. */
  readonly measure?: (text: string) => number;
}

const COLUMN_GAP = 2;
const LONGEST_BAR = 24;
/** Thirteen cells and a label fit 80 columns. */
const HEAT_CELL_WIDTH = 6;
/** Without colour: up to a third, up to two thirds, and more but not all. */
const PARTIAL_MARKS = '░▒▓';
const TONES = { strong: 'bold', muted: 'dim', good: 'green', bad: 'red' } as const;

function withoutStyle(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the escape that `sgr` writes
  return text.replace(/\x1b\[[\d;]*m/g, '');
}

export function widthOf(text: string, { measure }: Screen): number {
  return measure?.(withoutStyle(text)) ?? withoutStyle(text).length;
}

function drawBar(
  { bar: length, isSigned, tone = length < 0 ? 'bad' : 'good' }: Bar,
  style: Style,
  room: number,
): string {
  if (length === 0 || room < 2) return '';
  const paint = style[TONES[tone]];
  if (!isSigned) return paint(bar(length, room));
  const half = room >> 1;
  const blocks = '█'.repeat(Math.round(Math.abs(length) * half));
  return ' '.repeat(length < 0 ? half - blocks.length : half) + paint(blocks);
}

/** Styled, and safe to print. A bar is at most `room` long. */
export function drawText(text: Text, style: Style, room = 0): string {
  if (typeof text !== 'object') return printable(text || '');
  if ('bar' in text) return drawBar(text, style, room);
  if ('text' in text) return style[TONES[text.tone]](drawText(text.text, style));
  if ('cards' in text) return text.cards.join(text.gap ?? ' ');
  return 'swatch' in text ? '' : text.map((part) => drawText(part, style)).join('');
}

/** Leaves out as few spare columns as it has to, and gives the room that is left to the bars. */
function drawTable({ columns, rows }: Table, screen: Screen): string {
  const { style } = screen;
  const widths = columns.map(({ title }, at) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(drawText(row[at], style), screen)), title.length),
  );
  let kept = [...columns.keys()].filter((at) => style.colour || !columns[at].isDecoration);
  const room = (): number => screen.width + COLUMN_GAP - kept.reduce((sum, at) => sum + widths[at] + COLUMN_GAP, 0);
  const spareOf = (at: number): number => columns[at].spare ?? 0;
  for (const spare of kept.filter(spareOf).sort((a, b) => spareOf(b) - spareOf(a))) {
    if (room() < 0) kept = kept.filter((at) => at !== spare);
  }
  const barRoom = Math.min(LONGEST_BAR, room());
  const titles = columns.some(({ title }) => title) ? [columns.map(({ title }) => title && toned('muted', title))] : [];
  const lines = [...titles, ...rows].map((row) => kept.map((at) => drawText(row[at], style, barRoom)));
  return aligned(
    lines,
    kept.map((at) => columns[at]),
    screen,
  );
}

function aligned(lines: readonly (readonly string[])[], columns: readonly Column[], screen: Screen): string {
  const widths = columns.map((_, at) => lines.reduce((widest, line) => Math.max(widest, widthOf(line[at], screen)), 0));
  const pad = (cell: string, at: number): string => {
    const gap = ' '.repeat(widths[at] - widthOf(cell, screen));
    return columns[at].align === 'right' ? gap + cell : cell + gap;
  };
  return lines.map((line) => `${line.map(pad).join(' '.repeat(COLUMN_GAP)).trimEnd()}\n`).join('');
}

function drawHeatMap({ rows, ends, across = [], down = [] }: HeatMap, style: Style): string {
  const pad = (text: string): string => `${text.padStart(HEAT_CELL_WIDTH - 1)} `;
  const lines = rows.map((row, at) => {
    const cells = row.map(({ value, level }) =>
      value ? shade(pad(value), level, EQUITY_RAMP, style) : style.dim(pad('· ')),
    );
    return `${style.bold(down[at] ?? ' ')} ${cells.join('')}`;
  });
  const head = `  ${across.map((label) => style.bold(pad(`${label} `))).join('')}`;
  const steps = EQUITY_RAMP.map((_, step) => shade('  ', (step + 0.5) / EQUITY_RAMP.length, EQUITY_RAMP, style));
  const scale = style.colour ? [`  ${style.dim(ends[0])} ${steps.join('')} ${style.dim(ends[1])}`] : [];
  return [head, ...lines, ...scale].map((line) => `${line.trimEnd()}\n`).join('');
}

/** The grid, and the key to it if some class is partly in the range. */
export function rangeGridLines({ classes }: RangeGrid, style: Style, cellWidth = 5): { rows: string[]; key: string[] } {
  // The last shade is kept for whole classes.
  const steps = WEIGHT_RAMP.length - 1;
  const drawCell = ({ name, fill }: { name: string; fill: number }): string => {
    const text = (fill > 0 && fill < 1 ? `${name}*` : name).padEnd(4).padStart(cellWidth);
    if (style.colour)
      return fill === 0 ? style.dim(text) : shade(text, (fill * steps + 1e-9) / WEIGHT_RAMP.length, WEIGHT_RAMP, style);
    const mark = fill === 1 ? '' : PARTIAL_MARKS[Math.ceil(fill * PARTIAL_MARKS.length) - 1];
    return (fill === 0 ? ' ·' : name + mark).padEnd(cellWidth);
  };
  const swatches = WEIGHT_RAMP.map((_, step) => {
    const label = step === steps ? '100%' : `<${percent((step + 1) / steps, 0)}`;
    return shade(` ${label} `, (step + 0.5) / WEIGHT_RAMP.length, WEIGHT_RAMP, style);
  });
  const key = style.colour
    ? `Weight ${swatches.join('')}`
    : 'Weight: ░ up to a third  ▒ up to two thirds  ▓ more, but not all';
  const hasParts = classes.flat().some(({ fill }) => fill > 0 && fill < 1);
  return { rows: classes.map((row) => row.map(drawCell).join('').trimEnd()), key: hasParts ? [key] : [] };
}

/** Printable `text` as indented lines that fit the screen, broken between words, or between the parts of a list. */
export function wrapped(text: string | readonly string[], screen: Screen, indent = ''): string {
  const lines: string[] = [];
  for (const word of typeof text === 'string' ? text.split(' ') : text) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, screen) <= screen.width) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return `${lines.join('\n')}\n`;
}

export function drawBlock(block: Block, screen: Screen): string {
  const { style } = screen;
  if ('columns' in block) return drawTable(block, screen);
  if ('ends' in block) return drawHeatMap(block, style);
  if ('line' in block) return wrapped(drawText(block.line, style), screen);
  if ('note' in block) return wrapped(style.dim(drawText(block.note, style)), screen);
  const { rows, key } = rangeGridLines(block, style);
  return `${[...rows, ...key].join('\n')}\n`;
}

/** With an empty line between the sections. */
export function toTerminal(sections: readonly Section[], screen: Screen): string {
  const drawSection = ({ title, blocks }: Section): string =>
    (title ? `${screen.style.bold(drawText(title, screen.style))}\n` : '') +
    blocks.map((block) => (block ? drawBlock(block, screen) : '')).join('');
  return sections.map(drawSection).join('\n');
}
