// Lists the outcomes of the seated hands (see outcomes.layout.ts), over every runout or over a few at random.
// It knows nothing of chips.

import { cardsOf, handOf, offset5 } from '../../evaluator/hand.kernel';
import { lowRanks, lowRanksOfCards, lowRowOf } from '../../evaluator/omaha.kernel';
import { MAX_PLAYERS, RANK_COUNT, SLOTS_5, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { cardsToCome, claim, job, seatedCards } from '../core/job.kernel';
import { listEnd, listStart, SET_BYTES, setAt } from '../core/rank-sets.kernel';
import { bestPairIn, prepareSeats, rankSeats, rankSeatsWithoutSuits, seatedFlush, VALUES } from '../core/seats.kernel';
import { ALL_BOARDS, listAllBoards, listFlushBoards, OTHER_SETS, SUITED_SETS } from '../deal-walk/deal-walk.kernel';
import { nextDeal } from '../sampler/dealer.kernel';
import { emptyPools } from '../sampler/pools.kernel';
import { FROM_RINGS } from '../sampler/sampler.layout';
import { sampler } from '../sampler/state.kernel';
import { DRAWN, draw, drawBoards } from '../sampler/stub.kernel';
import { OUTCOME_BASE, ROW_WORDS, RUNOUTS_WORD } from './outcomes.layout';

@unmanaged
class Outcomes {
  /** 0 if there is one board. Its cards are among the job's dead ones. */
  secondBoard: u64;
  /** The player whose fold is played out too, or -1. */
  folder: i32;
  rows: u32;
  rowCount: u32;
  /** A showdown for each set of ranks. */
  plainBoards: u32;
}

const outcomes = changetype<Outcomes>(memory.data(offsetof<Outcomes>(), 16));

/** A byte for each player, from the deepest stack down. */
export const DEEPEST_FIRST = memory.data(MAX_PLAYERS, 16);

// A showdown is two bytes for each player's high hand, the same for the lows, and a count of runouts.
const LOWS: u32 = 32;
const RUNOUTS_LEFT: u32 = 60;
const SHOWDOWN_BYTES: u32 = 64;
const FLUSHES = <u32>memory.data(SHOWDOWN_BYTES, 16);
const SHOWDOWN = <u32>memory.data(SHOWDOWN_BYTES, 16);

const ROW_BYTES: u32 = ROW_WORDS * 4;
/** One for each set of ranks, and for each of the 36,608 ways in which a suit can have three cards or more. */
const MOST_ROWS: u32 = SLOTS_5 + SUIT_COUNT * 36608;
/** By a hash of its outcomes, the number of the latest row with them. A clash only makes one more row. */
const HASH_BITS: u32 = 10;
const LATEST_ROWS = memory.data(4 << HASH_BITS, 16);

/** Returns the address of the rows. */
export function startOutcomes(secondBoard: f64, folder: i32): u32 {
  outcomes.secondBoard = <i64>secondBoard;
  outcomes.folder = folder;
  outcomes.plainBoards = claim(SLOTS_5 * SHOWDOWN_BYTES);
  outcomes.rows = claim((MOST_ROWS * ROW_BYTES + 63) & ~63);
  return outcomes.rows;
}

function withDigits(outcome: u32, values: u32, folder: i32): u32 {
  let best: u32 = 1;
  for (let place: u32 = 0; place < job.playerCount; place++) {
    const player = <i32>load<u8>(place, DEEPEST_FIRST);
    const value = select<u32>(0, load<u16>(values + (player << 1)), player === folder);
    outcome = outcome * OUTCOME_BASE + u32(value >= best) + u32(value > best);
    best = max(best, value);
  }
  return outcome;
}

function outcomeOf(highs: u32, lows: u32, folder: i32): u64 {
  const ofHighs = withDigits(0, highs, folder);
  return job.splitsLow ? withDigits(ofHighs, lows, folder) : ofHighs;
}

/** One board's two words of a row. */
function wordsOf(highs: u32, lows: u32): u64 {
  const ifFolded = outcomes.folder < 0 ? 0 : outcomeOf(highs, lows, outcomes.folder);
  return outcomeOf(highs, lows, -1) | (ifFolded << 32);
}

function addRunouts(first: u64, second: u64, runouts: u32): void {
  const slot = (<u32>(((first + second * 31) * 0x9e3779b97f4a7c15) >> (64 - HASH_BITS))) << 2;
  const latest = load<u32>(slot, LATEST_ROWS);
  let row = outcomes.rows + latest * ROW_BYTES;
  if (latest < outcomes.rowCount && load<u64>(row) === first && load<u64>(row, 8) === second) {
    runouts += load<u32>(row, RUNOUTS_WORD * 4);
  } else {
    store<u32>(slot, outcomes.rowCount, LATEST_ROWS);
    row = outcomes.rows + outcomes.rowCount++ * ROW_BYTES;
    v128.store(row, i64x2(first, second));
  }
  store<u32>(row, runouts, RUNOUTS_WORD * 4);
}

function rankLows(showdown: u32, boardLows: u32): void {
  const hasLow = popcnt(boardLows) >= 3;
  for (let player: u32 = 0; player < job.playerCount; player++) {
    store<u16>(showdown + (player << 1), hasLow ? bestPairIn(lowRowOf(boardLows), player) : 0, LOWS);
  }
}

function wordsOfBoard(board: v128): u64 {
  rankSeats(board);
  if (job.splitsLow) rankLows(SHOWDOWN, lowRanksOfCards(cardsOf(board)));
  return wordsOf(VALUES, SHOWDOWN + LOWS);
}

// Every runout, by sets of ranks as in the deal walk: without flushes first, and then the boards that have one.

function plainBoardsOf(key: u32): u32 {
  return outcomes.plainBoards + (offset5(key) >> 1) * SHOWDOWN_BYTES;
}

function rankPlainBoards(first: u32, end: u32): void {
  const shownLows = lowRanksOfCards(job.board);
  for (let at = first; at < end; at += SET_BYTES) {
    const set = setAt(at);
    const showdown = plainBoardsOf(set.key);
    rankSeatsWithoutSuits(set.key, set.digits, showdown);
    if (job.splitsLow) rankLows(showdown, lowRanks(set.ranks) | shownLows);
    store<u32>(showdown, set.draws, RUNOUTS_LEFT);
  }
}

function rankFlushes(boardRanks: u32, shift: u32): void {
  for (let player: u32 = 0; player < job.playerCount; player++) {
    store<u16>(player << 1, inline.always(seatedFlush(player, boardRanks, shift)), FLUSHES);
  }
}

function addFlushBoards(suitedKey: u32, otherCount: u32, second: u64): void {
  for (let at = listStart(OTHER_SETS, otherCount), end = listEnd(OTHER_SETS, otherCount); at < end; at += SET_BYTES) {
    const plain = plainBoardsOf(suitedKey + setAt(at).key);
    store<u32>(plain, load<u32>(plain, RUNOUTS_LEFT) - setAt(at).draws, RUNOUTS_LEFT);
    v128.store(SHOWDOWN, i16x8.max_u(v128.load(plain), v128.load(FLUSHES)));
    v128.store(SHOWDOWN, i16x8.max_u(v128.load(plain, 16), v128.load(FLUSHES, 16)), 16);
    addRunouts(wordsOf(SHOWDOWN, plain + LOWS), second, setAt(at).draws);
  }
}

function addSuit(gone: u64, shift: u32, second: u64): void {
  const toCome = cardsToCome(job.board);
  for (let count = listFlushBoards(job.board, gone, shift); count <= toCome; count++) {
    for (let at = listStart(SUITED_SETS, count), end = listEnd(SUITED_SETS, count); at < end; at += SET_BYTES) {
      rankFlushes(setAt(at).ranks, shift);
      addFlushBoards(setAt(at).key, toCome - count, second);
    }
  }
}

/** Lists the outcomes of every runout of the first board, beside one runout of the second. Returns how many rows. */
export function walkOutcomes(secondRunout: f64): u32 {
  prepareSeats();
  outcomes.rowCount = 0;
  const second = outcomes.secondBoard ? wordsOfBoard(handOf(outcomes.secondBoard | <i64>secondRunout)) : 0;
  const toCome = cardsToCome(job.board);
  listAllBoards(job.board, <i64>secondRunout);
  const first = listStart(ALL_BOARDS, toCome);
  const end = listEnd(ALL_BOARDS, toCome);
  rankPlainBoards(first, end);
  for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) addSuit(<i64>secondRunout, suit * RANK_COUNT, second);
  for (let at = first; at < end; at += SET_BYTES) {
    const plain = plainBoardsOf(setAt(at).key);
    const left = load<u32>(plain, RUNOUTS_LEFT);
    if (left > 0) addRunouts(wordsOf(plain, plain + LOWS), second, left);
  }
  return outcomes.rowCount;
}

