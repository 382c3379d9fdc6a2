// Files to chunks of whole hands.
import { type FoundFile, walk } from '../../files/paths.js';
import { causeOf, type Unread } from '../../files/problem.js';
import { type InputOptions, type TextInput, textsIn } from '../../files/text.js';
import { POKERNOW_LAYOUT } from '../sites/pokernow/layout.js';
import type { Chunk } from './chunk.js';
import { Cutter } from './cutter.js';
import type { LogGatherer } from './logs.js';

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
  for await (const chunk of cut(input)) {
    if ('text' in chunk && chunk.layout === POKERNOW_LAYOUT.name) {
      logs ??= new (await import('./logs.js')).LogGatherer(heroes);
      yield* logs.add(chunk);
    } else {
      if (logs) yield* logs.flush();
      yield chunk;
    }
  }
  if (logs) yield* logs.flush();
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
