import { existsSync, statSync } from 'node:fs';
import { MAX_REMARKS } from '../../batch/answer.js';
import { type BatchInput, openBatch, openJsonLines } from '../../batch/input.js';
import { checkDefaults } from '../../batch/question.js';
import { batchRenderer } from '../../batch/render.js';
import { answerBatch } from '../../batch/schedule.js';
import type { BatchFormat, BatchSetup, Remark, RowDefaults } from '../../batch/types.js';
import { STANDARD_INPUT } from '../../files/paths.js';
import { checkEncoding, streamText } from '../../files/text.js';
import { checkThreads } from '../../pool/units.js';
import { freshSeed } from '../../support/random.js';
import { grouped } from '../../support/text.js';
import { exitOnInterrupt } from '../terminal/interrupt.js';
import { EXIT, note, remark, reportError, styleFor, warn, write } from '../terminal/output.js';
import { type ProgressBar, progressBar } from '../terminal/progress.js';

export interface BatchFlags extends RowDefaults {
  format: BatchFormat;
  input?: 'jsonl';
  encoding?: string;
  threads?: number;
}

export async function runBatch(path: string, flags: BatchFlags): Promise<void> {
  const { format, input: inputFormat, encoding, threads, ...defaults } = flags;
  checkThreads(threads);
  checkEncoding(encoding);
  await checkDefaults(defaults);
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
      detect: !inputFormat && !isPipe(path),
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
