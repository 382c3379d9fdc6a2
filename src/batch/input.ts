import { quote, RunoutError } from '../errors.js';
import { RecordJoiner } from './csv.js';
import { LAYOUT_HINT, layoutStartedBy } from './layout.js';
import { isBlank, lineBlocks, linesOf } from './lines.js';
import type { Layout, Rows } from './types.js';

export const MAX_TITLE_LINES = 20;

export interface BatchInput {
  layout: Layout;
  /** The lines before the first row. */
  headLines: number;
  warnings: string[];
  /** The rows as they arrive, in groups of at most `size()` records. Lines of hands come in blocks of any size. */
  rows(size: () => number): AsyncGenerator<Rows, void>;
}

/** Reads as far as the header or the first row. */
export async function openBatch(text: AsyncIterable<string> | Iterable<string>): Promise<BatchInput> {
  const blocks = lineBlocks(text);
  const titles: { line: string; number: number }[] = [];
  let passed = 0;
  for (let next = await blocks.next(); !next.done; next = await blocks.next()) {
    const block = next.value;
    for (let start = 0, end = 0; start < block.length; start = end, passed++) {
      end = block.indexOf('\n', start) + 1;
      const line = block.slice(start, end - 1);
      if (isBlank(line)) continue;
      const found = await layoutStartedBy(line);
      if (!found) {
        if (titles.push({ line, number: passed }) > MAX_TITLE_LINES) throw noLayout(titles[0].line);
        continue;
      }
      const { layout, ignored } = found;
      if (layout.kind === 'csv') {
        const warnings = [
          ...titles.filter((title) => !/^"?sep=/i.test(title.line)).map(titleWarning),
          ...(ignored.length > 0
            ? [`ignoring the ${ignored.length === 1 ? 'column' : 'columns'} ${ignored.join(', ')}`]
            : []),
        ];
        return {
          layout,
          headLines: passed + 1,
          warnings,
          rows: (size) => rowsOf(layout, block.slice(end), blocks, size),
        };
      }
      // With no header to stand above, what looked like a title is a bad row.
      const lost = titles.map(
        ({ line: title, number }, at) => title + '\n'.repeat((titles[at + 1]?.number ?? passed) - number),
      );
      const first = lost.join('') + block.slice(start);
      return {
        layout,
        headLines: titles[0]?.number ?? passed,
        warnings: [],
        rows: (size) => rowsOf(layout, first, blocks, size),
      };
    }
  }
  if (titles.length > 0) throw noLayout(titles[0].line);
  const layout = { kind: 'hands' } as const;
  return {
    layout,
    headLines: passed,
    warnings: [],
    rows: (size) => rowsOf(layout, '', blocks, size),
  };
}

function titleWarning({ line, number }: { line: string; number: number }): string {
  return `line ${number + 1}: ignoring ${quote(line)}, above the header`;
}

function noLayout(line: string): RunoutError {
  return new RunoutError(
    'BAD_ROW',
    `cannot find a header or a row in input that starts ${quote(line)}; ${LAYOUT_HINT}`,
  );
}

async function* rowsOf(
  layout: Layout,
  first: string,
  rest: AsyncIterable<string>,
  size: () => number,
): AsyncGenerator<Rows, void> {
  const joiner = layout.kind === 'csv' ? new RecordJoiner(layout.delimiter) : undefined;
  function* grouped(records: string[]): Generator<Rows, void> {
    for (let start = 0, end = 0; start < records.length; start = end) {
      end = start + size();
      yield { layout, records: records.slice(start, end) };
    }
  }
  function rowsIn(block: string): Iterable<Rows> {
    if (layout.kind === 'hands') return [{ layout, records: block }];
    return grouped(joiner ? joiner.add(linesOf(block)) : linesOf(block));
  }
  yield* rowsIn(first);
  for await (const block of rest) yield* rowsIn(block);
  if (joiner) yield* grouped(joiner.release());
}
