// How Open Hand History is divided: each hand is an object with the key "ohh", alone, in a row or in an array.
import type { Layout } from '../shared/format.js';
import { matchStarts } from '../shared/search.js';

const KEY = /"ohh"\s{0,200}:/g;
/** How much may stand between an object's brace and its key "ohh". */
const MOST_BEFORE_KEY = 1 << 14;

/** The brace that opens the object of the key at `key`; the key itself if that brace is lost. */
function objectStart(text: string, key: number, earliest = 0): number {
  let depth = 0;
  let isQuoted = false;
  for (let at = key - 1; at >= Math.max(earliest, key - MOST_BEFORE_KEY); at--) {
    if (text[at] === '"' && text[at - 1] !== '\\') isQuoted = !isQuoted;
    else if (!isQuoted && text[at] === '}') depth++;
    else if (!isQuoted && text[at] === '{' && depth-- === 0) return at;
  }
  return key;
}

export const OHH_LAYOUT: Layout = {
  name: 'ohh',
  opening(text) {
    const key = text.includes('{') ? text.search(KEY) : -1;
    if (key < 0) return key;
    const start = objectStart(text, key);
    const before = text.slice(0, start).trimEnd();
    return before.endsWith('[') ? before.length - 1 : start;
  },
  starts: (text) =>
    matchStarts(KEY, text).map((key, at, keys) => objectStart(text, key, at > 0 ? keys[at - 1] + 1 : 0)),
};
