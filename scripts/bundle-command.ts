// Bundles the command as CommonJS, which starts sooner than an ES module. What the default command needs is one file,
// and all else a chunk that loads on demand.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin, type RolldownOutput } from 'rolldown';
import { isInstalledWithUs } from './bundle-library.js';

/** The package holds each table once, in the library. The command reads those bytes of that file, when it needs them. */
function tablesFromLibrary(): Plugin {
  const chunks = readdirSync('dist/chunks').map((name) => ({ name, bytes: readFileSync(join('dist/chunks', name)) }));
  const getter = (_: string, base64: string): string => {
    const chunk = chunks.find(({ bytes }) => bytes.includes(base64));
    if (!chunk) throw new Error('the command uses a table that the library lacks');
    return `get base64() { return readTable('${chunk.name}', ${chunk.bytes.indexOf(base64)}, ${base64.length}); }`;
  };
  const reader = `import { readTable } from ${JSON.stringify(resolve('src/cli/read-table.ts'))};`;
  return {
    name: 'tables-from-library',
    transform: (code) =>
      code.includes('"base64": "') ? reader + code.replace(/"base64": "(.*)"/g, getter) : undefined,
  };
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
    plugins: [tablesFromLibrary(), withoutChildProcess],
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
      codeSplitting: { groups: [{ name: 'cli', test: /src.cli.(main|read-table)\.ts$/ }] },
    },
  });
  chmodSync('dist/cli.cjs', 0o755);
  return bundle;
}
