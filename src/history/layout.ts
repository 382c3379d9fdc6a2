import { FORMATS, type HistoryFormat } from './formats/index.js';

/** How a file is divided into hands: by the format that owns it, or as one of these two. */
export type LayoutName = string;
export const SITE_TEXT = 'text';
export const OWN_LINES = 'jsonl';

export interface Layout {
  /** Global: set `lastIndex` before each search. */
  readonly start: RegExp;
  formatAt(text: string, at: number): HistoryFormat;
}

const OWNERS = FORMATS.filter((format) => format.owns);
const MIXABLE = FORMATS.filter((format) => !format.owns);
const OWN_LINE_START = /^(?![\s\ufeff])(?!$)|\{"schema":/gm;

function layoutFrom(formats: readonly HistoryFormat[]): Layout {
  const anchored = formats.map(({ start }) => new RegExp(start.source, 'my'));
  return {
    start: new RegExp(formats.map(({ start }) => start.source).join('|'), 'gm'),
    formatAt(text, at) {
      const index = anchored.findIndex((start) => {
        start.lastIndex = at;
        return start.test(text);
      });
      return formats[Math.max(0, index)];
    },
  };
}

const LAYOUTS = new Map<LayoutName, Layout>([
  [SITE_TEXT, layoutFrom(MIXABLE)],
  [OWN_LINES, { ...layoutFrom([]), start: OWN_LINE_START }],
  ...OWNERS.map((format) => [format.name, layoutFrom([format])] as const),
]);

export function layoutOf(name: LayoutName): Layout {
  return LAYOUTS.get(name) as Layout;
}

/** Enough of a file to tell whether a format owns it. */
export const HEAD_LENGTH = 1 << 14;

export function detectLayout(text: string): LayoutName {
  const head = text.slice(0, HEAD_LENGTH);
  if (head.trimStart().startsWith('{') && /"schema": ?\d/.test(head) && head.includes('"fingerprint":'))
    return OWN_LINES;
  return OWNERS.find((format) => format.owns?.(head))?.name ?? SITE_TEXT;
}

/** Where each hand starts, from the offset `from` on. */
export function handStarts({ start }: Layout, text: string, from = 0): number[] {
  const starts: number[] = [];
  start.lastIndex = from;
  for (let match = start.exec(text); match; match = start.exec(text)) {
    starts.push(match.index);
    if (match[0] === '') start.lastIndex++;
  }
  return starts;
}

export function countLines(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
