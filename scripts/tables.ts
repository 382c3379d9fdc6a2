// Writes the evaluator's tables. With --check it only compares them.
import { RULES } from './tables/hand-classes.js';
import { moduleText, publish } from './tables/module.js';
import { rankingTables } from './tables/ranking.js';

for (const rules of RULES) {
  publish(`tables/${rules.ranking}.ts`, moduleText('tables', rankingTables(rules)));
}
