// Bundles the library, and the programs that it starts, as ES modules that any bundler can take further.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type RolldownOutput } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };

/**
 * Node spends about a millisecond on each module, so the chunks are few. A bundler drops a chunk that a program does
 * not use, so they part where programs differ. Each takes its imports with it, but for those that an earlier one took.
 */
const CHUNKS = {
  'preflop-table': /tables.preflop\.ts$/,
  tables: /(tables.[\w-]+|\.generated)\.ts$/,
  evaluate: /src.evaluator.evaluate\.ts$/,
  seven: /src.evaluator.seven\.ts$/,
  table: /src.rules.table\.ts$/,
  kernel: /src.evaluator.bulk.evaluate-batch\.ts$/,
  equity: /src.(equity.equity|ranges.range)\.ts$/,
  'equity-sync': /src.equity.equity-(sync|vector)\.ts$/,
  push: /src.push.push-fold\.ts$/,
};

export function isInstalledWithUs(id: string): boolean {
  return id.startsWith('node:') || id.split('/')[0] in manifest.dependencies;
}

function workerEntries(): Record<string, string> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.worker.ts'));
  return Object.fromEntries(files.map((file) => [basename(file, '.ts'), join('src', file)]));
}

export async function bundleLibrary(): Promise<RolldownOutput> {
  const bundle = await build({
    input: {
      index: 'src/index.ts',
      browser: 'src/browser.ts',
      threads: 'src/pool/threads.ts',
      'no-threads': 'src/pool/no-threads.ts',
      'bench-host': 'src/bench/host/main.ts',
      ...workerEntries(),
    },
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'] },
    external: (id) => id === '#threads' || isInstalledWithUs(id),
    preserveEntrySignatures: 'allow-extension',
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir: 'dist',
      format: 'esm',
      chunkFileNames: 'chunks/[name].js',
      comments: false,
      // Top-level names stay, as programs see them in stack traces and logs.
      minify: { compress: false, mangle: { toplevel: false } },
      codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
    },
  });
  // Node can require an ES module from 20.19 on.
  writeFileSync('dist/index.cjs', "module.exports = require('./index.js');\n");
  return bundle;
}
