import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import binaryen from 'assemblyscript/binaryen';
import { expect, it } from 'vitest';
import binary from '../../src/evaluator/kernel.generated.js';
import { unpack } from '../../src/evaluator/packed.js';
import { ROOT } from '../helpers/cli.js';

const FOLDER = join(ROOT, 'src/evaluator/declared');
const MACHINE_TYPES = { [binaryen.i32]: 'i32', [binaryen.f32]: 'f32', [binaryen.f64]: 'f64', [binaryen.none]: 'void' };
/** What each declared type may be in the module. A card set in an i32 would lose its upper suits. */
const CARRIERS = { number: /^(i32|f32|f64)$/, boolean: /^i32$/, CardSet: /^f64$/, void: /^void$/ };

function declaredExports() {
  const text = readdirSync(FOLDER)
    .map((file) => readFileSync(join(FOLDER, file), 'utf8'))
    .join('\n');
  const carrier = (type) => expect.stringMatching(CARRIERS[type]);
  const addresses = [...text.matchAll(/readonly (\w+): Address;/g)].map(([, name]) => [name, 'constant']);
  const functions = [...text.matchAll(/^ {2}(\w+)\(([^)]*)\): (\w+);/gm)].map(([, name, parameters, result]) => [
    name,
    { takes: [...parameters.matchAll(/: (\w+)/g)].map(([, type]) => carrier(type)), gives: carrier(result) },
  ]);
  return Object.fromEntries([['memory', 'memory'], ...addresses, ...functions]);
}

function compiledExports() {
  const module = binaryen.readBinary(new Uint8Array(unpack(binary)));
  const describe = ({ kind, value }) => {
    if (kind === binaryen.ExternalMemory) return 'memory';
    if (kind === binaryen.ExternalGlobal)
      return binaryen.getGlobalInfo(module.getGlobal(value)).mutable ? 'variable' : 'constant';
    const { params, results } = binaryen.getFunctionInfo(module.getFunction(value));
    return { takes: binaryen.expandType(params).map((type) => MACHINE_TYPES[type]), gives: MACHINE_TYPES[results] };
  };
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  return Object.fromEntries(exports.map((entry) => [entry.name, describe(entry)]));
}

it('the compiled module exports what is declared, and nothing else', () => {
  expect(compiledExports()).toEqual(declaredExports());
});
