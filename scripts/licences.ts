import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RolldownOutput } from 'rolldown';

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
