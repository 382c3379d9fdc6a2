// The frame of every reader of a site's text. A hand has three parts, and whatever follows them is reported as stray.
//
//   PokerStars Hand #11: Hold'em …    the header
//   Seat 1: Ann ($50 in chips) …      the play: seats, posts, cards and actions
//   *** SUMMARY *** …                 the summary, whose lines each site's `Ending` knows
import { BOARD_SIZES } from '../../../rules/order-of-play.js';
import type { HandBuilder } from '../../model/builder.js';
import { Refusal, reject } from '../../model/refusal.js';
import { type Cursor, handCursor as cursor } from './cursor.js';
import { completeBoard } from './dealing.js';
import { type HandParser, RULE, skipIfCancelled } from './format.js';

export interface TextSite {
  ending: Ending;
  /** Sets the id first, and skips a game that is not ours. `play` goes on with the lines after the `header`. */
  readHeader(hand: HandBuilder, header: string, play: Cursor): void;
  /**
   * Reads all the rest. `play` is the text before the summary, and stands at the header. Most of a summary only repeats
   * the actions, so it comes as text, to be searched.
   */
  readBody(hand: HandBuilder, play: Cursor, summary: string, preamble: string): void;
}

const CUT_OFF = 'the hand is cut off before its summary';
const UNKNOWN_LANGUAGE = 'the hand is in a language that runout does not read';
/** `Platz 1: Ann (1500 in Chips)`. */
const SEAT_IN_ANY_WORDS = /^[ \t]*(\p{L}+) ?\d\d? ?[:：].*[(（].{0,4}\d/mu;

export function textReader({ ending, readHeader, readBody }: TextSite): HandParser {
  return (text, hand, preamble) => {
    const { summary, end } = ending.partsOf(text);
    const play = summary < 0 ? text : text.slice(0, summary);
    if (end < text.length) hand.overrun = end;
    try {
      const header = cursor.load(withoutNuls(play)).takeLine() || reject('the hand is cut off in its first line');
      const { start } = cursor;
      readHeader(hand, header, cursor);
      cursor.goOnFrom(start + header.length);
      if (summary < 0) reject(CUT_OFF);
      const summaryText = withoutNuls(text.slice(summary, end));
      readBody(hand, cursor, summaryText, preamble);
      checkBoard(hand, summaryText);
      markHero(hand);
    } catch (error) {
      throw error instanceof Refusal ? explain(error, hand, play) : error;
    }
  };
}

/** A hand that runs into another, is in another language or was called off is refused for that and not for what came of it. */
function explain(refusal: Refusal, hand: HandBuilder, play: string): Refusal {
  const next = nextHandAt(play);
  if (next >= 0) hand.overrun = next;
  const seat = SEAT_IN_ANY_WORDS.exec(play.slice(0, hand.overrun ?? play.length))?.[1];
  if (seat !== undefined && !/^seat$/i.test(seat)) return new Refusal('rejected', UNKNOWN_LANGUAGE);
  // A header that breaks off may seem to name another game.
  const breaksOff = seat === undefined && !play.endsWith('\n');
  if (refusal.status === 'skipped') return breaksOff ? new Refusal('rejected', CUT_OFF) : refusal;
  for (const line of play.slice(0, hand.overrun ?? play.length).split('\n')) skipIfCancelled(line);
  return next < 0 ? refusal : new Refusal('rejected', CUT_OFF);
}

function withoutNuls(text: string): string {
  return text.includes('\0') ? text.replaceAll('\0', '') : text;
}

function checkBoard(hand: HandBuilder, summary: string): void {
  const { boards, street } = hand;
  if (boards.length > 1 || (boards[0]?.length ?? 0) >= BOARD_SIZES[street]) return;
  completeBoard(hand, summary);
  if (boards[0]?.length !== BOARD_SIZES[street]) reject('the board has cards missing or too many');
}

/** Some rooms print everybody's cards. */
function markHero({ dealtTo, players }: HandBuilder): void {
  const hero = dealtTo.length === 1 ? dealtTo[0] : dealtTo.find(({ name }) => name === 'Hero');
  if (hero && !players.some((player) => player.hero)) hero.hero = true;
}

// Where a hand's summary starts, and where its own text ends.

export interface Parts {
  /** Where the summary starts, heading and all. -1 if there is none. */
  summary: number;
  /** Where the first line starts that is no part of the hand, or the length of the text. */
  end: number;
}

/** In two parts, as a search is quickest for text that starts with a rare character. */
const [USUAL_START, USUAL_END] = ['\n*** SU', 'MMARY ***'];
const HEADING = /[*-]{2} ?summary ?[*-]+[ \t\r]*(?:\n|$)/i;
/** What clients write between hands. */
const BETWEEN_HANDS = [
  new RegExp(String.raw`${RULE}[ \t\r]*(?=\n|$)`),
  /#Game No|Game #\w+ starts|(?:Game|Hand) ended/,
  /.{1,200} (?:said, "|(?:joins|leaves|has joined|has left) the table|is sitting out|sits out|finished )/,
  /.{1,200} (?:is (?:dis)?connected|has (?:timed out|returned))/,
];
/** A last line with too little left of it to be known. */
const CUT_SHORT = String.raw`\r?\n.{1,12}$`;
/** A seat line from the top of a hand, as opposed to a summary's `Seat 1: Ann won (5)`. */
const STACK = /^[ \t]*seat ?\d+ ?:.{1,220}(?<!(?:won|collected) ?)\( ?[^\d(\n]{0,4}\d/im;
const HEADER = /# ?\w{0,20}\d.{0,300}\d{4}[/-]\d\d?[/-]\d\d?\D{1,3}\d\d?:\d\d/;

/** How one site's hands end. */
export class Ending {
  private readonly firstLine: RegExp;
  private readonly ownLines: RegExp;

  /** `firstLine` finds a summary that lacks its heading, and `line` matches the start of each line in one. */
  constructor(firstLine: RegExp, line: RegExp) {
    this.firstLine = firstLine;
    const known = [line, ...BETWEEN_HANDS].map(({ source }) => source).join('|');
    // A line that is not known belongs to the summary if it stands right between two that do.
    const inserted = String.raw`\r?\n(?!.*is the button).+(?=\r?\n[ \t]*(?:${line.source}))`;
    this.ownLines = new RegExp(
      String.raw`[^\n]*(?:[\s\0]+(?![\s\0])(?:${known})[^\n]*|${inserted}|${CUT_SHORT})*[\s\0]*`,
      'iy',
    );
  }

  partsOf(text: string): Parts {
    const summary = this.summaryStart(text);
    if (summary < 0) return { summary, end: text.length };
    this.ownLines.lastIndex = summary;
    this.ownLines.test(text);
    const end = this.ownLines.lastIndex;
    // The seats of a hand that has lost its first lines can pass for more of the summary.
    const seats = end < text.length ? text.slice(summary, end).search(STACK) : -1;
    return { summary, end: seats > 0 ? summary + seats : end };
  }

  private summaryStart(text: string): number {
    const usual = text.indexOf(USUAL_END) - USUAL_START.length;
    if (usual >= 0 && text.indexOf(USUAL_START, usual) === usual) return usual + 1;
    let at = text.search(HEADING);
    if (at < 0) at = text.search(this.firstLine);
    return at < 0 ? at : text.lastIndexOf('\n', at) + 1;
  }
}

/** Whether a line has a hand's number and time, as a header in any words has. */
export function isHeader(line: string): boolean {
  return HEADER.test(line) && !line.includes(' said, "');
}

/** Where a hand that was cut off runs into the header, the button or the seats of another. -1 if it does not. */
function nextHandAt(play: string): number {
  const [first, ...lines] = play.split('\n');
  let at = first.length + 1;
  let hasButton = false;
  let linesAfterSeats = -Infinity;
  for (const line of lines) {
    const [isButton, isSeat] = [/is the button/i.test(line), line.search(STACK) === 0];
    if (isHeader(line) || (isButton && (hasButton || linesAfterSeats >= 0)) || (isSeat && linesAfterSeats > 0))
      return at;
    hasButton ||= isButton;
    if (isSeat) linesAfterSeats = 0;
    else if (/^\s*(?!seat)\S/i.test(line)) linesAfterSeats++;
    at += line.length + 1;
  }
  return -1;
}
