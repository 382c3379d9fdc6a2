import type { HandBuilder } from '../builder.js';

/**
 * Fills in `hand` from the text of one hand, or calls `skip` or `reject`. The text runs up to the start of the next
 * hand. `preamble` is what stands before the first hand, in a file that the format `owns`.
 */
export type HandParser = (text: string, hand: HandBuilder, preamble: string) => void;

export interface HistoryFormat {
  /** Also the site, unless the parser sets another. */
  readonly name: string;
  /**
   * Matches at the first character of each hand, and nowhere else in it after the end of that match. It is joined to
   * the other formats' patterns and run with the `m` flag alone, so it may have no flags or back references.
   */
  readonly start: RegExp;
  /**
   * For a format that owns no file: text that the first line of every hand holds. `start` is tried only on such lines,
   * one at a time. Each new cue costs a pass over every file, which is quickest if its first character is rare.
   */
  readonly cue?: string;
  /**
   * For a format that has a file to itself: whether a file that begins with `head` is one. Such a file with no `start`
   * is one hand. Formats without this may be mixed in one file.
   */
  owns?(head: string): boolean;
  load(): Promise<HandParser>;
}

const TOML_VARIANT = /^[ \t]*["']?variant["']?[ \t]*=/m;
const TOML_TABLE = /^[ \t]*\[[\w"'][^\n[\],]{0,200}\][ \t]*(?:#|\r?$)/m;

/** Whether a PHH file holds several hands, each under a heading. */
function hasTomlTables(head: string): boolean {
  const table = head.search(TOML_TABLE);
  return table >= 0 && table < head.search(TOML_VARIANT);
}

const loadPhh = async (): Promise<HandParser> => (await import('./phh.js')).parsePhh;

/** Where two formats match at the same place, the earlier one wins. */
export const FORMATS: readonly HistoryFormat[] = [
  {
    name: 'pokerstars',
    cue: '#',
    // Other rooms copy the layout under their own names. A header that is quoted in the chat starts nothing.
    start:
      /PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #(?<! said, ".{0,300})|^[\ufeff ]?(?!Poker Hand)[A-Z][\w .]{1,30} Hand #\d+: (?=.{0,300}\d{4}\/\d\d\/)/,
    load: async () => (await import('./pokerstars.js')).parsePokerStars,
  },
  {
    name: 'ggpoker',
    cue: '#',
    start: /Poker Hand #[A-Z]{0,4}\d(?<! said, ".{0,300})/,
    load: async () => (await import('./ggpoker.js')).parseGgPoker,
  },
  {
    name: 'ohh',
    start: /\{\s{0,200}"ohh"/,
    owns: (head) => /^[\s[]*\{\s*"ohh"/.test(head),
    load: async () => (await import('./ohh.js')).parseOhh,
  },
  { name: 'phhs', start: TOML_TABLE, owns: hasTomlTables, load: loadPhh },
  { name: 'phh', start: /(?!)/, owns: (head) => TOML_VARIANT.test(head), load: loadPhh },
];
