// The kinds of text that a file can hold, one after another.
import { DOCUMENT_FORMATS } from '../sites/index.js';
import type { Format, Layout } from '../sites/shared/format.js';
import { firstOfLines, lineEnd, lineStart, matchStarts } from '../sites/shared/search.js';
import { SITE_TEXT, siteAt } from './site-text.js';
import { otherEncodingAt } from './stray.js';

const STORED_HEAD = '{"schema":1,"file":';
/** As it was written, or with its keys spaced or sorted by another program. */
const STORED_LINE = /\{"schema":\d+,"file":|^\{(?=.*"fingerprint":).*"schema":/m;
/** A line that was cut off can have the first line of another file run into it. */
const STORED_START = /\{"schema":|(?<![^\n])[ \t]*\S/g;
/** A stored reason may quote anything. */
const WHOLE_JSON_LINE = /^\{"[^\0]*\}\s*$/;

/** Whether it is empty, or a stored line that is cut off too early to be known by itself. */
function isStartOfHead(line: string): boolean {
  return STORED_HEAD.startsWith(line.trim());
}

/** What `runout score --format jsonl` wrote. */
export const STORED_LINES: Layout = {
  name: 'jsonl',
  opening(text) {
    if (!text.includes('{')) return -1;
    if (isStartOfHead(text)) return 0;
    const at = text.includes('"schema":') ? text.search(STORED_LINE) : -1;
    return at === lineStart(text, at) ? firstOfLines(text, at, isStartOfHead) : at;
  },
  starts: (text) => matchStarts(STORED_START, text),
};

/** It holds no hand that can be read, but must not pass for the end of the hand before it. */
export const OTHER_ENCODING: Layout = {
  name: 'undecoded',
  opening(text) {
    const at = otherEncodingAt(text);
    return at < 0 || WHOLE_JSON_LINE.test(text.slice(lineStart(text, at), lineEnd(text, at))) ? -1 : at;
  },
  starts: () => [],
};

export const LAYOUTS: readonly Layout[] = [STORED_LINES, ...DOCUMENT_FORMATS, SITE_TEXT, OTHER_ENCODING];

/** The format of the hand that starts at `at`, in text of the layout `name`. */
export function formatAt(name: string, text: string, at: number): Format & Partial<Layout> {
  return DOCUMENT_FORMATS.find((format) => format.name === name) ?? siteAt(text, at);
}
