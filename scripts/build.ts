// Builds dist/: the kernels, then the bundles, then the type declarations (left out with --no-types).
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bundle } from './bundle.js';
import { compileKernels } from './kernels.js';

function declareTypes(): void {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  execFileSync(process.execPath, [compiler, '--project', 'scripts/tsconfig.types.json'], { stdio: 'inherit' });
}

rmSync('dist', { recursive: true, force: true });
await compileKernels();
await bundle();
if (!process.argv.includes('--no-types')) declareTypes();
