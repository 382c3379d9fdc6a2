// Files to chunks of whole hands.
import { type InputOptions, readInputs, type TextInput } from '../../files/inputs.js';
import { causeOf } from '../../files/problem.js';
import { POKERNOW_LAYOUT } from '../sites/pokernow/layout.js';
import type { Chunk } from './chunk.js';
import { Cutter } from './cutter.js';
import type { LogGatherer } from './logs.js';

type Chunks = AsyncGenerator<Chunk, void>;

/** All the text under `paths`, in order. What holds no hand is there too, as a gap. */
export async function* chunksUnder(
  paths: readonly string[],
  options?: InputOptions,
  heroes?: readonly string[],
): Chunks {
  for await (const input of readInputs(paths, options)) {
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
