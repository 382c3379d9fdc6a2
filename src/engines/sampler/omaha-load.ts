// Loads a job for the sampler of assembly/omaha/.
import type { Kernel } from '../../evaluator/kernel.js';
import { copyIn, kernelWithoutHands } from '../core/engine.js';
import { type Holding, isKnown, isRandom, sharesArrays } from '../core/holding.js';
import type { OmahaSamplingPlan } from './omaha-plan.js';

function loadSource(kernel: Kernel, { hands, weights, packed }: Holding): number {
  if (!packed) return kernel.listedSource(hands.length, copyIn(kernel, hands), copyIn(kernel, weights));
  const arrays = [packed.ranks, packed.weights, packed.starts, packed.counts, packed.suits];
  const [ranks, blockWeights, starts, counts, suits] = arrays.map((array) => copyIn(kernel, array));
  return kernel.packedSource(packed.ranks.length, ranks, blockWeights, starts, counts, suits);
}

function prepare(kernel: Kernel, { job, dealing, boardsPerDeal, panelsPerDeal }: OmahaSamplingPlan): void {
  kernel.startDealer(dealing.inTurn, dealing.weightScale);
  const sources: number[] = [];
  for (const { player, poolSize, tilts } of dealing.turns) {
    const holding = job.players[player];
    const first = job.players.findIndex((other) => sharesArrays(other, holding));
    sources[first] ??= loadSource(kernel, holding);
    const tilted =
      tilts && kernel.tiltedSource(sources[first], copyIn(kernel, tilts.forLater), copyIn(kernel, tilts.forAll));
    kernel.addPool(player, tilted ?? sources[first], poolSize);
  }
  let known = 0;
  let randomPlayers = 0;
  job.players.forEach((holding, player) => {
    if (isRandom(holding)) randomPlayers |= 1 << player;
    if (!isKnown(holding)) return;
    kernel.seatCards(player, holding.hands[0]);
    known += holding.hands[0];
  });
  kernel.prepareOmahaSampler(known, randomPlayers, boardsPerDeal, panelsPerDeal, job.subject?.creditsNext ?? false);
}

export function startOmahaSampler(
  plan: OmahaSamplingPlan,
  stream: number,
): { kernel: Kernel; sample(trials: number): boolean } {
  const kernel = kernelWithoutHands(plan, (loaded) => prepare(loaded, plan));
  kernel.seedRandom(plan.seed, stream);
  return { kernel, sample: (trials) => kernel.sampleOmaha(trials, plan.dealing.patience) };
}
