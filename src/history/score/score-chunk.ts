import { preloadPreflopTable } from '../../equity/work/known.js';
import { isBadInput, messageOf, RunoutError } from '../../support/errors.js';
import { mapped } from '../../support/mapped.js';
import { HandBuilder } from '../model/builder.js';
import type { HandLocation, HandScore } from '../model/hand-score.js';
import { MAX_HAND_LENGTH } from '../model/limits.js';
import type { HandRecord } from '../model/record.js';
import { Refusal } from '../model/refusal.js';
import type { Chunk, TextChunk } from '../read/chunk.js';
import { formatAt, STORED_LINES } from '../read/layouts.js';
import { straysIn, unknownHeaderAt } from '../read/stray.js';
import type { Format, HandParser } from '../sites/shared/format.js';
import { countLines } from '../sites/shared/search.js';
import { leftOut, scoreHand } from './score-hand.js';

/** `record` is given for a hand that was parsed and scored here. */
export type HandVisitor = (score: HandScore, record?: HandRecord) => void;

/** A hand as its reader left it. */
interface ReadHand extends HandLocation {
  text: string;
  record: HandBuilder;
  refusal: ReturnType<typeof refusalOf> | undefined;
}

const TOO_LONG = { status: 'rejected', reason: `the hand is over ${MAX_HAND_LENGTH} characters long` } as const;

const parsers = new Map<Format, HandParser>();

/**
 * Scores each hand of a chunk in turn. A hand that cannot be scored is visited too, with the reason.
 * `forTotals` is that of `scoreHand`.
 */
export async function scoreChunk(chunk: Chunk, visit: HandVisitor, forTotals = false): Promise<void> {
  if ('reason' in chunk) return visit(leftOut(chunk, chunk));
  if (chunk.layout === STORED_LINES.name) return visitStoredLines(chunk, visit);
  const { file, layout, text, starts, lines } = chunk;
  let { preamble } = chunk;
  // Each step is taken for all hands before the next, so that its code stays in the processor's caches.
  const hands: ReadHand[] = [];
  for (let index = 0; index < starts.length; index++) {
    const format = formatAt(layout, text, starts[index]);
    const parse = parsers.get(format) ?? (await load(format));
    const handText = text.slice(starts[index], starts[index + 1]);
    const hand: ReadHand = {
      file,
      line: lines[index],
      text: handText,
      record: new HandBuilder(format.name),
      refusal: undefined,
    };
    try {
      parse(handText, hand.record, preamble);
    } catch (error) {
      hand.refusal = refusalOf(error);
    }
    hands.push(hand);
    preamble = format.nextPreamble?.(handText) ?? preamble;
  }
  const scores = mapped(hands, (hand) => scoreOf(hand, forTotals));
  for (let index = 0; index < hands.length; index++) {
    const { record } = hands[index];
    visit(scores[index], scores[index].status === 'scored' ? record : undefined);
    if (record.overrun !== null) visitStrays(hands[index].text, record.overrun, hands[index], visit);
  }
}

function scoreOf(hand: ReadHand, forTotals: boolean): HandScore {
  const { text, record, refusal } = hand;
  let score: HandScore;
  try {
    score = refusal ? leftOut(hand, refusal, record) : scoreHand(record, hand, forTotals);
  } catch (error) {
    score = leftOut(hand, refusalOf(error), record);
  }
  if (score.status !== 'scored') record.overrun ??= unknownHeaderAt(text);
  return (record.overrun ?? text.length) > MAX_HAND_LENGTH ? leftOut(hand, TOO_LONG, record) : score;
}

async function load(format: Format): Promise<HandParser> {
  const [parse] = await Promise.all([format.load(), preloadPreflopTable()]);
  parsers.set(format, parse);
  return parse;
}

function refusalOf(error: unknown): { status: Refusal['status']; reason: string } {
  if (error instanceof Refusal) return { status: error.status, reason: error.message };
  if (error instanceof RunoutError && !isBadInput(error)) throw error;
  // Even a fault of ours in one hand must not cost the user the rest.
  return { status: 'rejected', reason: `internal error: ${messageOf(error)}` };
}

/** What follows the end of the hand that starts at `location`. */
function visitStrays(text: string, end: number, { file, line }: HandLocation, visit: HandVisitor): void {
  for (const stray of straysIn(text.slice(end))) {
    visit(leftOut({ file, line: line + countLines(text.slice(0, end)) + stray.line }, stray));
  }
}

async function visitStoredLines({ file, text, starts, lines }: TextChunk, visit: HandVisitor): Promise<void> {
  const { readStoredLine } = await import('../read/stored-lines.js');
  for (const [index, start] of starts.entries()) {
    const line = text.slice(start, starts[index + 1]);
    const found = line.length > MAX_HAND_LENGTH ? TOO_LONG.reason : readStoredLine(line);
    visit(
      typeof found === 'string' ? leftOut({ file, line: lines[index] }, { status: 'rejected', reason: found }) : found,
    );
  }
}
