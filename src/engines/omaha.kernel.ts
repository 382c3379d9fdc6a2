export { claim } from './core/job.kernel';
export { seedRandom } from './core/random.kernel';
export { addToHandSets, endRun, startHandSets } from './omaha-walk/hand-sets.kernel';
export { meetLastPlayer, startOmahaBoard, startOmahaWalk } from './omaha-walk/walk.kernel';
export { addPool, startDealer } from './sampler/omaha-dealer.kernel';
export { prepareOmahaSampler, sampleOmaha } from './sampler/omaha-sampler.kernel';
export { listedSource, packedSource } from './sampler/omaha-sources.kernel';
export { tiltedSource } from './sampler/omaha-tilted.kernel';
