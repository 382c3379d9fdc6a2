/** Rules, the numbers that exports put between hands, and what clients write before a header. */
const NOISE = /^[\s\0\ufeff]*(?:[-=*_]{3,}(?: ?#? ?\d+ ?[-=*_]{3,})?|#Game No ?: ?\w+|Game #\w+ starts\.)?[\s\0]*$/i;

/** Whether a line that stands between a site's hands is known to say nothing of any. */
export function isNoise(line: string): boolean {
  return NOISE.test(line);
}
