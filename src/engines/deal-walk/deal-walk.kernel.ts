// Exact equity of the seated hands, in three steps:
//
//   playRanks     every set of ranks is played without flushes, and remembers how many boards it has
//   playSuit      for each suit, the boards on which a flush matters are taken out of their sets, and recorded
//   recordRanks   the boards that are left in each set are recorded
//
// Boards are weighed in whole grains (see core/rank-sets.kernel.ts), so that taking out is exact. One deal is one grain.

import { handOf, keyOf, offset5, plainValue7, suitRanks } from '../../evaluator/hand.kernel';
import { highRowOfRanks, lowRanks, lowRanksOfCards, rankDigits } from '../../evaluator/omaha.kernel';
import { RANK_COUNT, SLOTS_5, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { cardsToCome, job, seatedCards, seatedKey, winnersAfter } from '../core/job.kernel';
import { listEnd, listRankSets, listStart, RankSet, SET_BYTES, SHELF_BYTES, setAt } from '../core/rank-sets.kernel';
import { bestPairIn, lowWinners, prepareSeats, seatedFlush, suitedCardsNeeded } from '../core/seats.kernel';
import { creditCards, record, recordHigh, setSubjectHand } from '../core/tally.kernel';

export const ALL_BOARDS = <u32>memory.data(SHELF_BYTES, 16);
/** A board with a flush is some cards of the suit, and some of the other three. */
export const SUITED_SETS = <u32>memory.data(SHELF_BYTES, 16);
export const OTHER_SETS = <u32>memory.data(SHELF_BYTES, 16);

/** The boards with one set of ranks, and how they play without flushes. */
@unmanaged
class PlainBoards {
  /** Those that are not taken out, times the grains of their deals. */
  left: i64;
  best: u16;
  winners: u16;
  lowWinners: u16;
  subjectValue: u16;
}

const PLAIN_BOARDS = <u32>memory.data(SLOTS_5 * offsetof<PlainBoards>(), 16);

@unmanaged
class DealWalk {
  /** The showdown of the flushes alone, on the suited cards at hand. A better hand may still beat them. */
  bestFlush: u32;
  flushWinners: u32;
  subjectFlush: u32;
  /** For alike-deals.kernel.ts: the groups that are set, and the end of the list of their deals. */
  groupCount: u32;
  dealsEnd: u32;
}

export const walk = changetype<DealWalk>(memory.data(offsetof<DealWalk>(), 16));

function plainBoardsOf(key: u32): PlainBoards {
  return changetype<PlainBoards>(PLAIN_BOARDS + (offset5(key) << 3));
}

function startPlainBoards(set: RankSet, grains: i64, best: u32, winners: u32): PlainBoards {
  const boards = plainBoardsOf(set.key);
  boards.left = <i64>set.draws * grains;
  boards.best = <u16>best;
  boards.winners = <u16>winners;
  boards.lowWinners = 0;
  return boards;
}

function freeCards(gone: u64): u64 {
  let free = job.deck & ~gone;
  for (let player: u32 = 0; player < job.playerCount; player++) free &= ~seatedCards(player);
  return free;
}

function playHoldemRanks(first: u32, end: u32, grains: i64): void {
  const players = job.playerCount;
  for (let at = first; at < end; at += SET_BYTES) {
    const key = setAt(at).key;
    let best = plainValue7(key + seatedKey(0));
    let winners: u32 = 1;
    for (let player: u32 = 1; player < players; player++) {
      const value = plainValue7(key + seatedKey(player));
      winners = winnersAfter(winners, best, player, value);
      best = max(best, value);
    }
    const boards = startPlainBoards(setAt(at), grains, best, winners);
    if (job.subject >= 0) boards.subjectValue = <u16>plainValue7(key + seatedKey(job.subject));
  }
}

function playOmahaRanks(first: u32, end: u32, grains: i64, shownLows: u32): void {
  prepareSeats();
  for (let at = first; at < end; at += SET_BYTES) {
    const set = setAt(at);
    const row = highRowOfRanks(set.key, set.digits);
    let best: u32 = 0;
    let winners: u32 = 0;
    for (let player: u32 = 0; player < job.playerCount; player++) {
      const value = bestPairIn(row, player);
      winners = winnersAfter(winners, best, player, value);
      best = max(best, value);
    }
    const boards = startPlainBoards(set, grains, best, winners);
    if (job.subject >= 0) boards.subjectValue = <u16>bestPairIn(row, job.subject);
    if (job.splitsLow) boards.lowWinners = <u16>lowWinners(lowRanks(set.ranks) | shownLows);
  }
}

/** Lists in ALL_BOARDS the sets of ranks that can follow the cards `shown`. None has a seated card or one that is `gone`. */
export function listAllBoards(shown: u64, gone: u64): void {
  listRankSets(ALL_BOARDS, freeCards(gone), cardsToCome(shown), i32x4(keyOf(handOf(shown)), rankDigits(shown), 1, 0));
}

/** The first step: every set of ranks that can follow the cards `shown`, for deals of so many grains in all. */
export function playRanks(shown: u64, grains: i64): void {
  const toCome = cardsToCome(shown);
  listAllBoards(shown, shown);
  const first = listStart(ALL_BOARDS, toCome);
  if (job.playsExactlyTwo) playOmahaRanks(first, listEnd(ALL_BOARDS, toCome), grains, lowRanksOfCards(shown));
  else playHoldemRanks(first, listEnd(ALL_BOARDS, toCome), grains);
}

/**
 * Lists in SUITED_SETS and OTHER_SETS the two halves of the boards on which somebody has a flush in the suit at `shift`.
 * Returns the fewest suited cards that must come: more than are to come, if there is no such board.
 */
export function listFlushBoards(shown: u64, gone: u64, shift: u32): u32 {
  const toCome = cardsToCome(shown);
  const shownRanks = suitRanks(shown, shift);
  const fewest = <u32>max<i32>(0, suitedCardsNeeded(shift) - popcnt(shownRanks));
  if (fewest > toCome) return fewest;
  const free = freeCards(gone);
  const suited = (<u64>suitRanks(free, shift)) << shift;
  listRankSets(SUITED_SETS, suited, toCome, i32x4(keyOf(handOf(shown)), 0, 1, shownRanks));
  listRankSets(OTHER_SETS, free ^ suited, toCome - fewest, i32x4(0, 0, 1, 0));
  return fewest;
}

function showFlushes(boardRanks: u32, shift: u32): void {
  let best: u32 = 0;
  let winners: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    const value = inline.always(seatedFlush(player, boardRanks, shift));
    winners = winnersAfter(winners, best, player, value);
    best = max(best, value);
    if (player === <u32>job.subject) walk.subjectFlush = value;
  }
  walk.bestFlush = best;
  walk.flushWinners = winners;
}

