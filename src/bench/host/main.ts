// The process that makes a contender of an adapter: it answers the line protocol on standard input and output.
// Its arguments are `runout OPTIONS WAY`, `package NAME FOLDER` or `file PATH`.

import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { type Adapter, packageAdapter } from './adapter.js';
import { batchJob, equityJob, type Job, OMAHA_ROW, peakMemory, singleJob, sweepJob } from './jobs.js';
import type { Way } from './runout.js';

const FUNCTIONS = [
  'evaluate',
  'evaluate5',
  'evaluate7',
  'evaluateOmaha',
  'evaluateBatch',
  'evaluateBatch5',
  'evaluateBatchOmaha',
  'sweep',
  'equity',
] as const;

async function loadAdapter([kind, source, detail]: string[]): Promise<Adapter> {
  if (kind === 'runout') return (await import('./runout.js')).runoutAdapter(JSON.parse(source), detail as Way);
  if (kind === 'package') return packageAdapter(source, detail);
  const module = await import(pathToFileURL(source).href);
  const adapter = { name: parse(source).name, ...module, ...module.default };
  if (FUNCTIONS.some((name) => typeof adapter[name] === 'function')) return adapter;
  throw new Error(`an adapter must export an object with one of ${FUNCTIONS.join(', ')}`);
}

function jobOf(adapter: Adapter, [verb, ...words]: string[]): Job | undefined {
  const handsIn = (path: string[]): Uint8Array => new Uint8Array(readFileSync(path.join(' ')));
  if (verb === 'single') return singleJob(adapter, Number(words[0]), handsIn(words.slice(1)));
  if (verb === 'batch') return batchJob(adapter, Number(words[0]), handsIn(words.slice(1)));
  if (verb === 'omaha') return batchJob(adapter, OMAHA_ROW, handsIn(words));
  if (verb === 'sweep') return sweepJob(adapter);
  if (verb === 'exact') return equityJob(adapter, words);
  return verb === 'sampled' ? equityJob(adapter, words.slice(1), Number(words[0])) : undefined;
}

async function repeat(job: Job, times: number): Promise<string> {
  for (let time = 0; time < times; time++) if ((await job.run()) === false) return 'skip';
  return 'ok';
}

async function serve(adapter: Adapter, reply: (line: string) => void): Promise<void> {
  let job: Job | undefined;
  for await (const line of createInterface({ input: process.stdin })) {
    const words = line.split(' ');
    if (words[0] === 'hello') reply(`ok ${String(adapter.name).replace(/\s+/g, ' ')}`);
    else if (words[0] === 'memory') reply(`ok ${peakMemory()}`);
    else if (words[0] === 'run' && job) reply(await repeat(job, Number(words[1])));
    else if (words[0] === 'result' && job) reply(`ok ${job.result()}`);
    else {
      job = jobOf(adapter, words);
      reply(job ? 'ok' : 'skip');
    }
  }
}

// Whatever an adapter prints must not be taken for a reply.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
try {
  await serve(await loadAdapter(process.argv.slice(2)), (line) => write(`${line}\n`));
} catch (error) {
  process.stderr.write(`\n${error}\n`, () => process.exit(1));
}
