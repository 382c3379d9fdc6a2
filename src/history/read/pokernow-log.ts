// A PokerNow log is newest first and names its owner only by the way, so it is gathered before it is divided.

import { parse } from 'csv-parse/sync';
import { countLines } from '../sites/grammar/format.js';
import {
  type Context,
  deedOf,
  ENDING_ROW,
  isPlay,
  ownCardsIn,
  type Person,
  STACKS_ROW,
  STARTING_ROW,
  shownCardsIn,
} from '../sites/pokernow.js';
import type { Chunk, TextChunk } from './chunk.js';
import { headerStarts } from './documents.js';
import { straysIn } from './stray.js';

/** Some 40,000 rows. A longer log is put in order this much at a time. */
const MOST_GATHERED = 1 << 22;
const HANDS_IN_CHUNK = 20;

export class LogGatherer {
  private readonly heroes: readonly string[];
  private held: TextChunk[] = [];
  private length = 0;
  private header: string | undefined;
  /** The names and ids of this log's downloader, as its parts have shown them so far. */
  private known = new Map<string, Person>();

  /** `heroes` are those whom the user has named. */
  constructor(heroes: readonly string[]) {
    this.heroes = heroes;
  }

  *add(chunk: TextChunk): Generator<Chunk, void> {
    this.held.push(chunk);
    this.length += chunk.text.length;
    if (this.length >= MOST_GATHERED) yield* this.flush();
  }

  *flush(): Generator<Chunk, void> {
    const [first] = this.held;
    if (!first) return;
    const text = this.held.map((chunk) => chunk.text).join('');
    this.held = [];
    this.length = 0;
    const headers = headerStarts(text);
    const starts = headers[0] === 0 ? headers : [0, ...headers];
    let [line] = first.lines;
    for (const [at, start] of starts.entries()) {
      const log = text.slice(start, starts[at + 1]);
      if (headers.includes(start)) {
        [this.header] = log.split(/\r?\n/, 1);
        this.known = new Map();
      }
      yield* this.chunksOfLog(first, log, line);
      line += countLines(log);
    }
  }

  private *chunksOfLog({ file, layout, format }: TextChunk, log: string, firstLine: number): Generator<Chunk, void> {
    const { rows, others } = rowsOf(log, this.header);
    const hands = handsOf(rows, this.heroes, this.known);
    for (let at = 0; at < hands.length; at += HANDS_IN_CHUNK) {
      yield { file, layout, format, preamble: '', ...joined(hands.slice(at, at + HANDS_IN_CHUNK), firstLine) };
    }
    for (const other of others) {
      for (const { line, status, reason } of straysIn(other.text)) {
        yield { file, line: firstLine + other.line + line, status, reason };
      }
    }
  }
}

function joined(hands: readonly LoggedHand[], firstLine: number): Pick<TextChunk, 'text' | 'starts' | 'lines'> {
  let text = '';
  const starts: number[] = [];
  for (const hand of hands) {
    starts.push(text.length);
    text += hand.text;
  }
  return { text, starts, lines: hands.map(({ line }) => firstLine + line) };
}

export interface LoggedHand {
  text: string;
  line: number;
}

const BLIND = /^posts a (small|big) blind of ([\d.]+)( and go all in)?/;
const BLIND_CHANGE = /^The game's (small|big) blind was changed from [\d.]+ to (\d+(?:\.\d+)?)/;

/** Divides rows into hands, and gives each what only the whole log shows. `named` are the heroes that the user gave. */
function handsOf(rows: readonly Row[], named: readonly string[], known: Map<string, Person>): LoggedHand[] {
  const hands = divide(rows);
  const heroes = findHeroes(hands, named, known);
  const blinds = new Blinds();
  return hands.flatMap((own) => {
    const entries = own.map(({ entry }) => entry);
    const context: Context = { time: own[0].time, bigBlind: blinds.bigBlindOf(entries), heroes };
    // Before the first hand, players only come and go.
    const isHand = entries.some((entry) => STARTING_ROW.test(entry) || ENDING_ROW.test(entry) || isPlay(entry));
    return isHand ? [{ text: `${JSON.stringify(context)}\n${entries.join('\n')}\n`, line: own[0].line }] : [];
  });
}

