import { preloadPreflopTable } from '../../engines/known.js';
import type { HandScore } from '../model/hand-score.js';
import type { HandRecord } from '../model/record.js';
import type { Chunk } from '../read/chunk.js';
import { readHands } from '../read/hands.js';
import { STORED_LINES } from '../read/layouts.js';
import { leftOut, scoreHand } from './score-hand.js';

/** `record` is given for a hand that was parsed and scored here. */
export type HandVisitor = (score: HandScore, record?: HandRecord) => void;

/**
 * Scores each hand of a chunk in turn. A hand that cannot be scored is visited too, with the reason.
 * `forTotals` is that of `scoreHand`.
 */
export async function scoreChunk(chunk: Chunk, visit: HandVisitor, forTotals = false): Promise<void> {
  const isStored = 'layout' in chunk && chunk.layout === STORED_LINES.name;
  const stored = isStored ? await import('../read/stored-lines.js') : await preloadPreflopTable().then(() => undefined);
  await readHands(chunk, {
    hand: (record) => visit(scoreHand(record, record, forTotals), record),
    leftOut: (text) => visit(leftOut(text, text, text)),
    stored(json, place) {
      const found = stored?.readStoredLine(json) ?? '';
      visit(typeof found === 'string' ? leftOut(place, { status: 'rejected', reason: found }) : found);
    },
  });
}
