/** One or more whole hands, with all that is needed to read them in any thread and in any order. */
export interface TextChunk {
  file: string;
  /** The name of a `Layout`. */
  layout: string;
  /** Its place in `FORMATS`, or -1 for stored lines. */
  format: number;
  /** What the file has shown before, and what holds for all of these hands. */
  preamble: string;
  text: string;
  /** For each hand, where it starts in `text`, and in which line of the file. */
  starts: number[];
  lines: number[];
}

/** A file, or a part of one, that holds no hand to parse. */
export interface Gap {
  file: string;
  line: number;
  status: 'skipped' | 'rejected';
  reason: string;
}

export type Chunk = TextChunk | Gap;
