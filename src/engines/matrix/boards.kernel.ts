// The boards that fill the pages. From the flop on, those are all the runouts. Before it they are a stratified sample.
//
// All five-card boards are lined up so that neighbours favour the same players: by texture, then by how many different
// ranks they have, then by those ranks. The line is cut into equal strata, and one board is drawn from each:
//
//   three clubs                     │ four or five clubs │ three diamonds … │ no flush
//   AKQJT AKQJ9 … AAKQJ … 33222     │ AKQJT …            │                  │ AKQJT … 32222
//   ─•─┴──•┴•──┴─•─┴•──┴──•┴─•─┴•──┴─•─┴──•┴•──┴─•─┴──•┴•──┴─•─┴•──┴──•┴─•─┴•──┴─•─┴──•┴•──┘
//
// So a sample has almost exactly the right share of paired boards, of ace-high ones and of flushes. That leaves about a
// hundredth of the variance that the boards would add. The line is never written out, only counted stretch by stretch.

import { cardAt, cardsOf, handOf, keyOf, rankKey, suitShift, TWOS } from '../../evaluator/hand.kernel';
import { BOARD_SIZE, RANK_COUNT, SUIT_COUNT } from '../../evaluator/sizes.layout';
import { claim, job, runoutCount } from '../core/job.kernel';
import { fractionAt, randomBelow, randomWords } from '../core/random.kernel';
import { sampler } from '../sampler/state.kernel';
import { plainCodes } from './codes.kernel';
import { matrix } from './state.kernel';

@unmanaged
export class Board {
  cards: u64;
  plainCodes: u32;
  /** Where the suit with three cards or more starts: see suitShift. */
  flushShift: u32;
}

export const BOARD_BYTES: u32 = offsetof<Board>();

/** A prime that divides no count of runouts. Stepping by it puts unlike runouts side by side. */
const SCATTER: u32 = 727;

export function boardAt(address: u32): Board {
  return changetype<Board>(address);
}

function addRunouts(boards: u32, count: u32, listed: u32, hand: v128, cards: u64): u32 {
  if (<u32>popcnt(cardsOf(hand)) === BOARD_SIZE) {
    const board = boardAt(boards + ((listed * SCATTER) % count) * BOARD_BYTES);
    board.cards = cardsOf(hand);
    board.plainCodes = plainCodes(keyOf(hand));
    board.flushShift = suitShift(hand, 3);
    return listed + 1;
  }
  let total = listed;
  for (let rest = cards; rest; rest &= rest - 1) {
    total = addRunouts(boards, count, total, i32x4.add(hand, cardAt(<u32>ctz(rest))), rest & (rest - 1));
  }
  return total;
}

/** Claims a list of every way to finish the board with these cards. */
export function listRunouts(cards: u64): u32 {
  const count = runoutCount(<u32>popcnt(cards));
  const boards = claim(count * BOARD_BYTES);
  addRunouts(boards, count, 0, handOf(job.board), cards);
  return boards;
}

@unmanaged
class RankSet {
  /** A byte each. */
  ranks: u64;
  plainCodes: u64;
}

/** A suit has two textures: exactly three cards of it, and four or five. The last texture allows no flush. */
const TEXTURES: u32 = 2 * SUIT_COUNT + 1;
const NO_FLUSH = TEXTURES - 1;
const RANK_SET_COUNT: u32 = 6175;

/** By the number of different ranks: where those sets start in the line. A smaller deck leaves gaps. */
const FIRST_SETS = memory.data<u16>([0, 0, 5863, 4147, 1287, 0]);
const NEXT_SETS = memory.data((BOARD_SIZE + 1) * 2, 16);
const RANK_SETS = memory.data(RANK_SET_COUNT * offsetof<RankSet>(), 16);
const STRETCHES = memory.data(TEXTURES * RANK_SET_COUNT * 2, 16);

const WAYS_BYTES: u32 = (BOARD_SIZE + 1) * 16;
/**
 * While a set of ranks is built up, by its size so far and then by a number n: the ways to give it cards of which
 * exactly n are of one suit. A vector holds that count for each of the four suits.
 */
