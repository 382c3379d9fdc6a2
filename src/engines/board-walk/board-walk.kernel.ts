// Exact equity of ranges of two-card hands, a board at a time. Each hand is ranked once, and the deals of the first
// turns are walked. Each of them meets the rest at once: the last range by its prefix weights, or the last three.

import { handOf, keyOf } from '../../evaluator/hand.kernel';
import { BOARD_SIZE } from '../../evaluator/sizes.layout';
import { creditSubject, setSubjectHand, subjectShare } from '../core/cells.kernel';
import { recordHigh } from '../core/counters.kernel';
import { entryCount, firstEntry, job, winnersAfter } from '../core/job.kernel';
import { listRankSets, listStart, SET_BYTES, SHELF_BYTES, setAt } from '../core/rank-sets.kernel';
import { prepareHeadsUp, weighHeadsUp } from './heads-up.kernel';
import {
  buildPrefixWeights,
  noteLastValues,
  preparePrefixWeights,
  weigh,
  weighAgainstOneHand,
  weighed,
} from './prefix-weights.kernel';
import { listRunouts, RUNOUT_BYTES, RUNOUTS, Runout } from './runouts.kernel';
import { played, playThreeRanges, sortThreeRanges } from './three-ranges.kernel';
import { byNumber, LIVE_BYTES, LiveHand, liveAt, rankLiveHands, rankWithoutSuits, Turn, turnAt } from './turns.kernel';
import { creditHand, creditRunout, startSubjectBoard } from './walked-focus.kernel';

@unmanaged
class Walk {
  /** No range holds them, so they need not be taken out of one. */
  knownCards: u64;
  /** The turns whose deals are walked one by one. */
  walkedTurns: u32;
  symmetries: u32;
  /** The turn and the hand of the subject, while a walked turn deals it. */
  subjectTurn: Turn;
  subjectHand: LiveHand;
  creditsNext: bool;
  /** Two players, and no breakdown tells the hands of the first apart. */
  isHeadsUp: bool;
}

const walk = changetype<Walk>(memory.data(offsetof<Walk>(), 16));
const RANK_SETS = <u32>memory.data(SHELF_BYTES, 16);

function cardsToCome(): u32 {
  return BOARD_SIZE - <u32>popcnt(job.board);
}

/** Call when every turn is set, and SUIT_MAPS holds the symmetries. */
export function startBoardWalk(walkedTurns: u32, symmetries: u32, creditsNext: bool, byHand: bool): void {
  walk.walkedTurns = walkedTurns;
  walk.symmetries = symmetries;
  walk.creditsNext = creditsNext;
  walk.isHeadsUp = job.playerCount === 2 && !byHand;
  walk.knownCards = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    if (entryCount(player) === 1) walk.knownCards |= load<u64>(firstEntry(player));
  }
  if (walkedTurns + 1 === job.playerCount) preparePrefixWeights(walkedTurns);
  if (walk.isHeadsUp) prepareHeadsUp(turnAt(0));
  listRankSets(RANK_SETS, job.deck & ~walk.knownCards, cardsToCome(), i32x4(keyOf(handOf(job.board)), 0, 1, 0));
}

/** Records the last weighing. Returns the subject's share. */
function recordWeighed(winners: u32, lastPlayer: u32, weight: f64): f64 {
  const beaten = weight * weighed.less;
  const tied = weight * weighed.equal;
  recordHigh(winners, beaten);
  recordHigh(winners | lastPlayer, tied);
  recordHigh(lastPlayer, weight * weighed.more);
  return job.subject < 0 ? 0 : beaten * subjectShare(winners) + tied * subjectShare(winners | lastPlayer);
}

function weighedInAll(): f64 {
  return weighed.less + weighed.equal + weighed.more;
}

