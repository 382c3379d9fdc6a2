import { readFileSync } from 'node:fs';

/** The most memory that this process has had resident, in bytes. */
export function peakMemory(): number {
  // On Linux, maxRSS starts from the size of the parent process.
  const status = process.platform === 'linux' ? readFileSync('/proc/self/status', 'utf8') : '';
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}
