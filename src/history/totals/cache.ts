// `cache`: a folder with an entry for each history file, which holds that file's sheets.
//
//   │ sheet │ sheet │ … │ label │ the label's length │ SHA-1 of all before │
//
// An entry is written under a name of its own and then renamed, so a reader meets a whole one or none. It is used only
// if its checksum holds and its label fits the file as it is now; any other is simply made again. Sheets hold what was
// read, before any filter or merging of copies, so one entry serves every question.
import { createHash, type Hash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import manifest from '../../../package.json' with { type: 'json' };
import type { FoundFile } from '../../files/paths.js';
import { causeOf } from '../../files/problem.js';
import { RunoutError } from '../../support/errors.js';
import { CACHE_SUFFIX, SHEET_LAYOUT, type Sheet } from '../score/sheet.js';

const VERSION = `${manifest.version} ${SHEET_LAYOUT}`;
const MOST_OF_TEXT = 1 / 3;
/** A sheet that takes more of its text than this is compressed, which leaves room for the label. */
const COMPRESS_ABOVE = 0.27;
/** No entry fits in a third of a smaller file. */
const SMALLEST_FILE = 2000;
const LENGTH_BYTES = 4;
const CHECKSUM_BYTES = 20;
/** An entry up to this size is read at once, and a greater one a part at a time. */
const PART_BYTES = 1 << 20;
/** How far the clock of a file system may lag. Some count only every other second. */
const CLOCK_TICK_MS = { fine: 20, coarse: 2000 } as const;
/** A finished entry, or with the middle part, one that is being written. */
const OWN_NAME = /^[0-9a-f]{40}(\.[0-9a-f-]{36})?\.runout-cache$/;

interface Label {
  version: string;
  path: string;
  /** As it was typed, which is how the sheets name it. */
  name: string;
  stamp: string;
  encoding: string | undefined;
  /** Only where they matter to how the file is read. */
  heroes: string | undefined;
  sheets: [length: number, isCompressed: boolean][];
}

/** Changes with any write: unlike the time of modification, that of the last change cannot be set back. */
function stampOf({ size, mtimeMs, ctimeMs, ino }: fs.Stats): string {
  return `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
}

export class Cache {
  /** Why something could not be kept. The answer is right all the same. */
  fault: string | undefined;
  private readonly folder: string;
  private readonly encoding: string | undefined;
  private readonly heroes: string;
  /** The names of the entries that this run has read or written. */
  private readonly current = new Set<string>();
  private readonly drafts = new Set<Draft>();

  constructor(folder: string, encoding: string | undefined, heroes: readonly string[]) {
    this.folder = resolve(folder);
    this.encoding = encoding;
    this.heroes = JSON.stringify(heroes);
    try {
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      fs.accessSync(folder + sep, fs.constants.R_OK | fs.constants.W_OK);
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code === 'EEXIST' ? 'it is a file' : causeOf(error);
      const message = `cannot keep a cache in "${folder}": ${cause}; choose another folder`;
      throw new RunoutError('BAD_PATH', message, { option: 'cache' });
    }
  }

  /** The file's entry, if it has one that is sound and up to date. Close it after use. */
  open({ name, stats }: FoundFile): Entry | undefined {
    if (!stats?.isFile() || stats.size < SMALLEST_FILE) return undefined;
    const path = resolve(name);
    const entryName = entryNameOf(path);
    const entry = Entry.open(join(this.folder, entryName), name, (label) => {
      const isReadAlike = label.encoding === this.encoding && (label.heroes ?? this.heroes) === this.heroes;
      return isReadAlike && label.path === path && label.stamp === stampOf(stats);
    });
    if (entry) this.current.add(entryName);
    return entry;
  }

  /** Call it before the file is read. Undefined for a file that is not to be kept. */
  draft({ name, stats }: FoundFile): Draft | undefined {
    if (!stats?.isFile() || stats.size < SMALLEST_FILE) return undefined;
    // Another write within the same tick of the clock would leave the stamp as it is.
    const tick = stats.ctimeMs % 1000 === 0 ? CLOCK_TICK_MS.coarse : CLOCK_TICK_MS.fine;
    if (Math.abs(Date.now() - stats.ctimeMs) < tick) return undefined;
    const path = resolve(name);
    const { encoding, heroes } = this;
    const label: Label = { version: VERSION, path, name, stamp: stampOf(stats), encoding, heroes, sheets: [] };
    const draft = new Draft(join(this.folder, entryNameOf(path)), label, stats.size, (isKept, error) => {
      this.drafts.delete(draft);
      if (isKept) this.current.add(entryNameOf(path));
      if (error) this.fault ??= `the cache in "${this.folder}" could not be written: ${causeOf(error)}`;
    });
    this.drafts.add(draft);
    return draft;
  }

  /** Removes the entries of files that are gone or changed, and what runs that were killed have left. */
  tidy(): void {
    for (const draft of this.drafts) draft.abandon();
    const isUpToDate = ({ path, stamp }: Label): boolean => stampOf(fs.statSync(path)) === stamp;
    try {
      for (const name of fs.readdirSync(this.folder)) {
        const match = OWN_NAME.exec(name);
        if (!match || this.current.has(name)) continue;
        // A run whose draft is removed here merely fails to keep it.
        const entry = match[1] ? undefined : Entry.open(join(this.folder, name), name, isUpToDate, false);
        if (entry) entry.close();
        else fs.rmSync(join(this.folder, name), { force: true });
      }
    } catch (error) {
      this.fault ??= `the cache in "${this.folder}" could not be tidied: ${causeOf(error)}`;
    }
  }
}

function entryNameOf(path: string): string {
  return createHash('sha1').update(path).digest('hex') + CACHE_SUFFIX;
}

/** An entry that is open for reading. It stays as it was even if another run replaces it meanwhile. */
class Entry {
  private readonly file: number;
  private readonly name: string;
  private readonly size: number;
  private readonly whole: Buffer | undefined;
  private readonly label: Label;

  /** `name` is how this run calls the history. An entry that is not checked for damage is good only for its label. */
  static open(path: string, name: string, fits: (label: Label) => boolean, isChecked = true): Entry | undefined {
    let file: number | undefined;
    try {
      file = fs.openSync(path, 'r');
      const entry = new Entry(file, name);
      if (entry.label.version === VERSION && fits(entry.label) && (!isChecked || entry.isSound())) return entry;
    } catch {
      // Whatever is wrong with it, the history is read instead.
    }
    if (file !== undefined) fs.closeSync(file);
    return undefined;
  }

  private constructor(file: number, name: string) {
    const { size, uid } = fs.fstatSync(file);
    if (uid !== (process.getuid?.() ?? uid)) throw new Error('the entry belongs to another user');
    this.file = file;
    this.name = name;
    this.size = size;
    this.whole = size <= PART_BYTES ? this.bytesAt(0, size) : undefined;
    const end = size - CHECKSUM_BYTES - LENGTH_BYTES;
    const length = this.bytesAt(end, LENGTH_BYTES).readUInt32LE();
    this.label = JSON.parse(this.bytesAt(end - length, length).toString());
  }

  *sheets(): Generator<Sheet, void> {
    let start = 0;
    for (const [length, isCompressed] of this.label.sheets) {
      const bytes = this.bytesAt(start, length);
      start += length;
      const sheet: Sheet = deserialize(isCompressed ? inflateRawSync(bytes) : bytes);
      if (this.name === this.label.name) yield sheet;
      else yield { ...sheet, settings: sheet.settings.map((setting) => this.renamed(setting)) };
    }
  }

  close(): void {
    fs.closeSync(this.file);
  }

  private renamed(setting: Sheet['settings'][number]): Sheet['settings'][number] {
    return setting.isStored ? setting : { ...setting, file: this.name + setting.file.slice(this.label.name.length) };
  }

  private isSound(): boolean {
    const end = this.size - CHECKSUM_BYTES;
    const hash = createHash('sha1');
    for (let at = 0; at < end; at += PART_BYTES) hash.update(this.bytesAt(at, Math.min(PART_BYTES, end - at)));
    return hash.digest().equals(this.bytesAt(end, CHECKSUM_BYTES));
  }

  private bytesAt(start: number, length: number): Buffer {
    if (start < 0) throw new Error('the entry is cut off');
    if (this.whole) return this.whole.subarray(start, start + length);
    const bytes = Buffer.allocUnsafe(length);
    if (fs.readSync(this.file, bytes, 0, length, start) === length) return bytes;
    throw new RunoutError('IO_ERROR', 'the cache was cut short while it was being read; run the command again');
  }
}

/** An entry that is being written. If anything goes wrong, it is dropped. */
export class Draft {
  private readonly target: string;
  private readonly path: string;
  private readonly label: Label;
  private readonly fileSize: number;
  private readonly onEnd: (isKept: boolean, error?: unknown) => void;
  private readonly hash: Hash = createHash('sha1');
  private file: number | undefined;
  private hasEnded = false;
  private dependsOnHeroes = false;
  private written = 0;
  private textLength = 0;

  constructor(target: string, label: Label, fileSize: number, onEnd: Draft['onEnd']) {
    this.target = target;
    this.path = `${target.slice(0, -CACHE_SUFFIX.length)}.${randomUUID()}${CACHE_SUFFIX}`;
    this.label = label;
    this.fileSize = fileSize;
    this.onEnd = onEnd;
  }

  /** `textLength` is that of the file up to the end of this sheet. */
  add(sheet: Sheet, textLength: number): this {
    if (hasPassingFault(sheet)) this.abandon();
    // A PokerNow log does not name its owner, so reading it uses the names of the heroes.
    this.dependsOnHeroes ||= sheet.settings.some(({ site, isStored }) => site === 'pokernow' && !isStored);
    this.attempt(() => {
      const plain = serialize(sheet);
      const isCompressed = plain.length > (textLength - this.textLength) * COMPRESS_ABOVE;
      const bytes = isCompressed ? deflateRawSync(plain, { level: 1 }) : plain;
      this.label.sheets.push([bytes.length, isCompressed]);
      this.textLength = textLength;
      this.write(bytes);
    });
    return this;
  }

  finish(): void {
    this.attempt(() => {
      const heroes = this.dependsOnHeroes ? this.label.heroes : undefined;
      const label = Buffer.from(JSON.stringify({ ...this.label, heroes }));
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32LE(label.length);
      const end = Buffer.concat([label, length]);
      this.write(Buffer.concat([end, this.hash.copy().update(end).digest()]));
      if (this.written > Math.max(this.fileSize, this.textLength) * MOST_OF_TEXT) return this.abandon();
      this.closeFile();
      fs.renameSync(this.path, this.target);
      this.hasEnded = true;
      this.onEnd(true);
    });
  }

  abandon(error?: unknown): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.closeFile();
    // What cannot be removed now is met again when the cache is tidied.
    fs.unlink(this.path, () => {});
    this.onEnd(false, (error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT' ? undefined : error);
  }

  private attempt(step: () => void): void {
    try {
      if (!this.hasEnded) step();
    } catch (error) {
      this.abandon(error);
    }
  }

  private write(bytes: Buffer): void {
    this.file ??= fs.openSync(this.path, 'wx', 0o600);
    fs.writeFileSync(this.file, bytes);
    this.hash.update(bytes);
    this.written += bytes.length;
  }

  private closeFile(): void {
    const { file } = this;
    this.file = undefined;
    if (file !== undefined) fs.closeSync(file);
  }
}

/** A file that could not be read this time may well be the next. */
function hasPassingFault({ words }: Sheet): boolean {
  return words.some((word) => word?.startsWith('cannot be read'));
}
