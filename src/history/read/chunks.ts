// Cuts files into chunks of whole hands, as their text arrives. Every character goes to a hand, or is judged as stray.
// Whatever one hand tells of the next is settled here, in one thread, so no result depends on where a file is cut.
import { type FoundFile, walk } from '../../files/paths.js';
import { causeOf, type Unread } from '../../files/problem.js';
import { type InputOptions, type TextInput, textsIn } from '../../files/text.js';
import { grouped } from '../../support/text.js';
import { MAX_HAND_LENGTH, MAX_LINE_LENGTH } from '../model/record.js';
import { countLines, type Layout, lineStart } from '../sites/grammar/format.js';
import type { Chunk, Gap, TextChunk } from './chunk.js';
import { LATE_DOWNLOADER, POKERNOW_JSON_LAYOUT, POKERNOW_LAYOUT } from './documents.js';
import { FORMATS } from './formats.js';
import { formatAt, LAYOUTS, OTHER_ENCODING, plainText, SITE_TEXT } from './layouts.js';
import type { LogGatherer } from './pokernow-log.js';
import { straysIn, verdictOnFile } from './stray.js';

type Chunks = AsyncGenerator<Chunk, void>;

export interface ReadOptions extends InputOptions {
  /** Files to pass over in silence, such as the one that the output goes to. */
  ignore?: (file: { dev: number; ino: number }) => boolean;
}

/** All the text under `paths`, in order. What holds no hand is there too, as a gap. */
export async function* chunksUnder(
  paths: readonly string[],
  options?: ReadOptions,
  heroes?: readonly string[],
): Chunks {
  for (const file of walk(paths)) yield* chunksIn(file, options, heroes);
}

/** The same for one file or archive. It reads the same, whatever other files are given. */
export async function* chunksIn(
  file: FoundFile | Unread,
  options: ReadOptions = {},
  heroes?: readonly string[],
): Chunks {
  if ('stats' in file && file.stats && options.ignore?.(file.stats)) return;
  for await (const input of 'reason' in file ? [file] : textsIn(file, options)) {
    if ('text' in input) yield* chunksOf(input, heroes);
    else yield { file: input.name, line: 1, status: input.failed ? 'rejected' : 'skipped', reason: input.reason };
  }
}

/** `heroes` are those whom the user has named, for a file that gives its owner's cards but no name. */
export async function* chunksOf(input: TextInput, heroes: readonly string[] = []): Chunks {
  let logs: LogGatherer | undefined;
  for await (const chunk of withLateHero(cut(input))) {
    if ('text' in chunk && chunk.layout === POKERNOW_LAYOUT.name) {
      logs ??= new (await import('./pokernow-log.js')).LogGatherer(heroes);
      yield* logs.add(chunk);
    } else {
      if (logs) yield* logs.flush();
      yield chunk;
    }
  }
  if (logs) yield* logs.flush();
}

/** PokerNow's JSON, saved again with its keys sorted, names its hero after the hands. They wait for that. */
async function* withLateHero(chunks: Chunks): Chunks {
  const waiting: TextChunk[] = [];
  for await (const chunk of chunks) {
    const isNameless = 'text' in chunk && chunk.layout === POKERNOW_JSON_LAYOUT.name && chunk.preamble === '';
    const hero = isNameless ? LATE_DOWNLOADER.exec(chunk.text)?.[1] : '';
    if (isNameless) waiting.push(chunk);
    if (hero === undefined && waiting.length < MOST_WAITING_CHUNKS) continue;
    for (const held of waiting.splice(0)) yield { ...held, preamble: hero ?? '' };
    if (!isNameless) yield chunk;
  }
  yield* waiting;
}

async function* cut({ name, text }: TextInput): Chunks {
  const cutter = new Cutter(name);
  let failure: string | undefined;
  try {
    for await (const part of text) {
      for (const chunk of cutter.add(part)) yield chunk;
      if (cutter.gaveUp) return;
    }
  } catch (error) {
    failure = causeOf(error);
  }
  for (const chunk of cutter.finish(failure)) yield chunk;
}

