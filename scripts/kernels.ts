import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { moduleText } from './tables/module.js';

const ENTRY = 'src/index.kernel.ts';
const TARGET = 'src/evaluator/kernel.generated.ts';
// Warning 112 is about vectors in exports, but only the kernel's own files exchange them.
const OPTIONS = '--noAssert --runtime stub --enable simd --use abort= --disableWarning 112'.split(' ');
const LARGEST_INLINED = 400;

/**
 * Inlines every function without a loop, as V8 inlines none. A function with a loop stays apart:
 * in a merged one V8 runs short of registers, and works out invariants again on every pass.
 */
async function optimise(unoptimised: Uint8Array): Promise<Uint8Array> {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const module = binaryen.readBinary(unoptimised);
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, SignExt, NontrappingFPToInt } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | SignExt | NontrappingFPToInt);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // No address wraps around, so small constants may be folded into loads and stores.
  binaryen.setLowMemoryUnused(true);
  binaryen.setFlexibleInlineMaxSize(LARGEST_INLINED);
  binaryen.setOneCallerInlineMaxSize(0);
  binaryen.setAllowInliningFunctionsWithLoops(false);
  module.optimize();
  module.optimize();
  return module.emitBinary();
}

function filesEnding(suffix: string): string[] {
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => name.endsWith(suffix))
    .sort()
    .map((name) => resolve('src', name));
}

/** A *.layout.ts module as AssemblyScript: each of its numbers, worked out, as a constant. */
async function constantsOf(file: string): Promise<string> {
  const numbers = Object.entries(await import(pathToFileURL(file).href));
  return numbers.map(([name, value]) => `export const ${name}: u32 = ${value};\n`).join('');
}

async function readSources(): Promise<Map<string, string>> {
  const sources = new Map(filesEnding('.kernel.ts').map((file) => [file, readFileSync(file, 'utf8')]));
  for (const file of filesEnding('.layout.ts')) sources.set(file, await constantsOf(file));
  return sources;
}

function stampOf(sources: Iterable<string>): string {
  const tools = ['package-lock.json', 'scripts/kernels.ts']
    .filter(existsSync)
    .map((file) => readFileSync(file, 'utf8'));
  return `// Sources: ${createHash('sha256')
    .update([...tools, ...sources].join())
    .digest('hex')}\n`;
}

/** Of the compiler's declarations, the namespace that types the exports. The rest describes a loader that we do not use. */
function typesOf(declarations: string): string {
  const namespace = declarations.slice(0, declarations.indexOf('\n}\n'));
  return `${namespace}\n}\nexport type Kernel = typeof __AdaptedExports;\n`;
}

/** Compiles the AssemblyScript kernels, if they changed, into a module of their bytes and types. */
export async function compileKernels(): Promise<void> {
  const sources = await readSources();
  const stamp = stampOf(sources.values());
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').endsWith(stamp)) return;
  const { main } = await import('assemblyscript/asc');
  const outputs = new Map<string, string | Uint8Array>();
  const { error } = await main([ENTRY, '--outFile', 'kernel.wasm', '--bindings', 'raw', ...OPTIONS], {
    stderr: process.stderr,
    readFile: (file) => sources.get(resolve(file)) ?? null,
    writeFile: (file, contents) => void outputs.set(file, contents),
  });
  if (error) throw error;
  const binary = await optimise(outputs.get('kernel.wasm') as Uint8Array);
  writeFileSync(TARGET, moduleText('build', binary) + typesOf(outputs.get('kernel.d.ts') as string) + stamp);
}
