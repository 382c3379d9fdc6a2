// Exact equity of the seated hands. Boards with the same ranks play alike unless somebody has a flush, so each set
// of ranks is played once. The boards on which a flush matters are then taken out of their set, and played again.
//
// Deals with the same ranks can share that work: see alike-deals.ts. So that taking out is exact, they are weighed in
// whole numbers of parts.

import { flushValue, handOf, keyOf, offset5, plainValue7, suitRanks } from '../../evaluator/hand.kernel';
import { highRowOfRanks, lowRanks, lowRanksOfCards, omahaFlushValue, rankDigits } from '../../evaluator/omaha.kernel';
import { BOARD_SIZE, RANK_COUNT, SLOTS_5, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { creditCards, setSubjectHand } from '../core/cells.kernel';
import { record, recordHigh } from '../core/counters.kernel';
import { job, seatedCards, seatedKey, winnersAfter } from '../core/job.kernel';
import { listEnd, listRankSets, listStart, RankSet, SET_BYTES, SHELF_BYTES, setAt } from '../core/rank-sets.kernel';
import { bestPairIn, lowWinners, prepareOmahaHands } from '../core/showdown.kernel';

const ALL_BOARDS = <u32>memory.data(SHELF_BYTES, 16);
const SUITED_PARTS = <u32>memory.data(SHELF_BYTES, 16);
const OTHER_PARTS = <u32>memory.data(SHELF_BYTES, 16);

/** The boards with one set of ranks, and how they play without flushes. */
@unmanaged
class PlainBoards {
  /** Those that are not taken out, times the parts of their deals. */
  left: i64;
  best: u16;
  winners: u16;
  lowWinners: u16;
  subjectValue: u16;
}

const PLAIN_BOARDS = <u32>memory.data(SLOTS_5 * offsetof<PlainBoards>(), 16);

/** A flush suit's showdown, without the hands that beat a flush. */
@unmanaged
class Flushes {
  best: u32;
  winners: u32;
  subjectValue: u32;
}

const flushes = changetype<Flushes>(memory.data(offsetof<Flushes>(), 16));

const NEVER: u32 = 6;

function plainBoardsOf(key: u32): PlainBoards {
  return changetype<PlainBoards>(PLAIN_BOARDS + (offset5(key) << 3));
}

function startPlainBoards(set: RankSet, parts: i64, best: u32, winners: u32): PlainBoards {
  const boards = plainBoardsOf(set.key);
  boards.left = <i64>set.draws * parts;
  boards.best = <u16>best;
  boards.winners = <u16>winners;
  boards.lowWinners = 0;
  return boards;
}

function freeCards(shown: u64): u64 {
  let free = job.deck & ~shown;
  for (let player: u32 = 0; player < job.playerCount; player++) free &= ~seatedCards(player);
  return free;
}

function cardsToCome(shown: u64): u32 {
  return BOARD_SIZE - <u32>popcnt(shown);
}

function playHoldemRanks(first: u32, end: u32, parts: i64): void {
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
    const boards = startPlainBoards(setAt(at), parts, best, winners);
    if (job.subject >= 0) boards.subjectValue = <u16>plainValue7(key + seatedKey(job.subject));
  }
}

function playOmahaRanks(first: u32, end: u32, parts: i64, shownLows: u32): void {
  prepareOmahaHands();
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
    const boards = startPlainBoards(set, parts, best, winners);
    if (job.subject >= 0) boards.subjectValue = <u16>bestPairIn(row, job.subject);
    if (job.splitsLow) boards.lowWinners = <u16>lowWinners(lowRanks(set.ranks) | shownLows);
  }
}

/** The first step: every set of ranks that can follow the cards `shown`, for deals of so many parts in all. */
export function playRanks(shown: u64, parts: i64): void {
  const toCome = cardsToCome(shown);
  listRankSets(ALL_BOARDS, freeCards(shown), toCome, i32x4(keyOf(handOf(shown)), rankDigits(shown), 1, 0));
  const first = listStart(ALL_BOARDS, toCome);
  if (job.playsExactlyTwo) playOmahaRanks(first, listEnd(ALL_BOARDS, toCome), parts, lowRanksOfCards(shown));
  else playHoldemRanks(first, listEnd(ALL_BOARDS, toCome), parts);
}

