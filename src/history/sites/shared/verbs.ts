// Lines of the form "name, verb, the rest", which is how sites tell what a player did.
import type { HandBuilder } from '../../model/builder.js';
import { MAX_NAME_LENGTH } from '../../model/limits.js';
import type { RecordedPlayer } from '../../model/record.js';
import { Phrases } from './phrases.js';
import { codeAt } from './search.js';

/** `rest` is what follows the verb's words. */
export type Verb = (hand: HandBuilder, player: RecordedPlayer, rest: string) => void;

/** A key may hold several phrases, as in `bets|bets chip info`. They are in ASCII, and letter case is ignored. */
export type Vocabulary = Record<string, Verb>;

export interface Sentence {
  name: string;
  /** Undefined if nobody of that name is seated. */
  player: RecordedPlayer | undefined;
  verb: Verb;
  rest: string;
}

const PROSE = /^ [a-z]{2}/;
const SPACE = 0x20;
const COLON = 0x3a;

export class Verbs {
  private readonly phrases: Phrases<Verb>;
  private readonly usesColon: boolean;

  /** Later phrases replace earlier ones. Where the site puts no colon after a name, one marks the chat. */
  constructor(vocabulary: Vocabulary, { usesColon = false } = {}) {
    this.usesColon = usesColon;
    this.phrases = new Phrases(
      Object.entries(vocabulary).flatMap(([key, meaning]) => key.split('|').map((words) => ({ words, meaning }))),
    );
  }

  /** What a seated player does in `line`. Names can hold verbs too, so the longest name wins. */
  find(hand: HandBuilder, line: string): Sentence | undefined {
    for (let player = hand.playerAt(line); player; player = hand.playerAt(line, 0, player.name.length)) {
      const sentence = this.after(player.name, line, player);
      if (sentence) return sentence;
    }
    return undefined;
  }

  /** For a line that no seated player starts: the name is what stands before the first verb. */
  findStranger(line: string): Sentence | undefined {
    const mark = this.usesColon ? ':' : ' ';
    for (let at = line.indexOf(mark, 1); at > 0 && at <= MAX_NAME_LENGTH; at = line.indexOf(mark, at + 1)) {
      const sentence = this.after(line.slice(0, at).trimEnd(), line);
      if (sentence) return sentence;
    }
    return undefined;
  }

  private after(name: string, line: string, player?: RecordedPlayer): Sentence | undefined {
    let start = name.length;
    let code = codeAt(line, start);
    if (code === SPACE) code = codeAt(line, ++start);
    const hasColon = this.usesColon && code === COLON;
    if (hasColon) code = codeAt(line, ++start);
    if (start === name.length) return undefined;
    while (code === SPACE) code = codeAt(line, ++start);
    const phrase = this.phrases.longestAt(line, start);
    if (!phrase) return undefined;
    const end = start + phrase.words.length;
    const rest = end < line.length ? line.slice(end) : '';
    // Without the site's colon, `Ann folds joins the table` tells of somebody else.
    if (this.usesColon && !hasColon && PROSE.test(rest)) return undefined;
    return { name, player, verb: phrase.meaning, rest };
  }
}
