import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';

/** A file of dist/. The bundler keeps this module in the command's own file, which lies there. */
export function packagePath(name: string): string {
  return join(__dirname, name);
}

/** The text of a packed table, from a chunk of the library. scripts/bundles.ts writes the calls. */
export function readTable(chunk: string, start: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  const file = openSync(packagePath(`chunks/${chunk}`), 'r');
  readSync(file, bytes, 0, length, start);
  closeSync(file);
  return bytes.toString('latin1');
}
