// Bundles the calculator into dist/page.html. `runout page` fills in the tables, which the package holds only once.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type RolldownOutput } from 'rolldown';
import { PAGE_MARK } from '../src/page/spot.js';
import { THEME } from '../src/report/render/theme.js';
import { tablesFromLibrary } from './bundle-command.js';
import { licencesOf } from './licences.js';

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
