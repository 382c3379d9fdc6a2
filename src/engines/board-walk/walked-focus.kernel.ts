// Credits the subject's hands in a board walk. Hands of the same ranks flop alike, unless they are both of the
// board's flush suit, so each such kind is looked up once for a board.

import { suitRanks, suitShift } from '../../evaluator/hand.kernel';
import {
  addCell,
  cells,
  creditFlopped,
  creditNextCards,
  creditSubject,
  rankPairOf,
  setSubjectHand,
} from '../core/cells.kernel';
import { RANK_PAIRS } from '../core/counters.layout';
import { indexInRange, LiveHand, rankOf, Turn } from './turns.kernel';

/** The hands of one kind on the board at hand. It starts with their cell. */
@unmanaged
class Kind {
  weight: f64;
  share: f64;
  /** Any one of them, or 0. */
  example: u64;
}

const KIND_BYTES: u32 = 32;
const KINDS = <u32>memory.data(2 * RANK_PAIRS * KIND_BYTES, 16);
let flushShift: u32 = 0;

export function startSubjectBoard(fullBoard: v128): void {
  flushShift = suitShift(fullBoard, 3);
}

export function creditHand(turn: Turn, live: LiveHand, weight: f64, share: f64): void {
  const hand = live.hand;
  setSubjectHand(indexInRange(turn, hand));
  creditSubject(live.value, weight, share);
  if (!cells.creditsFlopped) return;
  const isSuited = popcnt(suitRanks(hand.cards, flushShift)) === 2;
  const kind = KINDS + (2 * rankPairOf(rankOf(hand.high), rankOf(hand.low)) + u32(isSuited)) * KIND_BYTES;
  addCell(kind, f64x2(weight, share));
  changetype<Kind>(kind).example = hand.cards;
}

export function creditRunout(cards: u64): void {
  creditNextCards(cards);
  if (!cells.creditsFlopped) return;
  for (let at = KINDS; at < KINDS + 2 * RANK_PAIRS * KIND_BYTES; at += KIND_BYTES) {
    const kind = changetype<Kind>(at);
    if (!kind.example) continue;
    creditFlopped(kind.example, v128.load(at));
    v128.store(at, f64x2.splat(0));
    kind.example = 0;
  }
}
