// How a PokerNow log is found. It is newest first, so it is only passed along here, and divided once it is whole.
import type { Layout } from '../shared/format.js';
import { firstOfLines, lineEnd, lineStart } from '../shared/search.js';

/** A row that starts or ends a hand, and not a line of JSON that quotes one. */
const HAND_ROW = /^[^{\n]{0,80}?-- (?:starting|ending) hand #\d/m;
/** As downloaded, even if it runs into the last line of another file; or as a spreadsheet has saved it. */
const HEADER = /entry,at,order|^(?:.{0,60}[,;\t|])?"? *entry *"?(?:[,;\t|].{0,60})?\r?$/im;
const ROW = /[,;\t|]"?\d[\d.,E+]{8,}"?[,;\t|]*\s*$| @ [\w-]+"/;

/** Where each header begins. Logs get joined. */
export function headerStarts(text: string): number[] {
  return Array.from(text.matchAll(/entry[^\n]*/gi), ({ index }) => lineStart(text, index)).flatMap((start) => {
    const at = text.slice(start, lineEnd(text, start)).search(HEADER);
    return at < 0 ? [] : [start + at];
  });
}

export const POKERNOW_LAYOUT: Layout = {
  name: 'pokernow',
  mayHaveTitle: true,
  opening(text) {
    const row = text.includes('-- ') ? text.search(HAND_ROW) : -1;
    if (row < 0) return -1;
    const header = text.slice(0, row).search(HEADER);
    return header < 0 ? firstOfLines(text, row, (line) => ROW.test(line)) : header;
  },
  /** Only the last place where the text can be cut between two hands. */
  starts(text) {
    const row = text.lastIndexOf('-- starting hand #', lineStart(text, text.length - 1) - 1);
    const cut = row < 0 ? text.length : lineEnd(text, row);
    return cut < text.length ? [0, cut] : [0];
  },
};
