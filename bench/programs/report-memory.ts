// Loaded ahead of a program, this ends the stderr of a good run with its peak memory.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { peakMemory } from '../../src/bench/host/jobs.js';

if (isMainThread) process.on('exit', (code) => code === 0 && writeSync(process.stderr.fd, `\n${peakMemory()}`));
