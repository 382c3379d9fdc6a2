import { fstatSync, type Stats } from 'node:fs';
import { markedLines, scoreBatches } from '../history/batches.js';
import type { Views } from '../history/score-unit.js';
import { type ScoreSummary, Totals } from '../history/totals.js';
import type { ScoreProgress } from '../history/types.js';
import { grouped, jsonText } from '../report/text.js';
import type { Format } from './options.js';
import { EXIT, warn, write } from './output.js';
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
  if (format !== 'jsonl') await printSummary(totals.summary(hero));
}

async function printSummary(summary: ScoreSummary): Promise<void> {
  await write(jsonText(summary));
  for (const warning of summary.warnings) warn(warning);
}

/** `runout score . > out.jsonl` must not read what it is writing. */
function outputFileTest(): ((stats: Stats) => boolean) | undefined {
  const output = fstatSync(process.stdout.fd);
  return output.isFile() && output.ino !== 0 ? ({ dev, ino }) => dev === output.dev && ino === output.ino : undefined;
}