const WAYS = <u32>memory.data((BOARD_SIZE + 1) * WAYS_BYTES, 16);

/** Pascal's triangle, in rows of five. */
const CHOOSE = memory.data<u8>([1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 2, 1, 0, 0, 1, 3, 3, 1, 0, 1, 4, 6, 4, 1]);

function rankSetAt(set: u32): RankSet {
  return changetype<RankSet>(RANK_SETS + set * offsetof<RankSet>());
}

/** A stretch of the line has one texture and one set of ranks. Its number is texture * RANK_SET_COUNT + set. */
function boardsInStretch(stretch: u32): u32 {
  return load<u16>(stretch << 1, STRETCHES);
}

function setStretch(texture: u32, set: u32, boards: u32): void {
  store<u16>((texture * RANK_SET_COUNT + set) << 1, boards, STRETCHES);
}

function choose(from: u32, taken: u32): u32 {
  return load<u8>(from * (SUIT_COUNT + 1) + taken, CHOOSE);
}

function addRankSet(different: u32, ranks: u64, key: u32): void {
  const set = <u32>load<u16>(different << 1, NEXT_SETS);
  store<u16>(different << 1, set + 1, NEXT_SETS);
  rankSetAt(set).ranks = ranks;
  rankSetAt(set).plainCodes = plainCodes(key);
  const ways = WAYS + BOARD_SIZE * WAYS_BYTES;
  let plain: u32 = 0;
  for (let suited: u32 = 0; suited <= BOARD_SIZE; suited++) plain += load<u32>(ways + (suited << 4));
  for (let suit: u32 = 0; suit < SUIT_COUNT; suit++) {
    const three = load<u32>(ways + (suit << 2), 3 * 16);
    const more = load<u32>(ways + (suit << 2), 4 * 16) + load<u32>(ways + (suit << 2), 5 * 16);
    setStretch(2 * suit, set, three);
    setStretch(2 * suit + 1, set, more);
    plain -= three + more;
  }
  setStretch(NO_FLUSH, set, plain);
}

/** Fills WAYS for a set of `size` cards and `copies` of one more rank. `live` is that rank's cards, shifted to the twos. */
function addCopies(size: u32, copies: u32, live: u64): void {
  const shifted = i32x4(
    <i32>live,
    <i32>(live >> RANK_COUNT),
    <i32>(live >> (2 * RANK_COUNT)),
    <i32>(live >> (3 * RANK_COUNT)),
  );
  const hasSuit = v128.and(shifted, i32x4.splat(1));
  const withSuit = i32x4.mul(hasSuit, i32x4.splat(choose(<u32>popcnt(live) - 1, copies - 1)));
  const withoutSuit = i32x4.sub(i32x4.splat(choose(<u32>popcnt(live), copies)), withSuit);
  let oneFewer = i32x4.splat(0);
  for (let at = WAYS + size * WAYS_BYTES, end = at + WAYS_BYTES; at < end; at += 16) {
    v128.store(
      at + copies * WAYS_BYTES,
      i32x4.add(i32x4.mul(v128.load(at), withoutSuit), i32x4.mul(oneFewer, withSuit)),
    );
    oneFewer = v128.load(at);
  }
}

/** Lists the sets that go on from `size` chosen cards of `different` ranks, with ranks under `below`. */
function addRanks(deck: u64, size: u32, different: u32, below: u32, ranks: u64, key: u32): void {
  for (let rank = <i32>below - 1; rank >= 0; rank--) {
    const live = (deck >> rank) & TWOS;
    let longer = ranks;
    for (let copies: u32 = 1; copies <= min(<u32>popcnt(live), BOARD_SIZE - size); copies++) {
      addCopies(size, copies, live);
      longer = (longer << 8) | <u64>rank;
      const longerKey = key + copies * rankKey(rank);
      if (size + copies === BOARD_SIZE) addRankSet(different + 1, longer, longerKey);
      else addRanks(deck, size + copies, different + 1, rank, longer, longerKey);
    }
  }
}

