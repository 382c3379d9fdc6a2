// Monte Carlo for Omaha. Each deal meets several boards: panels of runouts, or else boards off its own stub.

import { cardsOf, handOf, keyOf } from '../../evaluator/hand.kernel';
import { fetchHighRow } from '../../evaluator/omaha.kernel';
import { BOARD_SIZE } from '../../evaluator/sizes.layout';
import { creditCards, setSubjectHand } from '../core/cells.kernel';
import { job, seat } from '../core/job.kernel';
import { randomBelow, randomWords } from '../core/random.kernel';
import { playOmahaShowdown, prepareOmahaHands } from '../core/showdown.kernel';
import { PANEL_LANES } from './omaha.layout';
import { dealer, refillPools, tryToDeal } from './omaha-dealer.kernel';
import { buildPanels } from './panels.kernel';
import { playPanel } from './play-panel.kernel';
import { DRAWN, draw, gatherStub, prepareStub } from './stub.kernel';

@unmanaged
class Sampler {
  /** The cards that are neither dead, nor on the board, nor in a known hand. */
  freeCards: u64;
  randomPlayers: u32;
  toCome: u32;
  boardsPerDeal: u32;
  /** 0 without panels. */
  panelsPerDeal: u32;
  panelCount: u32;
  creditsNext: bool;
}

const sampler = changetype<Sampler>(memory.data(offsetof<Sampler>(), 16));
const SHOWN = memory.data(16, 16);

/** Call once the known hands are seated and the dealer has the ranges. `randomPlayers` is a mask. */
export function prepareOmahaSampler(known: f64, randomPlayers: u32, boards: u32, panels: u32, creditsNext: bool): void {
  sampler.freeCards = job.deck & ~(<i64>known);
  sampler.randomPlayers = randomPlayers;
  sampler.toCome = BOARD_SIZE - <u32>popcnt(job.board);
  sampler.boardsPerDeal = boards;
  sampler.panelCount = panels ? buildPanels(sampler.freeCards, sampler.toCome) : 0;
  sampler.panelsPerDeal = min(panels, sampler.panelCount);
  sampler.creditsNext = creditsNext;
  prepareStub(sampler.freeCards);
  v128.store(SHOWN, handOf(job.board));
  setSubjectHand(0);
}

/** Returns the cards of all the hands that are not known. */
function seatRandomHands(): u64 {
  let dealt = dealer.cards;
  draw(popcnt(sampler.randomPlayers), job.holeCards, i32x4.splat(0));
  for (let rest = sampler.randomPlayers, at: u32 = 0; rest; rest &= rest - 1, at += 16) {
    seat(ctz(rest), v128.load(at, DRAWN));
    dealt |= load<u64>(at, DRAWN);
  }
  return dealt;
}

/** Returns the number of showdowns. */
function playPanels(): u32 {
  let dealt = dealer.cards;
  if (sampler.randomPlayers) {
    gatherStub(dealt);
    dealt = seatRandomHands();
  }
  let played: u32 = 0;
  let panel = randomBelow(randomWords(1), sampler.panelCount);
  for (let left = sampler.panelsPerDeal; left > 0; left--) {
    played += playPanel(panel, dealt, sampler.creditsNext, dealer.weight);
    panel = select<u32>(0, panel + 1, panel + 1 === sampler.panelCount);
  }
  return played;
}

/** The boards come off one stub without being put back, which covers the cards evenly. A stub that runs out is dealt anew. */
function playBoards(boards: u32): u32 {
  const toCome = sampler.toCome;
  for (let left = boards; left > 0; ) {
    gatherStub(dealer.cards);
    const stubSize = <u32>popcnt(sampler.freeCards & ~(sampler.randomPlayers ? seatRandomHands() : dealer.cards));
    const count = left * toCome <= stubSize ? left : stubSize / toCome;
    draw(count, toCome, v128.load(SHOWN));
    for (let at: u32 = 0; at < count << 4; at += 16) fetchHighRow(keyOf(v128.load(at, DRAWN)));
    prepareOmahaHands();
    for (let at: u32 = 0; at < count << 4; at += 16) {
      playOmahaShowdown(v128.load(at, DRAWN), dealer.weight);
      if (sampler.creditsNext) creditCards(cardsOf(v128.load(at, DRAWN)) ^ job.board);
    }
    left -= count;
  }
  return boards;
}

/** Plays exactly `trials` showdowns. Returns false if it gave up, as `patience` attempts in a row made no deal. */
export function sampleOmaha(trials: u32, patience: u32): bool {
  const mostLanes = sampler.panelsPerDeal * PANEL_LANES;
  refillPools();
  for (let left = trials, failures: u32 = 0; left > 0; ) {
    if (tryToDeal()) {
      left -= mostLanes > 0 && left >= mostLanes ? playPanels() : playBoards(min(left, sampler.boardsPerDeal));
      failures = 0;
    } else if (++failures === patience) return false;
  }
  return true;
}