// A few runouts of a deal from the sampler's dealer.

/** Seats the next deal, and returns how much it counts: perhaps 0, but not for a batch's first. -1 for want of deals. */
export function dealForOutcomes(isFirst: bool): f64 {
  if (isFirst && sampler.dealing !== FROM_RINGS) emptyPools();
  return nextDeal(isFirst, true) ? sampler.weight : -1;
}

/** Lists the outcomes of so many runouts at random. Returns how many rows. */
export function sampleOutcomes(runouts: u32): u32 {
  prepareSeats();
  outcomes.rowCount = 0;
  const shown = handOf(job.board);
  if (!outcomes.secondBoard) {
    drawBoards(runouts, cardsToCome(job.board), shown);
    for (let at = DRAWN; at < DRAWN + (runouts << 4); at += 16) addRunouts(wordsOfBoard(v128.load(at)), 0, 1);
    return outcomes.rowCount;
  }
  const secondShown = handOf(outcomes.secondBoard);
  const stubSize = sampler.stubSize;
  for (let left = runouts; left > 0; left--) {
    draw(DRAWN, 2, cardsToCome(job.board), i32x4.splat(0));
    sampler.stubSize = stubSize;
    const first = wordsOfBoard(i32x4.add(shown, v128.load(DRAWN)));
    addRunouts(first, wordsOfBoard(i32x4.add(secondShown, v128.load(DRAWN, 16))), 1);
  }
  return outcomes.rowCount;
}

export function cardsOfSeat(player: u32): f64 {
  return <f64>seatedCards(player);
}
