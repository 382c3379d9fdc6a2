// Draws a view as HTML: one page, with no scripts, or a part of one.

import { SUIT_LETTERS } from '../../cards/card.js';
import { percent, printable } from '../../support/text.js';
import { SERIES_COLOURS, THEME } from './theme.js';
import type { Block, Column, HeatCell, HeatMap, RangeGrid, Section, Text } from './view.js';

/** Markup that is safe as it stands. Only `html` makes it, so a user's text cannot pass for it. */
class Markup {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  toString(): string {
    return this.#text;
  }
}

export type Html = Markup;

/** What can stand in a page. Text is escaped, lists are joined, and `false`, null and undefined leave nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Markup || typeof content === 'number') return String(content);
  if (typeof content === 'string') return printable(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return content ? content.map(markupOf).join('') : '';
}

/** A template tag that escapes what is put into it. Attributes need their quotes. Indentation is dropped. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Markup(parts.map((part, at) => part.replace(/\n\s+/g, '\n') + markupOf(contents[at])).join(''));
}

const SUIT_SYMBOLS = '♣♦♥♠';

/** `Ah` as `A♥`. */
export function withSuitSymbol([rank, suit]: string): string {
  return rank + SUIT_SYMBOLS[SUIT_LETTERS.indexOf(suit)];
}

/** Cards such as `Ah` as faces from a four-colour deck. */
export function cardFaces(names: readonly string[]): Html {
  return html`${names.map((name) => html`<span class="card ${name[1]}">${withSuitSymbol(name)}</span>`)}`;
}

const HEAD = html`<!doctype html>
  <html lang="en">
  <head>
  <meta charset="utf-8">
  <meta name="generator" content="runout">`;

/** How every report begins. */
export const PAGE_START = String(HEAD);

export interface Page {
  title: string;
  /** Stands in for the title at the top of the page. */
  heading?: Content;
  subtitle?: Content;
  body: Content;
  /** Rules to add to the theme. */
  css?: Html;
}

/** A whole page. Its policy forbids scripts and every request, whatever gets into it. */
export function renderPage({ title, heading = title, subtitle, body, css }: Page): string {
  return String(html`${HEAD}
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${new Markup(THEME.replace(/\n\s+/g, '\n'))}${css}</style>
    </head>
    <body>
    <header><h1>${heading}</h1>${subtitle && html`<p class="note">${subtitle}</p>`}</header>
    <main>${body}</main>
    <footer>Made with runout</footer>
    </body>
    </html>
  `);
}

/** A panel. `note` says how to read it. */
export function section(title: Content, note: Content, body: Content): Html {
  return html`<section>${title && html`<h2>${title}</h2>`}${note && html`<p class="note">${note}</p>`}${body}</section>
  `;
}

/** Side by side where there is room. */
export function columns(parts: readonly Content[]): Html {
  return html`<div class="columns">${parts.map((part) => html`<div>${part}</div>`)}</div>`;
}

/** A row of headline numbers. */
export function figures(items: readonly (readonly [label: Content, value: Content])[]): Html {
  const tiles = items.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`);
  return html`<dl class="figures">${tiles}</dl>`;
}

/** On a narrow screen the table scrolls sideways, and the page does not. */
export function dataTable(titles: readonly Column[], rows: readonly (readonly Content[])[]): Html {
  const classes = titles.map(({ align, wrap }) =>
    wrap ? html` class="wrap"` : align === 'right' && html` class="right"`,
  );
  const head = titles.map(({ title }, at) => html`<th${classes[at]}>${title}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr${row.length === 0 && html` class="gap"`}>${row.map((cell, at) => html`<td${classes[at]}>${cell}</td>`)}</tr>`,
  );
  return html`<div class="scroll"><table class="data"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function seriesColour(series: number): string {
  return `var(--series-${series % SERIES_COLOURS})`;
}

/** A dot in the colour of a series. */
export function swatch(series: number): Html {
  return html`<span class="swatch" style="background:${seriesColour(series)}"></span>`;
}

const CELL = 40;
const GAP = 2;

function heatCells(description: string, rows: HeatMap['rows']): Html {
  const cells = rows.map((row, down) =>
    row.map((cell, across) => {
      const kind = cell.value === undefined ? 'empty' : cell.outlined && 'marked';
      const place = `translate(${across * CELL + CELL / 2} ${down * CELL + CELL / 2})`;
      return html`<g transform="${place}"${kind && html` class="${kind}"`}>${faceOf(cell)}</g>`;
    }),
  );
  const box = `0 0 ${rows[0].length * CELL} ${rows.length * CELL}`;
  return html`<svg class="heat" viewBox="${box}" role="img" aria-label="${description}">${cells}</svg>`;
}

export function heatMap({ description, rows, ends }: HeatMap): Html {
  return html`${heatCells(description, rows)}<p class="scale">${ends[0]}<span></span>${ends[1]}</p>`;
}

/** Drawn around the origin. */
function faceOf({ name, level, value, title }: HeatCell): Content {
  const size = CELL - GAP;
  const label = /^.[cdhs]$/.test(name) ? withSuitSymbol(name) : name;
  const square = html`x="${-size / 2}" y="${-size / 2}" width="${size}" height="${size}" rx="4"`;
  if (value === undefined) return html`<rect ${square}/><text class="name" y="4">${label}</text>`;
  const colour = `--end:var(--${level < 0.5 ? 'low' : 'high'});--mix:${percent(Math.min(1, Math.abs(2 * level - 1)), 0)}`;
  return html`<title>${title}</title>
    <rect ${square} style="${colour}"/><text class="name" y="${value ? -4 : 4}">${label}</text><text class="value" y="12">${value}</text>`;
}

export function textToHtml(text: Text): Content {
  if (typeof text !== 'object') return text;
  if ('bar' in text) {
    const length = Math.abs(text.bar) / (text.isSigned ? 2 : 1);
    const start = text.isSigned ? 0.5 - (text.bar < 0 ? length : 0) : 0;
    const colour = text.isSigned ? `var(--${text.bar < 0 ? 'low' : 'high'})` : seriesColour(text.series ?? 0);
    const shape = `margin-left:${percent(start, 1)};width:${percent(length, 1)};background:${colour}`;
    return html`<span class="bar${text.isSigned && ' signed'}"><span style="${shape}"></span></span>`;
  }
  if ('text' in text) return html`<span class="${text.tone}">${textToHtml(text.text)}</span>`;
  if ('cards' in text) return cardFaces(text.cards);
  return 'swatch' in text ? swatch(text.swatch) : text.map(textToHtml);
}

function rangeMap({ classes }: RangeGrid): Html {
  const cellOf = ({ name, fill }: { name: string; fill: number }): HeatCell => ({
    name,
    level: 0.5 + fill / 2,
    value: fill === 0 ? undefined : fill < 1 ? percent(fill, 0) : '',
  });
  return heatCells(
    'The hands of the range',
    classes.map((row) => row.map(cellOf)),
  );
}

export function blockToHtml(block: Block | false | undefined): Content {
  if (!block) return false;
  if ('columns' in block)
    return dataTable(
      block.columns,
      block.rows.map((row) => row.map(textToHtml)),
    );
  if ('ends' in block) return heatMap(block);
  if ('line' in block) return html`<p>${textToHtml(block.line)}</p>`;
  return 'note' in block ? html`<p class="note">${textToHtml(block.note)}</p>` : rangeMap(block);
}

/** A panel for each section. */
export function toHtml(sections: readonly Section[]): Html {
  return html`${sections.map(({ title, note, blocks }) => section(textToHtml(title), textToHtml(note), blocks.map(blockToHtml)))}`;
}
