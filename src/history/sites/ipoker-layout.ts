// How the iPoker network's XML is divided: a session's terms, then a `game` element for each hand.
import type { Layout } from './shared/format.js';
import { matchStarts } from './shared/search.js';

const SESSION_OR_GAME = /<(?:session session|game game)code=["']/;
const PROLOGUE = /(?:<\?xml[^>]*>\s*)?(?:<root>\s*)?$/;
const LONGEST_PROLOGUE = 200;
const GAME = /<game\s/g;

export const IPOKER_LAYOUT: Layout = {
  name: 'ipoker',
  opening(text) {
    const element = text.includes('<') ? text.search(SESSION_OR_GAME) : -1;
    // Some files have the terms but no session around them.
    const terms = element < 0 ? -1 : text.lastIndexOf('<general>', element);
    const start = terms < 0 ? element : terms;
    const from = Math.max(0, start - LONGEST_PROLOGUE);
    return start < 0 ? start : from + text.slice(from, start).search(PROLOGUE);
  },
  starts: (text) => matchStarts(GAME, text),
  /** A session's terms stand in the same element as its game type. */
  nextPreamble(text) {
    const gameType = text.lastIndexOf('<gametype>');
    return gameType < 0 ? undefined : text.slice(Math.max(0, text.lastIndexOf('<general>', gameType)));
  },
};
