import { availableParallelism } from 'node:os';
import { sizeOnDisk } from '../../files/paths.js';
import { mapUnits } from '../../pool/units.js';
import type { ScoreProgress } from '../model/options.js';
import type { Chunk } from '../read/chunk.js';
import { chunksUnder, type ReadOptions } from '../read/chunks.js';
import { SCORE_TASK, type ScoredUnit, type ScoreJob, type Unit } from './score-unit.js';

/** Work of this length does not repay starting a worker. */
const INLINE_MS = 500;
/** This many bytes take longer than that, so the workers can start at once. */
const LONG_JOB_BYTES = 20_000_000;
/** Each thread has a heap of its own, and with a third, two million hands can take over 300 MB. */
const MOST_DEFAULT_THREADS = 2;
const UNIT_LENGTH = 250_000;
/** What a hand or a file costs beside its text, so that a unit of tiny ones is bounded too. */
const OVERHEAD = 200;

/** What to read, and how. */
export interface ScoreSource extends Pick<ReadOptions, 'encoding' | 'ignore'> {
  paths: readonly string[];
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (progress: ScoreProgress) => void;
}

/** Every hand of `source`, a few hundred at a time, in input order. */
export async function* scoredUnits(source: ScoreSource, job: ScoreJob): AsyncGenerator<ScoredUnit, void> {
  const { paths, encoding, ignore, threads = defaultThreads(), signal, onProgress } = source;
  const size = onProgress && sizeOnDisk(paths);
  let bytes = 0;
  let hands = 0;
  const onBytes = (count: number): void => {
    bytes += count;
  };
  const units = unitsOf(chunksUnder(paths, { encoding, onBytes, ignore }, job.heroes), job);
  const inlineMs = threads !== 1 && (size ?? sizeOnDisk(paths, LONG_JOB_BYTES) ?? 0) >= LONG_JOB_BYTES ? 0 : INLINE_MS;
  for await (const unit of mapUnits(SCORE_TASK, units, { threads, signal, inlineMs })) {
    hands += unit.handFlags.length;
    onProgress?.({ fraction: size === undefined ? null : Math.min(1, bytes / size || 1), hands });
    yield unit;
  }
}

function defaultThreads(): number {
  return Math.min(availableParallelism(), MOST_DEFAULT_THREADS);
}

/** Small files travel together. */
async function* unitsOf(source: AsyncIterable<Chunk>, job: ScoreJob): AsyncGenerator<Unit, void> {
  let chunks: Chunk[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += 'text' in chunk ? chunk.text.length + OVERHEAD * chunk.starts.length : OVERHEAD;
    if (length < UNIT_LENGTH) continue;
    yield { job, chunks };
    chunks = [];
    length = 0;
  }
  if (chunks.length > 0) yield { job, chunks };
}
