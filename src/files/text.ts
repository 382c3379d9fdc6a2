// The text of files. jschardet names the encoding, and iconv-lite decodes it.
import { statSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { quote, RunoutError } from '../support/errors.js';
import { type Bytes, bytesOf, gunzip, packingOf, peek, unpack } from './bytes.js';
import { expandHome, type FoundFile, STANDARD_INPUT } from './paths.js';
import { causeOf, MISFIT, MISFIT_REASON, type Unread } from './problem.js';

export type Text = AsyncGenerator<string, void>;

const DETECTION = {
  maxBytes: 1 << 15,
  includeEncodings: ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1251'],
};
/** ASCII may go on as UTF-8, and the decoder finds the byte order of UTF-16 better than the detector does. */
const DECODER_NAMES = new Map<unknown, string>(
  Object.entries({ ascii: 'utf-8', 'utf-16-le': 'utf-16', 'utf-16-be': 'utf-16' }),
);
const BYTE_ORDER_MARKS = Object.entries({ efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' });
const UNREAD_ARCHIVE = /^application\/(?:x-|vnd\.)?(xz|bzip2|zstd|7z|rar|tar)\b/;
const REPLACEMENT = '\ufffd';

/** Refuses a name that is no encoding, before any work is done. */
export async function checkEncoding(name: string | undefined): Promise<void> {
  if (name === undefined || (await import('iconv-lite')).default.encodingExists(name)) return;
  const message = `\`encoding\`: there is no ${quote(name)}; try utf-8, utf-16 or windows-1252`;
  throw new RunoutError('BAD_OPTION', message, { option: 'encoding' });
}

/** For histories and CSV, which people save in any encoding. It waits for 32 kB, or for the end. */
export async function* detectAndDecode(source: Bytes, encoding?: string): Text {
  const { head, bytes } = await peek(source, (head) => head.length > DETECTION.maxBytes);
  const found = (await import('jschardet')).chardet.detect(head, DETECTION);
  const archive = UNREAD_ARCHIVE.exec(found.mimeType ?? '')?.[1];
  if (archive) throw new Error(`it is packed with ${archive}, and only zip and gzip are read; unpack it first`);
  yield* decode(bytes, encoding ?? DECODER_NAMES.get(found.encoding) ?? found.encoding ?? undefined);
}

/** UTF-8 goes without iconv-lite, which cannot load in a program that esbuild has bundled as an ES module. */
async function decoderOf(encoding: string): Promise<{ write(bytes: Buffer): string; end(): string | undefined }> {
  return encoding === 'utf-8' ? new StringDecoder() : (await import('iconv-lite')).default.getDecoder(encoding);
}

/** Each part is passed on as it arrives. As on the web, a byte order mark outranks `encoding`. */
async function* decode(source: Bytes, encoding = 'utf-8'): Text {
  const { head, bytes } = await peek(source, (head) => head.length > 2 || head.includes('\n'));
  const marked = BYTE_ORDER_MARKS.find(([mark]) => head.toString('hex', 0, 3).startsWith(mark));
  const decoder = await decoderOf(marked?.[1] ?? encoding);
  // The first part is `head`, which holds all of a mark.
  let markLength = (marked?.[0].length ?? 0) / 2;
  for await (const part of bytes) {
    const text = decoder.write(part.subarray(markLength));
    markLength = 0;
    // The decoder's sign for a misfit is also a character, which some names hold.
    yield text.includes(REPLACEMENT) && !part.includes(REPLACEMENT) ? text.replaceAll(REPLACEMENT, MISFIT) : text;
  }
  yield decoder.end()?.replaceAll(REPLACEMENT, MISFIT) ?? '';
}

export interface TextInput {
  /** The path; inside a zip, `archive.zip/entry`. */
  name: string;
  /** Throws if reading fails part of the way through. Bytes that do not fit the encoding stand as `MISFIT`. */
  text: AsyncIterable<string>;
}

export interface InputOptions {
  /** Left out, it is told from the bytes. */
  encoding?: string;
  /** Told of each further part of the bytes on disk that has been read. */
  onBytes?: (count: number) => void;
}

/** The text of a file, or of each file that is packed in it. Read each, as far as you want to, before the next. */
export async function* textsIn(
  file: FoundFile,
  { encoding, onBytes }: InputOptions,
): AsyncGenerator<TextInput | Unread, void> {
  let counted = 0;
  const count = (bytes: number): void => {
    counted += bytes;
    onBytes?.(bytes);
  };
  for await (const found of unpack(file.name, bytesOf(file, count), 0, file.stats?.isFile() ? count : undefined)) {
    yield 'reason' in found ? found : { name: found.name, text: detectAndDecode(found.bytes, encoding) };
  }
  if (file.stats?.isFile()) onBytes?.(file.stats.size - counted);
}

export interface StreamOptions {
  encoding?: string;
  /** Whether to tell the encoding from the bytes. Otherwise the text is UTF-8, or has a byte order mark. */
  detect?: boolean;
  /** For a co-process, which is owed an answer to every line: none is an archive, and a `MISFIT` ends nothing. */
  isLineByLine?: boolean;
}

/** The text of a file, a named pipe or `-`, gzipped or not, as it arrives. */
export async function* streamText(path: string, { encoding, detect, isLineByLine }: StreamOptions = {}): Text {
  let started = false;
  let source: Bytes | undefined;
  try {
    const name = expandHome(path);
    source = bytesOf({ name, stats: path === STANDARD_INPUT ? undefined : statSync(name) });
    const bytes = isLineByLine ? source : await withoutGzip(source);
    for await (const text of (detect ? detectAndDecode : decode)(bytes, encoding)) {
      started = true;
      const misfit = isLineByLine ? -1 : text.indexOf(MISFIT);
      yield misfit < 0 ? text : text.slice(0, text.lastIndexOf('\n', misfit) + 1);
      if (misfit >= 0) throw new RunoutError('BAD_OPTION', MISFIT_REASON);
    }
  } catch (error) {
    const message = `cannot read "${path}": ${causeOf(error)}`;
    if (error instanceof RunoutError) throw new RunoutError(error.code, message);
    if (started) throw new RunoutError('IO_ERROR', message);
    throw new RunoutError(
      'BAD_PATH',
      (error as NodeJS.ErrnoException).syscall ? `${message}; check the path` : message,
    );
  } finally {
    await source?.return();
  }
}

async function withoutGzip(source: Bytes): Promise<Bytes> {
  const { packing, bytes } = await packingOf(source);
  if (packing === 'zip') throw new Error('it is a zip archive or a workbook; unzip it, or save it as plain text');
  return packing ? gunzip(bytes) : bytes;
}

/** The whole text. A device or a pipe may never end, so reading stops once there is more than `enough` of it. */
export async function readText(path: string, enough: number, encoding?: string): Promise<string> {
  let text = '';
  for await (const part of streamText(path, { encoding })) {
    text += part;
    if (text.length > enough) break;
  }
  return text;
}