/** Under the length of one read, which keeps chunks small enough for the young generation of the heap. */
const CHUNK_LENGTH = 30_000;
/** A broken line of two characters is a hand too, and its result takes hundreds. */
const MOST_HANDS_IN_CHUNK = 500;
/** Some 64 MB of text. */
const MOST_WAITING_CHUNKS = 1000;
/** Files that were joined keep their marks. */
const BYTE_ORDER_MARKS = /(?<![^\n])\ufeff+/g;

class Cutter {
  /** The file has shown itself to be no history. */
  gaveUp = false;
  private readonly file: string;
  private line = 1;
  private pending = '';
  private nextCut = CHUNK_LENGTH;
  private layout = SITE_TEXT;
  /** The start of this layout's text, and where its first hand is. */
  private head = { text: '', start: 0 };
  private preamble: string | undefined;
  /** `pending` begins at the top of the file, at the opening of a layout, at a hand, or in the rest of overlong text. */
  private at: 'top' | 'opening' | 'hand' | 'excess' = 'top';
  private endsLinesWithReturn: boolean | undefined;

  constructor(file: string) {
    this.file = file;
  }

  *add(part: string): Generator<Chunk, void> {
    this.pending += this.endsLinesWithReturn ? part.replaceAll('\r', '\n') : part;
    if (this.pending.length < this.nextCut) return;
    yield* this.passChangesOfLayout();
    const starts = yield* this.findStarts();
    // The last hand may not have arrived in full, so it waits for the next chunk.
    if (starts.length > 1) yield* this.take(starts.slice(0, -1), starts[starts.length - 1]);
    if (this.pending.length > MAX_HAND_LENGTH + 2 * MAX_LINE_LENGTH) yield* this.passOverlongText();
    this.nextCut = this.pending.length + CHUNK_LENGTH;
  }

  *finish(failure: string | undefined): Generator<Chunk, void> {
    yield* this.passChangesOfLayout();
    yield* this.passAll();
    if (failure) yield this.gap('rejected', `cannot be read${this.line > 1 ? ' any further' : ''}: ${failure}`);
    else if (this.at === 'top') yield { file: this.file, line: 1, ...verdictOnFile(this.file, this.pending) };
  }

  /** Goes on to the last layout that has begun in `pending`. */
  private *passChangesOfLayout(): Generator<Chunk, void> {
    if (this.endsLinesWithReturn === undefined) {
      this.endsLinesWithReturn = !this.pending.trimEnd().includes('\n') && this.pending.includes('\r');
      if (this.endsLinesWithReturn) this.pending = this.pending.replaceAll('\r', '\n');
    }
    if (this.pending.includes('\ufeff')) this.pending = this.pending.replace(BYTE_ORDER_MARKS, '');
    for (let next = this.nextLayout(); next; next = this.nextLayout()) {
      const rest = this.pending.slice(next.at);
      this.pending = this.pending.slice(0, next.at);
      yield* this.passAll();
      for (const gap of this.passStrays(this.pending.length)) {
        if (gap.status === 'rejected' || !next.layout.mayHaveTitle) yield gap;
      }
      this.pending = rest;
      this.layout = next.layout;
      this.preamble = undefined;
      this.at = 'opening';
    }
  }

  private nextLayout(): { layout: Layout; at: number } | undefined {
    const text = this.layout.withoutQuotations?.(this.pending) ?? this.pending;
    const earliest = this.at === 'opening' ? 1 : 0;
    let next: { layout: Layout; at: number } | undefined;
    for (const layout of LAYOUTS) {
      if (layout === this.layout) continue;
      const at = layout.opening(text);
      if (at < earliest || (next && at >= next.at)) continue;
      // Before any hand, such text is more likely a file that is no text at all.
      if (layout === OTHER_ENCODING && this.at === 'top' && SITE_TEXT.opening(text.slice(0, at)) < 0) continue;
      next = { layout, at };
    }
    return next;
  }

