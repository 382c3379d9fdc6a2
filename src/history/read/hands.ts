// From a chunk of text to hand records. This is the part of reading that any thread can do.
import { MISFIT, MISFIT_REASON } from '../../files/problem.js';
import { mapped } from '../../support/collections.js';
import { isBadInput, messageOf, RunoutError } from '../../support/errors.js';
import { HandBuilder } from '../model/builder.js';
import type { HandRecord } from '../model/record.js';
import { MAX_HAND_LENGTH } from '../model/record.js';
import { Refusal } from '../model/refusal.js';
import type { Format, HandParser } from '../sites/grammar/format.js';
import { countLines } from '../sites/grammar/format.js';
import type { Chunk, Gap, TextChunk } from './chunk.js';
import { FORMATS } from './formats.js';
import { straysIn, unknownHeaderAt } from './stray.js';

/** A hand, a file or other text that is not scored. */
export type LeftOutText = Gap & { id: string | null; site: string | null };

/** Each piece of a chunk goes to one of these, in order. */
export interface HandListener {
  /** It may throw a `Refusal`, and `leftOut` is then called. */
  hand(record: HandRecord): void;
  leftOut(text: LeftOutText): void;
  /** A line that `score --format jsonl` wrote, or what is left of one. */
  stored(json: string, place: Pick<Gap, 'file' | 'line'>): void;
}

type Verdict = Pick<Gap, 'status' | 'reason'>;

interface ParsedHand {
  /** Up to the start of the next hand. */
  text: string;
  hand: HandBuilder;
  verdict: Verdict | undefined;
}

const TOO_LONG: Verdict = { status: 'rejected', reason: `the hand is over ${MAX_HAND_LENGTH} characters long` };
const UNDECODED: Verdict = { status: 'rejected', reason: MISFIT_REASON };

const parsers = new Map<Format, HandParser>();

export async function readHands(chunk: Chunk, listener: HandListener): Promise<void> {
  if ('reason' in chunk) return listener.leftOut({ ...chunk, id: null, site: null });
  const { file, text, starts, lines, preamble } = chunk;
  const format: Format | undefined = FORMATS[chunk.format];
  if (!format) return readStoredLines(chunk, listener);
  const parse = parsers.get(format) ?? (await format.load());
  parsers.set(format, parse);
  // All hands are parsed before any is passed on, so that the code of each step stays in the processor's caches.
  const hands = mapped(starts, (start, index): ParsedHand => {
    const own = text.slice(start, starts[index + 1]);
    const hand = new HandBuilder(format.name, file, lines[index]);
    try {
      parse(own, hand, preamble);
      return { text: own, hand, verdict: faultOfText(own, hand, preamble) };
    } catch (error) {
      return { text: own, hand, verdict: refuse(own, hand, preamble, error) };
    }
  });
  for (const parsed of hands) passOn(parsed, preamble, listener);
}

function passOn({ text, hand, verdict: fault }: ParsedHand, preamble: string, listener: HandListener): void {
  let verdict = fault;
  try {
    if (!verdict) listener.hand(hand);
  } catch (error) {
    verdict = refuse(text, hand, preamble, error);
  }
  const { file, line, id, site, overrun } = hand;
  if (verdict) listener.leftOut({ file, line, id: id?.includes(MISFIT) ? null : id, site, ...verdict });
  if (overrun === null) return;
  const lastLine = line + countLines(text.slice(0, overrun));
  for (const { line: below, status, reason } of straysIn(text.slice(overrun))) {
    listener.leftOut({ file, line: lastLine + below, id: null, site: null, status, reason });
  }
}

/** A hand that is refused may have run into the next, whose header no format knows. */
function refuse(text: string, hand: HandBuilder, preamble: string, error: unknown): Verdict {
  hand.overrun ??= unknownHeaderAt(text);
  return faultOfText(text, hand, preamble) ?? verdictOf(error, hand);
}

/** What rules a hand out, whatever its reader made of it. */
function faultOfText(text: string, { overrun }: HandBuilder, preamble: string): Verdict | undefined {
  const end = overrun ?? text.length;
  if (end > MAX_HAND_LENGTH) return TOO_LONG;
  const misfit = text.indexOf(MISFIT);
  return (misfit >= 0 && misfit < end) || preamble.includes(MISFIT) ? UNDECODED : undefined;
}

function verdictOf(error: unknown, { doubt }: HandBuilder): Verdict {
  if (error instanceof Refusal) {
    const { status, message } = error;
    return { status, reason: doubt && status === 'rejected' ? `${doubt}, ${message}` : message };
  }
  if (error instanceof RunoutError && !isBadInput(error)) throw error;
  // Even a fault of ours in one hand must not cost the user the rest.
  return { status: 'rejected', reason: `internal error: ${messageOf(error)}` };
}

function readStoredLines({ file, text, starts, lines }: TextChunk, listener: HandListener): void {
  for (let index = 0; index < starts.length; index++) {
    const json = text.slice(starts[index], starts[index + 1]);
    const place = { file, line: lines[index] };
    const fault = json.length > MAX_HAND_LENGTH ? TOO_LONG : json.includes(MISFIT) && UNDECODED;
    if (fault) listener.leftOut({ ...place, id: null, site: null, ...fault });
    else listener.stored(json, place);
  }
}
