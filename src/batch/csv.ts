import { MAX_ROW_LENGTH } from './types.js';

/** Joins the lines of a record whose quoted cells hold line breaks. A stray quote costs only its own line. */
export class RecordJoiner {
  readonly #delimiter: string;
  #held: string[] = [];
  #heldLength = 0;

  constructor(delimiter: string) {
    this.#delimiter = delimiter;
  }

  /** The records that `lines` complete. */
  add(lines: readonly string[]): string[] {
    const records: string[] = [];
    for (const line of lines) {
      if (this.#held.length > 0) {
        const state = this.#stateAfter(line, true);
        if (state !== 'broken' && this.#heldLength <= MAX_ROW_LENGTH) {
          this.#hold(line);
          if (state === 'closed') records.push(this.release().join('\n'));
          continue;
        }
        for (const held of this.release()) records.push(held);
      }
      if (this.#stateAfter(line, false) === 'open') this.#hold(line);
      else records.push(line);
    }
    return records;
  }

  /** The lines that were waiting for a closing quote. */
  release(): string[] {
    const held = this.#held;
    this.#held = [];
    this.#heldLength = 0;
    return held;
  }

  #hold(line: string): void {
    this.#held.push(line);
    this.#heldLength += line.length + 1;
  }

  #stateAfter(line: string, startsQuoted: boolean): 'open' | 'closed' | 'broken' {
    let quoted = startsQuoted;
    for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
      if (!quoted) quoted = this.#touchesEdge(line, at, -1);
      else if (line[at + 1] === '"') at++;
      else if (this.#touchesEdge(line, at, 1)) quoted = false;
      else return 'broken';
    }
    return quoted ? 'open' : 'closed';
  }

  /** Whether only spaces lie between `at` and the edge of its cell. */
  #touchesEdge(line: string, at: number, step: 1 | -1): boolean {
    let next = at + step;
    while (line[next] === ' ') next += step;
    return line[next] === undefined || line[next] === this.#delimiter;
  }
}

/** The trimmed cells of each record, or undefined for one whose quotes are wrong. */
export async function splitCells(records: readonly string[], delimiter: string): Promise<(string[] | undefined)[]> {
  const quoted = records.filter((record) => record.includes('"'));
  const parsed = quoted.length > 0 ? await parseQuoted(quoted, delimiter) : [];
  let next = 0;
  return records.map((record) =>
    (record.includes('"') ? parsed[next++] : record.split(delimiter))?.map((cell) => cell.trim()),
  );
}

async function parseQuoted(records: readonly string[], delimiter: string): Promise<(string[] | undefined)[]> {
  const { parse } = await import('csv-parse/sync');
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, trim: true };
  const tryParse = (some: readonly string[]): string[][] | undefined => {
    try {
      const rows = parse(some.join('\n'), options);
      return rows.length === some.length ? rows : undefined;
    } catch {
      return undefined;
    }
  };
  // Setting up the parser costs more than a row does.
  return tryParse(records) ?? records.map((record) => tryParse([record])?.[0]);
}
