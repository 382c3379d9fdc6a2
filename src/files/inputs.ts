import { closeSync, createReadStream, openSync, readSync, type Stats } from 'node:fs';
import { decodeText } from './decode.js';
import { type Unread, unreadable } from './problem.js';
import { type FoundFile, walk } from './walk.js';

export const MAX_ARCHIVE_DEPTH = 4;
export const MAX_ZIP_ENTRY_BYTES = 2 ** 33;
/** A zip has its index at the end, so one that is no file on disk has to be held in memory. */
export const MAX_HELD_ZIP_BYTES = 2 ** 27;
const CHUNK_BYTES = 1 << 16;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const ZIP_MAGIC = Buffer.from('PK\x03\x04', 'latin1');

export interface TextInput {
  /** The path; inside a zip, `archive.zip/entry`. */
  name: string;
  /** Throws if reading fails part of the way through. */
  text: AsyncIterable<string>;
}

export interface InputOptions {
  /** Told of each further part of the bytes on disk that has been read. */
  onBytes?: (count: number) => void;
  /** Files to pass over in silence, such as the one that the output goes to. */
  ignore?: (stats: Stats) => boolean;
}

type Chunks = AsyncGenerator<Buffer, void>;
type Inputs = AsyncGenerator<TextInput | Unread, void>;

/**
 * The text of each file, folder, zip, gzip or `-` in `paths`. Archives are known by their content.
 * Read each input, as far as you want to, before asking for the next.
 */
export async function* readInputs(paths: readonly string[], { onBytes, ignore }: InputOptions = {}): Inputs {
  for (const file of walk(paths)) {
    if ('reason' in file) yield file;
    else if (!file.stats || !ignore?.(file.stats)) {
      let counted = 0;
      const count = (bytes: number): void => {
        counted += bytes;
        onBytes?.(bytes);
      };
      yield* unpack(file.name, readChunks(file, count), 0, file.stats?.isFile() ? count : undefined);
      if (file.stats?.isFile()) onBytes?.(file.stats.size - counted);
    }
  }
}

async function* readChunks({ name, stats }: FoundFile, count: (bytes: number) => void): Chunks {
  const source = !stats ? process.stdin : stats.isFile() ? readRegularFile(name) : createReadStream(name);
  for await (const chunk of source) {
    count(chunk.length);
    yield chunk;
  }
}

const readBuffer = Buffer.allocUnsafe(CHUNK_BYTES);

/** A regular file never keeps its reader waiting, and synchronous reads cost far less than a stream's. */
function* readRegularFile(path: string): Generator<Buffer, void> {
  const file = openSync(path, 'r');
  try {
    for (let length = readSync(file, readBuffer); length > 0; length = readSync(file, readBuffer)) {
      yield Buffer.from(readBuffer.subarray(0, length));
    }
  } finally {
    closeSync(file);
  }
}

/** `countOnDisk` is given only if `name` is a file on disk that holds just these bytes. */
async function* unpack(name: string, chunks: Chunks, depth: number, countOnDisk?: (bytes: number) => void): Inputs {
  try {
    const head = await readHead(chunks);
    const isGzip = startsWith(head, GZIP_MAGIC);
    const isZip = startsWith(head, ZIP_MAGIC);
    if ((isGzip || isZip) && depth === MAX_ARCHIVE_DEPTH) {
      throw new Error(`archives are nested more than ${MAX_ARCHIVE_DEPTH} deep; unpack the outer ones first`);
    }
    const bytes = rejoin(head, chunks);
    if (isGzip) yield* unpack(name, gunzip(bytes), depth + 1);
    else if (isZip) yield* unzip(name, countOnDisk ? name : await hold(bytes), depth + 1, countOnDisk);
    else yield { name, text: decodeText(bytes) };
  } catch (error) {
    yield unreadable(name, error);
  } finally {
    await chunks.return();
  }
}

async function* unzip(name: string, archive: string | Buffer, depth: number, count?: (bytes: number) => void): Inputs {
  const { zipEntries } = await import('./zip.js');
  for await (const entry of zipEntries(archive)) {
    const entryName = `${name}/${entry.name}`;
    if (entry.size <= MAX_ZIP_ENTRY_BYTES) yield* unpack(entryName, entry.read(), depth);
    else yield unreadable(entryName, `it unpacks to more than ${MAX_ZIP_ENTRY_BYTES / 2 ** 30} GiB; unzip it first`);
    count?.(entry.packedSize);
  }
}

async function* gunzip(bytes: Chunks): Chunks {
  const [{ pipeline }, { createGunzip }] = await Promise.all([import('node:stream'), import('node:zlib')]);
  // A failure anywhere in the pipeline also ends the loop over its last stream.
  yield* pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

async function hold(bytes: Chunks): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of bytes) {
    size += part.length;
    if (size > MAX_HELD_ZIP_BYTES) {
      throw new Error(
        `a zip in a pipe or archive may have ${MAX_HELD_ZIP_BYTES / 2 ** 20} MiB; save it as a file first`,
      );
    }
    parts.push(part);
  }
  return Buffer.concat(parts);
}

async function readHead(chunks: Chunks): Promise<Buffer> {
  let head: Buffer = Buffer.alloc(0);
  while (head.length < ZIP_MAGIC.length) {
    const next = await chunks.next();
    if (next.done) break;
    head = head.length > 0 ? Buffer.concat([head, next.value]) : next.value;
  }
  return head;
}

async function* rejoin(head: Buffer, rest: Chunks): Chunks {
  yield head;
  yield* rest;
}

function startsWith(bytes: Buffer, magic: Buffer): boolean {
  return magic.every((byte, at) => bytes[at] === byte);
}
