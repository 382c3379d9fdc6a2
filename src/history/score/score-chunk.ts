// A chunk of text to scored hands. This is the work that threads share.
import { preloadPreflopTable } from '../../engines/known/known.js';
import type { Task } from '../../pool/task.js';
import type { HandRecord } from '../model/record.js';
import type { Chunk } from '../read/chunk.js';
import { type LeftOutText, readHands } from '../read/hands.js';
import { readLine } from './lines.js';
import { scoreHand } from './score-hand.js';
import { NO_SETTING, ScoredHand } from './scored-hand.js';
import { type Sheet, SheetWriter } from './sheet.js';

/** `hand` is filled again for the next one. `record` is given for a hand that was parsed and scored here. */
export type HandVisitor = (hand: ScoredHand, record?: HandRecord) => void;

const hand = new ScoredHand();

/** Scores each hand of a chunk in turn. One that cannot be scored is visited too, with the reason. */
export async function scoreChunk(chunk: Chunk, visit: HandVisitor, withActions = false): Promise<void> {
  await preloadPreflopTable();
  const leftOut = ({ file, line, id, site, status, reason }: LeftOutText): void =>
    visit(hand.leaveOut({ ...NO_SETTING, file, site }, line, id, status, reason));
  await readHands(chunk, {
    hand(record) {
      scoreHand(record, hand, withActions);
      visit(hand, record);
    },
    stored(json, place) {
      const reason = readLine(json, hand);
      if (reason) leftOut({ ...place, id: null, site: null, status: 'rejected', reason });
      else visit(hand);
    },
    leftOut,
  });
}

export interface ScoreUnit {
  chunks: Chunk[];
  withActions: boolean;
}

export const SCORE_TASK: Task<ScoreUnit, Sheet> = {
  worker: 'score',
  heapLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 },
  async run({ chunks, withActions }) {
    const sheet = new SheetWriter();
    for (const chunk of chunks) await scoreChunk(chunk, (scored) => sheet.add(scored), withActions);
    return sheet.finish();
  },
};
