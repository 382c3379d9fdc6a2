// The three bundles of dist/, and the licences of what they hold.

import { createHash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build, type Plugin, type RolldownOutput } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { PAGE_MARK } from '../src/page/spot.js';
import { THEME } from '../src/report/render/theme.js';

// The library, and the programs that it starts, are ES modules that any bundler can take further.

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

function isInstalledWithUs(id: string): boolean {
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

// The command is CommonJS, which starts sooner than an ES module. What the default command needs is one file,
// and all else a chunk that loads on demand.

/** The package holds each table once, in the library. Other bundles get `property`, which says where it lies there. */
function tablesFromLibrary(property: (chunk: string, start: number, length: number) => string, header = ''): Plugin {
  const chunks = readdirSync('dist/chunks').map((name) => ({ name, bytes: readFileSync(join('dist/chunks', name)) }));
  const replace = (_: string, base64: string): string => {
    const chunk = chunks.find(({ bytes }) => bytes.includes(base64));
    if (!chunk) throw new Error('a bundle uses a table that the library lacks');
    return property(chunk.name, chunk.bytes.indexOf(base64), base64.length);
  };
  return {
    name: 'tables-from-library',
    transform: (code) =>
      code.includes('"base64": "') ? header + code.replace(/"base64": "(.*)"/g, replace) : undefined,
  };
}

function tablesOnDemand(): Plugin {
  return tablesFromLibrary(
    (chunk, start, length) => `get base64() { return readTable('${chunk}', ${start}, ${length}); }`,
    `import { readTable } from ${JSON.stringify(resolve('src/cli/shared/read-table.ts'))};`,
  );
}

/** Commander loads child_process, which is slow, for a feature that we do not use. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  transform: (code, id) => (id.includes('commander') ? code.replace("require('node:child_process')", '{}') : undefined),
};

/** Needs the library's chunks. */
export async function bundleCommand(): Promise<RolldownOutput> {
  const bundle = await build({
    input: { cli: 'src/cli/main.ts' },
    platform: 'node',
    external: isInstalledWithUs,
    plugins: [tablesOnDemand(), withoutChildProcess],
    preserveEntrySignatures: 'allow-extension',
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'command/[name].cjs',
      postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      comments: false,
      // Chunks whose exports have the same short names make V8 keep them in dictionaries, and inline no call between them.
      minifyInternalExports: false,
      minify: { mangle: { keepNames: { class: true, function: false } } },
      codeSplitting: { groups: [{ name: 'cli', test: /src.cli.(main|shared.read-table)\.ts$/ }] },
    },
  });
  chmodSync('dist/cli.cjs', 0o755);
  return bundle;
}

// The calculator is dist/page.html. `runout page` fills in the tables, which the package holds only once.

const ICON =
  "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><text y='14'>♠</text></svg>";

function bundleScript(input: string): Promise<RolldownOutput> {
  return build({
    input,
    platform: 'browser',
    write: false,
    // tsconfig.json has the Node meaning of #threads.
    tsconfig: false,
    transform: { jsx: { importSource: 'preact' } },
    resolve: { alias: { '#threads': resolve('src/pool/no-threads.ts') } },
    plugins: [tablesFromLibrary((chunk, start, length) => `base64: '@table ${chunk} ${start} ${length}@'`)],
    output: { format: 'iife', codeSplitting: false, comments: false, minify: true },
  });
}

/** HTML ends a script at these marks, whatever they stand in. */
function scriptOf({ output: [{ code }] }: RolldownOutput): string {
  if (/<\/script|<!--/i.test(code)) throw new Error('a script of the page holds a mark that would end it');
  return code;
}

/** Needs the library's chunks. */
export async function bundlePage(): Promise<RolldownOutput[]> {
  const bundles = [await bundleScript('src/page/app.tsx'), await bundleScript('src/page/engine.ts')];
  const [app, engine] = bundles.map(scriptOf);
  const scripts = `'sha256-${createHash('sha256').update(app).digest('base64')}' 'wasm-unsafe-eval'`;
  const policy = `default-src 'none'; script-src ${scripts}; worker-src blob:; style-src 'unsafe-inline'; img-src data:`;
  const lines = [
    PAGE_MARK,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<title>runout: poker equity, and push or fold</title>',
    `<link rel="icon" href="${ICON}">`,
    `<style>${THEME}${readFileSync('src/page/page.css', 'utf8')}</style>`,
    '<body data-spot="">',
    '<noscript>The calculator needs JavaScript. It makes no network request.</noscript>',
    `<script type="text/plain" id="engine">${engine}</script>`,
    `<script>${app}</script>`,
    `<!--\n${readFileSync('LICENSE', 'utf8')}\n${licencesOf(bundles)}-->\n`,
  ];
  writeFileSync('dist/page.html', lines.join('\n'));
  return bundles;
}

/** Development dependencies that the source imports are bundled, so their licences ship with them. */
export function licencesOf(bundles: readonly RolldownOutput[]): string {
  const moduleIds = bundles.flatMap(({ output }) =>
    output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])),
  );
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules.(@[^/\\]+.)?[^/\\]+/.exec(id)?.[0] ?? []));
  const licences = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry)) ?? 'LICENSE';
    return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  return licences.join('\n');
}
