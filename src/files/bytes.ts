// The bytes of a file, a pipe or standard input, and of what is packed in them.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import type { FoundFile } from './paths.js';
import { type Unread, unreadable } from './problem.js';

export const MAX_ARCHIVE_DEPTH = 4;
export const MAX_ZIP_ENTRY_BYTES = 2 ** 33;
/** A zip has its index at the end, so one that is no file on disk has to be held in memory. */
export const MAX_HELD_ZIP_BYTES = 2 ** 27;

export type Bytes = AsyncGenerator<Buffer, void>;
type Count = (bytes: number) => void;
type Unpacked = AsyncGenerator<{ name: string; bytes: Bytes } | Unread, void>;

const READ_BYTES = 1 << 16;
const MAGIC = { gzip: Buffer.from([0x1f, 0x8b]), zip: Buffer.from('PK\x03\x04', 'latin1') };

export async function* bytesOf({ name, stats }: FoundFile, count?: Count): Bytes {
  const source = !stats ? process.stdin : stats.isFile() ? readRegularFile(name) : createReadStream(name);
  for await (const part of source) {
    count?.(part.length);
    yield part;
  }
}

/** A regular file never keeps its reader waiting, and synchronous reads cost far less than a stream's. */
function* readRegularFile(path: string): Generator<Buffer, void> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      const part = Buffer.allocUnsafe(READ_BYTES);
      const length = readSync(file, part);
      if (length === 0) return;
      yield part.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** Reads only until `isEnough`, so that a co-process is never kept waiting. `bytes` is all of `source` again. */
export async function peek(
  source: Bytes,
  isEnough: (head: Buffer) => boolean,
): Promise<{ head: Buffer; bytes: Bytes }> {
  let head: Buffer = Buffer.alloc(0);
  while (!isEnough(head)) {
    const { done, value } = await source.next();
    if (done) break;
    head = head.length > 0 ? Buffer.concat([head, value]) : value;
  }
  return { head, bytes: rejoin(head, source) };
}

async function* rejoin(head: Buffer, rest: Bytes): Bytes {
  yield head;
  yield* rest;
}

export async function packingOf(source: Bytes): Promise<{ packing: keyof typeof MAGIC | undefined; bytes: Bytes }> {
  const { head, bytes } = await peek(source, (head) => head.length >= MAGIC.zip.length || head.includes('\n'));
  const packing = (['gzip', 'zip'] as const).find((name) => MAGIC[name].every((byte, at) => head[at] === byte));
  return { packing, bytes };
}

export async function* gunzip(bytes: Bytes): Bytes {
  const [{ pipeline }, { createGunzip }] = await Promise.all([import('node:stream'), import('node:zlib')]);
  // A failure anywhere in the pipeline also ends the loop over its last stream.
  yield* pipeline(bytes, createGunzip({ chunkSize: READ_BYTES }), () => {});
}

/**
 * `source` itself or, if its content shows it to be a zip or a gzip, each file in it.
 * `countOnDisk` is given only if `name` is a file on disk that holds just these bytes.
 */
export async function* unpack(name: string, source: Bytes, depth: number, countOnDisk?: Count): Unpacked {
  try {
    const { packing, bytes } = await packingOf(source);
    if (packing && depth === MAX_ARCHIVE_DEPTH) {
      throw new Error(`archives are nested more than ${MAX_ARCHIVE_DEPTH} deep; unpack the outer ones first`);
    }
    if (packing === 'gzip') yield* unpack(name, gunzip(bytes), depth + 1);
    else if (packing === 'zip') yield* unzip(name, countOnDisk ? name : await hold(bytes), depth + 1, countOnDisk);
    else yield { name, bytes };
  } catch (error) {
    yield unreadable(name, error);
  } finally {
    await source.return();
  }
}

async function* unzip(name: string, archive: string | Buffer, depth: number, count?: Count): Unpacked {
  const { zipEntries } = await import('./zip.js');
  for await (const entry of zipEntries(archive)) {
    const entryName = `${name}/${entry.name}`;
    if (entry.size <= MAX_ZIP_ENTRY_BYTES) yield* unpack(entryName, entry.read(), depth);
    else yield unreadable(entryName, `it unpacks to more than ${MAX_ZIP_ENTRY_BYTES / 2 ** 30} GiB; unzip it first`);
    count?.(entry.packedSize);
  }
}

async function hold(bytes: Bytes): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of bytes) {
    size += part.length;
    if (size > MAX_HELD_ZIP_BYTES) {
      const limit = `${MAX_HELD_ZIP_BYTES / 2 ** 20} MiB`;
      throw new Error(`a zip in a pipe or archive may have ${limit}; save it as a file first`);
    }
    parts.push(part);
  }
  return Buffer.concat(parts);
}
