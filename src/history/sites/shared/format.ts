import type { HandBuilder } from '../../model/builder.js';

/**
 * Fills in `hand` from the text of one hand, or calls `skip` or `reject`. The text runs up to the start of the next
 * hand, so `hand.overrun` must say where the hand ends if that is earlier. `preamble` is what holds for many hands.
 */
export type HandParser = (text: string, hand: HandBuilder, preamble: string) => void;

export interface Format {
  /** Also the site, unless the parser sets another. */
  readonly name: string;
  load(): Promise<HandParser>;
}

/** A site's text, in which each hand stands alone and begins with a header. */
export interface HistoryFormat extends Format {
  /**
   * Matches at the first character of each hand, and nowhere else in it after the end of that match. It is joined to
   * the other formats' patterns and run with the flags `m` and `i`, so it may have no flags or back references.
   */
  readonly start: RegExp;
  /**
   * Text that the first line of every hand holds. `start` is tried only on such lines, one at a time. Each new cue costs
   * a pass over every file, which is quickest if its first character is rare.
   */
  readonly cue: string;
}

/** How one kind of text is found in a file and divided. Files get joined, so it can begin anywhere. */
export interface Layout {
  readonly name: string;
  /** It is a table, and people put titles above those. */
  readonly mayHaveTitle?: boolean;
  /** Where such text first begins, or -1. Every file is searched, so this must fail quickly. */
  opening(text: string): number;
  /** Where each hand starts, in text that begins at an opening or at a hand. */
  starts(text: string): number[];
  /** The last preamble in `text`, which holds for the hands after it. */
  nextPreamble?(text: string): string | undefined;
  /** `text` with what it quotes blanked out, where a quotation can span lines. */
  withoutQuotations?(text: string): string;
}
