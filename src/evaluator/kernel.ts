import type { Address, CoreKernel } from './declared/core.js';
import type { EvaluateKernel } from './declared/evaluate.js';
import type { ExactKernel } from './declared/exact.js';
import type { OmahaKernel } from './declared/omaha.js';
import type { SampleKernel } from './declared/sample.js';
import type { TextKernel } from './declared/text.js';
import type { RankingName } from './games.js';
import { hashOf } from './hashes.js';
import binary from './kernel.generated.js';
import { unpack } from './packed.js';
import { rankingOf } from './rankings.js';
import { SLOTS_5, SLOTS_7 } from './sizes.layout.js';

export type Kernel = CoreKernel & EvaluateKernel & ExactKernel & OmahaKernel & SampleKernel & TextKernel;

let compiled: WebAssembly.Module | undefined;
const kernels: Partial<Record<RankingName, Kernel>> = {};

function instantiate(name: RankingName): Kernel {
  compiled ??= new WebAssembly.Module(unpack(binary));
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  const { buffer } = kernel.memory;
  const ranking = rankingOf(name);
  // The kernel's slot masks are constants, so a smaller table is repeated until it fills the space.
  const fill = (address: Address, table: Uint16Array, length = table.length): void => {
    const target = new Uint16Array(buffer, address.value, length);
    for (let at = 0; at < length; at += table.length) target.set(table, at);
  };
  new Int32Array(buffer, kernel.RANK_KEYS.value).set(ranking.rankKeys);
  fill(kernel.FLUSHES, ranking.flushes);
  new Uint8Array(buffer, kernel.DISPLACEMENTS_5.value).set(ranking.hashOfFive.displacements);
  new Uint8Array(buffer, kernel.DISPLACEMENTS_7.value).set(hashOf(name, 7).displacements);
  fill(kernel.VALUES_5, ranking.hashOfFive.values, SLOTS_5);
  fill(kernel.VALUES_7, hashOf(name, 7).values, SLOTS_7);
  kernel.prepareCards();
  return kernel;
}

/** This thread's kernel for a ranking. It holds one job at a time, so finish with it before any `await`. */
export function kernelOf(ranking: RankingName): Kernel {
  kernels[ranking] ??= instantiate(ranking);
  return kernels[ranking];
}
