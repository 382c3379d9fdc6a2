import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BENCH_FOLDER = fileURLToPath(new URL('.', import.meta.url));
export const ROOT = join(BENCH_FOLDER, '..');
export const CLI = join(ROOT, 'dist', 'cli.cjs');
export const LIBRARY = join(ROOT, 'dist', 'index.js');

/** Where a file of adapters/ or programs/ is compiled to. */
export function builtPath(name: string): string {
  return join(BENCH_FOLDER, 'dist', `${name}.js`);
}
