// How the formats that are no site's plain text are found in a file, and divided into hands.
import { type Format, firstOfLines, type Layout, lineEnd, lineStart, matchStarts } from '../sites/grammar/format.js';

// The iPoker network's XML: a session's terms, then a `game` element for each hand.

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
};

export const IPOKER_SESSION: Format['preamble'] = {
  first: (head, start) => head.slice(0, start),
  /** A session's terms stand in the same element as its game type. */
  next(hand, session) {
    const gameType = hand.lastIndexOf('<gametype>');
    return gameType < 0 ? session : hand.slice(Math.max(0, hand.lastIndexOf('<general>', gameType)));
  },
};

// Open Hand History: each hand is an object with the key "ohh", alone, in a row or in an array.

const KEY = /"ohh"\s{0,200}:/g;
/** How much may stand between an object's brace and its key "ohh". */
const MOST_BEFORE_KEY = 1 << 16;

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
  starts: (text) => objectStarts(KEY, text),
};

function objectStarts(key: RegExp, text: string): number[] {
  return matchStarts(key, text).map((key, at, keys) => objectStart(text, key, at > 0 ? keys[at - 1] + 1 : 0));
}

// PokerNow's JSON export: one object with the downloader's id and a list of hands, each of which has a dealer's seat.

const DEALER_SEAT = /"dealerSeat"\s{0,200}:/g;
const EXPORT_HEAD = /\{[^{}]{0,2000}"hands"\s*:\s*\[\s*$/;
const DOWNLOADER = /"playerId"\s*:\s*"([^"]*)"(?=[^{}]{0,2000}"hands")/;
export const LATE_DOWNLOADER = /\]\s*,[^{}]{0,2000}"playerId"\s*:\s*"([^"]*)"[^{}]*\}/;
const LONGEST_HEAD = 2200;

export const POKERNOW_JSON_LAYOUT: Layout = {
  name: 'pokernow-json',
  opening(text) {
    const key = text.includes('{') && text.includes('"gameType"') ? text.search(DEALER_SEAT) : -1;
    if (key < 0) return key;
    const start = objectStart(text, key);
    const head = EXPORT_HEAD.exec(text.slice(Math.max(0, start - LONGEST_HEAD), start));
    return start - (head?.[0].length ?? 0);
  },
  starts: (text) => objectStarts(DEALER_SEAT, text),
};

export const POKERNOW_JSON_HERO: Format['preamble'] = {
  first: (head, start) => DOWNLOADER.exec(head.slice(0, start))?.[1] ?? '',
  /** Where exports are joined, the head of the next follows the last hand. */
  next: (hand, hero) => (hand.includes('"hands"') ? (DOWNLOADER.exec(hand)?.[1] ?? '') : hero),
};

// A PokerNow log is newest first, so it is only passed along here, and divided once it is whole.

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

// PHH is divided into tables under headings (.phhs), or where files of one hand (.phh) were joined.

