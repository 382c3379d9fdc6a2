// Labels are placed in percentages and only the lines are stretched, so text keeps its size on any screen.
import { grouped } from '../../support/text.js';
import { type Html, html, seriesColour, swatch } from './html.js';

export type Point = readonly [x: number, y: number];

export interface Series {
  name: string;
  /** In order of x. There can be any number: the chart keeps those that would show. */
  points: readonly Point[];
  /** The number of its colour; by default its place in the chart. */
  colour?: number;
  /** For a line that is to stand behind the others. */
  thin?: boolean;
}

export interface Axis {
  /** By default the extent of the points, which on the y axis takes in zero and is rounded outwards. */
  range?: readonly [min: number, max: number];
  /** By default round numbers. */
  ticks?: readonly number[];
  /** The least distance between default ticks: 1 for an axis that counts. */
  minStep?: number;
  format?: (value: number) => string;
}

export interface LineChart {
  /** What the chart shows, for a screen reader. */
  description: string;
  /** Where lines meet, the earlier one is on top. */
  series: readonly Series[];
  x: Axis & { label: string };
  y?: Axis;
}

interface Scale {
  ticks: { value: number; label: string }[];
  /** From 0 to 1 along the axis. */
  place(value: number): number;
}

/** The lines are drawn on a square of this many units a side. */
const RESOLUTION = 2000;
const THINNING_COLUMNS = 500;
const TICKS_WANTED = 5;
const LABEL_PIXELS_PER_CHARACTER = 8;
const LABEL_GAP_PIXELS = 8;

export function lineChart({ description, series, x, y = {} }: LineChart): Html {
  const across = scaleOf(x, extentOf(series, 0), false);
  const up = scaleOf(y, extentOf(series, 1), true);
  const percent = (fraction: number): string => `${Number((fraction * 100).toFixed(2))}%`;
  const rules = up.ticks.map(({ value, label }) => {
    const at = percent(1 - up.place(value));
    return html`<line x2="100%" y1="${at}" y2="${at}"${value === 0 && html` class="zero"`}/>
      <text y="${at}" dx="${-LABEL_GAP_PIXELS}" dy="4" text-anchor="end">${label}</text>`;
  });
  const marks = across.ticks.map(
    ({ value, label }) =>
      html`<text x="${percent(across.place(value))}" y="100%" dy="19" text-anchor="middle">${label}</text>`,
  );
  const lines = series.map(({ points, colour, thin }, at) => {
    return html`<path style="stroke:${seriesColour(colour ?? at)}${thin && ';stroke-width:1.2'}" d="${pathOf(points, across, up)}"/>`;
  });
  const margin =
    Math.max(0, ...up.ticks.map(({ label }) => label.length)) * LABEL_PIXELS_PER_CHARACTER + LABEL_GAP_PIXELS;
  return html`<figure class="chart">
    <ul class="legend">${series.map(({ name, colour }, at) => html`<li>${swatch(colour ?? at)}${name}</li>`)}</ul>
    <div style="padding-left:${margin}px"><svg role="img" aria-label="${description}">${rules}${marks}
    <text x="50%" y="100%" dy="39" text-anchor="middle">${x.label}</text>
    <svg viewBox="0 0 ${RESOLUTION} ${RESOLUTION}" preserveAspectRatio="none">${lines.toReversed()}</svg>
    </svg></div></figure>`;
}

function extentOf(series: readonly Series[], coordinate: 0 | 1): [number, number] {
  let [min, max] = [Infinity, -Infinity];
  for (const { points } of series) {
    for (const point of points) {
      min = Math.min(min, point[coordinate]);
      max = Math.max(max, point[coordinate]);
    }
  }
  return min <= max ? [min, max] : [0, 0];
}

function scaleOf(axis: Axis, extent: [number, number], fromZero: boolean): Scale {
  let [min, max] = axis.range ?? (fromZero ? [Math.min(0, extent[0]), Math.max(0, extent[1])] : extent);
  if (min === max) max += 1;
  const step = Math.max(roundStep((max - min) / TICKS_WANTED), axis.minStep ?? 0);
  if (fromZero && !axis.range) [min, max] = [Math.floor(min / step) * step, Math.ceil(max / step) * step];
  const decimals = Math.max(0, -Math.floor(Math.log10(step)));
  const format = axis.format ?? ((value: number): string => grouped(value, decimals));
  return {
    ticks: (axis.ticks ?? multiplesBetween(min, max, step)).map((value) => ({ value, label: format(value) })),
    place: (value) => (value - min) / (max - min),
  };
}

/** The first of 1, 2, 5, 10, 20… that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}

function multiplesBetween(min: number, max: number, step: number): number[] {
  const steps = (value: number): number => Number((value / step).toPrecision(14));
  const first = Math.ceil(steps(min));
  return Array.from({ length: Math.floor(steps(max)) - first + 1 }, (_, at) =>
    Number(((first + at) * step).toPrecision(14)),
  );
}

function pathOf(points: readonly Point[], across: Scale, up: Scale): string {
  const corners = thinned(points, across).map(
    ([x, y]) => `${Math.round(across.place(x) * RESOLUTION)} ${Math.round((1 - up.place(y)) * RESOLUTION)}`,
  );
  return corners.length > 0 ? `M${corners.filter((corner, at) => corner !== corners[at - 1]).join(' ')}` : '';
}

/** Of each narrow column, the first, lowest, highest and last point: the line looks the same, with every peak. */
function thinned(points: readonly Point[], across: Scale): Point[] {
  const columnOf = (at: number): number => Math.floor(across.place(points[at][0]) * THINNING_COLUMNS);
  const kept: Point[] = [];
  for (let first = 0, end = 0; first < points.length; first = end) {
    let [lowest, highest] = [first, first];
    for (end = first + 1; end < points.length && columnOf(end) === columnOf(first); end++) {
      if (points[end][1] < points[lowest][1]) lowest = end;
      if (points[end][1] > points[highest][1]) highest = end;
    }
    for (const at of new Set([first, Math.min(lowest, highest), Math.max(lowest, highest), end - 1]))
      kept.push(points[at]);
  }
  return kept;
}
