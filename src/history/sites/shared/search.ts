/** The code of what follows the last character. */
export const END = -1;

/** One `charCodeAt` beyond the end would make V8 compile its caller again, and less well. */
export function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : END;
}

/** `a === b`, which leaves compiled code if either was cut from a longer text. */
export function isSameText(a: string, b: string): boolean {
  return a.length === b.length && a.includes(b);
}

/** Where each match of a pattern with the flag `g` begins. */
export function matchStarts(pattern: RegExp, text: string): number[] {
  const starts: number[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) starts.push(match.index);
  return starts;
}

/** Where the line that holds the character `at` begins. */
export function lineStart(text: string, at: number): number {
  return at <= 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

/** Where the next line begins, or the text ends. */
export function lineEnd(text: string, at: number): number {
  return text.indexOf('\n', at) + 1 || text.length;
}

/** The start of the line at `at`, or of the first of the lines just above it that all pass `test`. */
export function firstOfLines(text: string, at: number, test: (line: string) => boolean): number {
  let first = lineStart(text, at);
  while (first > 0 && test(text.slice(lineStart(text, first - 1), first))) first = lineStart(text, first - 1);
  return first;
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
