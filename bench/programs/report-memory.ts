// Loaded ahead of a program, this ends its stderr with its peak memory.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { peakMemory } from '../../src/bench/host/jobs.js';

if (isMainThread) process.on('exit', () => writeSync(process.stderr.fd, `\n${peakMemory()}`));
