// Cuts the rows into units of work, shares them between threads, and gives their answers back in order.
import { plainHandsResult } from '../equity/plain-hands.js';
import type { EquityOptions } from '../equity/query/options.js';
import type { EquityResult } from '../equity/result-types.js';
import { gameOf } from '../evaluator/games.js';
import { mapUnits } from '../pool/units.js';
import { isBadInput, quote, RunoutError } from '../support/errors.js';
import type { RowLayout } from './fields.js';
import { type Fields, readRecord } from './fields.js';
import type { Records } from './input.js';
import { type BatchInput, isBlank, linesOf, onlyRanks, splitCells } from './input.js';
import type { RowDefaults, RowId } from './question.js';
import { idOf, questionOf } from './question.js';
import type { Answer, BatchRenderer, BatchSetup } from './render.js';
import { batchRenderer } from './render.js';
import { HOLDEM, rankRow, SevenCardWriter } from './seven-cards.js';

/** More than this on standard error would hide the rest, and fill the pipe of a co-process that does not read it. */
export const MAX_REMARKS = 10;
const SHOWN_OF_BAD_ROW = 200;
const LINE_FEED = 0x0a;
const MOST_BYTES_A_CHARACTER = 3;
/** A look by the kernel that answers fewer lines than this was not worth taking. */
const FEWEST_WORTH_A_LOOK = 4;

export interface Remark {
  /** Counted from 0 at the first line of its records. */
  line: number;
  kind: 'error' | 'warning';
  text: string;
}

export interface Answers {
  /** Bytes are only lent: the next rows that this thread answers overwrite them. */
  output: Uint8Array | string;
  lines: number;
  rows: number;
  failed: number;
  /** The first few. */
  remarks: Remark[];
}

type RowCounts = Omit<Answers, 'output'>;

/** Answers groups of rows. No answer depends on the rows before it. */
export class Answerer {
  readonly #layout: RowLayout;
  readonly #defaults: RowDefaults;
  readonly #renderer: BatchRenderer;
  readonly #suitsKernel: boolean;
  /** Reused, as new memory is slow to touch. */
  #bytes = Buffer.alloc(0);
  #writer: SevenCardWriter | undefined;
  #equity: ((options: EquityOptions) => Promise<EquityResult>) | undefined;

  constructor(setup: BatchSetup) {
    this.#layout = setup.layout;
    this.#defaults = setup.defaults;
    this.#renderer = batchRenderer(setup);
    this.#suitsKernel =
      onlyRanks(setup.layout) && gameOf({ game: setup.defaults.game }) === HOLDEM && !setup.defaults.by;
  }

  async answer(records: Records): Promise<Answers> {
    const counts: RowCounts = { lines: 0, rows: 0, failed: 0, remarks: [] };
    const output =
      typeof records === 'string' && this.#suitsKernel
        ? await this.#answerHoldemHands(records, counts)
        : await this.#answerRecords(typeof records === 'string' ? linesOf(records) : records, counts);
    return { output, ...counts };
  }

  /** The kernel answers the plain lines. The more often it is stopped, the more lines are taken off it at a time. */
  async #answerHoldemHands(block: string, counts: RowCounts): Promise<Uint8Array> {
    this.#writer ??= new SevenCardWriter(this.#layout, this.#renderer.row);
    const writer = this.#writer;
    if (this.#bytes.length < MOST_BYTES_A_CHARACTER * block.length) {
      this.#bytes = Buffer.allocUnsafe(2 * MOST_BYTES_A_CHARACTER * block.length);
    }
    const input = this.#bytes.subarray(0, this.#bytes.write(block));
    for (let at = 0, taken = 1; at < input.length; ) {
      const { next, answered } = writer.answerFrom(input, at);
      counts.lines += answered;
      counts.rows += answered;
      taken = answered < FEWEST_WORTH_A_LOOK ? 2 * taken : 1;
      at = next;
      for (let line = 0; line < taken && at < input.length; line++) at = input.indexOf(LINE_FEED, at) + 1;
      if (at > next) writer.write(await this.#answerRecords(linesOf(input.toString('utf8', next, at)), counts));
    }
    return writer.take();
  }

