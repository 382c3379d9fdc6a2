export { claim } from './core/job.kernel';
export { seedRandom } from './core/random.kernel';
export { addPool, startDealer } from './sampler/omaha-dealer.kernel';
export { prepareOmahaSampler, sampleOmaha } from './sampler/omaha-sampler.kernel';
export { listedSource, packedSource } from './sampler/omaha-sources.kernel';
export { tiltedSource } from './sampler/omaha-tilted.kernel';
