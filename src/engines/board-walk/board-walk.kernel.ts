// The board walk's loops: over the runouts of a set of ranks, and on each board over the deals of the walked ranges.
// Each such deal meets the rest at once: the last range by its prefix weights, or the last three.
import { cardsOfRank, handOf, keyOf, suitRanks, suitShift } from '../../evaluator/hand.kernel';
import { RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { cardsToCome, entryCount, firstEntry, job, winnersAfter } from '../core/job.kernel';
import { listRankSets, listStart, RankSet, SET_BYTES, SHELF_BYTES, setAt } from '../core/rank-sets.kernel';
import { creditSubject, recordHigh, setSubjectHand, subjectShare } from '../core/tally.kernel';
import { prepareHeadsUp, weighHeadsUp } from './heads-up.kernel';
import {
  buildPrefixWeights,
  noteLastValues,
  preparePrefixWeights,
  weigh,
  weighAgainstOneHand,
} from './prefix-weights.kernel';
import {
  byNumber,
  creditHand,
  creditRunout,
  LIVE_BYTES,
  liveAt,
  Range,
  rangeAt,
  rankLiveHands,
  rankWithoutSuits,
  walk,
} from './ranges.kernel';
import { playThreeRanges, sortThreeRanges } from './three-ranges.kernel';

/** Cards that finish the board. Of those that differ only by a symmetry, the smallest set stands for all. */
@unmanaged
class Runout {
  cards: u64;
  /** How many runouts it stands for. */
  weight: f64;
}

const RUNOUT_BYTES = <u32>offsetof<Runout>();
/** Five different ranks can come in the most ways. */
const RUNOUTS = <u32>memory.data(4 * 4 * 4 * 4 * 4 * RUNOUT_BYTES, 16);

/** For each of the job's symmetries, four bytes: the suit that each suit becomes. */
export const SUIT_MAPS = memory.data(24 * SUIT_COUNT, 16);

function movedSuit(cards: u64, map: u32, suit: u32): u64 {
  return (<u64>suitRanks(cards, suit * RANK_COUNT)) << (<u64>load<u8>(map + suit, SUIT_MAPS) * RANK_COUNT);
}

function addIfSmallest(cards: u64): void {
  let keeping: u32 = 0;
  for (let map: u32 = 0, end = walk.symmetries * SUIT_COUNT; map < end; map += SUIT_COUNT) {
    const moved =
      movedSuit(cards, map, 0) | movedSuit(cards, map, 1) | movedSuit(cards, map, 2) | movedSuit(cards, map, 3);
    if (moved < cards) return;
    keeping += u32(moved === cards);
  }
  const runout = changetype<Runout>(RUNOUTS + walk.runoutCount++ * RUNOUT_BYTES);
  runout.cards = cards;
  runout.weight = <f64>walk.symmetries / <f64>keeping;
}

/** Gives the `left` ranks in `digits` their suits in every way. */
function giveSuits(digits: u32, left: u32, free: u64, chosen: u64): void {
  const ofRank = cardsOfRank(digits & 15);
  for (let rest = free & ofRank; rest; rest &= rest - 1) {
    const cards = chosen | (rest & -rest);
    // Cards of one rank are taken in the order of their suits.
    if (left > 1) giveSuits(digits >> 4, left - 1, (free & ~ofRank) | (rest & (rest - 1)), cards);
    else addIfSmallest(cards);
  }
}

/** Lists in RUNOUTS those of `free` that have the `size` ranks of `set`. Returns how many there are. */
function listRunouts(set: RankSet, size: u32, free: u64): u32 {
  walk.runoutCount = 0;
  if (size > 0) giveSuits(set.digits, size, free, 0);
  else addIfSmallest(0);
  return walk.runoutCount;
}

const RANK_SETS = <u32>memory.data(SHELF_BYTES, 16);

/** Call when every range is set, and SUIT_MAPS holds the symmetries. */
export function startBoardWalk(walkedRanges: u32, symmetries: u32, creditsNext: bool, byHand: bool): void {
  walk.walkedRanges = walkedRanges;
  walk.symmetries = symmetries;
  walk.creditsNext = creditsNext;
  walk.isHeadsUp = job.playerCount === 2 && !byHand;
  walk.knownCards = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    if (entryCount(player) === 1) walk.knownCards |= load<u64>(firstEntry(player));
  }
  if (walkedRanges + 1 === job.playerCount) preparePrefixWeights(walkedRanges);
  if (walk.isHeadsUp) prepareHeadsUp(rangeAt(0));
  listRankSets(
    RANK_SETS,
    job.deck & ~walk.knownCards,
    cardsToCome(job.board),
    i32x4(keyOf(handOf(job.board)), 0, 1, 0),
  );
}

