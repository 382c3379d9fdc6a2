// What `#threads` means outside Node: every unit runs inline.
import type { Workers } from './task.js';

export async function startWorkers(): Promise<Workers | undefined> {
  return undefined;
}
