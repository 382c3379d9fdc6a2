// One known hand against a random one, from the flop on. The random hands are never listed: with three aces and four
// kings left, AK is twelve hands of one value, so a board takes 91 lookups. Where the board has three cards of a suit,
// each pair of ranks is split four ways, by which of its cards is of that suit.
import {
  cardsOf,
  cardsOfRank,
  flushValue,
  handOf,
  keyOf,
  plainValue7,
  rankKey,
  suitRanks,
  suitShift,
  value7,
} from '../../evaluator/hand.kernel';
import { BOARD_SIZE, RANK_COUNT } from '../../evaluator/sizes.layout';
import { job, seatedCards, seatedKey } from '../core/job.kernel';
import { recordHigh } from '../core/tally.kernel';

/** Counts are 16 bits apiece in one word: the hands that lose to the known one, that tie, and that win. */
function counted(hands: u32, value: u32, own: u32): u64 {
  return (<u64>hands) << (16 * (u32(value >= own) + u32(value > own)));
}

/** The hands of the `free` cards, all worth what their ranks are or else `flush`. */
function countPairs(boardKey: u32, free: u64, flush: u32, own: u32): u64 {
  let counts: u64 = 0;
  for (let high: u32 = 0; high < RANK_COUNT; high++) {
    const copies = <u32>popcnt(free & cardsOfRank(high));
    const key = boardKey + rankKey(high);
    counts += counted((copies * (copies - 1)) >> 1, max(plainValue7(key + rankKey(high)), flush), own);
    for (let low: u32 = 0; low < high; low++) {
      counts += counted(
        copies * <u32>popcnt(free & cardsOfRank(low)),
        max(plainValue7(key + rankKey(low)), flush),
        own,
      );
    }
  }
  return counts;
}

/** The hands with a card of the long suit, in which `suited` are the free ranks and `shown` those of the board. */
function countSuited(boardKey: u32, offSuit: u64, suited: u32, shown: u32, own: u32): u64 {
  let counts: u64 = 0;
  for (let rest = suited; rest; rest &= rest - 1) {
    const key = boardKey + rankKey(ctz(rest));
    const withOne = shown | (rest & -rest);
    for (let rank: u32 = 0; rank < RANK_COUNT; rank++) {
      const plain = plainValue7(key + rankKey(rank));
      const isLaterSuited = ((rest & (rest - 1)) >> rank) & 1;
      counts += counted(<u32>popcnt(offSuit & cardsOfRank(rank)), max(plain, flushValue(withOne)), own);
      counts += counted(isLaterSuited, max(plain, flushValue(withOne | (1 << rank))), own);
    }
  }
  return counts;
}

function playBoard(player: u32, fullBoard: v128): void {
  const cards = cardsOf(fullBoard);
  const shift = suitShift(fullBoard, 3);
  const own = value7(keyOf(fullBoard) + seatedKey(player), cards | seatedCards(player), shift);
  const free = job.deck & ~cards & ~seatedCards(player);
  const suited = suitRanks(free, shift);
  const offSuit = free ^ ((<u64>suited) << shift);
  const shown = suitRanks(cards, shift);
  const counts =
    countPairs(keyOf(fullBoard), offSuit, flushValue(shown), own) +
    countSuited(keyOf(fullBoard), offSuit, suited, shown, own);
  recordHigh(1 << player, <f64>(<u16>counts));
  recordHigh(0b11, <f64>(<u16>(counts >> 16)));
  recordHigh(2 >> player, <f64>(<u16>(counts >> 32)));
}

function playBoards(player: u32, cards: u64, free: u64): void {
  if (<u32>popcnt(cards) === BOARD_SIZE) playBoard(player, handOf(cards));
  else for (let rest = free; rest; rest &= rest - 1) playBoards(player, cards | (rest & -rest), rest & (rest - 1));
}

/** Of two players, `player` is seated and the other is random. */
export function playAgainstRandom(player: u32): void {
  playBoards(player, job.board, job.deck & ~seatedCards(player));
}
