// How PHH is divided: into tables under headings (.phhs), or where files of one hand (.phh) were joined.
import type { Layout } from '../shared/format.js';
import { firstOfLines } from '../shared/search.js';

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
