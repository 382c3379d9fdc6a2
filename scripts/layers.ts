// The order of the rooms in src/. A file imports only from its own room and from those before it.
import { posix } from 'node:path';

/** By folder: its rooms, from the lowest. Those in one list stand side by side. A folder's own files come last. */
const LAYERS: Record<string, readonly (string | readonly string[])[]> = {
  src: 'support cards evaluator ranges rules money pool engines equity push files history bench report page batch cli'.split(
    ' ',
  ),
  'src/ranges': ['sets', 'notation', ['holdem', 'omaha']],
  'src/engines': [
    'core',
    ['preflop', 'deal-walk', 'board-walk', 'omaha-walk', 'sampler'],
    ['known', 'matrix', 'outcomes'],
  ],
  'src/equity': ['breakdowns', 'query'],
  'src/history': ['model', 'sites', 'read', 'score', 'totals'],
  'src/report': ['render', 'score'],
  'src/cli': ['shared', 'commands'],
};

const IMPORT = /(?:from |import\(|import )'(\.[^']*)'/g;

function levelOf(folder: string, path: string): number {
  const [room, ...rest] = posix.relative(folder, path).split('/');
  if (rest.length === 0) return Infinity;
  return LAYERS[folder].findIndex((layer) => [layer].flat().includes(room));
}

function roomOf(folder: string, path: string): string {
  return posix.dirname(posix.relative(folder, path)).split('/')[0];
}

/** What is wrong with a source file's place and with its imports, those of types too. */
export function layerFaults(file: string, text: string): string[] {
  const targets = [...text.matchAll(IMPORT)].map(([, path]) => posix.join(posix.dirname(file), path));
  return Object.keys(LAYERS)
    .filter((folder) => file.startsWith(`${folder}/`))
    .flatMap((folder) => {
      const level = levelOf(folder, file);
      if (level < 0) return [`${file}: its folder has no place in scripts/layers.ts`];
      return targets
        .filter((target) => target.startsWith(`${folder}/`) && roomOf(folder, target) !== roomOf(folder, file))
        .filter((target) => levelOf(folder, target) >= level)
        .map((target) => `${file} imports ${target}, against the layers`);
    });
}