function lineUpBoards(deck: u64): void {
  memory.copy(NEXT_SETS, FIRST_SETS, (BOARD_SIZE + 1) * 2);
  memory.fill(STRETCHES, 0, TEXTURES * RANK_SET_COUNT * 2);
  v128.store(WAYS, i32x4.splat(1));
  addRanks(deck, 0, 0, RANK_COUNT, 0, 0);
}

const SUIT_CHOICES: u32 = 1 << (2 * BOARD_SIZE);
const MOST_SUIT_CHOICES: u32 = 600;
const WORDS_AT_ONCE: u32 = 128;

/** By texture: the ways to give five cards their suits, as a byte each that says where the suit starts. */
const SUITS = memory.data(TEXTURES * MOST_SUIT_CHOICES * 8, 16);
const SUITS_COUNTS = memory.data(TEXTURES * 4, 16);

function listSuitChoices(): void {
  memory.fill(SUITS_COUNTS, 0, TEXTURES * 4);
  for (let choice: u32 = 0; choice < SUIT_CHOICES; choice++) {
    let shifts: u64 = 0;
    let suitCounts: u32 = 0;
    let texture = NO_FLUSH;
    for (let card: u32 = 0; card < BOARD_SIZE; card++) {
      const suit = (choice >> (2 * card)) & 3;
      shifts = (shifts << 8) | (suit * RANK_COUNT);
      suitCounts += 1 << (4 * suit);
      const count = (suitCounts >> (4 * suit)) & 15;
      if (count >= 3) texture = 2 * suit + u32(count > 3);
    }
    const listed = load<u32>(texture << 2, SUITS_COUNTS);
    store<u64>((texture * MOST_SUIT_CHOICES + listed) << 3, shifts, SUITS);
    store<u32>(texture << 2, listed + 1, SUITS_COUNTS);
  }
}

export function prepareStrata(): void {
  listSuitChoices();
  lineUpBoards(sampler.freeCards);
}

function nextWord(): u32 {
  if (matrix.words === matrix.wordsEnd) {
    matrix.words = randomWords(WORDS_AT_ONCE);
    matrix.wordsEnd = matrix.words + (WORDS_AT_ONCE << 2);
  }
  matrix.words += 4;
  return matrix.words - 4;
}

/** Tries suits for the ranks until they make five different cards of the deck. Every such board is as likely. */
function drawSuits(ranks: u64, texture: u32): u64 {
  const one: u64 = 1;
  while (true) {
    const choice = randomBelow(nextWord(), load<u32>(texture << 2, SUITS_COUNTS));
    // A shift looks only at its low six bits.
    const bits = ranks + load<u64>((texture * MOST_SUIT_CHOICES + choice) << 3, SUITS);
    const cards =
      (one << bits) | (one << (bits >> 8)) | (one << (bits >> 16)) | (one << (bits >> 24)) | (one << (bits >> 32));
    if (<u32>popcnt(cards & sampler.freeCards) === BOARD_SIZE) return cards;
  }
}

/** Claims a list with one board of each stratum, in order. */
export function drawStrata(strata: u32): u32 {
  const boards = claim(strata * BOARD_BYTES);
  const count = runoutCount(<u32>popcnt(sampler.freeCards));
  const width = <f64>count / <f64>strata;
  matrix.words = matrix.wordsEnd;
  for (let stratum: u32 = 0, stretch: u32 = 0, passed = boardsInStretch(0); stratum < strata; stratum++) {
    const place = min(count - 1, <u32>((<f64>stratum + fractionAt(nextWord())) * width));
    while (passed <= place) passed += boardsInStretch(++stretch);
    const texture = stretch / RANK_SET_COUNT;
    const set = rankSetAt(stretch % RANK_SET_COUNT);
    const board = boardAt(boards + stratum * BOARD_BYTES);
    board.cards = drawSuits(set.ranks, texture);
    board.plainCodes = <u32>set.plainCodes;
    board.flushShift = (texture >> 1) * RANK_COUNT;
  }
  return boards;
}
