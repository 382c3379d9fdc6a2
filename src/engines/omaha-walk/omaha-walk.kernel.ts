// All players but one are seated, and every hand of the last meets them at once. Against their best value v, the hands
// below v lose, those below v + 1 lose or tie, and the rest win: three counts. In hi-lo the low stands in three ways
// too, which makes up to nine.
import { omahaFlushValue } from '../../evaluator/omaha.kernel';
import { choose, job, seatedCards, winnersAfter } from '../core/job.kernel';
import { bestPairIn, board, flushRanksOf, layBoard, prepareOmahaHand } from '../core/seats.kernel';
import { creditCards, record, setSubjectHand } from '../core/tally.kernel';
import { countRandomBelow } from './cliques.kernel';
import { blockCards, sortPairs, weighListedBelow } from './hand-sets.kernel';

/** Above every value. */
const NO_LIMIT: u32 = 0xffff;
// How the last player's high or low compares with the best of the others.
const BEHIND: u32 = 0;
const LEVEL: u32 = 1;
const AHEAD: u32 = 2;

@unmanaged
class OmahaWalk {
  /** What the seated players show on the board. Their cards come with those of the runout. */
  cards: u64;
  high: u32;
  low: u32;
  highWinners: u32;
  lowWinners: u32;
  subjectValue: u32;
  /** The player who is counted whole, and whether that is a range or a random hand. */
  last: u32;
  isListed: bool;
}

const walk = changetype<OmahaWalk>(memory.data(offsetof<OmahaWalk>(), 16));
/** By how the high compares: the weight of the last player's hands with at most the low of the round before. */
const LOWER_WEIGHTS = memory.data(3 * 8, 16);

/** A listed last player's hands must be in the hand sets. */
export function startOmahaWalk(lastPlayer: u32, listed: bool): void {
  walk.last = lastPlayer;
  walk.isListed = listed;
}

export function startOmahaBoard(runout: f64): void {
  layBoard(<i64>runout);
  if (walk.isListed) sortPairs();
}

function showSeated(): void {
  walk.high = walk.low = walk.highWinners = walk.lowWinners = 0;
  walk.cards = board.runout;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    if (player === walk.last) continue;
    prepareOmahaHand(player);
    const flush = omahaFlushValue(flushRanksOf(seatedCards(player)), board.flushRanks);
    const high = max(bestPairIn(board.highRow, player), flush);
    const low = bestPairIn(board.lowRow, player);
    walk.cards |= seatedCards(player);
    walk.highWinners = winnersAfter(walk.highWinners, walk.high, player, high);
    walk.high = max(walk.high, high);
    if (low) walk.lowWinners = winnersAfter(walk.lowWinners, walk.low, player, low);
    walk.low = max(walk.low, low);
    if (player === <u32>job.subject) walk.subjectValue = high;
  }
}

function limitOf(best: u32, standing: u32): u32 {
  return standing === AHEAD ? NO_LIMIT : best + u32(standing === LEVEL);
}

function winnersWith(others: u32, standing: u32): u32 {
  return (standing === AHEAD ? 0 : others) | (standing === BEHIND ? 0 : 1 << walk.last);
}

function weighBelow(highLimit: u32, lowLimit: u32): f64 {
  if (walk.isListed) return weighListedBelow(highLimit, lowLimit);
  const cards = job.deck & ~walk.cards;
  if (highLimit === NO_LIMIT && lowLimit === NO_LIMIT) return <f64>choose(<u32>popcnt(cards), job.holeCards);
  return <f64>countRandomBelow(cards, job.holeCards, highLimit, lowLimit);
}

/**
 * The last player's hands are recorded in rounds, one for each standing of their low, from the worst. A round counts
 * the hands whose low is below `lowLimit`, and subtracts those of the rounds before.
 */
function recordRound(lowLimit: u32, lowWinners: u32, weight: f64): void {
  let recorded: f64 = 0;
  for (let standing = BEHIND; standing <= AHEAD; standing++) {
    const below = weighBelow(limitOf(walk.high, standing), lowLimit);
    const ofRound = below - load<f64>(standing << 3, LOWER_WEIGHTS);
    store<f64>(standing << 3, below, LOWER_WEIGHTS);
    const winners = winnersWith(walk.highWinners, standing);
    if (ofRound > recorded) record(winners, lowWinners, walk.subjectValue, weight * (ofRound - recorded));
    recorded = ofRound;
  }
}

/** Plays the seated hands against each hand that is left to the last player. */
export function meetLastPlayer(subjectHand: u32, creditsNext: bool, weight: f64): void {
  showSeated();
  setSubjectHand(subjectHand);
  if (walk.isListed) blockCards(walk.cards);
  memory.fill(LOWER_WEIGHTS, 0, 3 * 8);
  if (walk.low) {
    for (let standing = BEHIND; standing <= AHEAD; standing++) {
      recordRound(limitOf(walk.low, standing), winnersWith(walk.lowWinners, standing), weight);
    }
  } else {
    if (board.hasLow) recordRound(1, 0, weight);
    recordRound(NO_LIMIT, board.hasLow ? 1 << walk.last : 0, weight);
  }
  if (creditsNext) creditCards(board.runout);
}
