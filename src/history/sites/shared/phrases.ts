// A tree of phrases by their letters. To walk it is quicker than to match a pattern and then look up its words.
import { codeAt } from './search.js';

const APOSTROPHE = 0x27;
const CURLY_APOSTROPHE = 0x2019;
const LOWER_CASE = 0x20;
const LETTER_A = 0x61;
const LETTER_Z = 0x7a;
const ASCII = 128;
const ROOT = 0;

export interface Phrase<Meaning> {
  /** In ASCII. Letter case is ignored. */
  words: string;
  meaning: Meaning;
}

export class Phrases<Meaning> {
  /** For each node, the node that each character leads to. `ROOT` is none. */
  private readonly branches: Uint16Array;
  /** For each node, the phrase that ends there. */
  private readonly ends: (Phrase<Meaning> | undefined)[] = [undefined];

  /** Later phrases replace earlier ones. */
  constructor(phrases: readonly Phrase<Meaning>[]) {
    this.branches = new Uint16Array(ASCII * phrases.reduce((nodes, { words }) => nodes + words.length, 1));
    for (const phrase of phrases) {
      let node = ROOT;
      for (const letter of phrase.words)
        node = this.branches[node * ASCII + letter.charCodeAt(0)] || this.grow(node, letter);
      this.ends[node] = phrase;
    }
  }

  /** The longest phrase that stands at `from`, and that no letter follows. */
  longestAt(text: string, from: number): Phrase<Meaning> | undefined {
    const { branches, ends } = this;
    let longest: Phrase<Meaning> | undefined;
    let node = ROOT;
    let at = from;
    do {
      let code = codeAt(text, at++);
      if (!isLetter(code)) {
        longest = ends[node] ?? longest;
        if (code === CURLY_APOSTROPHE) code = APOSTROPHE;
        if (code < 0 || code >= ASCII) break;
      }
      node = branches[node * ASCII + code];
    } while (node !== ROOT);
    return longest;
  }

  private grow(node: number, letter: string): number {
    const next = this.ends.push(undefined) - 1;
    for (const form of [letter.toLowerCase(), letter.toUpperCase()])
      this.branches[node * ASCII + form.charCodeAt(0)] = next;
    return next;
  }
}

function isLetter(code: number): boolean {
  return (code | LOWER_CASE) >= LETTER_A && (code | LOWER_CASE) <= LETTER_Z;
}
