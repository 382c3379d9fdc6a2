// Builds dist/: the kernels, then the bundles, then the type declarations (left out with --no-types).

import { rmSync, writeFileSync } from 'node:fs';
import { bundleCommand } from './bundle-command.js';
import { bundleLibrary } from './bundle-library.js';
import { bundlePage } from './bundle-page.js';
import { declareTypes } from './declare-types.js';
import { compileKernels } from './kernels.js';
import { licencesOf } from './licences.js';

rmSync('dist', { recursive: true, force: true });
await compileKernels();
const bundles = [await bundleLibrary(), await bundleCommand(), ...(await bundlePage())];
writeFileSync('dist/BUNDLED-LICENSES', licencesOf(bundles));
if (!process.argv.includes('--no-types')) declareTypes();
