// What `#threads` means outside Node: every unit runs inline.
import type { Workers } from './task.js';

export function usableThreads(): number {
  return 1;
}

export function startWorkers(): Promise<Workers> {
  return Promise.reject(new Error('worker threads need Node'));
}
