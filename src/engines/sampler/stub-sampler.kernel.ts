// Monte Carlo, one showdown at a time. A deal costs more than a board, so each deal meets several. They come off one
// stub without being put back: each is still a fair board, and together they cover the cards evenly.

import { cardsOf, handOf } from '../../evaluator/hand.kernel';
import { BOARD_SIZE } from '../../evaluator/sizes.layout';
import { creditCards, setSubjectHand } from '../core/cells.kernel';
import { ENTRY_BYTES, entryCount, firstEntry, job, release, seat } from '../core/job.kernel';
import { seedRandom } from '../core/random.kernel';
import { playShowdown, prepareOmahaHands } from '../core/showdown.kernel';
import { addRange, clearRanges, deal, playerInTurn, rangeAt, ranges } from './deals.kernel';
import { drawInTurn, prepareInTurn } from './in-turn.kernel';
import { drawByRejection, shuffleRanges } from './rejection.kernel';
import { DRAWN, draw, gatherStub, prepareStub, stubSize } from './stub.kernel';

const SHOWN = memory.data(16, 16);

let drawsInTurn: bool = false;
let creditsNext: bool = false;
let boardsPerDeal: u32 = 0;
let randomPlayers: u32 = 0;
let unitHeap: u32 = 0;

/** Call once for a job. Drawing in turn needs `groupCount` sets of cards in CARD_GROUPS. */
export function prepareStubSampler(order: f64, inTurn: bool, groupCount: u32, boards: u32, creditsCards: bool): void {
  drawsInTurn = inTurn;
  boardsPerDeal = boards;
  creditsNext = creditsCards;
  randomPlayers = 0;
  setSubjectHand(0);
  clearRanges();
  let known: u64 = 0;
  for (let turn: u32 = 0; turn < job.playerCount; turn++) {
    const player = playerInTurn(order, turn);
    if (entryCount(player) === 0) randomPlayers |= 1 << player;
    else if (entryCount(player) > 1) addRange(player);
    else {
      known |= load<u64>(firstEntry(player));
      seat(player, v128.load(firstEntry(player)));
    }
  }
  prepareStub(job.deck & ~known);
  v128.store(SHOWN, handOf(job.board));
  if (inTurn) prepareInTurn(groupCount);
  unitHeap = job.heapEnd;
}

/** What follows depends on nothing but the job, the seed and the stream. */
export function startStubStream(seed: f64, stream: u32): void {
  seedRandom(seed, stream);
  release(unitHeap);
  if (!drawsInTurn) shuffleRanges();
}

function dealRandomHands(): void {
  draw(popcnt(randomPlayers), job.holeCards, i32x4.splat(0));
  for (let rest = randomPlayers, at: u32 = 0; rest; rest &= rest - 1, at += 16) seat(ctz(rest), v128.load(at, DRAWN));
}

function playBoards(boards: u32, weight: f64): void {
  if (job.playsExactlyTwo) prepareOmahaHands();
  for (let at: u32 = 0; at < boards << 4; at += 16) {
    const fullBoard = v128.load(at, DRAWN);
    playShowdown(fullBoard, weight);
    if (creditsNext) creditCards(cardsOf(fullBoard) ^ job.board);
  }
}

function playDeal(boards: u32): void {
  for (let index: u32 = 0; index < ranges.count; index++) {
    const range = rangeAt(index);
    seat(range.player, v128.load(deal.entry(index)));
    if (range.player === <u32>job.subject) setSubjectHand((deal.entry(index) - range.first) / ENTRY_BYTES);
  }
  const toCome = BOARD_SIZE - <u32>popcnt(job.board);
  for (let left = boards; left > 0; ) {
    gatherStub(deal.cards);
    if (randomPlayers) dealRandomHands();
    const count = left * toCome <= stubSize() ? left : stubSize() / toCome;
    draw(count, toCome, v128.load(SHOWN));
    playBoards(count, deal.weight);
    left -= count;
  }
}

/** Plays exactly `trials` showdowns. Returns false if it had to give up for want of deals. */
export function sampleStub(trials: u32): bool {
  for (let left = trials; left > 0; left -= min(left, boardsPerDeal)) {
    if (!(drawsInTurn ? drawInTurn() : drawByRejection())) return false;
    playDeal(min(left, boardsPerDeal));
  }
  return true;
}
