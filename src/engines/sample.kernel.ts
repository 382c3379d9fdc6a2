export { BATCHES } from './matrix/batches.kernel';
export { prepareMatrix, sampleMatrix } from './matrix/sampler.kernel';
export { CARD_GROUPS } from './sampler/finishes.kernel';
export { prepareStubSampler, sampleStub, startStubStream } from './sampler/stub-sampler.kernel';