/** Takes out and records the boards of `suited` and `otherCount` more cards on which the best hand is a flush. */
function takeFlushBoards(suited: RankSet, otherCount: u32, grains: i64, weight: f64): void {
  const suitedKey = suited.key;
  const best = walk.bestFlush;
  let taken: u32 = 0;
  for (let at = listStart(OTHER_SETS, otherCount), end = listEnd(OTHER_SETS, otherCount); at < end; at += SET_BYTES) {
    const boards = plainBoardsOf(suitedKey + setAt(at).key);
    const draws = select<u32>(setAt(at).draws, 0, best > boards.best);
    boards.left -= <i64>draws * grains;
    taken += draws;
  }
  recordHigh(walk.flushWinners, weight * <f64>taken);
}

/** The slower way, for when the low or the subject's hand differs from board to board. */
function recordFlushBoards(suited: RankSet, otherCount: u32, grains: i64, weight: f64): void {
  for (let at = listStart(OTHER_SETS, otherCount), end = listEnd(OTHER_SETS, otherCount); at < end; at += SET_BYTES) {
    const boards = plainBoardsOf(suited.key + setAt(at).key);
    boards.left -= <i64>setAt(at).draws * grains;
    record(
      select<u32>(walk.flushWinners, boards.winners, walk.bestFlush > boards.best),
      boards.lowWinners,
      max<u32>(walk.subjectFlush, boards.subjectValue),
      weight * <f64>setAt(at).draws,
    );
  }
}

function isDetailed(): bool {
  return job.splitsLow || job.subject >= 0;
}

/** The second step, for each suit: the flushes of the seated hands, which stand for so many grains. */
export function playSuit(shown: u64, suit: u32, grains: i64, grainWeight: f64): void {
  const shift = suit * RANK_COUNT;
  const toCome = cardsToCome(shown);
  const weight = grainWeight * <f64>grains;
  for (let count = listFlushBoards(shown, shown, shift); count <= toCome; count++) {
    for (let at = listStart(SUITED_SETS, count), end = listEnd(SUITED_SETS, count); at < end; at += SET_BYTES) {
      showFlushes(setAt(at).ranks, shift);
      if (isDetailed()) recordFlushBoards(setAt(at), toCome - count, grains, weight);
      else takeFlushBoards(setAt(at), toCome - count, grains, weight);
    }
  }
}

/** The last step: the boards that are left. */
export function recordRanks(shown: u64, grainWeight: f64): void {
  const toCome = cardsToCome(shown);
  const detailed = isDetailed();
  for (let at = listStart(ALL_BOARDS, toCome), end = listEnd(ALL_BOARDS, toCome); at < end; at += SET_BYTES) {
    const boards = plainBoardsOf(setAt(at).key);
    const weight = grainWeight * <f64>boards.left;
    if (detailed) record(boards.winners, boards.lowWinners, boards.subjectValue, weight);
    else recordHigh(boards.winners, weight);
  }
  if (shown !== job.board) creditCards(shown ^ job.board);
}

/** The first suit that holds the same ranks as `suit` in the deck, among the cards shown and in each seated hand. */
export function firstAlikeSuit(shown: u64, suit: u32): u32 {
  const from = suit * RANK_COUNT;
  for (let to: u32 = 0; to < from; to += RANK_COUNT) {
    let differences = ((job.deck >> from) ^ (job.deck >> to)) | ((shown >> from) ^ (shown >> to));
    for (let player: u32 = 0; player < job.playerCount; player++) {
      differences |= (seatedCards(player) >> from) ^ (seatedCards(player) >> to);
    }
    if (!suitRanks(differences, 0)) return to / RANK_COUNT;
  }
  return suit;
}

/** Plays the seated hands on every board that holds `nextCards`, which a breakdown asks about. They may be none. */
export function playEveryBoard(nextCards: f64, subjectHand: u32, weight: f64): void {
  const shown = job.board | <i64>nextCards;
  setSubjectHand(subjectHand);
  playRanks(shown, 1);
  // A byte for each suit: how many it stands for.
  let alike: u32 = 0;
  for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) alike += 1 << (8 * firstAlikeSuit(shown, suit));
  for (let suit: u32 = 0; alike; suit++, alike >>= 8) if (alike & 0xff) playSuit(shown, suit, alike & 0xff, weight);
  recordRanks(shown, weight);
}