  /** Passes all of `pending`, unless the file has no hand so far. */
  private *passAll(): Generator<Chunk, void> {
    if (this.pending === '') return;
    const starts = yield* this.findStarts();
    if (this.at === 'hand') yield* this.take(starts, this.pending.length);
    else if (this.at === 'opening' && this.layout !== OTHER_ENCODING) yield* this.take([0], this.pending.length);
    else if (this.at !== 'top') yield* this.passStrays(this.pending.length);
  }

  /** Passes what stands before the first hand, and returns where each hand in `pending` then starts. */
  private *findStarts(): Generator<Gap, number[]> {
    if (this.layout === SITE_TEXT) this.pending = plainText(this.pending);
    const starts = this.layout.starts(this.pending).filter((start) => start > 0 || this.at !== 'excess');
    if (this.at === 'hand') return starts[0] === 0 ? starts : [0, ...starts];
    if (starts.length === 0) return starts;
    // However the text arrives, a file's first `CHUNK_LENGTH` characters are there before its first cut.
    const known = Math.max(starts[0], this.at === 'top' ? CHUNK_LENGTH : 0);
    if (this.at !== 'excess') this.head = { text: this.pending.slice(0, known), start: starts[0] };
    yield* this.passStrays(starts[0]);
    this.at = 'hand';
    return starts.map((start) => start - starts[0]);
  }

  private *passOverlongText(): Generator<Chunk, void> {
    // The end may hold the first part of the next hand's header.
    const latest = this.pending.length - MAX_LINE_LENGTH;
    const end = Math.max(lineStart(this.pending, latest), latest - MAX_LINE_LENGTH);
    const verdict = this.at === 'top' ? verdictOnFile(this.file, this.pending) : undefined;
    if (this.at === 'hand') yield* this.take([0], end);
    else if (verdict?.status === 'skipped') {
      this.gaveUp = true;
      yield this.gap('skipped', `${verdict.reason}, at least in its first ${grouped(MAX_HAND_LENGTH)} characters`);
    } else yield* this.passStrays(end);
    this.at = 'excess';
  }

  private *passStrays(end: number): Generator<Gap, void> {
    const text = this.pending.slice(0, end);
    for (const { line, hasHeader, status, reason } of straysIn(text)) {
      // The rest of overlong text has been reported with its start.
      if (hasHeader || this.at !== 'excess') yield { file: this.file, line: this.line + line, status, reason };
    }
    this.line += countLines(text);
    this.pending = this.pending.slice(end);
  }

  /** Passes the hands at `starts`, the last of which stops at `end`. */
  private *take(starts: readonly number[], end: number): Generator<TextChunk, void> {
    const { file, layout, pending } = this;
    let chunk: TextChunk | undefined;
    let top = 0;
    for (let index = 0; index < starts.length; index++) {
      const start = starts[index];
      const hand = pending.slice(start, starts[index + 1] ?? end);
      const found = formatAt(layout, pending, start);
      const format = found ? FORMATS.indexOf(found) : -1;
      const preamble = found?.preamble ? (this.preamble ?? found.preamble.first(this.head.text, this.head.start)) : '';
      if (chunk?.format !== format || chunk.preamble !== preamble || chunk.starts.length === MOST_HANDS_IN_CHUNK) {
        if (chunk) yield { ...chunk, text: pending.slice(top, start) };
        chunk = { file, layout: layout.name, format, preamble, text: '', starts: [], lines: [] };
        top = start;
      }
      chunk.starts.push(start - top);
      chunk.lines.push(this.line);
      this.line += countLines(hand);
      if (found?.preamble) this.preamble = found.preamble.next(hand, preamble);
    }
    if (chunk) yield { ...chunk, text: pending.slice(top, end) };
    this.pending = pending.slice(end);
  }

  private gap(status: Gap['status'], reason: string): Gap {
    return { file: this.file, line: this.line, status, reason };
  }
}
