import type { CardSet } from '../cards/card-set.js';
import type { RankingName } from '../evaluator/games.js';
import { unpack } from '../evaluator/packed.js';
import { rankingOf } from '../evaluator/rankings.js';
import binary from './binary.generated.js';

/** The sampler's ways to draw deals. Each has a file of its name in assembly/. */
export const DRAWINGS = ['wheels', 'in-turn', 'counted'] as const;

/** An address in the kernel's memory, or a size. */
interface Constant {
  readonly value: number;
}

/** The exports of assembly/index.ts, where each is described. Flags cross as booleans, and come back as 0 or 1. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly RANK_KEYS: Constant;
  readonly FLUSHES: Constant;
  readonly DISPLACEMENTS_5: Constant;
  readonly DISPLACEMENTS_7: Constant;
  readonly VALUES_5: Constant;
  readonly VALUES_7: Constant;
  readonly SLOTS_5: Constant;
  readonly SLOTS_7: Constant;
  prepareCards(): void;

  readonly RANK_BYTES: Constant;
  readonly KEY_FACTOR: Constant;
  readonly BATCH_SIZE: Constant;
  readonly BATCH_CARDS: Constant;
  readonly BATCH_VALUES: Constant;
  evaluateBatch(count: number): number;
  prepareAllHands(): void;
  sumHandsUnder(first: number, second: number): number;

  readonly LINES: Constant;
  readonly LINES_ROOM: Constant;
  readonly LINE_ENDS: Constant;
  readonly CARDS_BY_NAME: Constant;
  readonly NAMES: Constant;
  readonly TEMPLATES: Constant;
  readonly TEMPLATE_BYTES: Constant;
  readonly TEMPLATE_LENGTHS: Constant;
  readonly ANSWERS: Constant;
  rankLines(bytes: number): number;
  firstWithoutTemplate(start: number, count: number): number;
  writeAnswers(count: number, longest: number, cardsAt: number): number;

  startJob(playsExactlyTwo: boolean, splitsLow: boolean, board: CardSet, dead: CardSet, focus: number): void;
  addPlayer(holeCards: number): void;
  addEntry(cards: CardSet, weight: number): void;

  seatCards(player: number, cards: CardSet): void;
  playRankClasses(nextCard: CardSet, focusHand: number, weight: number): void;

  setSweepTurn(turn: number, player: number, from: number, to: number): void;
  sweepBoard(runout: CardSet, byCard: boolean, weight: number): void;

  prepareSampler(order: number, drawing: number, matrix: boolean, boardsPerDeal: number, byCard: boolean): void;
  startStream(seed: number, stream: number): void;
  sample(trials: number): number;

  readonly TOTALS: Constant;
  readonly HAND_CELLS: Constant;
  readonly CARD_CELLS: Constant;
  readonly CATEGORY_CELLS: Constant;
  readonly CATEGORIES: Constant;
  readTally(): void;
}

const VECTOR_BYTES = 16;

let compiled: WebAssembly.Module | undefined;
const kernels: Partial<Record<RankingName, Kernel>> = {};

function instantiate(name: RankingName): Kernel {
  compiled ??= new WebAssembly.Module(unpack(binary));
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  const { buffer } = kernel.memory;
  const ranking = rankingOf(name);
  // The kernel's slot masks are constants, so a smaller table is repeated until it fills the space.
  const fill = (address: Constant, table: Uint16Array, length = table.length): void => {
    const target = new Uint16Array(buffer, address.value, length);
    for (let at = 0; at < length; at += table.length) target.set(table, at);
  };
  new Int32Array(buffer, kernel.RANK_KEYS.value).set(ranking.rankKeys);
  ranking.keyBytes.forEach((bytes, byte) => {
    new Uint8Array(buffer, kernel.RANK_BYTES.value + byte * VECTOR_BYTES).set(bytes);
  });
  new Int32Array(buffer, kernel.KEY_FACTOR.value, 4).fill(ranking.keyFactor);
  fill(kernel.FLUSHES, ranking.flushes);
  new Uint8Array(buffer, kernel.DISPLACEMENTS_5.value).set(ranking.hash(5).displacements);
  new Uint8Array(buffer, kernel.DISPLACEMENTS_7.value).set(ranking.hash(7).displacements);
  fill(kernel.VALUES_5, ranking.hash(5).values, kernel.SLOTS_5.value);
  fill(kernel.VALUES_7, ranking.hash(7).values, kernel.SLOTS_7.value);
  kernel.prepareCards();
  return kernel;
}

/** This thread's kernel for a ranking. It holds one job at a time, so finish with it before any `await`. */
export function kernelOf(ranking: RankingName): Kernel {
  kernels[ranking] ??= instantiate(ranking);
  return kernels[ranking];
}
