// Builds dist/: the kernels, then the bundles, then the type declarations (left out with --no-types).
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bundleCommand, bundleLibrary, bundlePage, licencesOf } from './bundles.js';
import { compileKernels } from './kernels.js';

const ALL = 'dist/all-types';
const PUBLISHED = 'dist/types';

/** Copies a declaration file, and those that it imports. */
function publish(file: string): void {
  if (existsSync(join(PUBLISHED, file))) return;
  cpSync(join(ALL, file), join(PUBLISHED, file));
  for (const [, path] of readFileSync(join(ALL, file), 'utf8').matchAll(/['"](\.[^'"]+)\.js['"]/g)) {
    publish(join(dirname(file), `${path}.d.ts`));
  }
}

/** The declarations are marked as CommonJS, which both kinds of module can import. */
function declareTypes(): void {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  execFileSync(process.execPath, [compiler, '--project', 'scripts/tsconfig.types.json'], { stdio: 'inherit' });
  for (const entry of ['index', 'browser']) {
    publish(`src/${entry}.d.ts`);
    writeFileSync(`dist/${entry}.d.ts`, `export * from './types/src/${entry}.js';\n`);
  }
  writeFileSync(join(PUBLISHED, 'package.json'), '{ "type": "commonjs" }\n');
  rmSync(ALL, { recursive: true });
}

rmSync('dist', { recursive: true, force: true });
await compileKernels();
const bundles = [await bundleLibrary(), await bundleCommand(), ...(await bundlePage())];
writeFileSync('dist/BUNDLED-LICENSES', licencesOf(bundles));
if (!process.argv.includes('--no-types')) declareTypes();
