// The answers of `runout batch`. No column's width or presence depends on other rows, so they stream.
import { styleOf } from '../report/render/terminal.js';
import { safeJson } from '../support/text.js';
import { csvRenderer } from './render-csv.js';
import { tableRow } from './render-table.js';
import type { BatchRenderer, BatchSetup } from './types.js';

export function batchRenderer({ format, layout, defaults, colour }: BatchSetup): BatchRenderer {
  if (format === 'csv') return csvRenderer(layout, defaults.by);
  const bare = { head: '', foot: '', omissions: () => [] };
  if (format === 'jsonl') return { ...bare, row: (answer) => `${safeJson(answer)}\n` };
  if (format === 'json') return { ...bare, head: '[', row: (answer) => `,\n  ${safeJson(answer)}`, foot: '\n]\n' };
  const style = styleOf(colour);
  return { ...bare, row: (answer) => tableRow(answer, style) };
}
