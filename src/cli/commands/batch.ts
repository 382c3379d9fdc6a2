import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import type { Remark } from '../../batch/answer.js';
import { answerBatch, MAX_REMARKS } from '../../batch/answer.js';
import { type BatchInput, openBatch, openJsonLines, startsWithRow } from '../../batch/input.js';
import type { RowDefaults } from '../../batch/question.js';
import type { BatchFormat, BatchSetup } from '../../batch/render.js';
import { batchRenderer } from '../../batch/render.js';
import { checkEquityOptions, EQUITY_OPTIONS } from '../../equity/query/options.js';
import { STANDARD_INPUT } from '../../files/paths.js';
import { checkEncoding, streamText } from '../../files/text.js';
import { freshSeed } from '../../support/random.js';
import { grouped } from '../../support/text.js';
import { onePath } from '../shared/at-files.js';
import { addFlags, addFormats, choiceFlag, encodingFlag, examples } from '../shared/flags.js';
import {
  EXIT,
  exitOnInterrupt,
  note,
  type ProgressBar,
  progressBar,
  remark,
  reportError,
  styleFor,
  warn,
  write,
} from '../shared/terminal.js';

const FOR_ALL_ROWS = Object.fromEntries(Object.entries(EQUITY_OPTIONS).filter(([, spec]) => spec.isForAllRows));

export function define(command: Command): void {
  addFormats(addFlags(command, FOR_ALL_ROWS), ['table', 'json', 'jsonl', 'csv'])
    .description(
      'Answer each row of a file, in order. A row is an equity query (id, players or player1 to player10, board, dead, ' +
        'game) or a hand to rank (cards), in CSV or JSON Lines; or each line is a bare hand. The options are for rows ' +
        'that do not give their own.',
    )
    .argument('<file>', 'the rows, or - for standard input, which is answered line by line')
    .addOption(choiceFlag('input', 'format', 'take every line as JSON, and answer it', ['jsonl']))
    .addOption(encodingFlag())
    .addHelpText(
      'after',
      examples(
        'runout batch spots.csv --format csv > answers.csv',
        'runout batch hands.txt',
        'runout batch - --input jsonl --format jsonl',
      ),
    )
    .action(runBatch);
}

interface BatchFlags extends RowDefaults {
  format: BatchFormat;
  input?: 'jsonl';
  encoding?: string;
  threads?: number;
}

async function runBatch(given: string, flags: BatchFlags): Promise<void> {
  const { format, input: inputFormat, encoding, threads, ...defaults } = flags;
  checkEquityOptions({ ...defaults, threads });
  await checkEncoding(encoding);
  const path = await onePath(given);
  if (defaults.seed === 'random') {
    defaults.seed = freshSeed();
    note(`seed ${defaults.seed}`);
  }
  const bar = progressBar();
  // Every answer is written as it comes, so all that Ctrl-C has to do is to close the array of the JSON format.
  let ending = format === 'json' ? '[]\n' : '';
  exitOnInterrupt(bar, () => ending);
  try {
    // A co-process gets its answer even if its first line looks like the start of an archive.
    const text = streamText(path, {
      encoding,
      detect: !inputFormat && !isPipe(path) && (await mayBeCsv(path)),
      isLineByLine: inputFormat !== undefined && isPipe(path),
    });
    const input = await (inputFormat ? openJsonLines(text) : openBatch(text, isPipe(path)));
    const setup = { layout: input.layout, defaults, format, colour: styleFor().colour };
    const { head, foot } = batchRenderer(setup);
    for (const warning of input.warnings) warn(warning);
    ending = foot;
    await write(head);
    const { rows, failed } = await writeAnswers(input, setup, threads, bar).finally(() => {
      bar.clear();
      ending = '';
      return write(foot);
    });
    if (rows === 0) warn('the input has no rows');
    if (failed === 0) return;
    reportError(`${grouped(failed)} of ${grouped(rows)} rows failed; each has its error in the output`);
    process.exitCode = EXIT.fault;
  } finally {
    // After a refusal, a pipe that is still open must not keep the process alive.
    if (path === STANDARD_INPUT) process.stdin.destroy();
  }
}

/** JSON Lines and bare hands are UTF-8, and need not wait for the detector of encodings to load. */
async function mayBeCsv(path: string): Promise<boolean> {
  for await (const start of streamText(path, { isLineByLine: true })) return !startsWithRow(start);
  return false;
}

/** A path that cannot be looked at is refused when it is read. */
function isPipe(path: string): boolean {
  return path === STANDARD_INPUT || (existsSync(path) && !statSync(path).isFile());
}

async function writeAnswers(
  input: BatchInput,
  setup: BatchSetup,
  threads: number | undefined,
  bar: ProgressBar,
): Promise<{ rows: number; failed: number }> {
  const tell = remarkTeller(bar);
  const total = { rows: 0, failed: 0 };
  for await (const { output, rows, failed, remarks } of answerBatch(input, setup, threads)) {
    await write(setup.format === 'json' && total.rows === 0 ? output.slice(1) : output);
    remarks.forEach(tell);
    total.rows += rows;
    total.failed += failed;
    if (!process.stdout.isTTY) bar.update(undefined, `${grouped(total.rows)} rows`);
  }
  return total;
}

/** Tells the first few errors and the first few different warnings. */
function remarkTeller(bar: ProgressBar): (told: Remark) => void {
  const warnings = new Set<string>();
  let errors = 0;
  return ({ kind, line, text }) => {
    if (kind === 'error' ? errors++ >= MAX_REMARKS : warnings.has(text) || warnings.size >= MAX_REMARKS) return;
    if (kind === 'warning') warnings.add(text);
    bar.clear();
    remark(kind, `line ${line}: ${text}`);
  };
}
