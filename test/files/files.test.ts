import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { MAX_ARCHIVE_DEPTH, MAX_HELD_ZIP_BYTES, MAX_ZIP_ENTRY_BYTES } from '../../src/files/bytes.js';
import { expandPaths, MAX_FOLDER_DEPTH, sizeOnDisk, walk } from '../../src/files/paths.js';
import { causeOf, MISFIT } from '../../src/files/problem.js';
import { checkEncoding, detectAndDecode, readText, streamText, textsIn } from '../../src/files/text.js';
import { scratchFolder } from '../helpers/cli.js';
import { zipOf } from '../helpers/histories.js';

async function joined(parts) {
  let text = '';
  for await (const part of parts) text += part;
  return text;
}

async function* inChunks(bytes, size = bytes.length) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** What became of each file in a folder: its text, or `! reason`. */
async function contents(folder, options = {}) {
  const found = {};
  for (const file of walk([folder])) {
    for await (const input of 'reason' in file ? [file] : textsIn(file, options)) {
      const name = relative(folder, input.name).replaceAll(sep, '/');
      found[name] =
        'reason' in input ? `! ${input.reason}` : await joined(input.text).catch((error) => `! ${causeOf(error)}`);
    }
  }
  return found;
}

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

describe('decoding', () => {
  const WIDE = 'Seat 1: Zoé (€5)\r\nSeat 2: 身轻 🏀\r\n';
  const LATIN = 'Seat 1: Zoé (€5)\nSeat 2: ÅÄÖ (€7)\nZoé: folds\n';
  const CYRILLIC = 'Место 1: Вася (5 фишек)\nВася: ставит малый блайнд\n';
  const decoded = (bytes, encoding, size = 5) => joined(detectAndDecode(inChunks(bytes, size), encoding));

  test.each([
    ['utf8', WIDE, false],
    ['utf8', WIDE, true],
    ['utf16le', WIDE, false],
    ['utf16le', WIDE, true],
    ['utf16be', WIDE, false],
    ['utf16be', WIDE, true],
    ['win1252', LATIN, false],
    ['win1251', CYRILLIC, false],
  ])('%s reads the same in parts of any size (%#)', async (encoding, text, addBOM) => {
    const bytes = iconv.encode(text.repeat(1000), encoding, { addBOM });
    for (const size of [97, 4099, bytes.length]) expect(await decoded(bytes, undefined, size)).toBe(text.repeat(1000));
  });

  test('a named encoding outranks the detector, and a byte order mark outranks both', async () => {
    expect(await decoded(iconv.encode('Mały Żuk\n', 'windows-1250'), 'Windows-1250')).toBe('Mały Żuk\n');
    for (const marked of ['utf8', 'utf16le', 'utf16be']) {
      expect(await decoded(iconv.encode(WIDE, marked, { addBOM: true }), 'windows-1250')).toBe(WIDE);
    }
    await expect(checkEncoding('klingon')).rejects.toThrow(/there is no "klingon"/);
  });

  test('bytes that do not fit are marked, unlike a replacement character that the file holds', async () => {
    const start = 'Ann: folds\n'.repeat(5000);
    expect(await decoded(iconv.encode(`${start}Zoé\n`, 'win1252'), undefined, 999)).toBe(`${start}Zo${MISFIT}\n`);
    expect(await decoded(Buffer.from('Zoé').subarray(0, -1), 'utf-8')).toBe(`Zo${MISFIT}`);
    expect(await decoded(Buffer.from('Zo\ufffd\n'))).toBe('Zo\ufffd\n');
  });

  test.each([
    ['xz', 'fd377a585a000004e6d6b446'],
    ['bzip2', '425a6839314159265359'],
    ['zstd', '28b52ffd0458a1b2c3'],
    ['7z', '377abcaf271c0004a1b2'],
    ['rar', '526172211a070100'],
  ])('an archive of %s is refused by name', async (name, magic) => {
    const bytes = Buffer.concat([Buffer.from(magic, 'hex'), gzipSync(WIDE.repeat(3) + CYRILLIC).subarray(10)]);
    await expect(decoded(bytes)).rejects.toThrow(`packed with ${name}`);
  });
});

