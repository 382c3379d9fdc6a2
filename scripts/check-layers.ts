// Fails if a file of src/ imports against the layers.
import { readdirSync, readFileSync } from 'node:fs';
import { layerFaults } from './layers.js';

const faults = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .flatMap((file) => layerFaults(file, readFileSync(file, 'utf8')));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
