// A PokerNow log is newest first and names its owner only by the way, so it is gathered before it is divided.
import { headerStarts } from '../sites/pokernow/layout.js';
import { handsOf, type LoggedHand } from '../sites/pokernow/log.js';
import { rowsOf } from '../sites/pokernow/rows.js';
import { countLines } from '../sites/shared/search.js';
import type { Chunk, TextChunk } from './chunk.js';
import { straysIn } from './stray.js';

/** Some 40,000 rows. A longer log is put in order this much at a time. */
const MOST_GATHERED = 1 << 22;
const HANDS_IN_CHUNK = 20;

export class LogGatherer {
  private readonly heroes: readonly string[];
  private held: TextChunk[] = [];
  private length = 0;
  private header: string | undefined;

  /** `heroes` are those whom the user has named. */
  constructor(heroes: readonly string[]) {
    this.heroes = heroes;
  }

  *add(chunk: TextChunk): Generator<Chunk, void> {
    this.held.push(chunk);
    this.length += chunk.text.length;
    if (this.length >= MOST_GATHERED) yield* this.flush();
  }

  *flush(): Generator<Chunk, void> {
    const [first] = this.held;
    if (!first) return;
    const text = this.held.map((chunk) => chunk.text).join('');
    this.held = [];
    this.length = 0;
    const headers = headerStarts(text);
    const starts = headers[0] === 0 ? headers : [0, ...headers];
    let [line] = first.lines;
    for (const [at, start] of starts.entries()) {
      const log = text.slice(start, starts[at + 1]);
      if (headers.includes(start)) [this.header] = log.split(/\r?\n/, 1);
      yield* this.chunksOfLog(first, log, line);
      line += countLines(log);
    }
  }

  private *chunksOfLog({ file, layout }: TextChunk, log: string, firstLine: number): Generator<Chunk, void> {
    const { rows, others } = rowsOf(log, this.header);
    const hands = handsOf(rows, this.heroes);
    for (let at = 0; at < hands.length; at += HANDS_IN_CHUNK) {
      yield { file, layout, preamble: '', ...joined(hands.slice(at, at + HANDS_IN_CHUNK), firstLine) };
    }
    for (const other of others) {
      for (const { line, status, reason } of straysIn(other.text)) {
        yield { file, line: firstLine + other.line + line, status, reason };
      }
    }
  }
}

function joined(hands: readonly LoggedHand[], firstLine: number): Pick<TextChunk, 'text' | 'starts' | 'lines'> {
  let text = '';
  const starts: number[] = [];
  for (const hand of hands) {
    starts.push(text.length);
    text += hand.text;
  }
  return { text, starts, lines: hands.map(({ line }) => firstLine + line) };
}
