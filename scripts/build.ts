// Builds dist/: the kernels, then the bundles, then the type declarations (left out with --no-types).
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { compileKernels } from './kernels.js';

function workerEntries(): Record<string, string> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.worker.ts'));
  return Object.fromEntries(files.map((file) => [basename(file, '.ts'), join('src', file)]));
}

function isExternal(id: string): boolean {
  const packages = Object.keys(manifest.dependencies);
  return id.startsWith('node:') || id === '#threads' || packages.some((name) => id.split('/')[0] === name);
}

async function bundle(): Promise<void> {
  await build({
    input: {
      cli: 'src/cli/main.ts',
      index: 'src/index.ts',
      browser: 'src/browser.ts',
      threads: 'src/pool/threads.ts',
      'no-threads': 'src/pool/no-threads.ts',
      'bench-host': 'src/bench/host/main.ts',
      ...workerEntries(),
    },
    platform: 'neutral',
    external: isExternal,
    output: { dir: 'dist', format: 'esm', chunkFileNames: 'chunks/[name]-[hash].js' },
  });
  chmodSync('dist/cli.js', 0o755);
}

function declareTypes(): void {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  execFileSync(process.execPath, [compiler, '--project', 'scripts/tsconfig.types.json'], { stdio: 'inherit' });
}

rmSync('dist', { recursive: true, force: true });
await compileKernels();
await bundle();
if (!process.argv.includes('--no-types')) declareTypes();
