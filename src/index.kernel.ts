// What JavaScript can reach. ../declared/ has its types, a file for each folder here.

export * from './batch/text-index.kernel';
export * from './engines/core/index.kernel';
export * from './engines/exact.kernel';
export * from './engines/omaha.kernel';
export * from './engines/sample.kernel';
export * from './evaluator/bulk/index.kernel';
