import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

const failing = (error) =>
  class {
    constructor() {
      throw error;
    }
  };

it.each([
  ['--jitless', undefined],
  ['SIMD', { Module: failing(new WebAssembly.CompileError('unsupported')) }],
  ['ulimit -v', { Module: WebAssembly.Module, Instance: failing(new RangeError('Out of memory')) }],
])('where WebAssembly cannot start, the error names %s, and a later call can still succeed', async (remedy, stub) => {
  vi.resetModules();
  const { evaluateBatch } = await import('../../src/evaluator/bulk/evaluate-batch.js');
  const rank = () => evaluateBatch(Uint8Array.of(51, 47, 43, 39, 35, 0, 1))[0];
  vi.stubGlobal('WebAssembly', stub);
  expect(rank).toThrow(expect.objectContaining({ code: 'NO_WEBASSEMBLY', message: expect.stringContaining(remedy) }));
  vi.unstubAllGlobals();
  expect(rank()).toBe(7462);
});
