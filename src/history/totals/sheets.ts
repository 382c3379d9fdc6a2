// Every hand under some paths, as sheets in input order: from the cache where it has them, and else from the threads.
import { availableParallelism, totalmem } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type FoundFile, sizeOnDisk, walk } from '../../files/paths.js';
import type { Unread } from '../../files/problem.js';
import { throwIfAborted } from '../../pool/task.js';
import { mapUnits } from '../../pool/units.js';
import type { Chunk } from '../read/chunk.js';
import type { ReadOptions } from '../read/chunks.js';
import type { ScoreUnit } from '../score/score-chunk.js';
import { CACHE_SUFFIX, type Sheet } from '../score/sheet.js';
import type { Cache, Draft } from './cache.js';

/** Work of this length does not repay starting a worker. */
const INLINE_MS = 500;
/** A thread repays its start on about this much text. */
const BYTES_PER_THREAD = 10_000_000;
const MEMORY_PER_THREAD = 80_000_000;
const MOST_OF_MEMORY = 0.25;
const UNIT_LENGTH = 250_000;
/** What a hand or a file costs beside its text, so that a unit of tiny ones is bounded too. */
const OVERHEAD = 200;
const SHEETS_BETWEEN_PAUSES = 16;

export interface ScoreProgress {
  /** From 0 to 1; null when reading from a pipe. */
  fraction: number | null;
  /** Hands met so far. */
  hands: number;
}

/** @internal What to read, and how. */
export interface HistorySource extends Pick<ReadOptions, 'encoding' | 'ignore'> {
  paths: readonly string[];
  /** Without any, the hero is whoever was dealt the cards. */
  heroes: readonly string[];
  cache?: Cache;
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (progress: ScoreProgress) => void;
}

type Found = FoundFile | Unread;
type Sheets = AsyncGenerator<Sheet, void>;

/** @internal */
export async function* sheetsOf(source: HistorySource, withActions = false): Sheets {
  const { paths, cache, onProgress } = source;
  const size = onProgress && sizeOnDisk(paths);
  let bytes = 0;
  let hands = 0;
  const reading: Reading = { ...source, withActions, onBytes: (count) => (bytes += count) };
  // A cache holds no actions, which would double its size.
  const sheets = cache && !withActions ? throughCache(cache, reading) : scoreFiles(filesOf(source), reading);
  for await (const sheet of sheets) {
    hands += sheet.count;
    onProgress?.({ fraction: size === undefined ? null : Math.min(1, bytes / size || 1), hands });
    yield sheet;
  }
}

interface Reading extends HistorySource {
  withActions: boolean;
  onBytes: (count: number) => void;
}

function* filesOf({ paths, ignore }: HistorySource): Generator<Found, void> {
  for (const file of walk(paths)) {
    const isIgnored = file.name.endsWith(CACHE_SUFFIX) || ('stats' in file && file.stats && ignore?.(file.stats));
    if (!isIgnored) yield file;
  }
}

async function* throughCache(cache: Cache, reading: Reading): Sheets {
  let missing: Found[] = [];
  let count = 0;
  try {
    for (const file of filesOf(reading)) {
      const entry = 'stats' in file && cache.open(file);
      if (!entry) {
        missing.push(file);
        continue;
      }
      try {
        if (missing.length > 0) yield* scoreFiles(missing, reading, cache);
        missing = [];
        reading.onBytes(file.stats?.size ?? 0);
        for (const sheet of entry.sheets()) {
          // A cache is read without waiting, so timers and Ctrl-C are given their turn here.
          if (++count % SHEETS_BETWEEN_PAUSES === 0) await setImmediate();
          throwIfAborted(reading.signal);
          yield sheet;
        }
      } finally {
        entry.close();
      }
    }
    if (missing.length > 0) yield* scoreFiles(missing, reading, cache);
  } finally {
    cache.tidy();
  }
}

/** What is to be done with the sheet of a unit, beside passing it on. */
type Keeper = ((sheet: Sheet) => void) | undefined;

async function* scoreFiles(files: Iterable<Found>, reading: Reading, cache?: Cache): Sheets {
  const { signal } = reading;
  const paths = Array.isArray(files) ? files.map(({ name }) => name) : reading.paths;
  const size = sizeOnDisk(paths, BYTES_PER_THREAD * (reading.threads ?? availableParallelism()));
  const isLong = size !== undefined && size >= 2 * BYTES_PER_THREAD;
  const threads = reading.threads ?? defaultThreads(size);
  const keepers: Keeper[] = [];
  const { SCORE_TASK } = await import('../score/score-chunk.js');
  const units = unitsOf(files, reading, cache, keepers);
  for await (const sheet of mapUnits(SCORE_TASK, units, { threads, signal, inlineMs: isLong ? 0 : INLINE_MS })) {
    keepers.shift()?.(sheet);
    yield sheet;
  }
}

/** Every core, as far as the size of the job and a quarter of the memory allow. */
function defaultThreads(size = Infinity): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const affordable = Math.max(1, Math.floor((memory * MOST_OF_MEMORY) / MEMORY_PER_THREAD));
  return Math.min(availableParallelism(), affordable, Math.max(2, Math.floor(size / BYTES_PER_THREAD)));
}

/** Small files travel together, unless each is to be cached by itself. `keepers` gets an item for each unit. */
async function* unitsOf(
  files: Iterable<Found>,
  reading: Reading,
  cache: Cache | undefined,
  keepers: Keeper[],
): AsyncGenerator<ScoreUnit, void> {
  // A run that the cache answers whole has no need of the formats.
  const { chunksIn } = await import('../read/chunks.js');
  let chunks: Chunk[] = [];
  let weight = 0;
  const takeUnit = (keeper?: Keeper): ScoreUnit => {
    const unit = { chunks, withActions: reading.withActions };
    keepers.push(keeper);
    chunks = [];
    weight = 0;
    return unit;
  };
  for (const file of files) {
    const draft: Draft | undefined = 'stats' in file ? cache?.draft(file) : undefined;
    if (draft && chunks.length > 0) yield takeUnit();
    let length = 0;
    for await (const chunk of chunksIn(file, reading, reading.heroes)) {
      chunks.push(chunk);
      length += 'text' in chunk ? chunk.text.length : 0;
      weight += 'text' in chunk ? chunk.text.length + OVERHEAD * chunk.starts.length : OVERHEAD;
      if (weight < UNIT_LENGTH) continue;
      const read = length;
      yield takeUnit(draft && ((sheet) => draft.add(sheet, read)));
    }
    if (draft) yield takeUnit((sheet) => draft.add(sheet, length).finish());
  }
  if (chunks.length > 0) yield takeUnit();
}