/** The fewest board cards of a suit that give somebody a flush. */
function suitedCardsNeeded(shift: u32): u32 {
  let most: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++)
    most = max(most, popcnt(suitRanks(seatedCards(player), shift)));
  if (job.playsExactlyTwo) return most >= 2 ? 3 : NEVER;
  return BOARD_SIZE - most;
}

function showFlushes(boardRanks: u32, shift: u32): void {
  let best: u32 = 0;
  let winners: u32 = 0;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    const holeRanks = suitRanks(seatedCards(player), shift);
    const value = job.playsExactlyTwo ? omahaFlushValue(holeRanks, boardRanks) : flushValue(holeRanks | boardRanks);
    winners = winnersAfter(winners, best, player, value);
    best = max(best, value);
    if (player === <u32>job.subject) flushes.subjectValue = value;
  }
  flushes.best = best;
  flushes.winners = winners;
}

/** Takes out and records the boards of `suited` and `otherCount` more cards on which the best hand is a flush. */
function takeFlushBoards(suited: RankSet, otherCount: u32, parts: i64, weight: f64): void {
  const suitedKey = suited.key;
  const best = flushes.best;
  let taken: u32 = 0;
  for (let at = listStart(OTHER_PARTS, otherCount), end = listEnd(OTHER_PARTS, otherCount); at < end; at += SET_BYTES) {
    const boards = plainBoardsOf(suitedKey + setAt(at).key);
    const draws = select<u32>(setAt(at).draws, 0, best > boards.best);
    boards.left -= <i64>draws * parts;
    taken += draws;
  }
  recordHigh(flushes.winners, weight * <f64>taken);
}

/** The slower way, for when the low or the subject's hand differs from board to board. */
function recordFlushBoards(suited: RankSet, otherCount: u32, parts: i64, weight: f64): void {
  for (let at = listStart(OTHER_PARTS, otherCount), end = listEnd(OTHER_PARTS, otherCount); at < end; at += SET_BYTES) {
    const boards = plainBoardsOf(suited.key + setAt(at).key);
    boards.left -= <i64>setAt(at).draws * parts;
    record(
      select<u32>(flushes.winners, boards.winners, flushes.best > boards.best),
      boards.lowWinners,
      max<u32>(flushes.subjectValue, boards.subjectValue),
      weight * <f64>setAt(at).draws,
    );
  }
}

function isDetailed(): bool {
  return job.splitsLow || job.subject >= 0;
}

/** The second step, for each suit: the flushes of the seated hands, which stand for so many parts. */
export function playSuit(shown: u64, suit: u32, parts: i64, partWeight: f64): void {
  const shift = suit * RANK_COUNT;
  const toCome = cardsToCome(shown);
  const shownRanks = suitRanks(shown, shift);
  const fewest = <u32>max<i32>(0, suitedCardsNeeded(shift) - popcnt(shownRanks));
  if (fewest > toCome) return;
  const free = freeCards(shown);
  const suited = (<u64>suitRanks(free, shift)) << shift;
  const weight = partWeight * <f64>parts;
  listRankSets(SUITED_PARTS, suited, toCome, i32x4(keyOf(handOf(shown)), 0, 1, shownRanks));
  listRankSets(OTHER_PARTS, free ^ suited, toCome - fewest, i32x4(0, 0, 1, 0));
  for (let count = fewest; count <= toCome; count++) {
    for (let at = listStart(SUITED_PARTS, count), end = listEnd(SUITED_PARTS, count); at < end; at += SET_BYTES) {
      showFlushes(setAt(at).ranks, shift);
      if (isDetailed()) recordFlushBoards(setAt(at), toCome - count, parts, weight);
      else takeFlushBoards(setAt(at), toCome - count, parts, weight);
    }
  }
}

/** The last step: the boards that are left. */
export function recordRanks(shown: u64, partWeight: f64): void {
  const toCome = cardsToCome(shown);
  const detailed = isDetailed();
  for (let at = listStart(ALL_BOARDS, toCome), end = listEnd(ALL_BOARDS, toCome); at < end; at += SET_BYTES) {
    const boards = plainBoardsOf(setAt(at).key);
    const weight = partWeight * <f64>boards.left;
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
