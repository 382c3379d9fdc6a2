// What every engine is: it says what a job would cost it, and plays the chosen plan a unit at a time.
//
//   job ── plan ──▶ plans, each with its counted cost ── the planner picks one ──▶ units ── play ──▶ parts to add up
import type { CardSet } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { type Kernel, kernelOf } from '../../evaluator/kernel.js';
import { VECTOR_BYTES } from '../../evaluator/sizes.layout.js';
import { type Job, subjectsOf } from './job.js';
import { loadSubjects } from './tally.js';

/** One engine's way to answer a job, as plain data that can be sent to a worker. */
export interface EnginePlan {
  /** The name of the engine that plays it. */
  readonly engine: string;
  readonly job: Job;
  /** It must be loaded before a unit is played. */
  readonly usesPreflopTable?: boolean;
}

/** `Survey` is what the planner works out about a job once, for all the engines that it asks. */
export interface Engine<Survey, Plan extends EnginePlan, Unit, Part> {
  /** Every way in which this engine could answer the job: none, if it cannot. */
  plan(job: Job, survey: Survey): Plan[];
  /** On any thread, and in any order. The part depends on nothing but the plan and the unit. */
  play(plan: Plan, unit: Unit): Part;
}

const NOBODY = -1;

/** The plan that a kernel of this thread holds. A plan decides all that is loaded, so its next unit finds it ready. */
let loaded: EnginePlan | undefined;

/** A kernel with this board, and no players yet. */
export function startJob(game: Game, holeCards: number, board: CardSet, dead: CardSet, subject = NOBODY): Kernel {
  const kernel = kernelOf(game.ranking);
  loaded = undefined;
  kernel.startJob(holeCards, game.splitsLow, board, dead, subject);
  return kernel;
}

function load(plan: EnginePlan, withHands: boolean, prepare?: (kernel: Kernel) => void): Kernel {
  const { job } = plan;
  if (loaded === plan) return kernelOf(job.game.ranking);
  const kernel = startJob(job.game, job.holeCards, job.board, job.dead, job.subject?.player);
  for (const { hands, weights } of job.players) {
    kernel.addPlayer();
    if (withHands) for (let index = 0; index < hands.length; index++) kernel.addEntry(hands[index], weights[index]);
  }
  if (job.subject) loadSubjects(kernel, job.game, subjectsOf(job));
  prepare?.(kernel);
  loaded = plan;
  return kernel;
}

/** A kernel that holds the plan's job, with every listed hand. `prepare` adds what the engine itself keeps there. */
export function kernelWith(plan: EnginePlan, prepare?: (kernel: Kernel) => void): Kernel {
  return load(plan, true, prepare);
}

/** A kernel without the ranges, for an engine that seats the hands itself or keeps them in a form of its own. */
export function kernelWithoutHands(plan: EnginePlan, prepare?: (kernel: Kernel) => void): Kernel {
  return load(plan, false, prepare);
}

/** Returns the address of the copy, which lasts until the next job. */
export function copyIn(kernel: Kernel, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const address = kernel.claim(Math.ceil(byteLength / VECTOR_BYTES) * VECTOR_BYTES);
  new Uint8Array(kernel.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
  return address;
}
