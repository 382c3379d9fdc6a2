import { expect, it } from 'vitest';
import { layerFaults } from '../../scripts/layers.js';

it.each([
  ['src/cards/card.ts', "import { a } from '../equity/equity.js';"],
  ['src/cards/card.ts', "import type { A } from '../index.js';"],
  ['src/equity/breakdowns/kinds.ts', "const { a } = await import('../query/query.js');"],
  ['src/equity/query/query.ts', "export { a } from '../equity.js';"],
  ['src/report/csv/equity.ts', "import { a } from '../html/page.js';"],
  ['src/odds/new.ts', ''],
])('refuses %s with %s', (file, text) => {
  expect(layerFaults(file, text)).toEqual([expect.stringContaining(file)]);
});

it.each([
  ['src/equity/equity.ts', "import { a } from './query/query.js';"],
  ['src/equity/query/request.ts', "import { a } from '../breakdowns/kinds.js'; import { b } from './query.js';"],
  ['src/evaluator/rankings.ts', "import { five } from '../../tables/standard.js';"],
  ['src/index.ts', "export * from './browser.js';"],
])('allows %s with %s', (file, text) => {
  expect(layerFaults(file, text)).toEqual([]);
});
