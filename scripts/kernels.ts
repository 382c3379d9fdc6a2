import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { moduleText } from './tables/module.js';

const SOURCES = 'src/kernels/assembly';
const TARGET = 'src/kernels/binary.generated.ts';
// Warning 112 is about vectors in exports, but only the kernel's own files exchange them.
const OPTIONS = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--use',
  'abort=',
  '--disableWarning',
  '112',
];

function sourceStamp(): string {
  const files = ['package-lock.json', 'scripts/kernels.ts', ...readdirSync(SOURCES).map((file) => join(SOURCES, file))];
  const hash = files.filter(existsSync).reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256'));
  return `// Sources: ${hash.digest('hex')}\n`;
}

/** Compiles the AssemblyScript kernels, if they changed, into a module of bytes that any bundler can carry. */
export async function compileKernels(): Promise<void> {
  const stamp = sourceStamp();
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').endsWith(stamp)) return;
  const { main } = await import('assemblyscript/asc');
  const { error } = await main([`${SOURCES}/index.ts`, '--outFile', 'kernels.wasm', ...OPTIONS], {
    stderr: process.stderr,
    writeFile: (_, contents) => writeFileSync(TARGET, moduleText('build', contents) + stamp),
  });
  if (error) throw error;
}
