// Putting rows in order, and handing them on a few at a time.

export const SORT_KEYS = ['net', 'ev', 'luck', 'pot', 'time', 'bb'] as const;
export type SortKey = (typeof SORT_KEYS)[number];

export interface RowOrder {
  /** Without it, the rows stay as they come. */
  sort: SortKey | undefined;
  /** 1 rises, and -1 falls. */
  direction: 1 | -1;
  top: number;
}

/** Rising, with what is unknown last. Text goes by its code units, so that no locale changes the order. */
export function compareValues<Value extends string | number>(a: Value | null, b: Value | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return Number(a > b) - Number(a < b);
}

/** A printed time or date as a number that keeps their order. */
export function secondOf(time: string | null): number | null {
  return (time && Date.parse(time.includes('T') ? `${time}Z` : time) / 1000) || null;
}

/** Rows that are made each time that they are read, since all of them at once take several times the memory. */
export function rowsOf<Source, Row>(sources: readonly Source[], rowOf: (source: Source) => Row): Iterable<Row> {
  return {
    *[Symbol.iterator]() {
      for (const source of sources) yield rowOf(source);
    },
  };
}

/** So that any number of rows can be written a part at a time. */
export function* pagesOf<Row>(rows: Iterable<Row>, length = 500): Generator<Row[], void> {
  let page: Row[] = [];
  for (const row of rows) {
    if (page.push(row) < length) continue;
    yield page;
    page = [];
  }
  if (page.length > 0) yield page;
}
