// Cuts files into pieces of whole hands, small enough to share out between threads.
import type { TextInput } from '../files/inputs.js';
import { causeOf } from '../files/problem.js';
import { countLines, detectLayout, handStarts, type LayoutName, OWN_LINES, SITE_TEXT } from './layout.js';
import { MAX_HAND_LENGTH } from './limits.js';
import type { Place } from './score-hand.js';

/** Under the length of one read, which keeps pieces small enough for the young generation of the heap. */
const PIECE_LENGTH = 30_000;
const FIRST_LOOK_BACK = 4096;
const SEAT_LINE = /^Seat \d+: /m;

/** One or more whole hands. The first starts at the first character. */
export interface TextPiece extends Place {
  layout: LayoutName;
  text: string;
  preamble: string;
}

/** A file, or a part of one, that holds no hand to parse. */
export interface Gap extends Place {
  status: 'skipped' | 'rejected';
  reason: string;
}

export type Piece = TextPiece | Gap;

export async function* piecesOf({ name, text }: TextInput): AsyncGenerator<Piece, void> {
  const cutter = new Cutter(name);
  let failure: string | undefined;
  try {
    for await (const part of text) {
      for (const piece of cutter.add(part)) yield piece;
      if (cutter.gaveUp) return;
    }
  } catch (error) {
    failure = causeOf(error);
  }
  for (const piece of cutter.finish(failure)) yield piece;
}

class Cutter {
  /** The file has shown itself to be no history. */
  gaveUp = false;
  private readonly file: string;
  private line = 1;
  private pending = '';
  private layout: LayoutName | undefined;
  private preamble = '';
  /** Whether `pending` begins with a hand, with the top of the file, or inside a hand that was too long. */
  private at: 'hand' | 'top' | 'excess' = 'top';
  private endsLinesWithReturn = false;

  constructor(file: string) {
    this.file = file;
  }

  *add(part: string): Generator<Piece, void> {
    this.pending += this.endsLinesWithReturn ? part.replaceAll('\r', '\n') : part;
    if (this.pending.length < PIECE_LENGTH) return;
    if (this.at !== 'hand') yield* this.findFirstHand();
    const end = this.at === 'hand' ? this.lastStart() : 0;
    if (end > 0) yield this.take(end);
    if (this.pending.length <= MAX_HAND_LENGTH) return;
    this.gaveUp = this.at === 'top' && this.layout === SITE_TEXT;
    if (this.gaveUp) yield this.noHistory();
    else if (this.at !== 'excess') yield this.gap('rejected', `the hand is over ${MAX_HAND_LENGTH} characters long`);
    this.at = 'excess';
    this.drop(this.pending.length - FIRST_LOOK_BACK);
  }

  *finish(failure: string | undefined): Generator<Piece, void> {
    if (this.at !== 'hand') yield* this.findFirstHand();
    if (this.at === 'hand' || (this.at === 'top' && this.layout !== SITE_TEXT)) yield this.take(this.pending.length);
    else if (this.at === 'top' && !failure) yield this.noHistory();
    if (failure) yield this.gap('rejected', `cannot be read${this.line > 1 ? ' any further' : ''}: ${failure}`);
  }

  private *findFirstHand(): Generator<Piece, void> {
    if (!this.layout) {
      this.endsLinesWithReturn = !this.pending.trimEnd().includes('\n') && this.pending.includes('\r');
      if (this.endsLinesWithReturn) this.pending = this.pending.replaceAll('\r', '\n');
      this.layout = detectLayout(this.pending);
    }
    const first = handStarts(this.layout, this.pending).find((at) => at > 0 || this.at === 'top');
    if (first === undefined) return;
    const before = this.pending.slice(0, first);
    if (this.at === 'top' && this.layout !== SITE_TEXT && this.layout !== OWN_LINES) this.preamble = before;
    else if (this.at === 'top' && SEAT_LINE.test(before))
      yield this.gap('rejected', 'the start of the hand is cut off');
    this.drop(first);
    this.at = 'hand';
  }

  /** The last hand may not have arrived in full, so it waits for the next piece. */
  private lastStart(): number {
    for (let lookBack = FIRST_LOOK_BACK; ; lookBack *= 8) {
      const from = this.pending.lastIndexOf('\n', this.pending.length - lookBack) + 1;
      const starts = handStarts(this.layout as LayoutName, this.pending, from);
      // A start in the unfinished last line might read differently once the line is whole.
      const lastLine = this.pending.lastIndexOf('\n');
      const start = starts.findLast((at) => at < lastLine) ?? starts.at(-2);
      if (start !== undefined || from === 0) return start ?? 0;
    }
  }

  private take(end: number): TextPiece {
    const { file, line, preamble } = this;
    const piece = { file, line, layout: this.layout as LayoutName, text: this.pending.slice(0, end), preamble };
    this.drop(end);
    return piece;
  }

  private drop(end: number): void {
    this.line += countLines(this.pending, 0, end);
    this.pending = this.pending.slice(end);
  }

  private noHistory(): Gap {
    if (this.pending.trim() === '') return this.gap('skipped', 'the file is empty');
    return this.gap('skipped', 'the file holds no hand in a format that runout reads');
  }

  private gap(status: Gap['status'], reason: string): Gap {
    return { file: this.file, line: this.line, status, reason };
  }
}
