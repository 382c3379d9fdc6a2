import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { chunksOf } from '../../src/history/read/chunks.js';
import { lineOf } from '../../src/history/score/lines.js';
import { scoreChunk } from '../../src/history/score/score-chunk.js';
import { ROOT, runout } from './cli.js';

export const SCORE_FIXTURES = join(ROOT, 'test', 'fixtures', 'score');

export function fixture(name: string) {
  return readFileSync(join(SCORE_FIXTURES, name), 'utf8');
}

/** Scores a file's text in this process. It arrives in parts of `partLength`. */
export async function scoreText(text: string, partLength = 1 << 16) {
  async function* parts() {
    for (let at = 0; at < text.length; at += partLength) yield text.slice(at, at + partLength);
  }
  const hands = [];
  for await (const chunk of chunksOf({ name: 'text', text: parts() }))
    await scoreChunk(chunk, (hand) => hands.push(lineOf(hand)));
  return hands;
}

/** One field of each player, by name. */
export function byName(hand, field = 'net') {
  return Object.fromEntries(hand.players.map((player) => [player.name, player[field]]));
}

export function dealt(hands: number, ...flags: string[]) {
  return runout(['deal', '--hands', String(hands), ...flags]).stdout;
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A zip archive of the given files. */
export function zipOf(files: Record<string, string | Buffer>) {
  const bodies = [];
  const index = [];
  let offset = 0;
  const words = (...values) => Buffer.from(new Uint16Array(values).buffer);
  const longs = (...values) => Buffer.from(new Uint32Array(values).buffer);
  for (const [name, content] of Object.entries(files)) {
    const [path, data] = [Buffer.from(name), Buffer.from(content)];
    const packed = deflateRawSync(data);
    const fields = Buffer.concat([
      words(20, 0x800, 8, 0, 0),
      longs(crc32(data), packed.length, data.length),
      words(path.length, 0),
    ]);
    index.push(Buffer.concat([longs(0x02014b50), words(20), fields, words(0, 0, 0), longs(0, offset), path]));
    bodies.push(Buffer.concat([longs(0x04034b50), fields, path, packed]));
    offset += bodies.at(-1).length;
  }
  const directory = Buffer.concat(index);
  const end = [longs(0x06054b50), words(0, 0, index.length, index.length), longs(directory.length, offset), words(0)];
  return Buffer.concat([...bodies, directory, ...end]);
}