  async #answerRecords(records: readonly string[], counts: RowCounts): Promise<string> {
    const layout = this.#layout;
    const cells = layout.kind === 'csv' ? await splitCells(records, layout.delimiter) : [];
    let output = '';
    for (const [at, record] of records.entries()) {
      if (isRow(layout, record)) {
        output += this.#renderer.row(await this.#answerRecord(record, cells[at], counts));
        counts.rows++;
      }
      counts.lines += record.includes('\n') ? record.split('\n').length : 1;
    }
    return output;
  }

  async #answerRecord(record: string, cells: string[] | undefined, counts: RowCounts): Promise<Answer> {
    const fields: Fields = { known: new Map(), ignored: [] };
    let id: RowId | undefined;
    try {
      readRecord(fields, this.#layout, record, cells);
      id = idOf(fields);
      const question = questionOf(fields, this.#defaults);
      // Ignored columns are named once, with the header.
      const keys = this.#layout.kind === 'json' ? fields.ignored.filter(([key]) => !key.startsWith('#')) : [];
      const warnings = keys.map(([key]) => `ignoring the key ${quote(key)}`);
      for (const warning of warnings) remark(counts, 'warning', warning);
      if ('cards' in question) return { id, ...rankRow(question.cards, question.options) };
      this.#equity ??= (await import('../equity/equity.js')).equity;
      const result = shortCut(question) ?? (await this.#equity(question));
      for (const warning of [...result.warnings, ...this.#renderer.omissions(result)])
        remark(counts, 'warning', warning);
      return { id, ...result, warnings: [...warnings, ...result.warnings] };
    } catch (error) {
      if (!(error instanceof RunoutError && isBadInput(error))) throw error;
      counts.failed++;
      remark(counts, 'error', error.message);
      const written = fields.known.get('id');
      id ??= typeof written === 'string' || Number.isSafeInteger(written) ? (written as RowId) : undefined;
      return { id, input: record.slice(0, SHOWN_OF_BAD_ROW), error: error.message, code: error.code };
    }
  }
}

/** Known hands with no other option need no planning. */
function shortCut({ players, board, dead, game, threads: _, ...rest }: EquityOptions): EquityResult | undefined {
  return Object.values(rest).some((value) => value !== undefined && value !== false)
    ? undefined
    : plainHandsResult({ players, board, dead, game });
}

function isRow(layout: RowLayout, record: string): boolean {
  // Files that were joined end to end repeat their header.
  if (layout.kind === 'csv') return !isBlank(record) && record.trim() !== layout.header.trim();
  return !isBlank(record) || (layout.answersEveryLine && record.trim() !== '');
}

function remark({ remarks, lines }: RowCounts, kind: Remark['kind'], text: string): void {
  if (remarks.filter((earlier) => earlier.kind === kind).length < MAX_REMARKS)
    remarks.push({ line: lines, kind, text });
}

export interface BatchUnit {
  setup: BatchSetup;
  records: Records;
}

interface TimedAnswers extends Answers {
  milliseconds: number;
}

// A process runs one batch, so the first unit's setup is that of them all.
let answerer: Answerer | undefined;

/** Rows are formatted where they are answered: that is most of the work for a cheap row. */
async function answerUnit({ setup, records }: BatchUnit): Promise<TimedAnswers> {
  answerer ??= new Answerer(setup);
  const start = performance.now();
  const answers = await answerer.answer(records);
  return { ...answers, milliseconds: performance.now() - start };
}

/** For an output that has to wait its turn or cross to another thread, and so cannot lie in the answerer's buffer. */
export async function answerAndCopy(unit: BatchUnit): Promise<TimedAnswers> {
  const answers = await answerUnit(unit);
  return { ...answers, output: answers.output.slice() };
}

/** A row takes from a microsecond to seconds, so units are sized by how long the last one took. */
const UNIT_MILLISECONDS = 20;
const MOST_ROWS_IN_UNIT = 2048;
const FASTEST_GROWTH = 4;
/** Workers repay their start only on a longer job. */
const INLINE_MILLISECONDS = 300;

/** The lines of the remarks are those of the input, counted from 1. */
export async function* answerBatch(
  input: BatchInput,
  setup: BatchSetup,
  threads: number | undefined,
): AsyncGenerator<Answers, void> {
  let unitSize = 1;
  function* grouped(records: Records): Generator<Records, void> {
    if (onlyRanks(input.layout)) return yield records;
    const list = typeof records === 'string' ? linesOf(records) : records;
    for (let start = 0, end = 0; start < list.length; start = end) {
      end = start + unitSize;
      yield list.slice(start, end);
    }
  }
  async function* units(): AsyncGenerator<BatchUnit, void> {
    for await (const arrived of input.records) for (const records of grouped(arrived)) yield { setup, records };
  }

  const task = { worker: 'batch', run: threads === 1 ? answerUnit : answerAndCopy };
  let firstLine = input.headLines + 1;
  for await (const answers of mapUnits(task, units(), { threads, inlineMs: INLINE_MILLISECONDS })) {
    const { rows, lines, remarks, milliseconds } = answers;
    const fitting = Math.ceil((rows * UNIT_MILLISECONDS) / milliseconds);
    if (rows > 0) unitSize = Math.min(fitting, unitSize * FASTEST_GROWTH, MOST_ROWS_IN_UNIT);
    yield { ...answers, remarks: remarks.map((remark) => ({ ...remark, line: firstLine + remark.line })) };
    firstLine += lines;
  }
}
