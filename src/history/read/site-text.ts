// How the sites' plain text is divided: at each header that some site is known to write.
import type { HistoryFormat, Layout } from '../sites/shared/format.js';
import { isNoise } from '../sites/shared/noise.js';
import { firstOfLines, lineEnd, lineStart, matchStarts } from '../sites/shared/search.js';
import { SITE_FORMATS } from '../sites/sites.js';

const ESCAPE = '\x1b';
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;:]{0,64}[mK]`, 'g');
/** Each cue, with the starts of the formats that have it. */
const CUES = new Map(
  SITE_FORMATS.map(({ cue }) => {
    const sources = SITE_FORMATS.filter((other) => other.cue === cue).map(({ start }) => start.source);
    return [cue, new RegExp(sources.join('|'), 'gmi')];
  }),
);
const STICKY_STARTS = SITE_FORMATS.map(({ start }) => new RegExp(start.source, 'miy'));
/** What follows a header that another format only quotes. */
const END_OF_QUOTATION = /"|<\/|',?\s*$/;

/** Trying every pattern at every character would take longer than parsing the hands. */
function starts(text: string): number[] {
  const found: number[] = [];
  for (const [cue, pattern] of CUES) {
    for (let at = text.indexOf(cue); at >= 0; ) {
      // Half of all cues are the button's seat.
      if (cue === '#' && text.endsWith('Seat ', at)) {
        at = text.indexOf(cue, at + 1);
        continue;
      }
      const [from, to] = [lineStart(text, at), lineEnd(text, at)];
      for (const start of matchStarts(pattern, text.slice(from, to))) found.push(from + start);
      at = text.indexOf(cue, to);
    }
  }
  return [...new Set(found)].sort((a, b) => a - b);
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
export function siteAt(text: string, at: number): HistoryFormat {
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
