import type { CardSet } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { type Kernel, kernelOf } from '../../evaluator/kernel.js';
import { VECTOR_BYTES } from '../../evaluator/sizes.layout.js';
import { loadFocus } from './focus-load.js';
import type { Job } from './job.js';

const NOBODY = -1;

/** The job that some kernel of this thread took last, so that its next unit need not load it again. */
let loaded: Job | undefined;

/** A kernel with this board, and no players yet. */
export function startJob(game: Game, holeCards: number, board: CardSet, dead: CardSet, focus = NOBODY): Kernel {
  const kernel = kernelOf(game.ranking);
  loaded = undefined;
  kernel.startJob(holeCards, game.playsExactlyTwo, game.splitsLow, board, dead, focus);
  return kernel;
}

function load(job: Job, withHands: boolean, prepare?: (kernel: Kernel) => void): Kernel {
  if (loaded === job) return kernelOf(job.game.ranking);
  const kernel = startJob(job.game, job.holeCards, job.board, job.dead, job.focus?.player);
  for (const { hands, weights } of job.players) {
    kernel.addPlayer();
    if (withHands) for (let index = 0; index < hands.length; index++) kernel.addEntry(hands[index], weights[index]);
  }
  loadFocus(kernel, job);
  prepare?.(kernel);
  loaded = job;
  return kernel;
}

/** `prepare` runs only when the job has to be loaded. */
export function kernelWith(job: Job, prepare?: (kernel: Kernel) => void): Kernel {
  return load(job, true, prepare);
}

/** For an engine that seats the hands itself, or keeps them in a form of its own. */
export function kernelWithoutHands(job: Job, prepare?: (kernel: Kernel) => void): Kernel {
  return load(job, false, prepare);
}

/** Returns the address of the copy, which lasts until the next job. */
export function copyIn(kernel: Kernel, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const address = kernel.claim(Math.ceil(byteLength / VECTOR_BYTES) * VECTOR_BYTES);
  new Uint8Array(kernel.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
  return address;
}