const VARIANT = /^[ \t]*["']?variant["']?[ \t]*=/m;
/** Empty, a comment, a heading, a key, or more of an array. */
const TOML_LINE =
  /^\s*(?:\[(?!\s*\{)|["']?[\w.-]+["']?[ \t]*=|(?:(?:"[^"]*"|'[^']*'|[\w.]+)(?:,\s*|(?=[\s\]])))*\s*\]?\s*(?:#|$))/;
const FIRST_TOML_LINE = /^[ \t]*(?:#|\[.|["']?\w+["']?[ \t]*=)/m;
/** A heading, but not the last row of an array; or else a key. */
const HEADING_OR_KEY =
  /^(?=[ \t]*\[)(?<![,[]\s{1,200})[ \t]*\[\[?(.{1,200}?)\]\]?[ \t]*(?:#|\r?$)|^[ \t]*["']?(\w+)["']?[ \t]*=/gm;
const LONG_STRING = /=[ \t]*("""|''')[\s\S]*?\1/g;
/** The last character of a file that has no final line end, where the next file's heading or variant runs on from it. */
const BEFORE_RUN_IN = /[^ \t\r\n#](?=(?:\[\w+\]\r?\n)?variant ?= ?["'][\w/]{2,5}["']\r?$)(?<!^[ \t]*["']?[\w.-]*)/gm;
const LATE_KEYS = ['actions', 'players', 'finishing_stacks', 'winnings'];
const QUOTED = /"[^"]*"|'[^']*'/g;

interface Entry {
  at: number;
  heading?: string;
  key?: string;
}

function withoutQuotations(text: string): string {
  return text.replace(LONG_STRING, (long) => '=""'.padEnd(long.length));
}

/** Text of the same length, in which each key and heading starts a line and nothing quoted does. */
function outlineOf(text: string): string {
  return withoutQuotations(text).replace(BEFORE_RUN_IN, '\n');
}

function entriesOf(text: string): Entry[] {
  const matches = outlineOf(text).matchAll(HEADING_OR_KEY);
  return Array.from(matches, ({ index, 1: heading, 2: key }) => ({ at: index, heading, key }));
}

/** Whether the heading `entries[index]` starts a hand, and not a table inside the hand that `outer` heads. */
function headsHand(entries: readonly Entry[], index: number, outer: string | undefined): boolean {
  const { heading = '' } = entries[index];
  const bare = (name: string): string => name.replace(/["'\s]/g, '');
  const isDotted = heading.replace(QUOTED, '').includes('.');
  if (outer !== undefined && !isDotted) return true;
  if (outer !== undefined && bare(heading).startsWith(`${bare(outer)}.`)) return false;
  for (let at = index + 1; entries[at]?.key; at++) {
    if (entries[at].key === 'variant' || entries[at].key === 'actions') return true;
  }
  return false;
}

/** Whether `entries[index]` opens a hand as the specification does, after keys that it puts at a hand's end. */
function followsEnd(entries: readonly Entry[], index: number, seen: ReadonlySet<string>): boolean {
  const opens = entries[index].key === 'variant' && entries[index + 1]?.key?.startsWith('ante');
  return Boolean(opens) && LATE_KEYS.some((key) => seen.has(key));
}

/**
 * The entry at which the hand after the one at `first` starts: a heading, or where the keys begin to repeat. If they
 * repeat after what is left of a hand that lost its start, the next one has begun with its variant.
 */
function nextHand(entries: readonly Entry[], first: number): number {
  const seen = new Set<string>();
  let isInInnerTable = false;
  let firstRepeat: number | undefined;
  let variantAfterEnd: number | undefined;
  for (let index = entries[first].key ? first : first + 1; index < entries.length; index++) {
    const { key } = entries[index];
    if (key === undefined) {
      if (headsHand(entries, index, entries[first].heading)) return index;
      isInInnerTable = true;
    } else if (!seen.has(key)) {
      if (followsEnd(entries, index, seen)) variantAfterEnd = index;
      seen.add(key);
    } else if (variantAfterEnd !== undefined && !isInInnerTable) return variantAfterEnd;
    else if (key === 'variant' && !isInInnerTable) return firstRepeat ?? index;
    else if (firstRepeat !== undefined && (!isInInnerTable || key === 'actions')) return firstRepeat;
    // One line that was written twice makes no second hand.
    else firstRepeat ??= index;
  }
  return entries.length;
}

function starts(text: string): number[] {
  const entries = entriesOf(text);
  const found: number[] = [];
  for (let index = 0; index < entries.length; index = nextHand(entries, index)) found.push(entries[index].at);
  // Comments above a hand without a heading are its own.
  return entries[0]?.heading === undefined ? [0, ...found.slice(1)] : found;
}

export const PHH_LAYOUT: Layout = {
  name: 'phh',
  opening(text) {
    if (!text.includes('=') || !text.includes('variant')) return -1;
    const plain = outlineOf(text);
    const variant = plain.search(VARIANT);
    if (variant < 0) return -1;
    const first = firstOfLines(plain, variant, (line) => TOML_LINE.test(line));
    const start = first + plain.slice(first).search(FIRST_TOML_LINE);
    return plain.slice(0, start).trim() === '' ? 0 : start;
  },
  starts,
  withoutQuotations,
};
