// The sampled solver's units, each so many deals under one strategy: how a thread plays one, and how they are handed out.
import { CLASS_COUNT } from '../cards/card.js';
import { type Kernel, kernelOf } from '../evaluator/kernel.js';
import { mapUnits } from '../pool/units.js';
import type { PushFoldOptions } from './options.js';
import { nodeOf, rowOf, type Spot, shareOf, type Tree } from './tree.js';
import { FOLDS, STAYS } from './tree.layout.js';

export interface Unit {
  readonly strategy: Float64Array;
  readonly boards: number;
  readonly seed: number;
  /** With the seed, it settles the cards. */
  readonly stream: number;
}

/** Sums over the deals of a unit. */
export interface Sample {
  readonly deals: number;
  /** By spot and class: the gains of going in, and how many there are. */
  readonly gains: Float32Array;
  readonly counts: Uint32Array;
  /** By spot: the deals that came to it unaided, and those with the aimed ones. */
  readonly reached: Uint32Array;
  readonly visits: Uint32Array;
  /** By player: what they get by folding wherever they may. */
  readonly folded: Float64Array;
}

/** A spot gets aimed deals while it has less than this part of what equally likely spots would have. */
const RARE = 0.5;
const AIMS_PER_BOARD = 12;
/** About so many of them arrive. */
const HITS_PER_BOARD = 3;
const MOST_AIMED_HANDS = 2;
/**
 * How long units are played on the calling thread. Workers always repay their start, but the first units depend on each
 * other, and gain nothing from them.
 */
const INLINE_MS = 30;

function load(kernel: Kernel, tree: Tree, strategy: Float64Array): void {
  const { buffer } = kernel.memory;
  new Uint8Array(buffer, kernel.PUSH_SPOTS.value).set(tree.spotAt);
  new Uint8Array(buffer, kernel.PUSH_ENDINGS.value).set(tree.endingOf);
  new Float32Array(buffer, kernel.PUSH_PAYOFFS.value, tree.payoffs.length).set(tree.payoffs);
  const rows = new Float32Array(buffer, kernel.PUSH_STRATEGY.value, (STAYS + 1) * CLASS_COUNT);
  rows.fill(1, STAYS * CLASS_COUNT).set(strategy);
}

/** Deals the least likely actions before a spot from their ranges. One that is never taken is taken with any hand. */
function aimAt(kernel: Kernel, tree: Tree, shares: readonly number[], { player, facing }: Spot, boards: number): void {
  const actions = Array.from({ length: player }, (_, earlier) => {
    const spot = tree.spotAt[nodeOf(earlier, facing & ((1 << earlier) - 1))];
    const share = spot < FOLDS ? shares[spot] : Number(spot === STAYS);
    return { earlier, chance: facing & (1 << earlier) ? share : 1 - share };
  }).sort((a, b) => a.chance - b.chance);
  const excused = actions.reduce((set, { earlier, chance }) => (chance > 0 ? set : set | (1 << earlier)), 0);
  const aimed = actions.filter(({ chance }) => chance > 0).slice(0, MOST_AIMED_HANDS);
  for (const { earlier } of aimed) kernel.aimHand(earlier, facing);
  kernel.playAimedDeals(boards, AIMS_PER_BOARD, player, facing, excused);
}

export function playUnit(tree: Tree, { strategy, boards, seed, stream }: Unit): Sample {
  const kernel = kernelOf('standard');
  const { buffer } = kernel.memory;
  const { players, spots } = tree;
  const gains = new Float32Array(buffer, kernel.PUSH_GAINS.value, strategy.length).fill(0);
  const counts = new Uint32Array(buffer, kernel.PUSH_COUNTS.value, strategy.length).fill(0);
  const visits = new Uint32Array(buffer, kernel.PUSH_VISITS.value, spots.length).fill(0);
  const folded = new Float64Array(buffer, kernel.PUSH_FOLDED.value, players).fill(0);
  load(kernel, tree, strategy);
  kernel.startPushDeals(players, seed, stream);
  // Deals on one board share its luck. With more players they fall on more spots, so more of them can share it.
  const deals = boards * players;
  kernel.playPushDeals(boards, players);
  const reached = visits.slice();
  const shares = spots.map((_, spot) => shareOf(rowOf(strategy, spot)));
  for (const [at, spot] of spots.entries()) {
    const lacking = (RARE * deals) / spots.length - reached[at];
    if (lacking > 0) aimAt(kernel, tree, shares, spot, Math.ceil(lacking / HITS_PER_BOARD));
  }
  return {
    deals,
    gains: gains.slice(),
    counts: counts.slice(),
    reached,
    visits: visits.slice(),
    folded: folded.slice(),
  };
}

export type Control = Pick<PushFoldOptions, 'threads' | 'signal' | 'onProgress'>;

/** Hands units to the pool as the solver decides on them, so that one set of workers serves the whole run. */
export class Dealer {
  deals = 0;
  #expected = 0;
  #sent = 0;
  readonly #queue: Unit[] = [];
  #wake = (): void => {};
  readonly #samples: AsyncGenerator<Sample, void>;
  readonly #players: number;
  readonly #seed: number;
  readonly #onProgress: Control['onProgress'];

  constructor(tree: Tree, seed: number, { threads, signal, onProgress }: Control) {
    [this.#players, this.#seed, this.#onProgress] = [tree.players, seed, onProgress];
    const task = { worker: 'push', workerData: tree, run: (unit: Unit) => playUnit(tree, unit) };
    this.#samples = mapUnits(task, this.#units(), { threads, signal, inlineMs: INLINE_MS });
  }

  async *#units(): AsyncGenerator<Unit> {
    for (;;) {
      const unit = this.#queue.shift();
      if (unit) yield unit;
      else
        await new Promise<void>((resume) => {
          this.#wake = resume;
        });
    }
  }

  /** For the progress: about so many deals are still to come. */
  expect(deals: number): void {
    this.#expected = this.deals + deals;
  }

  send(strategy: Float64Array, deals: number): void {
    this.#queue.push({ strategy, boards: Math.ceil(deals / this.#players), seed: this.#seed, stream: this.#sent++ });
    this.#wake();
  }

  /** In the order of sending. */
  async receive(): Promise<Sample> {
    const sample = (await this.#samples.next()).value as Sample;
    this.deals += sample.deals;
    this.#onProgress?.({ fraction: Math.min(1, this.deals / this.#expected), deals: this.deals });
    return sample;
  }

  async close(): Promise<void> {
    await this.#samples.return();
  }
}