/** Deals the turn before the last, and weighs the last against each of its hands. */
function weighEachHand(turn: Turn, taken: u64, best: u32, winners: u32, weight: f64): void {
  const player = turn.player;
  const lastPlayer: u32 = 1 << turnAt(job.playerCount - 1).player;
  const others = byNumber(taken & ~walk.knownCards);
  for (let at = turn.liveStart, end = turn.liveEnd; at < end; at += LIVE_BYTES) {
    const live = liveAt(at);
    const hand = live.hand;
    if (hand.cards & taken) continue;
    if (others) weigh(max(best, live.value), others | ((<u64>1) << hand.low) | ((<u64>1) << hand.high));
    else weighAgainstOneHand(max(best, live.value), hand, live.value);
    const dealWeight = weight * hand.weight;
    const share = recordWeighed(winnersAfter(winners, best, player, live.value), lastPlayer, dealWeight);
    if (job.subject < 0) continue;
    if (player === <u32>job.subject) creditHand(turn, live, dealWeight * weighedInAll(), share);
    else creditHand(walk.subjectTurn, walk.subjectHand, dealWeight * weighedInAll(), share);
  }
}

function dealTurn(place: u32, taken: u64, best: u32, winners: u32, weight: f64): void {
  const turn = turnAt(place);
  if (place === walk.walkedTurns) {
    playThreeRanges(taken, best, winners, weight);
    if (job.subject < 0 || turn.player === <u32>job.subject) return;
    creditHand(walk.subjectTurn, walk.subjectHand, played.weight, played.share);
  } else if (place + 2 === job.playerCount) {
    weighEachHand(turn, taken, best, winners, weight);
  } else {
    for (let at = turn.liveStart; at < turn.liveEnd; at += LIVE_BYTES) {
      const live = liveAt(at);
      if (live.hand.cards & taken) continue;
      if (turn.player === <u32>job.subject) {
        walk.subjectTurn = turn;
        walk.subjectHand = live;
      }
      const newWinners = winnersAfter(winners, best, turn.player, live.value);
      dealTurn(place + 1, taken | live.hand.cards, max(best, live.value), newWinners, weight * live.hand.weight);
    }
  }
}

function playHeadsUp(fullBoard: v128, weight: f64): void {
  rankLiveHands(turnAt(1), fullBoard);
  buildPrefixWeights(turnAt(1));
  weighHeadsUp(turnAt(0), fullBoard);
  const share = recordWeighed(1 << turnAt(0).player, 1 << turnAt(1).player, weight);
  if (job.subject < 0) return;
  setSubjectHand(0);
  creditSubject(0, weight * weighedInAll(), share);
}

function playTurns(fullBoard: v128, weight: f64): void {
  const last = job.playerCount - 1;
  for (let place: u32 = 0; place <= last; place++) rankLiveHands(turnAt(place), fullBoard);
  startSubjectBoard(fullBoard);
  if (walk.walkedTurns < last) sortThreeRanges();
  else buildPrefixWeights(turnAt(last));
  if (walk.walkedTurns === last && last > 1) noteLastValues(turnAt(last));
  dealTurn(0, 0, 0, 0, weight);
}

function playBoard(runout: Runout): void {
  const fullBoard = handOf(job.board | runout.cards);
  if (walk.isHeadsUp) playHeadsUp(fullBoard, runout.weight);
  else playTurns(fullBoard, runout.weight);
  if (walk.creditsNext) creditRunout(runout.cards);
}

/** Plays every deal on the runouts of one rank set: of all its `parts`, those from `from` up to `to`. */
export function playRankSet(index: u32, from: u32, to: u32, parts: u32): void {
  const set = setAt(listStart(RANK_SETS, cardsToCome()) + index * SET_BYTES);
  const count = listRunouts(set, cardsToCome(), job.deck & ~walk.knownCards, walk.symmetries);
  for (let place = u32(walk.isHeadsUp); place < job.playerCount; place++) rankWithoutSuits(turnAt(place), set.key);
  for (let at = (count * from) / parts; at < (count * to) / parts; at++) {
    playBoard(changetype<Runout>(RUNOUTS + at * RUNOUT_BYTES));
  }
}
