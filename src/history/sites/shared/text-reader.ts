// The frame of every reader of a site's text.
import { BOARD_SIZES } from '../../../rules/streets.js';
import type { HandBuilder } from '../../model/builder.js';
import { Refusal, reject } from '../../model/refusal.js';
import { bracketedCards } from './dealing.js';
import { type Ending, nextHandAt } from './ending.js';
import type { HandParser } from './format.js';
import { linesOf, skipIfCancelled } from './lines.js';

export interface TextSite {
  ending: Ending;
  /** Sets the id first, and skips a game that is not ours. `lines` are those before the summary. */
  readHeader(hand: HandBuilder, lines: readonly string[]): void;
  /** Reads all the rest. Most of a summary only repeats the actions, so it comes as text, to be searched. */
  readBody(hand: HandBuilder, lines: readonly string[], summary: string): void;
}

const CUT_OFF = 'the hand is cut off before its summary';
const BOARD = /Board:? ?(\[[^\]\n]*\])/i;

export function textReader({ ending, readHeader, readBody }: TextSite): HandParser {
  return (text, hand) => {
    const { summary, end } = ending.partsOf(text);
    const play = summary < 0 ? text : text.slice(0, summary);
    if (end < text.length) hand.overrun = end;
    try {
      const lines = linesOf(withoutNuls(play));
      readHeader(hand, lines.length > 0 ? lines : reject('the hand is cut off in its first line'));
      if (summary < 0) reject(CUT_OFF);
      const summaryText = withoutNuls(text.slice(summary, end));
      readBody(hand, lines, summaryText);
      completeBoard(hand, summaryText);
      markHero(hand);
    } catch (error) {
      throw error instanceof Refusal ? explain(error, hand, play) : error;
    }
  };
}

/** A hand that runs into another, or that was called off, is refused for that and not for what came of it. */
function explain(refusal: Refusal, hand: HandBuilder, play: string): Refusal {
  const next = nextHandAt(play);
  if (next >= 0) hand.overrun = next;
  if (refusal.status === 'skipped') return refusal;
  for (const line of play.slice(0, hand.overrun ?? play.length).split('\n')) skipIfCancelled(line);
  return next < 0 ? refusal : new Refusal('rejected', CUT_OFF);
}

function withoutNuls(text: string): string {
  return text.includes('\0') ? text.replaceAll('\0', '') : text;
}

function completeBoard(hand: HandBuilder, summary: string): void {
  const { boards, street } = hand;
  if (boards.length > 1 || (boards[0]?.length ?? 0) >= BOARD_SIZES[street]) return;
  const cards = bracketedCards(BOARD.exec(summary)?.[1] ?? '[]');
  if (cards.length !== BOARD_SIZES[street]) reject('the board has cards missing or too many');
  hand.deal(street, cards);
}

/** Some rooms print everybody's cards. */
function markHero({ dealtTo, players }: HandBuilder): void {
  const hero = dealtTo.length === 1 ? dealtTo[0] : dealtTo.find(({ name }) => name === 'Hero');
  if (hero && !players.some((player) => player.hero)) hero.hero = true;
}
