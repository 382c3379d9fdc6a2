import type { EquityOptions } from '../equity/query/options.js';
import type { EquityResult } from '../equity/results/types.js';
import { gameOf } from '../evaluator/games.js';
import { isBadInput, quote, RunoutError } from '../support/errors.js';
import { splitCells } from './csv.js';
import { type Fields, readRecord } from './fields.js';
import { onlyRanks } from './layout.js';
import { isBlank, linesOf } from './lines.js';
import { idOf, questionOf } from './question.js';
import { HOLDEM, rankRow } from './rank.js';
import { batchRenderer } from './render.js';
import { SevenCardWriter } from './seven-cards.js';
import type {
  Answer,
  Answers,
  BatchRenderer,
  BatchSetup,
  Layout,
  Records,
  Remark,
  RowDefaults,
  RowId,
} from './types.js';

/** More than this on standard error would hide the rest, and fill the pipe of a co-process that does not read it. */
export const MAX_REMARKS = 10;
const SHOWN_OF_BAD_ROW = 200;
const LINE_FEED = 0x0a;
const MOST_BYTES_A_CHARACTER = 3;
/** A look by the kernel that answers fewer lines than this was not worth taking. */
const FEWEST_WORTH_A_LOOK = 4;

type Tally = Omit<Answers, 'output'>;

/** Answers groups of rows. No answer depends on the rows before it. */
export class Answerer {
  readonly #layout: Layout;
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
    const tally: Tally = { lines: 0, rows: 0, failed: 0, remarks: [] };
    const output =
      typeof records === 'string' && this.#suitsKernel
        ? await this.#answerHoldemHands(records, tally)
        : await this.#answerRecords(typeof records === 'string' ? linesOf(records) : records, tally);
    return { output, ...tally };
  }

  /** The kernel answers the plain lines. The more often it is stopped, the more lines are taken off it at a time. */
  async #answerHoldemHands(block: string, tally: Tally): Promise<Uint8Array> {
    this.#writer ??= new SevenCardWriter(this.#layout, this.#renderer.row);
    const writer = this.#writer;
    if (this.#bytes.length < MOST_BYTES_A_CHARACTER * block.length) {
      this.#bytes = Buffer.allocUnsafe(2 * MOST_BYTES_A_CHARACTER * block.length);
    }
    const input = this.#bytes.subarray(0, this.#bytes.write(block));
    for (let at = 0, taken = 1; at < input.length; ) {
      const { next, answered } = writer.answerFrom(input, at);
      tally.lines += answered;
      tally.rows += answered;
      taken = answered < FEWEST_WORTH_A_LOOK ? 2 * taken : 1;
      at = next;
      for (let line = 0; line < taken && at < input.length; line++) at = input.indexOf(LINE_FEED, at) + 1;
      if (at > next) writer.write(await this.#answerRecords(linesOf(input.toString('utf8', next, at)), tally));
    }
    return writer.take();
  }

  async #answerRecords(records: readonly string[], tally: Tally): Promise<string> {
    const layout = this.#layout;
    const cells = layout.kind === 'csv' ? await splitCells(records, layout.delimiter) : [];
    let output = '';
    for (const [at, record] of records.entries()) {
      if (isRow(layout, record)) {
        output += this.#renderer.row(await this.#answerRecord(record, cells[at], tally));
        tally.rows++;
      }
      tally.lines += record.includes('\n') ? record.split('\n').length : 1;
    }
    return output;
  }

  async #answerRecord(record: string, cells: string[] | undefined, tally: Tally): Promise<Answer> {
    const fields: Fields = { known: new Map(), ignored: [] };
    let id: RowId | undefined;
    try {
      readRecord(fields, this.#layout, record, cells);
      id = idOf(fields);
      const question = questionOf(fields, this.#defaults);
      // Ignored columns are named once, with the header.
      const keys = this.#layout.kind === 'json' ? fields.ignored.filter(([key]) => !key.startsWith('#')) : [];
      const warnings = keys.map(([key]) => `ignoring the key ${quote(key)}`);
      for (const warning of warnings) remark(tally, 'warning', warning);
      if ('cards' in question) return { id, ...rankRow(question.cards, question.options) };
      this.#equity ??= (await import('../equity/equity.js')).equity;
      const result = await this.#equity(question);
      for (const warning of [...result.warnings, ...this.#renderer.omissions(result)])
        remark(tally, 'warning', warning);
      return { id, ...result, warnings: [...warnings, ...result.warnings] };
    } catch (error) {
      if (!(error instanceof RunoutError && isBadInput(error))) throw error;
      tally.failed++;
      remark(tally, 'error', error.message);
      const written = fields.known.get('id');
      id ??= typeof written === 'string' || Number.isSafeInteger(written) ? (written as RowId) : undefined;
      return { id, input: record.slice(0, SHOWN_OF_BAD_ROW), error: error.message, code: error.code };
    }
  }
}

function isRow(layout: Layout, record: string): boolean {
  // Files that were joined end to end repeat their header.
  if (layout.kind === 'csv') return !isBlank(record) && record.trim() !== layout.header.trim();
  return !isBlank(record) || (layout.answersEveryLine && record.trim() !== '');
}

function remark({ remarks, lines }: Tally, kind: Remark['kind'], text: string): void {
  if (remarks.filter((earlier) => earlier.kind === kind).length < MAX_REMARKS)
    remarks.push({ line: lines, kind, text });
}