/** Shows and side bets after the ending row still belong to the hand. Play does not: its hand has lost its start. */
function divide(rows: readonly Row[]): Row[][] {
  const hands: Row[][] = [];
  let hasEnded = false;
  for (const row of rows) {
    if (hands.length === 0 || STARTING_ROW.test(row.entry) || (hasEnded && isPlay(row.entry))) {
      hands.push([]);
      hasEnded = false;
    }
    hands[hands.length - 1].push(row);
    hasEnded ||= ENDING_ROW.test(row.entry);
  }
  return hands;
}

/** `Your hand is` names nobody, but a card is dealt once: whoever shows one of those cards downloaded the log. */
function findHeroes(hands: readonly Row[][], named: readonly string[], heroes: Map<string, Person>): Partial<Person>[] {
  const others = new Set<string>();
  for (const rows of hands) {
    const own = rows.map(({ entry }) => ownCardsIn(entry)).find(Boolean);
    if (!own || own.includes('?') || !STARTING_ROW.test(rows[0].entry)) continue;
    const ownCards = own.split(',').map((card) => card.trim());
    for (const { entry } of rows) {
      const deed = entry.includes('" shows ') && deedOf(entry);
      if (!deed) continue;
      const { name, id, words } = deed;
      const shown = shownCardsIn(words)?.split(',');
      if (shown?.every((card) => ownCards.includes(card.trim()))) heroes.set(`${name} @ ${id}`, { name, id });
      else if (shown) others.add(name);
    }
  }
  return heroes.size > 0 ? [...heroes.values()] : named.filter((name) => !others.has(name)).map((name) => ({ name }));
}

/** No hand states its stakes, and a big blind may be short or, in a bomb pot, missing. */
class Blinds {
  private small = 0;
  private big = 0;

  bigBlindOf(hand: readonly string[]): number | null {
    const entries = hand.filter((entry) => entry.includes(' blind '));
    for (const entry of entries) {
      const [, blind, amount, isShort] = BLIND.exec(deedOf(entry)?.words ?? '') ?? [];
      const posted = Number(amount);
      if (blind === 'big') this.big = isShort ? Math.max(this.big, posted) : posted;
      else if (blind && !isShort && posted !== this.small) [this.small, this.big] = [posted, 2 * posted];
    }
    const { big } = this;
    // A change is logged during or after one hand, and holds from the next.
    for (const entry of entries) {
      const [, blind, amount] = BLIND_CHANGE.exec(entry) ?? [];
      if (blind) this[blind as 'small' | 'big'] = Number(amount);
    }
    return big || null;
  }
}

export interface Row {
  entry: string;
  /** The cell `at`, or the moment that `order` stands for. */
  time: string;
  order: number;
  /** Counted from 0. */
  line: number;
}

/** Lines that are no rows. */
export interface OtherText {
  text: string;
  line: number;
}

