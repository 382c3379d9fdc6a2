// The entries of a zip archive. It is a file of its own so that yauzl is loaded only when one is met.
import { isUtf8 } from 'node:buffer';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import * as zlib from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';

export interface ZipEntry {
  name: string;
  packedSize: number;
  size: number;
  read(): AsyncGenerator<Buffer, void>;
}

// Names are decoded here, because yauzl gives up on the whole archive at one odd name. None is ever used as a path.
const OPTIONS: Options = { lazyEntries: true, autoClose: false, decodeStrings: false };
const NAME_IS_UTF8 = 0x800;

/** The files in a zip archive, given as a path or as its bytes. Read each before asking for the next. */
export async function* zipEntries(archive: string | Buffer): AsyncGenerator<ZipEntry, void> {
  const zip = await (typeof archive === 'string'
    ? promisify<string, Options, ZipFile>(yauzl.open)(archive, OPTIONS)
    : promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(archive, OPTIONS));
  try {
    for (let next = await nextEntry(zip); next; next = await nextEntry(zip)) {
      const entry = next;
      // Many zip programs write a name in UTF-8 without setting the flag that says so.
      const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? NAME_IS_UTF8 : 0);
      const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
      if (name.endsWith('/')) continue;
      yield { name, packedSize: entry.compressedSize, size: entry.uncompressedSize, read: () => readEntry(zip, entry) };
    }
  } finally {
    zip.close();
  }
}

function nextEntry(zip: ZipFile): Promise<Entry | undefined> {
  return new Promise((resolve, reject) => {
    zip.removeAllListeners().once('entry', resolve).once('end', resolve).on('error', reject).readEntry();
  });
}

async function* readEntry(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer, void> {
  if (entry.isEncrypted()) throw new Error('it needs a password; unzip it first');
  const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
  // yauzl leaves the checksum to its caller, and Node computes one from 20.15 on.
  const crc32 = zlib.crc32 as typeof zlib.crc32 | undefined;
  let checksum = 0;
  for await (const chunk of stream) {
    checksum = crc32?.(chunk, checksum) ?? 0;
    yield chunk;
  }
  if (crc32 && checksum !== entry.crc32) throw new Error('its checksum is wrong, so the archive is damaged');
}
