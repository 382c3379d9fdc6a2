// Bundles the command as CommonJS, which starts sooner than an ES module. What the default command needs is one file,
// and all else a chunk that loads on demand.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin, type RolldownOutput } from 'rolldown';
import { isInstalledWithUs } from './bundle-library.js';

/** The package holds each table once, in the library. Other bundles get `property`, which says where it lies there. */
export function tablesFromLibrary(
  property: (chunk: string, start: number, length: number) => string,
  header = '',
): Plugin {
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