/** Records the last weighing. Returns the subject's share. */
function recordWeighed(winners: u32, lastPlayer: u32, weight: f64): f64 {
  const beaten = weight * walk.less;
  const tied = weight * walk.equal;
  recordHigh(winners, beaten);
  recordHigh(winners | lastPlayer, tied);
  recordHigh(lastPlayer, weight * walk.more);
  return job.subject < 0 ? 0 : beaten * subjectShare(winners) + tied * subjectShare(winners | lastPlayer);
}

function weighedInAll(): f64 {
  return walk.less + walk.equal + walk.more;
}

/** Deals each hand of the range before the last, and weighs the last range against it. */
function weighEachHand(range: Range, taken: u64, best: u32, winners: u32, weight: f64): void {
  const player = range.player;
  const lastPlayer: u32 = 1 << rangeAt(job.playerCount - 1).player;
  const others = byNumber(taken & ~walk.knownCards);
  for (let at = range.liveStart, end = range.liveEnd; at < end; at += LIVE_BYTES) {
    const live = liveAt(at);
    const hand = live.hand;
    if (hand.cards & taken) continue;
    if (others) weigh(max(best, live.value), others | ((<u64>1) << hand.low) | ((<u64>1) << hand.high));
    else weighAgainstOneHand(max(best, live.value), hand, live.value);
    const dealWeight = weight * hand.weight;
    const share = recordWeighed(winnersAfter(winners, best, player, live.value), lastPlayer, dealWeight);
    if (job.subject < 0) continue;
    if (player === <u32>job.subject) creditHand(range, live, dealWeight * weighedInAll(), share);
    else creditHand(walk.subjectRange, walk.subjectHand, dealWeight * weighedInAll(), share);
  }
}

function dealRange(place: u32, taken: u64, best: u32, winners: u32, weight: f64): void {
  const range = rangeAt(place);
  if (place === walk.walkedRanges) {
    playThreeRanges(taken, best, winners, weight);
    if (job.subject < 0 || range.player === <u32>job.subject) return;
    creditHand(walk.subjectRange, walk.subjectHand, walk.playedWeight, walk.playedShare);
  } else if (place + 2 === job.playerCount) {
    weighEachHand(range, taken, best, winners, weight);
  } else {
    for (let at = range.liveStart; at < range.liveEnd; at += LIVE_BYTES) {
      const live = liveAt(at);
      if (live.hand.cards & taken) continue;
      if (range.player === <u32>job.subject) {
        walk.subjectRange = range;
        walk.subjectHand = live;
      }
      const newWinners = winnersAfter(winners, best, range.player, live.value);
      dealRange(place + 1, taken | live.hand.cards, max(best, live.value), newWinners, weight * live.hand.weight);
    }
  }
}

function playHeadsUp(fullBoard: v128, weight: f64): void {
  rankLiveHands(rangeAt(1), fullBoard);
  buildPrefixWeights(rangeAt(1));
  weighHeadsUp(rangeAt(0), fullBoard);
  const share = recordWeighed(1 << rangeAt(0).player, 1 << rangeAt(1).player, weight);
  if (job.subject < 0) return;
  setSubjectHand(0);
  creditSubject(0, weight * weighedInAll(), share);
}

function playRanges(fullBoard: v128, weight: f64): void {
  const last = job.playerCount - 1;
  for (let place: u32 = 0; place <= last; place++) rankLiveHands(rangeAt(place), fullBoard);
  walk.flushShift = suitShift(fullBoard, 3);
  if (walk.walkedRanges < last) sortThreeRanges();
  else buildPrefixWeights(rangeAt(last));
  if (walk.walkedRanges === last && last > 1) noteLastValues(rangeAt(last));
  dealRange(0, 0, 0, 0, weight);
}

function playBoard(runout: Runout): void {
  const fullBoard = handOf(job.board | runout.cards);
  if (walk.isHeadsUp) playHeadsUp(fullBoard, runout.weight);
  else playRanges(fullBoard, runout.weight);
  if (walk.creditsNext) creditRunout(runout.cards);
}

/** Plays every deal on the runouts of one rank set: of all its `slices`, those from `from` up to `to`. */
export function playRankSet(index: u32, from: u32, to: u32, slices: u32): void {
  const set = setAt(listStart(RANK_SETS, cardsToCome(job.board)) + index * SET_BYTES);
  const count = listRunouts(set, cardsToCome(job.board), job.deck & ~walk.knownCards);
  for (let place = u32(walk.isHeadsUp); place < job.playerCount; place++) rankWithoutSuits(rangeAt(place), set.key);
  for (let at = (count * from) / slices; at < (count * to) / slices; at++) {
    playBoard(changetype<Runout>(RUNOUTS + at * RUNOUT_BYTES));
  }
}
