import { fstatSync, type Stats } from 'node:fs';
import { markedLines, scoreBatches } from '../history/batches.js';
import type { Views } from '../history/score-unit.js';
import { type ScoreSummary, Totals } from '../history/totals.js';
import type { ScoreProgress } from '../history/types.js';
import { countsLine } from '../report/score-text.js';
import { grouped, jsonText } from '../report/text.js';
import type { Format } from './options.js';
import { EXIT, styleFor, warn, write } from './output.js';
import { progressBar } from './progress.js';

export interface ScoreFlags {
  format: Format;
  hero?: string;
  all?: boolean;
  threads?: number;
}

export async function runScore(paths: string[], flags: ScoreFlags): Promise<void> {
  const { format, hero, threads } = flags;
  const views: (keyof Views)[] = [format === 'jsonl' ? 'lines' : 'tally'];
  const bar = progressBar();
  const showProgress = ({ fraction, hands }: ScoreProgress): void =>
    bar.update(fraction ?? undefined, `${grouped(hands)} hands`);
  const onProgress = process.stderr.isTTY ? showProgress : undefined;
  const totals = new Totals();
  let rejected = 0;
  try {
    for await (const batch of scoreBatches(paths, views, { hero, threads, onProgress, ignore: outputFileTest() })) {
      rejected += batch.rejected;
      if (batch.tally) totals.add(batch);
      if (batch.lines) await write(`${markedLines(batch).join('\n')}\n`);
    }
  } finally {
    bar.clear();
  }
  if (rejected > 0) process.exitCode = EXIT.fault;
  if (format !== 'jsonl') await printSummary(totals.summary(hero), flags);
}

async function printSummary(summary: ScoreSummary, { format, all = false }: ScoreFlags): Promise<void> {
  if (format === 'json') await write(jsonText(summary));
  else {
    const { scoreCsv, scoreTable } = await import('../report/score.js');
    await write(format === 'csv' ? scoreCsv(summary) : scoreTable(summary, styleFor(), all));
  }
  // Rows of players have no place for what was left out.
  if (format === 'csv' && summary.leftOut.length > 0) warn(`${countsLine(summary)} --format jsonl gives the reasons.`);
  for (const warning of summary.warnings) warn(warning);
}

/** `runout score . > out.jsonl` must not read what it is writing. */
function outputFileTest(): ((stats: Stats) => boolean) | undefined {
  const output = fstatSync(process.stdout.fd);
  return output.isFile() && output.ino !== 0 ? ({ dev, ino }) => dev === output.dev && ino === output.ino : undefined;
}