describe('one file', () => {
  const files = { packed: gzipSync(iconv.encode('Zoé\n', 'utf16')), zip: zipOf({ a: 'x' }), short: 'A' };

  test('it may be gzipped, or shorter than any signature', async () => {
    const folder = folderOf(files);
    expect([await readText(join(folder, 'packed'), 99), await readText(join(folder, 'short'), 99)]).toEqual([
      'Zoé\n',
      'A',
    ]);
  });

  test.each(['\0\n', 'a\0b\0\n', 'PK\x03\x04\n'])('a plain one may begin with %j', async (text) => {
    expect(await joined(streamText(join(folderOf({ text }), 'text'), { isLineByLine: true }))).toBe(text);
  });

  test('bytes that do not fit end it, but not a co-process', async () => {
    const path = join(folderOf({ text: iconv.encode('AA\nZoé\n', 'win1252') }), 'text');
    await expect(readText(path, 99)).rejects.toThrow('name the right one with `encoding`');
    expect(await readText(path, 99, 'windows-1252')).toBe('AA\nZoé\n');
    expect(await joined(streamText(path, { isLineByLine: true }))).toBe(`AA\nZo${MISFIT}\n`);
  });

  test('reading stops once there is enough', async () => {
    const long = folderOf({ long: 'AA,\n'.repeat(1 << 18) });
    expect((await readText(join(long, 'long'), 10)).length).toBeLessThan(1 << 17);
  });

  test.each([
    ['zip', /zip archive or a workbook/],
    ['typo', /typo": no such file or folder; check the path/],
  ])('%s is refused with the cause', async (name, cause) => {
    await expect(readText(join(folderOf(files), name), 99)).rejects.toThrow(cause);
  });
});

describe('walking', () => {
  test('folders are read in the order of their names, archives by their content', async () => {
    const folder = folderOf({
      'b.txt': gzipSync('packed'),
      'a b.txt': 'plain',
      'c.zip': zipOf({ 'é/one.txt': 'one', '../two.gz': gzipSync('two'), 'inner.zip': zipOf({ three: 'three' }) }),
    });
    let bytes = 0;
    const found = await contents(folder, { onBytes: (count) => (bytes += count) });
    expect(Object.values(found)).toEqual(['plain', 'packed', 'one', 'two', 'three']);
    expect(found).toMatchObject({ 'c.zip/é/one.txt': 'one', 'c.zip/inner.zip/three': 'three' });
    expect(bytes).toBe(sizeOnDisk([folder]));
  });

  test('links that loop or lead nowhere cost no other file', async () => {
    const folder = folderOf({ 'z.txt': 'last' });
    symlinkSync(folder, join(folder, 'back'));
    symlinkSync(join(folder, 'self'), join(folder, 'self'));
    symlinkSync(join(folder, 'gone'), join(folder, 'dangling'));
    expect(await contents(folder)).toEqual({
      back: '! a link to a folder that is read already',
      dangling: '! cannot be read: no such file or folder',
      self: '! cannot be read: the link leads back to itself',
      'z.txt': 'last',
    });
  });

  test('nesting has its limits', async () => {
    let packed = Buffer.from('core');
    for (let depth = 0; depth < MAX_ARCHIVE_DEPTH; depth++) packed = gzipSync(packed);
    const folder = folderOf({ deep: packed, deeper: gzipSync(packed) });
    mkdirSync(join(folder, ...new Array(MAX_FOLDER_DEPTH + 1).fill('f')), { recursive: true });
    expect(Object.values(await contents(folder))).toEqual([
      'core',
      expect.stringContaining('archives are nested more than'),
      expect.stringContaining('folders are nested more than'),
    ]);
  });

  test('a zip entry, and a zip that has to be held, have their limits', async () => {
    // The size moves from the index entry to a Zip64 field after its name.
    const zip = zipOf({ x: 'text' });
    const entry = zip.indexOf('PK\x01\x02');
    zip.writeUInt32LE(0xffffffff, entry + 24);
    zip.writeUInt16LE(12, entry + 30);
    const field = Buffer.from([
      1,
      0,
      8,
      0,
      ...new Uint8Array(new BigUint64Array([BigInt(MAX_ZIP_ENTRY_BYTES + 1)]).buffer),
    ]);
    const mebibyte = gzipSync(Buffer.alloc(2 ** 20));
    const folder = folderOf({
      great: Buffer.concat([zip.subarray(0, entry + 47), field, zip.subarray(entry + 47)]),
      held: Buffer.concat([gzipSync('PK\x03\x04'), ...new Array(MAX_HELD_ZIP_BYTES / 2 ** 20).fill(mebibyte)]),
    });
    expect(await contents(folder)).toEqual({
      'great/x': expect.stringContaining('8 GiB'),
      held: expect.stringContaining('128 MiB'),
    });
  });

  test('a name in UTF-8 needs no flag', async () => {
    const zip = zipOf({ 'März.txt': 'text' });
    zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + 8);
    expect(await contents(folderOf({ z: zip }))).toEqual({ 'z/März.txt': 'text' });
  });

  test('a zip entry with a wrong checksum is reported', async () => {
    const zip = zipOf({ bad: 'some text', good: 'more' });
    zip[zip.indexOf('PK\x01\x02') + 16] ^= 1;
    expect(await contents(folderOf({ z: zip }))).toEqual({
      'z/bad': expect.stringContaining('checksum'),
      'z/good': 'more',
    });
  });

  test('a damaged archive gives its true text or a reason, and the next file is read', async () => {
    const text = 'Seat 1: Ann\n'.repeat(50);
    const folder = folderOf({ z: 'last' });
    const archives = fc.constantFrom(gzipSync(text), zipOf({ one: text, two: text }));
    await fc.assert(
      fc.asyncProperty(archives, fc.nat(), fc.integer({ min: 0, max: 255 }), async (archive, place, flip) => {
        const at = 4 + (place % (archive.length - 4));
        const damaged = flip < 50 ? archive.subarray(0, at) : Buffer.from(archive).fill(archive[at] ^ flip, at, at + 1);
        writeFileSync(join(folder, 'a'), damaged);
        const { z, ...rest } = await contents(folder);
        expect(z).toBe('last');
        for (const found of Object.values(rest)) expect(found === text || found.startsWith('! ')).toBe(true);
      }),
      { numRuns: 200 },
    );
  });

  test('a path that does not exist is refused at once', async () => {
    await expect(expandPaths([join(scratchFolder(), 'typo')])).rejects.toThrow(/typo": no such file/);
    await expect(expandPaths([join(scratchFolder(), '*.typo')])).rejects.toThrow(/no file matches the pattern/);
    await expect(expandPaths(['-', '-'])).rejects.toThrow(/only once/);
  });

  test('wildcards and ~ are expanded where the shell has not', async () => {
    const names = ['a (1) [x].txt', 'a (2) [x].txt', 'b.txt', 'b.xml'];
    const folder = folderOf(Object.fromEntries(names.map((name) => [name, name])));
    const expanded = async (...paths) => (await expandPaths(paths)).map((path) => relative(folder, path));
    expect(await expanded(join(folder, '*.txt'))).toEqual(names.slice(0, 3));
    expect(await expanded(join(folder, 'a (?) [x].*'))).toEqual(names.slice(0, 2));
    vi.stubEnv('HOME', folder).stubEnv('USERPROFILE', folder);
    expect(await expanded('~/b.*', '~\\b.txt', '~')).toEqual(['b.txt', 'b.xml', 'b.txt', '']);
    expect(await readText('~/b.xml', 99)).toBe('b.xml');
    vi.unstubAllEnvs();
  });
});