const USUAL_HEADER = 'entry,at,order';
const DELIMITER = /[,;\t|]/;
const TIME_OR_ORDER = /^\d[\d.,:+/TZE -]{7,}(?:[AP]M)?$/i;
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d/;
/** `order` counts hundredths of a millisecond since 1970. A spreadsheet may have rounded it. */
const EXACT_ORDER = /^\d{15}$(?<!0{8})/;
const ORDERS_IN_MILLISECOND = 100;
/** What a spreadsheet puts before text that looks like a formula. */
const FORMULA_GUARD = /^['=](?=--)/;
/** A spreadsheet that expects semicolons puts a whole row in one cell, with or without the quotes of its entry. */
const UNDIVIDED_ROW = /^(?:"(.*)"|(.*)),(\d{4}-[^,]+),(\d+);*$/s;
const LENIENTLY = {
  relax_quotes: true,
  relax_column_count: true,
  skip_empty_lines: true,
  skip_records_with_error: true,
};

/**
 * The rows, oldest first, however a spreadsheet has saved them again.
 * `header` is the line that names the columns, which `text` may begin with.
 */
function rowsOf(text: string, header = USUAL_HEADER): { rows: Row[]; others: OtherText[] } {
  const delimiter = DELIMITER.exec(header)?.[0] ?? '\t';
  const names = header.split(delimiter).map((name) => name.replaceAll('"', '').trim().toLowerCase());
  const columns = ['entry', 'at', 'order'].map((name) => names.indexOf(name));
  const plain = text.replaceAll('\r\n', '\n');
  const lines = plain.split('\n');
  const rows: Row[] = [];
  const others: OtherText[] = [];
  let next = lines[0] === header ? 1 : 0;
  const passOthers = (end: number): void => {
    const rest = lines.slice(next, end).map((line) => (/^[\s",;|]*$/.test(line) ? '' : line));
    if (rest.some(Boolean)) others.push({ text: rest.join('\n'), line: next });
  };
  // The parser can count the lines too, but that doubles its time.
  let end = 0;
  for (const cells of parse(plain, { delimiter, record_delimiter: '\n', ...LENIENTLY })) {
    while (lines[end] === '') end++;
    const line = end;
    end += cells.reduce((count, cell) => count + countLines(cell), 1);
    const [entry, at, order] = fieldsOf(cells, columns);
    const isRow = names.length === 1 || TIME_OR_ORDER.test(at) || TIME_OR_ORDER.test(order) || STARTING_ROW.test(entry);
    if (!isRow) continue;
    if (line > next) passOthers(line);
    next = end;
    rows.push({ entry, time: timeOf(at, order), order: Number(order || NaN), line });
  }
  passOthers(lines.length);
  return { rows: oldestFirst(rows), others };
}

/** The cells `entry`, `at` and `order`, which stand in `columns`. */
function fieldsOf(cells: readonly string[], columns: readonly number[]): string[] {
  const mayBeUndivided = cells.length !== 3 && columns.join() === '0,1,2';
  const row = mayBeUndivided ? UNDIVIDED_ROW.exec(cells.join()) : null;
  const fields = row ? [row[1]?.replaceAll('""', '"') ?? row[2], row[3], row[4]] : columns.map((at) => cells[at] ?? '');
  return [fields[0].trim().replace(FORMULA_GUARD, '').replaceAll('\n', ' '), fields[1].trim(), fields[2].trim()];
}

function timeOf(at: string, order: string): string {
  const isLost = !ISO_TIME.test(at) && EXACT_ORDER.test(order);
  return isLost ? new Date(Number(order) / ORDERS_IN_MILLISECOND).toISOString() : at;
}

function oldestFirst(rows: Row[]): Row[] {
  // The stacks come right after the start of a hand, which shows the direction even where `order` is spoilt.
  let lead = 0;
  for (const [at, { entry }] of rows.entries()) {
    if (!STARTING_ROW.test(entry)) continue;
    if (STACKS_ROW.test(rows[at + 1]?.entry ?? '')) lead++;
    if (STACKS_ROW.test(rows[at - 1]?.entry ?? '')) lead--;
  }
  if (lead <= 0) rows.reverse();
  if (!rows.every(({ order }) => order > 0) || !rows.some(({ order }, at) => order < rows[at - 1]?.order)) return rows;
  // Sorting would mix the hands of logs that cover the same time, and were joined without a header.
  const sorted = rows.toSorted((a, b) => a.order - b.order);
  return overlapsIn(sorted) <= overlapsIn(rows) ? sorted : rows;
}

/** How many hands start before the last has ended, and how many rows are repeated. */
function overlapsIn(rows: readonly Row[]): number {
  const marks = rows.filter(({ entry }) => STARTING_ROW.test(entry) || ENDING_ROW.test(entry));
  const starts = marks.map(({ entry }) => STARTING_ROW.test(entry));
  const repeated = rows.filter(({ order }, at) => order === rows[at - 1]?.order);
  return starts.filter((isStart, at) => isStart && starts[at - 1]).length + repeated.length;
}
