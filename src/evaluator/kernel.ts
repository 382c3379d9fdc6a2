// Loads the WebAssembly module, which holds every *.kernel.ts file, and gives it the tables of a ranking.
import { messageOf, RunoutError } from '../support/errors.js';
import type { RankingName } from './games.js';
import { unpack } from './hash.js';
import binary, { type Kernel } from './kernel.generated.js';
import { hashOf, rankingOf } from './rankings.js';
import { SLOTS_5, SLOTS_7 } from './sizes.layout.js';

export type { Kernel };

let compiled: WebAssembly.Module | undefined;
const kernels: Partial<Record<RankingName, Kernel>> = {};

function remedyFor(failure: unknown): string {
  if (typeof WebAssembly === 'undefined') {
    return 'it is switched off here; run Node without --jitless, or leave the lockdown or strict mode of the browser';
  }
  const remedy =
    failure instanceof RangeError
      ? 'it reserves 10 GB of addresses, but uses few: lift the limit on virtual memory (ulimit -v), ' +
        'or set NODE_OPTIONS=--disable-wasm-trap-handler'
      : "it needs SIMD (SSE4.1 or NEON, and a browser of 2023 or later), and 'wasm-unsafe-eval' in a page's security policy";
  return `it could not start (${messageOf(failure)}); ${remedy}`;
}

function newInstance(): Kernel {
  const bytes = compiled ? undefined : unpack(binary);
  try {
    compiled ??= new WebAssembly.Module(bytes as ArrayBuffer);
    return new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  } catch (cause) {
    throw new RunoutError('NO_WEBASSEMBLY', `runout needs WebAssembly, and ${remedyFor(cause)}`, { cause });
  }
}

function instantiate(name: RankingName): Kernel {
  const kernel = newInstance();
  const { buffer } = kernel.memory;
  const ranking = rankingOf(name);
  // The kernel's slot masks are constants, so a smaller table is repeated until it fills the space.
  const fill = (address: { value: number }, table: Uint16Array, length = table.length): void => {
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

/** For calls that cannot afford a new view each time: gives these doubles in the memory of a ranking's kernel. */
export function doublesAt(name: 'TOTALS' | 'VECTOR', length: number): (ranking: RankingName) => Float64Array {
  const views: Partial<Record<RankingName, Float64Array>> = {};
  return (ranking) => {
    const view = views[ranking];
    // A view is emptied when the memory under it grows.
    if (view?.length) return view;
    const kernel = kernelOf(ranking);
    views[ranking] = new Float64Array(kernel.memory.buffer, kernel[name].value, length);
    return views[ranking];
  };
}
