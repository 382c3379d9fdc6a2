// A stratified sample of five-card boards: their line is cut into equal strata, and a board is drawn from each.
// That leaves about a hundredth of the variance that the boards would add.

import { BOARD_SIZE, RANK_COUNT } from '../../evaluator/sizes.layout';
import { claim } from '../core/job.kernel';
import { fractionAt, randomBelow, randomWords } from '../core/random.kernel';
import { BOARD_BYTES, boardAt, runoutCount } from './boards.kernel';
import { boardsInCell, lineUpBoards, NO_FLUSH, RANK_SET_COUNT, rankSetAt, TEXTURES } from './line-up.kernel';

const SUIT_CHOICES: u32 = 1 << (2 * BOARD_SIZE);
const MOST_SUIT_CHOICES: u32 = 600;
const WORDS_AT_ONCE: u32 = 128;

/** By texture: the ways to give five cards their suits, as a byte each that says where the suit starts. */
const SUITS = memory.data(TEXTURES * MOST_SUIT_CHOICES * 8, 16);
const SUITS_COUNTS = memory.data(TEXTURES * 4, 16);

let deck: u64 = 0;
let words: u32 = 0;
let wordsEnd: u32 = 0;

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

export function prepareStrata(cards: u64): void {
  deck = cards;
  listSuitChoices();
  lineUpBoards(cards);
}

function nextWord(): u32 {
  if (words === wordsEnd) {
    words = randomWords(WORDS_AT_ONCE);
    wordsEnd = words + (WORDS_AT_ONCE << 2);
  }
  words += 4;
  return words - 4;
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
    if (<u32>popcnt(cards & deck) === BOARD_SIZE) return cards;
  }
}

/** Claims a list with one board of each stratum, in order. */
export function drawStrata(strata: u32): u32 {
  const boards = claim(strata * BOARD_BYTES);
  const count = runoutCount(<u32>popcnt(deck));
  const width = <f64>count / <f64>strata;
  words = wordsEnd;
  for (let stratum: u32 = 0, cell: u32 = 0, passed = boardsInCell(0); stratum < strata; stratum++) {
    const place = min(count - 1, <u32>((<f64>stratum + fractionAt(nextWord())) * width));
    while (passed <= place) passed += boardsInCell(++cell);
    const texture = cell / RANK_SET_COUNT;
    const set = rankSetAt(cell % RANK_SET_COUNT);
    const board = boardAt(boards + stratum * BOARD_BYTES);
    board.cards = drawSuits(set.ranks, texture);
    board.plainCodes = <u32>set.plainCodes;
    board.flushShift = (texture >> 1) * RANK_COUNT;
  }
  return boards;
}
