import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';

/** The text of a packed table, from a chunk of the library. scripts/bundle-command.ts writes the calls. */
export function readTable(chunk: string, start: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  const file = openSync(join(__dirname, 'chunks', chunk), 'r');
  readSync(file, bytes, 0, length, start);
  closeSync(file);
  return bytes.toString('latin1');
}
