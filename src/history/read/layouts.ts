// The kinds of text that a file can hold, one after another.

import {
  type Format,
  firstOfLines,
  type HistoryFormat,
  isNoise,
  type Layout,
  lineEnd,
  lineStart,
  matchStarts,
} from '../sites/grammar/format.js';
import { DOCUMENT_FORMATS, SITE_FORMATS } from './formats.js';
import { otherEncodingAt } from './stray.js';

const STORED_HEAD = '{"schema":1,"file":';
/** As it was written, or with its keys spaced or sorted by another program. */
const STORED_LINE = /\{"schema":\d+,"file":|^\{(?=.*"fingerprint":).*"schema":/m;
/**
 * A line that was cut off can have the first line of another file run into it. The match takes in the rest of the
 * line, which is several times as quick as trying for a start at each of its characters.
 */
const STORED_START = /(?:\{"schema":|(?<![^\n])[ \t]*\S)(?:[^\n{]+|\{(?!"schema":))*/g;
/** A stored reason may quote anything. */
const WHOLE_JSON_LINE = /^\{"[^\0]*\}\s*$/;

/** Whether it is empty, or a stored line that is cut off too early to be known by itself. */
function isStartOfHead(line: string): boolean {
  return STORED_HEAD.startsWith(line.trim());
}

/** What `runout score --format jsonl` wrote. */
const STORED_LINES: Layout = {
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

// The sites' plain text is divided at each header that some site is known to write.

const ESCAPE = '\x1b';
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;:]{0,64}[mK]`, 'g');
/** Each cue, with the starts of the formats that have it: to try at one place, and to search a line for. */
const CUES = [...new Set(SITE_FORMATS.flatMap(({ cues }) => cues))].map((cue) => {
  const sources = SITE_FORMATS.filter(({ cues }) => cues.includes(cue)).map(({ start }) => start.source);
  return { cue, here: new RegExp(sources.join('|'), 'miy'), anywhere: new RegExp(sources.join('|'), 'gmi') };
});
const STICKY_STARTS = SITE_FORMATS.map(({ start }) => new RegExp(start.source, 'miy'));
/** What follows a header that another format only quotes. */
const END_OF_QUOTATION = /"|<\/|',?\s*$/;

/** Trying every pattern at every character would take longer than parsing the hands. */
function starts(text: string): number[] {
  const found: number[] = [];
  let isInOrder = true;
  for (const { cue, here, anywhere } of CUES) {
    const count = found.length;
    for (let at = text.indexOf(cue); at >= 0; at = text.indexOf(cue, at + 1)) {
      // Half of all cues are the button's seat.
      if (text.endsWith('Seat ', at)) continue;
      const from = lineStart(text, at);
      here.lastIndex = from;
      // Most headers begin their line. One that does not follows a line that was cut off.
      if (here.test(text) && here.lastIndex > at) found.push(from);
      else {
        const line = text.slice(from, lineEnd(text, at));
        // A header that is quoted in the chat starts no hand.
        const [unquoted] = line.split(' said, "', 1);
        for (const start of matchStarts(anywhere, unquoted))
          if (from + start !== found.at(-1)) found.push(from + start);
        at = from + line.length - 1;
      }
    }
    isInOrder &&= count === 0 || found.length === count;
  }
  return isInOrder ? found : [...new Set(found)].sort((a, b) => a - b);
}

/** Whether the text at `at` is in a string or a comment of another format. */
function isQuoted(text: string, at: number): boolean {
  const before = text.slice(lineStart(text, at), at);
  return before !== '' && (/(?:^|\s)#/.test(before) || END_OF_QUOTATION.test(text.slice(at, lineEnd(text, at))));
}

export const SITE_TEXT: Layout = {
  name: 'text',
  opening(text) {
    const start = starts(text).find((at) => !isQuoted(text, at)) ?? -1;
    return start === lineStart(text, start) ? firstOfLines(text, start, isNoise) : start;
  },
  starts,
};

/** The site whose hand starts at `at`. Where two match, the earlier one wins. */
function siteAt(text: string, at: number): HistoryFormat {
  for (let index = 0; index < STICKY_STARTS.length; index++) {
    STICKY_STARTS[index].lastIndex = at;
    if (STICKY_STARTS[index].test(text)) return SITE_FORMATS[index];
  }
  return SITE_FORMATS[0];
}

/** Text that was copied from a terminal or a web page, as the site wrote it. */
export function plainText(text: string): string {
  const uncoloured = text.includes(ESCAPE) ? text.replace(COLOUR_CODE, '') : text;
  return uncoloured.replaceAll('\u00a0', ' ').replaceAll('\u202f', ' ');
}

export const LAYOUTS: readonly Layout[] = [STORED_LINES, ...DOCUMENT_FORMATS, SITE_TEXT, OTHER_ENCODING];

/** The format of the hand that starts at `at`. Stored lines have none. */
export function formatAt(layout: Layout, text: string, at: number): Format | undefined {
  return layout === SITE_TEXT ? siteAt(text, at) : DOCUMENT_FORMATS.find((format) => format === layout);
}
